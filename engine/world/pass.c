/* One drawing of a world, in order: opaque meshes, shadows, the sky, what is transparent, and text. */
#include "world/draw.h"
#include "world/flat/flats.h"
#include "world/shadow_map.h"

typedef struct {
    lt_pass pass;
    size_t next_draw, next_turn;
    uint32_t next_row; /* of that draw */
    lt_effect *unfinished;
    bool has_unfinished_flats;
    lt_lens lens;    /* the sight's own */
    lt_float4 shift; /* by which what is being drawn seems moved, for its parallax */
} schedule;

static void finish_run(schedule *s) {
    if (s->unfinished && s->unfinished->kind->finish) s->unfinished->kind->finish(s->unfinished, &s->pass);
    if (s->has_unfinished_flats) lt_flats_finish(&s->pass);
    s->unfinished = nullptr, s->has_unfinished_flats = false;
}

/* Effects know nothing of parallax: the camera is moved the other way for them. */
static void shift_view(schedule *s, lt_float4 shift) {
    if (lt_lanes_are_zero(shift != s->shift)) return;
    finish_run(s);
    lt_sight *sight = s->pass.sight;
    lt_lens lens = s->lens;
    for (int i = 0; i < 2; i++) lens.eye[i] -= shift[i];
    lt_sight_aim(sight, &lens, (lt_screen){(int)sight->view.frame[0], (int)sight->view.frame[1]},
                 sight->only);
    lt_pass_send(&s->pass);
    s->shift = shift;
}

/* Those that are left, up to that place in the order. */
static void draw_meshes_before(schedule *s, lt_turn end) {
    const lt_sight *sight = s->pass.sight;
    for (; s->next_draw < sight->draws.count; s->next_draw++, s->next_row = 0) {
        lt_draw draw = sight->draws.items[s->next_draw];
        draw.first += s->next_row, draw.count -= s->next_row;
        uint32_t count = lt_sight_count_before(sight, draw, end);
        if (count) finish_run(s), shift_view(s, (lt_float4){});
        if (count) lt_pass_draw_batch(&s->pass, (lt_draw){draw.batch, draw.first, count});
        s->next_row += count;
        if (count < draw.count) return;
    }
}

static void take_turn(schedule *s, lt_turn turn) {
    bool may_shift = turn.effect && turn.step == LT_STEP_BLENDED && s->lens.flat.is_2d;
    shift_view(s, may_shift ? lt_parallax_shift(&s->lens, lt_node_layering(&turn.effect->node).parallax)
                            : (lt_float4){});
    if (!turn.effect) {
        if (s->unfinished) finish_run(s);
        s->has_unfinished_flats = true;
        return lt_flats_draw(&s->pass, turn);
    }
    if (!s->unfinished || s->unfinished->kind != turn.effect->kind) finish_run(s);
    turn.effect->kind->draw(s->unfinished = turn.effect, &s->pass);
}

static void draw_up_to(schedule *s, lt_turn end) {
    const lt_sight *sight = s->pass.sight;
    for (; s->next_turn < sight->turns.count; s->next_turn++) {
        lt_turn turn = sight->turns.items[s->next_turn];
        if (!lt_turn_is_before(turn, end)) break;
        draw_meshes_before(s, turn);
        take_turn(s, turn);
    }
    draw_meshes_before(s, end);
    finish_run(s);
    shift_view(s, (lt_float4){});
}

/* Sprites have no use for it, and a software driver takes long to clear it. */
static bool needs_depth(const lt_pass *pass) {
    const lt_sight *sight = pass->sight;
    return !sight->lens.flat.is_2d || sight->draws.count || sight->text_quads.count ||
           sight->world->effects.count || lt_target_describe(pass->target)->shows_depth;
}

void lt_world_draw(lt_sight *sight, lt_gfx *gfx, lt_target *target, lt_color background) {
    const lt_world_services *services = &sight->world->services;
    schedule s = {{sight, gfx, target}, .lens = sight->lens};
    services->models->gfx = gfx;
    if (!sight->is_side_view) sight->shadow_depths = nullptr;
    if (!sight->is_side_view && sight->shadow_light && sight->draws.count) lt_shadow_map_draw(&s.pass);
    if (lt_sight_reflects_sky(sight)) sight->sky->prepare(&s.pass);
    LT_EACH (turn, sight->turns)
        if (turn->effect && turn->effect->kind->prepare && !sight->is_side_view)
            turn->effect->kind->prepare(turn->effect, &s.pass);
    lt_pass_send(&s.pass);
    lt_target_clear(target, background, needs_depth(&s.pass));
    draw_up_to(&s, (lt_turn){LT_STEP_SKY, -INFINITY});
    if (sight->world->has_shadow_flags)
        services->planar_shadows.draw(services->planar_shadows.context, &s.pass);
    draw_up_to(&s, (lt_turn){LT_STEP_END});
    lt_sight_draw_texts(sight, gfx, target);
    lt_pass_draw_bars(&s.pass);
    lt_gfx_counters(gfx)->scene_passes++;
}
