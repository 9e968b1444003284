/* ui/look.h: how a box looks. A skin's rules and the widgets themselves set the same properties. */
#pragma once
#include "data/image.h"
#include "data/object.h"

typedef enum { LT_CLICK_SOUND, LT_HOVER_SOUND, LT_CHANGE_SOUND, LT_WIDGET_SOUND_COUNT } lt_widget_sound;

typedef struct {
    lt_color background, background_end, border_color, shadow_color, text_color;
    double border_width, radius, shadow_blur, shadow_offset[2];
    double padding[4], frame_slice[4];
    double font_size, brightness, fade, transition;
    lt_color text_end_color, text_outline_color, text_shadow_color;
    double text_outline, text_shadow_offset[2];
    bool is_bold, has_text_gradient;
    int shades_across;
    const lt_image *frame;
    struct lt_sound *sounds[LT_WIDGET_SOUND_COUNT];
} lt_look;

/* The start of a widget, and of a skin's rule. */
typedef struct {
    lt_object object;
    lt_look look;
    lt_string frame_name, sound_names[LT_WIDGET_SOUND_COUNT];
} lt_styled;

extern const lt_class lt_styled_class;

/* Nothing drawn, and white text. */
lt_look lt_look_plain(void);
bool lt_look_sets_bold(const lt_styled *styled);
/* Copies in those properties that have been set on `from`. */
void lt_look_apply(lt_look *look, const lt_styled *from);
/* Moves the colours and sizes of `look` back towards `from`; at a `progress` of 1 they stay. */
void lt_look_blend(lt_look *look, const lt_look *from, float progress);
