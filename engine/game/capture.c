/* Taking the player's next press, for a screen that rebinds keys. */
#include "game/game.h"

const lt_event_type lt_key_captured_event = {"KeyCaptured", LT_EVENT_HAS_KEY};

/* A stick or trigger is pushed above the first, and let go below the second. */
static const float push_level = 0.5F, rest_level = 0.15F;

/* The id of the handler that waits, or 0. One that is running has been served. */
static uint32_t waiting_handler(const lt_game *game) {
    LT_EACH (handler, game->settings->object.handlers)
        if (handler->event == &lt_key_captured_event && handler->id != game->actions.served_handler)
            return handler->id;
    return 0;
}

static bool is_any_captured(const lt_actions *actions, int first, int end) {
    return memchr(&actions->is_captured[first], true, (size_t)(end - first)) != nullptr;
}

static bool take_change(lt_game *game, lt_control_change change) {
    lt_actions *actions = &game->actions;
    bool *is_pushed = &actions->is_pushed[change.control],
         *is_captured = &actions->is_captured[change.control];
    bool was_pushed = *is_pushed, was_captured = *is_captured;
    *is_pushed = change.level > (was_pushed ? rest_level : push_level);
    *is_captured = was_captured && *is_pushed;
    uint32_t handler = *is_pushed && !was_pushed ? waiting_handler(game) : 0;
    if (!handler) return was_captured;
    *is_captured = true;
    actions->served_handler = handler;
    lt_event_emit(&game->settings->object,
                  (lt_event){&lt_key_captured_event, .key = lt_control_name(change.control)});
    lt_event_remove_handler(&game->settings->object, handler);
    return true;
}

bool lt_capture_take(lt_game *game, lt_input input) {
    const lt_actions *actions = &game->actions;
    if (input.kind == LT_INPUT_CHARACTER) return is_any_captured(actions, 0, LT_PAD_A);
    if (input.is_from_stick)
        return is_any_captured(actions, LT_CONTROL_AXES, LT_CONTROL_AXES + 2 * LT_AXIS_RIGHT_X);
    lt_control_change changes[2];
    bool is_taken = false;
    for (int i = 0, count = lt_control_changes(input, changes); i < count; i++)
        is_taken |= take_change(game, changes[i]);
    /* On its way to being captured, a stick does nothing else. */
    return is_taken || (input.kind == LT_INPUT_PAD_AXIS && waiting_handler(game));
}
