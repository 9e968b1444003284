/* LensFlare: where its light is on the screen, and how much of it is seen. */
#include "effects/flare/sprites.h"
#include "effects/sky/sky.h"
#include "gfx/tally.h"

enum { FRAMES_OF_DELAY = 2 };

/* How much of the sun one view has seen. A count is read two frames after it is taken, when the GPU is done.
 */
typedef struct {
    lt_handle widget;
    struct {
        lt_tally *tally;
        uint32_t whole; /* the count if nothing hides the sun; 0: none was taken */
    } counts[FRAMES_OF_DELAY];
    uint32_t frames;
    float seen;
} watch;

typedef struct {
    lt_sunlit sunlit;
    double intensity, size, source_size, seen;
    LT_ARRAY(watch) watches;
} flare;

static void free_watch(watch *w) {
    for (int i = 0; i < FRAMES_OF_DELAY; i++) lt_tally_destroy(w->counts[i].tally);
}

static watch *watch_for(flare *self, const lt_sight *sight) {
    for (size_t i = self->watches.count; i-- > 0;) {
        watch *w = &self->watches.items[i];
        if (memcmp(&w->widget, &sight->widget, sizeof w->widget) == 0) return w;
        if (w->widget.generation && !lt_object_from_handle(sight->world->registry, w->widget))
            free_watch(w), LT_REMOVE_AT(self->watches, i);
    }
    LT_PUSH(self->watches, (watch){sight->widget});
    return &LT_LAST(self->watches);
}

/* In clip space, over w. False if it is behind the camera, off the screen, or has set. */
static bool find_sun(const lt_light *light, lt_sight *sight, lt_float4 *out) {
    bool is_far = light->kind == LT_LIGHT_DIRECTIONAL;
    lt_float4 place =
        is_far ? lt_light_backward(light) : lt_row_affine(sight->world, light->node.object.row).columns[3];
    if (is_far && lt_sky_hides(sight, place)) return false;
    place[3] = is_far ? 0 : 1.0F;
    glm_mat4_mulv(sight->view.view_projection, (float *)&place, (float *)out);
    if (!((*out)[3] > 0)) return false;
    *out /= (*out)[3];
    (*out)[2] = glm_min((*out)[2], 1);
    return fabsf((*out)[0]) < 1 && fabsf((*out)[1]) < 1 && (*out)[2] > -1 &&
           sight->world->flags[light->node.object.row] & LT_ROW_IS_SHOWN && light->intensity > 0;
}

/* Draws nothing over a square of the screen at the sun's depth. Returns how many samples that has. */
static uint32_t count_seen(const flare *self, const lt_pass *pass, lt_float4 sun, lt_tally *tally) {
    const lt_target_desc *target = lt_target_describe(pass->target);
    float x = (sun[0] + 1) / 2 * (float)target->width, y = (1 - sun[1]) / 2 * (float)target->height,
          half = glm_max((float)self->source_size * (float)target->height / 2, 1);
    lt_box box = lt_box_intersect(lt_rect_to_box((lt_rect){x - half, y - half, 2 * half, 2 * half}, 1),
                                  lt_box_of(0, 0, target->width, target->height));
    lt_gfx_set_state(pass->gfx, (lt_draw_state){.tests_depth = true, .keeps_color = true, .scissor = box});
    lt_tally_begin(tally);
    lt_flare_cover_screen(pass->gfx, sun[2]);
    lt_tally_end();
    return (uint32_t)(lt_box_area(box) * lt_max(target->samples, 1));
}

/* A view's first frame has nothing to go by, and alone waits for its own count. */
static float share_seen(flare *self, const lt_pass *pass, const lt_float4 *sun) {
    watch *w = watch_for(self, pass->sight);
    auto count = &w->counts[w->frames % FRAMES_OF_DELAY];
    if (count->whole) w->seen = (float)lt_tally_read(count->tally) / (float)count->whole;
    if (!count->tally) count->tally = lt_tally_create(pass->gfx);
    count->whole = sun ? count_seen(self, pass, *sun, count->tally) : 0;
    if (w->frames++ == 0 && count->whole) w->seen = (float)lt_tally_read(count->tally) / (float)count->whole;
    if (!sun) w->seen = 0;
    return glm_min(w->seen, 1);
}

static void draw(lt_effect *effect, const lt_pass *pass) {
    const float fading_margin = 0.25F;
    flare *self = (flare *)effect;
    if (pass->sight->is_side_view) return;
    const lt_light *light = lt_sunlit_light(&self->sunlit);
    lt_float4 sun;
    bool is_on_screen = light && find_sun(light, pass->sight, &sun);
    self->seen = share_seen(self, pass, is_on_screen ? &sun : nullptr);
    if (!is_on_screen || self->seen == 0) return;
    float to_edge = 1 - glm_max(fabsf(sun[0]), fabsf(sun[1])), *frame = pass->sight->view.frame;
    lt_float4 tint = (lt_float4){light->color.r, light->color.g, light->color.b} *
                     (float)(self->seen * self->intensity * fmin(light->intensity, 1)) *
                     glm_smoothstep(0, fading_margin, to_edge);
    lt_flare_draw_sprites(&effect->node.object, pass->gfx, sun, tint,
                          (lt_float4){frame[1] / frame[0], 1} * (float)self->size);
}

static void create(lt_object *object) {
    static const lt_effect_kind kind = {LT_ROUND_LENS, .draw = draw};
    lt_effect_join(object, &kind);
}

static void destroy(lt_object *object) {
    lt_effect_leave(object);
    LT_EACH (w, ((flare *)object)->watches) free_watch(w);
    free(((flare *)object)->watches.items);
}

static bool holds(const lt_object *parent, const lt_class *child) {
    return child == &lt_flare_sprite_class || lt_holds_nodes(parent, child);
}

static const lt_prop props[] = {
    LT_SUN_PROP("The name of the light that makes it."),
    {"Intensity",
     {LT_NUMBER, 0, 16},
     offsetof(flare, intensity),
     "1",
     .doc = "Multiplies the sprites' colours."},
    {"Size", {LT_NUMBER, 0, 16}, offsetof(flare, size), "1", .doc = "Multiplies their sizes."},
    {"SourceSize",
     {LT_NUMBER, 0, 1},
     offsetof(flare, source_size),
     "0.04",
     .doc =
         "The side of the square around the light that things can hide, as a share of the screen's height."},
    {"Seen",
     {LT_NUMBER},
     offsetof(flare, seen),
     .flags = LT_PROP_READ_ONLY,
     .doc = "The share of that square that is in view, from 0 to 1."},
    {}};

const lt_class lt_lens_flare_class = {.name = "LensFlare",
                                      .base = &lt_node_class,
                                      .size = sizeof(flare),
                                      .props = props,
                                      .create = create,
                                      .destroy = destroy,
                                      .holds = holds,
                                      .doc = "Sprites along the line from a light through the middle of the "
                                             "screen. With no `FlareSprite`, it has a set of its own."};
