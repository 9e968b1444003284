#include "base/embedded.h"

#include <string.h>

const lt_embedded_file *lt_embedded_find(const char *name) {
    for (const lt_embedded_file *file = lt_embedded_files; file->name; file++)
        if (strcmp(file->name, name) == 0) return file;
    return nullptr;
}
