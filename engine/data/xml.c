#include "data/xml.h"

#include "base/utf8.h"

#include <libxml/SAX2.h>
#include <libxml/parserInternals.h>

enum { MAX_ATTRIBUTES = 1000 };

typedef struct {
    xmlParserCtxt *parser;
    const lt_file *file;
    lt_arena *arena;
    lt_report *report;
    lt_string *text; /* since the last start tag; nullptr: it is not wanted */
    lt_xml_element *root, *open[LT_MAX_XML_DEPTH];
    lt_xml_element **next[LT_MAX_XML_DEPTH + 1]; /* where the next element of each depth is linked in */
    int depth;
    bool has_failed, is_misdeclared;
} reader;

static lt_position parser_position(const reader *r) {
    return (lt_position){r->file, (uint32_t)xmlSAX2GetLineNumber(r->parser),
                         (uint32_t)xmlSAX2GetColumnNumber(r->parser)};
}

static void refuse(reader *r, lt_position at, const char *cause, const char *cure) {
    if (!r->has_failed) lt_report_error(r->report, at, "%.*s%s", (int)strcspn(cause, "\n"), cause, cure);
    r->has_failed = true;
}

static void advance(lt_position *at, const char *from, const char *to) {
    for (; from < to; from++) {
        if (*from == '\n')
            *at = (lt_position){at->file, at->line + 1, 1};
        else if (!lt_utf8_continues(*from))
            at->column++;
    }
}

/* libxml2 stands at the end of a tag and keeps all of the tag in its buffer, so its start is found
   by going back. An attribute's value cannot hold a raw '<'. */
static const char *find_tag_start(const reader *r, lt_position *at) {
    const char *base = (const char *)r->parser->input->base, *end = (const char *)r->parser->input->cur;
    const char *start = memrchr(base, '<', (size_t)(end - base));
    if (!start) start = base;
    lt_position extent = {};
    advance(&extent, start, end);
    *at = parser_position(r);
    at->line -= extent.line;
    if (extent.line == 0 && r->root) {
        at->column -= extent.column;
    } else {
        const char *line_end = memrchr(base, '\n', (size_t)(start - base));
        const char *line = line_end ? line_end + 1 : base + lt_utf8_bom_length(base, (size_t)(start - base));
        at->column = 1 + (uint32_t)lt_utf8_count(line, (size_t)(start - line));
    }
    return start;
}

/* Steps `at` and the cursor to the next attribute's name, and returns the end of its value. */
static const char *find_attribute(const char *cursor, const char *end, lt_position *at, const char **name) {
    *name = cursor + strcspn(cursor, " \t\r\n");
    *name += strspn(*name, " \t\r\n");
    advance(at, cursor, *name);
    const char *opening = *name + strcspn(*name, "\"'");
    const char *closing =
        opening < end ? memchr(opening + 1, *opening, (size_t)(end - opening - 1)) : nullptr;
    return closing ? closing + 1 : end;
}

/* Unless it is told to expand entities, libxml2 hands over each ampersand as "&#38;". */
static char *copy_value(lt_arena *arena, const xmlChar *start, const xmlChar *end) {
    char *value = lt_arena_text(arena, (const char *)start, (size_t)(end - start));
    char *out = strchr(value, '&');
    if (!out) return value;
    for (const char *in = out; *in; in += strncmp(in, "&#38;", 5) == 0 ? 5 : 1) *out++ = *in;
    *out = 0;
    return value;
}

static const char *copy_name(lt_arena *arena, const xmlChar *name) {
    return lt_arena_text(arena, (const char *)name, strlen((const char *)name));
}

static void read_attributes(reader *r, lt_xml_element *element, const char *tag, int count,
                            const xmlChar **fields) {
    enum { NAME, PREFIX, URI, VALUE, VALUE_END, FIELD_COUNT };
    element->attributes = lt_arena_alloc(r->arena, (size_t)count * sizeof *element->attributes);
    const char *end = (const char *)r->parser->input->cur, *cursor = tag;
    lt_position at = element->at;
    while (count > 0 && cursor < end) {
        const char *name;
        cursor = find_attribute(cursor, end, &at, &name);
        bool declares_namespace = strncmp(name, "xmlns", 5) == 0 && strchr(":= \t\r\n", name[5]);
        if (!declares_namespace) {
            /* Attributes in a namespace, such as xsi:noNamespaceSchemaLocation, are for editors. */
            if (!fields[PREFIX])
                element->attributes[element->attribute_count++] =
                    (lt_xml_attribute){copy_name(r->arena, fields[NAME]),
                                       copy_value(r->arena, fields[VALUE], fields[VALUE_END]), at};
            fields += FIELD_COUNT;
            count--;
        }
        advance(&at, name, cursor);
    }
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int attribute_count,
                     int defaulted_count, const xmlChar **attributes) {
    (void)prefix, (void)uri, (void)namespace_count, (void)namespaces, (void)defaulted_count;
    reader *r = context;
    lt_xml_element *element = lt_arena_alloc(r->arena, sizeof *element);
    element->name = copy_name(r->arena, name);
    const char *tag = find_tag_start(r, &element->at);
    if (r->depth == LT_MAX_XML_DEPTH) {
        refuse(r, element->at, "elements are nested more than 200 deep", "; flatten them");
        xmlStopParser(r->parser);
        return;
    }
    read_attributes(r, element, tag, attribute_count, attributes);
    if (r->text) lt_string_set(r->text, "", 0);
    *r->next[r->depth] = r->open[r->depth] = element;
    r->next[r->depth] = &element->next;
    r->next[++r->depth] = &element->first_child;
}

static void on_end(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
    (void)name, (void)prefix, (void)uri;
    reader *r = context;
    lt_xml_element *element = r->open[--r->depth];
    if (r->text && !element->first_child)
        element->text = lt_arena_text(r->arena, lt_string_text(r->text), r->text->length);
}

static void on_text(void *context, const xmlChar *bytes, int length) {
    reader *r = context;
    const char *text = (const char *)bytes, *end = text + length;
    if (r->text) lt_string_append(r->text, text, (size_t)length);
    for (size_t space; (space = lt_utf8_space_length(text, end));) text += space;
    if (text < end && r->depth > 0) r->open[r->depth - 1]->has_text = true;
}

static void on_doctype(void *context, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id) {
    (void)name, (void)public_id, (void)system_id;
    reader *r = context;
    lt_position at;
    find_tag_start(r, &at);
    refuse(r, at, "a DOCTYPE is not allowed", "; remove it");
    xmlStopParser(r->parser);
}

static const char *cure_for(const xmlError *error) {
    switch (error->code) {
    case XML_ERR_INVALID_CHAR:
    case XML_ERR_INVALID_ENCODING:
    case XML_ERR_UNSUPPORTED_ENCODING:
        return "; save the file as UTF-8, or name its encoding first: <?xml version=\"1.0\" "
               "encoding=\"GBK\"?>";
    case XML_ERR_LT_IN_ATTRIBUTE: return "; write &lt; for <";
    case XML_ERR_NAME_REQUIRED:
    case XML_ERR_ENTITYREF_SEMICOL_MISSING:
    case XML_ERR_UNDECLARED_ENTITY:
        return "; in text, write &amp; for &, &lt; for <, and other characters as they are";
    case XML_ERR_ATTRIBUTE_WITHOUT_VALUE:
    case XML_ERR_ATTRIBUTE_NOT_STARTED: return "; put the value in straight quotes: Name=\"value\"";
    case XML_ERR_SPACE_REQUIRED:
        return "; put a space between attributes, and write &quot; for a quote in a value";
    case XML_ERR_ATTRIBUTE_REDEFINED: return "; remove one of the two";
    case XML_ERR_ATTRIBUTE_NOT_FINISHED: return "; end the value with its quote, within 10 MB";
    case XML_ERR_HYPHEN_IN_COMMENT: return "; a comment cannot hold --, nor another comment";
    case XML_ERR_DOCUMENT_EMPTY: return "; the file needs a root element, with no text before it";
    case XML_ERR_DOCUMENT_END: return "; a file has one root element, with nothing after it";
    case XML_ERR_RESERVED_XML_NAME: return "; remove what stands before <?xml";
    case XML_ERR_TAG_NAME_MISMATCH:
    case XML_ERR_TAG_NOT_FINISHED: return "; close each element, with /> or with an end tag";
    default: return "";
    }
}

static void on_error(void *context, xmlError *error) {
    reader *r = context;
    if (error->level < XML_ERR_ERROR || error->domain == XML_FROM_NAMESPACE) return;
    /* Conversion runs ahead of parsing. The parser then stops at the bad bytes, and knows their place. */
    if (error->domain == XML_FROM_I18N || error->domain == XML_FROM_IO) {
        r->is_misdeclared = true;
        return;
    }
    lt_position at = {r->file, error->line > 0 ? (uint32_t)error->line : 1,
                      error->int2 > 0 ? (uint32_t)error->int2 : 1};
    if (r->is_misdeclared)
        refuse(r, at, "these bytes are not in the encoding that the file declares",
               "; correct encoding=\"...\" in its first line, or save it as UTF-8 and remove that");
    else
        refuse(r, at, error->message ? error->message : "this is not XML", cure_for(error));
}

/* libxml2 compares each attribute of a tag with each other one, which takes minutes for a huge tag. */
static bool has_crowded_tag(const char *bytes, size_t size) {
    int count = 0;
    for (size_t i = 0; i + 1 < size && count <= MAX_ATTRIBUTES; i++) {
        if (bytes[i] == '<') count = 0;
        count += bytes[i] == '=' && bytes[i + 1] != '=';
    }
    return count > MAX_ATTRIBUTES;
}

/* XML reads a lone CR as a line feed, but libxml2 does not count it as a line. nullptr if there is none, and
   for UTF-16, where that byte may be half of any character. */
static char *with_line_feeds(const char *bytes, size_t size) {
    if (memchr(bytes, 0, size)) return nullptr;
    char *copy = nullptr;
    for (const char *at = bytes, *end = bytes + size; (at = memchr(at, '\r', (size_t)(end - at))); at++) {
        if (at + 1 < end && at[1] == '\n') continue;
        if (!copy) copy = memcpy(lt_alloc(size + 1), bytes, size);
        copy[at - bytes] = '\n';
    }
    return copy;
}

static const lt_xml_element *parse(reader r, const char *bytes, size_t size) {
    r.next[0] = &r.root;
    lt_position start = {r.file, 1, 1};
    if (size == 0) refuse(&r, start, "the file is empty", "; it needs a root element");
    if (size > LT_MAX_XML_BYTES) refuse(&r, start, "an XML file may have at most 64 MiB", "; split it");
    if (has_crowded_tag(bytes, size))
        refuse(&r, start, "a tag has more than 1000 equals signs", "; in text, write &#61;");
    if (r.has_failed) return nullptr;
    char *mended = with_line_feeds(bytes, size);
    r.parser = xmlCreateMemoryParserCtxt(mended ? mended : bytes, (int)size);
    if (!r.parser) return free(mended), nullptr;

    xmlCtxtUseOptions(r.parser, XML_PARSE_NONET);
    *r.parser->sax = (xmlSAXHandler){.initialized = XML_SAX2_MAGIC,
                                     .startElementNs = on_start,
                                     .endElementNs = on_end,
                                     .characters = on_text,
                                     .internalSubset = on_doctype,
                                     .serror = on_error};
    r.parser->userData = &r;
    xmlSetStructuredErrorFunc(&r, on_error);
    xmlParseDocument(r.parser);
    xmlSetStructuredErrorFunc(nullptr, nullptr);
    if (r.is_misdeclared || !r.root)
        on_error(&r, &(xmlError){.level = XML_ERR_FATAL, .line = (int)parser_position(&r).line});
    xmlFreeParserCtxt(r.parser);
    free(mended);
    return r.has_failed ? nullptr : r.root;
}

const lt_xml_element *lt_xml_parse(const char *bytes, size_t size, const lt_file *file, lt_arena *arena,
                                   lt_report *report) {
    return parse((reader){.file = file, arena, report}, bytes, size);
}

const lt_xml_element *lt_xml_parse_with_text(const char *bytes, size_t size, const lt_file *file,
                                             lt_arena *arena, lt_report *report) {
    lt_string text = {};
    const lt_xml_element *root = parse((reader){.file = file, arena, report, &text}, bytes, size);
    lt_string_free(&text);
    return root;
}

const lt_xml_attribute *lt_xml_attribute_named(const lt_xml_element *element, const char *name) {
    for (size_t i = 0; i < element->attribute_count; i++)
        if (strcmp(element->attributes[i].name, name) == 0) return &element->attributes[i];
    return nullptr;
}
