/* The world is drawn into a picture that goes on past white. Bloom, tone mapping and grading then take one
   pass between them, at the place of the first. Each ScreenPass takes one of its own. */
#include "effects/post/post.h"

#include "effects/post/filters.h"
#include "world/effect.h"

enum { SCENE, SPARE, OTHER_SPARE, FIRST_GLOW, GLOW_LEVELS = LT_FILTER_TARGETS - FIRST_GLOW }; /* targets */
enum { GATHERS = 1, BLURS = 2, BLOOMS = 4, GRADES = 8, HAS_TABLE = 16, IS_BRIGHT = 32, CURVE_SHIFT = 6 };
enum { PICTURE_UNIT, GLOW_UNIT, TABLE_UNIT, DEPTH_UNIT };
enum { SETTINGS_UNIFORM, LENS_UNIFORM, NUMBERS_UNIFORM };

static const lt_shader shader = {
    .file = "post.glsl",
    .features = (const char *const[]){"GATHERS", "BLURS", "BLOOMS", "GRADES", "TABLE", "BRIGHT", nullptr},
    .samplers = (const char *const[]){"picture", "glow", "table", "depths", nullptr},
    .uniforms = (const char *const[]){"settings", "lens", "own_numbers", nullptr},
    .libraries = (const char *const[]){"screen.glsl", nullptr},
};

typedef struct {
    lt_sight *sight;
    lt_gfx *gfx;
    const lt_bloom *bloom;
    const lt_tone_mapping *tone;
    const lt_color_grading *grading;
    const lt_object *first_built_in, *last;
    bool has_own_pass;
} chain;

bool lt_camera_has_filters(const lt_object *camera) {
    for (const lt_object *child = camera ? camera->first_child : nullptr; child; child = child->next)
        if (lt_is_active_filter(child)) return true;
    return false;
}

static bool is_own_pass(const lt_object *object) {
    return lt_is_active_filter(object) && lt_shader_of(object);
}

/* Of two of one kind, the later counts. */
static void survey(chain *c, const lt_object *camera) {
    LT_EACH_CHILD (child, camera) {
        const lt_class *class = child->type->class;
        if (is_own_pass(child)) c->has_own_pass = true, c->last = child;
        if (!lt_is_active_filter(child) || class == &lt_screen_pass_class) continue;
        if (class == &lt_bloom_class) c->bloom = (lt_bloom *)child;
        if (class == &lt_tone_mapping_class) c->tone = (lt_tone_mapping *)child;
        if (class == &lt_color_grading_class) c->grading = (lt_color_grading *)child;
        if (!c->first_built_in) c->last = c->first_built_in = child;
    }
}

static lt_target *picture_of_size(const chain *c, int which, int width, int height) {
    lt_target **target = &c->sight->filter_targets[which];
    lt_target_ensure(c->gfx, target,
                     (lt_target_desc){width, height, .has_depth = which == SCENE, .has_alpha = true,
                                      .is_bright = true, .shows_depth = which == SCENE && c->has_own_pass});
    return *target;
}

static lt_program *begin(const chain *c, lt_target *from, lt_target *to, unsigned variant,
                         const lt_snippet *snippet, bool blends) {
    lt_target_bind(to);
    lt_gfx_set_state(c->gfx, (lt_draw_state){.blends = blends});
    lt_texture_bind(lt_target_texture(from), PICTURE_UNIT,
                    variant & (GATHERS | BLURS) || snippet ? LT_SAMPLE_FLAT : LT_SAMPLE_NEAREST);
    return lt_program_use_with(c->gfx, &shader, snippet,
                               variant | (lt_target_describe(to)->is_bright ? IS_BRIGHT : 0));
}

/* Four taps, each `reach` of the smaller picture's texels from the middle. `share` of it replaces what is
 * there. */
static void blur(const chain *c, lt_target *from, lt_target *to, unsigned variant, float reach, float share) {
    const lt_target_desc *a = lt_target_describe(from), *b = lt_target_describe(to);
    lt_float4 settings = {reach / (float)lt_min(a->width, b->width),
                          reach / (float)lt_min(a->height, b->height), (float)c->bloom->threshold, share};
    lt_program_set_vec4s(begin(c, from, to, variant, nullptr, share < 1), SETTINGS_UNIFORM,
                         (const float *)&settings, 1);
    lt_gfx_draw_corners(c->gfx, 1);
}

/* Halves the bright light level by level, and mixes each level back into the one before. The last is always
   about as large, so the glow has one size on any screen. */
static lt_target *spread_light(const chain *c, lt_target *picture) {
    const int shortest_side = 16;
    const lt_target_desc *size = lt_target_describe(picture);
    lt_target *levels[GLOW_LEVELS];
    int count = 0;
    do {
        levels[count] = picture_of_size(c, FIRST_GLOW + count, lt_max(size->width >> (count + 2), 1),
                                        lt_max(size->height >> (count + 2), 1));
        blur(c, count ? levels[count - 1] : picture, levels[count], count ? BLURS : GATHERS,
             count ? 0.5F : 0.25F, 1);
        count++;
    } while (count < GLOW_LEVELS && size->height >> (count + 1) >= shortest_side);
    while (--count > 0)
        blur(c, levels[count], levels[count - 1], BLURS, 0.5F, 0.25F + 0.65F * (float)c->bloom->radius);
    return levels[0];
}

static void apply_built_in(const chain *c, lt_target *from, lt_target *to) {
    static const lt_sampler clamped = {
        {LT_ADDRESS_CLAMP, LT_ADDRESS_CLAMP}, LT_FILTER_LINEAR, LT_FILTER_LINEAR};
    const float warming = 0.3F;
    const lt_color_grading *grading = c->grading;
    unsigned variant =
        (c->bloom ? BLOOMS : 0) | (c->tone ? (unsigned)(c->tone->curve + 1) << CURVE_SHIFT : 0);
    lt_float4 settings[3] = {
        {c->bloom ? (float)c->bloom->intensity : 0, c->tone ? exp2f((float)c->tone->exposure) : 1}};
    if (c->bloom) lt_texture_bind(lt_target_texture(spread_light(c, from)), GLOW_UNIT, LT_SAMPLE_FLAT);
    if (grading) {
        vec3 tint;
        lt_color_to_linear(grading->color, 1, tint);
        float warmth = exp2f(warming * (float)grading->temperature);
        settings[1] = (lt_float4){tint[0] * warmth, tint[1], tint[2] / warmth, (float)grading->vignette};
        settings[2] =
            (lt_float4){(float)grading->contrast, (float)grading->saturation, (float)grading->table_amount,
                        grading->table ? (float)grading->table->height : 0};
        variant |= GRADES | (grading->table ? HAS_TABLE : 0);
        if (grading->table)
            lt_texture_bind_surface(c->gfx, grading->table, LT_TEXELS_AS_STORED, &clamped, TABLE_UNIT);
    }
    lt_program_set_vec4s(begin(c, from, to, variant, nullptr, false), SETTINGS_UNIFORM,
                         (const float *)settings, LT_COUNT(settings));
    lt_gfx_draw_corners(c->gfx, 1);
}

static void apply_own(const chain *c, const lt_object *pass, lt_target *from, lt_target *to) {
    const lt_lens *lens = &c->sight->lens;
    const float *frame = c->sight->view.frame;
    lt_shader_numbers numbers;
    lt_shader_use use = lt_shader_values(pass, &numbers);
    lt_texture_bind_shader_images(c->gfx, &use);
    lt_texture_bind(lt_target_depths(c->sight->filter_targets[SCENE]), DEPTH_UNIT, LT_SAMPLE_NEAREST);
    lt_program *program = begin(c, from, to, 0, &use.shader->code.snippet, false);
    const lt_float4 view[] = {{(float)lens->near, (float)lens->far, lens->is_orthographic},
                              {frame[0], frame[1], 0, frame[3]}};
    lt_program_set_vec4s(program, LENS_UNIFORM, (const float *)view, LT_COUNT(view));
    lt_program_set_vec4s(program, NUMBERS_UNIFORM, numbers.vectors[0], LT_MAX_SNIPPET_VECTORS);
    lt_gfx_draw_corners(c->gfx, 1);
}

lt_target *lt_filters_begin(lt_sight *sight, const lt_object *camera, lt_gfx *gfx, const lt_target *target) {
    chain c = {sight, gfx};
    survey(&c, camera);
    return picture_of_size(&c, SCENE, lt_target_describe(target)->width, lt_target_describe(target)->height);
}

void lt_filters_apply(lt_sight *sight, const lt_object *camera, lt_gfx *gfx, lt_target *target) {
    chain c = {sight, gfx};
    survey(&c, camera);
    int width = lt_target_describe(target)->width, height = lt_target_describe(target)->height, next = SPARE;
    lt_target *picture = sight->filter_targets[SCENE];
    if (!c.last) apply_built_in(&c, picture, target);
    LT_EACH_CHILD (child, camera) {
        if (child != c.first_built_in && !is_own_pass(child)) continue;
        lt_target *to = child == c.last ? target : picture_of_size(&c, next, width, height);
        if (child == c.first_built_in)
            apply_built_in(&c, picture, to);
        else
            apply_own(&c, child, picture, to);
        picture = to, next = next == SPARE ? OTHER_SPARE : SPARE;
    }
}
