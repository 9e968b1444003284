#include "ui/widgets/repeater.h"

#include "data/loader.h"
#include "ui/input.h"
#include "ui/widgets/all.h"

enum { MAX_ITEMS = 100000000, MAX_ROWS = 100000 };

typedef struct {
    lt_widget widget;
    lt_template template;
    int count;
    int first; /* the item of its first row; the others follow in order, up to the repeater itself */
    bool has_failed;
    lt_virtual_rows rows;
} repeater;

lt_template *lt_repeater_add(lt_object *parent) {
    repeater *self = (repeater *)lt_widget_create_part((lt_widget *)parent, &lt_repeater_class);
    return &self->template;
}

static lt_widget *row_before(const repeater *self, const lt_object *object) {
    return object->previous && object->previous->template == &self->template ? (lt_widget *)object->previous
                                                                             : nullptr;
}

static int end_of_rows(const repeater *self) {
    const lt_widget *last = row_before(self, &self->widget.object);
    return last ? (int)last->object.item_index + 1 : self->first;
}

/* Rows can be placed by their number only if none is hidden, and nothing else repeats beside them. Counts the
   parent's other children into `before` and `after`. */
static bool can_be_virtual(const repeater *self, int *before, int *after) {
    const lt_widget *parent = self->widget.parent;
    bool suits = parent->flow.kind == LT_FLOW_GRID ||
                 (parent->picks_rows && !parent->is_popup && parent->flow.kind == LT_FLOW_COLUMN);
    if (!suits || lt_xml_attribute_named(self->template.element, "Visible")) return false;
    int *others = before;
    LT_EACH_WIDGET (child, parent) {
        if (child == &self->widget)
            others = after;
        else if (lt_widget_is(child, &lt_repeater_class))
            return false;
        *others += !child->object.is_part && !child->object.template;
    }
    return true;
}

/* The items whose rows are in view, with one line of them to spare at each end. */
static void find_range(const repeater *self, int *first, int *end) {
    const lt_widget *list = self->widget.parent;
    *first = 1;
    *end = lt_min(self->count, 1) + 1;
    if (self->rows.row_height == 0 || self->count == 0 || list->scale == 0) return;
    double pitch = fmax(self->rows.row_height + list->flow.gap, 1), columns = self->rows.columns;
    double start = list->scroll[1] - list->client.y - self->rows.top,
           above = (float)list->clip.top / list->scale - list->rect.y,
           below = (float)list->clip.bottom / list->scale - list->rect.y;
    double top = start + fmax(above, 0), bottom = start + fmin(below, list->rect.height);
    *first = (int)lt_clamp((floor(top / pitch) - 1) * columns + 1 - self->rows.first_cell, 1, self->count);
    *end = (int)lt_clamp((ceil(bottom / pitch) + 1) * columns + 1 - self->rows.first_cell, *first + 1,
                         fmin(self->count + 1.0, *first + MAX_ROWS));
}

/* Whether it is still as the template made it, so that it can show another item. */
static bool is_pristine(lt_widget *row) {
    const lt_ui *ui = row->ui;
    if (lt_widget_is_within(lt_focus_get(ui), row) ||
        (ui->mouse.is_down[LT_MOUSE_LEFT] &&
         lt_widget_is_within(lt_widget_from_handle(ui, ui->mouse.pressed[LT_MOUSE_LEFT]), row)))
        return false;
    LT_EACH_IN_TREE (object, &row->object) {
        if (object->is_touched || object->by_script.words[0] || object->by_script.words[1] ||
            ((lt_widget *)object)->state & LT_STATE_OPEN)
            return false;
    }
    return true;
}

/* As for a new row, nothing of it counts as drawn, so that no transition starts from the former item's look.
 */
static void reuse(lt_widget *row, int index) {
    row->object.item_index = (uint32_t)index;
    LT_EACH_IN_TREE (object, &row->object) {
        lt_widget *widget = (lt_widget *)object;
        lt_damage_add(&row->ui->damage, widget->bounds);
        widget->bounds = (lt_box){};
        widget->progress = 1;
        lt_widget_repaint(widget);
    }
}

static void put_row(repeater *self, lt_widget *row, int index) {
    if (row && (int)row->object.item_index != index && !is_pristine(row)) {
        /* The keys stay with the list. */
        if (lt_widget_is_within(lt_focus_get(row->ui), row) && row->parent->is_focusable)
            lt_focus_set(row->ui, row->parent, false);
        lt_object_destroy(&row->object);
        row = nullptr;
    }
    if (row) {
        if ((int)row->object.item_index != index) reuse(row, index);
        lt_object_move_before(&row->object, &self->widget.object);
    } else {
        self->has_failed = !lt_load_row(&self->template, (uint32_t)index);
    }
}

static void show_range(repeater *self, int first, int end) {
    int old_first = self->first, old_end = end_of_rows(self);
    lt_widget_list *rows = &self->widget.ui->old_rows;
    LT_RESERVE(*rows, (size_t)(old_end - old_first) + 1);
    for (lt_widget *row = &self->widget; (row = row_before(self, &row->object));)
        rows->items[(int)row->object.item_index - old_first] = row;

    int spare = old_first;
    for (int index = first; index < end && !self->has_failed; index++) {
        if (spare >= first && spare < end) spare = end;
        int taken = index >= old_first && index < old_end ? index : spare < old_end ? spare++ : 0;
        put_row(self, taken ? rows->items[taken - old_first] : nullptr, index);
    }
    for (; spare < old_end; spare++)
        if (spare < first || spare >= end) lt_object_destroy(&rows->items[spare - old_first]->object);
    self->first = first;
    lt_widget_rearrange(self->widget.parent);
}

static bool update(repeater *self) {
    lt_widget *parent = self->widget.parent;
    int before = 0, after = 0;
    lt_virtual_rows *rows = can_be_virtual(self, &before, &after) ? &self->rows : nullptr;
    bool was_virtual = parent->virtual_rows == &self->rows,
         is_resized =
             was_virtual != (rows != nullptr) ||
             (rows && (rows->count != self->count || rows->before != before || rows->after != after));
    if (is_resized) {
        self->rows.count = self->count;
        self->rows.before = before;
        self->rows.after = after;
        parent->virtual_rows = rows;
        lt_widget_invalidate_layout(parent, LT_UI_CONTENT);
    }
    int first = 1, end = self->count + 1;
    if (rows) find_range(self, &first, &end);
    if (end - first > MAX_ROWS && !self->has_failed) {
        lt_report_error(self->widget.ui->services.registry->report, self->widget.object.at,
                        "this would make %d rows, and the limit is %d; make it the only Repeat of a List or "
                        "Grid, with no Visible, and only those in view are made",
                        self->count, MAX_ROWS);
        self->has_failed = true;
    }
    if (self->has_failed || (first == self->first && end == end_of_rows(self))) return is_resized;
    show_range(self, first, end);
    return true;
}

bool lt_repeaters_update(lt_ui *ui) {
    bool has_changed = false;
    size_t kept = 0, count = ui->repeaters.count;
    for (size_t i = 0; i < ui->repeaters.count; i++) {
        repeater *self = (repeater *)lt_widget_from_handle(ui, ui->repeaters.items[i]);
        if (!self) continue;
        ui->repeaters.items[kept++] = self->widget.object.handle;
        /* Those in the rows just made have yet to learn their count. */
        if (i < count) has_changed |= update(self);
    }
    ui->repeaters.count = kept;
    return has_changed;
}

static void create(lt_object *object) {
    repeater *self = (repeater *)object;
    self->template.owner = object;
    self->rows.end = &self->widget;
    self->first = self->count = 1; /* a preview shows one row */
    self->widget.is_concealed = true;
    LT_PUSH(self->widget.ui->repeaters, object->handle);
}

static lt_template *own_template(lt_object *object) {
    return &((repeater *)object)->template;
}

static void leave(lt_object *object, lt_object *former_parent) {
    lt_widget *parent = (lt_widget *)former_parent;
    if (parent->virtual_rows == &((repeater *)object)->rows) parent->virtual_rows = nullptr;
}

static void destroy(lt_object *object) {
    repeater *self = (repeater *)object;
    leave(object, object->parent);
    lt_parameters_free(&self->template.parameters);
    lt_string_free(&self->template.item_name);
}

static const lt_prop props[] = {{"Repeat",
                                 {LT_INTEGER, 0, MAX_ITEMS},
                                 offsetof(repeater, count),
                                 .flags = LT_PROP_COUNTS_ITEMS,
                                 .doc = "The array, or a number of rows."},
                                {}};

const lt_widget_type lt_repeater_class = {
    .class = {.name = "Repeater",
              .base = &lt_widget_class.class,
              .size = sizeof(repeater),
              .props = props,
              .is_internal = true,
              .create = create,
              .destroy = destroy,
              .moved = leave,
              .own_template = own_template,
              .doc = "Keeps the rows of an element that has `Repeat`. It is never seen."}};
