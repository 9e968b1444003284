/* game/vantages.h: where on the screen the world is seen: in the window, and in each Viewport. */
#pragma once
#include "game/game.h"
#include "ui/viewport.h"

/* False, after a warning, if it names a node that the scene lacks. */
bool lt_game_vantage_of_viewport(lt_game *game, const lt_viewport *viewport, lt_vantage *out);
/* That of the first Viewport that shows the camera, or else the whole window. */
lt_vantage lt_game_vantage_of_camera(lt_game *game, lt_object *camera);
/* Of that widget if it is a Viewport, and of the window for nullptr. False if no world is seen there. */
bool lt_game_vantage_of_widget(lt_game *game, const lt_object *widget, lt_vantage *out);
