/* The game's state as JSON, for tests. */
#include "data/json.h"
#include "data/names.h"
#include "game/debug_overlay.h"
#include "game/scene.h"

static lt_json *text_json(const char *text) {
    return lt_json_text(text, strlen(text));
}

static lt_json *add_entry(lt_json *list, const lt_object *object) {
    lt_json *entry = lt_json_object();
    lt_json_put(entry, "type", text_json(object->type->class->name));
    lt_json_put(entry, "name", text_json(lt_object_name(object)));
    lt_json_push(list, entry);
    return entry;
}

static void add_widget(void *list, const lt_widget_view *view) {
    lt_json *entry = add_entry(list, view->object), *lines = lt_json_array();
    const char *text = view->text ? lt_string_text(view->text) : "";
    size_t length = view->text ? view->text->length : 0;
    lt_json_put(
        entry, "rect",
        lt_json_numbers((float[]){view->rect.x, view->rect.y, view->rect.width, view->rect.height}, 4));
    lt_json_put(entry, "visible", lt_json_bool(view->is_shown));
    lt_json_put(entry, "text", lt_json_text(text, length));
    for (size_t i = 0; length && i < view->layout->lines.count; i++) {
        const lt_line *line = &view->layout->lines.items[i];
        lt_string shown = {};
        lt_string_set(&shown, text + line->start, line->end - line->start);
        if (line->is_cut) lt_string_append(&shown, "…", strlen("…"));
        lt_json_push(lines, lt_json_text(lt_string_text(&shown), shown.length));
        lt_string_free(&shown);
    }
    lt_json_put(entry, "lines", lines);
}

static lt_json *list_nodes(lt_object *root) {
    lt_json *list = lt_json_array();
    LT_EACH_IN_TREE (node, root) {
        if (!lt_object_is(node, &lt_node_class)) continue;
        float position[3];
        lt_node_world_position(node, position);
        lt_json *entry = add_entry(list, node);
        lt_json_put(entry, "position", lt_json_numbers(position, 3));
        lt_json_put(entry, "particles", lt_json_integer(lt_particles_count(node)));
    }
    return list;
}

lt_game_stats lt_game_statistics(lt_game *game) {
    lt_game_stats stats = {.missing_glyphs = lt_fonts_missing_count(game->fonts),
                           .atlas_bytes = lt_atlas_bytes(lt_fonts_atlas(game->fonts))};
    if (game->display) stats.drawn = *lt_gfx_counters(lt_display_gfx(game->display));
    return stats;
}

static lt_json *list_stats(lt_game_stats stats) {
    lt_json *json = lt_json_object();
    lt_json_put(json, "draw_calls", lt_json_integer(stats.drawn.draw_calls));
    lt_json_put(json, "triangles", lt_json_integer(stats.drawn.triangles));
    lt_json_put(json, "scene_passes", lt_json_integer(stats.drawn.scene_passes));
    lt_json_put(json, "missing_glyphs", lt_json_integer((int64_t)stats.missing_glyphs));
    lt_json_put(json, "atlas_bytes", lt_json_integer((int64_t)stats.atlas_bytes));
    return json;
}

static lt_json *list_figures(const lt_debug_overlay *overlay) {
    lt_json *json = lt_json_object();
    size_t count;
    const lt_figure *figures = lt_debug_overlay_figures(overlay, &count);
    for (size_t i = 0; i < count; i++) lt_json_put(json, figures[i].label, text_json(figures[i].value));
    return json;
}

bool lt_game_write_dump(lt_game *game, const char *path, lt_error *error) {
    lt_json *dump = lt_json_object(), *widgets = lt_json_array(), *debugger = lt_json_array();
    lt_ui_visit(game->ui, add_widget, widgets);
    lt_json_put(dump, "widgets", widgets);
    lt_json_put(dump, "nodes", list_nodes(game->scene ? &game->scene->root.object : nullptr));
    lt_json_put(dump, "stats", list_stats(lt_game_statistics(game)));
    lt_json_put(dump, "debug_overlay", list_figures(game->debug_overlay));
    if (game->debugger.ui) lt_ui_visit(game->debugger.ui, add_widget, debugger);
    lt_json_put(dump, "debugger", debugger);
    return lt_json_write(dump, path, error);
}
