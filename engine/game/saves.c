#include "game/saves.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_NAME_BYTES = 240, ESCAPE_BYTES = 3 };
typedef enum { NEWEST, PREVIOUS, SET_ASIDE, FILE_COUNT } slot_file;

static const char *const endings[FILE_COUNT] = {".save", ".previous", ".damaged"};
/* One for the whole folder, so that killed writes leave no growing litter. */
static const char unfinished[] = ".writing";

typedef struct {
    int handle; /* locked against other runs of the game; -1 if the folder does not exist */
    char path[PATH_MAX];
    char files[FILE_COUNT][NAME_MAX + 1];
} save_folder;

/* Gives each name a file name of its own, which is never a path, "..", or hidden. */
static bool escape(const char *name, size_t length, char out[NAME_MAX + 1]) {
    size_t used = 0;
    for (size_t i = 0; i < length && used <= MAX_NAME_BYTES; i++) {
        unsigned char byte = (unsigned char)name[i];
        bool is_plain = byte >= ' ' && !strchr("%/\\:*?\"<>|", byte) && (byte != '.' || i > 0);
        used += (size_t)snprintf(out + used, ESCAPE_BYTES + 1, is_plain ? "%c" : "%%%02X", byte);
    }
    return used > 0 && used <= MAX_NAME_BYTES;
}

static void unescape(const char *file, size_t length, lt_string *out) {
    for (size_t i = 0; i < length; i++) {
        char byte = file[i];
        if (byte == '%' && i + ESCAPE_BYTES <= length) {
            byte = (char)strtol((char[]){file[i + 1], file[i + 2], 0}, nullptr, 16);
            i += ESCAPE_BYTES - 1;
        }
        lt_string_append(out, &byte, 1);
    }
}

static bool refuse_name(const char *what, size_t length, lt_error *error) {
    if (!length) return lt_fail(error, "%s is empty; saves need a name to go by", what);
    return lt_fail(error, "%s is longer than the limit of %d bytes; shorten it", what, MAX_NAME_BYTES);
}

static bool fail_on(const save_folder *folder, const char *action, const char *file, lt_error *error) {
    int cause = errno;
    lt_fail(error, "cannot %s %s/%s: %s", action, folder->path, file, strerror(cause));
    if (cause == ENOSPC || cause == EDQUOT || cause == EFBIG) lt_error_append(error, "; free some space");
    return false;
}

static bool find_folder(const char *game_id, save_folder *folder, lt_error *error) {
    char id[NAME_MAX + 1];
    if (!escape(game_id, strlen(game_id), id)) return refuse_name("the game's Id", strlen(game_id), error);
    const char *data = getenv("XDG_DATA_HOME");
    bool has_data = data && data[0] == '/';
    const char *base = has_data ? data : getenv("HOME");
    if (base && base[0] == '/' &&
        snprintf(folder->path, PATH_MAX, "%s%s/leitai/%s", base, has_data ? "" : "/.local/share", id) <
            PATH_MAX)
        return true;
    return lt_fail(error, "there is no folder for saves; set XDG_DATA_HOME or HOME to an absolute path");
}

/* Some file systems cannot sync a folder, and say so with EINVAL. */
static bool sync_folder(int handle) {
    return fsync(handle) == 0 || errno == EINVAL;
}

static int open_folder(const char *path) {
    return open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

static void close_quietly(int handle) {
    int cause = errno;
    if (handle >= 0) close(handle);
    errno = cause;
}

/* Opens an absolute path, and first makes and syncs whatever it lacks. */
static int make_folder(char *path) {
    int handle = open_folder(path);
    if (handle >= 0 || errno != ENOENT) return handle;
    char *slash = strrchr(path, '/');
    *slash = 0;
    int parent = slash == path ? open_folder("/") : make_folder(path);
    *slash = '/';
    bool is_made = parent >= 0 && (mkdir(path, S_IRWXU) == 0 || errno == EEXIST) && sync_folder(parent);
    close_quietly(parent);
    return is_made ? open_folder(path) : -1;
}

static bool enter_folder(const char *game_id, bool makes_it, save_folder *folder, lt_error *error) {
    if (!find_folder(game_id, folder, error)) return false;
    folder->handle = makes_it ? make_folder(folder->path) : open_folder(folder->path);
    if (folder->handle < 0) return (errno == ENOENT && !makes_it) || fail_on(folder, "open", "", error);
    /* A file system without locks still serves one run at a time. */
    while (flock(folder->handle, LOCK_EX) != 0 && errno == EINTR) continue;
    return true;
}

static bool enter_slot(lt_slot slot, bool makes_it, save_folder *folder, lt_error *error) {
    for (int i = 0; i < FILE_COUNT; i++) {
        char *file = folder->files[i];
        if (!escape(slot.name, slot.name_length, file))
            return refuse_name("the slot's name", slot.name_length, error);
        memcpy(file + strlen(file), endings[i], strlen(endings[i]) + 1);
    }
    return enter_folder(slot.game_id, makes_it, folder, error);
}

/* Not mapped, since a failing disk would then end the process. */
static bool read_file(const save_folder *folder, const char *name, lt_bytes *out, lt_error *error) {
    int file = openat(folder->handle, name, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0) return errno == ENOENT || fail_on(folder, "read", name, error);
    struct stat status;
    ssize_t count = fstat(file, &status) == 0 ? 1 : -1;
    if (count > 0) {
        size_t size = status.st_size > LT_MAX_SAVE_BYTES ? LT_MAX_SAVE_BYTES + 1 : (size_t)status.st_size;
        char *data = lt_alloc(size + 1);
        *out = (lt_bytes){data};
        while (out->size < size && (count = read(file, data + out->size, size - out->size)) > 0)
            out->size += (size_t)count;
    }
    close_quietly(file);
    if (count >= 0) return true;
    fail_on(folder, "read", name, error);
    lt_bytes_free(out);
    return false;
}

static bool read_save(const save_folder *folder, slot_file which, lt_found_save *out, lt_error *error) {
    if (!read_file(folder, folder->files[which], &out->bytes, error)) return false;
    lt_save_health health = out->bytes.data ? lt_save_examine(&out->bytes) : LT_SAVE_GOOD;
    if (health != LT_SAVE_GOOD) lt_bytes_free(&out->bytes);
    if (health == LT_SAVE_DAMAGED) out->has_met_damage = true;
    return health != LT_SAVE_TOO_NEW ||
           lt_fail(error,
                   "%s/%s was saved by a later version of Leitai, and is left as it is; update the game",
                   folder->path, folder->files[which]);
}

bool lt_saves_read(lt_slot slot, lt_found_save *out, lt_error *error) {
    save_folder folder;
    *out = (lt_found_save){};
    if (!enter_slot(slot, false, &folder, error)) return false;
    bool is_done = folder.handle < 0 || (read_save(&folder, NEWEST, out, error) &&
                                         (out->bytes.data || read_save(&folder, PREVIOUS, out, error)));
    close_quietly(folder.handle);
    return is_done;
}

static bool write_unfinished(const save_folder *folder, const lt_string *save) {
    signal(SIGXFSZ, SIG_IGN); /* so that a limit on the size of files is an error like a full disk */
    unlinkat(folder->handle, unfinished, 0);
    int file = openat(folder->handle, unfinished, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0) return false;
    bool is_written = lt_disk_write_all(file, save->bytes, save->length) && fsync(file) == 0;
    close_quietly(file);
    return is_written;
}

static bool move(const save_folder *folder, const char *from, slot_file to) {
    return renameat(folder->handle, from, folder->handle, folder->files[to]) == 0;
}

/* Between the two moves the slot has only its previous file, which reading then takes. */
static bool replace(const save_folder *folder, const lt_string *save, lt_error *error) {
    lt_found_save newest = {}, previous = {};
    if (!read_save(folder, NEWEST, &newest, error)) return false;
    bool is_good = newest.bytes.data != nullptr;
    lt_bytes_free(&newest.bytes);
    if (!is_good && !read_save(folder, PREVIOUS, &previous, error)) return false;
    lt_bytes_free(&previous.bytes);

    const char *name = folder->files[NEWEST];
    bool is_free = !is_good && !newest.has_met_damage;
    if (write_unfinished(folder, save) && (is_free || move(folder, name, is_good ? PREVIOUS : SET_ASIDE)) &&
        move(folder, unfinished, NEWEST))
        return sync_folder(folder->handle) || fail_on(folder, "sync", name, error);
    fail_on(folder, "write", name, error);
    unlinkat(folder->handle, unfinished, 0);
    return false;
}

bool lt_saves_write(lt_slot slot, const lt_string *save, lt_error *error) {
    save_folder folder;
    if (!enter_slot(slot, true, &folder, error)) return false;
    bool is_done = replace(&folder, save, error);
    close_quietly(folder.handle);
    return is_done;
}

/* The newest goes last, so that an interruption never brings back an older save. */
static bool remove_files(const save_folder *folder, bool *existed, lt_error *error) {
    for (int i = FILE_COUNT - 1; i >= NEWEST; i--) {
        if (unlinkat(folder->handle, folder->files[i], 0) == 0)
            *existed |= i != SET_ASIDE;
        else if (errno != ENOENT)
            return fail_on(folder, "delete", folder->files[i], error);
    }
    return sync_folder(folder->handle) || fail_on(folder, "sync", "", error);
}

bool lt_saves_delete(lt_slot slot, bool *existed, lt_error *error) {
    save_folder folder;
    *existed = false;
    if (!enter_slot(slot, false, &folder, error)) return false;
    bool is_done = folder.handle < 0 || remove_files(&folder, existed, error);
    close_quietly(folder.handle);
    return is_done;
}

/* Adds the slot that a file belongs to, if it does and the slot is new. */
static void add_slot(const char *file, lt_map *seen, lt_slot_names *out) {
    const char *dot = strrchr(file, '.');
    if (!dot || (strcmp(dot, endings[NEWEST]) != 0 && strcmp(dot, endings[PREVIOUS]) != 0)) return;
    size_t length = (size_t)(dot - file);
    lt_string name = {};
    unescape(file, length, &name);
    char escaped[NAME_MAX + 1];
    if (escape(name.bytes, name.length, escaped) && strlen(escaped) == length &&
        memcmp(escaped, file, length) == 0 && !lt_map_get(seen, file, length)) {
        lt_map_put(seen, file, length)->value = seen;
        LT_PUSH(*out, name);
    } else {
        lt_string_free(&name);
    }
}

static int compare_names(const void *left, const void *right) {
    const lt_string *a = left, *b = right;
    int order = memcmp(a->bytes, b->bytes, a->length < b->length ? a->length : b->length);
    return order ? order : (int)a->length - (int)b->length;
}

bool lt_saves_list(const char *game_id, lt_slot_names *out, lt_error *error) {
    save_folder folder;
    if (!enter_folder(game_id, false, &folder, error)) return false;
    if (folder.handle < 0) return true;
    DIR *listing = fdopendir(folder.handle);
    if (!listing) return close_quietly(folder.handle), fail_on(&folder, "list", "", error);
    lt_map seen = {};
    for (struct dirent *entry; (entry = readdir(listing));) add_slot(entry->d_name, &seen, out);
    lt_map_free(&seen, nullptr);
    closedir(listing);
    if (out->count) qsort(out->items, out->count, sizeof *out->items, compare_names);
    return true;
}
