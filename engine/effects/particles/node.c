/* The Particles class. */
#include "data/property.h"
#include "effects/particles/internal.h"

static const lt_effect_kind kind = {.round = LT_ROUND_BLENDED,
                                    .advance = lt_particles_advance,
                                    .draw = lt_particles_draw,
                                    .finish = lt_particles_finish};

/* Besides the plan. */
enum { SYSTEM = LT_PARTICLES_PLAN << 1 };

int lt_particles_count(const lt_object *object) {
    return lt_object_is(object, &lt_particles_class) ? ((const lt_particles *)object)->count : 0;
}

void lt_particles_inherit(lt_particles *particles) {
    const lt_object *object = &particles->effect.node.object;
    LT_EACH (field, object->type->fields) {
        size_t offset = field->prop->offset - offsetof(lt_particles, settings);
        if (offset >= sizeof particles->settings || lt_field_set_has(&object->assigned, field->index))
            continue;
        const char *from = particles->system ? (const char *)&particles->system->settings + offset
                                             : (const char *)&field->initial_value;
        memcpy((char *)&particles->settings + offset, from, lt_value_size(field->prop->is.type));
    }
}

static bool accept_system(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    lt_particles *particles = (lt_particles *)object;
    if (!lt_particle_library_find(particles->library, value->text, at.file, &particles->system, error))
        return false;
    if (strcmp(value->text, lt_string_text(&particles->system_name)) == 0) return true;
    lt_particles_clear(particles);
    particles->has_begun = particles->was_emitting = false;
    return true;
}

static bool accept_material(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    lt_particles *particles = (lt_particles *)object;
    return lt_materials_get(particles->library->materials, value->text, at.file, &particles->material, error);
}

static bool accept_texture(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    lt_particles *particles = (lt_particles *)object;
    return lt_images_get(particles->library->images, value->text, at.file, &particles->texture, error);
}

static void burst(lt_object *object, const lt_value *arguments) {
    lt_particles_burst(object, arguments[0].integer);
}

static void clear(lt_object *object, const lt_value *arguments) {
    (void)arguments;
    lt_particles_clear((lt_particles *)object);
}

static void restart(lt_object *object, const lt_value *arguments) {
    lt_particles *particles = (lt_particles *)object;
    clear(object, arguments);
    particles->has_begun = particles->was_emitting = false;
}

static void create(lt_object *object) {
    ((lt_particles *)object)->library = object->type->context;
    lt_effect_join(object, &kind);
}

static void destroy(lt_object *object) {
    lt_particles *particles = (lt_particles *)object;
    lt_particles_clear(particles);
    free(particles->tracks.items);
    free(particles->deaths.items);
    free(particles->flyers.items);
    lt_effect_leave(object);
}

static void changed(lt_object *object, unsigned dirties) {
    lt_particles *particles = (lt_particles *)object;
    if (dirties & SYSTEM) lt_particles_inherit(particles);
    if (dirties & LT_PARTICLES_PLAN)
        particles->is_planned = false;
    else
        lt_node_changed(object, dirties);
}

static bool holds(const lt_object *parent, const lt_class *child) {
    return child == &lt_emitter_class || child == &lt_affector_class || lt_holds_nodes(parent, child);
}

// clang-format off
static const char *const billboard_names[] = {
    "Point", "OrientedCommon", "OrientedSelf", "PerpendicularCommon", "PerpendicularSelf", "Tumbling", nullptr};
static const char *const origin_names[] = {
    "TopLeft", "Top", "TopRight", "Left", "Center", "Right", "BottomLeft", "Bottom", "BottomRight", nullptr};
static const char *const turning_names[] = {"Picture", "Quad", nullptr};
static const char *const blend_names[] = {"Add", "Alpha", "Glow", nullptr};
static const char *const picture_names[] = {"Dot", "Flame", "Puff", "Streak", "Petal", "Square", nullptr};

#define AT(member) offsetof(lt_particles, member)
#define SETTING(member, initial) AT(settings.member), initial, LT_PARTICLES_PLAN
#define FACTOR {LT_NUMBER, 0, 1e4}
static const lt_prop props[] = {
    {"System", {LT_STRING}, AT(system_name), nullptr, LT_PARTICLES_PLAN | SYSTEM, LT_PROP_NAMES_DEFINITION, accept_system,
     .doc = "`Fire`, `Smoke`, `Sparks`, `Rain`, `Petals`, or a system of a `.particle` file. It gives the defaults from `Quota` on."},
    {"Emitting", {LT_BOOL}, AT(is_emitting), "true", .doc = "Whether its emitters run. Turning it on starts their cycles afresh."},
    {"Rate", FACTOR, AT(rate), "1", .doc = "Multiplies the rate of each emitter."},
    {"Size", FACTOR, AT(size), "1", .doc = "Multiplies the size of new particles."},
    {"Speed", FACTOR, AT(speed), "1", .doc = "Multiplies the speed of new particles."},
    {"Life", FACTOR, AT(life), "1", .doc = "Multiplies the life of new particles."},
    {"Spread", FACTOR, AT(spread), "1", .doc = "Multiplies the extent of each emitter."},
    {"Force", {LT_VEC3, -1e6, 1e6}, AT(force), "0 0 0", LT_PARTICLES_PLAN, .doc = "A further acceleration of new particles, such as a wind's."},
    {"Color", {LT_COLOR}, AT(color), "#ffffff", .doc = "Multiplies the colour and alpha of all its particles."},
    {"TimeScale", {LT_NUMBER, 0, 100}, AT(time_scale), "1", .doc = "How fast its time passes; 0 holds it still."},
    {"Count", {LT_INTEGER}, AT(count), .flags = LT_PROP_READ_ONLY, .doc = "How many particles are alive."},
    {"Texture", {LT_STRING}, AT(texture_name), nullptr, LT_PARTICLES_PLAN, LT_PROP_NAMES_FILE, accept_texture,
     .doc = "An image file, in place of `Picture`."},
    {"Material", {LT_STRING}, AT(material_name), nullptr, LT_PARTICLES_PLAN, LT_PROP_NAMES_DEFINITION, accept_material,
     .doc = "An Ogre material, in place of `Picture` and `Blend`."},
    {"Quota", {LT_INTEGER, 0, LT_MAX_PARTICLES}, SETTING(quota, "4000000"),
     .doc = "Its emitters wait while so many are alive. A `Rate` or `Life` above 1 raises it in step."},
    {"EmitterQuota", {LT_INTEGER, 0, LT_MAX_FLYERS}, SETTING(emitter_quota, "100"), .doc = "The most copies of an emitted emitter."},
    {"Prewarm", {LT_NUMBER, 0, 3600}, SETTING(prewarm, "0"), .doc = "Seconds that it has already run when it first appears."},
    {"Picture", {LT_ENUM, .names = picture_names}, SETTING(picture, "Dot"), .doc = "A built-in picture."},
    {"Blend", {LT_ENUM, .names = blend_names}, SETTING(blend, "Add"),
     .doc = "Like light, like paint, or like a flame, which shows against a bright sky too."},
    {"Lit", {LT_BOOL}, SETTING(is_lit, "false"), .doc = "Whether it takes on the ambient and directional light."},
    {"ParticleSize", {LT_VEC2, 0, 1e6, .is_pair = true}, SETTING(size, "0.2 0.2"), .doc = "Width and height, in world units."},
    {"PointSize", {LT_NUMBER, 0, 64}, SETTING(point_size, "0"),
     .doc = "Above 0, each particle is a point of so many pixels at any distance, which is the fastest to draw."},
    {"Stretch", {LT_NUMBER, 0, 1e3}, SETTING(stretch, "0"), .doc = "Adds the way that it goes in so many seconds to a particle's height."},
    {"Billboard", {LT_ENUM, .names = billboard_names}, SETTING(billboard, "Point"), .doc = "Which way the particles face."},
    {"CommonDirection", {LT_VEC3, -1e6, 1e6}, SETTING(common_direction, "0 1 0"), .doc = "For the two `Common` billboards."},
    {"CommonUp", {LT_VEC3, -1e6, 1e6}, SETTING(common_up, "0 0 -1"), .doc = "The top of a perpendicular billboard."},
    {"Origin", {LT_ENUM, .names = origin_names}, SETTING(origin, "Center"), .doc = "The point of the picture that is at the particle's place."},
    {"Turning", {LT_ENUM, .names = turning_names}, SETTING(turning, "Quad"), .doc = "What a `Rotator` turns."},
    {"Frames", {LT_VEC2, 1, 1024}, SETTING(sheet, "1 1"), .doc = "The rows and columns of frames in the texture."},
    {"Sorted", {LT_BOOL}, SETTING(is_sorted, "false"), .doc = "Draws from back to front, at the processor's cost."},
    {"LocalSpace", {LT_BOOL}, SETTING(is_local, "false"), .doc = "Whether living particles move with the node."},
    {"Interval", {LT_NUMBER, 0, 1e3}, SETTING(interval, "0"), .doc = "Seconds between its steps; 0 is every frame."},
    {}};

static const lt_method methods[] = {
    {"burst", burst, "Adds so many particles at once, whatever `Quota` and `Emitting` say.",
     {{"count", {LT_INTEGER, 0, LT_MAX_PARTICLES}}}},
    {"clear", clear, "Ends all its particles."},
    {"restart", restart, "Ends all its particles, and starts again as if it were new."},
    {}};
// clang-format on

const lt_class lt_particles_class = {
    .name = "Particles",
    .base = &lt_node_class,
    .size = sizeof(lt_particles),
    .props = props,
    .methods = methods,
    .create = create,
    .destroy = destroy,
    .holds = holds,
    .changed = changed,
    .doc = "A particle system: a named one, its own `Emitter` and `Affector` children, or both."};
