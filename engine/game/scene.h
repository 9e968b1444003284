/* game/scene.h: a scene: a world, the layouts over it, and the script of both. */
#pragma once
#include "game/game.h"

typedef struct lt_scene {
    lt_world_root root;
    lt_string layout_name, overlay_names;
    struct lt_scene *below;      /* on the stack */
    LT_ARRAY(lt_handle) layouts; /* they end with it */
    uint32_t image_use;          /* that began when its place on the stack was first taken */
    lt_handle overlay_layout;    /* one of them */

    bool is_preview; /* it only shows a file, whose handlers have no script */
} lt_scene;

/* Its context is the lt_game. */
extern const lt_class lt_scene_class, lt_prefab_class, lt_scene_type_class;

/* Makes the layout end with the scene. */
void lt_scene_adopt(lt_scene *scene, lt_object *layout);
/* A suspended scene hides its layouts, and none of its scripts, timers or handlers run. */
void lt_scene_suspend(lt_scene *scene, bool is_suspended);

/* Puts the layout in front of the others. nullptr if its file is broken; faults are reported. */
lt_object *lt_scene_open_layout(lt_scene *scene, const lt_file *file);

/* overlays.c. Each fills `error` if it fails. */
lt_object *lt_scene_overlay_layout(lt_scene *scene, lt_error *error);
lt_object *lt_scene_open_overlay(lt_scene *scene, const char *name, const lt_file *from, lt_error *error);
bool lt_scene_accept_overlays(lt_object *scene, const lt_value *value, lt_position at, lt_error *error);
