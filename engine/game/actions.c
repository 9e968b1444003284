#include "game/game.h"

#include "base/utf8.h"

const lt_event_type lt_action_pressed_event = {"ActionPressed", LT_EVENT_HAS_ACTION, false,
                                               "An action has begun to be held."};
const lt_event_type lt_action_released_event = {"ActionReleased", LT_EVENT_HAS_ACTION, false,
                                                "The last of an action's keys has been let go."};

/* A held action ends at this share of its dead zone, so that a stick that trembles at the edge presses once.
 */
static const double release_share = 0.8;

bool lt_action_keys_add(lt_action_keys *keys, const char *name, lt_error *error) {
    lt_control control;
    if (!lt_control_find(name, &control, error)) return false;
    for (int i = 0; i < keys->count; i++)
        if (keys->controls[i] == control) return true;
    if (keys->count == LT_MAX_ACTION_KEYS)
        return lt_fail(error, "an action has at most %d keys", LT_MAX_ACTION_KEYS);
    keys->controls[keys->count++] = control;
    return true;
}

static double past_dead_zone(double level, double dead_zone) {
    return lt_clamp((level - dead_zone) / (1 - dead_zone), 0, 1);
}

double lt_action_strength(const lt_action *action) {
    return past_dead_zone(action->level, action->dead_zone);
}

void lt_actions_direction(lt_action *const ways[4], double out[2]) {
    double dead_zone = 0;
    for (int i = 0; i < 4; i++) dead_zone = fmax(dead_zone, ways[i]->dead_zone);
    double x = ways[1]->level - ways[0]->level, y = ways[3]->level - ways[2]->level, length = hypot(x, y);
    double factor = length > 0 ? past_dead_zone(length, dead_zone) / length : 0;
    out[0] = x * factor;
    out[1] = y * factor;
}

static void measure(lt_action *action, const lt_game *game) {
    action->level = 0;
    for (int i = 0; i < action->keys.count; i++)
        action->level = fmax(action->level, game->actions.levels[action->keys.controls[i]]);
    bool is_held = action->level > action->dead_zone * (action->is_held ? release_share : 1);
    lt_edges_note(&action->edges, action->is_held, is_held, game->frame_count);
    action->is_held = is_held;
}

/* All are measured before any handler runs, since that may poll them, inject input or change their keys. */
void lt_actions_update(lt_game *game) {
    LT_EACH (action, game->actions.all) measure(*action, game);
    LT_EACH (each, game->actions.all) {
        lt_action *action = *each;
        if (action->is_announced == action->is_held) continue;
        action->is_announced = action->is_held;
        lt_event_emit(&game->settings->object,
                      (lt_event){action->is_held ? &lt_action_pressed_event : &lt_action_released_event,
                                 .action = action->name.bytes});
    }
}

void lt_actions_take(lt_game *game, lt_input input) {
    if (input.is_from_stick) input.kind = LT_INPUT_KEY_UP; /* the direction pad itself is not down */
    lt_control_change changes[2];
    int count = lt_control_changes(input, changes);
    for (int i = 0; i < count; i++) {
        // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): the count is at most 2
        game->actions.levels[changes[i].control] = changes[i].level;
        if (i == count - 1 || changes[i].level > 0) lt_actions_update(game);
    }
}

void lt_actions_free(lt_actions *actions) {
    free(actions->all.items);
    lt_map_free(&actions->by_name, nullptr);
}

static size_t gap_length(const char *text, const char *end) {
    return *text == ','                             ? 1
           : strncmp(text, "，", strlen("，")) == 0 ? strlen("，")
                                                    : lt_utf8_space_length(text, end);
}

static bool accept_keys(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at;
    lt_action *action = (lt_action *)object;
    lt_action_keys keys = {};
    for (const char *word = value->text, *end = word + value->text_length; word < end;) {
        size_t length = 0;
        while (word + length < end && !gap_length(word + length, end)) length++;
        char *name = lt_copy_text(word, length);
        bool is_known = !length || lt_action_keys_add(&keys, name, error);
        free(name);
        if (!is_known) return false;
        word += length ? length : gap_length(word, end);
    }
    action->keys = action->keys_of_file = keys;
    return true;
}

static bool enlist(lt_object *object, lt_error *error) {
    lt_action *action = (lt_action *)object;
    lt_actions *actions = &((lt_game *)object->type->context)->actions;
    if (!action->name.length)
        return lt_fail(error,
                       "an Action needs a Name in game.xml, as in <Action Name=\"jump\" Keys=\"Space\"/>");
    if (actions->all.count == LT_MAX_ACTIONS)
        return lt_fail(error, "a game has at most %d actions", LT_MAX_ACTIONS);
    lt_map_entry *entry = lt_map_put(&actions->by_name, action->name.bytes, action->name.length);
    if (entry->value)
        return lt_fail(error, "line %u has the action \"%.*s\" already; put all its keys in one Keys",
                       ((lt_object *)entry->value)->at.line, LT_QUOTE(action->name.bytes));
    entry->value = action;
    LT_PUSH(actions->all, action);
    return object->is_part = true;
}

void lt_actions_withdraw(lt_actions *actions) {
    actions->all.count = 0;
    lt_map_free(&actions->by_name, nullptr);
}

void lt_actions_enlist_all(lt_game *game) {
    lt_error ignored;
    lt_actions_withdraw(&game->actions);
    LT_EACH_CHILD (action, &game->settings->object) enlist(action, &ignored);
}

#define AT(member) offsetof(lt_action, member)
static const lt_prop props[] = {
    {"Name", {LT_STRING}, AT(name), .flags = LT_PROP_FILE_ONLY, .doc = "What `lt.input` knows it by."},
    {"Keys",
     {LT_STRING},
     AT(keys_text),
     .flags = LT_PROP_FILE_ONLY,
     .accept = accept_keys,
     .doc = "The keys, buttons, sticks and triggers that drive it, with spaces between."},
    {"DeadZone",
     {LT_NUMBER, 0, 0.95},
     AT(dead_zone),
     "0.2",
     .flags = LT_PROP_FILE_ONLY,
     .doc = "How far a stick or trigger moves before it counts."},
    {}};

/* With no base, its name is not one that `find` knows, so a button can have the same. */
const lt_class lt_action_class = {.name = "Action",
                                  .size = sizeof(lt_action),
                                  .props = props,
                                  .verify = enlist,
                                  .doc = "Something that the player can do, whichever keys do it."};
