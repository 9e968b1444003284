#include "ui/widgets/text_box.h"

#include "ui/painter.h"

static const char selection_part[] = "TextBox.Selection", caret_part[] = "TextBox.Caret",
                  placeholder_part[] = "TextBox.Placeholder";
static const char mask[] = "●";
static const float blink_seconds = 0.53F;
enum { MASK_BYTES = sizeof mask - 1, CARET_WIDTH = 1 };

static float line_height(const lt_text_box *box) {
    return lt_text_line_height(box->widget.font_size);
}

static const lt_string *shown_text(const lt_text_box *box) {
    return box->stand_in.length ? &box->stand_in : &box->editor.text;
}

static void make_stand_in(lt_text_box *box) {
    const lt_string *text = &box->editor.text;
    lt_string_set(&box->stand_in, "", 0);
    if (box->is_password) {
        for (size_t count = lt_grapheme_count(box->editor.segmenter, text, text->length); count > 0; count--)
            lt_string_append(&box->stand_in, mask, MASK_BYTES);
    } else if (!box->is_multiline && strpbrk(lt_string_text(text), "\n\v\f\r")) {
        lt_string_set(&box->stand_in, text->bytes, text->length);
        for (char *at = box->stand_in.bytes; (at = strpbrk(at, "\n\v\f\r"));) *at = ' ';
    }
}

static const lt_text_layout *layout_at(lt_text_box *box, float width) {
    lt_text_style style = {box->widget.font, box->widget.font_size,
                           box->is_multiline ? glm_max(width - CARET_WIDTH, 1) : 0};
    const lt_text_style *old = &box->layout.style;
    if (!box->is_laid_out) make_stand_in(box);
    if (!box->is_laid_out || !lt_text_has_font(&box->layout, style.font) || style.size != old->size ||
        style.wrap_width != old->wrap_width)
        lt_text_lay_out(&box->layout, lt_string_text(shown_text(box)), shown_text(box)->length, style,
                        SIZE_MAX, box->widget.object.at);
    box->is_laid_out = true;
    return &box->layout;
}

static const lt_text_layout *layout_of(lt_text_box *box) {
    return layout_at(box, box->widget.client.width);
}

static size_t to_shown(lt_text_box *box, size_t at) {
    return box->is_password ? MASK_BYTES * lt_grapheme_count(box->editor.segmenter, &box->editor.text, at)
                            : at;
}

static size_t line_of(const lt_text_layout *layout, size_t at) {
    size_t low = 0, high = layout->lines.count;
    while (high - low > 1)
        *(layout->lines.items[(low + high) / 2].start <= at ? &low : &high) = (low + high) / 2;
    return low;
}

lt_point lt_text_box_caret_point(lt_text_box *box) {
    const lt_text_layout *layout = layout_of(box);
    size_t at = to_shown(box, box->editor.caret), line = line_of(layout, at);
    if (box->clings_to_line_end && line > 0 && layout->lines.items[line - 1].end == at) line--;
    float x = lt_text_caret_x(layout, &layout->lines.items[line], at);
    return (lt_point){box->is_multiline ? glm_min(x, layout->style.wrap_width) : x,
                      (float)line * line_height(box)};
}

/* An infinite `x` gives an end of the line, whichever way that runs. */
static size_t place_near(lt_text_box *box, const lt_line *line, float x) {
    if (isinf(x) || line->start == line->end) return x > 0 ? line->end : line->start;
    const lt_text_layout *layout = &box->layout;
    const lt_string *text = shown_text(box);
    lt_segmenter *segmenter = box->editor.segmenter;
    size_t cluster = lt_text_cluster_near(layout, line, x);
    uint32_t after = lt_text_glyph_at(layout, line, cluster + 1);
    size_t end = after < line->end_glyph ? layout->glyphs.items[after].cluster : line->end;
    size_t at = lt_segment_step(segmenter, LT_GRAPHEMES, text,
                                lt_segment_step(segmenter, LT_GRAPHEMES, text, cluster, 1), -1);
    for (size_t next; at < end; at = next) {
        next = lt_segment_step(segmenter, LT_GRAPHEMES, text, at, 1);
        lt_stretch grapheme = {at, next};
        if (!lt_text_next_stretch(layout, line, &grapheme)) break;
        bool runs_forward = lt_text_caret_x(layout, line, at) == grapheme.left;
        if ((x < (grapheme.left + grapheme.right) / 2) == runs_forward) break;
    }
    return at;
}

void lt_text_box_move_to(lt_text_box *box, lt_point point, bool keeps_anchor) {
    const lt_text_layout *layout = layout_of(box);
    const lt_line *line =
        &layout->lines
             .items[(size_t)lt_clamp(point.y / line_height(box), 0, (double)layout->lines.count - 1)];
    lt_segmenter *segmenter = box->editor.segmenter;
    size_t at = place_near(box, line, point.x);
    box->clings_to_line_end = at == line->end;
    lt_editor_move(&box->editor,
                   box->is_password ? lt_segment_step(segmenter, LT_GRAPHEMES, &box->editor.text, 0,
                                                      (int64_t)(at / MASK_BYTES))
                                    : at,
                   keeps_anchor);
}

void lt_text_box_show_change(lt_text_box *box, bool is_text_new) {
    box->is_laid_out &= !is_text_new;
    box->wants_caret_in_view = true;
    box->blink_time = 0;
    lt_widget_changed(&box->widget, LT_UI_ARRANGE | LT_UI_PAINT);
}

static void start_afresh(lt_widget *widget) {
    lt_text_box *box = (lt_text_box *)widget;
    lt_editor_forget(&box->editor);
    lt_editor_move(&box->editor, box->editor.text.length, false);
    widget->hides_bars = !box->is_multiline;
    box->wanted_x = -1;
    lt_text_box_show_change(box, true);
    box->wants_caret_in_view = widget->state & LT_STATE_FOCUSED;
    widget->scroll[0] = 0;
}

void lt_text_box_set_text(lt_text_box *box, const char *text, size_t length) {
    lt_string_set(&box->editor.text, text, length);
    start_afresh(&box->widget);
}

static lt_point measure(lt_widget *widget, float width) {
    (void)width;
    const lt_text_box *box = (lt_text_box *)widget;
    return (lt_point){10 * widget->font_size, line_height(box) * (box->is_multiline ? 4.0F : 1.0F)};
}

static lt_point content_size(lt_widget *widget, float width) {
    lt_text_box *box = (lt_text_box *)widget;
    const lt_text_layout *layout = layout_at(box, width);
    if (box->is_multiline) return (lt_point){0, (float)layout->lines.count * line_height(box)};
    return (lt_point){ceilf(layout->lines.items[0].full_width) + CARET_WIDTH, 0};
}

static void arrange(lt_widget *widget) {
    lt_text_box *box = (lt_text_box *)widget;
    if (!box->wants_caret_in_view) return;
    box->wants_caret_in_view = false;
    lt_point caret = lt_text_box_caret_point(box);
    lt_scroll_show(widget, (lt_slot){{caret.x, caret.y}, {CARET_WIDTH, line_height(box)}});
}

static void paint_selection(lt_text_box *box, lt_painter *painter, lt_rect area) {
    const lt_text_layout *layout = layout_of(box);
    size_t start = to_shown(box, lt_editor_start(&box->editor)),
           end = to_shown(box, lt_editor_end(&box->editor));
    float height = line_height(box);
    size_t first = (size_t)fmax((double)line_of(layout, start), -area.y / height),
           last = line_of(layout, end);
    for (size_t i = first; i <= last && start < end && area.y + (float)i * height < box->widget.rect.height;
         i++) {
        const lt_line *line = &layout->lines.items[i];
        float y = area.y + (float)i * height;
        for (lt_stretch part = {start, end}; lt_text_next_stretch(layout, line, &part);)
            lt_paint_part(painter, (lt_rect){area.x + part.left, y, part.right - part.left, height},
                          selection_part);
        if (i < last && line->end < line[1].start)
            lt_paint_part(painter, (lt_rect){area.x + line->full_width, y, 4, height}, selection_part);
    }
}

static void paint(lt_widget *widget, lt_painter *painter) {
    lt_text_box *box = (lt_text_box *)widget;
    lt_paint_box(painter, lt_widget_own_rect(widget), &painter->look);
    lt_rect area = widget->client;
    float height = line_height(box), border = (float)painter->look.border_width;
    painter->clip =
        lt_box_intersect(painter->clip, lt_painter_box(painter, (lt_rect){area.x - 1, border, area.width + 2,
                                                                          widget->rect.height - 2 * border}));
    area.x -= (float)widget->scroll[0];
    area.y += box->is_multiline ? -(float)widget->scroll[1] : (area.height - height) / 2;

    bool is_focused = widget->state & LT_STATE_FOCUSED;
    if (is_focused) paint_selection(box, painter, area);
    lt_paint_text(painter, layout_of(box), area, 0, height, painter->look.text_color);
    if (box->editor.text.length == 0 && box->placeholder.length) {
        lt_text_lay_out(&box->placeholder_layout, box->placeholder.bytes, box->placeholder.length,
                        box->layout.style, SIZE_MAX, widget->object.at);
        lt_paint_text(painter, &box->placeholder_layout, area, 0, height,
                      lt_widget_look(widget, placeholder_part).text_color);
    }
    if (!is_focused || box->is_read_only || box->blink_time >= blink_seconds) return;
    lt_point caret = lt_text_box_caret_point(box);
    lt_paint_part(painter,
                  (lt_rect){area.x + caret.x, area.y + caret.y + 2, lt_widget_hairline(widget), height - 4},
                  caret_part);
}

static bool tick(lt_widget *widget, float seconds) {
    lt_text_box *box = (lt_text_box *)widget;
    bool was_lit = box->blink_time < blink_seconds;
    box->blink_time = fmodf(box->blink_time + seconds, 2 * blink_seconds);
    if (was_lit != (box->blink_time < blink_seconds)) lt_widget_repaint(widget);
    return widget->state & LT_STATE_FOCUSED;
}

static const lt_text_layout *whole_text(lt_widget *widget, const lt_string **text) {
    const lt_text_layout *layout = layout_of((lt_text_box *)widget);
    *text = shown_text((lt_text_box *)widget);
    return layout;
}

static void create(lt_object *object) {
    lt_text_box *box = (lt_text_box *)object;
    box->editor.segmenter = &box->widget.ui->segmenter;
    box->widget.scrolls = box->widget.hides_bars = box->widget.takes_text = true;
    box->wanted_x = -1;
}

static void destroy(lt_object *object) {
    lt_text_box *box = (lt_text_box *)object;
    lt_editor_forget(&box->editor);
    lt_string_free(&box->stand_in);
    lt_string_free(&box->selection);
    lt_text_layout_free(&box->layout);
    lt_text_layout_free(&box->placeholder_layout);
}

static void read_selection(lt_object *object, lt_value *value) {
    const lt_editor *editor = &((lt_text_box *)object)->editor;
    lt_string *copy = &((lt_text_box *)object)->selection;
    lt_string_set(copy, lt_string_text(&editor->text) + lt_editor_start(editor),
                  lt_editor_end(editor) - lt_editor_start(editor));
    *value = (lt_value){.text = lt_string_text(copy), .text_length = copy->length};
}

static void read_caret(lt_object *object, lt_value *value) {
    lt_editor *editor = &((lt_text_box *)object)->editor;
    value->integer = (int)lt_grapheme_count(editor->segmenter, &editor->text, editor->caret);
}

static bool accept_caret(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at, (void)error;
    lt_editor *editor = &((lt_text_box *)object)->editor;
    lt_editor_move(editor, lt_segment_step(editor->segmenter, LT_GRAPHEMES, &editor->text, 0, value->integer),
                   false);
    lt_text_box_show_change((lt_text_box *)object, false);
    return true;
}

#define AT(member) offsetof(lt_text_box, member)
static const lt_prop props[] = {
    {"Text",
     {LT_STRING},
     AT(editor.text),
     .dirties = LT_UI_OWN,
     .flags = LT_PROP_TRANSLATED,
     .doc = "What it holds. Setting it ends the undo history."},
    {"Placeholder",
     {LT_STRING},
     AT(placeholder),
     .dirties = LT_UI_PAINT,
     .flags = LT_PROP_TRANSLATED,
     .doc = "Shown while it is empty."},
    {"Multiline",
     {LT_BOOL},
     AT(is_multiline),
     .dirties = LT_UI_OWN | LT_UI_CONTENT,
     .doc = "Whether Enter starts a new line, and lines wrap."},
    {"Password",
     {LT_BOOL},
     AT(is_password),
     .dirties = LT_UI_OWN,
     .doc = "Shows a dot for each character, and lets nothing be copied."},
    {"ReadOnly",
     {LT_BOOL},
     AT(is_read_only),
     .dirties = LT_UI_PAINT,
     .doc = "The player can only select and copy."},
    {"MaxLength",
     {LT_INTEGER, 0, 1000000},
     AT(editor.max_length),
     .doc = "The most characters, as the eye counts them, that the player can enter; 0 is up to 1 MiB."},
    {"Caret",
     {LT_INTEGER, 0, INT32_MAX},
     .flags = LT_PROP_NOT_STORED | LT_PROP_AFTER_CHILDREN,
     .accept = accept_caret,
     .read = read_caret,
     .doc = "The number of characters before the caret."},
    {"SelectedText",
     {LT_STRING},
     .flags = LT_PROP_NOT_STORED | LT_PROP_READ_ONLY,
     .read = read_selection,
     .doc = "The part of `Text` that is selected."},
    {}};

const lt_widget_type lt_text_box_class = {
    {.name = "TextBox",
     .base = &lt_widget_class.class,
     .size = sizeof(lt_text_box),
     .props = props,
     .create = create,
     .destroy = destroy,
     .defaults = (const lt_default[]){{"Focusable", "true"}, {}},
     .doc = "Text that the player edits."},
    .hooks = {.measure = measure,
              .arrange = arrange,
              .content_size = content_size,
              .paint = paint,
              .act = lt_text_box_act,
              .tick = tick,
              .on_own_change = start_afresh,
              .whole_text = whole_text},
    .parts = (const char *const[]){selection_part, caret_part, placeholder_part, nullptr},
    .is_control = true};
