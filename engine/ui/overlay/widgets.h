/* ui/overlay/widgets.h: the widgets that an overlay is made of. */
#pragma once
#include "ui/overlay/element.h"
#include "ui/widgets/all.h"

struct lt_overlays {
    lt_ui *ui;
    lt_ogre_library library;
};

/* overlays.c */
lt_object *lt_overlay_add(lt_object *layout, const char *name, const lt_element *element, lt_error *error);

/* overlay.c. From now on the widget, which is in the Overlay `owner`, has the element's lengths, whatever the
 * size of the window. */
void lt_overlay_keep_fitted(lt_widget *owner, lt_widget *widget, const lt_element *element);

/* panel.c. The element must outlive the BorderPanel. */
void lt_border_panel_take_pieces(lt_widget *widget, const lt_element *element);

/* For values that the engine has checked. One that a script has set stays. */
void lt_overlay_assign(lt_widget *widget, const char *property, lt_value value);
