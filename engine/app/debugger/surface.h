/* app/debugger/surface.h: the debugger's widgets. They have a registry, an interface and fonts of their own,
   so the game can neither see nor change them. */
#pragma once
#include "game/language.h"

typedef struct {
    lt_game *game;
    lt_report font_report;
    lt_fonts *fonts;
    lt_registry *registry;
    lt_ui *ui;
    lt_arena elements;
    lt_string scratch;
    lt_label_language language;
} lt_debug_surface;

/* The handlers that debugger.xml names go to `handlers.call`. */
lt_debug_surface *lt_surface_create(lt_game *game, lt_script_hooks handlers);
void lt_surface_destroy(lt_debug_surface *surface);
/* Takes on the game's screen and language. */
void lt_surface_follow_game(lt_debug_surface *surface);
void lt_surface_draw(lt_debug_surface *surface, lt_target *target);

lt_object *lt_surface_find(const lt_debug_surface *surface, const char *name);
lt_value lt_surface_get(const lt_debug_surface *surface, const char *name, const char *property);
void lt_surface_set(const lt_debug_surface *surface, const char *name, const char *property,
                    const char *text);
void lt_surface_show(const lt_debug_surface *surface, const char *name, bool is_shown);
/* It stays one line, and is cut if it is long. `color` may be nullptr. */
void lt_surface_put_line(lt_debug_surface *surface, lt_object *label, const char *text, const char *color);

/* Gives the widget that many repeated rows, and has those that are in view filled. `index` counts from 0. */
typedef void lt_row_filler(void *context, lt_object *row, size_t index);
void lt_surface_fill(const lt_debug_surface *surface, const char *name, size_t count, lt_row_filler *fill,
                     void *context);

/* The colours of its text. */
#define LT_INK_PLAIN "#ece6d8"
#define LT_INK_MUTED "#8490ab"
#define LT_INK_ACCENT "#f6dc9a"
#define LT_INK_FAULT "#ff8a75"
