/* Fitting a label's text into its room. Vertical text has its lines down the height, from the right. */
#include "ui/widgets/label.h"

enum { SMALLEST_SHRUNK_SIZE = 4, CAPTION_MARGIN = 3, FEWEST_EMS_TO_CUT = 2 };

float lt_label_line_height(const lt_label *label) {
    return label->line_height > 0 ? (float)lt_clamp(label->line_height, 1, INFINITY)
                                  : lt_text_line_height(label->widget.font_size);
}

static float pitch_at(const lt_label *label, float size) {
    return size == label->widget.font_size ? lt_label_line_height(label)
                                           : lt_label_line_height(label) * size / label->widget.font_size;
}

/* `length` is that of a line; 0 is any. */
static lt_text_style style_for(lt_label *label, float length, float size) {
    const lt_widget *widget = &label->widget;
    return (lt_text_style){label->is_vertical
                               ? lt_font_variant(widget->font, lt_font_is_bold(widget->font), true)
                               : widget->font,
                           size,
                           widget->can_wrap ? length : 0,
                           .justifies = label->align == LT_TEXT_JUSTIFY,
                           .rich = label->is_rich ? label->rich : nullptr,
                           .run_zoom = size / widget->font_size};
}

static bool is_current(const lt_label *label, const lt_text_style *style, size_t line_count) {
    const lt_text_layout *layout = &label->layout;
    const lt_text_style *old = &layout->style;
    if (!label->is_laid_out || !lt_text_has_font(layout, style->font) || style->size != old->size ||
        style->run_zoom != old->run_zoom || style->justifies != old->justifies)
        return false;
    bool was_free = old->wrap_width == 0 && old->cut_width == 0 && layout->is_whole;
    if (style->cut_width > 0 &&
        !(was_free && layout->lines.count <= line_count && layout->width <= style->cut_width))
        return style->cut_width == old->cut_width && style->wrap_width == old->wrap_width &&
               line_count == label->laid_out_for;
    bool wraps_alike =
        style->wrap_width == old->wrap_width || (was_free && layout->width <= style->wrap_width);
    return old->cut_width == 0 && wraps_alike && (layout->is_whole || layout->lines.count >= line_count);
}

/* At least `line_count` lines of it or, with an ellipsis, at most. */
static const lt_text_layout *lay_out(lt_label *label, float length, float size, size_t line_count,
                                     bool cuts) {
    const lt_string *text = lt_label_plain_text(label);
    lt_text_style style = style_for(label, length, size);
    style.cut_width = cuts ? length : 0;
    if (is_current(label, &style, line_count)) return &label->layout;
    lt_text_lay_out(&label->layout, lt_string_text(text), text->length, style, line_count,
                    label->widget.object.at);
    label->is_laid_out = true;
    label->laid_out_for = line_count;
    return &label->layout;
}

/* Columns wrap at a height that is given; they have no width to trade it for. */
static float column_length(lt_widget *widget) {
    const lt_length *height = &widget->dimension[3];
    float insets[4];
    lt_widget_insets(widget, insets);
    double room =
        !height->is_auto
            ? height->pixels + (widget->parent ? height->percent / 100 * widget->parent->client.height : 0)
            : widget->max_size[1];
    return room > 0 ? glm_max((float)room - insets[1] - insets[3], 1) : 0;
}

lt_point lt_label_measure(lt_widget *widget, float width) {
    lt_label *label = (lt_label *)widget;
    const lt_text_layout *layout = lay_out(label, label->is_vertical ? column_length(widget) : width,
                                           widget->font_size, SIZE_MAX, false);
    float depth = lt_text_height(layout, lt_label_line_height(label));
    return label->is_vertical ? (lt_point){depth, layout->width} : (lt_point){layout->width, depth};
}

/* The text of a control or a title bar, which a translation may have made too long for it. */
static bool is_caption(const lt_label *label) {
    const lt_widget *widget = &label->widget;
    return label->overflow == LT_OVERFLOW_AUTO && (widget->is_control || widget->is_chrome) &&
           !widget->can_wrap && !label->is_vertical;
}

/* A centred caption may use the padding, as far as both sides have it. */
static lt_rect text_area(const lt_label *label) {
    lt_rect area = label->widget.client;
    if (label->align != LT_TEXT_CENTER || !is_caption(label)) return area;
    float width = label->widget.rect.width;
    if (area.width == 0) return (lt_rect){0, area.y, width, area.height};
    float gain = glm_max(glm_min(area.x, width - area.x - area.width) - CAPTION_MARGIN, 0);
    return (lt_rect){area.x - gain, area.y, area.width + 2 * gain, area.height};
}

/* Along its lines, and across them. */
static lt_point room_of(const lt_label *label) {
    lt_rect area = text_area(label);
    return label->is_vertical ? (lt_point){glm_max(area.height, 1), area.width}
                              : (lt_point){glm_max(area.width, 1), area.height};
}

static size_t lines_in(float depth, float pitch) {
    return (size_t)lt_clamp(depth / pitch + 0.01, 1, UINT32_MAX);
}

/* One line needs only its glyphs' height, and not the space around them. */
static bool fits(lt_label *label, lt_point room, float size) {
    float pitch = pitch_at(label, size);
    const lt_text_layout *layout = lay_out(label, room.x, size, lines_in(room.y, pitch) + 1, false);
    float depth = lt_text_height(layout, layout->lines.count == 1 ? glm_min(size, pitch) : pitch);
    return layout->is_whole && layout->width <= room.x + 0.01F && depth <= room.y + 0.01F;
}

static float shrunk_size(lt_label *label, lt_point room) {
    enum { STEPS = 4 }; /* to a pixel */
    float full_size = label->widget.font_size;
    bool is_known = label->is_laid_out && label->shrunk.full_size == full_size &&
                    label->shrunk.room.x == room.x && label->shrunk.room.y == room.y &&
                    label->shrunk.pitch == lt_label_line_height(label) &&
                    label->shrunk.wraps == label->widget.can_wrap &&
                    lt_text_has_font(&label->layout, style_for(label, 0, full_size).font);
    if (is_known) return label->shrunk.size;
    int low = SMALLEST_SHRUNK_SIZE * STEPS, high = (int)ceilf(full_size * STEPS);
    bool fits_whole = fits(label, room, full_size);
    while (!fits_whole && high - low > 1)
        *(fits(label, room, (float)((low + high) >> 1) / STEPS) ? &low : &high) = (low + high) >> 1;
    label->shrunk.room = room;
    label->shrunk.pitch = lt_label_line_height(label);
    label->shrunk.wraps = label->widget.can_wrap;
    label->shrunk.full_size = full_size;
    return label->shrunk.size = fits_whole ? full_size : glm_min((float)low / STEPS, full_size);
}

static lt_text_side side_of(const lt_label *label) {
    if (label->vertical_align != LT_TEXT_AUTO) return (lt_text_side)label->vertical_align;
    return label->widget.can_wrap && !label->widget.is_control ? LT_TEXT_TOP : LT_TEXT_MIDDLE;
}

static const lt_text_layout *lay_out_with_ellipsis(lt_label *label, lt_point room) {
    float size = label->widget.font_size, pitch = pitch_at(label, size);
    size_t count = lines_in(room.y, pitch);
    /* Ruby and large runs make lines taller. */
    if (label->is_rich) {
        const lt_text_layout *free = lay_out(label, room.x, size, count, false);
        if (count > free->lines.count) count = free->lines.count;
        while (count > 1 && (float)count * pitch + free->lines.items[count - 1].drop > room.y + 0.01F)
            count--;
    }
    return lay_out(label, room.x, size, count, true);
}

const lt_text_layout *lt_label_lay_out(lt_label *label, bool is_whole) {
    const lt_widget *widget = &label->widget;
    lt_point room = room_of(label);
    if (label->overflow == LT_OVERFLOW_ELLIPSIS) return lay_out_with_ellipsis(label, room);
    if (is_caption(label) && room.x >= FEWEST_EMS_TO_CUT * widget->font_size)
        return lay_out(label, room.x, widget->font_size, SIZE_MAX, true);
    float size = label->overflow == LT_OVERFLOW_SHRINK ? shrunk_size(label, room) : widget->font_size;
    /* Lines beyond what can be seen are not even laid out. */
    float depth = label->is_vertical ? widget->rect.width : widget->rect.height;
    if (!label->is_vertical && side_of(label) == LT_TEXT_TOP)
        depth = glm_min(depth, (float)widget->clip.bottom / widget->scale - widget->rect.y);
    return lay_out(label, room.x, size, is_whole ? SIZE_MAX : lines_in(depth, pitch_at(label, size)) + 2,
                   false);
}

lt_text_placing lt_label_placing(lt_label *label) {
    static const float aligns[] = {[LT_TEXT_CENTER] = 0.5F,
                                   [LT_TEXT_RIGHT] = 1,
                                   [LT_TEXT_JUSTIFY] = LT_ALIGN_BY_DIRECTION,
                                   [LT_TEXT_BY_DIRECTION] = LT_ALIGN_BY_DIRECTION};
    const lt_widget *widget = &label->widget;
    const lt_text_layout *layout = &label->layout;
    lt_point room = room_of(label);
    /* What is too long shows its start. */
    lt_rect area = text_area(label);
    bool is_too_long = layout->width > room.x + (label->is_vertical ? area.y : area.x);
    lt_text_placing placing = {area, is_too_long ? LT_ALIGN_BY_DIRECTION : aligns[label->align],
                               pitch_at(label, layout->style.size), widget->scale};
    float spare = room.y - lt_text_height(layout, placing.line_height),
          shift = spare * (float)(side_of(label) - LT_TEXT_TOP) / 2;
    if (spare > 0 || layout->lines.count == 1)
        *(label->is_vertical ? &placing.area.x : &placing.area.y) += label->is_vertical ? -shift : shift;
    placing.length = lt_label_plain_text(label)->length;
    placing.hidden_length = label->typed.is_partial ? placing.length - label->typed.length : 0;
    return placing;
}
