/* Tiled's custom properties. */
#include "data/tiled/reader.h"

#include <strings.h>

static const lt_tiled_property *read_list(lt_tiled_reader *r, const lt_xml_element *parent, const char *tag);

static void read_value(lt_tiled_reader *r, const lt_xml_element *element, lt_tiled_property *out) {
    out->type = lt_tiled_choice(r, element, "type", "string int float bool color file object class list");
    out->text = lt_tiled_text(r, element, "value", nullptr);
    if (!out->text)
        out->text = element->text ? lt_arena_text(&r->map->arena, element->text, strlen(element->text)) : "";
    switch (out->type) {
    case LT_TILED_STRING: out->number = strcasecmp(out->text, "true") == 0; break;
    case LT_TILED_INT:
    case LT_TILED_OBJECT: out->number = lt_tiled_integer(r, element, "value", 0, INT32_MIN, INT32_MAX); break;
    case LT_TILED_FLOAT: out->number = lt_tiled_number(r, element, "value", 0, -DBL_MAX, DBL_MAX); break;
    case LT_TILED_BOOL: out->number = lt_tiled_choice(r, element, "value", "false true"); break;
    case LT_TILED_COLOR: out->color = lt_tiled_color(r, element, "value", (lt_color){}); break;
    case LT_TILED_CLASS: out->members = lt_tiled_properties(r, element); break;
    case LT_TILED_LIST: out->members = read_list(r, element, "item"); break;
    case LT_TILED_FILE:
        /* From the root, it means the same to a script in any folder. */
        const lt_file *file =
            out->text[0] ? lt_files_find(r->files, out->text, element->at.file, &(lt_error){}) : nullptr;
        if (file) out->text = file->path;
        break;
    }
}

static const lt_tiled_property *read_list(lt_tiled_reader *r, const lt_xml_element *parent, const char *tag) {
    const lt_tiled_property *first = nullptr, **next = &first;
    LT_EACH_NAMED (element, parent, tag) {
        lt_tiled_property *property = lt_arena_alloc(&r->map->arena, sizeof *property);
        property->name = lt_tiled_text(r, element, "name", "");
        read_value(r, element, property);
        *next = property, next = &property->next;
    }
    return first;
}

const lt_tiled_property *lt_tiled_properties(lt_tiled_reader *r, const lt_xml_element *owner) {
    return read_list(r, lt_tiled_child(owner, "properties"), "property");
}

const lt_tiled_property *lt_tiled_property_named(const lt_tiled_property *list, const char *name) {
    while (list && strcasecmp(list->name, name) != 0) list = list->next;
    return list;
}

lt_solidity lt_tiled_solidity_of(const lt_tiled_property *list, lt_solidity inherited) {
    const lt_tiled_property *solid = lt_tiled_property_named(list, "solid"),
                            *one_way = lt_tiled_property_named(list, "one_way");
    if (one_way && one_way->number != 0) return LT_SOLIDITY_ONE_WAY;
    if (solid) return solid->number != 0 ? LT_SOLIDITY_FULL : LT_SOLIDITY_NONE;
    return inherited;
}
