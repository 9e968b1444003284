#include "data/file_changes.h"
#include "data/files_internal.h"

#include <dirent.h>
#include <errno.h>
#include <physfs.h>
#include <strings.h>

const char *lt_files_last_error(void) {
    PHYSFS_ErrorCode code = PHYSFS_getLastErrorCode();
    return code == PHYSFS_ERR_SYMLINK_FORBIDDEN
               ? "it is behind a symbolic link, which a game may not follow; copy it in"
               : PHYSFS_getErrorByCode(code);
}

static bool has_game_file(const char *folder) {
    DIR *listing = opendir(folder);
    if (!listing) return false;
    bool found = false;
    for (struct dirent *entry; !found && (entry = readdir(listing));)
        found = strcasecmp(entry->d_name, "game.xml") == 0;
    closedir(listing);
    return found;
}

/* The length of the root within `folder`. Both end with a slash. */
static size_t root_length(const char *folder) {
    char *candidate = lt_format("%s", folder);
    size_t length = strlen(folder);
    for (; length > 0; length--) {
        candidate[length] = 0;
        if (candidate[length - 1] == '/' && has_game_file(candidate)) break;
    }
    free(candidate);
    return length ? length : strlen(folder);
}

/* A real path with a slash at its end, or nullptr. */
static char *real_folder(const char *path) {
    char *real = realpath(path, nullptr);
    if (!real) return nullptr;
    char *folder = lt_format("%s%s", real, real[1] ? "/" : "");
    free(real);
    return folder;
}

static void name_root(lt_files *files) {
    char *here = real_folder(".");
    size_t shared = here && strncmp(files->root, here, strlen(here)) == 0 ? strlen(here) : 0;
    files->shown_root = lt_format("%s", files->root + shared);
    free(here);
    char *bare = lt_copy_text(files->root, strlen(files->root) - 1);
    files->root_name = lt_format("%s", lt_path_name(bare));
    free(bare);
}

lt_files *lt_files_open(const char *start, lt_report *report, const lt_file **start_file, lt_error *error) {
    char *real = realpath(start, nullptr);
    if (!real) return lt_fail(error, "cannot open %s: %s", start, strerror(errno)), nullptr;
    bool is_folder = lt_disk_is_folder(real);
    char *folder = is_folder ? real_folder(real) : lt_copy_text(real, (size_t)(lt_path_name(real) - real));

    lt_files *files = LT_NEW(lt_files);
    files->report = report;
    files->root = lt_copy_text(folder, root_length(folder));
    name_root(files);
    *start_file = is_folder ? nullptr : lt_files_intern(files, real + strlen(files->root));
    free(folder);
    free(real);

    if (PHYSFS_init(nullptr) && PHYSFS_mount(files->root, nullptr, 1)) return files;
    lt_fail(error, "cannot open %s: %s", files->root, lt_files_last_error());
    lt_files_close(files);
    return nullptr;
}

void lt_files_close(lt_files *files) {
    if (!files) return;
    PHYSFS_deinit();
    lt_files_forget_index(files);
    free(files->used.items);
    lt_map_free(&files->stamps, nullptr);
    lt_map_free(&files->wished, nullptr);
    lt_map_free(&files->by_path, nullptr);
    lt_arena_free(&files->arena);
    free(files->root);
    free(files->root_name);
    free(files->shown_root);
    free(files);
}

bool lt_file_list_has(const lt_file_list *list, const lt_file *file) {
    LT_EACH (listed, *list)
        if (*listed == file) return true;
    return false;
}

void lt_file_list_add(lt_file_list *list, const lt_file *file) {
    if (!lt_file_list_has(list, file)) LT_PUSH(*list, file);
}

const char *lt_files_root_name(const lt_files *files) {
    return files->root_name;
}

const lt_file *lt_files_intern(lt_files *files, const char *path) {
    lt_map_entry *entry = lt_map_put(&files->by_path, path, strlen(path));
    if (!entry->value) {
        char *shown = lt_format("%s%s", files->shown_root, path);
        lt_file *file = entry->value = lt_arena_alloc(&files->arena, sizeof *file);
        *file = (lt_file){.path = entry->key, .shown = lt_arena_text(&files->arena, shown, strlen(shown))};
        free(shown);
    }
    return entry->value;
}

bool lt_files_read(lt_files *files, const lt_file *file, lt_bytes *out, lt_error *error) {
    lt_files_note_use(files, file);
    PHYSFS_Stat status;
    if (PHYSFS_stat(file->path, &status) && status.filetype != PHYSFS_FILETYPE_REGULAR)
        return lt_fail(error, "cannot read %s: it is not an ordinary file", file->shown);
    PHYSFS_File *stream = PHYSFS_openRead(file->path);
    if (!stream) return lt_fail(error, "cannot read %s: %s", file->shown, lt_files_last_error());
    PHYSFS_sint64 size = PHYSFS_fileLength(stream);
    if (size < 0 || size > LT_MAX_FILE_BYTES) {
        PHYSFS_close(stream);
        return lt_fail(error, "%s is larger than the limit of %d MiB; split it", file->shown,
                       LT_MAX_FILE_BYTES >> 20);
    }
    *out = (lt_bytes){.data = lt_alloc((size_t)size + 1), .size = (size_t)size};
    bool is_whole = PHYSFS_readBytes(stream, (void *)out->data, out->size) == size;
    PHYSFS_close(stream);
    if (is_whole) return true;
    lt_bytes_free(out);
    return lt_fail(error, "cannot read all of %s: it is damaged", file->shown);
}

bool lt_files_map(lt_files *files, const lt_file *file, lt_bytes *out, lt_error *error) {
    const char *holder = PHYSFS_getRealDir(file->path);
    if (files->expects_changes || !holder || strcmp(holder, files->root) != 0)
        return lt_files_read(files, file, out, error);
    lt_files_note_use(files, file);
    char *path = lt_format("%s%s", files->root, file->path);
    bool mapped = lt_disk_map(path, out, error);
    free(path);
    return mapped;
}
