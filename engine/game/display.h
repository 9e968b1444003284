/* game/display.h: where a game's frames go: a window, or with none an offscreen picture. */
#pragma once
#include "gfx/gfx.h"
#include "platform/window.h"

struct lt_game;
typedef struct lt_display lt_display;

lt_display *lt_display_open(struct lt_game *game, lt_error *error);
void lt_display_close(lt_display *display);
/* Its window, if it has one, stays open when it closes, and is the caller's. */
lt_window *lt_display_give_up_window(lt_display *display);
lt_gfx *lt_display_gfx(lt_display *display);
/* nullptr if it is headless. */
lt_window *lt_display_window(lt_display *display);

/* Brings the window into line with the game's settings, and returns what the game draws on. */
lt_screen lt_display_screen(lt_display *display);
/* Draws the world, the interface, the debugger and the debug overlay. */
void lt_display_draw(lt_display *display);
/* Shows only what covers the screen between scenes, at once. It needs a window. */
void lt_display_show_veil(lt_display *display);
void lt_display_swap(lt_display *display);
/* Of the last frame. The game must have been launched headless, or to keep its picture. */
bool lt_display_write_png(lt_display *display, const char *path, lt_error *error);
