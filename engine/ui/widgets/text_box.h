/* ui/widgets/text_box.h: what text_box.c (how it looks) and text_input.c (what it does) share. */
#pragma once
#include "ui/widgets/all.h"
#include "ui/widgets/editor.h"

typedef struct {
    lt_widget widget;
    lt_editor editor;
    lt_string placeholder;
    bool is_multiline, is_password, is_read_only;

    lt_string stand_in;  /* what is laid out in place of a password, or of one line that has line breaks */
    lt_string selection; /* as a script last read it */
    lt_text_layout layout, placeholder_layout;
    bool is_laid_out, wants_caret_in_view;
    bool clings_to_line_end; /* where a line wraps, the caret shows before the break */
    float wanted_x;          /* that moves up and down keep to; negative: the caret's own */
    float blink_time;
} lt_text_box;

/* Points count from the top left of the text. The caret's is the top of its line. */
lt_point lt_text_box_caret_point(lt_text_box *box);
/* Moves the caret to the place nearest to the point. */
void lt_text_box_move_to(lt_text_box *box, lt_point point, bool keeps_anchor);
/* After the caret has moved, or the player has changed the text. */
void lt_text_box_show_change(lt_text_box *box, bool is_text_new);
void lt_text_box_set_text(lt_text_box *box, const char *text, size_t length);

/* text_input.c */
bool lt_text_box_act(lt_widget *widget, const lt_ui_action *action);
