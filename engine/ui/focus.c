/* Which widget gets the keys, and moving on by Tab or by direction. */
#include "data/binding.h"
#include "ui/events.h"
#include "ui/input.h"
#include "ui/layers.h"
#include "ui/widgets/window.h"

lt_widget *lt_focus_get(const lt_ui *ui) {
    return lt_widget_from_handle(ui, ui->focus.widget);
}

void lt_focus_set(lt_ui *ui, lt_widget *widget, bool is_by_key) {
    lt_widget *old = lt_focus_get(ui);
    ui->focus.wanted = (lt_handle){};
    if (widget == old) return;
    ui->focus.widget = lt_widget_handle(widget);
    if (old) {
        lt_widget_set_state(old, LT_STATE_FOCUSED, false);
        lt_widget_post(old, &lt_lose_focus_event);
        /* A box that was left holding "7x" for a number shows its data again. */
        for (lt_binding *binding = old->object.bindings; binding && old->takes_text; binding = binding->next)
            lt_string_set(&binding->seen, "", 0);
    }
    if (!widget) return;
    lt_widget_set_state(widget, LT_STATE_FOCUSED, true);
    lt_widget_post(widget, &lt_gain_focus_event);
    lt_window_raise_around(widget);
    if (is_by_key) lt_widget_play_sound(widget, LT_HOVER_SOUND);
    if (is_by_key) lt_widget_reveal(widget);
    lt_widget_act(widget, (lt_ui_action){LT_UI_FOCUS, .key = is_by_key && ui->keys.is_down[LT_KEY_TAB]
                                                                 ? LT_KEY_TAB
                                                                 : LT_KEY_COUNT});
}

static void gather(lt_widget *widget) {
    if (!lt_widget_is_live(widget) || widget->is_popup) return;
    if (widget->is_focusable) LT_PUSH(widget->ui->scratch, widget);
    LT_EACH_WIDGET (child, widget) gather(child);
}

/* Fills ui->scratch, in tree order, with the widgets that can have the focus: those in `top`, or else all
 * that no modal window shuts out. */
static void list_candidates(lt_ui *ui, lt_widget *top) {
    ui->scratch.count = 0;
    if (!top) top = lt_layers_modal(ui);
    if (top) gather(top);
    LT_EACH (layout, ui->layouts)
        LT_EACH_CHILD (sheet, *layout)
            if (!top) gather((lt_widget *)sheet);
}

static int64_t tab_rank(const lt_ui *ui, size_t place) {
    int index = ui->scratch.items[place]->tab_index;
    return (int64_t)(index ? index : INT32_MAX) << 32 | (int64_t)place;
}

/* The candidate that follows `from`, which may be nullptr, round and round. */
static lt_widget *next_candidate(const lt_ui *ui, const lt_widget *from, int sign) {
    int64_t start = INT64_MIN, best = 0;
    for (size_t i = 0; i < ui->scratch.count; i++)
        if (from && ui->scratch.items[i] == from) start = sign * tab_rank(ui, i);
    lt_widget *found = nullptr;
    for (size_t i = 0; i < ui->scratch.count; i++) {
        int64_t rank = sign * tab_rank(ui, i);
        if (found && ((rank > start) == (best > start) ? rank > best : rank <= start)) continue;
        found = ui->scratch.items[i];
        best = rank;
    }
    return found;
}

static lt_widget *first_in(lt_widget *top) {
    list_candidates(top->ui, top);
    return top->is_focusable && lt_widget_is_live(top) ? top : next_candidate(top->ui, nullptr, 1);
}

void lt_focus_request(lt_widget *widget) {
    widget->ui->focus.wanted = widget->object.handle;
}

void lt_focus_give_up(lt_widget *top) {
    lt_ui *ui = top->ui;
    lt_widget *wanted = lt_widget_from_handle(ui, ui->focus.wanted);
    if (lt_widget_is_within(wanted, top) ||
        (lt_widget_is_within(top, wanted) && lt_widget_is_within(first_in(wanted), top)))
        wanted = nullptr;
    if (lt_widget_is_within(lt_focus_get(ui), top)) lt_focus_set(ui, nullptr, false);
    ui->focus.wanted = lt_widget_handle(wanted);
}

static lt_handle *last_focus_of(lt_widget *window) {
    return &((lt_window_widget *)window)->last_focus;
}

/* A modal window takes the focus when it opens, and gives it back when it closes. */
static void follow_modal(lt_ui *ui, lt_widget *modal) {
    lt_widget *old = lt_widget_from_handle(ui, ui->focus.modal), *focus = lt_focus_get(ui);
    bool had_modal = ui->focus.modal.generation != 0;
    if (modal == old && had_modal == (modal != nullptr)) return;
    if (focus)
        *(old         ? last_focus_of(old)
          : had_modal ? &(lt_handle){}
                      : &ui->focus.before_modal) = focus->object.handle;
    if (!focus && !had_modal) ui->focus.before_modal = (lt_handle){};
    if (old && !old->is_shown) *last_focus_of(old) = (lt_handle){};
    ui->focus.modal = lt_widget_handle(modal);
    lt_widget *wanted = lt_widget_from_handle(ui, ui->focus.wanted);
    if (lt_widget_is_live(wanted) && (!modal || lt_widget_is_within(wanted, modal))) return;
    lt_widget *last = lt_widget_from_handle(ui, modal ? *last_focus_of(modal) : ui->focus.before_modal);
    lt_focus_set(ui, lt_widget_is_live(last) ? last : modal ? first_in(modal) : nullptr, false);
}

void lt_focus_check(lt_ui *ui) {
    lt_widget *modal = lt_layers_modal(ui);
    follow_modal(ui, modal);
    lt_widget *wanted = lt_widget_from_handle(ui, ui->focus.wanted);
    ui->focus.wanted = (lt_handle){};
    if (wanted && (!modal || lt_widget_is_within(wanted, modal)) && (wanted = first_in(wanted)))
        lt_focus_set(ui, wanted, true);
    lt_widget *focus = lt_focus_get(ui);
    if (focus &&
        (!lt_widget_is_live(focus) || !focus->is_focusable || (modal && !lt_widget_is_within(focus, modal))))
        lt_focus_set(ui, nullptr, false);
}

bool lt_focus_step(lt_ui *ui, bool is_backward) {
    list_candidates(ui, nullptr);
    lt_widget *next = next_candidate(ui, lt_focus_get(ui), is_backward ? -1 : 1);
    if (next) lt_focus_set(ui, next, true);
    return next != nullptr;
}

/* How far off `to` is for a move along that axis; infinite if it does not lie that way. */
static float remoteness(lt_rect from, lt_rect to, int axis, float sign) {
    const float sizes[] = {from.width + to.width, from.height + to.height};
    const float offsets[] = {to.x - from.x + (to.width - from.width) / 2,
                             to.y - from.y + (to.height - from.height) / 2};
    float ahead = sign * offsets[axis] - sizes[axis] / 2,
          aside = glm_max(fabsf(offsets[!axis]) - sizes[!axis] / 2, 0);
    float overlap_allowed = glm_min(axis ? from.height : from.width, axis ? to.height : to.width) / 2;
    /* It goes past a gap in its own line sooner than into another line. */
    float detour = aside > 0 ? 3 * aside + 2 * (axis ? from.height : from.width) : 0;
    return ahead < -overlap_allowed ? INFINITY
                                    : ahead + detour + fabsf(axis ? to.x - from.x : to.y - from.y) / 50;
}

/* Whether it is scrolled out of sight by something below `scope`. */
static bool is_out_of_sight(const lt_widget *widget, const lt_widget *scope) {
    lt_box box = lt_rect_to_box(widget->rect, widget->scale);
    if (lt_box_overlaps(box, widget->clip)) return false;
    for (const lt_widget *holder = widget->parent; holder && holder != scope; holder = holder->parent)
        if (!lt_box_overlaps(box, lt_rect_to_box(holder->rect, holder->scale))) return true;
    return false;
}

static lt_widget *nearest_in(lt_widget *scope, const lt_widget *from, lt_key arrow) {
    lt_widget *nearest = nullptr;
    float least = INFINITY;
    list_candidates(from->ui, scope);
    LT_EACH (candidate, from->ui->scratch) {
        float distance = remoteness(lt_widget_screen_rect(from), lt_widget_screen_rect(*candidate),
                                    arrow >= LT_KEY_UP, arrow == LT_KEY_LEFT || arrow == LT_KEY_UP ? -1 : 1);
        if (distance >= least || *candidate == from || is_out_of_sight(*candidate, scope)) continue;
        least = distance;
        nearest = *candidate;
    }
    return nearest;
}

/* It looks first in the window or scrolling panel that it is in, and then further out. */
bool lt_focus_move(lt_ui *ui, lt_key arrow) {
    lt_widget *from = lt_focus_get(ui), *found = nullptr;
    if (!from) return lt_focus_step(ui, false);
    lt_ui_lay_out(ui);
    lt_widget *scope = from->parent;
    for (; scope && !found; scope = scope->is_modal ? nullptr : scope->parent)
        if (scope->is_window || scope->scroll_range[arrow >= LT_KEY_UP] > 0)
            found = nearest_in(scope, from, arrow);
    if (!found) found = nearest_in(nullptr, from, arrow);
    if (found) lt_focus_set(ui, found, true);
    return found != nullptr;
}
