/* How a widget comes by its font, its state and its look. */
#include "audio/audio.h"
#include "ui/events.h"
#include "ui/widgets/sheet.h"

static const lt_look *skin_look(const lt_widget *widget, const char *part, unsigned state) {
    if (state && !widget->is_control) state |= LT_STATE_PASSIVE;
    return lt_skin_look(widget->skin, part ? part : widget->object.type->class->name,
                        widget->lent_style ? widget->lent_style : widget->style, state);
}

static float choose_font_size(const lt_widget *widget) {
    if (widget->styled.look.font_size > 0) return (float)widget->styled.look.font_size;
    double of_skin = skin_look(widget, nullptr, 0)->font_size;
    if (of_skin > 0) return (float)of_skin;
    if (widget->own_font && widget->own_font->size > 0)
        return (float)lt_clamp(widget->own_font->size, 1, 512);
    return widget->parent ? widget->parent->font_size : LT_DEFAULT_FONT_SIZE;
}

static void inherit_font(lt_widget *widget) {
    const lt_widget *parent = widget->parent;
    widget->font_def = widget->own_font ? widget->own_font : parent ? parent->font_def : nullptr;
    widget->language = widget->language_tag.length ? widget->language_tag.bytes
                       : parent                    ? parent->language
                                                   : lt_string_text(&widget->ui->language);
    bool is_parents = parent && widget->font_def == parent->font_def && widget->language == parent->language;
    widget->font = is_parents ? parent->font
                              : lt_fonts_get(widget->ui->services.fonts, widget->font_def, widget->language);
    widget->font_size = choose_font_size(widget);
    bool is_bold = lt_look_sets_bold(&widget->styled)
                       ? widget->styled.look.is_bold
                       : skin_look(widget, nullptr, 0)->is_bold || (parent && lt_font_is_bold(parent->font));
    widget->font = lt_font_variant(widget->font, is_bold, false);
}

static void inherit_visibility(lt_widget *widget) {
    const lt_widget *parent = widget->parent;
    bool was_shown = widget->is_shown;
    bool is_shown = widget->is_visible && !widget->is_concealed &&
                    (parent ? parent->is_shown : lt_sheet_is_active(widget));
    bool is_usable = widget->is_enabled && (!parent || parent->is_usable);
    if (is_shown != widget->is_shown) lt_widget_post(widget, is_shown ? &lt_shown_event : &lt_hidden_event);
    if (is_usable != widget->is_usable)
        lt_widget_post(widget, is_usable ? &lt_enabled_event : &lt_disabled_event);
    widget->is_shown = is_shown;
    widget->is_usable = is_usable;
    widget->shaded = widget->object.extras ? widget : parent ? parent->shaded : nullptr;
    widget->alpha = (float)widget->opacity * (parent ? parent->alpha : 1);
    lt_widget_set_state(widget, LT_STATE_DISABLED, !is_usable);
    if (is_shown && !was_shown && widget->hooks.on_shown) widget->hooks.on_shown(widget);
}

void lt_widget_inherit(lt_widget *widget) {
    lt_ui *ui = widget->ui;
    lt_error ignored;
    if (!ui->default_skin) ui->default_skin = lt_skin_find(ui, "qgui", nullptr, &ignored);
    widget->skin = widget->own_skin ? widget->own_skin
                   : widget->parent ? widget->parent->skin
                                    : ui->default_skin;
    inherit_font(widget);
    inherit_visibility(widget);
    if (widget->virtual_rows) widget->virtual_rows->row_height = 0;
    lt_widget_invalidate_layout(widget, LT_UI_PLACE);
    lt_widget_repaint(widget);
    widget->is_inheriting = true;
    LT_EACH_WIDGET (child, widget) lt_widget_inherit(child);
    widget->is_inheriting = false;
}

void lt_widget_set_state(lt_widget *widget, unsigned state, bool is_on) {
    unsigned old = widget->state, new = is_on ? old | state : old & ~state;
    if (new == old) return;
    widget->state = new;
    /* What has not been drawn yet starts in its state, and a change that is undone runs backwards. */
    bool is_gradual = !lt_box_is_empty(widget->bounds) && skin_look(widget, nullptr, new)->transition > 0;
    widget->progress = !is_gradual ? 1 : new == widget->previous_state ? 1 - widget->progress : 0;
    widget->previous_state = old;
    if (is_gradual) lt_widget_animate(widget);
    lt_widget_repaint(widget);
}

lt_look lt_widget_look(const lt_widget *widget, const char *part) {
    lt_look look = *skin_look(widget, part, widget->state);
    if (widget->progress < 1)
        lt_look_blend(&look, skin_look(widget, part, widget->previous_state), widget->progress);
    if (!part) lt_look_apply(&look, &widget->styled);
    return look;
}

void lt_widget_play_sound(const lt_widget *widget, lt_widget_sound kind) {
    lt_sound *sound = widget->is_usable ? lt_widget_look(widget, nullptr).sounds[kind] : nullptr;
    if (sound) lt_audio_play(widget->ui->services.audio, lt_cue_of(sound, LT_INTERFACE));
}

void lt_widget_animate(lt_widget *widget) {
    if (!widget->is_animating) LT_PUSH(widget->ui->animating, widget->object.handle);
    widget->is_animating = true;
}

static bool advance(lt_widget *widget, float seconds) {
    if (widget->progress < 1) {
        double duration = skin_look(widget, nullptr, widget->state)->transition;
        widget->progress = duration > 0 ? (float)lt_clamp(widget->progress + seconds / duration, 0, 1) : 1;
        lt_widget_repaint(widget);
    }
    bool keeps_ticking = widget->hooks.tick && widget->hooks.tick(widget, seconds);
    return keeps_ticking || widget->progress < 1;
}

void lt_ui_advance_animations(lt_ui *ui, float seconds) {
    size_t kept = 0;
    for (size_t i = 0; i < ui->animating.count; i++) {
        lt_widget *widget = lt_widget_from_handle(ui, ui->animating.items[i]);
        if (widget && (widget->is_animating = advance(widget, seconds)))
            ui->animating.items[kept++] = widget->object.handle;
    }
    ui->animating.count = kept;
}
