/* TerrainLayer: what covers a terrain, by height and slope. */
#include "base/embedded.h"
#include "base/rotation.h"
#include "effects/terrain/terrain.h"
#include "gfx/texture.h"

#include <stdio.h>

typedef struct {
    lt_color color;
    double heights[2], slopes[2], tile_size, blend, speckle;
    const lt_image *picture;
} cover;

typedef struct {
    lt_object object;
    lt_string texture;
    cover cover;
} layer;

static void bind(const lt_finish *base, lt_gfx *gfx, lt_program *program) {
    const lt_terrain_finish *finish = (const lt_terrain_finish *)base;
    lt_grain_bind(finish->terrain, gfx, LT_FIRST_SNIPPET_UNIT);
    for (int i = 0; i < finish->count; i++)
        if (finish->pictures[i])
            lt_texture_bind_surface(gfx, finish->pictures[i], LT_TEXELS_LINEAR, &lt_repeating_sampler,
                                    LT_FIRST_SNIPPET_UNIT + 1 + i);
    lt_program_set_vec4s(program, LT_FIRST_SNIPPET_UNIFORM, (const float *)finish->layers,
                         finish->count * (int)(sizeof *finish->layers / sizeof(lt_float4)));
}

/* `pictured` has a bit for each layer with a picture. */
static const lt_snippet *snippet_for(lt_effects *effects, int count, int pictured) {
    static const char *const samplers[] = {"grain",   "layer_0", "layer_1", "layer_2",
                                           "layer_3", "layer_4", "layer_5", nullptr},
                             *const uniforms[] = {"layers", nullptr};
    lt_map_entry *entry = lt_map_put(&effects->terrain_snippets, (int[]){count, pictured}, 2 * sizeof(int));
    if (entry->value) return entry->value;
    const lt_embedded_file *file = lt_embedded_find("terrain.glsl");
    size_t size = file->size + 64;
    lt_snippet *snippet = entry->value = lt_alloc(sizeof *snippet + size);
    snprintf((char *)(snippet + 1), size, "#define LAYERS %d\n#define PICTURED %d\n%s", count, pictured,
             file->text);
    *snippet = (lt_snippet){(char *)(snippet + 1), samplers, uniforms};
    return snippet;
}

static void add(lt_terrain_finish *finish, const cover *c, double span) {
    const double fading_of_span = 0.04, fading_of_slope = 0.1, beyond = 10;
    vec3 color;
    lt_color_to_linear(c->color, 1, color);
    double blend = fmax(c->blend, 1e-4);
    finish->pictures[finish->count] = c->picture;
    finish->layers[finish->count++] =
        (lt_layer_uniforms){{color[0], color[1], color[2], (float)(1 / c->tile_size)},
                            {(float)c->heights[0], (float)c->heights[1],
                             (float)(1 / (blend * span * fading_of_span)), (float)c->speckle},
                            {(float)(c->slopes[1] < 90 ? cos(c->slopes[1] * LT_DEGREE) : -beyond * blend),
                             (float)(c->slopes[0] > 0 ? cos(c->slopes[0] * LT_DEGREE) : 1 + beyond * blend),
                             (float)(1 / (blend * fading_of_slope))}};
}

/* Sand up to just above 0, where water would lie; then grass, scrub, rock on the slopes, and snow on top. */
static void add_built_in(lt_terrain_finish *finish, double low, double span) {
    const double all = 1e15, top = low + span, land = top - fmax(low, 0);
    const cover covers[] = {{{0.74F, 0.67F, 0.50F}, {-all, all}, {0, 90}, 1, 1, 0.25},
                            {{0.40F, 0.53F, 0.22F}, {0.011 * span, all}, {0, 90}, 1, 0.25, 0.55},
                            {{0.20F, 0.36F, 0.17F}, {top - 0.86 * land, all}, {0, 90}, 1, 3, 0.9},
                            {{0.47F, 0.44F, 0.41F}, {-all, all}, {41, 90}, 1, 1.2, 0.8},
                            {{0.95F, 0.96F, 0.98F}, {top - 0.27 * land, all}, {0, 50}, 1, 2, 0.08}};
    for (size_t i = 0; i < LT_COUNT(covers); i++) add(finish, &covers[i], span);
}

void lt_terrain_finish_update(lt_terrain_finish *finish, const lt_object *terrain, const lt_relief *relief) {
    double span = fmax(fabs(relief->heights[1] - relief->heights[0]), 1e-3);
    *finish = (lt_terrain_finish){{.bind = bind}, terrain};
    LT_EACH_CHILD (child, terrain) {
        if (child->type->class != &lt_terrain_layer_class) continue;
        if (finish->count < LT_MAX_TERRAIN_LAYERS)
            add(finish, &((layer *)child)->cover, span);
        else
            lt_report_error(terrain->type->registry->report, child->at,
                            "a Terrain may have at most %d layers; take one away", LT_MAX_TERRAIN_LAYERS);
    }
    if (!finish->count && ((const lt_solid *)terrain)->coat.image)
        add(finish, &(cover){{1, 1, 1}, .tile_size = 1}, span);
    if (!finish->count) add_built_in(finish, fmin(relief->heights[0], relief->heights[1]), span);
    int pictured = 0;
    for (int i = 0; i < finish->count; i++) pictured |= (finish->pictures[i] != nullptr) << i;
    finish->finish.snippet = snippet_for(terrain->type->context, finish->count, pictured);
}

static void restyle_terrain(lt_object *object) {
    if (!object->parent->is_destroyed) lt_solid_restyle((lt_solid *)object->parent);
}

static void changed(lt_object *object, unsigned dirties) {
    (void)dirties;
    restyle_terrain(object);
}

static void moved(lt_object *object, lt_object *former_parent) {
    restyle_terrain(object);
    lt_solid_restyle((lt_solid *)former_parent);
}

static bool accept_texture(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    return lt_images_get(lt_node_world(object->parent)->services.images, value->text, at.file,
                         &((layer *)object)->cover.picture, error);
}

#define AT(member) offsetof(layer, member), .dirties = LT_NODE_LOOK
static const lt_prop props[] = {
    {"Color", {LT_COLOR}, AT(cover.color), .initial = "#ffffff", .doc = "Multiplies the texture."},
    {"Texture",
     {LT_STRING},
     AT(texture),
     .flags = LT_PROP_NAMES_FILE,
     .accept = accept_texture,
     .doc = "A picture that repeats. On cliffs it is laid from the side."},
    {"TileSize",
     {LT_NUMBER, 1e-3, 1e6},
     AT(cover.tile_size),
     .initial = "4",
     .doc = "The units that one repeat spans."},
    {"Heights",
     {LT_VEC2},
     AT(cover.heights),
     .initial = "-1e9 1e9",
     .doc = "The lowest and highest ground that it covers, in the terrain's own space."},
    {"Slopes",
     {LT_VEC2, 0, 90},
     AT(cover.slopes),
     .initial = "0 90",
     .doc = "The least and greatest slope that it covers, in degrees."},
    {"Blend",
     {LT_NUMBER, 0, 100},
     AT(cover.blend),
     .initial = "1",
     .doc = "How soft and ragged its borders are. 0 is a clean line."},
    {"Speckle",
     {LT_NUMBER, 0, 1},
     AT(cover.speckle),
     .initial = "0.4",
     .doc = "How much its brightness varies from place to place."},
    {}};

const lt_class lt_terrain_layer_class = {.name = "TerrainLayer",
                                         .base = &lt_object_class,
                                         .size = sizeof(layer),
                                         .props = props,
                                         .ready = restyle_terrain,
                                         .destroy = restyle_terrain,
                                         .moved = moved,
                                         .changed = changed,
                                         .doc = "Covers its terrain within a range of heights and slopes, "
                                                "over the layers before it. The first lies everywhere."};
