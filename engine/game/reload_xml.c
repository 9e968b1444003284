#include "game/reload.h"

#include "data/revision.h"
#include "game/language.h"
#include "game/scene.h"

/* What the objects of a trial would disturb. */
typedef struct {
    lt_game *game;
    lt_actions actions;
    lt_handle wanted_focus;
} shelter;

static void begin_trial(void *context) {
    shelter *kept = context;
    kept->actions = kept->game->actions;
    kept->game->actions = (lt_actions){};
    kept->wanted_focus = lt_ui_swap_wanted_focus(kept->game->ui, (lt_handle){});
}

static void end_trial(void *context) {
    shelter *kept = context;
    lt_actions_free(&kept->game->actions);
    kept->game->actions = kept->actions;
    lt_ui_swap_wanted_focus(kept->game->ui, kept->wanted_focus);
}

bool lt_game_reload_xml(lt_game *game, const lt_file *file, bool checks_handlers) {
    lt_trial_hooks hooks = {&(shelter){game}, begin_trial, end_trial,
                            checks_handlers && !game->scene->is_preview};
    bool is_settings = game->settings->object.at.file == file;
    if (is_settings) lt_actions_withdraw(&game->actions);
    bool is_sound = lt_revise_file(game->registry, file, &hooks);
    if (is_settings) {
        lt_actions_enlist_all(game);
        lt_settings_name_by_folder(game->settings);
    }
    if (is_sound) lt_ui_follow_skin(game->ui, file);
    return is_sound;
}
