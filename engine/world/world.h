/* world/world.h: the 3D scene: nodes, cameras, lights, meshes and models. Only lt_world_draw needs OpenGL. */
#pragma once
#include "data/object.h"
#include "platform/window.h"
#include "text/fonts.h"
#include "world/model/library.h"

typedef struct lt_sight lt_sight;
typedef struct lt_world lt_world;

/* The start of the object that a scene's nodes lie in. */
typedef struct {
    lt_object object;
    lt_color background, ambient;
    lt_string preload;
    lt_model_list preloaded;
    lt_world *world; /* it ends with the root */
} lt_world_root;

struct lt_pass;

/* Draws between the opaque meshes and the sky. */
typedef struct {
    void *context;
    void (*draw)(void *context, const struct lt_pass *pass);
} lt_pass_hook;

typedef struct {
    lt_images *images;
    lt_fonts *fonts;
    lt_models *models;
    lt_pass_hook planar_shadows;
} lt_world_services;

extern const lt_class lt_world_root_class, lt_node_class, lt_camera_class;

/* Registers the node classes. */
void lt_world_register(lt_registry *registry);
/* Call it when the root is made, before it has nodes. */
void lt_world_open(lt_world_root *root, lt_world_services services);
/* Plays the clips on, and fires their events. */
void lt_world_animate(lt_world *world, double seconds);
/* motion/motion.c. Registers characters and triggers. */
void lt_motion_register(lt_registry *registry);
/* Moves the characters, and fires their events and those of triggers. */
void lt_world_move_characters(lt_world *world, double seconds);
/* Moves the cameras that follow a node. Call it when all else has moved. */
void lt_world_follow_targets(lt_world *world, double seconds);
/* And this after that. */
void lt_world_advance_effects(lt_world *world, double seconds);

/* Through what, and where on the screen, a world is seen. */
typedef struct {
    lt_world *world;
    lt_rect rect;      /* in logical pixels of the window */
    lt_screen screen;  /* of the picture that fills it */
    lt_object *camera; /* nullptr: the active one */
    lt_object *only;   /* nullptr, or the one node that is shown, with its children */
    lt_handle widget;  /* that shows it; all zero for the window */
} lt_vantage;

static inline lt_vantage lt_whole_screen(lt_world *world, lt_screen screen) {
    return (lt_vantage){
        world, {0, 0, (float)screen.width / screen.scale, (float)screen.height / screen.scale}, screen};
}

/* Works out what is seen from there. */
lt_sight *lt_world_prepare(const lt_vantage *vantage);
bool lt_sight_shows_anything(const lt_sight *sight);
/* Clears the target, which has depth, and draws what the latest lt_world_prepare found. */
void lt_world_draw(lt_sight *sight, lt_gfx *gfx, lt_target *target, lt_color background);

/* camera.c. A screen point is x and y in logical pixels of the window, and a depth from 0 to 1. */
lt_object *lt_vantage_camera(const lt_vantage *vantage); /* nullptr if the scene has none */
void lt_project(const lt_vantage *vantage, const double point[3], double out[3]);
void lt_unproject(const lt_vantage *vantage, const double on_screen[3], double out[3]);

/* camera_motion.c. The camera may be nullptr. */
bool lt_camera_orbits(const lt_object *camera);
/* For a drag of so many logical pixels, and a turn of the wheel. */
void lt_camera_orbit(lt_object *camera, lt_point drag, float notches);

lt_world *lt_node_world(const lt_object *object);
void lt_node_world_position(lt_object *node, float out[3]);
/* Around it, in logical pixels, through the active camera. All zero if it is behind that. */
lt_rect lt_node_screen_rect(lt_object *node, lt_screen screen);
/* Whether a node has ever had a handler of a mouse button, or of hovering. */
bool lt_world_hears_buttons(const lt_world *world);
bool lt_world_hears_hover(const lt_world *world);
