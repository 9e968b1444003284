/* ui/widget.h: what all widgets share, and the interface as they see it. For the files of ui/ alone. */
#pragma once
#include "data/event.h"
#include "ui/damage.h"
#include "ui/skin.h"

typedef struct lt_widget lt_widget;
typedef struct lt_painter lt_painter;

/* What a change of a property dirties. Each also repaints the widget. */
enum {
    LT_UI_PAINT = 1 << 0,
    LT_UI_MEASURE = 1 << 1, /* the size that its own content needs */
    LT_UI_CONTENT = 1 << 2, /* that, and its client area or where its children go */
    LT_UI_PLACE = 1 << 3,   /* all that, and its own position or size */
    LT_UI_INHERIT = 1 << 4, /* what its descendants take from it */
    LT_UI_OWN = 1 << 5,     /* runs its type's `on_own_change` */
};

/* Input, as it is offered to a widget and then to its ancestors, until one takes it. */
typedef enum {
    LT_UI_PRESS, /* of the left button; the taker gets the DRAG, RELEASE and CANCEL that follow */
    LT_UI_DRAG,
    LT_UI_RELEASE,
    LT_UI_CANCEL,
    LT_UI_ACTIVATE, /* a click, or its key; `button` says which */
    LT_UI_WHEEL,
    LT_UI_KEY,
    LT_UI_CHARACTER,
} lt_ui_action_kind;

typedef struct {
    lt_ui_action_kind kind;
    lt_point point; /* the mouse, from the widget's corner, in its units */
    lt_point delta; /* since the press, in its units; of the wheel, in notches */
    lt_mouse_button button;
    int click_count;
    lt_key key;
    uint32_t character;
} lt_ui_action;

/* A hook that is NULL is inherited. */
typedef struct {
    /* The size of its own content, without padding, when wrapped at `width`; 0: not wrapped. */
    lt_point (*measure)(lt_widget *widget, float width);
    /* Adds to the padding whatever else its content must keep clear of. */
    void (*add_insets)(lt_widget *widget, float insets[4]);
    /* Runs when its size and its children's slots are known, to place its chrome. */
    void (*arrange)(lt_widget *widget);
    void (*paint)(lt_widget *widget, lt_painter *painter);
    bool (*act)(lt_widget *widget, const lt_ui_action *action);
    /* Runs each frame after lt_widget_animate, until it returns false. */
    bool (*tick)(lt_widget *widget, float seconds);
    void (*on_own_change)(lt_widget *widget);
    const lt_text_layout *(*whole_text)(lt_widget *widget, const lt_string **text);
} lt_widget_hooks;

typedef struct {
    lt_class class;
    lt_widget_hooks hooks;
    const char *const *parts; /* what it draws besides itself, as skins name it; ends with NULL */
    bool is_control;          /* it takes the mouse, and shows when it is hovered or pressed; inherited */
    bool is_opaque;           /* it takes the mouse whatever its look; inherited */
} lt_widget_type;

typedef enum { LT_FLOW_FREE, LT_FLOW_ROW, LT_FLOW_COLUMN, LT_FLOW_GRID } lt_flow_kind;
typedef enum { LT_ALIGN_AUTO, LT_ALIGN_START, LT_ALIGN_CENTER, LT_ALIGN_END, LT_ALIGN_STRETCH } lt_align;
typedef enum { LT_JUSTIFY_START, LT_JUSTIFY_CENTER, LT_JUSTIFY_END, LT_JUSTIFY_BETWEEN } lt_justify;

/* How a widget places its children. */
typedef struct {
    int kind, align, justify, columns;
    double gap;
    bool wraps;
} lt_flow;

/* Index 0 is across, and 1 down. Long lists pass what a float can hold exactly. */
typedef struct {
    double at[2];
    float size[2];
} lt_slot;

/* From that quad on, a widget's quads show this image; NULL is the atlas of small ones. */
typedef struct {
    size_t first_quad;
    const lt_image *image;
} lt_picture_run;

struct lt_widget {
    union {
        lt_object object;
        lt_styled styled;
    };
    lt_ui *ui;
    lt_widget *parent; /* NULL for a sheet */
    lt_widget_hooks hooks;

    /* Properties. */
    lt_length dimension[4];
    double min_size[2], max_size[2], grow, opacity;
    int anchor;
    bool is_visible, is_enabled, lets_mouse_through;
    lt_string font_name, language_tag, skin_name, style_name;
    const lt_fontdef *own_font;
    lt_skin *own_skin;
    const char *style;
    lt_flow flow;

    /* Set by its type. */
    bool is_control, is_opaque, is_container;
    bool can_wrap;  /* it can trade width for height */
    bool is_chrome; /* its parent places it, over the content, and does not scroll it */

    /* Worked out from its ancestors. */
    const lt_fontdef *font_def;
    const char *language;
    lt_font *font;
    lt_skin *skin;
    float font_size, alpha;
    bool is_shown, is_usable;

    /* Layout, in the units of its sheet. */
    lt_slot slot;     /* from its parent's client area; of chrome, from its parent's corner */
    lt_rect rect;     /* from the window's corner */
    lt_rect client;   /* from its own corner */
    double extent[2]; /* of its children */
    float scale;      /* device pixels to a unit */
    lt_box clip;
    float natural_width, measured_for, measured_height; /* negative: not known */
    bool needs_arranging, is_queued_for_layout;

    /* Drawing. */
    unsigned state, previous_state;
    float progress; /* from the look of the previous state to that of the present one */
    lt_quad_list quads;
    LT_ARRAY(lt_picture_run) pictures;
    lt_box bounds;
    size_t draw_index; /* its place in the draw list, if that has it there */
    bool is_queued_for_paint, is_animating;
};

typedef struct {
    lt_box bounds;
    lt_widget *widget;
} lt_draw_entry;

typedef struct {
    lt_handle target;
    const lt_event_type *type;
} lt_posted_event;

typedef LT_ARRAY(lt_handle) lt_handle_list;

struct lt_ui {
    lt_ui_services services;
    lt_screen screen;
    lt_string language;
    LT_ARRAY(lt_object *) layouts;
    lt_map skins, style_names;
    int skin_depth;
    lt_skin *default_skin;

    lt_handle_list layout_queue, paint_queue, animating;
    LT_ARRAY(lt_posted_event) posted;

    struct {
        lt_point at; /* in logical pixels of the window */
        bool is_inside, needs_hover_check;
        lt_handle_list hovered; /* from the sheet inwards */
        lt_handle pressed[LT_MOUSE_BUTTON_COUNT], captor, last_pressed;
        bool is_down[LT_MOUSE_BUTTON_COUNT], is_consumed[LT_MOUSE_BUTTON_COUNT], is_dragging;
        lt_point pressed_at;
        double pressed_time;
        int click_count;
    } mouse;
    double time;

    LT_ARRAY(lt_draw_entry) draw_list;
    bool is_draw_list_stale;
    lt_damage damage;
    lt_atlas pictures;
    lt_quads *quads;
    lt_target *canvas; /* the last frame, when no world is under the interface */
    uint32_t canvas_background, seen_evictions;
    bool is_canvas_current, has_whole_batch;
};

extern const lt_widget_type lt_widget_class;

#define LT_EACH_WIDGET(child, parent)                                                                        \
    for (lt_widget *child = (lt_widget *)(parent)->object.first_child; (child);                              \
         (child) = (lt_widget *)(child)->object.next)

/* NULL once it has been destroyed. */
static inline lt_widget *lt_widget_from_handle(const lt_ui *ui, lt_handle handle) {
    return (lt_widget *)lt_object_from_handle(ui->services.registry, handle);
}

static inline bool lt_widget_is(const lt_widget *widget, const lt_widget_type *type) {
    return lt_object_is(&widget->object, &type->class);
}

static inline lt_rect lt_widget_own_rect(const lt_widget *widget) {
    return (lt_rect){0, 0, widget->rect.width, widget->rect.height};
}

/* widget.c */
void lt_widget_changed(lt_widget *widget, unsigned dirties);
lt_widget *lt_widget_create_part(lt_widget *parent, const lt_widget_type *type);
/* Fires the event at the next safe moment, if the widget has a handler for it. */
void lt_widget_post(lt_widget *widget, const lt_event_type *type);

/* style.c */
void lt_widget_inherit(lt_widget *widget);
void lt_widget_set_state(lt_widget *widget, unsigned state, bool is_on);
/* Its own look or, given a part's name, that part's. */
lt_look lt_widget_look(const lt_widget *widget, const char *part);
void lt_widget_animate(lt_widget *widget);
void lt_ui_advance_animations(lt_ui *ui, float seconds);

/* layout.c */
void lt_widget_invalidate_layout(lt_widget *widget, unsigned dirties);
void lt_ui_lay_out(lt_ui *ui);

/* flow.c */
void lt_widget_insets(lt_widget *widget, float insets[4]);
float lt_widget_natural_width(lt_widget *widget);
float lt_widget_natural_height(lt_widget *widget, float width);
/* Gives the widget its slot in a parent that has no flow, and has this much room. */
void lt_flow_place_freely(lt_widget *widget, const float room[2]);
/* Gives the children their slots and the widget its extent. A negative height is not yet known. */
void lt_flow_children(lt_widget *widget, float width, float height);

/* draw.c */
void lt_widget_repaint(lt_widget *widget);
/* For a widget that is being destroyed. */
void lt_widget_undraw(lt_widget *widget);

/* mouse.c */
bool lt_ui_inject_mouse(lt_ui *ui, lt_input input);
void lt_ui_check_hover(lt_ui *ui);
