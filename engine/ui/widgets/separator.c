#include "ui/painter.h"
#include "ui/widgets/all.h"

static void create(lt_object *object) {
    lt_widget *widget = (lt_widget *)object;
    widget->is_decoration = widget->is_container = true;
    widget->is_control = false;
}

static lt_point measure(lt_widget *widget, float width) {
    (void)widget, (void)width;
    return (lt_point){1, 1};
}

static void paint(lt_widget *widget, lt_painter *painter) {
    lt_rect line = widget->client;
    line.width = glm_max(line.width, lt_widget_hairline(widget));
    line.height = glm_max(line.height, lt_widget_hairline(widget));
    lt_paint_box(painter, line, &painter->look);
}

const lt_widget_type lt_separator_class = {{.name = "Separator",
                                            .base = &lt_widget_class.class,
                                            .create = create,
                                            .doc = "A line across a row, a column or a menu."},
                                           .hooks = {.measure = measure, .paint = paint}};
