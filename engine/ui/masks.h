/* ui/masks.h: rounded corners, outlines, shadows and symbols, drawn once into the glyph atlas at their
   size in device pixels, and small images likewise into an atlas of their own. So one simple shader and
   one draw call serve a whole interface. Each gives nullptr if the atlas is full. */
#pragma once
#include "ui/painter.h"

/* In device pixels. */
typedef struct {
    int radius;
    int outline; /* 0: filled */
    int blur;    /* it reaches this far beyond the box */
    int height;  /* of the box with its blur; 0: any, by stretching the middle */
} lt_box_shape;

enum {
    LT_MAX_MASK_RADIUS = 200,
    LT_MAX_MASK_BLUR = 120,
    LT_MAX_MASK_HEIGHT = 96,
    LT_MAX_ATLAS_IMAGE_SIDE = 256
};

/* How much of each end of the mask does not stretch. Between the ends it is even. */
int lt_box_shape_corner(lt_box_shape shape);
const lt_atlas_slot *lt_mask_of_box(lt_atlas *atlas, lt_box_shape shape);
const lt_atlas_slot *lt_mask_of_icon(lt_atlas *atlas, lt_icon icon, int side);
/* The image, halved `halvings` times. */
const lt_atlas_slot *lt_atlas_image(lt_atlas *atlas, const lt_image *image, int halvings);
