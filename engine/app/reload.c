#include "app/reload.h"

#include "data/file_changes.h"
#include "game/reload.h"
#include "platform/watch.h"

struct lt_reloader {
    lt_game *game;
    lt_script *script;
    lt_watch *watch;
    size_t reached_count; /* of the files that have been used */
    lt_file_list saved;   /* since the last poll */
    lt_file_list refused;
};

lt_reloader *lt_reloader_create(lt_game *game, lt_script *script) {
    lt_reloader *reloader = LT_NEW(lt_reloader);
    *reloader = (lt_reloader){game, script};
    return reloader;
}

void lt_reloader_destroy(lt_reloader *reloader) {
    if (!reloader) return;
    lt_watch_close(reloader->watch);
    free(reloader->saved.items);
    free(reloader->refused.items);
    free(reloader);
}

static void note_save(void *context, const char *path) {
    lt_reloader *reloader = context;
    if (!path)
        reloader->reached_count = 0;
    else if (lt_path_name(path)[0] != '.')
        lt_files_take_change(reloader->game->files, path, &reloader->saved);
}

static void gather(lt_reloader *reloader) {
    lt_game *game = reloader->game;
    if (!reloader->watch)
        reloader->watch =
            lt_watch_open(lt_files_root(game->files),
                          (lt_watch_hooks){reloader, lt_files_is_searched, note_save}, game->report);
    lt_watch_poll(reloader->watch);
    /* A file may have been saved between its reading and the start of the watch on its folder. */
    for (const lt_file_list *used = lt_files_used(game->files); reloader->reached_count < used->count;) {
        const lt_file *file = used->items[reloader->reached_count++];
        lt_watch_reach(reloader->watch, file->path);
        if (lt_files_is_stale(game->files, file)) note_save(reloader, file->path);
    }
}

static bool has_script(const lt_file_list *files) {
    LT_EACH (file, *files)
        if (lt_path_has_extension((*file)->path, ".lua")) return true;
    return false;
}

/* While a script waits its turn, XML is trusted with its handlers: a renamed one would bar both files. */
static bool apply(lt_reloader *reloader, const lt_file *file, bool awaits_script) {
    lt_game *game = reloader->game;
    return lt_game_reload_assets(game, file) && lt_game_reload_xml(game, file, !awaits_script) &&
           lt_script_reload(reloader->script, file);
}

/* Leaves in the list those that are refused, and returns whether any was not. */
static bool apply_each(lt_reloader *reloader, lt_file_list *files) {
    size_t count = files->count;
    bool awaits_script = has_script(files);
    files->count = 0;
    for (size_t i = 0; i < count; i++) {
        size_t error_count = reloader->game->report->error_count;
        if (!apply(reloader, files->items[i], awaits_script)) files->items[files->count++] = files->items[i];
        reloader->game->report->error_count = error_count;
    }
    return files->count < count;
}

lt_reload_outcome lt_reloader_poll(lt_reloader *reloader) {
    gather(reloader);
    if (!reloader->saved.count) return (lt_reload_outcome){};
    lt_game *game = reloader->game;
    lt_file_list *files = &reloader->refused;
    LT_EACH (file, reloader->saved) lt_file_list_add(files, *file);
    reloader->saved.count = 0;
    lt_report_forget(game->report);
    if (!reloader->script) return (lt_reload_outcome){.has_applied = true};

    /* Files that are saved together may need one another, so the first tries are silent. */
    size_t count = files->count;
    game->report->hides_errors = true;
    while (files->count > 1 && apply_each(reloader, files)) {
    }
    game->report->hides_errors = false;
    apply_each(reloader, files);
    lt_reload_outcome outcome = {files->count < count, files->count > 0};
    if (outcome.has_applied) lt_event_emit(&game->settings->object, (lt_event){&lt_reloaded_event});
    return outcome;
}
