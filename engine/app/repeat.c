#include "app/repeat.h"

#include "data/property.h"
#include "game/scene.h"
#include "platform/clock.h"

static bool prepare_replay(lt_options *options, lt_run_start *start, lt_report *report) {
    lt_launch *launch = &options->launch;
    int64_t frame_count;
    if (!(launch->recording = lt_replay_open(options->replay, start, &frame_count, report))) return false;
    if (options->frames < 0 || options->frames > frame_count) options->frames = frame_count;
    launch->language = start->language;
    launch->width = start->width;
    launch->height = start->height;
    launch->scale = start->scale;
    /* Neither the real clock nor a window of another size may show. */
    launch->has_fixed_step = launch->keeps_picture = true;
    return true;
}

bool lt_repeat_prepare(lt_options *options, lt_run_start *start, lt_report *report) {
    const lt_launch *launch = &options->launch;
    bool has_own_seed = !launch->has_fixed_step && !options->replay;
    *start = (lt_run_start){.seed = options->has_seed ? options->seed
                                    : has_own_seed    ? lt_clock_calendar()
                                                      : 1,
                            .width = launch->width,
                            .height = launch->height,
                            .scale = launch->scale,
                            .arguments = options->arguments.items,
                            .argument_count = options->arguments.count};
    return !options->replay || prepare_replay(options, start, report);
}

static bool agrees(lt_game *game, const char *replay, const char *what, const char *recorded,
                   const char *actual) {
    if (!recorded || strcmp(recorded, actual) == 0) return true;
    lt_report_error(game->report, (lt_position){},
                    "%s was recorded in the %s \"%.*s\", not \"%s\"; replay it there", replay, what,
                    LT_QUOTE(recorded), actual);
    return false;
}

static const char *paste(void *recording, const char *text) {
    size_t length = strnlen(text, LT_MAX_TEXT_BYTES);
    return lt_recording_answer(recording, LT_ENTRY_CLIPBOARD, text, &length);
}

bool lt_repeat_begin(lt_game *game, const lt_options *options, const lt_run_start *start) {
    if (!game->scene || game->report->error_count || (!options->record && !options->replay)) return true;
    const char *id = lt_string_text(&game->settings->id), *scene = game->scene->root.object.at.file->path;
    if (options->replay && !(agrees(game, options->replay, "game", start->game_id, id) &&
                             agrees(game, options->replay, "scene", start->scene, scene)))
        return false;
    if (options->record) {
        lt_run_start whole = *start;
        /* The folder's name, which stands in for an Id, differs from copy to copy. */
        whole.game_id = lt_property_is_assigned(&game->settings->object, "Id") ? id : nullptr;
        whole.scene = scene;
        whole.language = lt_string_text(&game->settings->language);
        game->launch.recording = lt_recorder_open(options->record, &whole, game->report);
    }
    lt_ui_filter_pasting(game->ui, paste, game->launch.recording);
    return game->launch.recording != nullptr;
}
