/* Rotation. A turned widget is laid out and painted upright, and its quads are turned as they are drawn. */
#include "ui/widget.h"

static lt_point apply(const float m[6], float x, float y) {
    return (lt_point){m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5]};
}

lt_box lt_turn_box(const lt_quad_transform *turn, lt_box box) {
    if (!turn || lt_box_is_empty(box)) return box;
    const float *m = turn->m;
    lt_point centre = apply(m, (float)(box.left + box.right) / 2, (float)(box.top + box.bottom) / 2);
    float width = (float)(box.right - box.left), height = (float)(box.bottom - box.top);
    float across = (fabsf(m[0]) * width + fabsf(m[2]) * height) / 2 + 1,
          down = (fabsf(m[1]) * width + fabsf(m[3]) * height) / 2 + 1;
    return lt_box_intersect(
        lt_rect_to_box((lt_rect){centre.x - across, centre.y - down, 2 * across, 2 * down}, 1),
        turn->scissor);
}

lt_box lt_widget_update_turn(lt_widget *widget, const lt_quad_transform *outer, lt_box clip) {
    enum { FAR = 16000 };
    widget->turn = outer;
    double degrees = widget->rotation == 0 ? 0 : fmod(widget->rotation, 360);
    if (degrees == 0) return clip;
    float radians = glm_rad((float)degrees), cosine = cosf(radians), sine = sinf(radians);
    float x = (widget->rect.x + widget->rect.width / 2) * widget->scale,
          y = (widget->rect.y + widget->rect.height / 2) * widget->scale;
    lt_point across = {cosine, sine}, origin = {x - cosine * x + sine * y, y - sine * x - cosine * y};
    if (outer) {
        const float *m = outer->m;
        across = (lt_point){m[0] * cosine + m[2] * sine, m[1] * cosine + m[3] * sine};
        origin = apply(m, origin.x, origin.y);
    }
    widget->own_turn = (lt_quad_transform){{across.x, across.y, -across.y, across.x, origin.x, origin.y},
                                           lt_turn_box(outer, clip)};
    widget->turn = &widget->own_turn;
    return lt_box_is_empty(widget->own_turn.scissor) ? (lt_box){} : lt_box_of(-FAR, -FAR, FAR, FAR);
}

lt_point lt_widget_unturn(const lt_widget *widget, lt_point point) {
    float x = point.x * widget->ui->screen.scale, y = point.y * widget->ui->screen.scale;
    if (!widget->turn) return (lt_point){x, y};
    const float *m = widget->turn->m;
    return (lt_point){m[0] * (x - m[4]) + m[1] * (y - m[5]), m[2] * (x - m[4]) + m[3] * (y - m[5])};
}

lt_point lt_widget_own_point(const lt_widget *widget, lt_point point) {
    float scale = widget->scale > 0 ? widget->scale : 1;
    point = lt_widget_unturn(widget, point);
    return (lt_point){point.x / scale - widget->rect.x, point.y / scale - widget->rect.y};
}

lt_rect lt_widget_screen_rect(const lt_widget *widget) {
    float ratio = widget->scale / widget->ui->screen.scale;
    return (lt_rect){widget->rect.x * ratio, widget->rect.y * ratio, widget->rect.width * ratio,
                     widget->rect.height * ratio};
}
