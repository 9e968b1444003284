/* game/preview.h: scenes that only show one file. */
#pragma once
#include "game/scene.h"

bool lt_scene_can_preview(const lt_file *file);
bool lt_scene_previews_layout(const lt_file *file);
lt_scene *lt_scene_preview(lt_game *game, const lt_file *file);

/* `properties` has names and values in turn, and ends with nullptr. */
lt_object *lt_preview_add(lt_object *parent, const char *type, const char *const *properties);
lt_object *lt_preview_add_page(lt_scene *scene);
/* It is headed by the file's name. */
lt_object *lt_preview_add_panel(lt_scene *scene, const lt_file *file);
lt_object *lt_preview_add_list(lt_object *panel, const char *name);
void lt_preview_assign(lt_object *object, const char *name, const double *numbers, int count);
/* So that the bounds fill the view. */
void lt_preview_aim(lt_game *game, lt_object *camera, lt_bounds bounds);

/* preview_particles.c */
void lt_preview_particles(lt_game *game, lt_scene *scene, const lt_file *file);
void lt_preview_follow_particles(lt_game *game);

/* preview_model.c */
void lt_preview_model(lt_game *game, lt_scene *scene, const lt_file *file);
/* Plays the clip or the particle system that is selected. */
void lt_preview_follow(lt_game *game);
