/* World matrices, worked out for the rows that have changed and for those below them. */
#include "world/node.h"

typedef int32_t int4 __attribute__((vector_size(16)));
typedef uint32_t uint4 __attribute__((vector_size(16)));

/* Whole quarter turns are taken off exactly, so 90 degrees gives a cosine of 0. */
static inline int32_t reduce(double degrees, float *radians) {
    const double shifter = 6755399441055744.0; /* adding it leaves the nearest integer in the low bits */
    double shifted = degrees * (1 / 90.0) + shifter;
    *radians = (float)((degrees - (shifted - shifter) * 90) * (GLM_PI / 180));
    int64_t bits;
    memcpy(&bits, &shifted, sizeof bits);
    return (int32_t)(bits & 3);
}

/* Taylor series, which within an eighth of a turn are as exact as a float. */
static inline void sines_and_cosines(const double degrees[3], lt_float4 *sines, lt_float4 *cosines) {
    float radians[3];
    int4 quarters = {reduce(degrees[0], &radians[0]), reduce(degrees[1], &radians[1]),
                     reduce(degrees[2], &radians[2]), 0};
    lt_float4 x = {radians[0], radians[1], radians[2], 0}, xx = x * x;
    lt_float4 sine =
        x + x * xx * (-1.0F / 6 + xx * (1.0F / 120 + xx * (-1.0F / 5040 + xx * (1.0F / 362880))));
    lt_float4 cosine = 1 + xx * (-1.0F / 2 + xx * (1.0F / 24 + xx * (-1.0F / 720 + xx * (1.0F / 40320))));
    uint4 swapped = ((uint4)sine ^ (uint4)cosine) & (uint4)((quarters & 1) != 0);
    *sines = (lt_float4)((uint4)sine ^ swapped ^ (uint4)(quarters & 2) << 30);
    *cosines = (lt_float4)((uint4)cosine ^ swapped ^ (uint4)((quarters + 1) & 2) << 30);
}

/* T Ry Rx Rz S. */
static inline lt_transform local_transform(const lt_local *local) {
    lt_float4 s, c;
    sines_and_cosines(local->rotation, &s, &c);
    lt_float4 scale = {(float)local->scale[0], (float)local->scale[1], (float)local->scale[2], 0};
    lt_float4 across = (lt_float4){c[2], -s[2], 0, 0} * scale, up = (lt_float4){s[2], c[2], 0, 0} * scale,
              back = (lt_float4){0, 0, 1, 0} * scale;
    lt_float4 pitched_back = s[0] * up + c[0] * back;
    return (lt_transform){
        {c[1] * across + s[1] * pitched_back + (lt_float4){0, 0, 0, (float)local->position[0]},
         c[0] * up - s[0] * back + (lt_float4){0, 0, 0, (float)local->position[1]},
         c[1] * pitched_back - s[1] * across + (lt_float4){0, 0, 0, (float)local->position[2]}}};
}

static inline lt_transform multiply(const lt_transform *parent, lt_transform own) {
    lt_transform product;
    for (int i = 0; i < 3; i++) {
        lt_float4 row = parent->rows[i];
        product.rows[i] =
            row[0] * own.rows[0] + row[1] * own.rows[1] + row[2] * own.rows[2] + (lt_float4){0, 0, 0, row[3]};
    }
    return product;
}

void lt_world_update_transforms(lt_world *world) {
    lt_row_range range = world->dirty;
    if (range.first >= range.end) return;
    uint8_t *restrict flags = world->flags;
    const lt_local *restrict locals = world->locals;
    lt_transform *restrict transforms = world->transforms;
    for (uint32_t row = range.first; row < range.end; row++) {
        const lt_local *local = &locals[row];
        unsigned inherited = local->parent == LT_NO_ROW ? LT_ROW_IS_SHOWN : flags[local->parent];
        if (!((flags[row] | inherited) & LT_ROW_IS_DIRTY)) continue;
        lt_transform own = local_transform(local);
        transforms[row] = local->parent == LT_NO_ROW ? own : multiply(&transforms[local->parent], own);
        bool mirrors = local->scale[0] * local->scale[1] * local->scale[2] < 0;
        flags[row] = (uint8_t)(LT_ROW_IS_DIRTY | LT_ROW_HAS_MOVED |
                               (local->is_visible ? inherited & LT_ROW_IS_SHOWN : 0) |
                               ((inherited & LT_ROW_IS_MIRRORED) ^ (mirrors ? LT_ROW_IS_MIRRORED : 0)));
    }
    for (uint32_t row = range.first; row < range.end; row++) flags[row] &= (uint8_t)~LT_ROW_IS_DIRTY;
    lt_row_range_add(&world->moved, range.first, range.end);
    lt_row_range_add(&world->unsent_transforms, range.first, range.end);
    world->dirty = (lt_row_range){0};
}

void lt_node_world_position(lt_object *node, float out[3]) {
    lt_world *world = ((lt_node *)node)->world;
    lt_world_update_transforms(world);
    for (int i = 0; i < 3; i++) out[i] = world->transforms[node->row].rows[i][3];
}

void lt_node_direction(const lt_node *node, const double own[3], vec3 out) {
    const lt_float4 *rows = node->world->transforms[node->object.row].rows;
    for (int i = 0; i < 3; i++)
        out[i] = (float)(rows[i][0] * own[0] + rows[i][1] * own[1] + rows[i][2] * own[2]);
    glm_vec3_normalize(out);
}
