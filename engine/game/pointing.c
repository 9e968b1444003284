#include "game/scene.h"
#include "game/vantages.h"
#include "ui/events.h"
#include "world/query/query.h"

static lt_object *object_of(const lt_game *game, lt_handle handle) {
    return lt_object_from_handle(game->registry, handle);
}

/* A scene that lies under another is only looked at. */
static bool find_vantage(lt_game *game, bool is_consumed, lt_vantage *out) {
    lt_object *widget;
    is_consumed |= lt_ui_holds_mouse(game->ui);
    return lt_ui_has_mouse(game->ui) && lt_stage_backdrop(game) == game->scene &&
           lt_ui_widget_at(game->ui, lt_ui_mouse(game->ui), &widget) && (widget || !is_consumed) &&
           lt_game_vantage_of_widget(game, widget, out);
}

static lt_object *node_under_mouse(lt_game *game, bool is_consumed) {
    lt_vantage vantage;
    if (!find_vantage(game, is_consumed, &vantage)) return nullptr;
    lt_point mouse = lt_ui_mouse(game->ui);
    const lt_object *viewport = object_of(game, vantage.widget);
    if (viewport) mouse = lt_viewport_unturn(viewport, mouse);
    return lt_rect_contains(vantage.rect, mouse) ? lt_pick(&vantage, mouse.x, mouse.y).node : nullptr;
}

static void emit(lt_game *game, lt_object *node, const lt_event_type *type, lt_mouse_button button) {
    if (node)
        lt_event_emit(
            node, (lt_event){type, .point = lt_ui_mouse(game->ui), .button = lt_mouse_button_names[button]});
}

static bool waits(const lt_game *game, const lt_object *node) {
    return node && game->scene && lt_node_world(node) != game->scene->root.world;
}

/* The nodes of scenes that wait come first. They stay hovered until they can hear that the mouse has left. */
static size_t count_waiting(const lt_game *game) {
    size_t count = game->pointing.hovered.count;
    while (count && !waits(game, object_of(game, game->pointing.hovered.items[count - 1]))) count--;
    return count;
}

void lt_pointing_check_hover(lt_game *game) {
    lt_pointing *self = &game->pointing;
    bool is_heard = game->scene && lt_world_hears_hover(game->scene->root.world);
    lt_object *node = is_heard ? node_under_mouse(game, false) : nullptr;
    size_t first = count_waiting(game), kept = first;
    for (; node && kept < self->hovered.count; kept++) {
        const lt_object *outer = object_of(game, self->hovered.items[kept]);
        if (!outer || first + outer->depth != kept + 1 || !lt_object_is_within(node, outer)) break;
    }
    /* A handler that injects a move has the last word. */
    uint64_t round = ++self->hover_round;
    while (self->hovered.count > kept && round == self->hover_round)
        emit(game, object_of(game, self->hovered.items[--self->hovered.count]), &lt_mouse_leave_event,
             LT_MOUSE_LEFT);
    while (node && !node->is_destroyed && self->hovered.count < first + node->depth &&
           round == self->hover_round) {
        lt_object *entered = node;
        while (first + entered->depth > self->hovered.count + 1) entered = entered->parent;
        LT_PUSH(self->hovered, entered->handle);
        emit(game, entered, &lt_mouse_enter_event, LT_MOUSE_LEFT);
    }
}

static lt_object *orbiting_camera(lt_game *game, bool is_consumed) {
    lt_vantage vantage;
    lt_object *camera = find_vantage(game, is_consumed, &vantage) ? lt_vantage_camera(&vantage) : nullptr;
    return lt_camera_orbits(camera) ? camera : nullptr;
}

static void press(lt_game *game, lt_mouse_button button, bool is_consumed) {
    lt_pointing *self = &game->pointing;
    /* One that only closes a menu or a list is not for the Viewport under it. */
    if (is_consumed && !lt_ui_has_pressed_widget(game->ui, button)) return;
    /* A drag belongs to the button that began it. */
    if (button == self->orbit_button || !object_of(game, self->orbited)) {
        const lt_object *camera = orbiting_camera(game, is_consumed);
        self->orbited = camera ? camera->handle : (lt_handle){};
        self->orbit_button = button;
        self->pressed_at = lt_ui_mouse(game->ui);
        self->has_orbited = false;
    }
    lt_object *node =
        lt_world_hears_buttons(game->scene->root.world) ? node_under_mouse(game, is_consumed) : nullptr;
    self->pressed[button] = node ? node->handle : (lt_handle){};
    emit(game, node, &lt_mouse_button_down_event, button);
}

static void release(lt_game *game, lt_mouse_button button) {
    lt_pointing *self = &game->pointing;
    lt_object *pressed = object_of(game, self->pressed[button]);
    lt_object *under =
        pressed && button == LT_MOUSE_LEFT && !self->has_orbited ? node_under_mouse(game, false) : nullptr;
    self->pressed[button] = (lt_handle){};
    if (button == self->orbit_button) self->orbited = (lt_handle){};
    /* From one mesh of a group to another is a click on the group. */
    while (under && !lt_object_is_within(pressed, under)) under = under->parent;
    emit(game, pressed, &lt_mouse_button_up_event, button);
    if (under && under->parent) emit(game, under, &lt_click_event, button);
}

/* A click may slip a little without turning the camera. */
static void drag(lt_game *game, lt_point moved) {
    lt_pointing *self = &game->pointing;
    lt_object *camera = object_of(game, self->orbited);
    if (!lt_camera_orbits(camera) || waits(game, camera)) return;
    lt_point mouse = lt_ui_mouse(game->ui);
    if (!self->has_orbited) moved = (lt_point){mouse.x - self->pressed_at.x, mouse.y - self->pressed_at.y};
    self->has_orbited |= hypotf(moved.x, moved.y) > LT_DRAG_THRESHOLD;
    if (self->has_orbited) lt_camera_orbit(camera, moved, 0);
}

void lt_pointing_take(lt_game *game, lt_input input, lt_point moved, bool is_consumed) {
    if (!game->scene) return;
    lt_object *camera;
    switch (input.kind) {
    case LT_INPUT_BUTTON_DOWN: press(game, input.button, is_consumed); break;
    case LT_INPUT_BUTTON_UP: release(game, input.button); break;
    case LT_INPUT_MOUSE_WHEEL:
        if ((camera = orbiting_camera(game, is_consumed)))
            lt_camera_orbit(camera, (lt_point){}, input.point.y);
        break;
    case LT_INPUT_MOUSE_MOVE:
    case LT_INPUT_MOUSE_POSITION: drag(game, moved); [[fallthrough]];
    case LT_INPUT_MOUSE_LEAVES: lt_pointing_check_hover(game); break;
    default: break;
    }
}
