/* ui/viewport.h: the widgets that show a camera. The interface knows no world, so the game draws into them.
 */
#pragma once
#include "ui/ui.h"

typedef struct {
    lt_object *object;
    const lt_string *camera, *only; /* names of nodes */
    lt_rect rect;                   /* in logical pixels of the window */
    lt_screen screen;               /* of its picture */
    bool is_transparent;
} lt_viewport;

/* Finds the next one that is shown. Start with an `index` of 0. */
bool lt_ui_next_viewport(lt_ui *ui, size_t *index, lt_viewport *out);
/* Of several there, the one that the mouse would find, or else the newest; its `object` is nullptr if there
 * is none. unturned is the point as lt_viewport_unturn gives it. */
lt_viewport lt_ui_viewport_at(lt_ui *ui, lt_point point, lt_point *unturned);
/* Where a point of the window would be if the viewport were not rotated. */
lt_point lt_viewport_unturn(const lt_object *object, lt_point point);

/* What the mouse would find at that point: *widget is nullptr for the game. False if that is disabled, or a
   modal window bars the way. */
bool lt_ui_widget_at(lt_ui *ui, lt_point point, lt_object **widget);
bool lt_ui_has_mouse(const lt_ui *ui);
/* Whether a popup is open, or a widget is being dragged. */
bool lt_ui_holds_mouse(const lt_ui *ui);
/* Whether the latest press of that button reached a widget. */
bool lt_ui_has_pressed_widget(const lt_ui *ui, lt_mouse_button button);

/* The viewport owns both. The second is made by whoever needs it. */
typedef struct {
    lt_target *shown, *multisampled;
} lt_viewport_targets;

/* For a new picture. If its camera `orbits`, it keeps drags and the wheel to itself. */
lt_viewport_targets *lt_viewport_prepare(const lt_viewport *shown, lt_gfx *gfx, bool orbits);
