/* game/preview.h: scenes that only show one file. */
#pragma once
#include "game/scene.h"

bool lt_scene_can_preview(const lt_file *file);
bool lt_scene_previews_layout(const lt_file *file);
lt_scene *lt_scene_preview(lt_game *game, const lt_file *file);

/* `properties` has names and values in turn, and ends with nullptr. */
lt_object *lt_preview_add(lt_object *parent, const char *type, const char *const *properties);
lt_object *lt_preview_add_page(lt_scene *scene);

/* preview_model.c */
void lt_preview_model(lt_game *game, lt_scene *scene, const lt_file *file);
/* Plays the clip that is selected, if a model is being shown. */
void lt_preview_follow(lt_game *game);
