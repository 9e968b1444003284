/* world/flat/flat.h: nodes that are drawn as textured rectangles, in the order of their layers. Sprites are
   such nodes, and this is all that another kind needs. */
#pragma once
#include "world/node.h"

typedef struct lt_flat lt_flat;
typedef struct lt_flat_brush lt_flat_brush;

typedef struct {
    /* Its turn has come. It runs only while the node is shown, and may run several times a frame. */
    void (*paint)(lt_flat *flat, lt_flat_brush *brush);
    /* Whether the mouse finds it at that point of its own XY plane. nullptr: nowhere. */
    bool (*covers)(const lt_flat *flat, lt_point point);
} lt_flat_kind;

struct lt_flat {
    lt_node node;
    const lt_flat_kind *kind;
    uint32_t entry; /* its place among the world's, when those were last listed */
};

/* For a class's `create` and `destroy`. */
void lt_flat_join(lt_object *object, const lt_flat_kind *kind);
void lt_flat_leave(lt_object *object);

/* As in Tiled: the picture's axes are swapped first, and then it is mirrored. */
enum { LT_FLIP_X = 1, LT_FLIP_Y = 2, LT_FLIP_DIAGONAL = 4 };

typedef struct {
    lt_rect area;   /* in the node's own space, where Y is up: x and y are its bottom left corner */
    lt_box texels;  /* from the image's top left; nothing outside them shows */
    uint32_t color; /* from lt_color_pack; it multiplies the picture */
    uint32_t flips;
} lt_flat_quad;

/* The rest is for `paint`. */
/* Around what can be seen of the node's XY plane, in its own space and after parallax: x and y are the least.
   It is empty if there is nothing, and up to 2e9 across, so cut it to the node's extent before counting. */
lt_rect lt_flat_visible(const lt_flat_brush *brush);
/* Quads that show the same image one after another share a call. nullptr is plain white. */
void lt_flat_draw(lt_flat_brush *brush, const lt_image *image, lt_flat_quad quad);

typedef struct {
    lt_point place;    /* in the node's own space */
    lt_point parallax; /* of its own */
    lt_point still;    /* while the camera is over this point, that does not move it */
    float roll;
} lt_flat_part;

/* From now on, the two above count from that part of the node. */
void lt_flat_frame_part(lt_flat_brush *brush, lt_flat_part part);
/* Under a pixel-exact camera, the nearest point that lies on a whole pixel. */
lt_point lt_flat_snap(const lt_flat_brush *brush, lt_point point);
