#include "game/stage.h"

#include "data/loader.h"
#include "game/scene.h"
#include "platform/clock.h"

/* A shorter load shows no bar. */
static const double first_progress_seconds = 0.1, later_progress_seconds = 0.05;
/* The rest of the bar stands for the scripts, whose work cannot be foreseen. */
static const double share_of_files = 0.9;

int lt_stage_depth(const lt_game *game) {
    int depth = game->stage.is_popping ? -1 : 0;
    for (const lt_scene *scene = game->scene; scene; scene = scene->below) depth++;
    LT_EACH (move, game->stage.moves) depth += (move->kind == LT_PUSH) - (move->kind == LT_POP);
    return depth;
}

bool lt_stage_awaits(const lt_stage *stage, const lt_move *move) {
    const lt_move *last = stage->moves.count ? &LT_LAST(stage->moves) : nullptr;
    return last && last->kind == move->kind && last->file == move->file;
}

lt_scene *lt_stage_backdrop(const lt_game *game) {
    lt_scene *scene = game->scene;
    while (scene && !scene->root.object.first_child) scene = scene->below;
    return scene ? scene : game->scene;
}

/* No handler runs and no game time passes, so a slow machine plays the same game as a quick one. */
static void show_progress(void *context, double share) {
    lt_game *game = context;
    lt_stage *stage = &game->stage;
    lt_window *window = lt_display_window(game->display);
    if (!window || lt_clock_now() < stage->next_progress_at) return;
    size_t count;
    const lt_input *inputs = lt_window_poll(window, &count);
    for (size_t i = 0; i < count; i++)
        if (inputs[i].kind == LT_INPUT_KEY_UP || inputs[i].kind == LT_INPUT_BUTTON_UP ||
            inputs[i].kind == LT_INPUT_PAD_AXIS)
            LT_PUSH(stage->deferred, inputs[i]);
    stage->veil.cover = 1;
    stage->veil.loaded = fmax(stage->veil.loaded, share);
    lt_display_show_veil(game->display);
    stage->next_progress_at = lt_clock_now() + later_progress_seconds;
}

static void discard(lt_game *game, lt_scene *scene) {
    lt_object_destroy(&scene->root.object);
    game->stage.hooks.sweep(game->stage.hooks.context);
}

static void pop(lt_game *game) {
    lt_scene *top = game->scene;
    game->scene = top->below;
    lt_images_return_to(game->images, top->image_use);
    discard(game, top);
    lt_game_release_media(game);
    lt_scene_suspend(game->scene, false);
}

/* A scene with faults is not entered. */
static void arrive(lt_game *game, lt_move move) {
    const lt_scene_hooks *hooks = &game->stage.hooks;
    lt_scene *old = game->scene;
    if (move.kind == LT_POP) {
        hooks->reenter(hooks->context, move.argument);
        return;
    }
    lt_scene_suspend(old, true);
    uint32_t image_use = lt_images_begin_use(game->images);
    lt_scene *scene = (lt_scene *)lt_load_file(game->registry, move.file, &lt_scene_class);
    if (!scene) return;
    scene->below = move.kind == LT_PUSH ? old : old->below;
    scene->image_use = move.kind == LT_PUSH ? image_use : old->image_use;
    game->scene = scene;
    if (move.kind == LT_SWITCH) discard(game, old);
    lt_ui_raise_lasting_layouts(game->ui);
    hooks->enter(hooks->context, move.argument);
    if (move.kind == LT_SWITCH) lt_game_release_media(game);
}

static void try_to_arrive(lt_game *game, lt_move move) {
    lt_stage *stage = &game->stage;
    const lt_scene *old = game->scene;
    size_t waiting_count = stage->moves.count;
    arrive(game, move);
    stage->has_failed = game->report->error_count > 0;
    if (!stage->has_failed) return;
    /* The next try replaces what this one has made, and asks anew for its moves. */
    stage->failed = move;
    if (game->scene != old) stage->failed.kind = LT_SWITCH;
    stage->moves.count = waiting_count;
}

static void make_move(lt_game *game, lt_move move) {
    game->stage.is_popping = move.kind == LT_POP;
    if (move.kind != LT_PUSH) game->stage.hooks.exit(game->stage.hooks.context);
    game->stage.is_popping = false;
    if (move.kind == LT_POP) pop(game);
    try_to_arrive(game, move);
}

static void move_behind_bar(lt_game *game, lt_move move, void (*make)(lt_game *game, lt_move move)) {
    lt_stage *stage = &game->stage;
    double cover = stage->veil.cover;
    stage->next_progress_at = lt_clock_now() + first_progress_seconds;
    game->registry->progress = (lt_progress){game, show_progress, .share_of_element = share_of_files};
    make(game, move);
    game->registry->progress = (lt_progress){};
    stage->veil.loaded = 0;
    stage->veil.cover = cover;
}

void lt_stage_retry(lt_game *game) {
    if (game->stage.has_failed) move_behind_bar(game, game->stage.failed, try_to_arrive);
}

void lt_stage_advance(lt_game *game, double real_seconds) {
    const double rounding = 1e-9;
    lt_stage *stage = &game->stage;
    lt_veil *veil = &stage->veil;
    if (!stage->moves.count && veil->cover == 0) return;
    if (stage->moves.count) veil->transition = stage->moves.items[0].transition;
    veil->is_lifting = !stage->moves.count;
    bool is_gradual = veil->transition.kind != LT_CUT && veil->transition.seconds > 0;
    double cover =
        is_gradual ? veil->cover + (veil->is_lifting ? -2 : 2) * real_seconds / veil->transition.seconds : 0;
    veil->cover = cover < rounding ? 0 : cover > 1 - rounding ? 1 : cover;
    if (is_gradual && veil->cover < 1) return;
    /* The moves that these scenes ask for wait for the next frame. */
    for (size_t count = stage->moves.count; count > 0 && !game->is_quitting && !game->report->error_count;
         count--) {
        lt_move move = stage->moves.items[0];
        LT_REMOVE_AT(stage->moves, 0);
        move_behind_bar(game, move, make_move);
    }
    /* The time that loading took is not the new scene's first step. */
    game->last_frame_at = lt_clock_now();
}

void lt_stage_exit(lt_game *game) {
    const lt_scene_hooks *hooks = &game->stage.hooks;
    for (hooks->exit(hooks->context); game->scene->below; hooks->exit(hooks->context)) pop(game);
}

void lt_stage_free(lt_game *game) {
    while (game->scene) {
        lt_scene *top = game->scene;
        game->scene = top->below;
        lt_object_destroy(&top->root.object);
    }
    lt_veil_free(&game->stage.veil);
    free(game->stage.moves.items);
    free(game->stage.deferred.items);
}
