#include "effects/flare/sprites.h"

#include "gfx/texture.h"

enum { SHAPE_GLOW, SHAPE_RAYS, SHAPE_STREAK, SHAPE_DISC, SHAPE_HEXAGON, SHAPE_RING };
enum { SPRITES_A_CALL = 32 };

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

/* `numbers` has three vectors for each: its centre and half sizes; its colour; its shape and depth. */
static void draw_sprites(lt_gfx *gfx, const lt_float4 *numbers, int count, bool have_picture) {
    lt_program_set_vec4s(lt_program_use(gfx, &shader, have_picture), 0, (const float *)numbers, 3 * count);
    lt_gfx_draw_corners(gfx, count);
}

void lt_flare_cover_screen(lt_gfx *gfx, float depth) {
    draw_sprites(gfx, (lt_float4[]){{0, 0, 1, 1}, {}, {SHAPE_GLOW, depth}}, 1, false);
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

void lt_flare_draw_sprites(const lt_object *flare, lt_gfx *gfx, lt_float4 sun, lt_float4 tint,
                           lt_float4 scale) {
    batch b = {gfx, sun, tint, scale};
    lt_gfx_set_state(gfx, (lt_draw_state){.blends = true});
    bool has_own = false;
    LT_EACH_CHILD (child, flare)
        if (child->type->class == &lt_flare_sprite_class)
            has_own = true, add(&b, &((sprite_object *)child)->sprite);
    for (size_t i = 0; !has_own && i < LT_COUNT(built_in); i++) add(&b, &built_in[i]);
    flush(&b);
}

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
