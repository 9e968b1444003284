/* Where children go: freely, or in rows, columns and grids. Widths are settled from the top down and
   heights from the bottom up, so each widget is measured once for each width that it is given. */
#include "ui/widget.h"

enum { ACROSS, DOWN };
enum { LEAST_SCROLLED_HEIGHT = 64 };
static const float unknown = -1;

static double resolve(lt_length length, float room) {
    return length.is_auto ? 0 : length.pixels + length.percent / 100 * glm_max(room, 0);
}

static bool is_auto(const lt_widget *widget, int axis, float room) {
    const lt_length *length = &widget->dimension[2 + axis];
    return length->is_auto || (length->percent != 0 && room < 0);
}

static float within_limits(const lt_widget *widget, int axis, double size) {
    return (float)lt_clamp(size, widget->min_size[axis],
                           widget->max_size[axis] > 0 ? widget->max_size[axis] : FLT_MAX);
}

static bool takes_room(const lt_widget *child) {
    return child->is_visible && !child->is_chrome;
}

static bool is_in_flow(const lt_widget *child) {
    return takes_room(child) && child->parent->flow.kind != LT_FLOW_FREE && !child->anchor;
}

static lt_widget *next_in_flow(lt_object *from) {
    while (from && !is_in_flow((lt_widget *)from)) from = from->next;
    return (lt_widget *)from;
}

/* Content that is wider than `most` gets only that, and wraps or is cut off. */
static float width_in(lt_widget *widget, float room, float most) {
    if (!is_auto(widget, ACROSS, room))
        return within_limits(widget, ACROSS, resolve(widget->dimension[2], room));
    float natural = lt_widget_natural_width(widget);
    return within_limits(widget, ACROSS, most > 0 ? glm_min(natural, most) : natural);
}

static float height_in(lt_widget *widget, float room) {
    return within_limits(widget, DOWN,
                         is_auto(widget, DOWN, room)
                             ? lt_widget_natural_height(widget, widget->slot.size[ACROSS])
                             : resolve(widget->dimension[3], room));
}

void lt_widget_insets(lt_widget *widget, float insets[4]) {
    lt_look look = lt_widget_look(widget, nullptr);
    for (int i = 0; i < 4; i++) insets[i] = (float)look.padding[i];
    if (widget->hooks.add_insets) widget->hooks.add_insets(widget, insets);
}

static float children_width(lt_widget *widget) {
    if (widget->ignores_content) return 0;
    const lt_flow *flow = &widget->flow;
    float widest = 0, sum = 0, free_width = 0;
    int count = 0;
    LT_EACH_WIDGET (child, widget) {
        if (!takes_room(child)) continue;
        float width = width_in(child, unknown, 0);
        if (is_in_flow(child)) {
            widest = glm_max(widest, width);
            sum += width;
            count++;
        } else {
            free_width = glm_max(free_width, (float)resolve(child->dimension[0], 0) + width);
        }
    }
    int across = flow->kind == LT_FLOW_COLUMN                  ? 1
                 : flow->kind == LT_FLOW_GRID && flow->columns ? flow->columns
                                                               : count;
    float width = flow->kind == LT_FLOW_ROW ? sum : widest * (float)across;
    return glm_max(free_width, width + (float)flow->gap * (float)lt_max(across - 1, 0));
}

float lt_widget_natural_width(lt_widget *widget) {
    if (widget->natural_width >= 0) return widget->natural_width;
    float insets[4], own = widget->hooks.measure ? widget->hooks.measure(widget, 0).x : 0;
    lt_widget_insets(widget, insets);
    return widget->natural_width = ceilf(glm_max(own, children_width(widget))) + insets[0] + insets[2];
}

float lt_widget_natural_height(lt_widget *widget, float width) {
    if (widget->measured_for == width) return widget->measured_height;
    float insets[4];
    lt_widget_insets(widget, insets);
    float inner = glm_max(width - insets[0] - insets[2], 1);
    float own = widget->hooks.measure ? widget->hooks.measure(widget, inner).y : 0;
    if (!widget->ignores_content) {
        lt_flow_children(widget, inner, unknown);
        own = glm_max(own, (float)widget->extent[DOWN]);
    }
    widget->needs_arranging = true; /* that has overwritten the children's slots */
    widget->measured_for = width;
    return widget->measured_height = ceilf(own) + insets[1] + insets[3];
}

void lt_flow_place_freely(lt_widget *widget, const float room[2]) {
    lt_slot *slot = &widget->slot;
    int anchor = lt_max(widget->anchor - 1, 0);
    const int sides[] = {anchor % 3, anchor / 3};
    for (int axis = ACROSS; axis <= DOWN; axis++) {
        double offset = resolve(widget->dimension[axis], room[axis]);
        slot->size[axis] = axis == ACROSS ? width_in(widget, room[ACROSS],
                                                     widget->can_wrap ? room[ACROSS] - (float)offset : 0)
                                          : height_in(widget, room[DOWN]);
        /* What can scroll does so, sooner than grow out of its parent. */
        if (axis == DOWN && widget->scrolls && widget->dimension[3].is_auto &&
            room[DOWN] - offset > LEAST_SCROLLED_HEIGHT)
            slot->size[DOWN] = within_limits(widget, DOWN, fmin(slot->size[DOWN], room[DOWN] - offset));
        double spare = room[axis] < 0 ? 0 : room[axis] - slot->size[axis];
        slot->at[axis] = sides[axis] == 0 || room[axis] < 0 ? offset
                         : sides[axis] == 1                 ? spare / 2 + offset
                                                            : spare - offset;
    }
}

/* One row or column: the children in the flow from `first` up to `end`. */
typedef struct {
    const lt_flow *flow;
    int axis;
    const float *room;
    lt_widget *first, *end;
    int count;
    double length; /* with the gaps */
} line;

#define EACH_IN_LINE(child, l)                                                                               \
    for (lt_widget *child = (l)->first; (child) != (l)->end; (child) = next_in_flow((child)->object.next))

/* In a row, panels stretch and single widgets are centred. */
static lt_align alignment(const lt_flow *flow, const lt_widget *child) {
    if (flow->align != LT_ALIGN_AUTO) return (lt_align)flow->align;
    return flow->kind != LT_FLOW_ROW || child->is_container ? LT_ALIGN_STRETCH : LT_ALIGN_CENTER;
}

static void align(const lt_flow *flow, lt_widget *child, int axis, double start, float room) {
    lt_align how = alignment(flow, child);
    if (how == LT_ALIGN_STRETCH && child->dimension[2 + axis].is_auto)
        child->slot.size[axis] = within_limits(child, axis, room);
    double spare = room - child->slot.size[axis];
    bool is_centred =
        how == LT_ALIGN_CENTER || (how == LT_ALIGN_STRETCH && flow->kind == LT_FLOW_GRID && axis == ACROSS);
    child->slot.at[axis] = start + (is_centred ? spare / 2 : how == LT_ALIGN_END ? spare : 0);
}

/* Its size along the line before growing. One that grows starts from nothing, so that shares come out even.
 */
static float start_size(const line *l, lt_widget *child) {
    const float *room = l->room;
    bool starts_empty =
        child->grow > 0 && !l->flow->wraps && room[l->axis] >= 0 && is_auto(child, l->axis, room[l->axis]);
    if (l->axis == DOWN) {
        bool stretches =
            alignment(l->flow, child) == LT_ALIGN_STRETCH && child->dimension[2].is_auto && !l->flow->wraps;
        child->slot.size[ACROSS] = stretches ? within_limits(child, ACROSS, room[ACROSS])
                                             : width_in(child, room[ACROSS], room[ACROSS]);
    }
    if (starts_empty) return within_limits(child, l->axis, 0);
    return l->axis == DOWN ? height_in(child, room[DOWN]) : width_in(child, room[ACROSS], room[ACROSS]);
}

static void fill_line(line *l) {
    const double rounding = 0.01;
    for (l->end = l->first; l->end; l->end = next_in_flow(l->end->object.next), l->count++) {
        double length =
            l->length + (l->count ? l->flow->gap : 0) + (l->end->slot.size[l->axis] = start_size(l, l->end));
        if (l->flow->wraps && l->count && l->room[l->axis] >= 0 && length > l->room[l->axis] + rounding)
            break;
        l->length = length;
    }
}

static bool can_grow(const line *l, const lt_widget *child) {
    return child->grow > 0 &&
           (child->max_size[l->axis] == 0 || child->slot.size[l->axis] < (float)child->max_size[l->axis]);
}

/* What one child cannot take, being at its greatest size, goes to the others in a further round. */
static void grow(line *l) {
    enum { MAX_ROUNDS = 8 };
    for (int round = 0; round < MAX_ROUNDS; round++) {
        double spare = l->room[l->axis] - l->length, shares = 0;
        EACH_IN_LINE(child, l) shares += can_grow(l, child) ? child->grow : 0;
        if (spare < 0.01 || shares == 0) return;
        EACH_IN_LINE(child, l) {
            if (!can_grow(l, child)) continue;
            float old = child->slot.size[l->axis];
            child->slot.size[l->axis] = within_limits(child, l->axis, old + spare * child->grow / shares);
            l->length += child->slot.size[l->axis] - old;
        }
    }
}

/* Returns its thickness. */
static float place_line(line *l, double start) {
    int axis = l->axis, other = !axis;
    grow(l);
    float thickness = 0;
    EACH_IN_LINE(child, l) {
        bool is_only_line = !l->flow->wraps && l->room[other] >= 0;
        bool will_stretch =
            is_only_line && alignment(l->flow, child) == LT_ALIGN_STRETCH && child->dimension[3].is_auto;
        if (axis == ACROSS && !will_stretch) child->slot.size[DOWN] = height_in(child, l->room[DOWN]);
        thickness = is_only_line ? l->room[other] : glm_max(thickness, child->slot.size[other]);
    }
    double spare = fmax(l->room[axis] - l->length, 0);
    lt_justify justify = (lt_justify)l->flow->justify;
    double at = justify == LT_JUSTIFY_CENTER ? spare / 2 : justify == LT_JUSTIFY_END ? spare : 0;
    double gap = l->flow->gap + (justify == LT_JUSTIFY_BETWEEN && l->count > 1 ? spare / (l->count - 1) : 0);
    EACH_IN_LINE(child, l) {
        child->slot.at[axis] = at;
        at += child->slot.size[axis] + gap;
        align(l->flow, child, other, start, thickness);
    }
    return thickness;
}

static void flow_lines(lt_widget *widget, const float room[2]) {
    double start = 0;
    for (lt_widget *first = next_in_flow(widget->object.first_child); first;) {
        line l = {&widget->flow, widget->flow.kind == LT_FLOW_ROW ? ACROSS : DOWN, room, .first = first};
        fill_line(&l);
        start += place_line(&l, start) + widget->flow.gap;
        first = l.end;
    }
}

/* Without a number of columns, as many fit as the widest child allows. */
static int count_columns(lt_widget *widget, float width) {
    if (widget->flow.columns) return widget->flow.columns;
    float widest = 1;
    LT_EACH_WIDGET (child, widget)
        if (is_in_flow(child)) widest = glm_max(widest, width_in(child, unknown, 0));
    return (int)lt_clamp((width + widget->flow.gap) / (widest + widget->flow.gap) + 0.001, 1, 10000);
}

static float cell_width(const lt_flow *flow, int columns, float width) {
    return glm_max((width - (float)flow->gap * (float)(columns - 1)) / (float)columns, 0);
}

static void place_in_cell(const lt_flow *flow, lt_widget *child, int column, float cell) {
    bool stretches = alignment(flow, child) == LT_ALIGN_STRETCH && child->dimension[2].is_auto;
    if (!stretches) child->slot.size[ACROSS] = width_in(child, cell, cell);
    align(flow, child, ACROSS, column * (cell + flow->gap), cell);
}

static void flow_grid(lt_widget *widget, const float room[2]) {
    const lt_flow *flow = &widget->flow;
    int columns = count_columns(widget, room[ACROSS]);
    float cell = cell_width(flow, columns, room[ACROSS]);
    double top = 0;
    for (line row = {.end = next_in_flow(widget->object.first_child)}; row.end;) {
        float height = 0;
        for (row.first = row.end, row.count = 0; row.end && row.count < columns;
             row.end = next_in_flow(row.end->object.next)) {
            place_in_cell(flow, row.end, row.count++, cell);
            height = glm_max(height, row.end->slot.size[DOWN] = height_in(row.end, room[DOWN]));
        }
        EACH_IN_LINE(child, &row) align(flow, child, DOWN, top, height);
        top += height + flow->gap;
    }
}

/* A list's heading or footer keeps its own height. In a grid, it is one more cell. */
static bool has_own_line(const lt_widget *child) {
    return !child->object.template && child->parent->flow.kind != LT_FLOW_GRID;
}

/* Sizes the children, and leaves the number of its line in the slot of each. Returns the number of cells. */
static int fill_virtual_cells(lt_widget *widget, const float room[2]) {
    lt_virtual_rows *rows = widget->virtual_rows;
    int cells = rows->first_cell = 0;
    LT_EACH_WIDGET (child, widget) {
        if (child == rows->end) rows->first_cell = cells, cells += rows->count;
        if (!is_in_flow(child)) continue;
        int number = has_own_line(child)      ? 0
                     : child->object.template ? cells + (int)child->object.item_index - 1
                                              : cells++;
        place_in_cell(&widget->flow, child, number % rows->columns, rows->row_width);
        child->slot.at[DOWN] = floor((double)number / rows->columns);
        child->slot.size[DOWN] = height_in(child, room[DOWN]);
        if (!has_own_line(child)) rows->row_height = glm_max(rows->row_height, child->slot.size[DOWN]);
    }
    return cells;
}

/* Each row goes where its item's number says. Returns the height of all of them. */
static double flow_virtually(lt_widget *widget, const float room[2]) {
    const lt_flow *flow = &widget->flow;
    lt_virtual_rows *rows = widget->virtual_rows;
    rows->columns = flow->kind == LT_FLOW_GRID ? count_columns(widget, room[ACROSS]) : 1;
    float cell = cell_width(flow, rows->columns, room[ACROSS]);
    if (cell != rows->row_width) rows->row_height = 0;
    rows->row_width = cell;
    double lines = ceil((double)fill_virtual_cells(widget, room) / rows->columns);
    double pitch = rows->row_height + flow->gap, at = rows->top = 0;
    LT_EACH_WIDGET (child, widget) {
        if (child == rows->end) rows->top = at, at += lines * pitch;
        if (!is_in_flow(child)) continue;
        if (has_own_line(child)) {
            child->slot.at[DOWN] = at;
            at += child->slot.size[DOWN] + flow->gap;
        } else {
            double top = flow->kind == LT_FLOW_GRID ? 0 : at;
            align(flow, child, DOWN, top + child->slot.at[DOWN] * pitch, rows->row_height);
        }
    }
    return fmax(at - flow->gap, 0);
}

void lt_flow_children(lt_widget *widget, float width, float height) {
    const float room[] = {width, height};
    widget->extent[ACROSS] = widget->extent[DOWN] = 0;
    if (widget->virtual_rows)
        widget->extent[DOWN] = flow_virtually(widget, room);
    else if (widget->flow.kind == LT_FLOW_GRID)
        flow_grid(widget, room);
    else if (widget->flow.kind != LT_FLOW_FREE)
        flow_lines(widget, room);
    LT_EACH_WIDGET (child, widget) {
        if (!child->is_chrome && !is_in_flow(child)) lt_flow_place_freely(child, room);
        for (int axis = ACROSS; axis <= DOWN && takes_room(child); axis++)
            widget->extent[axis] = fmax(widget->extent[axis], child->slot.at[axis] + child->slot.size[axis]);
    }
}
