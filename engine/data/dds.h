/* data/dds.h: DirectDraw Surface files: DXT1, DXT3, DXT5 and plain pixels. Mip-maps are skipped. */
#pragma once
#include "base/disk.h"

typedef struct {
    int width, height;
    int dxt;                 /* 1, 3 or 5; 0 for plain pixels */
    size_t pixel_size;       /* of plain pixels, in bytes */
    uint32_t masks[4];       /* their bits of red, green, blue and alpha */
    const uint8_t *contents; /* all of the picture is there */
} lt_dds;

bool lt_is_dds(const lt_bytes *bytes);
/* False if the file is damaged or of another kind. The result points into `bytes`. */
bool lt_dds_open(const lt_bytes *bytes, lt_dds *out);
/* Four bytes a pixel, from the top row down. The caller frees them. */
uint8_t *lt_dds_decode(const lt_dds *dds);
/* The same for its six faces, one after another. nullptr unless it is a whole cube map. */
uint8_t *lt_dds_decode_cube(const lt_dds *dds, const lt_bytes *bytes);
