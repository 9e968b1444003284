#include "ui/input.h"
#include "ui/layers.h"
#include "ui/widgets/all.h"
#include "ui/widgets/repeater.h"
#include "ui/widgets/tooltip.h"

/* Each round of settling makes the rows of one more level of nested repeats. */
enum { PICTURE_PAGES = 4, MAX_SETTLING_ROUNDS = 32 };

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
    free(ui->windows.items);
    free(ui->popups.items);
    free(ui->layers.items);
    free(ui->repeaters.items);
    free(ui->viewports.items);
    free(ui->scratch.items);
    free(ui->old_rows.items);
    lt_string_free(&ui->clipboard);
    lt_string_free(&ui->entered_text);
    lt_segmenter_free(&ui->segmenter);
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
    lt_popups_close(ui, nullptr);
    change_sheets(ui, LT_UI_PLACE);
    LT_EACH (window, ui->windows) lt_widget_repaint(*window);
}

void lt_ui_set_language(lt_ui *ui, const char *language) {
    lt_string_set(&ui->language, language, strlen(language));
    lt_fonts_set_language(ui->services.fonts, language);
    lt_ui_restyle(ui);
}

void lt_ui_restyle(lt_ui *ui) {
    change_sheets(ui, LT_UI_INHERIT);
}

lt_handle lt_ui_swap_wanted_focus(lt_ui *ui, lt_handle widget) {
    lt_handle before = ui->focus.wanted;
    ui->focus.wanted = widget;
    return before;
}

void lt_ui_set_window(lt_ui *ui, lt_window *window) {
    ui->window = window;
}

void lt_ui_filter_pasting(lt_ui *ui, lt_paste_filter *filter, void *context) {
    ui->paste_filter = filter;
    ui->paste_context = context;
}

void lt_ui_share_clipboard(lt_ui *ui, const lt_ui *other) {
    lt_ui_set_window(ui, other->window);
    lt_ui_filter_pasting(ui, other->paste_filter, other->paste_context);
}

void lt_ui_settle(lt_ui *ui) {
    const lt_script_hooks *script = &ui->services.registry->script;
    bool was_settling = ui->is_settling;
    ui->is_settling = true;
    for (int round = 0; round < MAX_SETTLING_ROUNDS && !was_settling; round++) {
        if (script->follow_data) script->follow_data(script->context);
        lt_ui_lay_out(ui);
        if (!lt_repeaters_update(ui)) break;
    }
    ui->is_settling = was_settling;
    lt_ui_lay_out(ui);
}

static void catch_up(lt_ui *ui) {
    lt_ui_settle(ui);
    lt_popups_check(ui);
    lt_focus_check(ui);
}

static bool route(lt_ui *ui, lt_input input) {
    if (input.kind == LT_INPUT_TIME) {
        ui->time += input.seconds;
        lt_ui_advance_animations(ui, (float)input.seconds);
        lt_tooltip_update(ui, input.seconds);
        return false;
    }
    catch_up(ui);
    if (input.kind == LT_INPUT_PAD_AXIS) return lt_ui_inject_keyboard(ui, input);
    bool is_typed =
        input.kind == LT_INPUT_CHARACTER || input.kind == LT_INPUT_KEY_DOWN || input.kind == LT_INPUT_KEY_UP;
    if (!is_typed) ui->keys.is_game_typing = false;
    return is_typed ? lt_ui_inject_keyboard(ui, input) : lt_ui_inject_mouse(ui, input);
}

bool lt_ui_inject(lt_ui *ui, lt_input input) {
    bool is_consumed = route(ui, input);
    lt_ui_deliver(ui);
    return is_consumed;
}

lt_point lt_ui_mouse(const lt_ui *ui) {
    return ui->mouse.at;
}

void lt_ui_update(lt_ui *ui) {
    catch_up(ui);
    lt_ui_check_hover(ui);
    if (lt_ui_deliver(ui)) catch_up(ui);
}

void lt_ui_visit(lt_ui *ui, void (*visit)(void *context, const lt_widget_view *view), void *context) {
    lt_ui_lay_out(ui);
    LT_EACH (layout, ui->layouts) {
        LT_EACH_IN_TREE (object, *layout) {
            if (object == *layout || object->type->class == &lt_repeater_class.class) continue;
            lt_widget *widget = (lt_widget *)object;
            lt_widget_view view = {object, lt_widget_screen_rect(widget), .is_shown = widget->is_shown};
            if (widget->hooks.whole_text) view.layout = widget->hooks.whole_text(widget, &view.text);
            visit(context, &view);
        }
    }
}
