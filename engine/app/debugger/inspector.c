#include "app/debugger/inspector.h"

#include "app/debugger/properties.h"
#include "data/names.h"
#include "data/property.h"
#include "game/scene.h"
#include "script/console.h"

#include <stdio.h>

enum { INDENT = 12, DEEPEST_INDENT = 16 };
static const double listing_seconds = 0.25;

typedef struct {
    lt_inspector *inspector;
    lt_debug_surface *surface;
    lt_script *script;
    const char *filter;
} view;

static bool is_folded(const lt_inspector *inspector, lt_handle object) {
    return lt_map_get(&inspector->folded, &object, sizeof object) != nullptr;
}

static const lt_tree_row *row_at(const lt_inspector *inspector, int row) {
    return row >= 1 && (size_t)row <= inspector->rows.count ? &inspector->rows.items[row - 1] : nullptr;
}

void lt_inspector_choose(lt_inspector *inspector, int row) {
    if (row_at(inspector, row)) inspector->chosen = row_at(inspector, row)->object;
}

bool lt_inspector_is_folded(const lt_inspector *inspector, int row) {
    return row_at(inspector, row) && is_folded(inspector, row_at(inspector, row)->object);
}

void lt_inspector_fold(lt_inspector *inspector, int row, bool folds) {
    const lt_tree_row *found = row_at(inspector, row);
    if (!found || !found->has_children) return;
    if (folds)
        lt_map_put(&inspector->folded, &found->object, sizeof found->object)->value = inspector;
    else
        lt_map_remove(&inspector->folded, &found->object, sizeof found->object);
}

static bool has_children(lt_object *object) {
    LT_EACH_CHILD (child, lt_object_content(object))
        if (!child->is_part) return true;
    return false;
}

/* With a filter, the list is flat. */
static void list_tree(const view *v, lt_object *object, int depth) {
    bool is_filtered = v->filter[0];
    if (!is_filtered || strcasestr(lt_object_name(object), v->filter) ||
        strcasestr(object->type->class->name, v->filter))
        LT_PUSH(v->inspector->rows,
                (lt_tree_row){object->handle, is_filtered ? 0 : depth, !is_filtered && has_children(object)});
    if (!is_filtered && is_folded(v->inspector, object->handle)) return;
    LT_EACH_CHILD (child, lt_object_content(object))
        if (!child->is_part) list_tree(v, child, depth + 1);
}

static void list_objects(const view *v) {
    lt_game *game = v->surface->game;
    v->inspector->rows.count = 0;
    list_tree(v, &game->settings->object, 0);
    LT_EACH (slot, game->registry->objects.slots) {
        lt_object *object = slot->target;
        if (object && !object->parent && !object->is_suspended && lt_object_is(object, &lt_layout_class))
            list_tree(v, object, 0);
    }
    if (game->scene) list_tree(v, &game->scene->root.object, 0);
    if (lt_stage_backdrop(game) != game->scene) list_tree(v, &lt_stage_backdrop(game)->root.object, 0);

    char selected[24] = "0";
    for (size_t i = 0; i < v->inspector->rows.count; i++)
        if (memcmp(&v->inspector->rows.items[i].object, &v->inspector->chosen, sizeof(lt_handle)) == 0)
            snprintf(selected, sizeof selected, "%zu", i + 1);
    lt_surface_set(v->surface, "Tree", "SelectedIndex", selected);
}

/* One with no name is known by its file or its text. */
static const char *caption_of(lt_object *object) {
    const lt_field *text = lt_type_field(object->type, "Text");
    if (!object->namesakes && !object->parent && object->at.file) return object->at.file->path;
    if (object->namesakes || !text) return lt_object_name(object);
    lt_value value;
    lt_property_get(object, text, &value);
    return value.text;
}

static void fill_object_row(void *context, lt_object *row, size_t index) {
    const view *v = context;
    const lt_tree_row *listed = &v->inspector->rows.items[index];
    lt_object *object = lt_object_from_handle(v->surface->game->registry, listed->object);
    lt_object *marker = row->first_child;
    char width[24];
    snprintf(width, sizeof width, "%d", INDENT * (lt_min(listed->depth, DEEPEST_INDENT) + 1));
    lt_property_assign(marker, "Width", width);
    lt_property_assign(marker, "Text",
                       !listed->has_children                     ? ""
                       : is_folded(v->inspector, listed->object) ? "▶"
                                                                 : "▼");
    lt_property_assign(marker->next, "Text", object ? object->type->class->name : "");
    lt_surface_put_line(v->surface, row->last_child, object ? caption_of(object) : "",
                        object && object->namesakes ? LT_INK_ACCENT : LT_INK_MUTED);
}

static void fill_machine_row(void *context, lt_object *row, size_t index) {
    const view *v = context;
    lt_string *cell = v->inspector->cells;
    lt_script_describe_machine(v->script, index, cell);
    LT_EACH_CHILD (label, row) lt_surface_put_line(v->surface, label, lt_string_text(cell++), nullptr);
}

/* In shares of the screen, which hold however the debugger's sheet is scaled. */
static void show_outline(lt_debug_surface *surface, lt_object *object) {
    lt_screen screen = surface->game->screen;
    double rect[4] = {};
    if (object && lt_ui_holds(object)) {
        lt_value value;
        lt_property_get(object, lt_type_field(object->type, "ScreenRect"), &value);
        lt_value_to_numbers(LT_RECT, &value, rect);
    } else if (object && lt_object_is(object, &lt_node_class)) {
        lt_rect found = lt_node_screen_rect(object, screen);
        memcpy(rect, (double[]){found.x, found.y, found.width, found.height}, sizeof rect);
    }
    lt_surface_show(surface, "Outline", rect[2] > 0 || rect[3] > 0);
    for (int i = 0; i < 4; i++)
        rect[i] = lt_clamp(100 * rect[i] * screen.scale / (i % 2 ? screen.height : screen.width), -1e4, 1e4);
    char dimension[128];
    snprintf(dimension, sizeof dimension, "%f%% %f%% %f%% %f%%", rect[0], rect[1], rect[2], rect[3]);
    lt_surface_set(surface, "Outline", "Dimension", dimension);
}

void lt_inspector_update(lt_inspector *inspector, lt_debug_surface *surface, lt_script *script) {
    const view v = {inspector, surface, script, lt_surface_get(surface, "Filter", "Text").text};
    bool is_due = inspector->seconds_to_listing <= 0;
    if (is_due) inspector->seconds_to_listing = listing_seconds;
    lt_object *chosen = lt_object_from_handle(surface->game->registry, inspector->chosen);
    show_outline(surface, chosen && !lt_object_is_suspended(chosen) ? chosen : nullptr);
    if (lt_surface_get(surface, "Inspector", "SelectedIndex").integer == 1) {
        if (is_due) list_objects(&v);
        lt_surface_fill(surface, "Tree", inspector->rows.count, fill_object_row, (void *)&v);
        lt_properties_show(surface, chosen);
    } else {
        if (is_due && script) inspector->machine_count = lt_script_list_machines(script);
        lt_surface_fill(surface, "Machines", inspector->machine_count, fill_machine_row, (void *)&v);
    }
}

void lt_inspector_free(lt_inspector *inspector) {
    free(inspector->rows.items);
    lt_map_free(&inspector->folded, nullptr);
    for (size_t i = 0; i < LT_COUNT(inspector->cells); i++) lt_string_free(&inspector->cells[i]);
}
