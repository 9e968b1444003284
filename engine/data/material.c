#include "data/material.h"

#include "data/material_layer.h"
#include "data/ogre_values.h"

struct lt_materials {
    lt_ogre_library library;
    lt_images *images;
};

static const lt_material plain = {.blend = {LT_FACTOR_ONE, LT_FACTOR_ZERO},
                                  .is_lit = true,
                                  .tests_depth = true,
                                  .writes_depth = true,
                                  .ambient = {1, 1, 1, 1},
                                  .diffuse = {1, 1, 1, 1},
                                  .emissive = {0, 0, 0, 1},
                                  .point_size = 1,
                                  .alpha_test = LT_PASS_ALWAYS};

// clang-format off
enum { SCENE_BLEND, LIGHTING, DEPTH_CHECK, DEPTH_WRITE, ALPHA_REJECTION, AMBIENT, DIFFUSE, EMISSIVE, TEXTURE_UNIT,
       CULL_HARDWARE, POINT_SIZE, POINT_SIZE_ATTENUATION };
static const char *const pass_attributes[] = {
    "scene_blend", "lighting", "depth_check", "depth_write", "alpha_rejection", "ambient", "diffuse", "emissive",
    "texture_unit", "cull_hardware", "point_size", "point_size_attenuation", nullptr};
/* Ogre has these too, but they mean nothing to a flat surface that is drawn without Ogre's shaders. */
static const char *const pass_extras[] = {
    "specular", "shading", "cull_software", "depth_func", "depth_bias", "fog_override",
    "max_lights", "start_light", "iteration", "illumination_stage", "light_scissor", "light_clip_planes",
    "normalise_normals", "transparent_sorting", "alpha_to_coverage", "polygon_mode_overrideable",
    "point_sprites", "point_size_min", "point_size_max", "vertex_program_ref",
    "fragment_program_ref", "geometry_program_ref", "shadow_caster_vertex_program_ref", "rtshader_system", nullptr};
static const char *const outer_extras[] = {
    "set_texture_alias", "receive_shadows", "transparency_casts_shadows", "lod_values", "lod_distances",
    "lod_strategy", "lod_index", "scheme", "shadow_caster_material", "shadow_receiver_material",
    "gpu_vendor_rule", "gpu_device_rule", nullptr};
/* Exporters write these out, though they only repeat Ogre's defaults. */
static const char *const pass_defaults[][2] = {
    {"colour_write", "on"}, {"polygon_mode", "solid"}, {"scene_blend_op", "add"}};
// clang-format on

static const char *classify(lt_ogre_library *library, const lt_ogre_statement *block, int *shelf) {
    *shelf = 0;
    return block->word_count > 1 && lt_ogre_is(block, "material") ? lt_ogre_join(block, 1, &library->arena)
                                                                  : nullptr;
}

static const lt_ogre_kind kind = {".material", {.kind = "material"}, {"material"}, classify};

lt_materials *lt_materials_create(lt_files *files, lt_images *images, lt_report *report) {
    lt_materials *materials = LT_NEW(lt_materials);
    *materials = (lt_materials){{.kind = &kind, .files = files, .report = report}, images};
    return materials;
}

lt_ogre_library *lt_materials_library(lt_materials *materials) {
    return &materials->library;
}

void lt_materials_destroy(lt_materials *materials) {
    if (!materials) return;
    lt_ogre_library_free(&materials->library);
    free(materials);
}

static void read_blend(lt_report *report, const lt_ogre_statement *line, lt_blend *out) {
    static const char *const presets[] = {"replace",      "alpha_blend", "add",
                                          "colour_blend", "modulate",    nullptr};
    static const lt_blend blends[] = {{LT_FACTOR_ONE, LT_FACTOR_ZERO},
                                      {LT_FACTOR_SOURCE_ALPHA, LT_FACTOR_ONE_MINUS_SOURCE_ALPHA},
                                      {LT_FACTOR_ONE, LT_FACTOR_ONE},
                                      {LT_FACTOR_SOURCE_COLOR, LT_FACTOR_ONE_MINUS_SOURCE_COLOR},
                                      {LT_FACTOR_TARGET_COLOR, LT_FACTOR_ZERO}};
    static const char *const factors[] = {"one",         "zero",
                                          "src_colour",  "one_minus_src_colour",
                                          "src_alpha",   "one_minus_src_alpha",
                                          "dest_colour", "one_minus_dest_colour",
                                          "dest_alpha",  "one_minus_dest_alpha",
                                          nullptr};
    /* The screen is opaque, so the last two are the first two again. */
    const int distinct = LT_FACTOR_ONE_MINUS_TARGET_COLOR + 1;
    int first, second;
    if (line->word_count <= 2) {
        if (lt_ogre_choice(report, line, 1, presets, &first)) *out = blends[first];
    } else if (lt_ogre_choice(report, line, 1, factors, &first) &&
               lt_ogre_choice(report, line, 2, factors, &second)) {
        *out = (lt_blend){first % distinct, second % distinct};
    }
}

static void read_alpha_test(lt_report *report, const lt_ogre_statement *line, lt_material *material) {
    /* A name's place is its set of LT_PASS bits. */
    static const char *const names[] = {"always_fail",   "less",        "equal",
                                        "less_equal",    "greater",     "not_equal",
                                        "greater_equal", "always_pass", nullptr};
    int test;
    if (lt_ogre_choice(report, line, 1, names, &test) &&
        (line->word_count == 2 || lt_ogre_numbers(report, line, 2, 1, &material->alpha_threshold)))
        material->alpha_test = test;
}

/* Returns whether the line asks for the vertex's colour. */
static bool read_lit_color(lt_report *report, const lt_ogre_statement *line, lt_color *out) {
    static const char *const names[] = {"vertexcolour", nullptr};
    if (line->word_count == 2 && lt_ogre_place_of(line->words[1].text, names) == 0) return true;
    lt_ogre_color(report, line, out);
    return false;
}

/* A name with spaces may lack its quotes, and options may follow a name. */
static const char *texture_name(const lt_ogre_statement *line, size_t first, lt_arena *arena) {
    lt_ogre_statement name = *line;
    for (name.word_count = first + 1; name.word_count <= line->word_count; name.word_count++)
        if (strchr(line->words[name.word_count - 1].text, '.')) return lt_ogre_join(&name, first, arena);
    return line->word_count > first ? line->words[first].text : "";
}

static void read_layer(lt_materials *materials, const lt_ogre_statement *whole,
                       const lt_ogre_statement *block, lt_material *material) {
    lt_report *report = materials->library.report;
    if (material->layer_count == LT_MAX_MATERIAL_LAYERS) {
        lt_report_warning(report, block->at, "a pass may have at most %d texture units; this one is skipped",
                          LT_MAX_MATERIAL_LAYERS);
        return;
    }
    lt_material_layer *layer = &material->layers[material->layer_count++];
    const char *alias;
    const lt_ogre_statement *source = lt_material_layer_read(report, block, layer, &alias);
    for (const lt_ogre_statement *line = whole->first_child; line; line = line->next)
        if (line->word_count > 2 && lt_ogre_is(line, "set_texture_alias") &&
            strcmp(line->words[1].text, alias) == 0)
            source = line;
    if (!source) return;
    size_t first = lt_ogre_is(source, "texture") ? 1 : 2;
    lt_error error;
    if (lt_images_get(materials->images, texture_name(source, first, &materials->library.arena),
                      source->at.file, &layer->image, &error))
        return;
    lt_report_warning(report, source->words[first].at, "%s", error.text);
    material->lacks_texture = true;
}

static bool says(const lt_ogre_statement *line, const char *name, const char *value) {
    return line->word_count == 2 && lt_ogre_is(line, name) && strcmp(line->words[1].text, value) == 0;
}

static bool repeats_default(const lt_ogre_statement *line) {
    for (size_t i = 0; i < LT_COUNT(pass_defaults); i++)
        if (says(line, pass_defaults[i][0], pass_defaults[i][1])) return true;
    return false;
}

static void read_pass(lt_materials *materials, const lt_ogre_statement *whole, const lt_ogre_statement *pass,
                      lt_material *material) {
    lt_report *report = materials->library.report;
    bool points_shrink = false;
    for (const lt_ogre_statement *line = pass->first_child; line; line = line->next) {
        if (repeats_default(line)) continue;
        switch (lt_ogre_attribute(report, line, "a pass", pass_attributes, pass_extras)) {
        case SCENE_BLEND: read_blend(report, line, &material->blend); break;
        case LIGHTING: lt_ogre_switch(report, line, &material->is_lit); break;
        case DEPTH_CHECK: lt_ogre_switch(report, line, &material->tests_depth); break;
        case DEPTH_WRITE: lt_ogre_switch(report, line, &material->writes_depth); break;
        case ALPHA_REJECTION: read_alpha_test(report, line, material); break;
        case AMBIENT: read_lit_color(report, line, &material->ambient); break;
        case DIFFUSE: material->takes_vertex_color = read_lit_color(report, line, &material->diffuse); break;
        case EMISSIVE: read_lit_color(report, line, &material->emissive); break;
        case CULL_HARDWARE: material->is_two_sided = says(line, "cull_hardware", "none"); break;
        case TEXTURE_UNIT: read_layer(materials, whole, line, material); break;
        case POINT_SIZE: lt_ogre_numbers(report, line, 1, 1, &material->point_size); break;
        case POINT_SIZE_ATTENUATION: lt_ogre_switch(report, line, &points_shrink); break;
        default: break;
        }
        material->wants_shaders |=
            lt_ogre_is(line, "vertex_program_ref") || lt_ogre_is(line, "fragment_program_ref");
    }
    if (points_shrink) material->point_size = 0;
}

static bool needs_shaders(const lt_ogre_statement *block) {
    for (const lt_ogre_statement *line = block->first_child; line; line = line->next)
        if (lt_ogre_is(line, "scheme") || lt_ogre_is(line, "fragment_program_ref") || needs_shaders(line))
            return true;
    return false;
}

/* The first technique that needs no shaders, or else the first. */
static const lt_ogre_statement *choose_technique(lt_report *report, const lt_ogre_statement *whole) {
    const lt_ogre_statement *chosen = nullptr;
    bool is_settled = false;
    for (const lt_ogre_statement *line = whole->first_child; line; line = line->next) {
        if (lt_ogre_attribute(report, line, "a material", (const char *[]){"technique", nullptr},
                              outer_extras) < 0 ||
            is_settled)
            continue;
        is_settled = !needs_shaders(line);
        if (!chosen || is_settled) chosen = line;
    }
    return chosen;
}

static lt_material *read_material(lt_materials *materials, const lt_ogre_statement *whole) {
    lt_report *report = materials->library.report;
    lt_material *material = lt_arena_alloc(&materials->library.arena, sizeof *material);
    *material = plain;
    const lt_ogre_statement *technique = choose_technique(report, whole);
    bool has_pass = false;
    for (const lt_ogre_statement *line = technique ? technique->first_child : nullptr; line;
         line = line->next) {
        if (lt_ogre_attribute(report, line, "a technique", (const char *[]){"pass", nullptr}, outer_extras) <
            0)
            continue;
        if (has_pass)
            lt_report_warning(report, line->at, "only the first pass is drawn; join this one to it");
        else
            read_pass(materials, whole, line, material);
        has_pass = true;
    }
    return material;
}

bool lt_materials_get(lt_materials *materials, const char *name, const lt_file *from, const lt_material **out,
                      lt_error *error) {
    static const lt_material unlit = {.blend = {LT_FACTOR_ONE, LT_FACTOR_ZERO},
                                      .tests_depth = true,
                                      .writes_depth = true,
                                      .point_size = 1,
                                      .alpha_test = LT_PASS_ALWAYS};
    if (!name[0]) return *out = nullptr, true;
    if (strcmp(name, "BaseWhite") == 0) return *out = &plain, true;
    if (strcmp(name, "BaseWhiteNoLighting") == 0) return *out = &unlit, true;
    lt_ogre_entry *entry = lt_ogre_library_find(&materials->library, 0, name, from, error);
    if (!entry) return false;
    if (!entry->meaning) entry->meaning = read_material(materials, entry->block);
    *out = entry->meaning;
    return true;
}
