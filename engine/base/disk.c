#include "base/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <strings.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

bool lt_disk_map(const char *path, lt_bytes *out, lt_error *error) {
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    struct stat status = {};
    void *data = MAP_FAILED;
    bool opened = file >= 0 && fstat(file, &status) == 0;
    if (opened) data = mmap(nullptr, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, file, 0);
    int cause = errno;
    if (file >= 0) close(file);
    if (data == MAP_FAILED)
        return lt_fail(error, "cannot read %s: %s", path,
                       opened && !status.st_size ? "it is empty" : strerror(cause));
    *out = (lt_bytes){.data = data, .size = (size_t)status.st_size, .is_mapped = true};
    return true;
}

bool lt_disk_read(const char *path, size_t most_bytes, lt_bytes *out, lt_error *error) {
    struct stat status;
    if (stat(path, &status) != 0) return lt_fail(error, "cannot read %s: %s", path, strerror(errno));
    if (!S_ISREG(status.st_mode)) return lt_fail(error, "cannot read %s: it is not an ordinary file", path);
    if ((size_t)status.st_size > most_bytes)
        return lt_fail(error, "%s is larger than the limit of %zu MiB; split it", path, most_bytes >> 20);
    lt_bytes mapped = {};
    if (status.st_size && !lt_disk_map(path, &mapped, error)) return false;
    *out = (lt_bytes){lt_copy_text(mapped.data ? mapped.data : "", mapped.size), mapped.size};
    lt_bytes_free(&mapped);
    return true;
}

void lt_bytes_free(lt_bytes *bytes) {
    if (bytes->is_mapped)
        munmap((void *)bytes->data, bytes->size);
    else
        free((void *)bytes->data);
    *bytes = (lt_bytes){};
}

bool lt_disk_write(const char *path, const void *data, size_t size, lt_error *error) {
    FILE *file = fopen(path, "wbe");
    bool written = file && fwrite(data, 1, size, file) == size;
    if (file && fclose(file) != 0) written = false;
    return written || lt_fail(error, "cannot write %s: %s", path, strerror(errno));
}

bool lt_disk_write_all(int file, const char *data, size_t size) {
    for (ssize_t count = 0; size > 0; data += count, size -= (size_t)count)
        if ((count = write(file, data, size)) < 0) return false;
    return true;
}

static bool replace_by(char *temporary, const char *path, const void *data, size_t size) {
    struct stat status;
    int file = stat(path, &status) == 0 && access(path, W_OK) == 0 ? mkostemp(temporary, O_CLOEXEC) : -1;
    if (file < 0) return false;
    /* Only root may give a file away, and others already own what they make. */
    bool is_done = (fchown(file, status.st_uid, status.st_gid) == 0 || errno == EPERM) &&
                   fchmod(file, status.st_mode & ALLPERMS) == 0 && lt_disk_write_all(file, data, size) &&
                   fsync(file) == 0 && rename(temporary, path) == 0;
    int cause = errno;
    close(file);
    if (!is_done) unlink(temporary);
    errno = cause;
    return is_done;
}

bool lt_disk_replace(const char *path, const void *data, size_t size, lt_error *error) {
    char *real = realpath(path, nullptr);
    char *temporary =
        real ? lt_format("%.*s.leitai-XXXXXX", (int)(lt_path_name(real) - real), real) : nullptr;
    bool is_done = (real && replace_by(temporary, real, data, size)) ||
                   lt_fail(error, "cannot write %s: %s", path, strerror(errno));
    free(temporary);
    free(real);
    return is_done;
}

bool lt_disk_is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool lt_disk_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

const char *lt_path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool lt_path_has_extension(const char *path, const char *extension) {
    size_t length = strlen(path), tail = strlen(extension);
    return length >= tail && strcasecmp(path + length - tail, extension) == 0;
}
