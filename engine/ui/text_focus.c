/* Where typed text goes, for the input method. */
#include "ui/input.h"
#include "ui/widgets/text_box.h"

lt_text_focus lt_ui_text_focus(lt_ui *ui) {
    lt_widget *widget = lt_focus_get(ui);
    if (!widget || !lt_widget_is(widget, &lt_text_box_class)) return (lt_text_focus){};
    lt_text_box *box = (lt_text_box *)widget;
    /* An input method would show a password, and learn it. */
    if (box->is_password || box->is_read_only) return (lt_text_focus){};

    lt_rect client = widget->client;
    float height = lt_text_line_height(widget->font_size);
    lt_point at = lt_text_box_caret_point(box);
    /* A caret that has been scrolled out of view counts as at the edge. */
    double x = lt_clamp(at.x - widget->scroll[0], 0, client.width),
           y = box->is_multiline ? lt_clamp(at.y - widget->scroll[1], 0, client.height - height)
                                 : (client.height - height) / 2;
    lt_rect caret = {widget->rect.x + client.x + (float)x, widget->rect.y + client.y + (float)y,
                     lt_widget_hairline(widget), height};
    lt_handle handle = widget->object.handle;
    return (lt_text_focus){(uint64_t)handle.generation << 32 | handle.slot,
                           lt_turn_box(widget->turn, lt_rect_to_box(caret, widget->scale))};
}
