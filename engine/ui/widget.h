/* ui/widget.h: what all widgets share, and the interface as they see it. For the files of ui/ alone. */
#pragma once
#include "data/event.h"
#include "ui/skin.h"
#include "ui/state.h"

typedef struct lt_painter lt_painter;

/* What a change of a property dirties. Each also repaints the widget. */
enum {
    LT_UI_PAINT = 1 << 0,
    LT_UI_MEASURE = 1 << 1, /* the size that its own content needs */
    LT_UI_CONTENT = 1 << 2, /* that, and its client area or where its children go */
    LT_UI_PLACE = 1 << 3,   /* all that, and its own position or size */
    LT_UI_INHERIT = 1 << 4, /* what its descendants take from it */
    LT_UI_OWN = 1 << 5,     /* runs its type's `on_own_change` */
    LT_UI_ARRANGE = 1 << 6, /* only where its children go; alone, it repaints nothing */
};

/* Input, as it is offered to a widget and then to its ancestors, until one takes it. */
typedef enum {
    LT_UI_PRESS, /* of the left button; the taker gets the DRAG, RELEASE and CANCEL that follow */
    LT_UI_GRAB,  /* a drag that the widget which took the press has no use for; it goes on like a PRESS */
    LT_UI_DRAG,
    LT_UI_RELEASE,
    LT_UI_CANCEL,
    LT_UI_ACTIVATE, /* a click, or its key; `button` says which */
    LT_UI_HOVER,
    LT_UI_WHEEL,
    LT_UI_KEY,
    LT_UI_CHARACTER,
    LT_UI_FOCUS, /* it has just gained it; this is offered to no ancestor */
} lt_ui_action_kind;

typedef struct {
    lt_ui_action_kind kind;
    lt_widget *origin; /* the widget that it was first offered to */
    lt_point point;    /* the mouse, from the widget's corner, in its units */
    lt_point delta;    /* since the press, in its units; of the wheel, in notches */
    lt_mouse_button button;
    int click_count;
    lt_key key; /* a gamepad's A, B and directions come as Enter, Escape and the arrows */
    bool is_pad, is_repeat, has_shift, has_ctrl;
    uint32_t character;
} lt_ui_action;

/* A hook that is nullptr is inherited. None of them runs a script: they post their events. */
typedef struct {
    /* The size of its own content, without padding, when wrapped at `width`; 0: not wrapped. */
    lt_point (*measure)(lt_widget *widget, float width);
    /* Adds to the padding whatever else its content must keep clear of. */
    void (*add_insets)(lt_widget *widget, float insets[4]);
    /* Runs when its size and its children's slots are known, to place its chrome. */
    void (*arrange)(lt_widget *widget);
    /* The size of what it scrolls besides its children, at that width. */
    lt_point (*content_size)(lt_widget *widget, float width);
    /* Whether it takes the mouse at that point, although a child may be there. */
    bool (*claims)(lt_widget *widget, lt_point point);
    void (*paint)(lt_widget *widget, lt_painter *painter);
    bool (*act)(lt_widget *widget, const lt_ui_action *action);
    /* Goes before `act`, so that it outlasts a subclass's own. */
    bool (*act_first)(lt_widget *widget, const lt_ui_action *action);
    /* Runs each frame after lt_widget_animate, until it returns false. */
    bool (*tick)(lt_widget *widget, float seconds);
    void (*on_own_change)(lt_widget *widget);
    void (*on_shown)(lt_widget *widget);
    const lt_text_layout *(*whole_text)(lt_widget *widget, const lt_string **text);
} lt_widget_hooks;

typedef struct {
    lt_class class;
    lt_widget_hooks hooks;
    const char *const *parts; /* what it draws besides itself, as skins name it; ends with nullptr */
    bool is_control;          /* it takes the mouse, and shows when it is hovered or pressed; inherited */
    bool is_opaque;           /* it takes the mouse whatever its look; inherited */
    bool needs_parent;        /* only a type that asks for it can hold it */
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

/* Rows of one height, of which only those in view exist. */
typedef struct {
    int count, columns;
    float row_height, row_width; /* the tallest row that has been seen at that width */
    const lt_widget *end;        /* the child that follows the last row */
    int before, after;           /* how many other children there are */
    int first_cell;              /* of a grid, counted from 0: those children come first */
    double top;                  /* of a list, where those children have heights of their own */
} lt_virtual_rows;

typedef enum { LT_POPUP_BELOW, LT_POPUP_BESIDE, LT_POPUP_AT_MOUSE } lt_popup_side;

/* From that quad on, a widget's quads show this image; nullptr is the atlas of small ones. */
typedef struct {
    size_t first_quad;
    const lt_image *image;
    lt_quad_finish finish; /* if that has a material, they show it instead */
    lt_texture *texture;   /* and if there is this, then this */
    bool is_recolored;
    const lt_image *hue_mask;
} lt_picture_run;

struct lt_widget {
    union {
        lt_object object;
        lt_styled styled;
    };
    lt_ui *ui;
    lt_widget *parent; /* nullptr for a sheet */
    lt_widget_hooks hooks;

    /* Properties. */
    lt_length dimension[4];
    double min_size[2], max_size[2], grow, opacity, zoom, rotation, scroll[2];
    int anchor, tab_index, selected;
    bool is_visible, is_enabled, lets_mouse_through, is_focusable, is_draggable, scrolls, follows_end;
    lt_string font_name, language_tag, skin_name, style_name, tooltip, shader_name;
    const lt_fontdef *own_font;
    lt_skin *own_skin;
    const char *style, *lent_style; /* the latter overrules the former */
    lt_flow flow;

    /* Set by its type. */
    bool is_control, is_opaque, is_container;
    bool can_wrap;  /* it can trade width for height */
    bool is_chrome; /* its parent places it, over the content, and does not scroll it */

    bool is_concealed; /* hidden by the engine, whatever `Visible` says; it keeps its room */
    bool is_window, is_modal;
    bool is_popup;        /* it is drawn over everything, beside its parent, and clipped only by the screen */
    bool picks_rows;      /* its children are controls */
    bool always_selects;  /* one of its items is selected, if it has any */
    bool ignores_content; /* its children do not add to its natural size */
    bool spills;          /* neither what it draws nor its children are cut off at its edge */
    bool hides_bars, takes_text;
    bool is_decoration; /* it is passed over when an item is selected */
    lt_popup_side popup_side;
    lt_virtual_rows *virtual_rows;

    /* Worked out from its ancestors. */
    const lt_fontdef *font_def;
    const char *language;
    lt_font *font;
    lt_skin *skin;
    const lt_widget *shaded; /* the nearest at or above it that has a Shader */
    float font_size, alpha;
    bool is_shown, is_usable;
    bool is_inheriting; /* it is passing a change on to its children */

    /* Layout, in the units of its sheet. */
    lt_slot slot;     /* from its parent's client area; of chrome, from its parent's corner */
    lt_rect rect;     /* from the window's corner */
    lt_rect client;   /* from its own corner */
    double extent[2]; /* of its children */
    float scale;      /* device pixels to a unit */
    lt_box clip;
    float natural_width, measured_for, measured_height; /* negative: not known */
    double scroll_range[2], scroll_at_grab[2];
    lt_widget *bars[2];
    float kept_border; /* what scrolls passes under it */
    lt_quad_transform own_turn;
    const lt_quad_transform
        *turn; /* its own or an ancestor's rotation, which comes after `clip`; nullptr: none */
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

extern const lt_widget_type lt_widget_class;

#define LT_EACH_WIDGET(child, parent)                                                                        \
    for (lt_widget *child = (lt_widget *)(parent)->object.first_child; (child);                              \
         (child) = (lt_widget *)(child)->object.next)

/* nullptr once it has been destroyed. */
static inline lt_widget *lt_widget_from_handle(const lt_ui *ui, lt_handle handle) {
    return (lt_widget *)lt_object_from_handle(ui->services.registry, handle);
}

static inline bool lt_widget_is(const lt_widget *widget, const lt_widget_type *type) {
    return lt_object_is(&widget->object, &type->class);
}

static inline lt_rect lt_widget_own_rect(const lt_widget *widget) {
    return (lt_rect){0, 0, widget->rect.width, widget->rect.height};
}

/* The width of a thin line: one unit, but never less than a pixel, which could vanish. */
static inline float lt_widget_hairline(const lt_widget *widget) {
    return glm_max(1, 1 / widget->scale);
}

/* Whether it can take input. */
static inline bool lt_widget_is_live(const lt_widget *widget) {
    return widget && !widget->object.is_destroyed && widget->is_shown && widget->is_usable;
}

static inline lt_handle lt_widget_handle(const lt_widget *widget) {
    return widget ? widget->object.handle : (lt_handle){};
}

/* Whether it is `ancestor` or lies below it. Either may be nullptr. */
static inline bool lt_widget_is_within(const lt_widget *widget, const lt_widget *ancestor) {
    return widget && ancestor && lt_object_is_within(&widget->object, &ancestor->object);
}

/* widget.c */
void lt_widget_changed(lt_widget *widget, unsigned dirties);
lt_widget *lt_widget_create_part(lt_widget *parent, const lt_widget_type *type);
void lt_widget_conceal(lt_widget *widget, bool is_concealed);

/* post.c: events that wait until it is safe to run a script. */
void lt_widget_post(lt_widget *widget, const lt_event_type *type);
/* The player has changed the property: its binding is told and, if `is_announced`, Changed fires. */
void lt_widget_post_change(lt_widget *widget, const char *property, bool is_announced);
/* Returns whether there was anything. What the handlers post waits for the next call. */
bool lt_ui_deliver(lt_ui *ui);
/* Delivers what waits, then fires the event if the widget is enabled. Returns whether a handler stopped it.
 */
bool lt_widget_emit(lt_widget *widget, lt_event event);

/* style.c */
void lt_widget_inherit(lt_widget *widget);
void lt_widget_set_state(lt_widget *widget, unsigned state, bool is_on);
/* Its own look or, given a part's name, that part's. */
lt_look lt_widget_look(const lt_widget *widget, const char *part);
/* Plays that sound of its look, if it has one and is enabled. */
void lt_widget_play_sound(const lt_widget *widget, lt_widget_sound kind);
void lt_widget_animate(lt_widget *widget);
void lt_ui_advance_animations(lt_ui *ui, float seconds);

/* layout.c */
void lt_widget_invalidate_layout(lt_widget *widget, unsigned dirties);
/* For a change that leaves its size and its ancestors as they are. */
void lt_widget_rearrange(lt_widget *widget);
void lt_ui_lay_out(lt_ui *ui);

/* flow.c */
void lt_widget_insets(lt_widget *widget, float insets[4]);
float lt_widget_natural_width(lt_widget *widget);
float lt_widget_natural_height(lt_widget *widget, float width);
/* Gives the widget its slot in a parent that has no flow, and has this much room. */
void lt_flow_place_freely(lt_widget *widget, const float room[2]);
/* Gives the children their slots and the widget its extent. A negative height is not yet known. */
void lt_flow_children(lt_widget *widget, float width, float height);

/* turn.c: rotation, and going between a widget's units and the screen. */
/* Works out `turn` for a widget whose rect and scale are known, and returns the clip that applies before it.
 */
lt_box lt_widget_update_turn(lt_widget *widget, const lt_quad_transform *outer, lt_box clip);
/* A box around what `box` becomes. `turn` may be nullptr. */
lt_box lt_turn_box(const lt_quad_transform *turn, lt_box box);
/* From logical pixels of the window to the device pixels that the widget's `clip` is in. */
lt_point lt_widget_unturn(const lt_widget *widget, lt_point point);
/* From logical pixels of the window to the widget's units, from its corner. */
lt_point lt_widget_own_point(const lt_widget *widget, lt_point point);
/* In logical pixels of the window, before any rotation. */
lt_rect lt_widget_screen_rect(const lt_widget *widget);

/* scroll.c */
/* Lays out its content in its client area, which it narrows for a bar. */
void lt_scroll_flow(lt_widget *widget);
/* Holds its offset in range, and places its bars. */
void lt_scroll_settle(lt_widget *widget);
void lt_scroll_to(lt_widget *widget, int axis, double offset);
/* Scrolls just enough to show that part of its content. */
void lt_scroll_show(lt_widget *widget, lt_slot area);
/* Scrolls its ancestors so that it is in view. */
void lt_widget_reveal(lt_widget *widget);
bool lt_scroll_act(lt_widget *widget, const lt_ui_action *action);

/* draw.c */
void lt_widget_repaint(lt_widget *widget);
/* For a widget that is being destroyed. */
void lt_widget_undraw(lt_widget *widget);
