/* How a name that a user wrote finds one of the game's files. */
#include "base/suggest.h"
#include "base/utf8.h"
#include "data/file_changes.h"
#include "data/files_internal.h"

#include <dirent.h>
#include <physfs.h>
#include <strings.h>

enum { MAX_FOLDER_DEPTH = 32, MAX_NAME_BYTES = 1024 };

static const char *const game_folders[] = {"layouts", "scripts", "fonts", "media"};

typedef LT_ARRAY(char *) name_list;

static PHYSFS_EnumerateCallbackResult collect_name(void *list, const char *folder, const char *name) {
    (void)folder;
    if (name[0] != '.') LT_PUSH(*(name_list *)list, lt_format("%s", name));
    return PHYSFS_ENUM_OK;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static name_list list_folder(const char *folder) {
    name_list names = {};
    /* Filtering links out makes PhysicsFS give up on a pack with a dangling one. Opening refuses them. */
    PHYSFS_permitSymbolicLinks(1);
    PHYSFS_enumerate(folder, collect_name, &names);
    PHYSFS_permitSymbolicLinks(0);
    if (names.count) qsort(names.items, names.count, sizeof *names.items, compare_names);
    return names;
}

static void free_names(name_list *names) {
    LT_EACH (name, *names) free(*name);
    free(names->items);
}

static char *join(const char *folder, const char *name) {
    return lt_format("%s%s%s", folder, folder[0] ? "/" : "", name);
}

static char *folder_of(const lt_file *file) {
    size_t length = file ? (size_t)(lt_path_name(file->path) - file->path) : 0;
    return lt_copy_text(file ? file->path : "", length ? length - 1 : 0);
}

static bool is_folder(const char *path) {
    PHYSFS_Stat status;
    return PHYSFS_stat(path, &status) && status.filetype == PHYSFS_FILETYPE_DIRECTORY;
}

/* Links count, so that reading one can say why it is refused. */
static bool exists(const char *path) {
    PHYSFS_Stat status;
    return PHYSFS_stat(path, &status) || PHYSFS_getLastErrorCode() == PHYSFS_ERR_SYMLINK_FORBIDDEN;
}

char *lt_files_lower_case_name(const char *path) {
    const char *name = lt_path_name(path);
    lt_string lower = {};
    for (size_t at = 0, length = strlen(name); at < length;) {
        PHYSFS_uint32 folded[3];
        char bytes[LT_UTF8_MAX_BYTES];
        int count = PHYSFS_caseFold(lt_utf8_next(name, length, &at), folded);
        for (int i = 0; i < count; i++) lt_string_append(&lower, bytes, lt_utf8_encode(folded[i], bytes));
    }
    return lower.bytes ? lower.bytes : lt_copy_text("", 0);
}

static void index_file(lt_files *files, const char *path) {
    const lt_file *file = lt_files_intern(files, path);
    LT_PUSH(files->index, file);
    char *name = lt_files_lower_case_name(path);
    lt_map_entry *entry = lt_map_put(&files->by_name, name, strlen(name));
    if (!entry->value) entry->value = LT_NEW(lt_file_list);
    LT_PUSH(*(lt_file_list *)entry->value, file);
    free(name);
}

/* A pack becomes a folder of its own name. */
static bool mount_pack(lt_files *files, const char *path) {
    lt_files_note_use(files, lt_files_intern(files, path)); /* its files have no time of their own */
    char *real = lt_format("%s%s", files->root, path);
    bool mounted = PHYSFS_exists(path) && lt_disk_is_file(real) && PHYSFS_mount(real, path, 0);
    free(real);
    if (!mounted)
        lt_report_warning(files->report, (lt_position){.file = lt_files_intern(files, path)},
                          "this pack is left out: it is damaged, a link, or inside another pack");
    return mounted;
}

bool lt_files_is_searched(const char *path) {
    size_t length = strcspn(path, "/");
    for (size_t i = 0; i < LT_COUNT(game_folders); i++)
        if (length == strlen(game_folders[i]) && strncasecmp(path, game_folders[i], length) == 0) return true;
    return false;
}

static void index_folder(lt_files *files, const char *folder, int depth) {
    name_list names = list_folder(folder);
    LT_EACH (name, names) {
        char *path = join(folder, *name);
        bool is_searched = is_folder(path);
        if (is_searched)
            is_searched = (depth > 0 || lt_files_is_searched(*name)) && strcmp(*name, "__MACOSX") != 0;
        else if (lt_path_has_extension(path, ".zip"))
            is_searched = mount_pack(files, path);
        else
            index_file(files, path);
        if (is_searched && depth < MAX_FOLDER_DEPTH) index_folder(files, path, depth + 1);
        free(path);
    }
    free_names(&names);
}

void lt_files_build_index(lt_files *files) {
    if (!files->is_indexed) index_folder(files, "", 0);
    files->is_indexed = true;
}

static void free_file_list(void *list) {
    free(((lt_file_list *)list)->items);
    free(list);
}

void lt_files_forget_index(lt_files *files) {
    free(files->index.items);
    files->index = (lt_file_list){};
    files->is_indexed = false;
    lt_map_free(&files->by_name, free_file_list);
    lt_map_free(&files->found, nullptr);
}

/* `name` from `folder`, with forward slashes and no dots. nullptr if it leaves the root. */
static char *normalise(const char *folder, const char *name) {
    char *parts = join(folder, name), *rest = nullptr;
    char *path = lt_alloc(strlen(parts) + 1), *end = path;
    for (char *part = strtok_r(parts, "/\\", &rest); part && path; part = strtok_r(nullptr, "/\\", &rest)) {
        if (strcmp(part, ".") == 0) continue;
        if (strcmp(part, "..") != 0) {
            if (end > path) *end++ = '/';
            end = stpcpy(end, part);
        } else if (end > path) {
            char *slash = strrchr(path, '/');
            end = slash ? slash : path;
            *end = 0;
        } else {
            free(path);
            path = nullptr;
        }
    }
    free(parts);
    return path;
}

/* One search. It stops at the first place that has the name, once or more than once. */
typedef struct {
    lt_files *files;
    const lt_file *found, *rival;
} search;

static void accept(search *s, const lt_file *file) {
    if (s->found)
        s->rival = file;
    else
        s->found = file;
}

/* Follows `rest` from `folder`, each step in its own letter case if that exists, else in any. */
static void follow(search *s, const char *folder, const char *rest) {
    if (!rest[0]) {
        if (folder[0] && !is_folder(folder)) accept(s, lt_files_intern(s->files, folder));
        return;
    }
    size_t length = strcspn(rest, "/");
    char *step = lt_copy_text(rest, length), *path = join(folder, step);
    rest += length + (rest[length] == '/');
    name_list names = {};
    if (exists(path))
        follow(s, path, rest);
    else
        names = list_folder(folder);
    LT_EACH (name, names) {
        if (PHYSFS_utf8stricmp(*name, step) != 0) continue;
        free(path);
        path = join(folder, *name);
        follow(s, path, rest);
    }
    free_names(&names);
    free(path);
    free(step);
}

static void seek_from(search *s, const char *folder, const char *name) {
    char *path = s->found ? nullptr : normalise(folder, name);
    if (path) follow(s, "", path);
    free(path);
}

static void seek_deeper(search *s, const char *path) {
    lt_files_build_index(s->files);
    char *name = lt_files_lower_case_name(path);
    const lt_file_list *namesakes = lt_map_named(&s->files->by_name, name);
    free(name);
    if (!namesakes) return;
    size_t length = strlen(path);
    LT_EACH (file, *namesakes) {
        size_t whole = strlen((*file)->path);
        if (whole <= length) continue;
        const char *tail = (*file)->path + whole - length;
        if (tail[-1] == '/' && PHYSFS_utf8stricmp(tail, path) == 0) accept(s, *file);
    }
}

static void explain_absence(lt_files *files, const char *name, const char *folder, lt_error *error) {
    lt_fail(error, "cannot find the file \"%.*s\"", LT_QUOTE(name));
    if (lt_report_is_full(files->report)) return;
    lt_suggestion suggestion = lt_suggest_for(name);
    LT_EACH (file, files->index) {
        lt_suggest_consider(&suggestion, (*file)->path);
        lt_suggest_consider(&suggestion, lt_path_name((*file)->path));
    }
    name_list beside = list_folder(folder);
    LT_EACH (neighbour, beside) lt_suggest_consider(&suggestion, *neighbour);
    free_names(&beside);
    if (!lt_suggest_append(&suggestion, error))
        lt_error_append(
            error,
            "; put it beside this file, in the game's root, or under layouts/, scripts/, fonts/ or media/");
}

static const lt_file *seek(lt_files *files, const char *name, const char *folder, lt_error *error) {
    char *beside = normalise(folder, name);
    bool is_outside = !beside || name[0] == '/' || name[0] == '\\' || (name[0] && name[1] == ':');
    free(beside);
    if (is_outside)
        return lt_fail(error,
                       "\"%.*s\" is outside the game's folder; copy the file in, and name it from there",
                       LT_QUOTE(name)),
               nullptr;

    search s = {.files = files};
    if (strcasestr(name, ".zip")) lt_files_build_index(files);
    seek_from(&s, folder, name);
    seek_from(&s, "", name);
    for (size_t i = 0; i < LT_COUNT(game_folders); i++) seek_from(&s, game_folders[i], name);
    char *path = s.found ? nullptr : normalise("", name);
    if (path) seek_deeper(&s, path);
    free(path);

    if (s.rival)
        return lt_fail(error, "\"%.*s\" could be %s or %s; write out the one that you mean", LT_QUOTE(name),
                       s.found->path, s.rival->path),
               nullptr;
    if (!s.found) explain_absence(files, name, folder, error);
    return s.found;
}

const lt_file *lt_files_find(lt_files *files, const char *name, const lt_file *from, lt_error *error) {
    size_t length = strlen(name);
    if (length > MAX_NAME_BYTES)
        return lt_fail(error, "a file's name may have at most %d bytes", MAX_NAME_BYTES), nullptr;
    struct {
        const lt_file *from;
        char name[MAX_NAME_BYTES + 1];
    } key;
    key.from = from;
    memcpy(key.name, name, length + 1);
    size_t key_size = sizeof(void *) + length;

    const lt_file *file = lt_map_get(&files->found, &key, key_size);
    if (file) return file;
    lt_files_note_wish(files, name);
    char *folder = folder_of(from);
    file = seek(files, name, folder, error);
    free(folder);
    if (file) lt_map_put(&files->found, &key, key_size)->value = (void *)file;
    return file;
}

const lt_file *lt_files_game_file(lt_files *files) {
    search s = {.files = files};
    follow(&s, "", "game.xml");
    return s.found;
}

/* A glance at the names on disk. The index asks the system about each file, which takes far longer. */
static bool may_hold(const char *folder, const char *extension, int depth) {
    DIR *listing = opendir(folder);
    if (!listing) return false;
    bool is_found = false;
    for (const struct dirent *entry; !is_found && (entry = readdir(listing));) {
        const char *name = entry->d_name;
        if (name[0] == '.') continue;
        is_found = lt_path_has_extension(name, extension) || lt_path_has_extension(name, ".zip");
        bool may_be_folder = entry->d_type == DT_DIR || entry->d_type == DT_UNKNOWN;
        if (is_found || !may_be_folder || depth == MAX_FOLDER_DEPTH ||
            (!depth && !lt_files_is_searched(name)))
            continue;
        char *path = join(folder, name);
        is_found = may_hold(path, extension, depth + 1);
        free(path);
    }
    closedir(listing);
    return is_found;
}

void lt_files_list(lt_files *files, const char *extension, const lt_file *from, lt_file_list *out) {
    lt_files_note_wish(files, extension);
    if (!files->is_indexed && may_hold(files->root, extension, 0)) lt_files_build_index(files);
    LT_EACH (file, files->index)
        if (lt_path_has_extension((*file)->path, extension)) LT_PUSH(*out, *file);
    char *folder = folder_of(from);
    name_list beside = list_folder(folder);
    LT_EACH (name, beside) {
        if (!lt_path_has_extension(*name, extension)) continue;
        char *path = join(folder, *name);
        lt_file_list_add(out, lt_files_intern(files, path));
        free(path);
    }
    free_names(&beside);
    free(folder);
}
