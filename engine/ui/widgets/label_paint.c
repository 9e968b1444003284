/* Drawing a label's text with its icons and underlines, and finding its links. */
#include "ui/painter.h"
#include "ui/widgets/label.h"

const char lt_link_part[] = "Label.Link";

static void paint_run(void *context, const lt_run_view *view) {
    lt_painter *painter = context;
    const lt_label *label = (lt_label *)painter->widget;
    lt_rect cell = view->cell, line = view->underline;
    cell.x -= label->widget.rect.x, line.x -= label->widget.rect.x;
    cell.y -= label->widget.rect.y, line.y -= label->widget.rect.y;
    if (view->run->link && view->run->link == label->hovered_link) lt_paint_part(painter, cell, lt_link_part);
    const lt_image *icon = view->run->icon;
    if (icon) {
        /* A justified line may have widened its cell. */
        float zoom = fminf(cell.width / (float)icon->width, cell.height / (float)icon->height);
        lt_paint_image(painter,
                       (lt_rect){cell.x, cell.y, (float)icon->width * zoom, (float)icon->height * zoom}, icon,
                       (lt_color){1, 1, 1, 1}, nullptr);
    }
    lt_color color = lt_color_unpack(view->color);
    color.a /= painter->alpha;
    if (view->run->is_underlined && painter->alpha > 0)
        lt_paint_fill(painter, line, (lt_color){color.r, color.g, color.b, glm_min(color.a, 1)});
}

/* Text is cut off at the widget's edge, but one line always shows whole, and so do outlines and shadows. */
static lt_rect text_clip(const lt_label *label, const lt_look *look) {
    const lt_widget *widget = &label->widget;
    float effect = (float)(look->text_outline +
                           fmax(fabs(look->text_shadow_offset[0]), fabs(look->text_shadow_offset[1]))) +
                   1;
    float line = lt_text_line_height(widget->font_size) +
                 (label->layout.lines.count == 1 ? label->layout.extra_height : 0);
    float across = effect + (label->is_vertical ? glm_max(line - widget->client.width, 0) : 0),
          down = effect + (label->is_vertical ? 0 : glm_max(line - widget->client.height, 0));
    return (lt_rect){-across, -down, widget->rect.width + 2 * across, widget->rect.height + 2 * down};
}

void lt_label_paint_text(lt_widget *widget, lt_painter *painter) {
    lt_label *label = (lt_label *)widget;
    if (label->text.length == 0) return;
    const lt_text_layout *layout = lt_label_lay_out(label, false);
    painter->clip =
        lt_box_intersect(painter->clip, lt_painter_box(painter, text_clip(label, &painter->look)));
    lt_text_placing placing = lt_painter_place_text(painter, lt_label_placing(label));
    if (label->is_rich) {
        placing.link_color = lt_painter_tint(painter, lt_widget_look(widget, lt_link_part).text_color);
        lt_text_visit_runs(layout, &placing, paint_run, painter);
    }
    lt_paint_placed_text(painter, layout, placing);
}

typedef struct {
    lt_point point;
    uint32_t link;
} link_search;

static void consider_link(void *context, const lt_run_view *view) {
    link_search *search = context;
    if (view->run->link && lt_rect_contains(view->cell, search->point)) search->link = view->run->link;
}

uint32_t lt_label_link_at(lt_label *label, lt_point point) {
    if (!label->is_rich || !label->widget.is_shown || label->widget.scale == 0) return 0;
    const lt_text_layout *layout = lt_label_lay_out(label, false);
    lt_text_placing placing = lt_label_placing(label);
    /* Only the lines around the point are visited. */
    placing.area.x -= point.x;
    placing.area.y -= point.y;
    link_search search = {{0, 0}};
    lt_text_visit_runs(layout, &placing, consider_link, &search);
    return search.link;
}
