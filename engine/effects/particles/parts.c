/* The Emitter and Affector classes, with which a scene writes a particle system. */
#include "effects/particles/internal.h"

static void tell_system(lt_object *object) {
    if (lt_object_is(object->parent, &lt_particles_class))
        ((lt_particles *)object->parent)->is_planned = false;
}

static void changed(lt_object *object, unsigned dirties) {
    (void)dirties;
    tell_system(object);
}

static void moved(lt_object *object, lt_object *former_parent) {
    if (lt_object_is(former_parent, &lt_particles_class)) ((lt_particles *)former_parent)->is_planned = false;
    tell_system(object);
}

static bool accept_image(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    const lt_particle_library *library = object->type->context;
    return lt_images_get(library->images, value->text, at.file,
                         &((lt_affector_object *)object)->affector.image, error);
}

// clang-format off
const char *const lt_emitter_shape_names[] = {"Point", "Box", "Cylinder", "Ellipsoid", "Ring", "HollowEllipsoid", nullptr};
static const char *const kind_names[] = {
    "LinearForce", "ColorFader", "ColorFader2", "ColorImage", "ColorInterpolator", "Rotator", "Scaler",
    "DeflectorPlane", "DirectionRandomiser", "TextureAnimator", "Drag", "Sway", "Fade", nullptr};
static const char *const application_names[] = {"Add", "Average", nullptr};

#define RANGE(least, most) {LT_VEC2, least, most, .is_pair = true}
#define ANY(type) {type, -1e6, 1e6}
#define POSITIVE(type) {type, 0, 1e6}
#define AT(member, initial) offsetof(lt_emitter_object, member), initial, LT_PARTICLES_PLAN
static const lt_prop emitter_props[] = {
    {"Enabled", {LT_BOOL}, AT(is_enabled, "true"), .doc = "Whether it emits."},
    {"Shape", {LT_ENUM, .names = lt_emitter_shape_names}, AT(emitter.shape, "Point"), .doc = "Where in its `Extent` particles are born."},
    {"Rate", {LT_NUMBER, 0, 1e8}, AT(emitter.rate, "30"), .doc = "Particles a second."},
    {"Position", ANY(LT_VEC3), AT(emitter.position, "0 0 0"), .doc = "In the node's space."},
    {"Direction", ANY(LT_VEC3), AT(emitter.direction, "0 1 0"), .doc = "The way that particles set out."},
    {"Angle", {LT_NUMBER, 0, 180}, AT(emitter.angle, "20"), .doc = "The most degrees that they stray from it; 180 is every way."},
    {"Speed", RANGE(-1e6, 1e6), AT(emitter.speed, "1 2"), .doc = "The least and the most, in units a second."},
    {"Life", RANGE(0, LT_LONGEST_LIFE), AT(emitter.life, "1 2"), .doc = "The least and the most, in seconds."},
    {"Size", RANGE(0, 1e6), AT(emitter.size, "1 1"), .doc = "The least and the most factor of the node's `ParticleSize`."},
    {"Color", {LT_COLOR}, AT(emitter.colors[0], "#ffffff"), .doc = "Of a new particle."},
    {"OtherColor", {LT_COLOR}, AT(emitter.colors[1], nullptr), .doc = "If it is set, each channel is drawn between the two colours."},
    {"Extent", POSITIVE(LT_VEC3), AT(emitter.extent, "1 1 1"), .doc = "The shape's width, its height along `Up`, and its depth along `Direction`."},
    {"Inner", {LT_VEC3, 0, 1}, AT(emitter.inner, "0.5 0.5 0.5"), .doc = "The hollow share of a ring or a hollow ellipsoid."},
    {"Up", ANY(LT_VEC3), AT(emitter.up, nullptr), .doc = "The shape's second axis. By default, Z for an upright `Direction`."},
    {"AwayFrom", ANY(LT_VEC3), AT(emitter.away_from, nullptr), .doc = "If it is set, particles set out away from this point."},
    {"Duration", RANGE(-1e6, 1e6), AT(emitter.duration, "0 0"),
     .doc = "The least and the most seconds that it runs. 0 is for ever; below 0 is one burst of `Rate` particles."},
    {"RepeatDelay", RANGE(0, 1e6), AT(emitter.delay, "0 0"), .doc = "The least and the most seconds until it runs again; 0 is never."},
    {"Emits", {LT_STRING}, AT(emits, nullptr), .doc = "The name of another emitter, of which it emits flying copies in place of particles."},
    {}};
#undef AT

#define AT(member, initial) offsetof(lt_affector_object, member), initial, LT_PARTICLES_PLAN
#define CHANNEL(name, set, index) \
    {name, ANY(LT_NUMBER), AT(affector.color_rates[set][index], "0"), \
     .doc = (set) ? "`ColorFader2`: the change in a second, at the end." : "`ColorFader`, `ColorFader2`: the change in a second."}
#define STAGE(n, time) \
    {"Time" #n, {LT_NUMBER, 0, 1}, AT(affector.times[n], time), .doc = "`ColorInterpolator`: a share of the life."}, \
    {"Color" #n, {LT_COLOR}, AT(affector.colors[n], "#80808000"), .doc = "`ColorInterpolator`: the colour at that time."}
static const lt_prop affector_props[] = {
    {"Kind", {LT_ENUM, .names = kind_names}, AT(affector.kind, "LinearForce"), .doc = "What it does. Each kind reads only its own properties."},
    {"Enabled", {LT_BOOL}, AT(is_enabled, "true"), .doc = "Whether it acts."},
    {"Force", ANY(LT_VEC3), AT(affector.force, "0 -9.8 0"), .doc = "`LinearForce`: the acceleration of new particles."},
    {"Application", {LT_ENUM, .names = application_names}, AT(affector.averages, "Add"),
     .doc = "`LinearForce`: `Average` makes `Force` a velocity that they take on at once."},
    {"Drag", POSITIVE(LT_NUMBER), AT(affector.drag, "1"), .doc = "`Drag`: the air slows a particle by this times its velocity."},
    {"Sway", POSITIVE(LT_VEC3), AT(affector.sway, "0.2 0 0.2"), .doc = "`Sway`: how far it swings along each axis."},
    {"Frequency", POSITIVE(LT_NUMBER), AT(affector.frequency, "0.5"), .doc = "`Sway`: swings a second."},
    {"FadeIn", {LT_NUMBER, 0, 1}, AT(affector.fade[0], "0.1"), .doc = "`Fade`: the share of its life in which it appears."},
    {"FadeOut", {LT_NUMBER, 0, 1}, AT(affector.fade[1], "0.5"), .doc = "`Fade`: the share in which it vanishes."},
    CHANNEL("Red", 0, 0), CHANNEL("Green", 0, 1), CHANNEL("Blue", 0, 2), CHANNEL("Alpha", 0, 3),
    CHANNEL("Red2", 1, 0), CHANNEL("Green2", 1, 1), CHANNEL("Blue2", 1, 2), CHANNEL("Alpha2", 1, 3),
    {"StateChange", POSITIVE(LT_NUMBER), AT(affector.state_change, "1"), .doc = "`ColorFader2`: the seconds of life left when the second four take over."},
    {"Image", {LT_STRING}, AT(image_name, nullptr), LT_PROP_NAMES_FILE, accept_image, .doc = "`ColorImage`: its top row gives the colours from birth to death."},
    STAGE(0, "0"), STAGE(1, "1"), STAGE(2, "1"), STAGE(3, "1"), STAGE(4, "1"), STAGE(5, "1"),
    {"Rotation", RANGE(-1e6, 1e6), AT(affector.rotation, "0 360"), .doc = "`Rotator`: the least and the most degrees at birth."},
    {"Spin", RANGE(-1e6, 1e6), AT(affector.spin, "-90 90"), .doc = "`Rotator`: the least and the most degrees a second."},
    {"Growth", ANY(LT_NUMBER), AT(affector.growth, "0"), .doc = "`Scaler`: units added to width and height in a second."},
    {"Scale", RANGE(0, 1e6), AT(affector.scale, "1 1"), .doc = "`Scaler`: the least and the most factor at birth."},
    {"Point", ANY(LT_VEC3), AT(affector.point, "0 0 0"), .doc = "`DeflectorPlane`: a point of the plane, in the world unless `LocalSpace` is on."},
    {"Normal", ANY(LT_VEC3), AT(affector.normal, "0 1 0"), .doc = "`DeflectorPlane`: the side that particles stay on."},
    {"Bounce", POSITIVE(LT_NUMBER), AT(affector.bounce, "0.5"), .doc = "`DeflectorPlane`: the share of their speed that they keep."},
    {"Randomness", POSITIVE(LT_NUMBER), AT(affector.randomness, "10"), .doc = "`DirectionRandomiser`: the most acceleration along each axis."},
    {"Scope", {LT_NUMBER, 0, 1}, AT(affector.scope, "1"), .doc = "`DirectionRandomiser`: the chance of that in each step."},
    {"KeepSpeed", {LT_BOOL}, AT(affector.keeps_speed, "false"), .doc = "`DirectionRandomiser`: whether only the direction changes."},
    {"FirstFrame", POSITIVE(LT_INTEGER), AT(affector.first_frame, "0"), .doc = "`TextureAnimator`: of the node's `Frames`, from 0."},
    {"FrameCount", POSITIVE(LT_INTEGER), AT(affector.frame_count, "0"), .doc = "`TextureAnimator`: how many it plays; 0 is all the rest."},
    {"Duration", ANY(LT_NUMBER), AT(affector.duration, "0"), .doc = "`TextureAnimator`: seconds for them all. 0 is one life; below 0 stands still."},
    {"RandomFrame", {LT_BOOL}, AT(affector.has_random_frame, "false"), .doc = "`TextureAnimator`: whether each particle starts at any of them."},
    {}};
// clang-format on

const lt_class lt_emitter_class = {.name = "Emitter",
                                   .base = &lt_object_class,
                                   .size = sizeof(lt_emitter_object),
                                   .props = emitter_props,
                                   .create = tell_system,
                                   .destroy = tell_system,
                                   .moved = moved,
                                   .changed = changed,
                                   .doc = "Bears the particles of the `Particles` node that it is in."};

const lt_class lt_affector_class = {
    .name = "Affector",
    .base = &lt_object_class,
    .size = sizeof(lt_affector_object),
    .props = affector_props,
    .create = tell_system,
    .destroy = tell_system,
    .moved = moved,
    .changed = changed,
    .doc = "Changes the particles of the `Particles` node that it is in, as they age."};
