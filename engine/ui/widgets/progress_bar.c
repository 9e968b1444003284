#include "ui/painter.h"
#include "ui/widgets/range.h"

typedef struct {
    lt_range range;
    lt_color color;
} progress_bar;

static const char fill_part[] = "ProgressBar.Fill";

static lt_point measure(lt_widget *widget, float width) {
    (void)width;
    return lt_range_size((lt_range *)widget, 120, 10);
}

static void paint(lt_widget *widget, lt_painter *painter) {
    const progress_bar *bar = (progress_bar *)widget;
    lt_paint_box(painter, lt_widget_own_rect(widget), &painter->look);
    lt_look fill = lt_widget_look(widget, fill_part);
    if (bar->color.a > 0) {
        const float shade = 0.72F;
        fill.background = bar->color;
        fill.background_end =
            (lt_color){bar->color.r * shade, bar->color.g * shade, bar->color.b * shade, bar->color.a};
    }
    float whole = bar->range.axis ? widget->client.height : widget->client.width;
    float length = whole * lt_range_fraction(&bar->range);
    lt_paint_box(painter,
                 lt_range_span(&bar->range, widget->client, bar->range.axis ? whole - length : 0, length),
                 &fill);
}

static const lt_prop props[] = {{"Color",
                                 {LT_COLOR},
                                 offsetof(progress_bar, color),
                                 .dirties = LT_UI_PAINT,
                                 .doc = "Of the filled part, in place of the skin's."},
                                {}};

const lt_widget_type lt_progress_bar_class = {{.name = "ProgressBar",
                                               .base = &lt_range_class.class,
                                               .size = sizeof(progress_bar),
                                               .props = props,
                                               .doc = "A bar that fills from the left, or from the bottom."},
                                              .hooks = {.measure = measure, .paint = paint},
                                              .parts = (const char *const[]){fill_part, nullptr}};
