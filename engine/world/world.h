/* world/world.h: the 3D scene: nodes, cameras, lights and meshes. Only lt_world_draw needs OpenGL. */
#pragma once
#include "data/image.h"
#include "data/object.h"
#include "gfx/gfx.h"
#include "platform/window.h"
#include "text/fonts.h"

typedef struct lt_world lt_world;

/* The start of the object that a scene's nodes lie in. */
typedef struct {
    lt_object object;
    lt_color background, ambient;
    lt_world *world; /* it ends with the root */
} lt_world_root;

extern const lt_class lt_world_root_class, lt_node_class;

/* Registers the node classes. */
void lt_world_register(lt_registry *registry);
/* Call it when the root is made, before it has nodes. */
void lt_world_open(lt_world_root *root, lt_images *images, lt_fonts *fonts);

/* Works out what the camera sees on that screen. Returns false if that is nothing. */
bool lt_world_prepare(lt_world *world, const lt_world_root *root, lt_screen screen);
/* Clears the target, which has depth, and draws what lt_world_prepare found. */
void lt_world_draw(lt_world *world, const lt_world_root *root, lt_gfx *gfx, lt_target *target);

void lt_node_world_position(lt_object *node, float out[3]);
/* Around it, in logical pixels, as its world was last seen. All zero if it is behind the camera. */
lt_rect lt_node_screen_rect(lt_object *node, lt_screen screen);
