#include "world/shapes.h"

#include "base/array.h"

enum { SEGMENTS = 48, RINGS = 24 };

const char *const lt_shape_names[] = {"Box", "Sphere", "Cylinder", "Plane", nullptr};

typedef struct {
    LT_ARRAY(lt_vertex) vertices;
    LT_ARRAY(uint32_t) indices;
} builder;

/* Gives the vertex at u across and v down of a sheet that is seen from outside. */
typedef lt_vertex surface_function(float u, float v, int side);

static void add_sheet(builder *b, surface_function *surface, int side, int columns, int rows) {
    int first = (int)b->vertices.count;
    for (int row = 0; row <= rows; row++) {
        for (int column = 0; column <= columns; column++) {
            LT_PUSH(b->vertices, surface((float)column / (float)columns, (float)row / (float)rows, side));
            if (row == rows || column == columns) continue;
            const int corners[] = {0, columns + 1, 1, 1, columns + 1, columns + 2};
            for (size_t i = 0; i < LT_COUNT(corners); i++)
                LT_PUSH(b->indices, (uint32_t)(first + row * (columns + 1) + column + corners[i]));
        }
    }
}

static lt_vertex plane_at(float u, float v, int side) {
    (void)side;
    return (lt_vertex){{u - 0.5F, 0, v - 0.5F}, {0, 1, 0}, {u, v}};
}

/* Sides 3 to 5 are the first three after half a turn, as in surface.glsl. */
static lt_vertex box_at(float u, float v, int side) {
    const lt_vertex sides[] = {{{0.5F, 0.5F - v, 0.5F - u}, {1, 0, 0}, {u, v}},
                               {{u - 0.5F, 0.5F, v - 0.5F}, {0, 1, 0}, {u, v}},
                               {{u - 0.5F, 0.5F - v, 0.5F}, {0, 0, 1}, {u, v}}};
    lt_vertex vertex = sides[side % 3];
    for (int i = 0; i < 3 && side >= 3; i++)
        if (i != (side == 4 ? 0 : 1)) vertex.position[i] *= -1, vertex.normal[i] *= -1;
    return vertex;
}

/* The seam is at the back, and its two edges are exactly equal. */
static lt_point around(float u) {
    float angle = 2 * GLM_PIf * (u < 1 ? u : 0);
    return (lt_point){-sinf(angle), -cosf(angle)};
}

static lt_vertex sphere_at(float u, float v, int side) {
    (void)side;
    float radius = v < 1 ? sinf(GLM_PIf * v) : 0, x = around(u).x * radius, y = cosf(GLM_PIf * v),
          z = around(u).y * radius;
    return (lt_vertex){{x / 2, y / 2, z / 2}, {x, y, z}, {u, v}};
}

/* Side 1 is the top, 0 the wall and -1 the bottom. */
static lt_vertex cylinder_at(float u, float v, int side) {
    lt_point out = around(u);
    if (side == 0) return (lt_vertex){{out.x / 2, 0.5F - v, out.y / 2}, {out.x, 0, out.y}, {u, v}};
    float radius = side > 0 ? v / 2 : (1 - v) / 2, x = out.x * radius, z = out.y * radius, y = (float)side;
    return (lt_vertex){{x, y / 2, z}, {0, y, 0}, {0.5F + x, 0.5F + z * y}};
}

static lt_geometry_source build(lt_shape shape, int box_sides) {
    builder b = {};
    if (shape == LT_SHAPE_PLANE) add_sheet(&b, plane_at, 0, 1, 1);
    if (shape == LT_SHAPE_SPHERE) add_sheet(&b, sphere_at, 0, SEGMENTS, RINGS);
    for (int side = 0; shape == LT_SHAPE_BOX && side < box_sides; side++) add_sheet(&b, box_at, side, 1, 1);
    for (int side = -1; shape == LT_SHAPE_CYLINDER && side <= 1; side++)
        add_sheet(&b, cylinder_at, side, SEGMENTS, 1);
    return (lt_geometry_source){b.vertices.items, nullptr, b.vertices.count, b.indices.items,
                                b.indices.count};
}

lt_geometry_source lt_shape_triangles(lt_shape shape) {
    return build(shape, 6);
}

lt_geometry *lt_shape_create(lt_gfx *gfx, lt_shape shape, bool has_all_sides) {
    lt_geometry_source source = build(shape, has_all_sides ? 6 : 3);
    lt_geometry *geometry = lt_geometry_create(gfx, &source, LT_VERTICES_AN_INSTANCE);
    free((void *)source.vertices);
    free((void *)source.indices);
    return geometry;
}
