/* base/embedded.h: the shaders, skins and layouts that are compiled into the executable. */
#pragma once
#include <stddef.h>

typedef struct {
    const char *name; /* without its folder */
    const char *text; /* ends with a zero byte */
    size_t size;
} lt_embedded_file;

extern const lt_embedded_file lt_embedded_files[];

/* nullptr if there is none of that name. */
const lt_embedded_file *lt_embedded_find(const char *name);
