#include "effects/sky/sky.h"

#include "data/property.h"

enum { GENERATED_SIDE = 128 };
enum { IS_PICTURE = 1, IS_FACE = 2, HAS_CLOUDS = 4, HAS_STARS = 8, IS_FOGGED = 16, IS_BRIGHT = 32 };
enum { GRAIN_UNIT, CUBE_UNIT };
enum { RAYS_UNIFORM, LOOK_UNIFORM };

static const lt_shader shader = {
    .file = "sky.glsl",
    .features = (const char *const[]){"PICTURE", "FACE", "CLOUDS", "STARS", "FOGGED", "BRIGHT", nullptr},
    .samplers = (const char *const[]){"grain", "cube", nullptr},
    .uniforms = (const char *const[]){"rays", "look", nullptr},
    .libraries = (const char *const[]){"view.glsl", nullptr},
};

/* All that the picture depends on, as sky.glsl has it. */
typedef struct {
    lt_sky_palette palette;
    lt_float4 sun;      /* in the cube's space, and its radius in radians */
    lt_float4 clouds;   /* their cover, how far they have drifted, and the stars' strength */
    lt_float4 tint, up; /* the latter is the world's, in the cube's space */
} sky_look;

typedef struct {
    lt_sunlit sunlit;
    lt_string source;
    lt_color color;
    double brightness, clouds, wind, sun_size, drift;

    const lt_image *pictures[6];
    uint32_t picture_ids; /* their sum, which rises when one is read again */
    lt_sky_faces faces;   /* its pixels are freed once the cube has them */
    lt_cube *cube;
    sky_look look, in_cube;
    lt_float4 turn[3];
} sky;

static const lt_effect_kind kind;

static uint32_t sum_of_ids(const lt_image *const pictures[6]) {
    uint32_t sum = 0;
    for (int i = 0; i < 6 && pictures[i]; i++) sum += pictures[i]->id;
    return sum;
}

static bool take_pictures(sky *self, const lt_image *const pictures[6], lt_error *error) {
    lt_sky_faces faces = {};
    if (pictures[0] && !lt_sky_cut_faces(pictures, &faces, error)) return false;
    free(self->faces.pixels);
    lt_cube_destroy(self->cube);
    self->cube = nullptr;
    self->faces = faces;
    memmove(self->pictures, pictures, sizeof self->pictures);
    self->picture_ids = sum_of_ids(pictures);
    return true;
}

static void follow_pictures(sky *self) {
    lt_object *object = &self->sunlit.effect.node.object;
    lt_error error;
    if (self->picture_ids != sum_of_ids(self->pictures) && !take_pictures(self, self->pictures, &error))
        lt_report_warning(object->type->registry->report, lt_property_position(object, "Source"), "%s",
                          error.text);
    self->picture_ids = sum_of_ids(self->pictures);
}

/* A cube map is left-handed, so its front lies along the node's -Z. */
static lt_float4 in_cube(const sky *self, lt_float4 way) {
    return (lt_float4){lt_dot4(self->turn[0], way), lt_dot4(self->turn[1], way), lt_dot4(self->turn[2], way)};
}

/* Returns the way to the sun. */
static lt_float4 settle(sky *self, const lt_sight *sight) {
    follow_pictures(self);
    lt_affine frame = lt_row_affine(sight->world, self->sunlit.effect.node.object.row);
    for (int i = 0; i < 3; i++)
        self->turn[i] = lt_unit4(frame.columns[i], LT_IDENTITY.columns[i]) * (i == 2 ? -1.0F : 1);
    lt_float4 sun = lt_way_to_light(lt_sunlit_light(&self->sunlit), sight->eye);
    vec3 tint;
    lt_color_to_linear(self->color, (float)self->brightness, tint);
    sky_look *look = &self->look;
    /* Only part of a picture's light reaches a surface. */
    *look = (sky_look){{.horizon = self->faces.horizon, .ambient = self->faces.mean * 0.55F},
                       in_cube(self, sun),
                       .tint = lt_point_of(tint),
                       .up = in_cube(self, (lt_float4){0, 1})};
    if (!self->pictures[0]) look->palette = lt_sky_palette_for(look->sun[1]);
    look->clouds = (lt_float4){(float)self->clouds, (float)self->drift,
                               1 - glm_smoothstep(-0.25F, -0.04F, look->sun[1])};
    look->sun[3] = glm_rad((float)self->sun_size / 2);
    return sun;
}

static void bind_for_surfaces(const lt_sight *sight, int unit) {
    lt_cube_bind(((sky *)lt_effect_find(sight, &kind))->cube, unit, true);
}

static void describe_cube(const sky *self, lt_view *view) {
    const lt_sky_palette *palette = &self->look.palette;
    lt_float4 mean = self->pictures[0] ? self->faces.mean : palette->zenith * 0.5F + palette->horizon * 0.5F;
    memcpy(view->sky_turn, self->turn, sizeof self->turn);
    view->sky_tint = self->pictures[0] ? self->look.tint : (lt_float4){1, 1, 1};
    view->sky_tint[3] = log2f(self->pictures[0] ? (float)self->faces.side : GENERATED_SIDE);
    view->sky_share = 1 / lt_max4(mean * self->look.tint, (lt_float4){1e-4F, 1e-4F, 1e-4F, 1});
}

static void describe(lt_effect *effect, lt_sight *sight) {
    static const lt_sky_hooks hooks = {lt_sky_prepare_cube, bind_for_surfaces};
    sky *self = (sky *)effect;
    lt_float4 sun = settle(self, sight), ambient = self->look.palette.ambient * self->look.tint;
    sight->sky = &hooks;
    describe_cube(self, &sight->view);
    memcpy(sight->view.sun, &sun, sizeof(vec3));
    if (!lt_property_is_assigned(sight->world->root, "Ambient"))
        memcpy(sight->view.ambient, &ambient, sizeof(vec3));
}

bool lt_sky_horizon(const lt_sight *sight, lt_float4 *color, lt_float4 *glow) {
    sky *self = (sky *)lt_effect_find(sight, &kind);
    if (!self) return false;
    settle(self, sight);
    *color = self->look.palette.horizon * self->look.tint, *glow = self->look.palette.glow * self->look.tint;
    return true;
}

bool lt_sky_hides(const lt_sight *sight, lt_float4 way) {
    const sky *self = (sky *)lt_effect_find(sight, &kind);
    return self && !self->pictures[0] && in_cube(self, way)[1] < 0;
}

/* `rays` are the ways through the picture's middle, and what its right and top edges add. */
static void paint(sky *self, lt_gfx *gfx, const lt_float4 rays[3], unsigned variant) {
    if (self->pictures[0]) {
        variant |= IS_PICTURE;
        lt_cube_bind(self->cube, CUBE_UNIT, false);
    } else {
        variant |= (self->clouds > 0 ? HAS_CLOUDS : 0) |
                   (self->look.clouds[2] > 0 && !(variant & IS_FACE) ? HAS_STARS : 0);
        if (variant & HAS_CLOUDS) lt_grain_bind((lt_object *)self, gfx, GRAIN_UNIT);
    }
    lt_program *program = lt_program_use(gfx, &shader, variant);
    lt_program_set_vec4s(program, RAYS_UNIFORM, (const float *)rays, 3);
    lt_program_set_vec4s(program, LOOK_UNIFORM, (const float *)&self->look,
                         sizeof self->look / sizeof(lt_float4));
    lt_gfx_draw_corners(gfx, 1);
}

static void upload(sky *self, lt_gfx *gfx) {
    if (!self->faces.pixels) return;
    size_t face_size = 4 * (size_t)self->faces.side * (size_t)self->faces.side;
    self->cube = lt_cube_create(gfx, self->faces.side);
    for (int face = 0; face < 6; face++)
        lt_cube_upload(self->cube, face, self->faces.pixels + (size_t)face * face_size);
    lt_cube_make_levels(self->cube);
    free(self->faces.pixels);
    self->faces.pixels = nullptr;
}

/* By less than shows in a texel. */
static bool is_nearly(const sky_look *a, const sky_look *b) {
    const lt_float4 *first = (const lt_float4 *)a, *second = (const lt_float4 *)b;
    for (size_t i = 0; i < sizeof *a / sizeof *first; i++)
        if (!lt_lanes_are_zero(lt_abs4(first[i] - second[i]) > 0.001F)) return false;
    return true;
}

void lt_sky_prepare_cube(const lt_pass *pass) {
    static const lt_float4 rays[6][3] = {
        {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}}, {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
        {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}},   {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
        {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}},  {{0, 0, -1}, {-1, 0, 0}, {0, -1, 0}}};
    sky *self = (sky *)lt_effect_find(pass->sight, &kind);
    if (self) upload(self, pass->gfx);
    if (!self || self->pictures[0] || (self->cube && is_nearly(&self->look, &self->in_cube))) return;
    if (!self->cube) self->cube = lt_cube_create(pass->gfx, GENERATED_SIDE);
    lt_pass_send(pass);
    for (int face = 0; face < 6; face++) {
        lt_cube_aim_at(self->cube, face);
        lt_gfx_set_state(pass->gfx, (lt_draw_state){});
        paint(self, pass->gfx, rays[face], IS_FACE);
    }
    lt_cube_make_levels(self->cube);
    self->in_cube = self->look;
}

bool lt_sky_bind(const lt_sight *sight, int unit, lt_float4 turn[4]) {
    sky *self = (sky *)lt_effect_find(sight, &kind);
    if (!self || !self->cube) return false;
    lt_cube_bind(self->cube, unit, false);
    memcpy(turn, self->turn, sizeof self->turn);
    for (int i = 0; i < 3; i++) turn[3][i] = self->pictures[0] ? powf(self->look.tint[i], 1 / 2.2F) : 1;
    return true;
}

/* An orthographic view would see one point of it, so there it is drawn as through a lens of 45 degrees. */
static void draw(lt_effect *effect, const lt_pass *pass) {
    sky *self = (sky *)effect;
    const lt_lens *lens = &pass->sight->lens;
    if (effect != lt_effect_find(pass->sight, &kind)) return;
    float zoom = lens->is_orthographic ? tanf(GLM_PIf / 8) / (float)lens->reach[1] : 1;
    lt_float4 rays[3] = {in_cube(self, pass->sight->forward)};
    for (int i = 0; i < 2; i++)
        rays[i + 1] = in_cube(self, lt_narrowed(lens->axes[i])) * zoom * (float)lens->reach[i];
    upload(self, pass->gfx);
    lt_gfx_set_state(pass->gfx, (lt_draw_state){.tests_depth = true});
    paint(self, pass->gfx, rays,
          (pass->sight->view.fog[3] > 0 ? IS_FOGGED : 0) |
              (lt_target_describe(pass->target)->is_bright ? IS_BRIGHT : 0));
}

static void advance(lt_effect *effect, double seconds) {
    const double pictures_a_second = 0.001, repeat = 100; /* sky.glsl's layers all tile by then */
    sky *self = (sky *)effect;
    self->drift = fmod(self->drift + seconds * self->wind * pictures_a_second, repeat);
}

static const lt_effect_kind kind = {LT_ROUND_SKY, .advance = advance, .describe = describe, .draw = draw};

static bool accept_source(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    const lt_image *pictures[6] = {};
    return lt_sky_find_pictures(lt_node_world(object)->services.images, value->text, at.file, pictures,
                                error) &&
           take_pictures((sky *)object, pictures, error);
}

static void create(lt_object *object) {
    lt_effect_join(object, &kind);
}

static void destroy(lt_object *object) {
    lt_effect_leave(object);
    lt_cube_destroy(((sky *)object)->cube);
    free(((sky *)object)->faces.pixels);
}

#define AT(member) offsetof(sky, member)
static const lt_prop props[] = {
    {"Source",
     {LT_STRING},
     AT(source),
     .flags = LT_PROP_NAMES_FILE,
     .accept = accept_source,
     .doc = "A panorama, a cross, a strip or a DDS cube map; or six files, as in `sky_*.png`. Without one, "
            "the sky is generated."},
    LT_SUN_PROP("The name of the light that is its sun."),
    {"Color", {LT_COLOR}, AT(color), "#ffffff", .doc = "Multiplies it."},
    {"Brightness", {LT_NUMBER, 0, 100}, AT(brightness), "1", .doc = "Multiplies it too, in linear light."},
    {"Clouds", {LT_NUMBER, 0, 1}, AT(clouds), "0.45", .doc = "How much of a generated sky they cover."},
    {"Wind", {LT_NUMBER, -1000, 1000}, AT(wind), "1", .doc = "How fast they drift."},
    {"SunSize", {LT_NUMBER, 0, 60}, AT(sun_size), "2", .doc = "Degrees across a generated sky's sun."},
    {}};

const lt_class lt_sky_class = {
    .name = "Sky",
    .base = &lt_node_class,
    .size = sizeof(sky),
    .props = props,
    .create = create,
    .destroy = destroy,
    .doc = "What lies behind everything. It gives the ambient light, unless the scene sets `Ambient`."};
