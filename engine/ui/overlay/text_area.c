/* TextArea: a Label whose text hangs from its top left corner, whatever its size. */
#include "ui/painter.h"
#include "ui/widgets/label.h"

/* A Label keeps its text to its rectangle, so this one is lent a rectangle around the text. */
static void paint(lt_widget *widget, lt_painter *painter) {
    const lt_rect rect = widget->rect, client = widget->client;
    lt_paint_box(painter, lt_widget_own_rect(widget), &painter->look);
    lt_point size = lt_label_measure(widget, widget->can_wrap ? client.width : 0);
    float margin = ceilf(widget->font_size), width = widget->can_wrap ? client.width : size.x;
    int align = widget->can_wrap ? LT_TEXT_LEFT : ((lt_label *)widget)->align;
    float shift = align == LT_TEXT_CENTER ? width / 2 : align == LT_TEXT_RIGHT ? width : 0;
    widget->rect = (lt_rect){rect.x + client.x - shift - margin, rect.y + client.y - margin,
                             width + 2 * margin, size.y + 2 * margin};
    widget->client = (lt_rect){margin, margin, width, size.y};
    lt_label_paint_text(widget, painter);
    widget->rect = rect;
    widget->client = client;
}

static void create(lt_object *object) {
    ((lt_widget *)object)->spills = true;
}

const lt_widget_type lt_text_area_class = {
    {.name = "TextArea",
     .base = &lt_label_class.class,
     .defaults = (const lt_default[]){{"VerticalAlign", "Top"}, {}},
     .is_internal = true,
     .create = create,
     .doc = "The TextArea of an .overlay file. Unless it wraps, `Align` sets its lines about its left edge."},
    .hooks = {.paint = paint}};
