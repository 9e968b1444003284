/* Solids that have an author's Shader. Those with equal images share a finish, and so a draw call: the
   numbers of their uniforms lie in a buffer, by row. */
#include "gfx/texture.h"
#include "world/draw.h"

typedef struct {
    lt_finish finish;
    lt_shader_use use;
} shaded_finish;

static void bind(const lt_finish *finish, lt_gfx *gfx, lt_program *program) {
    (void)program;
    lt_texture_bind_shader_images(gfx, &((const shaded_finish *)finish)->use);
}

void lt_solid_shade_row(const lt_solid *solid, uint32_t row, lt_batch_key *key) {
    lt_world *world = solid->node.world;
    while (world->shader_numbers.count <= row) LT_PUSH(world->shader_numbers, (lt_shader_numbers){});
    lt_shader_use use = lt_shader_values(&solid->node.object, &world->shader_numbers.items[row]);
    lt_row_set_reserve(&world->unsent_numbers, world->row_capacity);
    lt_row_set_add(&world->unsent_numbers, row);

    const lt_parsed_snippet *code = &use.shader->code;
    lt_map_entry *entry = lt_map_put(&world->shaded_finishes, &use, sizeof use);
    shaded_finish *shared = entry->value ? entry->value : (entry->value = LT_NEW(shaded_finish));
    *shared = (shaded_finish){{&code->snippet, bind, code->has_holes, code->moves_vertices}, use};
    key->finish = &shared->finish;
    key->features = (key->features & ~(uint32_t)LT_DRAW_BOX) | LT_DRAW_CUSTOM |
                    (code->is_transparent ? LT_DRAW_TRANSPARENT : 0) |
                    (code->is_two_sided ? LT_DRAW_TWO_SIDED : 0) |
                    (code->is_physical && key->features & LT_DRAW_LIT ? LT_DRAW_PHYSICAL : 0);
}
