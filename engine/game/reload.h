/* game/reload.h: takes up a saved file other than a script. Each function does nothing with a file that is
   not its concern. False: the edit is broken, which has been reported, and the game has what it had. */
#pragma once
#include "game/game.h"

/* reload_xml.c. Layouts, components, scenes, skins and game.xml. */
bool lt_game_reload_xml(lt_game *game, const lt_file *file, bool checks_handlers);

/* reload_assets.c. Images, fonts, materials, overlays and translations. */
bool lt_game_reload_assets(lt_game *game, const lt_file *file);
