#include "app/gather.h"

#include "data/event.h"
#include "data/ogre_syntax.h"
#include "data/placeholders.h"
#include "data/po.h"
#include "data/xml.h"
#include "game/game.h"
#include "script/literals.h"
#include "ui/overlay/element.h"

#include <fts.h>

typedef struct {
    lt_characters *set;
    lt_game *game;
    lt_map shown_by_name; /* the answers of is_shown, each the address of one of these two: */
    char yes, no;
    size_t file_count;
} gatherer;

void lt_characters_add_text(lt_characters *set, const char *text, size_t length) {
    for (size_t start = 0, at = 0; at < length; start = at) {
        uint32_t code = lt_utf8_next(text, length, &at);
        if (lt_character_can_show(code) && (code != LT_REPLACEMENT_CHARACTER || at > start + 1))
            lt_characters_add(set, code);
    }
}

static void add_message(lt_characters *set, const char *text) {
    for (const char *start = text; *start; start = text) {
        lt_placeholder placeholder;
        lt_placeholder_next(&text, &placeholder);
        lt_characters_add_text(set, start, (size_t)(placeholder.text - start));
    }
}

/* A name that no class has is a component's parameter, which may well be shown. */
static bool is_shown(lt_registry *registry, const char *name) {
    bool is_known = strcmp(name, "As") == 0;
    LT_EACH (registered, registry->types) {
        const lt_type *type = lt_registry_type(registry, (*registered)->class->name);
        const lt_field *field = lt_type_field(type, name);
        if (field && field->prop->flags & LT_PROP_TRANSLATED) return true;
        is_known |= field || lt_event_for_property(type, name);
    }
    return !is_known;
}

static void add_element(gatherer *g, const lt_xml_element *element) {
    for (size_t i = 0; i < element->attribute_count; i++) {
        const lt_xml_attribute *attribute = &element->attributes[i];
        lt_map_entry *known = lt_map_put(&g->shown_by_name, attribute->name, strlen(attribute->name));
        if (!known->value) known->value = is_shown(g->game->registry, attribute->name) ? &g->yes : &g->no;
        if (known->value == &g->yes) add_message(g->set, attribute->value);
    }
    for (const lt_xml_element *child = element->first_child; child; child = child->next)
        add_element(g, child);
}

static void read_xml(gatherer *g, const lt_bytes *bytes, const lt_file *file) {
    lt_arena arena = {};
    const lt_xml_element *root = lt_xml_parse(bytes->data, bytes->size, file, &arena, g->game->report);
    /* The desktop draws the window's title, in its own font. */
    if (root && strcmp(root->name, lt_settings_class.name) != 0) add_element(g, root);
    lt_arena_free(&arena);
}

static void add_literal(void *set, const char *text, size_t length) {
    lt_characters_add_text(set, text, length);
}

static void read_lua(gatherer *g, const lt_bytes *bytes, const lt_file *file) {
    lt_script_each_literal(bytes, file, g->game->report, add_literal, g->set);
}

static void read_po(gatherer *g, const lt_bytes *bytes, const lt_file *file) {
    lt_po po;
    lt_po_read(bytes, file, g->game->report, &po);
    LT_EACH (entry, po.entries)
        for (size_t i = 0; i < entry->form_count; i++) add_message(g->set, entry->forms[i].text);
    lt_po_free(&po);
}

static void add_captions(gatherer *g, const lt_ogre_statement *statement, lt_arena *arena) {
    for (; statement; statement = statement->next) {
        const char *text = lt_ogre_is(statement, "caption") ? lt_ogre_join(statement, 1, arena) : "";
        size_t length = strlen(text);
        lt_characters_add_text(g->set, text, length);
        if (lt_utf8_valid_length(text, length) < length)
            lt_report_error(g->game->report, statement->at,
                            "this caption is not UTF-8; save the file as UTF-8");
        add_captions(g, statement->first_child, arena);
    }
}

static void read_overlay(gatherer *g, const lt_bytes *bytes, const lt_file *file) {
    lt_arena arena = {};
    add_captions(g, lt_ogre_parse(bytes, file, &lt_overlay_scripts.dialect, &arena, g->game->report), &arena);
    lt_arena_free(&arena);
}

typedef struct {
    const char *extension;
    void (*read)(gatherer *g, const lt_bytes *bytes, const lt_file *file);
} kind;

static const kind kinds[] = {{".xml", read_xml}, {".layout", read_xml}, {".scene", read_xml},
                             {".lua", read_lua}, {".po", read_po},      {".overlay", read_overlay}};

static void read_file(gatherer *g, const kind *of, const lt_file *file, bool is_on_disk) {
    lt_bytes bytes;
    lt_error error;
    g->file_count++;
    if (is_on_disk ? lt_disk_read(file->path, LT_MAX_FILE_BYTES, &bytes, &error)
                   : lt_files_read(g->game->files, file, &bytes, &error)) {
        of->read(g, &bytes, file);
        lt_bytes_free(&bytes);
    } else {
        lt_report_error(g->game->report, (lt_position){file, 1, 1}, "%s", error.text);
    }
}

static void read_game(gatherer *g) {
    for (size_t i = 0; i < LT_COUNT(kinds); i++) {
        lt_file_list list = {};
        lt_files_list(g->game->files, kinds[i].extension, nullptr, &list);
        LT_EACH (file, list) read_file(g, &kinds[i], *file, false);
        free(list.items);
    }
}

static int compare_names(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static void read_tree(gatherer *g, const char *path) {
    FTS *tree = fts_open((char *[]){(char *)path, nullptr}, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR,
                         compare_names);
    if (!tree) lt_out_of_memory();
    for (FTSENT *entry; (entry = fts_read(tree));) {
        const lt_file file = {entry->fts_path, entry->fts_path};
        if (entry->fts_level > 0 && entry->fts_name[0] == '.')
            fts_set(tree, entry, FTS_SKIP);
        else if (entry->fts_info == FTS_DNR)
            lt_report_error(g->game->report, (lt_position){&file}, "%s", strerror(entry->fts_errno));
        else if (entry->fts_info != FTS_D && entry->fts_info != FTS_DP)
            for (size_t i = 0; i < LT_COUNT(kinds); i++)
                if (lt_path_has_extension(file.path, kinds[i].extension))
                    read_file(g, &kinds[i], &file, true);
    }
    fts_close(tree);
}

static bool names_game(const lt_game *game, const char *path, const lt_file *start) {
    const lt_file *game_file = lt_files_game_file(game->files);
    if (start || !game_file) return start && start == game_file;
    char *inside = lt_format("%s/%s", path, game_file->path);
    bool is_root = lt_disk_is_file(inside);
    free(inside);
    return is_root;
}

bool lt_characters_gather(lt_characters *set, const char *path, lt_report *report, lt_error *error) {
    const lt_file *start;
    gatherer g = {set, lt_game_create(&(lt_launch){.path = path}, report, &start, error)};
    if (!g.game) return false;
    if (names_game(g.game, path, start))
        read_game(&g);
    else
        read_tree(&g, start && !lt_disk_is_file(path) ? start->shown : path);
    lt_map_free(&g.shown_by_name, nullptr);
    lt_game_close(g.game);
    return g.file_count > 0 ||
           lt_fail(error,
                   "there is nothing to read in %s; name a game, a folder, or an .xml, .layout, .scene, "
                   ".overlay, .lua or .po file",
                   path);
}
