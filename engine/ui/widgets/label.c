#include "ui/widgets/label.h"

#include "ui/painter.h"

typedef enum { VERTICAL_AUTO, VERTICAL_TOP, VERTICAL_CENTER, VERTICAL_BOTTOM } vertical_align;

float lt_label_line_height(const lt_label *label) {
    return label->line_height > 0 ? (float)lt_clamp(label->line_height, 1, INFINITY)
                                  : lt_text_line_height(label->widget.font_size);
}

/* At least `line_count` lines of it. */
static const lt_text_layout *layout_of(lt_label *label, float width, size_t line_count) {
    const lt_widget *widget = &label->widget;
    lt_text_layout *layout = &label->layout;
    lt_text_style style = {widget->font, widget->font_size, widget->can_wrap ? width : 0};
    bool wraps_alike =
        style.wrap_width == layout->style.wrap_width ||
        (layout->style.wrap_width == 0 && layout->is_whole && layout->width <= style.wrap_width);
    bool is_current = label->is_laid_out && style.font == layout->style.font &&
                      style.size == layout->style.size && wraps_alike &&
                      (layout->is_whole || layout->lines.count >= line_count);
    if (!is_current)
        lt_text_lay_out(layout, lt_string_text(&label->text), label->text.length, style, line_count,
                        widget->object.at);
    label->is_laid_out = true;
    return layout;
}

lt_point lt_label_measure(lt_widget *widget, float width) {
    const lt_text_layout *layout = layout_of((lt_label *)widget, width, SIZE_MAX);
    return (lt_point){layout->width, (float)layout->lines.count * lt_label_line_height((lt_label *)widget)};
}

void lt_label_paint_text(lt_widget *widget, lt_painter *painter) {
    lt_label *label = (lt_label *)widget;
    if (label->text.length == 0) return;
    lt_rect area = widget->client;
    float line_height = lt_label_line_height(label);
    int side = label->vertical_align != VERTICAL_AUTO    ? label->vertical_align
               : widget->can_wrap && !widget->is_control ? VERTICAL_TOP
                                                         : VERTICAL_CENTER;

    /* Text is cut off at the widget's edge, but one line always shows whole. */
    float overhang = glm_max(lt_text_line_height(widget->font_size) - area.height, 0) + 1;
    painter->clip = lt_box_intersect(painter->clip,
                                     lt_painter_box(painter, (lt_rect){-1, -overhang, widget->rect.width + 2,
                                                                       widget->rect.height + 2 * overhang}));
    /* Lines below what can be seen are not even laid out. */
    float depth = side == VERTICAL_TOP ? (float)painter->clip.bottom / widget->scale - widget->rect.y
                                       : widget->rect.height;
    const lt_text_layout *layout =
        layout_of(label, glm_max(area.width, 1), (size_t)lt_clamp(depth / line_height + 2, 1, UINT32_MAX));

    float spare = area.height - (float)layout->lines.count * line_height;
    if (spare > 0 || layout->lines.count == 1) area.y += spare * (float)(side - VERTICAL_TOP) / 2;
    lt_paint_text(painter, layout, area,
                  layout->width > area.width + widget->client.x ? 0 : (float)label->align / 2, line_height,
                  painter->look.text_color);
}

static void paint(lt_widget *widget, lt_painter *painter) {
    lt_paint_box(painter, lt_widget_own_rect(widget), &painter->look);
    lt_label_paint_text(widget, painter);
}

static const lt_text_layout *whole_text(lt_widget *widget, const lt_string **text) {
    *text = &((lt_label *)widget)->text;
    return layout_of((lt_label *)widget, glm_max(widget->client.width, 1), SIZE_MAX);
}

static void on_text_change(lt_widget *widget) {
    ((lt_label *)widget)->is_laid_out = false;
}

void lt_label_set_text(lt_label *label, const char *text, size_t length) {
    if (label->text.length == length && memcmp(lt_string_text(&label->text), text, length) == 0) return;
    lt_string_set(&label->text, text, length);
    lt_widget_changed(&label->widget, LT_UI_OWN | LT_UI_MEASURE);
}

static void destroy(lt_object *object) {
    lt_text_layout_free(&((lt_label *)object)->layout);
}

static const char *const align_names[] = {"Left", "Center", "Right", NULL};
static const char *const vertical_names[] = {"Auto", "Top", "Center", "Bottom", NULL};

#define AT(member) offsetof(lt_label, member)
static const lt_prop props[] = {
    {"Text", {LT_STRING}, AT(text), .dirties = LT_UI_OWN | LT_UI_MEASURE, .doc = "What it says."},
    {"Wrap",
     {LT_BOOL},
     AT(widget.can_wrap),
     .dirties = LT_UI_PLACE,
     .doc = "Whether lines break at its right edge."},
    {"Align",
     {LT_ENUM, .names = align_names},
     AT(align),
     .dirties = LT_UI_PAINT,
     .doc = "Where short lines sit."},
    {"VerticalAlign",
     {LT_ENUM, .names = vertical_names},
     AT(vertical_align),
     .dirties = LT_UI_PAINT,
     .doc = "Where the text sits. `Auto` is the top in a label that wraps, and otherwise the centre."},
    {"LineHeight",
     {LT_NUMBER, 0, 2000},
     AT(line_height),
     .dirties = LT_UI_MEASURE,
     .doc = "The pixels from one line to the next; 0 is 1.4 times the font's size."},
    {0}};

const lt_widget_type lt_label_class = {{.name = "Label",
                                        .base = &lt_widget_class.class,
                                        .size = sizeof(lt_label),
                                        .props = props,
                                        .destroy = destroy,
                                        .doc = "Text."},
                                       .hooks = {.measure = lt_label_measure,
                                                 .paint = paint,
                                                 .on_own_change = on_text_change,
                                                 .whole_text = whole_text}};
