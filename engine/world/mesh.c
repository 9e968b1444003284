#include "world/node.h"

typedef struct {
    lt_solid solid;
    double specular, specular_power, tiling[2];
    int shape;
} mesh;

static void style(lt_solid *solid) {
    const mesh *self = (mesh *)solid;
    const lt_coat *coat = &solid->coat;
    lt_batch_key key = {.image = coat->image, .shape = (uint16_t)self->shape};
    key.features = (self->shape == LT_SHAPE_BOX ? LT_DRAW_BOX : 0) | (solid->is_lit ? LT_DRAW_LIT : 0) |
                   (coat->image && coat->image->has_alpha ? LT_DRAW_BLENDED : 0);
    lt_solid_style_row(solid, solid->node.object.row,
                       (lt_styling){key,
                                    coat->color,
                                    coat->hues,
                                    self->specular,
                                    self->specular_power,
                                    {self->tiling[0], self->tiling[1]}});
}

static void create(lt_object *object) {
    static const lt_solid_kind kind = {style};
    lt_solid_open((lt_solid *)object, &kind);
}

#define AT(member) offsetof(mesh, member)
static const lt_prop props[] = {
    {"Shape",
     {LT_ENUM, .names = lt_shape_names},
     AT(shape),
     .dirties = LT_NODE_LOOK,
     .doc = "One unit across, and centred. A `Plane` faces +Y."},
    {"Tiling",
     {LT_VEC2, 0, 1000},
     AT(tiling),
     "1 1",
     LT_NODE_LOOK,
     .doc = "How often the texture repeats across and down, to the nearest 1/64."},
    {"Specular",
     {LT_NUMBER, 0, 16},
     AT(specular),
     "0",
     LT_NODE_LOOK,
     .doc = "The strength of its highlights."},
    {"SpecularPower",
     {LT_NUMBER, 1, 1024},
     AT(specular_power),
     "16",
     LT_NODE_LOOK,
     .doc = "The higher, the smaller the highlights."},
    {}};

const lt_class lt_mesh_class = {
    .name = "Mesh",
    .base = &lt_solid_class,
    .size = sizeof(mesh),
    .props = props,
    .create = create,
    .doc = "A simple shape. Those that differ only in place and colour are drawn in one call."};
