#include "data/file_changes.h"

#include "data/files_internal.h"

#include <physfs.h>
#include <sys/stat.h>

typedef struct {
    int64_t changed_at, size; /* all zero: it is no ordinary file on disk */
} stamp;

static stamp stamp_of(const lt_files *files, const char *path) {
    char *real = lt_format("%s%s", files->root, path);
    struct stat status;
    bool exists = stat(real, &status) == 0 && S_ISREG(status.st_mode);
    free(real);
    return exists ? (stamp){status.st_ctim.tv_sec * 1000000000 + status.st_ctim.tv_nsec, status.st_size}
                  : (stamp){};
}

void lt_files_note_use(lt_files *files, const lt_file *file) {
    lt_map_entry *entry = lt_map_put(&files->stamps, file->path, strlen(file->path));
    /* A second reader, such as the error screen, must not hide a save that the first has missed. */
    if (entry->value) return;
    entry->value = lt_arena_alloc(&files->arena, sizeof(stamp));
    LT_PUSH(files->used, file);
    *(stamp *)entry->value = stamp_of(files, file->path);
}

void lt_files_note_wish(lt_files *files, const char *name) {
    const char *backslash = strrchr(name, '\\');
    char *lower = lt_files_lower_case_name(backslash ? backslash + 1 : name);
    lt_map_put(&files->wished, lower, strlen(lower))->value = files;
    free(lower);
}

const char *lt_files_root(const lt_files *files) {
    return files->root;
}

const lt_file_list *lt_files_used(const lt_files *files) {
    return &files->used;
}

bool lt_files_has_read(const lt_files *files, const lt_file *file) {
    return lt_map_named(&files->stamps, file->path);
}

bool lt_files_exists(const lt_file *file) {
    return PHYSFS_exists(file->path);
}

void lt_files_expect_changes(lt_files *files) {
    files->expects_changes = true;
}

bool lt_files_is_stale(const lt_files *files, const lt_file *file) {
    const stamp *then = lt_map_named(&files->stamps, file->path);
    stamp now = stamp_of(files, file->path);
    return now.changed_at != then->changed_at || now.size != then->size;
}

static bool is_wished(const lt_files *files, const char *path) {
    char *name = lt_files_lower_case_name(path);
    const char *extension = strrchr(name, '.');
    bool is_found =
        lt_map_named(&files->wished, name) || (extension && lt_map_named(&files->wished, extension));
    free(name);
    return is_found;
}

static void take_pack(lt_files *files, const char *path, lt_file_list *out) {
    char *real = lt_format("%s%s", files->root, path);
    PHYSFS_unmount(real);
    free(real);
    lt_files_forget_index(files);
    lt_files_build_index(files);
    size_t length = strlen(path);
    LT_EACH (file, files->index)
        if (strncmp((*file)->path, path, length) == 0 && (*file)->path[length] == '/' &&
            is_wished(files, (*file)->path))
            lt_file_list_add(out, *file);
}

void lt_files_take_change(lt_files *files, const char *path, lt_file_list *out) {
    stamp now = stamp_of(files, path), *then = lt_map_named(&files->stamps, path);
    /* Some editors empty a file and close it before they write it. */
    if (!now.size) return;
    if (then) *then = now;
    if (lt_path_has_extension(path, ".zip")) {
        take_pack(files, path, out);
    } else if (then) {
        lt_file_list_add(out, lt_files_intern(files, path));
    } else if (is_wished(files, path)) {
        lt_files_forget_index(files);
        lt_file_list_add(out, lt_files_intern(files, path));
    }
}
