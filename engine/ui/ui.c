#include "ui/widgets/all.h"

enum { PICTURE_PAGES = 4 };

lt_ui *lt_ui_create(lt_ui_services services) {
    lt_ui *ui = LT_NEW(lt_ui);
    ui->services = services;
    ui->screen = (lt_screen){1, 1, 1};
    lt_string_set(&ui->language, "zh", 2);
    lt_atlas_init(&ui->pictures, 4, PICTURE_PAGES);
    lt_registry_add(services.registry, &lt_layout_class, ui);
#define REGISTER(name) lt_registry_add(services.registry, &lt_##name##_class.class, ui);
    LT_WIDGET_TYPES(REGISTER)
    lt_registry_add(services.registry, &lt_skin_class, ui);
    lt_registry_add(services.registry, &lt_rule_class, ui);
    return ui;
}

void lt_ui_destroy(lt_ui *ui) {
    if (!ui) return;
    while (ui->layouts.count) lt_object_destroy(LT_LAST(ui->layouts));
    lt_skins_free(ui);
    lt_target_destroy(ui->canvas);
    lt_quads_destroy(ui->quads);
    lt_atlas_free(&ui->pictures);
    lt_string_free(&ui->language);
    free(ui->layouts.items);
    free(ui->layout_queue.items);
    free(ui->paint_queue.items);
    free(ui->animating.items);
    free(ui->posted.items);
    free(ui->mouse.hovered.items);
    free(ui->draw_list.items);
    free(ui);
}

static void change_sheets(lt_ui *ui, unsigned dirties) {
    LT_EACH (layout, ui->layouts)
        LT_EACH_CHILD (sheet, *layout) lt_widget_changed((lt_widget *)sheet, dirties);
}

void lt_ui_set_screen(lt_ui *ui, lt_screen screen) {
    if (screen.width == ui->screen.width && screen.height == ui->screen.height &&
        screen.scale == ui->screen.scale)
        return;
    ui->screen = screen;
    lt_damage_add(&ui->damage, lt_box_of(0, 0, screen.width, screen.height));
    change_sheets(ui, LT_UI_PLACE);
}

void lt_ui_set_language(lt_ui *ui, const char *language) {
    lt_string_set(&ui->language, language, strlen(language));
    change_sheets(ui, LT_UI_INHERIT);
}

bool lt_ui_inject(lt_ui *ui, lt_input input) {
    switch (input.kind) {
    case LT_INPUT_CHARACTER:
    case LT_INPUT_KEY_DOWN:
    case LT_INPUT_KEY_UP: return false;
    case LT_INPUT_TIME:
        ui->time += input.seconds;
        lt_ui_advance_animations(ui, (float)input.seconds);
        return false;
    default: return lt_ui_inject_mouse(ui, input);
    }
}

lt_point lt_ui_mouse(const lt_ui *ui) {
    return ui->mouse.at;
}

void lt_ui_update(lt_ui *ui) {
    lt_ui_lay_out(ui);
    lt_ui_check_hover(ui);
    /* What these handlers cause waits for the next frame, so they cannot keep each other going. */
    size_t count = ui->posted.count;
    if (count == 0) return;
    for (size_t i = 0; i < count; i++) {
        lt_posted_event posted = ui->posted.items[i];
        lt_widget *widget = lt_widget_from_handle(ui, posted.target);
        if (widget) lt_event_emit(&widget->object, (lt_event){.type = posted.type});
    }
    ui->posted.count -= count;
    memmove(ui->posted.items, ui->posted.items + count, ui->posted.count * sizeof *ui->posted.items);
}

void lt_ui_visit(lt_ui *ui, void (*visit)(void *context, const lt_widget_view *view), void *context) {
    lt_ui_lay_out(ui);
    LT_EACH (layout, ui->layouts) {
        LT_EACH_IN_TREE (object, *layout) {
            if (object == *layout) continue;
            lt_widget *widget = (lt_widget *)object;
            float zoom = widget->scale / ui->screen.scale;
            lt_rect rect = widget->rect;
            lt_widget_view view = {object,
                                   {rect.x * zoom, rect.y * zoom, rect.width * zoom, rect.height * zoom},
                                   .is_shown = widget->is_shown};
            if (widget->hooks.whole_text) view.layout = widget->hooks.whole_text(widget, &view.text);
            visit(context, &view);
        }
    }
}

bool lt_ui_preload(lt_object *object, const char *text, size_t length) {
    if (!lt_object_is(object, &lt_widget_class.class)) return false;
    lt_widget *widget = (lt_widget *)object;
    lt_ui_lay_out(widget->ui);
    lt_text_preload((lt_text_style){.font = widget->font, .size = widget->font_size}, widget->scale, text,
                    length);
    return true;
}
