/* ui/skin.h: skins: rules that give each part of a widget its look, by style and state. */
#pragma once
#include "ui/look.h"
#include "ui/ui.h"

/* Where rules for different states disagree, the later state here wins. */
typedef enum {
    LT_STATE_CHECKED = 1 << 0,
    LT_STATE_HOVER = 1 << 1,
    LT_STATE_OPEN = 1 << 2,
    LT_STATE_FOCUSED = 1 << 3,
    LT_STATE_PRESSED = 1 << 4,
    LT_STATE_DISABLED = 1 << 5,
    /* No rule names this one: the widget is no control, so only its style's rules follow the mouse. */
    LT_STATE_PASSIVE = 1 << 6,
} lt_state;

typedef struct lt_skin lt_skin;

extern const lt_class lt_skin_class, lt_rule_class;

/* A built-in skin's name, or a file's. It lasts as long as the interface. */
lt_skin *lt_skin_find(lt_ui *ui, const char *name, const lt_file *from, lt_error *error);
/* The skin's own copy of a style's name, or nullptr if no rule has it. Equal names give equal pointers. */
const char *lt_skin_style(lt_skin *skin, const char *name, lt_error *error);
/* `part` is a string literal, such as "Button" or "ProgressBar.Fill". `style` comes from lt_skin_style, or is
 * nullptr. */
const lt_look *lt_skin_look(lt_skin *skin, const char *part, const char *style, unsigned state);
void lt_skins_free(lt_ui *ui);
