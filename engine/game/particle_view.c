#include "game/particle_view.h"

#include "data/property.h"
#include "game/preview.h"
#include "ui/widgets/all.h"
#include "ui/widgets/viewport.h"
#include "world/node.h"

typedef struct {
    lt_viewport_widget viewport;
    lt_string system;
    bool is_emitting, is_framed;
    double rate, size, zoom;
    lt_color color;
    lt_world_root *root;
    lt_object *particles, *camera;
    lt_float4 extent; /* of what the camera frames */
} particle_view;

static void open_world(lt_object *object) {
    const lt_game *game = object->type->context;
    lt_world_open((lt_world_root *)object, (lt_world_services){game->images, game->fonts, game->models});
}

static const lt_class world_class = {.name = "ParticleWorld",
                                     .base = &lt_world_root_class,
                                     .size = sizeof(lt_world_root),
                                     .is_internal = true,
                                     .ready = open_world};

static void create(lt_object *object) {
    particle_view *self = (particle_view *)object;
    lt_object *root =
        lt_object_create(lt_registry_type(object->type->registry, world_class.name), nullptr, &(lt_error){});
    if (!root) return;
    self->root = (lt_world_root *)root;
    self->camera = lt_object_create_part(root, &lt_camera_class);
    self->particles = lt_object_create_part(root, &lt_particles_class);
    lt_property_assign(self->camera, "Projection", "Orthographic");
}

static void destroy(lt_object *object) {
    lt_object_destroy((lt_object *)((particle_view *)object)->root);
}

static bool pass_on(lt_object *object, const char *name, const lt_value *value, lt_position at,
                    lt_error *error) {
    lt_object *particles = ((particle_view *)object)->particles;
    if (!particles) return true;
    if (at.file) particles->at = at;
    return lt_property_set(particles, lt_type_field(particles->type, name), value, LT_BY_ENGINE, at, error);
}

#define PASS_ON(name)                                                                                        \
    static bool pass_##name(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {     \
        return pass_on(object, #name, value, at, error);                                                     \
    }
PASS_ON(Emitting)
PASS_ON(Rate)
PASS_ON(Size)
PASS_ON(Color)

static bool accept_system(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    ((particle_view *)object)->is_framed = false;
    return pass_on(object, "System", value, at, error);
}

static void read_count(lt_object *object, lt_value *value) {
    const lt_object *particles = ((particle_view *)object)->particles;
    value->integer = particles ? lt_particles_count(particles) : 0;
}

static void burst(lt_object *object, const lt_value *arguments) {
    lt_object *particles = ((particle_view *)object)->particles;
    if (particles) lt_particles_burst(particles, arguments[0].integer);
}

#define AT(member) offsetof(particle_view, member)
static const lt_prop props[] = {
    {"System",
     {LT_STRING},
     AT(system),
     .flags = LT_PROP_NAMES_DEFINITION,
     .accept = accept_system,
     .doc = "As that of `Particles`."},
    {"Emitting",
     {LT_BOOL},
     AT(is_emitting),
     "true",
     .accept = pass_Emitting,
     .doc = "Whether its emitters run."},
    {"Rate",
     {LT_NUMBER, 0, 1e4},
     AT(rate),
     "1",
     .accept = pass_Rate,
     .doc = "Multiplies the rate of each emitter."},
    {"Size",
     {LT_NUMBER, 0, 1e4},
     AT(size),
     "1",
     .accept = pass_Size,
     .doc = "Multiplies the size of new particles."},
    {"Color",
     {LT_COLOR},
     AT(color),
     "#ffffff",
     .accept = pass_Color,
     .doc = "Multiplies the colour and alpha of all its particles."},
    {"Zoom", {LT_NUMBER, 0.01, 100}, AT(zoom), "1", .doc = "At 1, the whole system just fits."},
    {"Count",
     {LT_INTEGER},
     .flags = LT_PROP_NOT_STORED | LT_PROP_READ_ONLY,
     .read = read_count,
     .doc = "How many particles are alive."},
    {}};

static const lt_method methods[] = {
    {"burst", burst, "Adds so many particles at once.", {{"count", {LT_INTEGER, 0, LT_MAX_PARTICLES}}}}, {}};

static const lt_widget_type view_class = {
    {.name = "ParticleView",
     .base = &lt_viewport_class.class,
     .size = sizeof(particle_view),
     .props = props,
     .defaults = (const lt_default[]){{"Transparent", "true"}, {"MouseThrough", "true"}, {}},
     .methods = methods,
     .create = create,
     .destroy = destroy,
     .doc = "Plays a particle system in the interface, seen from the front. It needs no scene, so it ignores "
            "`Camera` and `Only`."},
    .is_opaque = true};

void lt_particle_views_register(lt_game *game) {
    lt_registry_add(game->registry, &world_class, game);
    lt_registry_add(game->registry, &view_class.class, game->ui);
}

static particle_view *view_of(const lt_viewport *viewport) {
    particle_view *self = (particle_view *)viewport->object;
    return lt_object_is(viewport->object, &view_class.class) && self->root ? self : nullptr;
}

void lt_particle_views_advance(lt_game *game, double seconds) {
    lt_viewport viewport;
    for (size_t i = 0; lt_ui_next_viewport(game->ui, &i, &viewport);)
        if (view_of(&viewport)) lt_world_advance_effects(view_of(&viewport)->root->world, seconds);
}

static void frame(particle_view *self) {
    const float margin = 1.1F;
    lt_bounds bounds = lt_particles_typical_bounds(self->particles);
    lt_float4 middle = (bounds.low + bounds.high) / 2;
    self->extent = (bounds.high - bounds.low) * margin;
    double distance = 2 * lt_length4(self->extent) + 1;
    lt_preview_assign(self->camera, "Position", (double[]){middle[0], middle[1], middle[2] + distance}, 3);
    lt_preview_assign(self->camera, "Far", (double[]){2 * distance}, 1);
    self->is_framed = true;
}

bool lt_particle_view_vantage(const lt_viewport *viewport, lt_vantage *out) {
    particle_view *self = view_of(viewport);
    if (!self) return false;
    if (!self->is_framed) frame(self);
    double height = fmaxf(self->extent[1], self->extent[0] * viewport->rect.height / viewport->rect.width);
    ((lt_camera *)self->camera)->size = fmax(height, 1e-3) / self->zoom;
    *out =
        (lt_vantage){self->root->world, viewport->rect, viewport->screen, .widget = viewport->object->handle};
    return true;
}
