/* data/xml.h: an XML file as a tree, in UTF-8, with the position of every element and attribute. */
#pragma once
#include "base/report.h"

enum { LT_MAX_XML_DEPTH = 200, LT_MAX_XML_BYTES = 64 << 20 };

typedef struct {
    const char *name, *value;
    lt_position at;
} lt_xml_attribute;

typedef struct lt_xml_element {
    const char *name;
    lt_position at;
    lt_xml_attribute *attributes;
    size_t attribute_count;
    struct lt_xml_element *first_child, *next;
    const char *text; /* nullptr, unless lt_xml_parse_with_text found it to have no children */
    uint32_t id;      /* where files are watched: it stays the same through edits */
    bool is_moved;    /* by the edit that is being taken up */
    bool has_text;    /* something other than white space stands between its tags */
} lt_xml_element;

/* The root element, in `arena`. A file that is not well formed is reported, and gives nullptr. */
const lt_xml_element *lt_xml_parse(const char *bytes, size_t size, const lt_file *file, lt_arena *arena,
                                   lt_report *report);
const lt_xml_element *lt_xml_parse_with_text(const char *bytes, size_t size, const lt_file *file,
                                             lt_arena *arena, lt_report *report);
/* nullptr if the element lacks it. */
const lt_xml_attribute *lt_xml_attribute_named(const lt_xml_element *element, const char *name);
