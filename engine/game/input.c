/* The input that the interface leaves for the game. */
#include "base/utf8.h"
#include "game/game.h"
#include "ui/events.h"

static void set_key(lt_game *game, lt_key key, bool is_down) {
    lt_edges_note(&game->key_edges[key], game->is_key_down[key], is_down, game->frame_count);
    game->is_key_down[key] = is_down;
}

/* Nothing, colliders, bounds, bones, and nothing again. */
static void show_next(lt_guides *view) {
    *view = (lt_guides){!view->colliders && !view->bounds && !view->bones, view->colliders && !view->bones,
                        view->bounds && !view->bones};
}

static void press_key(lt_game *game, lt_key key) {
    bool switches_screen = key == LT_KEY_F11 || (key == LT_KEY_ENTER && game->is_key_down[LT_KEY_LEFT_ALT]);
    if (switches_screen && !game->is_key_down[key])
        game->settings->is_full_screen = !game->settings->is_full_screen;
    if (key == LT_KEY_F3 && !game->is_key_down[key] && game->settings->has_developer_keys) {
        if (game->is_key_down[LT_KEY_LEFT_SHIFT])
            show_next(&game->settings->guides);
        else
            game->shows_debug_overlay = !game->shows_debug_overlay;
    }
    set_key(game, key, true);
}

static void set_button(lt_game *game, lt_mouse_button button, bool is_down) {
    lt_edges_note(&game->button_edges[button], game->is_button_down[button], is_down, game->frame_count);
    game->is_button_down[button] = is_down;
}

static void pass_on(lt_game *game, lt_input input, lt_point mouse_before) {
    lt_event event = {.point = lt_ui_mouse(game->ui)};
    char text[LT_UTF8_MAX_BYTES + 1] = "";
    switch (input.kind) {
    case LT_INPUT_CHARACTER:
        lt_utf8_encode(input.character, text);
        event = (lt_event){&lt_character_key_event, .text = text};
        break;
    case LT_INPUT_KEY_DOWN:
        event = (lt_event){&lt_key_down_event, .key = lt_key_names[input.key],
                           .is_repeat = game->is_key_down[input.key]};
        press_key(game, input.key);
        break;
    case LT_INPUT_KEY_UP:
        event = (lt_event){&lt_key_up_event, .key = lt_key_names[input.key]};
        set_key(game, input.key, false);
        break;
    case LT_INPUT_BUTTON_DOWN:
    case LT_INPUT_BUTTON_UP:
        set_button(game, input.button, input.kind == LT_INPUT_BUTTON_DOWN);
        event.type =
            input.kind == LT_INPUT_BUTTON_DOWN ? &lt_mouse_button_down_event : &lt_mouse_button_up_event;
        event.button = lt_mouse_button_names[input.button];
        break;
    case LT_INPUT_MOUSE_MOVE:
    case LT_INPUT_MOUSE_POSITION:
        event.type = &lt_mouse_move_event;
        event.delta = (lt_point){event.point.x - mouse_before.x, event.point.y - mouse_before.y};
        break;
    case LT_INPUT_MOUSE_WHEEL:
        event.type = &lt_mouse_wheel_event;
        event.delta = input.point;
        break;
    case LT_INPUT_PAD_AXIS: game->tilts[input.axis] = input.tilt; break;
    default: return;
    }
    lt_actions_take(game, input);
    if (event.type) lt_event_emit(&game->settings->object, event);
}

bool lt_game_inject(lt_game *game, lt_input input) {
    if (game->debugger.take && game->debugger.take(game->debugger.context, input)) return true;
    lt_point mouse_before = lt_ui_mouse(game->ui);
    bool is_consumed = lt_capture_take(game, input) || lt_ui_inject(game->ui, input);
    if (is_consumed && input.kind == LT_INPUT_PAD_AXIS) input.tilt = 0;
    /* What the game saw go down, it sees come up, so that nothing sticks. */
    bool ends_hold = input.kind == LT_INPUT_PAD_AXIS ||
                     (input.kind == LT_INPUT_KEY_UP && game->is_key_down[input.key]) ||
                     (input.kind == LT_INPUT_BUTTON_UP && game->is_button_down[input.button]);
    lt_point mouse = lt_ui_mouse(game->ui);
    lt_pointing_take(game, input, (lt_point){mouse.x - mouse_before.x, mouse.y - mouse_before.y},
                     is_consumed);
    if (!is_consumed || ends_hold) pass_on(game, input, mouse_before);
    return is_consumed;
}
