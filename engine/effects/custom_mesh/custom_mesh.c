/* CustomMesh, and how several share one geometry. */
#include "effects/custom_mesh/custom_mesh.h"

typedef struct lt_custom_mesh {
    lt_solid solid;
    double specular, specular_power;
    bool is_two_sided;
    lt_custom_geometry *geometry; /* nullptr until it is first given or shared */
    size_t place;                 /* among that one's users */
} custom_mesh;

static void leave(custom_mesh *self) {
    lt_custom_geometry *geometry = self->geometry;
    if (!geometry) return;
    (geometry->users.items[self->place] = LT_LAST(geometry->users))->place = self->place;
    self->solid.node.world->retired_batches += 2;
    if (--geometry->users.count == 0) lt_custom_geometry_destroy(geometry);
    self->geometry = nullptr;
}

static void join(custom_mesh *self, lt_custom_geometry *geometry) {
    self->geometry = geometry, self->place = geometry->users.count;
    LT_PUSH(geometry->users, self);
    lt_solid_restyle(&self->solid);
}

static lt_custom_geometry *geometry_of(lt_object *object) {
    custom_mesh *self = (custom_mesh *)object;
    if (!self->geometry) join(self, LT_NEW(lt_custom_geometry));
    return self->geometry;
}

bool lt_custom_mesh_set(lt_object *mesh, const lt_channels *channels, bool starts_anew, lt_error *error) {
    lt_custom_geometry *geometry = geometry_of(mesh);
    if (!lt_custom_geometry_set(geometry, channels, starts_anew, error)) return false;
    LT_EACH (user, geometry->users) lt_solid_restyle(&(*user)->solid);
    return true;
}

void lt_custom_mesh_share(lt_object *mesh, lt_object *other) {
    custom_mesh *self = (custom_mesh *)mesh;
    lt_custom_geometry *geometry = geometry_of(other);
    if (self->geometry == geometry) return;
    lt_solid_drop_pieces(&self->solid, 0);
    leave(self);
    join(self, geometry);
}

/* A mesh that keeps changing is stored no more often than it is drawn. */
static void send(lt_custom_geometry *geometry) {
    lt_mesh_data *data = &geometry->data;
    size_t drawn = geometry->users.count * data->source.vertex_count;
    if (geometry->is_unsent && data->geometry)
        lt_geometry_replace(data->geometry, &data->source,
                            drawn < LT_VERTICES_AN_INSTANCE ? drawn : LT_VERTICES_AN_INSTANCE);
    geometry->is_unsent = false;
}

static void style(lt_solid *solid) {
    const custom_mesh *self = (custom_mesh *)solid;
    const lt_coat *coat = &solid->coat;
    lt_custom_geometry *geometry = self->geometry;
    if (!geometry || !geometry->indices.count) {
        lt_solid_drop_pieces(solid, 0);
        return;
    }
    send(geometry);
    const lt_piece *piece = lt_solid_put_piece(solid, 0, (lt_piece){&geometry->data, &geometry->joint});
    lt_batch_key key = {&geometry->data, coat->image};
    key.features =
        LT_DRAW_MODEL | (solid->is_lit ? LT_DRAW_LIT : 0) | (geometry->data.has_colors ? LT_DRAW_COLORS : 0) |
        (self->is_two_sided ? LT_DRAW_TWO_SIDED : 0) |
        (geometry->is_translucent || (coat->image && coat->image->has_alpha) ? LT_DRAW_BLENDED : 0);
    lt_solid_style_row(
        solid, piece->row,
        (lt_styling){
            key, coat->color, coat->hues, self->specular, self->specular_power, {1, 1}, piece->record});
    lt_row_set_add(&solid->node.world->dirty, solid->node.object.row);
}

static void read_vertex_count(lt_object *object, lt_value *value) {
    const lt_custom_geometry *geometry = ((custom_mesh *)object)->geometry;
    value->integer = geometry ? (int)geometry->vertices.count : 0;
}

static void read_triangle_count(lt_object *object, lt_value *value) {
    const lt_custom_geometry *geometry = ((custom_mesh *)object)->geometry;
    value->integer = geometry ? (int)geometry->indices.count / 3 : 0;
}

static void create(lt_object *object) {
    static const lt_solid_kind kind = {style, lt_solid_place_rigidly};
    lt_solid_open((lt_solid *)object, &kind);
}

static void destroy(lt_object *object) {
    leave((custom_mesh *)object);
}

#define AT(member) offsetof(custom_mesh, member)
static const lt_prop props[] = {
    {"TwoSided",
     {LT_BOOL},
     AT(is_two_sided),
     .dirties = LT_NODE_LOOK,
     .doc = "If false, a triangle shows only from where its corners run anticlockwise."},
    {"Specular", {LT_NUMBER, 0, 16}, AT(specular), "0", LT_NODE_LOOK, .doc = "As for a `Mesh`."},
    {"SpecularPower", {LT_NUMBER, 1, 1024}, AT(specular_power), "16", LT_NODE_LOOK, .doc = "Likewise."},
    {"VertexCount",
     {LT_INTEGER},
     .flags = LT_PROP_NOT_STORED | LT_PROP_READ_ONLY,
     .read = read_vertex_count,
     .doc = "Of its geometry."},
    {"TriangleCount",
     {LT_INTEGER},
     .flags = LT_PROP_NOT_STORED | LT_PROP_READ_ONLY,
     .read = read_triangle_count,
     .doc = "Likewise."},
    {}};

const lt_class lt_custom_mesh_class = {.name = "CustomMesh",
                                       .base = &lt_solid_class,
                                       .size = sizeof(custom_mesh),
                                       .props = props,
                                       .create = create,
                                       .destroy = destroy,
                                       .doc = "Triangles that a script gives to `set_geometry`. Those that "
                                              "share a geometry are drawn in one call."};
