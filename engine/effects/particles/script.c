/* Reads the systems of Ogre's .particle files. */
#include "data/ogre_values.h"
#include "effects/particles/system.h"

typedef enum { NUMBERS, RANGE, WHOLE, SWITCH, CHOICE, COLOR, COLORS, WORDS, OTHER } value_form;

/* Lists end with a zeroed element. */
typedef struct {
    const char *name;
    value_form form;
    size_t offset, count; /* the second is for NUMBERS, and 0 means 1 */
    const char *const *choices;
} attribute;

enum { MOST_ATTRIBUTES = 32 };

// clang-format off
static const char *const billboards[] = {
    "point", "oriented_common", "oriented_self", "perpendicular_common", "perpendicular_self", nullptr};
static const char *const origins[] = {
    "top_left", "top_center", "top_right", "center_left", "center", "center_right", "bottom_left", "bottom_center",
    "bottom_right", nullptr};
static const char *const hints[] = {"cull_each", "renderer", "accurate_facing", "nonvisible_update_timeout", nullptr};

enum { EMITTER, AFFECTOR, MATERIAL, POINT_RENDERING };
#define AT(member) offsetof(lt_particle_settings, member)
static const attribute system_attributes[] = {
    {"emitter", OTHER}, {"affector", OTHER}, {"material", OTHER}, {"point_rendering", OTHER},
    {"quota", WHOLE, AT(quota)}, {"emit_emitter_quota", WHOLE, AT(emitter_quota)},
    {"particle_width", NUMBERS, AT(size[0])}, {"particle_height", NUMBERS, AT(size[1])},
    {"billboard_type", CHOICE, AT(billboard), .choices = billboards},
    {"billboard_origin", CHOICE, AT(origin), .choices = origins},
    {"billboard_rotation_type", CHOICE, AT(turning), .choices = (const char *const[]){"texcoord", "vertex", nullptr}},
    {"common_direction", NUMBERS, AT(common_direction), 3}, {"common_up_vector", NUMBERS, AT(common_up), 3},
    {"sorted", SWITCH, AT(is_sorted)}, {"local_space", SWITCH, AT(is_local)},
    {"iteration_interval", NUMBERS, AT(interval)}, {"texture_sheet_size", NUMBERS, AT(sheet), 2}, {}};
#undef AT

#define AT(member) offsetof(lt_emitter, member)
#define RANGE_OF(name, member) {name, RANGE, AT(member)}, {name "_min", NUMBERS, AT(member)}, \
    {name "_max", NUMBERS, AT(member) + sizeof(double)}
static const attribute emitter_attributes[] = {
    {"direction_position_reference", OTHER}, {"name", WORDS, AT(name)}, {"emit_emitter", WORDS, AT(emits)},
    {"emission_rate", NUMBERS, AT(rate)}, {"angle", NUMBERS, AT(angle)}, {"position", NUMBERS, AT(position), 3},
    {"direction", NUMBERS, AT(direction), 3}, {"up", NUMBERS, AT(up), 3},
    RANGE_OF("velocity", speed), RANGE_OF("time_to_live", life), RANGE_OF("duration", duration),
    RANGE_OF("repeat_delay", delay), {"colour", COLORS, AT(colors)},
    {"colour_range_start", COLOR, AT(colors[0])}, {"colour_range_end", COLOR, AT(colors[1])},
    {"width", NUMBERS, AT(extent[0])}, {"height", NUMBERS, AT(extent[1])}, {"depth", NUMBERS, AT(extent[2])},
    {"inner_width", NUMBERS, AT(inner[0])}, {"inner_height", NUMBERS, AT(inner[1])},
    {"inner_depth", NUMBERS, AT(inner[2])}, {}};
#undef AT

static const char *const affector_names[] = {
    "LinearForce", "ColourFader", "ColourFader2", "ColourImage", "ColourInterpolator", "Rotator", "Scaler",
    "DeflectorPlane", "DirectionRandomiser", "TextureAnimator", nullptr};

#define AT(member) offsetof(lt_affector, member)
#define CHANNELS(suffix, set) \
    {"red" suffix, NUMBERS, AT(color_rates[set][0])}, {"green" suffix, NUMBERS, AT(color_rates[set][1])}, \
    {"blue" suffix, NUMBERS, AT(color_rates[set][2])}, {"alpha" suffix, NUMBERS, AT(color_rates[set][3])}
#define STAGE(n) {"time" #n, NUMBERS, AT(times[n])}, {"colour" #n, COLOR, AT(colors[n])}
static const attribute *const affector_attributes[] = {
    (const attribute[]){{"force_vector", NUMBERS, AT(force), 3},
        {"force_application", CHOICE, AT(averages), .choices = (const char *const[]){"add", "average", nullptr}}, {}},
    (const attribute[]){CHANNELS("", 0), {}},
    (const attribute[]){CHANNELS("1", 0), CHANNELS("2", 1), {"state_change", NUMBERS, AT(state_change)}, {}},
    (const attribute[]){{"image", OTHER}, {}},
    (const attribute[]){STAGE(0), STAGE(1), STAGE(2), STAGE(3), STAGE(4), STAGE(5), {}},
    (const attribute[]){{"rotation_range_start", NUMBERS, AT(rotation[0])}, {"rotation_range_end", NUMBERS, AT(rotation[1])},
        {"rotation_speed_range_start", NUMBERS, AT(spin[0])}, {"rotation_speed_range_end", NUMBERS, AT(spin[1])}, {}},
    (const attribute[]){{"rate", NUMBERS, AT(growth)}, {"scale_range", NUMBERS, AT(scale), 2}, {}},
    (const attribute[]){{"plane_point", NUMBERS, AT(point), 3}, {"plane_normal", NUMBERS, AT(normal), 3},
        {"bounce", NUMBERS, AT(bounce)}, {}},
    (const attribute[]){{"randomness", NUMBERS, AT(randomness)}, {"scope", NUMBERS, AT(scope)},
        {"keep_velocity", SWITCH, AT(keeps_speed)}, {}},
    (const attribute[]){{"texcoord_start", WHOLE, AT(first_frame)}, {"texcoord_count", WHOLE, AT(frame_count)},
        {"duration", NUMBERS, AT(duration)}, {"random_offset", SWITCH, AT(has_random_frame)}, {}}};

static const lt_particle_settings usual_settings = {
    .quota = 10, .emitter_quota = 3, .origin = LT_ORIGIN_CENTER, .size = {100, 100}, .sheet = {1, 1},
    .common_direction = {0, 0, 1}, .common_up = {0, 1, 0}};
static const lt_emitter usual_emitter = {
    .rate = 10, .extent = {100, 100, 100}, .inner = {0.5, 0.5, 0.5}, .speed = {1, 1}, .life = {5, 5}, .size = {1, 1},
    .colors = {{1, 1, 1, 1}, {1, 1, 1, 1}}};
static const lt_affector usual_affector = {
    .force = {0, -100, 0}, .state_change = 1, .scale = {1, 1}, .normal = {0, 1, 0}, .bounce = 1, .randomness = 1, .scope = 1};
// clang-format on

typedef struct {
    lt_report *report;
    lt_arena *arena;
    lt_images *images;
    lt_materials *materials;
} reader;

static const char *classify(lt_ogre_library *library, const lt_ogre_statement *block, int *shelf) {
    *shelf = 0;
    return block->word_count ? lt_ogre_block_name(block, &library->kind->dialect, &library->arena) : nullptr;
}

const lt_ogre_kind lt_particle_script_kind = {
    ".particle", {.kind = "particle_system"}, {"particle system"}, classify};

static void read_value(const reader *r, const lt_ogre_statement *line, const attribute *a, void *out) {
    float numbers[LT_MAX_OGRE_NUMBERS];
    size_t count = a->count ? a->count : 1;
    if (a->form <= WHOLE && !lt_ogre_numbers(r->report, line, 1, count, numbers)) return;
    switch (a->form) {
    case NUMBERS:
        for (size_t i = 0; i < count; i++) ((double *)out)[i] = numbers[i];
        break;
    case RANGE: ((double *)out)[0] = ((double *)out)[1] = numbers[0]; break;
    case WHOLE: *(int *)out = lt_max((int)numbers[0], 0); break;
    case SWITCH: lt_ogre_switch(r->report, line, out); break;
    case CHOICE: lt_ogre_choice(r->report, line, 1, a->choices, out); break;
    case COLOR: lt_ogre_color(r->report, line, out); break;
    case COLORS:
        if (lt_ogre_color(r->report, line, out)) ((lt_color *)out)[1] = *(lt_color *)out;
        break;
    case WORDS: *(const char **)out = lt_ogre_join(line, 1, r->arena); break;
    case OTHER: break;
    }
}

/* Returns the attribute's place if it is left to the caller, and else -1. */
static int read_line(const reader *r, const lt_ogre_statement *line, const char *holder,
                     const attribute *attributes, void *out) {
    const char *names[MOST_ATTRIBUTES] = {};
    for (size_t i = 0; attributes[i].name; i++) names[i] = attributes[i].name;
    int place = lt_ogre_attribute(r->report, line, holder, names, hints);
    if (place < 0 || attributes[place].form == OTHER) return place;
    read_value(r, line, &attributes[place], (char *)out + attributes[place].offset);
    return -1;
}

static bool read_emitter(const reader *r, const lt_ogre_statement *block, lt_emitter *out) {
    *out = usual_emitter;
    out->at = block->at;
    if (!lt_ogre_choice(r->report, block, 1, lt_emitter_shape_names, &out->shape)) return false;
    out->direction[out->shape == LT_EMIT_POINT ? 0 : 2] = 1;
    for (const lt_ogre_statement *line = block->first_child; line; line = line->next) {
        float numbers[4];
        if (read_line(r, line, "an emitter", emitter_attributes, out) < 0 ||
            !lt_ogre_numbers(r->report, line, 1, 4, numbers))
            continue;
        for (int i = 0; i < 3; i++) out->away_from[i] = numbers[i];
        out->aims_away = numbers[3] != 0;
    }
    return true;
}

static bool read_affector(const reader *r, const lt_ogre_statement *block, lt_affector *out) {
    *out = usual_affector;
    for (int i = 0; i < LT_COLOR_STAGES; i++)
        out->times[i] = 1, out->colors[i] = (lt_color){0.5F, 0.5F, 0.5F, 0};
    if (!lt_ogre_choice(r->report, block, 1, affector_names, &out->kind)) return false;
    for (const lt_ogre_statement *line = block->first_child; line; line = line->next) {
        lt_error error;
        if (read_line(r, line, "this affector", affector_attributes[out->kind], out) >= 0 &&
            !lt_images_get(r->images, lt_ogre_join(line, 1, r->arena), line->at.file, &out->image, &error))
            lt_report_warning(r->report, line->at, "%s", error.text);
    }
    return true;
}

static const lt_material *read_material(const reader *r, const lt_ogre_statement *line) {
    const lt_material *material = nullptr;
    const char *name = lt_ogre_join(line, 1, r->arena);
    lt_error error;
    if (!lt_materials_get(r->materials, name, line->at.file, &material, &error))
        lt_report_warning(r->report, line->at, "%s", error.text);
    else if (material && material->wants_shaders)
        lt_report_warning(
            r->report, line->at,
            "the material \"%.*s\" is drawn without its shader programs; give it a technique that has none",
            LT_QUOTE(name));
    return material;
}

lt_particle_system *lt_particle_script_read(lt_ogre_library *scripts, const lt_ogre_statement *block,
                                            lt_images *images, lt_materials *materials) {
    const reader r = {scripts->report, &scripts->arena, images, materials};
    size_t emitter_count = 0, affector_count = 0;
    for (const lt_ogre_statement *line = block->first_child; line; line = line->next)
        emitter_count += lt_ogre_is(line, "emitter"), affector_count += lt_ogre_is(line, "affector");
    lt_particle_system *system = lt_arena_alloc(r.arena, sizeof *system);
    lt_emitter *emitters = lt_arena_alloc(r.arena, (emitter_count + 1) * sizeof *emitters);
    lt_affector *affectors = lt_arena_alloc(r.arena, (affector_count + 1) * sizeof *affectors);
    *system = (lt_particle_system){usual_settings, .emitters = emitters, .affectors = affectors};
    lt_materials_get(materials, "BaseWhite", nullptr, &system->material, &(lt_error){});
    bool draws_points = false;
    for (const lt_ogre_statement *line = block->first_child; line; line = line->next) {
        switch (read_line(&r, line, "a particle system", system_attributes, &system->settings)) {
        case EMITTER:
            system->emitter_count += read_emitter(&r, line, &emitters[system->emitter_count]);
            break;
        case AFFECTOR:
            system->affector_count += read_affector(&r, line, &affectors[system->affector_count]);
            break;
        case MATERIAL: system->material = read_material(&r, line); break;
        case POINT_RENDERING: lt_ogre_switch(r.report, line, &draws_points); break;
        default: break;
        }
    }
    system->settings.emitter_quota = lt_min(system->settings.emitter_quota, LT_MAX_FLYERS);
    if (draws_points && system->material)
        system->settings.point_size = lt_clamp(system->material->point_size, 0, 64);
    return system;
}
