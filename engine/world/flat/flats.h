/* world/flat/flats.h: what the rest of the world asks of the 2D part. */
#pragma once
#include "world/effect.h"
#include "world/query/query.h"

typedef struct lt_flats lt_flats;

extern const lt_class lt_sprite_class, lt_sprite_batch_class, lt_camera_2d_class;

/* list.c. The first two take nullptr too. */
void lt_flats_destroy(lt_flats *flats);
/* The tree, or some node's place in the order, has changed. */
void lt_flats_reorder(lt_flats *flats);

/* What a node has from itself and those above it. */
typedef struct {
    int layer;
    lt_point parallax;
} lt_layering;

lt_layering lt_node_layering(const lt_node *node);
/* How far from its place in the world that makes it seem. */
lt_float4 lt_parallax_shift(const lt_lens *lens, lt_point parallax);

/* order.c. Puts the turns of the flat nodes among those that the sight has. */
void lt_sight_order_flats(lt_sight *sight);

/* paint.c. Like an effect's `draw` and `finish`. */
void lt_flats_draw(const lt_pass *pass, lt_turn turn);
/* brush.c */
void lt_flats_finish(const lt_pass *pass);

/* pick.c. Makes the hit that of the topmost one along the ray, if any is within its reach. */
void lt_flats_pick(const lt_vantage *vantage, lt_probe ray, lt_hit *hit);

/* clips.c */
void lt_flats_animate(lt_world *world, double seconds);

/* sprite.c. In its own space. */
lt_bounds lt_sprite_bounds(const lt_object *sprite);

/* camera_2d.c. nullptr stands for one with all the defaults. */
lt_lens lt_camera_2d_lens(lt_world *world, lt_camera *camera, const lt_affine *place, lt_screen screen);
/* For a drag of so many logical pixels, and a factor of the zoom. */
void lt_camera_2d_drag(lt_camera *camera, lt_point drag, double factor);
void lt_pass_draw_bars(const lt_pass *pass);
