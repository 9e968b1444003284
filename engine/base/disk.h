/* base/disk.h: system calls on files, by their real paths. Games' files go through data/files.h. */
#pragma once
#include "base/report.h"

typedef struct {
    const char *data;
    size_t size;
    bool is_mapped; /* otherwise allocated, with a zero byte after the end */
} lt_bytes;

bool lt_disk_map(const char *path, lt_bytes *out, lt_error *error);
bool lt_disk_read(const char *path, size_t most_bytes, lt_bytes *out, lt_error *error);
void lt_bytes_free(lt_bytes *bytes);
bool lt_disk_write(const char *path, const void *data, size_t size, lt_error *error);
/* To an open file. A failure leaves its cause in errno. */
bool lt_disk_write_all(int file, const char *data, size_t size);
/* Gives an existing file new contents, whole or not at all. Its mode stays, and so does a link to it. */
bool lt_disk_replace(const char *path, const void *data, size_t size, lt_error *error);
bool lt_disk_is_file(const char *path);
bool lt_disk_is_folder(const char *path);

/* What follows the last slash. */
const char *lt_path_name(const char *path);
/* In any letter case; `extension` includes the dot. */
bool lt_path_has_extension(const char *path, const char *extension);
