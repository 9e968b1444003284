/* LensFlare and FlareSprite. */
#include "effects/internal.h"
#include "gfx/tally.h"
#include "gfx/texture.h"

enum { SHAPE_GLOW, SHAPE_RAYS, SHAPE_STREAK, SHAPE_DISC, SHAPE_HEXAGON, SHAPE_RING };
enum { SPRITES_A_CALL = 32, FRAMES_OF_DELAY = 2 };

static const lt_shader shader = {
    .file = "flare.glsl",
    .features = (const char *const[]){"PICTURE", nullptr},
    .samplers = (const char *const[]){"picture", nullptr},
    .uniforms = (const char *const[]){"sprites", nullptr},
};

typedef struct {
    int shape;
    double at, size;
    lt_color color;
    const lt_image *picture;
} sprite;

typedef struct {
    lt_object object;
    lt_string texture;
    sprite sprite;
} sprite_object;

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

static const sprite built_in[] = {{SHAPE_GLOW, 0, 1.1, {1, 0.8F, 0.55F, 0.3F}},
                                  {SHAPE_RAYS, 0, 0.62, {1, 0.95F, 0.85F, 0.55F}},
                                  {SHAPE_STREAK, 0, 1.3, {0.7F, 0.82F, 1, 0.35F}},
                                  {SHAPE_HEXAGON, 0.36, 0.055, {1, 0.8F, 0.45F, 0.16F}},
                                  {SHAPE_DISC, 0.58, 0.028, {0.7F, 1, 0.75F, 0.2F}},
                                  {SHAPE_HEXAGON, 0.78, 0.11, {0.45F, 0.75F, 1, 0.11F}},
                                  {SHAPE_GLOW, 1.12, 0.07, {1, 0.9F, 0.7F, 0.4F}},
                                  {SHAPE_HEXAGON, 1.34, 0.075, {1, 0.55F, 0.35F, 0.15F}},
                                  {SHAPE_HEXAGON, 1.52, 0.19, {0.5F, 1, 0.7F, 0.075F}},
                                  {SHAPE_DISC, 1.7, 0.05, {0.75F, 0.55F, 1, 0.17F}},
                                  {SHAPE_RING, 1.95, 0.5, {1, 1, 1, 0.045F}}};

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

/* In clip space, over w. False if it is behind the camera or off the screen. */
static bool find_sun(const lt_light *light, lt_sight *sight, lt_float4 *out) {
    bool is_far = light->kind == LT_LIGHT_DIRECTIONAL;
    lt_float4 place =
        is_far ? lt_light_backward(light) : lt_row_affine(sight->world, light->node.object.row).columns[3];
    place[3] = !is_far;
    glm_mat4_mulv(sight->view.view_projection, (float *)&place, (float *)out);
    if (!((*out)[3] > 0)) return false;
    *out /= (*out)[3];
    (*out)[2] = glm_min((*out)[2], 1);
    return fabsf((*out)[0]) < 1 && fabsf((*out)[1]) < 1 && (*out)[2] > -1 &&
           sight->world->flags[light->node.object.row] & LT_ROW_IS_SHOWN && light->intensity > 0;
}

/* `numbers` has three vectors for each: its centre and half sizes; its colour; its shape and depth. */
static void draw_sprites(lt_gfx *gfx, const lt_float4 *numbers, int count, bool have_picture) {
    lt_program_set_vec4s(lt_program_use(gfx, &shader, have_picture), 0, (const float *)numbers, 3 * count);
    lt_gfx_draw_corners(gfx, count);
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
    draw_sprites(pass->gfx, (lt_float4[]){{0, 0, 1, 1}, {}, {SHAPE_GLOW, sun[2]}}, 1, false);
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

typedef struct {
    lt_gfx *gfx;
    lt_float4 sun, tint, scale;
    const lt_image *picture;
    int count;
    lt_float4 numbers[SPRITES_A_CALL][3];
} batch;

static void flush(batch *b) {
    static const lt_sampler clamped = {
        {LT_ADDRESS_CLAMP, LT_ADDRESS_CLAMP}, LT_FILTER_LINEAR, LT_FILTER_LINEAR, LT_FILTER_LINEAR};
    if (b->picture) lt_texture_bind_surface(b->gfx, b->picture, LT_TEXELS_AS_STORED, &clamped, 0);
    if (b->count) draw_sprites(b->gfx, b->numbers[0], b->count, b->picture);
    b->count = 0;
}

static void add(batch *b, const sprite *s) {
    if (b->count == SPRITES_A_CALL || s->picture != b->picture) flush(b);
    b->picture = s->picture;
    lt_float4 *out = b->numbers[b->count++], centre = b->sun * (float)(1 - s->at),
              half = b->scale * (float)s->size;
    float aspect = s->picture                 ? (float)s->picture->height / (float)s->picture->width
                   : s->shape == SHAPE_STREAK ? 0.04F
                                              : 1;
    out[0] = (lt_float4){centre[0], centre[1], half[0], half[1] * aspect};
    out[1] = (lt_float4){s->color.r, s->color.g, s->color.b} * s->color.a * b->tint;
    out[2] = (lt_float4){(float)s->shape};
}

static void draw(lt_effect *effect, const lt_pass *pass) {
    const float fading_margin = 0.25F;
    flare *self = (flare *)effect;
    if (pass->sight->is_side_view) return;
    const lt_light *light = lt_sunlit_light(&self->sunlit);
    batch b = {pass->gfx};
    bool is_on_screen = light && find_sun(light, pass->sight, &b.sun);
    self->seen = share_seen(self, pass, is_on_screen ? &b.sun : nullptr);
    if (!is_on_screen || self->seen == 0) return;
    float to_edge = 1 - glm_max(fabsf(b.sun[0]), fabsf(b.sun[1])), *frame = pass->sight->view.frame;
    b.tint = (lt_float4){light->color.r, light->color.g, light->color.b} *
             (float)(self->seen * self->intensity * fmin(light->intensity, 1)) *
             glm_smoothstep(0, fading_margin, to_edge);
    b.scale = (lt_float4){frame[1] / frame[0], 1} * (float)self->size;
    lt_gfx_set_state(pass->gfx, (lt_draw_state){.blends = true});
    bool has_own = false;
    LT_EACH_CHILD (child, &effect->node.object)
        if (child->type->class == &lt_flare_sprite_class)
            has_own = true, add(&b, &((sprite_object *)child)->sprite);
    for (size_t i = 0; !has_own && i < LT_COUNT(built_in); i++) add(&b, &built_in[i]);
    flush(&b);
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

static bool accept_texture(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    return lt_images_get(lt_node_world(object->parent)->services.images, value->text, at.file,
                         &((sprite_object *)object)->sprite.picture, error);
}

static const char *const shape_names[] = {"Glow", "Rays", "Streak", "Disc", "Hexagon", "Ring", nullptr};

#define AT(member) offsetof(sprite_object, member)
static const lt_prop sprite_props[] = {
    {"At",
     {LT_NUMBER, -100, 100},
     AT(sprite.at),
     "0",
     .doc = "0 is at the light, 1 in the middle of the screen, and 2 opposite."},
    {"Size",
     {LT_NUMBER, 0, 100},
     AT(sprite.size),
     "0.2",
     .doc = "Its width, as a share of the screen's height."},
    {"Color",
     {LT_COLOR},
     AT(sprite.color),
     "#ffffff80",
     .doc = "What it adds, times its alpha and the light's colour."},
    {"Shape",
     {LT_ENUM, .names = shape_names},
     AT(sprite.shape),
     .doc = "What it looks like with no `Texture`."},
    {"Texture",
     {LT_STRING},
     AT(texture),
     .flags = LT_PROP_NAMES_FILE,
     .accept = accept_texture,
     .doc = "A picture, whose black adds nothing."},
    {}};

const lt_class lt_flare_sprite_class = {.name = "FlareSprite",
                                        .base = &lt_object_class,
                                        .size = sizeof(sprite_object),
                                        .props = sprite_props,
                                        .doc = "One sprite of a lens flare."};
