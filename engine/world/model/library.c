#include "world/model/library.h"

#include "base/isolation.h"
#include "base/suggest.h"
#include "gfx/texture.h"
#include "world/query/triangle_tree.h"

lt_models *lt_models_create(lt_files *files, lt_images *images, lt_materials *materials, lt_report *report) {
    lt_models *models = LT_NEW(lt_models);
    *models = (lt_models){files, images, materials, report, .generation = 1};
    return models;
}

static void begin_generation(lt_models *models) {
    models->generation++;
    lt_map_free(&models->bindings, free);
}

static void release(lt_model *model) {
    if (!model->data) return;
    LT_EACH (mesh, model->data->meshes) {
        lt_geometry_destroy(mesh->geometry);
        lt_buffer_destroy(mesh->delta_buffer);
        lt_triangle_tree_destroy(mesh->tree);
        free(mesh->rim);
    }
    LT_EACH (image, model->own_images) {
        if (model->library->gfx) lt_texture_forget_image(model->library->gfx, *image);
        lt_image_destroy(*image);
    }
    model->own_images.count = 0;
    lt_map_free(&model->bones_by_name, nullptr);
    lt_shared_destroy(model->data->memory);
    model->data = nullptr;
    begin_generation(model->library);
}

static void free_model(void *entry) {
    lt_model *model = entry;
    release(model);
    free(model->own_images.items);
    free(model);
}

void lt_models_destroy(lt_models *models) {
    if (!models) return;
    lt_map_free(&models->by_path, free_model);
    free(models);
}

static void warn(const lt_model *model, const lt_error *error) {
    lt_report_warning(model->library->report, (lt_position){model->file, 1, 1}, "%s", error->text);
}

static bool find_picture(lt_model *model, lt_model_picture *picture, lt_error *error) {
    lt_models *models = model->library;
    if (!picture->embedded.size) {
        const lt_file *file = lt_model_find_side_file(models->files, picture->name, model->file, error);
        return file && lt_images_of_file(models->images, file, &picture->image, error);
    }
    if (picture->image) return true;
    char *shown = lt_format("its picture \"%.*s\"", LT_QUOTE(picture->name));
    lt_image *image = lt_image_decode(models->images, &picture->embedded, shown, error);
    free(shown);
    if (image) LT_PUSH(model->own_images, image);
    return (picture->image = image) != nullptr;
}

static void follow_script(const lt_material *script, lt_model_material *material, lt_model_picture *picture) {
    const lt_material_layer *layer =
        script->layer_count && script->layers[0].image ? script->layers : nullptr;
    bool shows_diffuse = script->is_lit && !(layer && layer->color.combination == LT_COMBINE_FIRST);
    lt_color own = shows_diffuse ? script->diffuse : (lt_color){1, 1, 1, 1};
    float color[4] = {[3] = own.a}, glow[3];
    lt_color_to_linear(own, 1, color);
    lt_color_to_linear(script->emissive, shows_diffuse && !layer ? 1 : 0, glow);
    memcpy(&material->color, color, sizeof color);
    material->glow = lt_point_of(glow);
    material->is_unlit = !script->is_lit;
    material->is_two_sided = script->is_two_sided;
    material->cutoff = script->alpha_threshold / 255;
    material->alpha = script->blend.target != LT_FACTOR_ZERO ? LT_ALPHA_BLENDED
                      : script->alpha_test != LT_PASS_ALWAYS ? LT_ALPHA_CUT
                                                             : LT_ALPHA_OPAQUE;
    material->maps[LT_MAP_COLOR].picture = layer ? picture : nullptr;
    if (!layer) return;
    picture->image = layer->image;
    material->maps[LT_MAP_COLOR].sampler = layer->sampler;
}

static void find_looks(lt_model *model) {
    lt_model_data *data = model->data;
    lt_error error;
    LT_EACH (picture, data->pictures)
        if (!find_picture(model, picture, &error)) warn(model, &error);
    lt_model_picture *spare = data->pictures.items + data->pictures.count;
    LT_EACH (material, data->materials) {
        const lt_material *script;
        if (!material->script_name) continue;
        if (lt_materials_get(model->library->materials, material->script_name, model->file, &script, &error))
            follow_script(script, material, spare++);
        else
            warn(model, &error);
    }
}

static bool read_model(lt_model *model, lt_error *error) {
    lt_model_data *data = lt_model_import(model->library->files, model->file, model->library->report, error);
    if (!data) return false;
    release(model);
    model->data = data;
    model->bones_by_name.borrows_keys = true;
    LT_EACH (bone, data->bones) {
        lt_map_entry *entry = lt_map_put(&model->bones_by_name, bone->name, strlen(bone->name));
        /* Blender lets a mesh and a bone share a name, such as "Head". The bone is meant. */
        const lt_bone *other = entry->value;
        if (bone->name[0] && (!other || (other->has_mesh && !bone->has_mesh))) entry->value = bone;
    }
    find_looks(model);
    return true;
}

bool lt_models_get(lt_models *models, const char *name, const lt_file *from, lt_model **out,
                   lt_error *error) {
    if (!name[0]) return *out = nullptr, true;
    const lt_file *file = lt_files_find(models->files, name, from, error);
    if (!file) return false;
    lt_map_entry *entry = lt_map_put(&models->by_path, file->path, strlen(file->path));
    if (!entry->value) *(lt_model *)(entry->value = LT_NEW(lt_model)) = (lt_model){file, models};
    lt_model *model = entry->value;
    if (!model->data && !read_model(model, error)) return false;
    LT_EACH (picture, model->data->pictures) lt_images_keep(picture->image);
    *out = model;
    return true;
}

void lt_model_hold(lt_model **held, lt_model *model) {
    if (model) model->user_count++;
    if (*held) (*held)->user_count--;
    *held = model;
}

bool lt_models_hold_all(lt_models *models, const char *names, const lt_file *from, lt_model_list *list,
                        lt_error *error) {
    static const char separators[] = ",; \t\r\n";
    lt_model_list found = {};
    bool is_whole = true;
    while (is_whole && *(names += strspn(names, separators))) {
        char *name = lt_copy_text(names, lt_model_name_length(names, separators));
        names += strlen(name);
        lt_model *model;
        is_whole = lt_models_get(models, name, from, &model, error);
        free(name);
        if (is_whole) LT_PUSH(found, nullptr), lt_model_hold(&LT_LAST(found), model);
    }
    lt_model_list_free(is_whole ? list : &found);
    if (is_whole) *list = found;
    return is_whole;
}

void lt_model_list_free(lt_model_list *list) {
    LT_EACH (held, *list) lt_model_hold(held, nullptr);
    free(list->items);
}

void lt_models_release_unused(lt_models *models) {
    LT_EACH_ENTRY (entry, models->by_path)
        if (!((lt_model *)entry->value)->user_count) release(entry->value);
}

static bool has_needed(const lt_model *model, const lt_file *file) {
    lt_error ignored;
    LT_EACH (name, model->data->side_files)
        if (lt_model_find_side_file(model->library->files, *name, model->file, &ignored) == file) return true;
    return model->file == file;
}

bool lt_models_reload(lt_models *models, const lt_file *file, lt_error *error) {
    LT_EACH_ENTRY (entry, models->by_path) {
        lt_model *model = entry->value;
        if (model->data && has_needed(model, file) && !read_model(model, error)) return false;
    }
    return true;
}

void lt_models_refresh(lt_models *models) {
    LT_EACH_ENTRY (entry, models->by_path)
        if (((lt_model *)entry->value)->data) find_looks(entry->value);
    begin_generation(models);
}

lt_model_counts lt_models_count(const lt_models *models) {
    lt_model_counts counts = {};
    LT_EACH_ENTRY (entry, models->by_path) {
        const lt_model_data *data = ((const lt_model *)entry->value)->data;
        if (data) counts.models++, counts.clips += data->clips.count;
    }
    return counts;
}

int lt_model_bone(const lt_model *model, const char *name) {
    const lt_bone *bone = lt_map_named(&model->bones_by_name, name);
    return bone ? (int)(bone - model->data->bones.items) : -1;
}

bool lt_model_lacks_bone(const lt_model *model, const char *name, lt_error *error) {
    lt_suggestion suggestion = lt_suggest_for(name);
    LT_EACH (bone, model->data->bones)
        if (bone->name[0]) lt_suggest_consider(&suggestion, bone->name);
    lt_fail(error, "%s has no bone \"%.*s\"", model->file->shown, LT_QUOTE(name));
    if (!lt_suggest_append_nearest(&suggestion, error))
        lt_error_append(error, "; export it with named bones");
    return false;
}
