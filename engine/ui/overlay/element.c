/* The blocks of an .overlay file: their headers in both syntaxes, their children, and their templates. */
#include "ui/overlay/element.h"

#include "data/ogre_values.h"

typedef struct {
    lt_ogre_library *library;
    int depth;
    size_t work; /* children read or copied */
    bool has_failed;
} reader;

/* Any of the texts may be empty. */
typedef struct {
    const char *name, *type, *base;
} header;

static const char new_keyword[] = "overlay_element";

/* Marks a template whose reading has begun. */
static char under_way;

static bool is_element(const lt_ogre_statement *block) {
    static const char *const keywords[] = {new_keyword, "container", "element", "template", nullptr};
    return block->is_block && block->word_count > 1 && lt_ogre_place_of(block->words[0].text, keywords) >= 0;
}

/* Ends the text at the first `mark`, and returns what follows that. */
static char *cut_at(char *text, char mark) {
    char *rest = strchrnul(text, mark);
    if (*rest) *rest++ = 0;
    return rest;
}

static const char *trimmed(char *text) {
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ') text[--length] = 0;
    return text + strspn(text, " ");
}

/* `overlay_element Name Type : Base`, or `[template] container Type(Name) : Base`. */
static header read_header(const lt_ogre_statement *block, lt_arena *arena) {
    bool is_new = lt_ogre_is(block, new_keyword);
    char *type = (char *)lt_ogre_join(block, is_new || lt_ogre_is(block, "template") ? 2 : 1, arena);
    char *name =
        is_new ? lt_arena_text(arena, block->words[1].text, strlen(block->words[1].text)) : cut_at(type, '(');
    char *base = cut_at(is_new ? type : cut_at(name, ')'), ':');
    return (header){trimmed(name), trimmed(type), block->parent.text ? block->parent.text : trimmed(base)};
}

static const char *classify(lt_ogre_library *library, const lt_ogre_statement *block, int *shelf) {
    *shelf = is_element(block) ? LT_SHELF_OF_TEMPLATES : LT_SHELF_OF_OVERLAYS;
    const char *name = is_element(block)
                           ? read_header(block, &library->arena).name
                           : lt_ogre_block_name(block, &library->kind->dialect, &library->arena);
    if (name[0]) return name;
    lt_report_warning(library->report, block->at, "this block is skipped; put its name before it");
    return nullptr;
}

const lt_ogre_kind lt_overlay_scripts = {
    ".overlay",
    {.kind = "overlay", .line_attribute = "caption", .new_block = new_keyword, .leaves_inheritance = true},
    {"overlay", "template"},
    classify};

static bool is_within_limits(reader *r, lt_position at, size_t count, int depth) {
    if (!r->has_failed && (count > LT_MAX_OVERLAY_ELEMENTS || depth > LT_MAX_OVERLAY_DEPTH)) {
        lt_report_error(
            r->library->report, at,
            "an overlay may have at most %d elements, with children and templates %d deep; split it",
            LT_MAX_OVERLAY_ELEMENTS, LT_MAX_OVERLAY_DEPTH);
        r->has_failed = true;
    }
    return !r->has_failed;
}

static const lt_element *read_block(reader *r, const lt_ogre_statement *block, bool is_overlay);

static const lt_element *meaning_of(reader *r, lt_ogre_entry *entry, int shelf) {
    if (!entry->meaning) {
        entry->meaning = &under_way;
        entry->meaning = (void *)read_block(r, entry->block, shelf == LT_SHELF_OF_OVERLAYS);
    }
    return entry->meaning;
}

/* nullptr if there is none to be had. */
static const lt_element *find_base(reader *r, const char *name, int shelf, lt_position at) {
    if (!name || !name[0]) return nullptr;
    lt_error error;
    lt_ogre_entry *entry = lt_ogre_library_find(r->library, shelf, name, at.file, &error);
    if (entry && entry->meaning != &under_way) return meaning_of(r, entry, shelf);
    if (entry) lt_fail(&error, "\"%.*s\" would contain or inherit itself; name another", LT_QUOTE(name));
    lt_report_warning(r->library->report, at, "%s", error.text);
    return nullptr;
}

static void read_type(lt_report *report, const lt_ogre_statement *block, const char *type,
                      lt_element *element) {
    static const char *const types[] = {"Panel", "BorderPanel", "TextArea", nullptr};
    int kind = lt_ogre_place_of(type, types);
    if (kind >= 0)
        element->kind = kind;
    else if (type[0])
        lt_report_warning(
            report, block->at,
            "there is no element type \"%.*s\", so this is a %s; use Panel, BorderPanel or TextArea",
            LT_QUOTE(type), types[element->kind]);
}

static const lt_element *read_body(reader *r, const lt_ogre_statement *block, const lt_element *base,
                                   const char *type);

/* In the new syntax, a child with the name of an inherited one changes that. */
static void read_child(reader *r, const lt_ogre_statement *block, lt_element *parent,
                       const lt_map *inherited) {
    header head = read_header(block, &r->library->arena);
    lt_element_child *copy = lt_ogre_is(block, new_keyword) ? lt_map_named(inherited, head.name) : nullptr;
    if (copy && !head.base[0])
        copy->element = read_body(r, block, copy->element, head.type);
    else
        *(copy ? copy : &parent->children[parent->child_count++]) =
            (lt_element_child){head.name, read_block(r, block, false), copy != nullptr};
}

/* `type` is nullptr for an overlay. */
static const lt_element *read_body(reader *r, const lt_ogre_statement *block, const lt_element *base,
                                   const char *type) {
    lt_ogre_library *library = r->library;
    size_t room = base->child_count;
    for (const lt_ogre_statement *line = block->first_child; line; line = line->next)
        room += is_element(line);
    r->work += room;
    if (!is_within_limits(r, block->at, r->work / LT_MAX_OVERLAY_DEPTH, r->depth)) return nullptr;

    lt_element *element = lt_arena_alloc(&library->arena, sizeof *element);
    *element = *base;
    element->at = block->at;
    element->children = lt_arena_alloc(&library->arena, room * sizeof *element->children);
    if (type) read_type(library->report, block, type, element);
    lt_map inherited = {};
    for (size_t i = 0; i < base->child_count; i++) {
        lt_element_child *copy = &element->children[i];
        *copy = (lt_element_child){base->children[i].name, base->children[i].element, true};
        lt_map_put(&inherited, copy->name, strlen(copy->name))->value = copy;
    }
    for (const lt_ogre_statement *line = block->first_child; line && !r->has_failed; line = line->next) {
        if (is_element(line))
            read_child(r, line, element, &inherited);
        else
            (type ? lt_element_read_attribute : lt_overlay_read_attribute)(library, line, element);
    }
    lt_map_free(&inherited, nullptr);

    element->weight = 1;
    for (size_t i = 0; i < element->child_count && !r->has_failed; i++) {
        element->weight += element->children[i].element->weight;
        element->height = lt_max(element->height, element->children[i].element->height + 1);
    }
    return is_within_limits(r, block->at, element->weight - 1, element->height) ? element : nullptr;
}

static const lt_element *read_block(reader *r, const lt_ogre_statement *block, bool is_overlay) {
    if (!is_within_limits(r, block->at, 0, r->depth)) return nullptr;
    header head = is_overlay ? (header){.base = block->parent.text} : read_header(block, &r->library->arena);
    r->depth++;
    const lt_element *base =
        find_base(r, head.base, is_overlay ? LT_SHELF_OF_OVERLAYS : LT_SHELF_OF_TEMPLATES, block->at);
    const lt_element *element = read_body(r, block, base ? base : &lt_plain_element, head.type);
    r->depth--;
    return element;
}

const lt_element *lt_element_of_entry(lt_ogre_library *library, lt_ogre_entry *entry, int shelf) {
    return meaning_of(&(reader){.library = library}, entry, shelf);
}
