/* The Label class: its text, its links, and showing the text a character at a time. */
#include "ui/widgets/label.h"

#include "data/binding.h"
#include "data/property.h"
#include "ui/events.h"
#include "ui/painter.h"

static const lt_event_type typed_event = {"Typed", 0, false, "`TypingSpeed` has shown the last character."};

const lt_string *lt_label_plain_text(lt_label *label) {
    if (!label->is_rich) return &label->text;
    if (!label->rich) label->rich = LT_NEW(lt_rich_text);
    const lt_ui_services *services = &label->widget.ui->services;
    if (!label->is_parsed)
        lt_markup_parse(label->rich, &label->text, services->images,
                        lt_property_position(&label->widget.object, "Text"), services->registry->report);
    label->is_parsed = true;
    return &label->rich->plain;
}

static void show_graphemes(lt_label *label, int count) {
    const lt_string *text = lt_label_plain_text(label);
    bool goes_on = label->typed.is_partial && count >= label->typed.count;
    label->typed.length =
        lt_segment_step(&label->widget.ui->segmenter, LT_GRAPHEMES, text, goes_on ? label->typed.length : 0,
                        count - (goes_on ? label->typed.count : 0));
    label->typed.count = count;
    label->typed.is_partial = label->typed.length < text->length;
    if (label->typing_speed > 0) lt_widget_animate(&label->widget);
    lt_widget_repaint(&label->widget);
}

void lt_label_text_changed(lt_widget *widget) {
    lt_label *label = (lt_label *)widget;
    label->is_laid_out = label->is_parsed = false;
    label->shrunk.full_size = 0;
    label->hovered_link = label->pressed_link = 0;
    memset(&label->typed, 0, sizeof label->typed);
    label->typed.is_partial = label->typing_speed > 0 && label->text.length;
    if (label->typed.is_partial) lt_widget_animate(widget);
}

void lt_label_set_text(lt_label *label, const char *text, size_t length) {
    if (label->text.length == length && memcmp(lt_string_text(&label->text), text, length) == 0) return;
    lt_string_set(&label->text, text, length);
    lt_widget_changed(&label->widget, LT_UI_OWN | LT_UI_MEASURE);
}

static bool type_on(lt_label *label, float seconds) {
    if (!label->typed.is_partial || label->typing_speed == 0 || !label->widget.is_shown) return false;
    double due = label->typed.due + seconds * label->typing_speed, whole = floor(due + 1e-4);
    label->typed.due = due - whole;
    if (whole > 0) show_graphemes(label, (int)fmin(label->typed.count + whole, LT_MAX_TEXT_BYTES));
    if (!label->typed.is_partial) lt_widget_post(&label->widget, &typed_event);
    return label->typed.is_partial;
}

static void hover_link(lt_label *label, uint32_t link) {
    if (link != label->hovered_link) lt_widget_repaint(&label->widget);
    label->hovered_link = link;
}

static bool is_under_mouse(const lt_widget *widget) {
    const lt_handle_list *hovered = &widget->ui->mouse.hovered;
    return hovered->count && lt_widget_from_handle(widget->ui, LT_LAST(*hovered)) == widget;
}

static bool tick(lt_widget *widget, float seconds) {
    lt_label *label = (lt_label *)widget;
    if (label->hovered_link)
        hover_link(label, is_under_mouse(widget)
                              ? lt_label_link_at(label, lt_widget_own_point(widget, widget->ui->mouse.at))
                              : 0);
    return type_on(label, seconds) || label->hovered_link;
}

static void on_shown(lt_widget *widget) {
    if (((lt_label *)widget)->typed.is_partial) lt_widget_animate(widget);
}

static bool claims(lt_widget *widget, lt_point point) {
    return lt_label_link_at((lt_label *)widget, point) != 0;
}

/* A click is the link's if it began there, which one by keyboard has not. */
static bool act_on_link(lt_widget *widget, const lt_ui_action *action) {
    lt_label *label = (lt_label *)widget;
    if (action->kind != LT_UI_HOVER && action->kind != LT_UI_PRESS && action->kind != LT_UI_ACTIVATE)
        return false;
    uint32_t link = lt_label_link_at(label, action->point), pressed = label->pressed_link;
    if (action->kind != LT_UI_HOVER) label->pressed_link = action->kind == LT_UI_PRESS ? link : 0;
    if (link && action->kind == LT_UI_HOVER) hover_link(label, link), lt_widget_animate(widget);
    if (!link || link != pressed || action->kind != LT_UI_ACTIVATE || action->button != LT_MOUSE_LEFT)
        return false;
    const char *target = label->rich->notes.bytes + link;
    lt_string_set(&widget->ui->entered_text, target, strlen(target));
    lt_widget_post(widget, &lt_link_click_event);
    return true;
}

static void paint(lt_widget *widget, lt_painter *painter) {
    lt_paint_box(painter, lt_widget_own_rect(widget), &painter->look);
    lt_label_paint_text(widget, painter);
}

static const lt_text_layout *whole_text(lt_widget *widget, const lt_string **text) {
    *text = lt_label_plain_text((lt_label *)widget);
    return lt_label_lay_out((lt_label *)widget, true);
}

static void destroy(lt_object *object) {
    lt_label *label = (lt_label *)object;
    lt_text_layout_free(&label->layout);
    if (label->rich) lt_rich_text_free(label->rich);
    free(label->rich);
}

static bool reads_markup(const lt_object *object, const lt_prop *prop) {
    return prop->offset == offsetof(lt_label, text) && ((const lt_label *)object)->is_rich;
}

/* What a binding has put into the text is put in again, with or without its brackets doubled. */
static bool accept_rich(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)value, (void)at, (void)error;
    lt_binding *binding = lt_binding_of(object, lt_type_field(object->type, "Text"));
    if (binding) lt_string_set(&binding->seen, "", 0);
    return true;
}

static void read_length(lt_object *object, lt_value *value) {
    const lt_string *text = lt_label_plain_text((lt_label *)object);
    value->integer = (int)lt_grapheme_count(&((lt_widget *)object)->ui->segmenter, text, text->length);
}

static void read_shown_length(lt_object *object, lt_value *value) {
    const lt_label *label = (lt_label *)object;
    value->integer = label->typed.count;
    if (!label->typed.is_partial) read_length(object, value);
}

static bool accept_shown_length(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at, (void)error;
    lt_label *label = (lt_label *)object;
    bool was_typing = label->typed.is_partial && label->typing_speed > 0;
    show_graphemes(label, value->integer);
    if (was_typing && !label->typed.is_partial) lt_widget_post(&label->widget, &typed_event);
    return true;
}

/* A new speed takes over from the old; the first starts the text from its beginning. */
static bool accept_typing_speed(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at, (void)error;
    lt_label *label = (lt_label *)object;
    if (value->number > 0 && label->typing_speed == 0 && !label->typed.is_partial && label->text.length) {
        memset(&label->typed, 0, sizeof label->typed);
        label->typed.is_partial = true;
    }
    lt_widget_animate(&label->widget);
    return true;
}

static const char *const align_names[] = {"Left", "Center", "Right", "Justify", "Auto", nullptr};
static const char *const side_names[] = {"Auto", "Top", "Center", "Bottom", nullptr};
static const char *const overflow_names[] = {"Auto", "Clip", "Ellipsis", "Shrink", nullptr};

#define AT(member) offsetof(lt_label, member)
static const lt_prop props[] = {
    {"Text",
     {LT_STRING},
     AT(text),
     .dirties = LT_UI_OWN | LT_UI_MEASURE,
     .flags = LT_PROP_TRANSLATED,
     .doc = "What it says."},
    {"Rich",
     {LT_BOOL},
     AT(is_rich),
     .dirties = LT_UI_OWN | LT_UI_MEASURE,
     .accept = accept_rich,
     .doc = "Whether `Text` has tags such as [b] and [color=#ff8000]. Bound values stay text."},
    {"Wrap",
     {LT_BOOL},
     AT(widget.can_wrap),
     .dirties = LT_UI_PLACE,
     .doc = "Whether lines break at its right edge, or columns at its bottom."},
    {"Vertical",
     {LT_BOOL},
     AT(is_vertical),
     .dirties = LT_UI_MEASURE,
     .doc = "Sets it in columns from right to left. Left then means the top, and Top the right."},
    {"Align",
     {LT_ENUM, .names = align_names},
     AT(align),
     "Auto",
     LT_UI_PAINT,
     .doc = "Where short lines sit. `Auto` is the left, or the right in a right-to-left paragraph. `Justify` "
            "fills out those that wrap."},
    {"VerticalAlign",
     {LT_ENUM, .names = side_names},
     AT(vertical_align),
     .dirties = LT_UI_PAINT,
     .doc = "Where the text sits. `Auto` is the top in a label that wraps, and otherwise the centre."},
    {"LineHeight",
     {LT_NUMBER, 0, 2000},
     AT(line_height),
     .dirties = LT_UI_MEASURE,
     .doc = "The pixels from one line to the next; 0 is 1.4 times the font's size."},
    {"Overflow",
     {LT_ENUM, .names = overflow_names},
     AT(overflow),
     .dirties = LT_UI_PAINT,
     .doc = "What becomes of text that does not fit: it is cut off, ends in …, or gets as small as 4 pixels. "
            "`Auto` gives … to controls and titles."},
    {"TypingSpeed",
     {LT_NUMBER, 0, 1e6},
     AT(typing_speed),
     .dirties = LT_UI_PAINT,
     .accept = accept_typing_speed,
     .doc =
         "Above 0, each new text appears at this many characters a second, in the lines that it will have."},
    {"ShownLength",
     {LT_INTEGER, 0, INT32_MAX},
     .flags = LT_PROP_NOT_STORED | LT_PROP_AFTER_CHILDREN,
     .accept = accept_shown_length,
     .read = read_shown_length,
     .doc = "How many of its characters are shown so far."},
    {"Length",
     {LT_INTEGER},
     .flags = LT_PROP_NOT_STORED | LT_PROP_READ_ONLY,
     .read = read_length,
     .doc = "Its characters, as the eye counts them, without tags."},
    {}};

const lt_widget_type lt_label_class = {{.name = "Label",
                                        .base = &lt_widget_class.class,
                                        .size = sizeof(lt_label),
                                        .props = props,
                                        .events = (const lt_event_type *const[]){&typed_event, nullptr},
                                        .destroy = destroy,
                                        .reads_markup = reads_markup,
                                        .doc = "Text."},
                                       .hooks = {.measure = lt_label_measure,
                                                 .claims = claims,
                                                 .paint = paint,
                                                 .act_first = act_on_link,
                                                 .tick = tick,
                                                 .on_own_change = lt_label_text_changed,
                                                 .on_shown = on_shown,
                                                 .whole_text = whole_text},
                                       .parts = (const char *const[]){lt_link_part, nullptr}};
