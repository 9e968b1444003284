/* What is shown, and who gets the input. */
#include "app/debugger/debugger.h"

#include "app/debugger/console.h"
#include "app/debugger/fault_view.h"
#include "app/debugger/inspector.h"

struct lt_debugger {
    lt_game *game;
    lt_script *script;
    lt_debug_surface *surface;
    bool is_open, shows_errors, shows_banner, wants_retry;
    bool has_keys; /* it is open, and the last click was not outside it */
    /* Whoever saw a key or button go down sees it come up. */
    bool holds_key[LT_KEY_COUNT], game_holds_key[LT_KEY_COUNT], game_holds_button[LT_MOUSE_BUTTON_COUNT];
    LT_ARRAY(lt_input) missed; /* by the paused game */
    lt_inspector inspector;
    lt_lua_console console;
};

static bool is_paused(const lt_debugger *debugger) {
    return debugger->game->launch.watches && debugger->game->report->error_count;
}

static void set_open(lt_debugger *debugger, bool is_open);

static void handle(void *context, lt_object *owner, const lt_handler *handler, lt_event *event) {
    lt_debugger *debugger = context;
    lt_inspector *inspector = &debugger->inspector;
    const char *name = handler->function_name;
    int selected = lt_surface_get(debugger->surface, "Tree", "SelectedIndex").integer;
    if (strcmp(name, "close") == 0) {
        set_open(debugger, false);
    } else if (strcmp(name, "enter_line") == 0) {
        LT_PUSH(debugger->console.entered, lt_format("%s", event->text));
    } else if (strcmp(name, "choose") == 0) {
        lt_inspector_choose(inspector, selected);
    } else if (strcmp(name, "fold") == 0) {
        int row = (int)lt_object_row(owner)->item_index;
        lt_inspector_fold(inspector, row, !lt_inspector_is_folded(inspector, row));
    } else if (strcmp(event->key, "Left") == 0 || strcmp(event->key, "Right") == 0) {
        lt_inspector_fold(inspector, selected, strcmp(event->key, "Left") == 0);
        event->is_stopped = true;
    }
}

static lt_debug_surface *surface_of(lt_debugger *debugger) {
    if (!debugger->surface) {
        debugger->surface = lt_surface_create(debugger->game, (lt_script_hooks){debugger, handle});
        debugger->game->debugger.ui = debugger->surface->ui;
    }
    return debugger->surface;
}

static void give_keys(lt_debugger *debugger, bool has_keys) {
    debugger->has_keys = debugger->game->debugger.has_keys = has_keys;
}

static void set_open(lt_debugger *debugger, bool is_open) {
    lt_debug_surface *surface = surface_of(debugger);
    debugger->is_open = is_open;
    give_keys(debugger, is_open);
    lt_surface_show(surface, "Tools", is_open);
    lt_surface_show(surface, "Outline", false);
    lt_surface_set(surface, "Page", "Height", is_open ? "58%-6" : "100%");
    if (!is_open) return;
    lt_surface_set(surface, "Console", "Focused", "true");
    if (!is_paused(debugger))
        lt_ui_inject(surface->ui,
                     (lt_input){LT_INPUT_MOUSE_POSITION, .point = lt_ui_mouse(debugger->game->ui)});
}

static bool offer(lt_debugger *debugger, lt_input input) {
    if (input.kind != LT_INPUT_MOUSE_POSITION) debugger->inspector.seconds_to_listing = 0;
    return (debugger->is_open || debugger->shows_errors) && lt_ui_inject(debugger->surface->ui, input);
}

static bool press_key(lt_debugger *debugger, lt_input input) {
    lt_key key = input.key;
    bool is_repeat = debugger->holds_key[key];
    bool is_toggle = key == LT_KEY_F12 && debugger->game->settings->has_developer_keys;
    if (!is_toggle && !is_repeat && !is_paused(debugger) && !(debugger->has_keys && key < LT_PAD_A)) {
        debugger->game_holds_key[key] = true;
        return false;
    }
    debugger->holds_key[key] = true;
    if (is_toggle || (key == LT_KEY_ESCAPE && debugger->is_open)) {
        if (!is_repeat) set_open(debugger, !debugger->is_open);
    } else if (key == LT_KEY_F5 && debugger->shows_errors) {
        debugger->wants_retry |= !is_repeat;
    } else {
        offer(debugger, input);
    }
    return true;
}

static bool press_button(lt_debugger *debugger, lt_input input) {
    bool is_taken = offer(debugger, input) || is_paused(debugger);
    give_keys(debugger, is_taken && debugger->is_open);
    debugger->game_holds_button[input.button] |= !is_taken;
    return is_taken;
}

/* The paused game will be told, of a stick or the mouse only where it ended. */
static bool keep_for_later(lt_debugger *debugger, lt_input input) {
    if (!is_paused(debugger)) return false;
    LT_EACH (missed, debugger->missed) {
        if (missed->kind == input.kind && (input.kind == LT_INPUT_MOUSE_POSITION ||
                                           (input.kind == LT_INPUT_PAD_AXIS && missed->axis == input.axis)))
            return *missed = input, true;
    }
    LT_PUSH(debugger->missed, input);
    return true;
}

static bool release(lt_debugger *debugger, lt_input input, bool *game_holds, bool was_taken) {
    if (debugger->surface) was_taken |= lt_ui_inject(debugger->surface->ui, input) && debugger->is_open;
    if (!*game_holds) return was_taken || is_paused(debugger);
    *game_holds = false;
    return keep_for_later(debugger, input);
}

static bool take(void *context, lt_input input) {
    lt_debugger *debugger = context;
    /* What a line of the console injects is meant for the game. */
    if (debugger->console.is_running) return false;
    if (debugger->is_open && !debugger->game->settings->has_developer_keys) set_open(debugger, false);
    bool is_key = input.kind == LT_INPUT_KEY_DOWN || input.kind == LT_INPUT_KEY_UP;
    if (is_key && (input.key == LT_KEY_F3 || input.key == LT_KEY_F11)) return false;
    switch (input.kind) {
    case LT_INPUT_KEY_DOWN: return press_key(debugger, input);
    case LT_INPUT_KEY_UP: {
        bool was_taken = debugger->holds_key[input.key];
        debugger->holds_key[input.key] = false;
        return release(debugger, input, &debugger->game_holds_key[input.key], was_taken);
    }
    case LT_INPUT_BUTTON_DOWN: return press_button(debugger, input);
    case LT_INPUT_BUTTON_UP:
        return release(debugger, input, &debugger->game_holds_button[input.button], false);
    case LT_INPUT_CHARACTER:
        if (debugger->has_keys) offer(debugger, input);
        return debugger->has_keys || is_paused(debugger);
    case LT_INPUT_MOUSE_POSITION: {
        bool is_over = offer(debugger, input);
        return keep_for_later(debugger, input) || is_over;
    }
    case LT_INPUT_PAD_AXIS: return keep_for_later(debugger, input);
    case LT_INPUT_TIME:
        debugger->inspector.seconds_to_listing -= input.seconds;
        if (debugger->surface) lt_ui_inject(debugger->surface->ui, input);
        return is_paused(debugger);
    case LT_INPUT_MOUSE_LEAVES: return offer(debugger, input), is_paused(debugger);
    default: return offer(debugger, input) || is_paused(debugger);
    }
}

static void draw(void *context, lt_target *target) {
    lt_debugger *debugger = context;
    if (!debugger->is_open && !debugger->shows_errors && !debugger->shows_banner) return;
    lt_stopwatch_switch(&debugger->game->stopwatch, LT_TIME_DEBUG_OVERLAY);
    lt_surface_follow_game(debugger->surface);
    if (debugger->is_open) {
        lt_console_show_printed(&debugger->console, debugger->surface);
        lt_inspector_update(&debugger->inspector, debugger->surface, debugger->script);
    }
    lt_surface_draw(debugger->surface, target);
}

static void note_print(void *debugger, const char *text, size_t length) {
    lt_console_note_print(&((lt_debugger *)debugger)->console, text, length);
}

lt_debugger *lt_debugger_create(lt_game *game) {
    lt_debugger *debugger = LT_NEW(lt_debugger);
    debugger->game = game;
    game->debugger = (lt_debugger_hooks){debugger, take, draw, note_print};
    return debugger;
}

void lt_debugger_destroy(lt_debugger *debugger) {
    debugger->game->debugger = (lt_debugger_hooks){};
    lt_surface_destroy(debugger->surface);
    lt_inspector_free(&debugger->inspector);
    lt_console_free(&debugger->console);
    free(debugger->missed.items);
    free(debugger);
}

void lt_debugger_set_script(lt_debugger *debugger, lt_script *script) {
    debugger->script = script;
}

void lt_debugger_run_console(lt_debugger *debugger) {
    if (!debugger->console.entered.count) return;
    lt_console_run(&debugger->console, debugger->surface, debugger->script, debugger->inspector.chosen);
    debugger->inspector.seconds_to_listing = 0;
}

static void set_errors_shown(lt_debugger *debugger, bool are_shown) {
    debugger->shows_errors = are_shown;
    debugger->wants_retry = false;
    lt_surface_show(surface_of(debugger), "Dim", are_shown);
    lt_surface_show(debugger->surface, "Card", are_shown);
}

void lt_debugger_show_errors(lt_debugger *debugger) {
    set_errors_shown(debugger, true);
    lt_fault_view_show(debugger->surface);
}

void lt_debugger_hide_errors(lt_debugger *debugger) {
    set_errors_shown(debugger, false);
    LT_EACH (input, debugger->missed) LT_PUSH(debugger->game->stage.deferred, *input);
    debugger->missed.count = 0;
}

bool lt_debugger_wants_retry(const lt_debugger *debugger) {
    return debugger->wants_retry;
}

void lt_debugger_show_banner(lt_debugger *debugger) {
    debugger->shows_banner = true;
    lt_surface_show(surface_of(debugger), "Banner", true);
    lt_fault_view_show_banner(debugger->surface);
}

void lt_debugger_hide_banner(lt_debugger *debugger) {
    if (debugger->shows_banner) lt_surface_show(debugger->surface, "Banner", false);
    debugger->shows_banner = false;
}
