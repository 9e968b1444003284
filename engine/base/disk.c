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
    struct stat status = {0};
    void *data = MAP_FAILED;
    bool opened = file >= 0 && fstat(file, &status) == 0;
    if (opened) data = mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, file, 0);
    int cause = errno;
    if (file >= 0) close(file);
    if (data == MAP_FAILED)
        return lt_fail(error, "cannot read %s: %s", path,
                       opened && !status.st_size ? "it is empty" : strerror(cause));
    *out = (lt_bytes){.data = data, .size = (size_t)status.st_size, .is_mapped = true};
    return true;
}

void lt_bytes_free(lt_bytes *bytes) {
    if (bytes->is_mapped)
        munmap((void *)bytes->data, bytes->size);
    else
        free((void *)bytes->data);
    *bytes = (lt_bytes){0};
}

bool lt_disk_write(const char *path, const void *data, size_t size, lt_error *error) {
    FILE *file = fopen(path, "wbe");
    bool written = file && fwrite(data, 1, size, file) == size;
    if (file && fclose(file) != 0) written = false;
    return written || lt_fail(error, "cannot write %s: %s", path, strerror(errno));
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
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}
