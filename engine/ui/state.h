/* ui/state.h: all that an interface remembers. For the files of ui/ alone. */
#pragma once
#include "text/segments.h"
#include "ui/damage.h"
#include "ui/skin.h"

typedef struct lt_widget lt_widget;

typedef struct {
    lt_box bounds;
    lt_widget *widget;
} lt_draw_entry;

typedef struct {
    lt_handle target;
    const lt_event_type *type; /* may be nullptr */
    const lt_field *changed;   /* the property that the player changed, or nullptr */
} lt_posted_event;

typedef LT_ARRAY(lt_handle) lt_handle_list;
typedef LT_ARRAY(lt_widget *) lt_widget_list;

struct lt_ui {
    lt_ui_services services;
    lt_screen screen;
    lt_window *window;
    lt_paste_filter *paste_filter;
    void *paste_context;
    lt_string language, clipboard;
    lt_string entered_text; /* of the latest EnterPressed */
    lt_segmenter segmenter;
    LT_ARRAY(lt_object *) layouts;
    lt_map skins, style_names;
    int skin_depth;
    lt_skin *default_skin;
    double time;

    lt_handle_list layout_queue, paint_queue, animating, repeaters;
    lt_widget_list scratch, old_rows; /* for the focus and for repeaters, while no script runs */
    lt_widget_list viewports;
    LT_ARRAY(lt_posted_event) posted;
    uint64_t delivered_count,
        forgotten_count; /* of all ever posted; the forgotten are no longer in `posted` */
    bool is_settling;

    /* Each from back to front. */
    lt_widget_list windows, layers;
    lt_handle_list popups;

    struct {
        lt_point at; /* in logical pixels of the window */
        bool is_inside, needs_hover_check;
        lt_handle_list hovered; /* from the sheet inwards */
        lt_handle pressed[LT_MOUSE_BUTTON_COUNT], captor, last_pressed, lifted;
        bool is_down[LT_MOUSE_BUTTON_COUNT], is_consumed[LT_MOUSE_BUTTON_COUNT], is_dragging;
        lt_point pressed_at;
        double pressed_time;
        int click_count;
        uint64_t hover_round;
    } mouse;

    struct {
        bool is_down[LT_KEY_COUNT], is_consumed[LT_KEY_COUNT];
        lt_handle pressed;   /* the button that a key holds down */
        lt_key latest;       /* to go down */
        bool is_game_typing; /* the next character comes from a key that went to the game */
        bool lead;           /* a key, and not the mouse, was used last */
    } keys;

    struct {
        lt_handle widget;
        lt_handle wanted; /* it gets the focus as soon as it can be told whether that is possible */
        lt_handle modal;  /* as of the last check */
        lt_handle before_modal;
    } focus;

    struct {
        lt_handle target, widget;
        double due;
        lt_point at;
    } tooltip;

    LT_ARRAY(lt_draw_entry) draw_list;
    size_t draw_list_gaps;
    bool is_draw_list_stale;
    lt_damage damage;
    lt_atlas pictures;
    lt_quads *quads;
    lt_target *canvas; /* the last frame, when no world is under the interface */
    uint32_t canvas_background, seen_evictions;
    bool shows_shader; /* the batch has an author's shader, which may change any pixel in any frame */
    bool is_canvas_current, has_whole_batch;
};
