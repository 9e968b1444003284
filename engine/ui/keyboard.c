/* Keys, characters and the gamepad. They go to the popup in front, or else to the focus. */
#include "base/utf8.h"
#include "ui/events.h"
#include "ui/input.h"
#include "ui/layers.h"
#include "ui/widgets/items.h"
#include "ui/widgets/tooltip.h"

static lt_key keyboard_twin(lt_key key) {
    switch (key) {
    case LT_PAD_A: return LT_KEY_ENTER;
    case LT_PAD_B: return LT_KEY_ESCAPE;
    case LT_PAD_DPAD_LEFT: return LT_KEY_LEFT;
    case LT_PAD_DPAD_RIGHT: return LT_KEY_RIGHT;
    case LT_PAD_DPAD_UP: return LT_KEY_UP;
    case LT_PAD_DPAD_DOWN: return LT_KEY_DOWN;
    default: return key;
    }
}

/* These always reach the game, which has its full screen and its developer's tools on them. */
static bool is_system_key(const lt_ui *ui, lt_key key) {
    return (key >= LT_KEY_F1 && key <= LT_KEY_F12) || key == LT_KEY_LEFT_ALT ||
           (key == LT_KEY_ENTER && ui->keys.is_down[LT_KEY_LEFT_ALT]);
}

static bool is_printing(lt_key key) {
    return key <= LT_KEY_9 || key == LT_KEY_SPACE || (key >= LT_KEY_MINUS && key < LT_PAD_A);
}

static lt_widget *listener(const lt_ui *ui) {
    lt_widget *focus = lt_focus_get(ui);
    return focus ? focus : lt_layers_modal(ui);
}

static void release_button(lt_ui *ui) {
    lt_widget *pressed = lt_widget_from_handle(ui, ui->keys.pressed);
    ui->keys.pressed = (lt_handle){};
    if (pressed) lt_widget_set_state(pressed, LT_STATE_PRESSED, false);
}

/* Enter and Space click the focus or, in a list or popup, its selected row. */
static bool activate(lt_ui *ui, lt_widget *widget, const lt_ui_action *action) {
    if (action->key != LT_KEY_ENTER && action->key != LT_KEY_SPACE) return false;
    if (widget && widget->picks_rows) {
        lt_widget *row = lt_items_get(widget, widget->selected);
        widget = row ? row : widget->is_popup ? nullptr : widget;
    }
    if (!lt_widget_is_live(widget) || action->is_repeat) return widget != nullptr;
    release_button(ui);
    ui->keys.pressed = widget->object.handle;
    lt_widget_set_state(widget, LT_STATE_PRESSED, true);
    lt_widget_click(widget, LT_MOUSE_LEFT);
    return true;
}

static bool route_key(lt_ui *ui, lt_ui_action action) {
    if (action.key == LT_KEY_TAB && !ui->keys.is_down[LT_KEY_LEFT_CONTROL]) {
        lt_popups_close(ui, nullptr);
        return lt_focus_step(ui, ui->keys.is_down[LT_KEY_LEFT_SHIFT]);
    }
    lt_widget *popup = lt_popup_top(ui), *target = listener(ui);
    if (popup) {
        if (!lt_widget_act(popup, action)) activate(ui, popup, &action);
        return true;
    }
    if (!target) return false;
    if (lt_widget_offer(target, action) || activate(ui, lt_focus_get(ui), &action)) return true;
    if (action.key < LT_KEY_LEFT || action.key > LT_KEY_DOWN) return false;
    /* With nowhere to go, an arrow scrolls, so that all of a long text can be read. */
    if (!lt_focus_move(ui, action.key) && action.key >= LT_KEY_UP)
        lt_widget_offer(target->parent,
                        (lt_ui_action){LT_UI_WHEEL, .delta = {0, action.key == LT_KEY_UP ? 1.0F : -1.0F}});
    return true;
}

static bool press_key(lt_ui *ui, lt_key key) {
    bool is_repeat = ui->keys.is_down[key], is_exclusive = lt_layers_modal(ui) != nullptr;
    ui->keys.is_down[ui->keys.latest = key] = ui->keys.lead = true;
    lt_tooltip_dismiss(ui);
    bool is_consumed = lt_widget_emit(
        listener(ui), (lt_event){&lt_key_down_event, .key = lt_key_names[key], .is_repeat = is_repeat});
    lt_ui_action action = {LT_UI_KEY, .key = keyboard_twin(key), .is_pad = key >= LT_PAD_A,
                           .is_repeat = is_repeat};
    if (!is_consumed && !is_system_key(ui, key)) is_consumed = route_key(ui, action) || is_exclusive;
    /* A held key that has closed a dialog does not go on to act in the game. */
    ui->keys.is_consumed[key] = is_consumed || (is_repeat && ui->keys.is_consumed[key]);
    ui->keys.is_game_typing = !ui->keys.is_consumed[key] && is_printing(key);
    return ui->keys.is_consumed[key];
}

static bool release_key(lt_ui *ui, lt_key key) {
    lt_widget *target = listener(ui);
    bool is_consumed = ui->keys.is_down[key] ? ui->keys.is_consumed[key]
                                             : target && (target->takes_text || lt_layers_modal(ui));
    ui->keys.is_down[key] = ui->keys.is_game_typing = false;
    release_button(ui);
    return lt_widget_emit(target, (lt_event){&lt_key_up_event, .key = lt_key_names[key]}) || is_consumed;
}

static bool type(lt_ui *ui, uint32_t character) {
    /* So the key that opens a chat box is not typed into it. */
    if (ui->keys.is_game_typing) return ui->keys.is_game_typing = false;
    bool is_of_consumed_key = ui->keys.is_down[ui->keys.latest] && ui->keys.is_consumed[ui->keys.latest] &&
                              is_printing(ui->keys.latest);
    char text[LT_UTF8_MAX_BYTES + 1] = "";
    lt_utf8_encode(character, text);
    return lt_widget_emit(listener(ui), (lt_event){&lt_character_key_event, .text = text}) ||
           lt_widget_offer(listener(ui), (lt_ui_action){LT_UI_CHARACTER, .character = character}) ||
           is_of_consumed_key || ui->popups.count || lt_layers_modal(ui);
}

/* The left stick goes where the arrows go. */
static bool takes_axis(lt_ui *ui, lt_axis axis) {
    return ui->popups.count || (axis <= LT_AXIS_LEFT_Y ? listener(ui) : lt_layers_modal(ui));
}

bool lt_ui_inject_keyboard(lt_ui *ui, lt_input input) {
    if (input.kind == LT_INPUT_PAD_AXIS) return takes_axis(ui, input.axis);
    if (input.kind == LT_INPUT_CHARACTER) return type(ui, input.character);
    return input.kind == LT_INPUT_KEY_DOWN ? press_key(ui, input.key) : release_key(ui, input.key);
}
