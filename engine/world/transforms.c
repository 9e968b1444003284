/* World matrices, worked out for the rows that have changed and for those below them. */
#include "world/figure/figure.h"

/* Each lane of a vector holds one row's number. */
enum { LANES = 4 };
typedef uint32_t uint4 __attribute__((vector_size(16)));
typedef double double2 __attribute__((vector_size(16)));

#define OF_EACH(locals, member)                                                                              \
    (locals)[0]->member, (locals)[1]->member, (locals)[2]->member, (locals)[3]->member

typedef struct {
    lt_float4 sine, cosine;
} turn;

/* By halves, since a vector of four doubles would go through the stack. */
static inline lt_float4 narrow(double2 low, double2 high) {
    typedef float float2 __attribute__((vector_size(8)));
    return __builtin_shufflevector(__builtin_convertvector(low, float2),
                                   __builtin_convertvector(high, float2), 0, 1, 2, 3);
}

static inline lt_float4 floats(double a, double b, double c, double d) {
    return narrow((double2){a, b}, (double2){c, d});
}

/* Whole quarter turns are taken off exactly, so 90 degrees gives a cosine of 0. What is left goes through
   Taylor series, which within an eighth of a turn are as exact as a float. */
static inline turn turn_of(double a, double b, double c, double d) {
    double2 low = {a, b}, high = {c, d};
    if (lt_lanes_are_zero((lt_int4)low | (lt_int4)high)) return (turn){.cosine = {1, 1, 1, 1}};
    const double shifter = 6755399441055744.0; /* adding it leaves the nearest integer in the low bits */
    double2 low_shifted = low * (1 / 90.0) + shifter, high_shifted = high * (1 / 90.0) + shifter;
    uint4 quarters = __builtin_shufflevector((uint4)low_shifted, (uint4)high_shifted, 0, 2, 4, 6);
    lt_float4 x = narrow((low - (low_shifted - shifter) * 90) * (GLM_PI / 180),
                         (high - (high_shifted - shifter) * 90) * (GLM_PI / 180)),
              xx = x * x;
    lt_float4 sine =
        x + x * xx * (-1.0F / 6 + xx * (1.0F / 120 + xx * (-1.0F / 5040 + xx * (1.0F / 362880))));
    lt_float4 cosine = 1 + xx * (-1.0F / 2 + xx * (1.0F / 24 + xx * (-1.0F / 720 + xx * (1.0F / 40320))));
    uint4 swapped = ((uint4)sine ^ (uint4)cosine) & (uint4)((quarters & 1) != 0);
    return (turn){(lt_float4)((uint4)sine ^ swapped ^ (quarters & 2) << 30),
                  (lt_float4)((uint4)cosine ^ swapped ^ ((quarters + 1) & 2) << 30)};
}

/* Deals the lanes of four columns out to one matrix row of each transform. */
static inline void deal(lt_transform *const out[LANES], int row, lt_float4 x, lt_float4 y, lt_float4 z,
                        lt_float4 w) {
    lt_float4 low_xy = __builtin_shufflevector(x, y, 0, 4, 1, 5),
              high_xy = __builtin_shufflevector(x, y, 2, 6, 3, 7);
    lt_float4 low_zw = __builtin_shufflevector(z, w, 0, 4, 1, 5),
              high_zw = __builtin_shufflevector(z, w, 2, 6, 3, 7);
    out[0]->rows[row] = __builtin_shufflevector(low_xy, low_zw, 0, 1, 4, 5);
    out[1]->rows[row] = __builtin_shufflevector(low_xy, low_zw, 2, 3, 6, 7);
    out[2]->rows[row] = __builtin_shufflevector(high_xy, high_zw, 0, 1, 4, 5);
    out[3]->rows[row] = __builtin_shufflevector(high_xy, high_zw, 2, 3, 6, 7);
}

/* T Ry Rx Rz S. */
static inline void set_local_transforms(const lt_local *const locals[LANES], lt_transform *const out[LANES]) {
    turn pitch = turn_of(OF_EACH(locals, rotation[0])), yaw = turn_of(OF_EACH(locals, rotation[1])),
         roll = turn_of(OF_EACH(locals, rotation[2]));
    lt_float4 width = floats(OF_EACH(locals, scale[0])), height = floats(OF_EACH(locals, scale[1])),
              depth = floats(OF_EACH(locals, scale[2]));
    lt_float4 across[] = {roll.cosine * width, -roll.sine * height},
              up[] = {roll.sine * width, roll.cosine * height};
    lt_float4 back[] = {pitch.sine * up[0], pitch.sine * up[1], pitch.cosine * depth};
    deal(out, 0, yaw.cosine * across[0] + yaw.sine * back[0], yaw.cosine * across[1] + yaw.sine * back[1],
         yaw.sine * back[2], floats(OF_EACH(locals, position[0])));
    deal(out, 1, pitch.cosine * up[0], pitch.cosine * up[1], -pitch.sine * depth,
         floats(OF_EACH(locals, position[1])));
    deal(out, 2, yaw.cosine * back[0] - yaw.sine * across[0], yaw.cosine * back[1] - yaw.sine * across[1],
         yaw.cosine * back[2], floats(OF_EACH(locals, position[2])));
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

/* A camera's trail takes the place of its parent, and a bone lies between a node and its parent. */
[[gnu::noinline]] static bool play_roles(lt_world *world, uint32_t row) {
    lt_node *node = world->nodes[row];
    if (world->locals[row].roles & LT_ROW_HAS_PIECES) lt_row_set_add(&world->unplaced, row);
    if (!(world->locals[row].roles & LT_ROW_IS_ANCHORED)) return true;
    lt_affine anchor;
    bool follows =
        lt_object_is(&node->object, &lt_camera_class) && lt_camera_trail((lt_camera *)node, &anchor);
    if (!follows && !lt_figure_carries(node, &anchor)) return true;
    world->transforms[row] = multiply((lt_transform[]){lt_transform_of(&anchor)}, world->transforms[row]);
    return !follows;
}

/* `rows` rise. The lanes past `count` repeat the last of them. */
static void place_rows(lt_world *world, const uint32_t rows[LANES], int count) {
    const lt_local *locals[LANES];
    lt_transform *transforms = world->transforms, *out[LANES];
    for (int i = 0; i < LANES; i++) {
        locals[i] = &world->locals[rows[i]];
        out[i] = &transforms[rows[i]];
    }
    set_local_transforms(locals, out);
    for (int i = 0; i < count; i++)
        if ((!locals[i]->roles || play_roles(world, rows[i])) && locals[i]->parent != LT_NO_ROW)
            *out[i] = multiply(&transforms[locals[i]->parent], *out[i]);
}

static inline uint8_t flags_of(const lt_local *local, const uint8_t *flags) {
    unsigned inherited = local->parent == LT_NO_ROW ? LT_ROW_IS_SHOWN : flags[local->parent];
    bool mirrors = local->scale[0] * local->scale[1] * local->scale[2] < 0;
    return (uint8_t)((local->is_visible ? inherited & LT_ROW_IS_SHOWN : 0) |
                     ((inherited & LT_ROW_IS_MIRRORED) ^ (mirrors ? LT_ROW_IS_MIRRORED : 0)));
}

/* Children in the parent's own block join it, and the others wait for theirs. */
static void add_children(lt_world *world, uint32_t parent, lt_row_block *block) {
    const lt_row_links *links = world->links;
    for (uint32_t child = links[parent].newest_child; child != LT_NO_ROW;
         child = links[child].older_sibling) {
        if (child - block->first < LT_BLOCK_ROWS)
            block->bits |= (uint64_t)1 << (child - block->first);
        else
            lt_row_set_add(&world->dirty, child);
    }
}

static void update_block(lt_world *world, lt_row_block waiting) {
    uint8_t *flags = world->flags;
    const lt_local *locals = world->locals;
    const lt_row_links *links = world->links;
    lt_row_block moved = waiting;
    uint32_t rows[LT_BLOCK_ROWS + LANES], row;
    int count = 0;
    do {
        row = rows[count++] = lt_row_block_take(&waiting);
        flags[row] = flags_of(&locals[row], flags);
        if (links[row].newest_child == LT_NO_ROW) continue;
        add_children(world, row, &waiting);
        moved.bits |= waiting.bits;
    } while (waiting.bits);
    for (int i = 0; i < LANES; i++) rows[count + i] = row;
    for (int i = 0; i < count; i += LANES) place_rows(world, rows + i, lt_min(count - i, LANES));
    lt_row_set_add_block(&world->changed, moved);
    lt_row_set_add_block(&world->unsent_transforms, moved);
}

void lt_world_update_transforms(lt_world *world) {
    for (lt_row_block block; (block = lt_row_set_take(&world->dirty)).bits;) update_block(world, block);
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
