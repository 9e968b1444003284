#include "base/rotation.h"
#include "effects/sky/sky.h"
#include "effects/water/bed.h"

enum { MODE_ALPHA, MODE_FRESNEL };
enum { IS_FRESNEL = 1, HAS_SKY = 2, IS_FOGGED = 4 };
enum { GRAIN_UNIT, DEPTH_UNIT, SKY_UNIT, REFLECTION_UNIT, REFRACTION_UNIT };
enum { REFLECTION, REFRACTION };

static const lt_shader shader = {
    .file = "water.glsl",
    .features = (const char *const[]){"FRESNEL", "SKY", "FOGGED", nullptr},
    .samplers = (const char *const[]){"grain", "depths", "sky", "reflection", "refraction", nullptr},
    .uniforms = (const char *const[]){"look", nullptr},
    .libraries = (const char *const[]){"view.glsl", nullptr},
};

/* As water.glsl has it. Colours are sRGB values. */
typedef struct {
    lt_float4 centre, across, down; /* of the surface */
    lt_float4 mapping;              /* to the depths */
    lt_float4 clarity;              /* 1 over OpaqueDepth, NearAlpha, 1 over FadeDistance, and Reflectivity */
    lt_float4 waves;                /* their steepness, and the repeats of the grain in a unit */
    lt_float4 drift;                /* of the two layers of waves */
    lt_float4 body, sun, sunlight;
    lt_float4 sky[4]; /* from lt_sky_bind, or the last is the background */
} water_look;

typedef struct {
    lt_sunlit sunlit;
    int mode, mask_resolution;
    lt_color color;
    double size[2], opaque_depth, near_alpha, fade_distance, reflectivity, waves, wave_size, wave_speed,
        specular, detail;

    double travel; /* of the waves, in repeats of the grain */
    lt_bed *bed;
    lt_target *pictures[2]; /* of the pass under way; its side views own them */
} water;

static void lay_surface(const water *self, water_look *look) {
    const lt_node *node = &self->sunlit.effect.node;
    lt_affine frame = lt_row_affine(node->world, node->object.row);
    const lt_float4 level = {0.5F, 0, 0.5F};
    look->centre = frame.columns[3];
    look->across = frame.columns[0] * level * (float)self->size[0];
    look->down = frame.columns[2] * level * (float)self->size[1];
}

static bool is_in_view(const water *self, const lt_sight *sight) {
    water_look look;
    lay_surface(self, &look);
    for (int i = 0; i < 6; i++) {
        const lt_float4 *planes = sight->frustum[i / 4];
        lt_float4 normal = {planes[0][i % 4], planes[1][i % 4], planes[2][i % 4]};
        float reach = fabsf(lt_dot4(normal, look.across)) + fabsf(lt_dot4(normal, look.down));
        if (!(lt_dot4(normal, look.centre) + planes[3][i % 4] >= -reach)) return false;
    }
    return true;
}

static void describe(lt_effect *effect, lt_sight *sight) {
    if (!sight->is_side_view && is_in_view((water *)effect, sight))
        sight->surface_level = sight->world->transforms[effect->node.object.row].rows[1][3];
}

static lt_float4 stored_values(lt_float4 linear) {
    for (int i = 0; i < 3; i++) linear[i] = lt_linear_to_srgb(glm_clamp_zo(linear[i]));
    return linear;
}

/* It is lit as level ground is, by the ambient light and the sun. */
static void light(water *self, const lt_sight *sight, water_look *look) {
    const lt_light *sun = lt_sunlit_light(&self->sunlit);
    vec3 own, sunlight = {};
    lt_color_to_linear(self->color, 1, own);
    if (sun && sight->world->flags[sun->node.object.row] & LT_ROW_IS_SHOWN)
        lt_color_to_linear(sun->color, (float)sun->intensity, sunlight);
    look->sun = lt_way_to_light(sun, sight->eye);
    look->sunlight =
        stored_values(lt_point_of(sunlight)) * (float)self->specular * glm_smoothstep(0, 0.03F, look->sun[1]);
    look->body = stored_values(lt_point_of(own) * (lt_point_of(sight->view.ambient) +
                                                   lt_point_of(sunlight) * glm_max(look->sun[1], 0)));
}

/* A mirrored lens would turn every triangle round, so its picture is flipped left to right as well. */
static void draw_side(water *self, const lt_pass *pass, int which, lt_color background) {
    const lt_object *object = &self->sunlit.effect.node.object;
    double level = pass->sight->world->transforms[object->row].rows[1][3];
    lt_lens lens = pass->sight->lens;
    double kept = (lens.eye[1] >= level) == (which == REFLECTION) ? 1 : -1;
    memcpy(lens.cut, (double[]){0, kept, 0, -kept * level}, sizeof lens.cut);
    if (which == REFLECTION) {
        lens.eye[1] = 2 * level - lens.eye[1];
        for (int i = 0; i < 3; i++) lens.axes[i][1] *= -1;
        for (int i = 0; i < 3; i++) lens.axes[0][i] *= -1;
    }
    const float *frame = pass->sight->view.frame;
    lt_screen screen = {lt_max(lt_pixel(frame[0] * (float)self->detail), 1),
                        lt_max(lt_pixel(frame[1] * (float)self->detail), 1), 1};
    lt_sight *side = lt_sight_prepare_side(pass->sight, object, which, &lens, screen);
    lt_target_ensure(pass->gfx, &side->target,
                     (lt_target_desc){screen.width, screen.height, .has_depth = true, .has_alpha = true});
    lt_world_draw(side, pass->gfx, self->pictures[which] = side->target, background);
}

static lt_color background_of(const lt_sight *sight) {
    lt_color color = ((const lt_world_root *)sight->world->root)->background;
    return color.a = 1, color;
}

static void prepare(lt_effect *effect, const lt_pass *pass) {
    water *self = (water *)effect;
    if (!is_in_view(self, pass->sight)) return;
    if (self->mode == MODE_ALPHA) {
        lt_world_drop_side_views(effect->node.world, effect->node.object.handle);
        lt_sky_prepare_cube(pass);
        return;
    }
    for (int which = REFLECTION; which <= REFRACTION; which++)
        draw_side(self, pass, which, background_of(pass->sight));
}

static void draw(lt_effect *effect, const lt_pass *pass) {
    water *self = (water *)effect;
    const lt_sight *sight = pass->sight;
    if (sight->is_side_view || !is_in_view(self, sight)) return;
    const float hills_of_grain = 8, travel = (float)self->travel;
    lt_color background = background_of(sight);
    water_look look = {.clarity = {(float)(1 / self->opaque_depth), (float)self->near_alpha,
                                   (float)(1 / self->fade_distance), (float)self->reflectivity},
                       .waves = {(float)self->waves, 1 / (hills_of_grain * (float)self->wave_size)},
                       .drift = {travel, travel * 0.4F, travel * -1.2F, travel * 0.9F},
                       .sky[3] = {background.r, background.g, background.b}};
    lay_surface(self, &look);
    light(self, sight, &look);
    lt_float4 reach = lt_abs4(look.across) + lt_abs4(look.down);
    lt_bed_plan plan = {
        {look.centre - reach, look.centre + reach}, (float)self->opaque_depth, self->mask_resolution};
    look.mapping = lt_bed_bind(self->bed, &plan, pass->gfx, DEPTH_UNIT);
    lt_grain_bind(&effect->node.object, pass->gfx, GRAIN_UNIT);
    unsigned variant = self->mode == MODE_FRESNEL               ? IS_FRESNEL
                       : lt_sky_bind(sight, SKY_UNIT, look.sky) ? HAS_SKY
                                                                : 0;
    for (int i = REFLECTION; variant == IS_FRESNEL && i <= REFRACTION; i++)
        lt_texture_bind(lt_target_texture(self->pictures[i]), REFLECTION_UNIT + i, LT_SAMPLE_FLAT);
    lt_gfx_set_state(pass->gfx, (lt_draw_state){.blends = true, .tests_depth = true, .writes_depth = true});
    lt_program *program =
        lt_program_use(pass->gfx, &shader, variant | (sight->view.fog[3] > 0 ? IS_FOGGED : 0));
    lt_program_set_vec4s(program, 0, (const float *)&look, sizeof look / sizeof(lt_float4));
    lt_gfx_draw_corners(pass->gfx, 1);
}

static void advance(lt_effect *effect, double seconds) {
    const double repeats_a_second = 0.02, period = 10; /* both layers are back where they began */
    water *self = (water *)effect;
    self->travel = fmod(self->travel + seconds * self->wave_speed * repeats_a_second, period);
    lt_bed_pass_frame(self->bed);
}

static void note(lt_effect *effect, lt_row_block changed) {
    lt_bed_note(((water *)effect)->bed, changed);
}

static void create(lt_object *object) {
    static const lt_effect_kind kind = {LT_ROUND_SURFACE, advance, note, describe, prepare, draw};
    lt_effect_join(object, &kind);
    ((water *)object)->bed = lt_bed_create(lt_node_world(object));
}

static void destroy(lt_object *object) {
    lt_effect_leave(object);
    lt_bed_destroy(((water *)object)->bed);
}

static const char *const mode_names[] = {"Alpha", "Fresnel", nullptr};

#define AT(member) offsetof(water, member)
static const lt_prop props[] = {
    {"Mode",
     {LT_ENUM, .names = mode_names},
     AT(mode),
     .doc = "`Alpha` reflects only the sky. `Fresnel` reflects and refracts the scene, and draws it three "
            "times."},
    {"Size",
     {LT_VEC2, 1e-3, 1e6},
     AT(size),
     "2000 2000",
     .doc = "Along X and Z. It is centred on the node, and stays level."},
    {"Color", {LT_COLOR}, AT(color), "#1c6a74", .doc = "Of deep water, before it is lit."},
    {"OpaqueDepth",
     {LT_NUMBER, 1e-3, 1e6},
     AT(opaque_depth),
     "2.5",
     .doc = "The depth at which it hides the most of its bed."},
    {"NearAlpha",
     {LT_NUMBER, 0, 1},
     AT(near_alpha),
     "0.6",
     .doc = "How much of its bed deep water hides, right at the camera."},
    {"FadeDistance",
     {LT_NUMBER, 1e-3, 1e9},
     AT(fade_distance),
     "25",
     .doc = "From this far off, it hides all of it."},
    {"Reflectivity",
     {LT_NUMBER, 0, 1},
     AT(reflectivity),
     "0.08",
     .doc = "The share that it reflects when seen from straight above. Along the surface it reflects all."},
    {"Waves", {LT_NUMBER, 0, 10}, AT(waves), "1", .doc = "Their steepness. 0 is a mirror."},
    {"WaveSize", {LT_NUMBER, 1e-3, 1e6}, AT(wave_size), "2", .doc = "About how far the largest are apart."},
    {"WaveSpeed", {LT_NUMBER, -1000, 1000}, AT(wave_speed), "1", .doc = "How fast they run."},
    {"Specular", {LT_NUMBER, 0, 16}, AT(specular), "1", .doc = "The strength of the sun's highlight."},
    LT_SUN_PROP("The name of the light that it glitters in."),
    {"Detail",
     {LT_NUMBER, 0.05, 1},
     AT(detail),
     "1",
     .doc = "The size of `Fresnel`'s two pictures, as a share of the screen's."},
    {"MaskResolution",
     {LT_INTEGER, 16, 2048},
     AT(mask_resolution),
     "512",
     .doc = "Texels along the longer side of its depth mask."},
    {}};

const lt_class lt_water_class = {.name = "Water",
                                 .base = &lt_node_class,
                                 .size = sizeof(water),
                                 .props = props,
                                 .create = create,
                                 .destroy = destroy,
                                 .doc = "A lake or a sea, whose surface lies at the node's height."};
