#include "data/property.h"
#include "ui/events.h"
#include "ui/input.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text_box.h"

enum { MAX_HISTORY = 100 };

typedef struct {
    lt_panel panel;
    lt_widget *log;
    lt_text_box *input;
    int max_lines, line_count;
    bool has_input, echoes;
    LT_ARRAY(lt_string) history;
    size_t recalled; /* a place in the history; its length while a new line is typed */
    lt_string draft; /* that new line, while another is recalled */
    lt_string joined;
    lt_text_layout joined_layout;
} console;

static void trim(console *self, int most) {
    for (lt_object *line = self->log->object.first_child, *next; self->line_count > most; line = next) {
        next = line->next;
        if (((lt_widget *)line)->is_chrome) continue;
        /* A player who is reading further up keeps the same lines in view. */
        double height = ((lt_widget *)line)->slot.size[1];
        self->log->scroll[1] -= height;
        self->log->scroll_range[1] -= height;
        lt_object_destroy(line);
        self->line_count--;
    }
}

static void add_line(console *self, const char *text, size_t length, lt_color color) {
    trim(self, self->max_lines - 1);
    lt_widget *line = lt_widget_create_part(self->log, &lt_label_class);
    line->is_chrome = false;
    line->can_wrap = true;
    lt_label_set_text((lt_label *)line, text, length);
    lt_error ignored;
    if (color.a > 0)
        lt_property_set(&line->object, lt_type_field(line->object.type, "TextColor"),
                        &(lt_value){.color = color}, LT_BY_ENGINE, line->object.at, &ignored);
    self->line_count++;
}

static void print(lt_object *object, const lt_value *arguments) {
    const char *text = arguments[0].text, *end = text + arguments[0].text_length;
    for (const char *stop; (stop = memchr(text, '\n', (size_t)(end - text))); text = stop + 1)
        add_line((console *)object, text, (size_t)(stop - text) - (stop > text && stop[-1] == '\r'),
                 arguments[1].color);
    add_line((console *)object, text, (size_t)(end - text), arguments[1].color);
}

static void clear(lt_object *object, const lt_value *arguments) {
    (void)arguments;
    trim((console *)object, 0);
}

static void remember(console *self, const lt_string *line) {
    if (self->history.count && strcmp(lt_string_text(&LT_LAST(self->history)), line->bytes) == 0) return;
    if (self->history.count == MAX_HISTORY) {
        lt_string_free(&self->history.items[0]);
        LT_REMOVE_AT(self->history, 0);
    }
    LT_PUSH(self->history, (lt_string){});
    lt_string_set(&LT_LAST(self->history), line->bytes, line->length);
}

static void submit(console *self) {
    lt_widget *widget = &self->panel.widget;
    const lt_string *line = &self->input->editor.text;
    if (line->length == 0) return;
    remember(self, line);
    self->recalled = self->history.count;
    if (self->echoes) add_line(self, line->bytes, line->length, (lt_color){});
    lt_scroll_to(self->log, 1, INFINITY);
    lt_string_set(&widget->ui->entered_text, line->bytes, line->length);
    lt_text_box_set_text(self->input, "", 0);
    lt_widget_post(widget, &lt_enter_pressed_event);
}

static void recall(console *self, int direction) {
    if (self->recalled == (direction < 0 ? 0 : self->history.count)) return;
    const lt_string *text = &self->input->editor.text;
    if (self->recalled == self->history.count)
        lt_string_set(&self->draft, lt_string_text(text), text->length);
    self->recalled += (size_t)direction;
    text = self->recalled < self->history.count ? &self->history.items[self->recalled] : &self->draft;
    lt_text_box_set_text(self->input, lt_string_text(text), text->length);
}

static bool act_on_input(lt_widget *widget, const lt_ui_action *action) {
    console *self = (console *)widget->parent;
    if (action->kind != LT_UI_KEY) return lt_text_box_act(widget, action);
    lt_key key = action->key;
    if (key == LT_KEY_ENTER) return submit(self), true;
    if ((key == LT_KEY_UP || key == LT_KEY_DOWN) && !action->is_pad)
        return recall(self, key == LT_KEY_UP ? -1 : 1), true;
    bool is_paging = key == LT_KEY_PAGE_UP || key == LT_KEY_PAGE_DOWN;
    return lt_scroll_act(self->log, action) || is_paging || lt_text_box_act(widget, action);
}

static bool act(lt_widget *widget, const lt_ui_action *action) {
    lt_widget *input = &((console *)widget)->input->widget;
    if (action->kind == LT_UI_PRESS && input->is_shown) lt_focus_set(widget->ui, input, false);
    return false;
}

static void ready(lt_object *object) {
    console *self = (console *)object;
    lt_widget *log = self->log = lt_widget_create_part(&self->panel.widget, &lt_column_class);
    lt_widget *input = lt_widget_create_part(&self->panel.widget, &lt_text_box_class);
    self->input = (lt_text_box *)input;
    log->is_chrome = input->is_chrome = false;
    log->scrolls = log->follows_end = log->ignores_content = true;
    log->grow = 1;
    log->flow.gap = 0;
    input->hooks.act = act_on_input;
}

static void apply_settings(lt_widget *widget) {
    console *self = (console *)widget;
    trim(self, self->max_lines);
    lt_property_assign(&self->input->widget.object, "Visible", self->has_input ? "true" : "false");
}

static lt_point measure(lt_widget *widget, float width) {
    (void)width;
    return (lt_point){18 * widget->font_size, 8 * lt_text_line_height(widget->font_size)};
}

static const lt_string *join_lines(console *self) {
    lt_string_set(&self->joined, "", 0);
    int count = 0;
    LT_EACH_WIDGET (line, self->log) {
        if (line->is_chrome) continue;
        if (count++) lt_string_append(&self->joined, "\n", 1);
        lt_string_append(&self->joined, lt_string_text(&((lt_label *)line)->text),
                         ((lt_label *)line)->text.length);
    }
    return &self->joined;
}

static const lt_text_layout *whole_text(lt_widget *widget, const lt_string **text) {
    console *self = (console *)widget;
    *text = join_lines(self);
    lt_text_style style = {widget->font, widget->font_size, glm_max(self->log->client.width, 1)};
    lt_text_lay_out(&self->joined_layout, lt_string_text(*text), (*text)->length, style, SIZE_MAX,
                    widget->object.at);
    return &self->joined_layout;
}

static void read_text(lt_object *object, lt_value *value) {
    const lt_string *text = join_lines((console *)object);
    *value = (lt_value){.text = lt_string_text(text), .text_length = text->length};
}

static bool accept_text(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at, (void)error;
    trim((console *)object, 0);
    if (value->text_length) print(object, (lt_value[]){*value, {.color = {}}});
    return true;
}

static bool accept_placeholder(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    lt_object *input = &((console *)object)->input->widget.object;
    return lt_property_set(input, lt_type_field(input->type, "Placeholder"), value, LT_BY_ENGINE, at, error);
}

static void read_placeholder(lt_object *object, lt_value *value) {
    *value = lt_text_value(lt_string_text(&((console *)object)->input->placeholder));
}

static void destroy(lt_object *object) {
    console *self = (console *)object;
    LT_EACH (line, self->history) lt_string_free(line);
    free(self->history.items);
    lt_string_free(&self->draft);
    lt_string_free(&self->joined);
    lt_text_layout_free(&self->joined_layout);
}

#define AT(member) offsetof(console, member)
static const lt_prop props[] = {
    {"MaxLines",
     {LT_INTEGER, 1, 10000},
     AT(max_lines),
     "200",
     LT_UI_OWN,
     .doc = "Older lines than these are dropped."},
    {"Text",
     {LT_STRING},
     .flags = LT_PROP_NOT_STORED | LT_PROP_AFTER_CHILDREN | LT_PROP_TRANSLATED,
     .accept = accept_text,
     .read = read_text,
     .doc = "The lines of its log."},
    {"Input", {LT_BOOL}, AT(has_input), "true", LT_UI_OWN, .doc = "Whether it has a box to type in."},
    {"Placeholder",
     {LT_STRING},
     .flags = LT_PROP_NOT_STORED | LT_PROP_TRANSLATED,
     .accept = accept_placeholder,
     .read = read_placeholder,
     .doc = "Shown while that box is empty."},
    {"Echo", {LT_BOOL}, AT(echoes), "true", .doc = "Whether Enter adds the typed line to the log."},
    {}};

static const lt_method methods[] = {{"print",
                                     print,
                                     "Adds text to the log, in the skin's colour unless one is given.",
                                     {{"text", {LT_STRING}}, {"color", {LT_COLOR}, "#00000000"}}},
                                    {"clear", clear, "Empties the log."},
                                    {}};

const lt_widget_type lt_console_class = {
    {.name = "Console",
     .base = &lt_column_class.class,
     .size = sizeof(console),
     .props = props,
     .methods = methods,
     .ready = ready,
     .destroy = destroy,
     .holds = lt_holds_nothing,
     .doc = "A log above a box to type in. Enter fires `EnterPressed`; Up and Down recall the last 100 lines "
            "that were entered."},
    .hooks = {.measure = measure, .act = act, .on_own_change = apply_settings, .whole_text = whole_text},
    .is_opaque = true};
