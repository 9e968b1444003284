/* ui/overlay/overlays.h: a game's Ogre overlays, which are opened by name and become widgets. */
#pragma once
#include "ui/ui.h"

typedef struct lt_overlays lt_overlays;

lt_overlays *lt_overlays_create(lt_ui *ui);
/* Its widgets must have been destroyed. */
void lt_overlays_destroy(lt_overlays *overlays);

/* Makes a layout to open overlays in, behind all other layouts. */
lt_object *lt_overlays_create_layout(lt_overlays *overlays, lt_position at, lt_error *error);
/* Seeks the name in the game's .overlay files, and those beside `from`. One that is open already is only
   made visible. Faults in the files are reported. */
lt_object *lt_overlays_open(lt_overlays *overlays, lt_object *layout, const char *name, const lt_file *from,
                            lt_error *error);
/* Opens those that the file defines. If it has only templates, they go in one hidden overlay, so that their
   faults are reported, and the result is false. */
bool lt_overlays_open_file(lt_overlays *overlays, lt_object *layout, const lt_file *file);

/* For edits. */
lt_ogre_library *lt_overlays_library(lt_overlays *overlays);
/* Reports the faults that the open overlays would have in that library. */
void lt_overlays_try(const lt_overlays *overlays, lt_ogre_library *edited);
/* Call it once their library has been replaced. */
void lt_overlays_rebuild(lt_overlays *overlays, lt_ogre_library *former);
