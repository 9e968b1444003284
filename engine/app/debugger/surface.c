#include "app/debugger/surface.h"

#include "base/embedded.h"
#include "base/utf8.h"
#include "data/loader.h"
#include "data/names.h"
#include "data/property.h"

#include <stdio.h>

/* In a smaller window, all is scaled down. */
enum { LEAST_WIDTH = 900, LEAST_HEIGHT = 540 };
enum { MAX_LINE_BYTES = 400 };

static const lt_file layout_file = {"debugger.xml", "debugger.xml"};

static const struct {
    const char *name, *property, *text[LT_LABEL_LANGUAGE_COUNT];
} words[] = {
    {"Title", "Text", {"出错了，游戏已暂停", "發生錯誤，遊戲已暫停", "An error has paused the game"}},
    {"Hint",
     "Text",
     {"保存修改即可继续 · F5 重试", "儲存修改即可繼續 · F5 重試", "Save a fix to go on · F5 tries again"}},
    {"BannerTitle",
     "Text",
     {"修改未生效，仍在使用上一个版本", "修改未生效，仍在使用上一個版本",
      "The edit was refused; the last good version stays"}},
    {"Tools", "Text", {"控制台与检查器", "主控台與檢查器", "Console and inspector"}},
    {"Console",
     "Placeholder",
     {"Lua：可用 self、lt 和 chosen", "Lua：可用 self、lt 和 chosen", "Lua, with self, lt and chosen"}},
    {"ObjectsTab", "Text", {"对象", "物件", "Objects"}},
    {"Filter", "Placeholder", {"按名称或类型查找", "依名稱或類型尋找", "Find a name or type"}},
    {"MachinesTab", "Text", {"状态机", "狀態機", "Machines"}},
    {"Owner", "Text", {"所有者", "擁有者", "Owner"}},
    {"Current", "Text", {"当前状态", "目前狀態", "Current state"}},
    {"Previous", "Text", {"上一状态", "上一狀態", "Previous state"}},
};

static void follow_language(lt_debug_surface *surface) {
    lt_label_language language = lt_game_label_language(surface->game);
    if (language == surface->language) return;
    surface->language = language;
    lt_ui_set_language(surface->ui, lt_label_language_tags[language]);
    for (size_t i = 0; i < LT_COUNT(words); i++)
        lt_surface_set(surface, words[i].name, words[i].property, words[i].text[language]);
}

static void load_layout(lt_debug_surface *surface) {
    const lt_embedded_file *text = lt_embedded_find(layout_file.path);
    lt_component sheet = {&layout_file, lt_xml_parse(text->text, text->size, &layout_file, &surface->elements,
                                                     surface->registry->report)};
    lt_error ignored;
    lt_load_component(
        lt_object_create(lt_registry_type(surface->registry, lt_layout_class.name), nullptr, &ignored),
        &sheet);
}

lt_debug_surface *lt_surface_create(lt_game *game, lt_script_hooks handlers) {
    lt_debug_surface *surface = LT_NEW(lt_debug_surface);
    *surface = (lt_debug_surface){game, {.is_muted = true}, .language = LT_LABEL_LANGUAGE_COUNT};
    surface->fonts = lt_fonts_create(game->files, game->images, &surface->font_report);
    lt_fonts_prefer_monospace(surface->fonts);
    surface->registry = lt_registry_create(game->files, game->report);
    surface->registry->script = handlers;
    surface->ui = lt_ui_create(
        (lt_ui_services){surface->registry, game->files, game->images, surface->fonts, game->materials});
    lt_ui_share_clipboard(surface->ui, game->ui);
    load_layout(surface);
    lt_surface_follow_game(surface);
    return surface;
}

void lt_surface_destroy(lt_debug_surface *surface) {
    if (!surface) return;
    lt_ui_destroy(surface->ui);
    lt_registry_destroy(surface->registry);
    lt_fonts_destroy(surface->fonts);
    lt_report_free(&surface->font_report);
    lt_arena_free(&surface->elements);
    lt_string_free(&surface->scratch);
    free(surface);
}

void lt_surface_follow_game(lt_debug_surface *surface) {
    lt_screen screen = surface->game->screen;
    lt_ui_set_screen(surface->ui, screen);
    char size[64];
    snprintf(size, sizeof size, "%f %f", fmax(screen.width / (double)screen.scale, LEAST_WIDTH),
             fmax(screen.height / (double)screen.scale, LEAST_HEIGHT));
    lt_surface_set(surface, "Sheet", "DesignSize", size);
    follow_language(surface);
}

void lt_surface_draw(lt_debug_surface *surface, lt_target *target) {
    lt_gfx *gfx = lt_display_gfx(surface->game->display);
    lt_gfx_stats of_game = *lt_gfx_counters(gfx);
    lt_ui_update(surface->ui);
    lt_ui_draw(surface->ui, gfx, target, nullptr);
    *lt_gfx_counters(gfx) = of_game;
    lt_registry_collect(surface->registry);
}

lt_object *lt_surface_find(const lt_debug_surface *surface, const char *name) {
    lt_object *found;
    lt_error ignored;
    lt_object_find(surface->registry, nullptr, name, &found, &ignored);
    return found;
}

lt_value lt_surface_get(const lt_debug_surface *surface, const char *name, const char *property) {
    lt_object *object = lt_surface_find(surface, name);
    lt_value value;
    lt_property_get(object, lt_type_field(object->type, property), &value);
    return value;
}

void lt_surface_set(const lt_debug_surface *surface, const char *name, const char *property,
                    const char *text) {
    lt_property_assign(lt_surface_find(surface, name), property, text);
}

void lt_surface_show(const lt_debug_surface *surface, const char *name, bool is_shown) {
    lt_surface_set(surface, name, "Visible", is_shown ? "true" : "false");
}

void lt_surface_put_line(lt_debug_surface *surface, lt_object *label, const char *text, const char *color) {
    lt_string *line = &surface->scratch;
    size_t length = strnlen(text, MAX_LINE_BYTES + 1), kept = lt_utf8_prefix(text, length, MAX_LINE_BYTES);
    lt_string_set(line, "", 0);
    lt_utf8_append_valid(line, text, kept);
    if (kept < length) lt_string_append(line, "…", strlen("…"));
    for (char *end = line->bytes; end && (end = strpbrk(end, "\r\n"));) *end = ' ';
    lt_property_assign(label, "Text", lt_string_text(line));
    if (color) lt_property_assign(label, "TextColor", color);
}

void lt_surface_fill(const lt_debug_surface *surface, const char *name, size_t count, lt_row_filler *fill,
                     void *context) {
    lt_object *holder = lt_surface_find(surface, name);
    char number[24];
    snprintf(number, sizeof number, "%zu", count);
    LT_EACH_CHILD (child, holder)
        if (lt_type_field(child->type, "Repeat")) lt_property_assign(child, "Repeat", number);
    lt_ui_settle(surface->ui);
    LT_EACH_CHILD (row, holder)
        if (row->template && row->item_index <= count) fill(context, row, row->item_index - 1);
}
