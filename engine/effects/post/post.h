/* effects/post/post.h: post-processing: what a camera's filters do to its picture. */
#pragma once
#include "world/world.h"

void lt_filters_register(lt_registry *registry);
/* The camera may be nullptr. */
bool lt_camera_has_filters(const lt_object *camera);
/* As lt_world_draw with that many samples, and then through those filters. */
void lt_world_draw_filtered(lt_sight *sight, const lt_object *camera, lt_gfx *gfx, lt_target *target,
                            int samples, lt_color background);
