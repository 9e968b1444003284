/* What the mouse and the keys do in a TextBox. */
#include "base/utf8.h"
#include "ui/events.h"
#include "ui/input.h"
#include "ui/layers.h"
#include "ui/widgets/text_box.h"

static void finish(lt_text_box *box, bool is_text_new) {
    box->wanted_x = -1;
    box->clings_to_line_end &= !is_text_new;
    lt_text_box_show_change(box, is_text_new);
    if (is_text_new) lt_widget_post_change(&box->widget, "Text", !box->widget.object.is_part);
}

static bool insert(lt_text_box *box, const char *text, size_t length, bool is_typed) {
    return !box->is_read_only && lt_editor_insert(&box->editor, text, length, is_typed);
}

static void copy(const lt_text_box *box) {
    const lt_editor *editor = &box->editor;
    lt_ui *ui = box->widget.ui;
    if (box->is_password || editor->caret == editor->anchor) return;
    lt_string_set(&ui->clipboard, editor->text.bytes + lt_editor_start(editor),
                  lt_editor_end(editor) - lt_editor_start(editor));
    if (ui->window) lt_window_set_clipboard(ui->window, ui->clipboard.bytes);
}

/* Line ends become \n or, in a single line, spaces. Other control characters are dropped. */
static bool paste(lt_text_box *box) {
    const lt_ui *ui = box->widget.ui;
    const char *text = ui->window ? lt_window_clipboard(ui->window) : lt_string_text(&ui->clipboard);
    if (ui->paste_filter) text = ui->paste_filter(ui->paste_context, text);
    lt_string clean = {};
    lt_utf8_append_valid(&clean, text, strnlen(text, LT_MAX_TEXT_BYTES));
    size_t length = 0;
    for (const char *in = lt_string_text(&clean); *in; in++) {
        bool ends_line = *in == '\n' || (*in == '\r' && in[1] != '\n');
        if (ends_line)
            clean.bytes[length++] = box->is_multiline ? '\n' : ' ';
        else if ((unsigned char)*in >= ' ' || *in == '\t')
            clean.bytes[length++] = *in;
    }
    bool is_changed = length && insert(box, clean.bytes, length, false);
    lt_string_free(&clean);
    return is_changed;
}

static size_t neighbour(lt_text_box *box, bool is_by_word, int direction) {
    if (is_by_word && box->is_password) return direction > 0 ? box->editor.text.length : 0;
    return lt_editor_neighbour(&box->editor, is_by_word ? LT_WORDS : LT_GRAPHEMES, direction);
}

static bool erase(lt_text_box *box, bool is_by_word, int direction) {
    lt_editor *editor = &box->editor;
    if (editor->caret == editor->anchor && !box->is_read_only)
        lt_editor_move(editor, neighbour(box, is_by_word, direction), true);
    return insert(box, "", 0, false);
}

static void select_all(lt_text_box *box) {
    lt_editor_move(&box->editor, 0, false);
    lt_editor_move(&box->editor, box->editor.text.length, true);
}

/* Returns whether the text changed. */
static bool run_shortcut(lt_text_box *box, const lt_ui_action *action) {
    switch (action->key) {
    case LT_KEY_A: select_all(box); return false;
    case LT_KEY_C:
    case LT_KEY_INSERT: copy(box); return false;
    case LT_KEY_X: copy(box); return !box->is_password && insert(box, "", 0, false);
    case LT_KEY_V: return paste(box);
    case LT_KEY_Z:
        return !box->is_read_only && (action->has_shift ? lt_editor_redo : lt_editor_undo)(&box->editor);
    case LT_KEY_Y: return !box->is_read_only && lt_editor_redo(&box->editor);
    default: return false;
    }
}

static void move_sideways(lt_text_box *box, const lt_ui_action *action, int direction) {
    lt_editor *editor = &box->editor;
    bool collapses = editor->caret != editor->anchor && !action->has_shift && !action->has_ctrl;
    box->clings_to_line_end = false;
    lt_editor_move(editor,
                   !collapses      ? neighbour(box, action->has_ctrl, direction)
                   : direction > 0 ? lt_editor_end(editor)
                                   : lt_editor_start(editor),
                   action->has_shift);
}

static void move_by_lines(lt_text_box *box, const lt_ui_action *action, float lines) {
    lt_point caret = lt_text_box_caret_point(box);
    float height = lt_text_line_height(box->widget.font_size),
          x = box->wanted_x >= 0 ? box->wanted_x : caret.x, y = caret.y + (lines + 0.5F) * height;
    bool is_beyond = y < 0 || y > (float)box->layout.lines.count * height;
    lt_text_box_move_to(box, (lt_point){!is_beyond ? x : y < 0 ? -INFINITY : INFINITY, y}, action->has_shift);
    finish(box, false);
    box->wanted_x = x;
}

static void move_to_end(lt_text_box *box, const lt_ui_action *action, float direction) {
    float y = action->has_ctrl ? direction * INFINITY : lt_text_box_caret_point(box).y + 1;
    lt_text_box_move_to(box, (lt_point){direction * INFINITY, y}, action->has_shift);
}

static bool press_enter(lt_text_box *box, const lt_ui_action *action) {
    lt_widget *widget = &box->widget;
    if (box->is_multiline && !action->has_ctrl && !action->is_pad) return insert(box, "\n", 1, false);
    if (action->is_repeat) return false;
    lt_string_set(&widget->ui->entered_text, lt_string_text(&box->editor.text), box->editor.text.length);
    lt_widget_post(widget, &lt_enter_pressed_event);
    return false;
}

/* It takes every key of the keyboard, but for those that leave it. */
static bool press_key(lt_text_box *box, const lt_ui_action *action) {
    lt_key key = action->key;
    bool is_vertical =
             key == LT_KEY_UP || key == LT_KEY_DOWN || key == LT_KEY_PAGE_UP || key == LT_KEY_PAGE_DOWN,
         is_changed = false;
    if ((action->is_pad && key != LT_KEY_ENTER) || key == LT_KEY_TAB ||
        (is_vertical && !box->is_multiline && key >= LT_KEY_UP))
        return false;
    if (is_vertical) {
        float page =
            glm_max(floorf(box->widget.client.height / lt_text_line_height(box->widget.font_size)), 1);
        move_by_lines(box, action,
                      key == LT_KEY_UP        ? -1
                      : key == LT_KEY_DOWN    ? 1
                      : key == LT_KEY_PAGE_UP ? -page
                                              : page);
        return true;
    }
    switch (key) {
    case LT_KEY_LEFT_SHIFT:
    case LT_KEY_LEFT_CONTROL: return true;
    case LT_KEY_ESCAPE:
        if (lt_layers_modal(box->widget.ui)) return false;
        lt_focus_set(box->widget.ui, nullptr, false);
        return true;
    case LT_KEY_LEFT:
    case LT_KEY_RIGHT: move_sideways(box, action, key == LT_KEY_RIGHT ? 1 : -1); break;
    case LT_KEY_HOME:
    case LT_KEY_END: move_to_end(box, action, key == LT_KEY_END ? 1 : -1); break;
    case LT_KEY_BACKSPACE:
    case LT_KEY_DELETE: is_changed = erase(box, action->has_ctrl, key == LT_KEY_DELETE ? 1 : -1); break;
    case LT_KEY_ENTER: is_changed = press_enter(box, action); break;
    default:
        is_changed = action->has_ctrl ? run_shortcut(box, action)
                                      : key == LT_KEY_INSERT && action->has_shift && paste(box);
    }
    finish(box, is_changed);
    return true;
}

static void select_word(lt_text_box *box, float x) {
    lt_editor *editor = &box->editor;
    bool is_before_caret = editor->caret > 0 && x < lt_text_box_caret_point(box).x;
    size_t end = lt_segment_step(editor->segmenter, LT_WORDS, &editor->text,
                                 is_before_caret ? neighbour(box, false, -1) : editor->caret, 1);
    lt_editor_move(editor, lt_segment_step(editor->segmenter, LT_WORDS, &editor->text, end, -1), false);
    lt_editor_move(editor, end, true);
}

static void select_paragraph(lt_editor *editor) {
    const char *text = lt_string_text(&editor->text), *before = memrchr(text, '\n', editor->caret);
    lt_editor_move(editor, before ? (size_t)(before + 1 - text) : 0, false);
    lt_editor_move(editor, editor->caret + strcspn(text + editor->caret, "\n"), true);
}

static void follow_mouse(lt_text_box *box, const lt_ui_action *action) {
    const lt_widget *widget = &box->widget;
    if (action->kind == LT_UI_DRAG && action->click_count > 1) return;
    lt_point point = {action->point.x - widget->client.x + (float)widget->scroll[0],
                      action->point.y - widget->client.y + (float)widget->scroll[1]};
    lt_text_box_move_to(box, point, action->kind == LT_UI_DRAG || action->has_shift);
    if (action->click_count > 1 && (box->is_password || (action->click_count == 3 && !box->is_multiline)))
        select_all(box);
    else if (action->click_count == 3)
        select_paragraph(&box->editor);
    else if (action->click_count == 2)
        select_word(box, point.x);
    finish(box, false);
}

bool lt_text_box_act(lt_widget *widget, const lt_ui_action *action) {
    lt_text_box *box = (lt_text_box *)widget;
    char typed[LT_UTF8_MAX_BYTES + 1] = "";
    switch (action->kind) {
    case LT_UI_PRESS:
    case LT_UI_DRAG: follow_mouse(box, action); return true;
    case LT_UI_ACTIVATE: return true;
    case LT_UI_WHEEL: return box->is_multiline && lt_scroll_act(widget, action);
    case LT_UI_KEY: return press_key(box, action);
    case LT_UI_CHARACTER:
        if (action->character >= ' ' && (action->character < 0x7F || action->character >= 0xA0))
            finish(box, insert(box, typed, lt_utf8_encode(action->character, typed), true));
        return true;
    case LT_UI_FOCUS:
        if (action->key == LT_KEY_TAB && !box->is_multiline) select_all(box);
        box->blink_time = 0;
        lt_widget_animate(widget);
        return true;
    default: return false;
    }
}
