#include "data/ogre_library.h"

#include "base/suggest.h"
#include "data/file_changes.h"

/* Returns whether this is the first time. */
static bool mark_searched(lt_ogre_library *library, const void *key, size_t length) {
    lt_map_entry *entry = lt_map_put(&library->searched, key, length);
    bool is_new = !entry->value;
    entry->value = library;
    return is_new;
}

static size_t folder_length(const char *path) {
    return (size_t)(lt_path_name(path) - path);
}

static void shelve(lt_ogre_library *library, const lt_ogre_statement *block) {
    int shelf = 0;
    const char *name = library->kind->classify(library, block, &shelf);
    if (!name) return;
    lt_map_entry *slot = lt_map_put(&library->shelves[shelf].by_name, name, strlen(name));
    lt_ogre_entry *entry = lt_arena_alloc(&library->arena, sizeof *entry);
    *entry = (lt_ogre_entry){.name = name, .block = block, .namesake = slot->value};
    slot->value = entry;
    LT_PUSH(library->shelves[shelf].entries, entry);
}

void lt_ogre_library_read(lt_ogre_library *library, const lt_file *file) {
    if (!mark_searched(library, file->path, strlen(file->path))) return;
    LT_PUSH(library->scripts, file);
    const lt_ogre_statement *block = lt_ogre_script_read(library->files, file, &library->kind->dialect,
                                                         &library->arena, &library->read, library->report);
    /* Several files may include the same one. */
    for (; block; block = block->next)
        if (mark_searched(library, &block->at, sizeof block->at)) shelve(library, block);
}

static int nearness(const lt_ogre_entry *entry, const lt_file *from) {
    const char *path = entry->block->at.file->path;
    size_t length = folder_length(path);
    if (entry->block->at.file == from) return 2;
    return from && length == folder_length(from->path) && strncmp(path, from->path, length) == 0;
}

static lt_ogre_entry *choose(lt_ogre_library *library, lt_ogre_entry *latest, const char *noun,
                             const lt_file *from) {
    lt_ogre_entry *best = latest, *rival = nullptr;
    for (lt_ogre_entry *entry = latest->namesake; entry; entry = entry->namesake) {
        int lead = nearness(entry, from) - nearness(best, from);
        if (lead < 0) continue;
        rival = lead == 0 ? best : nullptr;
        best = entry;
    }
    if (rival)
        lt_report_warning(
            library->report, rival->block->at,
            "the %s \"%.*s\" is already defined at %s:%u, and that one is used; rename one of the two", noun,
            LT_QUOTE(best->name), best->block->at.file->shown, best->block->at.line);
    return best;
}

lt_ogre_entry *lt_ogre_library_find(lt_ogre_library *library, int shelf, const char *name,
                                    const lt_file *from, lt_error *error) {
    const lt_ogre_kind *kind = library->kind;
    const char *path = from ? from->path : "";
    if (mark_searched(library, path, folder_length(path))) {
        lt_file_list list = {};
        lt_files_list(library->files, kind->extension, from, &list);
        LT_EACH (file, list) lt_ogre_library_read(library, *file);
        free(list.items);
    }
    lt_ogre_entry *latest = lt_map_named(&library->shelves[shelf].by_name, name);
    if (latest) return choose(library, latest, kind->nouns[shelf], from);

    lt_fail(error, "no %s file defines the %s \"%.*s\"", kind->extension, kind->nouns[shelf], LT_QUOTE(name));
    if (lt_report_is_full(library->report)) return nullptr;
    lt_suggestion suggestion = lt_suggest_for(name);
    LT_EACH (other, library->shelves[shelf].entries) lt_suggest_consider(&suggestion, (*other)->name);
    if (!lt_suggest_append(&suggestion, error)) lt_error_append(error, "; define it in one under media/");
    return nullptr;
}

bool lt_ogre_library_has_read(const lt_ogre_library *library, const lt_file *file) {
    return lt_map_named(&library->read, file->path);
}

lt_ogre_library lt_ogre_library_read_again(const lt_ogre_library *library, const lt_file *saved) {
    lt_ogre_library fresh = {library->kind, library->files, library->report};
    LT_EACH (file, library->scripts)
        if (lt_files_exists(*file)) lt_ogre_library_read(&fresh, *file);
    if (lt_path_has_extension(saved->path, library->kind->extension)) lt_ogre_library_read(&fresh, saved);
    return fresh;
}

void lt_ogre_library_free(lt_ogre_library *library) {
    for (int i = 0; i < LT_OGRE_SHELVES; i++) {
        free(library->shelves[i].entries.items);
        lt_map_free(&library->shelves[i].by_name, nullptr);
    }
    lt_map_free(&library->searched, nullptr);
    lt_map_free(&library->read, nullptr);
    free(library->scripts.items);
    lt_arena_free(&library->arena);
}
