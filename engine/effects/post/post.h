/* effects/post/post.h: post-processing: what a camera's filters do to its picture. */
#pragma once
#include "world/world.h"

void lt_filters_register(lt_registry *registry);
/* The camera may be nullptr. */
bool lt_camera_has_filters(const lt_object *camera);
/* What the sight is drawn into in place of `target`, and then the way from there to `target`. */
lt_target *lt_filters_begin(lt_sight *sight, const lt_object *camera, lt_gfx *gfx, const lt_target *target);
void lt_filters_apply(lt_sight *sight, const lt_object *camera, lt_gfx *gfx, lt_target *target);
