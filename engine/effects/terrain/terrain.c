#include "effects/terrain/terrain.h"

enum { RESHAPES = LT_NODE_OWN };

typedef struct {
    lt_solid solid;
    lt_string source;
    lt_relief relief;

    bool is_shaped;
    uint32_t picture_id;
    lt_height_grid grid;
    lt_chunks chunks;
    lt_terrain_finish finish;
} terrain;

static void release(terrain *self) {
    self->solid.node.world->retired_batches += 2 * self->chunks.count;
    lt_chunks_free(&self->chunks);
    free(self->grid.heights);
}

static void style(lt_solid *solid) {
    terrain *self = (terrain *)solid;
    uint32_t picture_id = self->relief.picture ? self->relief.picture->id : 0;
    if (!self->is_shaped || picture_id != self->picture_id) {
        release(self);
        self->grid = lt_height_grid_make(&self->relief);
        self->chunks = lt_chunks_make(&self->grid);
    }
    self->is_shaped = true, self->picture_id = picture_id;
    lt_terrain_finish_update(&self->finish, &solid->node.object, &self->relief);
    for (size_t i = 0; i < self->chunks.count; i++) {
        lt_chunk *chunk = &self->chunks.items[i];
        const lt_piece *piece = lt_solid_put_piece(solid, i, (lt_piece){&chunk->mesh, &chunk->joint});
        lt_batch_key key = {&chunk->mesh, solid->coat.image, .finish = &self->finish.finish,
                            .features = LT_DRAW_MODEL | LT_DRAW_CUSTOM | (solid->is_lit ? LT_DRAW_LIT : 0)};
        lt_solid_style_row(
            solid, piece->row,
            (lt_styling){key, solid->coat.color, solid->coat.hues, .tiling = {1, 1}, piece->record});
    }
    lt_solid_drop_pieces(solid, self->chunks.count);
    lt_row_set_add(&solid->node.world->dirty, solid->node.object.row);
}

/* The line straight down meets a tilted terrain askew, so the answer is closed in on. */
bool lt_terrain_height_at(lt_object *object, double x, double z, double *height, lt_float4 *normal) {
    const int most_rounds = 16;
    const terrain *self = (terrain *)object;
    lt_world *world = self->solid.node.world;
    if (self->solid.is_restyled) lt_world_update_surfaces(world);
    lt_world_update_transforms(world);
    lt_affine frame = lt_row_affine(world, object->row), inverse = lt_affine_inverse(&frame);
    lt_float4 point = {(float)x, frame.columns[3][1], (float)z}, up = inverse.columns[1], own_normal;
    for (int round = 0; round < (up[0] == 0 && up[2] == 0 ? 1 : most_rounds); round++) {
        lt_float4 own = lt_affine_point(&inverse, point);
        float ground;
        if (!lt_height_grid_at(&self->grid, own[0], own[2], &ground, &own_normal)) return false;
        point[1] += (ground - own[1]) / lt_dot4(own_normal, up);
    }
    for (int i = 0; i < 3; i++) (*normal)[i] = lt_dot4(inverse.columns[i], own_normal);
    (*normal)[3] = 0;
    *normal = lt_unit4(*normal, (lt_float4){0, 1});
    return isfinite(*height = point[1]);
}

static void changed(lt_object *object, unsigned dirties) {
    if (dirties == RESHAPES) ((terrain *)object)->is_shaped = false;
    lt_solid_changed(object, dirties == RESHAPES ? LT_NODE_LOOK : dirties);
}

static bool accept_source(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    return lt_images_get(lt_node_world(object)->services.images, value->text, at.file,
                         &((terrain *)object)->relief.picture, error);
}

static bool refuse_shader(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)object, (void)at;
    return !value->text_length ||
           lt_fail(error, "a Terrain takes no Shader; cover it with TerrainLayer children");
}

static void create(lt_object *object) {
    static const lt_solid_kind kind = {style, lt_solid_place_rigidly};
    lt_solid_open((lt_solid *)object, &kind);
}

static void destroy(lt_object *object) {
    release((terrain *)object);
}

static bool holds(const lt_object *parent, const lt_class *child) {
    return child == &lt_terrain_layer_class || lt_holds_nodes(parent, child);
}

#define AT(member) offsetof(terrain, relief.member), .dirties = RESHAPES
static const lt_prop props[] = {
    {"Source",
     {LT_STRING},
     offsetof(terrain, source),
     .dirties = LT_NODE_LOOK,
     .flags = LT_PROP_NAMES_FILE,
     .accept = accept_source,
     .doc = "A grey picture of 8 or 16 bits, with its top at -Z. Without one, the heights come from noise."},
    {"Shader",
     {LT_STRING},
     offsetof(lt_solid, shader_name),
     .accept = refuse_shader,
     .doc = "It takes none, since its layers are its shader."},
    {"Size",
     {LT_VEC2, 1e-3, 1e6},
     AT(size),
     .initial = "500 500",
     .doc = "Along X and Z. It is centred on the node."},
    {"Heights",
     {LT_VEC2, -1e6, 1e6},
     AT(heights),
     .initial = "-10 60",
     .doc = "Those of black and of white, or the least and most that noise gives."},
    {"Resolution",
     {LT_INTEGER, 0, LT_MAX_TERRAIN_CELLS},
     AT(resolution),
     .doc = "Cells along each side. 0 gives a vertex for each pixel of `Source`, or 256 cells of noise."},
    {"Seed", {LT_INTEGER}, AT(seed), .initial = "1", .doc = "Each gives other hills."},
    {"HillSize",
     {LT_NUMBER, 0.01, 1e6},
     AT(hill_size),
     .initial = "130",
     .doc = "About how far the noise's hills are apart."},
    {"Ruggedness", {LT_NUMBER, 0, 1}, AT(roughness), .initial = "0.5", .doc = "From rolling to craggy."},
    {"Valley",
     {LT_NUMBER, 0, 1e6},
     AT(valley),
     .initial = "50",
     .doc = "The radius of a hollow in the middle of the noise, as for a lake. 0 is none."},
    {}};

const lt_class lt_terrain_class = {
    .name = "Terrain",
    .base = &lt_solid_class,
    .size = sizeof(terrain),
    .props = props,
    .create = create,
    .destroy = destroy,
    .holds = holds,
    .changed = changed,
    .doc = "Ground from a height map or from noise. A `Texture` is spread over all of it."};
