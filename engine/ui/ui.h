/* ui/ui.h: the interface: a stack of layouts, the input that they take, and drawing them.
   Only lt_ui_draw needs OpenGL. */
#pragma once
#include "data/material.h"
#include "data/object.h"
#include "platform/window.h"
#include "text/paint.h"

typedef struct lt_ui lt_ui;

typedef struct {
    lt_registry *registry;
    lt_files *files;
    lt_images *images;
    lt_fonts *fonts;
    lt_materials *materials;
    struct lt_audio *audio; /* nullptr if no layout or skin will name a sound */
} lt_ui_services;

/* The root of a layout file. Each one that exists is shown, the newest in front. */
extern const lt_class lt_layout_class;

/* Whether it outlives its scene. */
bool lt_layout_is_lasting(const lt_object *object);
/* A suspended layout is hidden, and `find` passes over it. */
void lt_layout_suspend(lt_object *object, bool is_suspended);
/* Whether it is a widget. */
bool lt_ui_holds(const lt_object *object);

/* The lasting layout that was made from that file, or nullptr. */
lt_object *lt_ui_lasting_layout(const lt_ui *ui, const lt_file *file);
/* Puts the lasting layouts in front of the others. */
void lt_ui_raise_lasting_layouts(lt_ui *ui);
/* Call it when the textures of images have been destroyed. */
void lt_ui_forget_textures(lt_ui *ui);

/* For edits. Every widget gets its font and look again. */
void lt_ui_restyle(lt_ui *ui);
/* Call it when a file has been revised, which may be a skin's. */
void lt_ui_follow_skin(lt_ui *ui, const lt_file *file);
/* Sets the widget that is about to get the focus, and returns the one that was. */
lt_handle lt_ui_swap_wanted_focus(lt_ui *ui, lt_handle widget);
/* Puts it in front of all other layouts. */
void lt_layout_raise(lt_object *object);

/* Registers the widget classes. */
lt_ui *lt_ui_create(lt_ui_services services);
void lt_ui_destroy(lt_ui *ui);
void lt_ui_set_screen(lt_ui *ui, lt_screen screen);
/* Its clipboard is used from now on. Without one, the interface keeps its own. */
void lt_ui_set_window(lt_ui *ui, lt_window *window);
/* The filter is given the clipboard's text, and returns that to paste. */
typedef const char *lt_paste_filter(void *context, const char *text);
void lt_ui_filter_pasting(lt_ui *ui, lt_paste_filter *filter, void *context);
/* It takes on the window and the filter that `other` has now. */
void lt_ui_share_clipboard(lt_ui *ui, const lt_ui *other);
/* For text that names none itself. */
void lt_ui_set_language(lt_ui *ui, const char *language);

/* Acts at once, and returns whether the interface consumed the input. */
bool lt_ui_inject(lt_ui *ui, lt_input input);
/* In logical pixels of the window. */
lt_point lt_ui_mouse(const lt_ui *ui);
/* As of the last layout. */
lt_text_focus lt_ui_text_focus(lt_ui *ui);

/* Brings bound properties, repeated rows and positions up to date. */
void lt_ui_settle(lt_ui *ui);
/* Settles, and fires the events that were waiting for a safe moment. */
void lt_ui_update(lt_ui *ui);
/* Draws over what `target` has or, given a `background`, replaces all of that. */
void lt_ui_draw(lt_ui *ui, lt_gfx *gfx, lt_target *target, const lt_color *background);

/* A widget as --dump shows it. */
typedef struct {
    const lt_object *object;
    lt_rect rect; /* in logical pixels of the window */
    bool is_shown;
    const lt_string *text;        /* nullptr if it has none, */
    const lt_text_layout *layout; /* and then this is too */
} lt_widget_view;

void lt_ui_visit(lt_ui *ui, void (*visit)(void *context, const lt_widget_view *view), void *context);
