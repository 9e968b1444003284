#include "data/shaders.h"

#include "data/property.h"

struct lt_shaders {
    lt_registry *registry;
    lt_images *images;
    lt_map by_path;
};

lt_shaders *lt_shaders_create(lt_registry *registry, lt_images *images) {
    lt_shaders *shaders = registry->shaders = LT_NEW(lt_shaders);
    *shaders = (lt_shaders){registry, images};
    return shaders;
}

static void free_shader(void *entry) {
    lt_shader_file *shader = entry;
    lt_extension_free(&shader->extension);
    lt_arena_free(&shader->code.arena);
    free(shader);
}

void lt_shaders_destroy(lt_shaders *shaders) {
    if (!shaders) return;
    lt_map_free(&shaders->by_path, free_shader);
    free(shaders);
}

static bool accept_uniform(lt_object *object, const lt_extra *extra, const lt_value *value, lt_position at,
                           const void **meaning, lt_error *error) {
    return extra->prop.is.type != LT_STRING ||
           lt_images_get(object->type->registry->shaders->images, value->text, at.file,
                         (const lt_image **)meaning, error);
}

static void uniform_changed(lt_object *object, const lt_extra *extra) {
    (void)extra;
    unsigned dirties = lt_type_field(object->type, "Shader")->prop->dirties;
    if (dirties) object->type->hooks.changed(object, dirties);
}

static bool find_default_images(lt_shaders *shaders, lt_document *document, lt_shader_file *out) {
    for (const lt_uniform *each = out->code.uniforms; each < out->code.uniforms + out->code.uniform_count;
         each++) {
        lt_error error;
        if (!each->count && each->prop.initial &&
            !lt_images_get(shaders->images, each->prop.initial, document->file,
                           &out->default_images[each->place], &error))
            return lt_document_refuse(document, each->offset, "%s", error.text);
    }
    return true;
}

/* Fills in all but the extension. nullptr after a fault, which is reported. */
static lt_shader_file *read_file(lt_shaders *shaders, const lt_file *file) {
    lt_shader_file *shader = LT_NEW(lt_shader_file);
    lt_document document;
    bool is_sound = lt_document_read(shaders->registry->files, file, nullptr, &document) &&
                    lt_snippet_parse(&document, &shader->code) &&
                    find_default_images(shaders, &document, shader);
    if (!is_sound) lt_report_error(shaders->registry->report, document.fault_at, "%s", document.fault.text);
    free(document.text);
    return is_sound ? shader : (free_shader(shader), nullptr);
}

static void declare(const lt_shaders *shaders, lt_shader_file *shader) {
    lt_prop props[LT_MAX_EXTRAS];
    for (int i = 0; i < shader->code.uniform_count; i++) props[i] = shader->code.uniforms[i].prop;
    lt_extension_declare(&shader->extension, shaders->registry, props, (size_t)shader->code.uniform_count);
}

static void swap_code(lt_shader_file *a, lt_shader_file *b) {
    lt_parsed_snippet code = a->code;
    a->code = b->code, b->code = code;
}

static bool fits(const lt_shader_file *shader, const lt_type *type, lt_error *error) {
    for (int i = 0; i < shader->code.uniform_count; i++)
        if (lt_type_field(type, shader->code.uniforms[i].prop.name))
            return lt_fail(
                error, "%s has a uniform %s, and a %s has such a property already; rename the uniform",
                shader->extension.file->shown, shader->code.uniforms[i].prop.name, type->class->name);
    return true;
}

static bool fits_its_users(const lt_registry *registry, const lt_shader_file *shader) {
    LT_EACH (slot, registry->objects.slots) {
        const lt_object *object = slot->target;
        lt_error error;
        if (!object || lt_shader_of(object) != shader || fits(shader, object->type, &error)) continue;
        lt_report_error(registry->report, lt_property_position(object, "Shader"), "%s", error.text);
        return false;
    }
    return true;
}

static bool lacks_a_uniform(const lt_shader_file *shader) {
    for (int i = 0; i < shader->code.uniform_count; i++) {
        const lt_prop *prop = &shader->code.uniforms[i].prop;
        const lt_extra *extra = lt_extension_find(&shader->extension, prop->name);
        if (!extra || extra->prop.is.type != prop->is.type) return true;
    }
    return false;
}

bool lt_shaders_have(const lt_shaders *shaders, const lt_file *file) {
    return lt_map_named(&shaders->by_path, file->path);
}

bool lt_shaders_reload(lt_shaders *shaders, const lt_file *file,
                       bool (*compiles)(void *context, const lt_snippet *snippet), void *context,
                       bool *has_new_uniforms) {
    lt_shader_file *shader = lt_map_named(&shaders->by_path, file->path), *edited = read_file(shaders, file);
    if (!edited) return false;
    swap_code(shader, edited);
    *has_new_uniforms = lacks_a_uniform(shader);
    bool is_sound = fits_its_users(shaders->registry, shader) && compiles(context, &shader->code.snippet);
    if (is_sound)
        memcpy(shader->default_images, edited->default_images, sizeof shader->default_images),
            declare(shaders, shader);
    if (!is_sound) swap_code(shader, edited);
    free_shader(edited);
    return is_sound;
}

static lt_shader_file *shader_in(lt_shaders *shaders, const lt_file *file) {
    lt_shader_file *shader = lt_map_named(&shaders->by_path, file->path);
    if (shader || !(shader = read_file(shaders, file))) return shader;
    shader->extension.file = file, shader->extension.accept = accept_uniform,
    shader->extension.changed = uniform_changed;
    declare(shaders, shader);
    return lt_map_put(&shaders->by_path, file->path, strlen(file->path))->value = shader;
}

bool lt_shader_accept(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    lt_registry *registry = object->type->registry;
    lt_shader_file *shader = nullptr;
    object->lacks_extension = true;
    if (value->text_length) {
        const lt_file *file = lt_files_find(registry->files, value->text, at.file, error);
        if (!file) return false;
        if (!(shader = shader_in(registry->shaders, file)))
            return lt_fail(error, "cannot use %s, since it has faults", file->shown);
        if (!fits(shader, object->type, error)) return false;
        for (int i = 0; i < LT_MAX_SNIPPET_IMAGES; i++) lt_images_keep(shader->default_images[i]);
    }
    object->lacks_extension = false;
    lt_object_extend(object, shader ? &shader->extension : nullptr);
    return true;
}

const lt_shader_file *lt_shader_of(const lt_object *object) {
    const lt_extension *extension = lt_object_extension(object);
    return extension && extension->accept == accept_uniform ? (const lt_shader_file *)extension : nullptr;
}

lt_shader_use lt_shader_values(const lt_object *object, lt_shader_numbers *numbers) {
    lt_shader_use use = {lt_shader_of(object)};
    const lt_parsed_snippet *code = &use.shader->code;
    *numbers = (lt_shader_numbers){};
    for (const lt_uniform *each = code->uniforms; each < code->uniforms + code->uniform_count; each++) {
        const lt_extra *extra = lt_extension_find(&use.shader->extension, each->prop.name);
        if (each->count == 0) {
            bool is_set = lt_field_set_has(&object->assigned, extra->field.index);
            use.images[each->place] =
                is_set ? lt_extra_meaning(object, extra) : use.shader->default_images[each->place];
            continue;
        }
        lt_value value;
        lt_extra_get(object, &extra->field, &value);
        double own[4] = {each->prop.is.type == LT_BOOL && value.boolean};
        lt_value_to_numbers(each->prop.is.type, &value, own);
        for (int i = 0; i < each->count; i++)
            numbers->vectors[each->place / 4][each->place % 4 + i] =
                each->is_color && i < 3 ? lt_srgb_to_linear((float)own[i]) : (float)own[i];
    }
    return use;
}
