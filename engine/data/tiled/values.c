/* The attributes of Tiled's elements. */
#include "data/tiled/reader.h"

#include <strings.h>

void lt_tiled_refuse(lt_tiled_reader *r, lt_position at, const char *format, ...) {
    if (r->has_failed) return;
    r->has_failed = true, r->at = at;
    va_list arguments;
    va_start(arguments, format);
    lt_error_format(r->error, format, arguments);
    va_end(arguments);
}

const lt_xml_element *lt_tiled_child(const lt_xml_element *parent, const char *name) {
    LT_EACH_NAMED (child, parent, name) return child;
    return nullptr;
}

const lt_xml_attribute *lt_tiled_attribute(const lt_xml_element *element, const char *name) {
    return element ? lt_xml_attribute_named(element, name) : nullptr;
}

const char *lt_tiled_text(lt_tiled_reader *r, const lt_xml_element *element, const char *name,
                          const char *absent) {
    const lt_xml_attribute *given = lt_tiled_attribute(element, name);
    return given ? lt_arena_text(&r->map->arena, given->value, strlen(given->value)) : absent;
}

double lt_tiled_number(lt_tiled_reader *r, const lt_xml_element *element, const char *name, double absent,
                       double least, double most) {
    const lt_xml_attribute *given = lt_tiled_attribute(element, name);
    if (!given && !isnan(absent)) return absent;
    if (!given)
        return lt_tiled_refuse(r, element->at, "<%s> lacks its %s; save the file again in Tiled",
                               element->name, name),
               least;
    char *end;
    double number = strtod(given->value, &end);
    if (end != given->value && !end[strspn(end, " ")] && number >= least && number <= most) return number;
    lt_tiled_refuse(r, given->at, "%s must be a number from %.15g to %.15g, got \"%.*s\"", name, least, most,
                    LT_QUOTE(given->value));
    return least;
}

int lt_tiled_integer(lt_tiled_reader *r, const lt_xml_element *element, const char *name, double absent,
                     int least, int most) {
    double number = lt_tiled_number(r, element, name, absent, least, most);
    if (number != floor(number))
        lt_tiled_refuse(r, lt_tiled_attribute(element, name)->at, "%s must be a whole number, got %g", name,
                        number);
    return (int)number;
}

double lt_tiled_length(lt_tiled_reader *r, const lt_xml_element *element, const char *name, double absent) {
    return lt_tiled_number(r, element, name, absent, -1e9, 1e9);
}

int lt_tiled_choice(lt_tiled_reader *r, const lt_xml_element *element, const char *name, const char *names) {
    const lt_xml_attribute *given = lt_tiled_attribute(element, name);
    if (!given || !given->value[0]) return 0;
    const char *word = names;
    for (int place = 0; *word; place++, word += strspn(word, " ")) {
        size_t length = strcspn(word, " ");
        if (strncasecmp(word, given->value, length) == 0 && !given->value[length]) return place;
        word += length;
    }
    lt_tiled_refuse(r, given->at, "%s=\"%.*s\" is not supported; in Tiled, choose %s%s", name,
                    LT_QUOTE(given->value), strchr(names, ' ') ? "one of: " : "", names);
    return 0;
}

lt_color lt_tiled_color(lt_tiled_reader *r, const lt_xml_element *element, const char *name,
                        lt_color absent) {
    const lt_xml_attribute *given = lt_tiled_attribute(element, name);
    if (!given || !given->value[0]) return absent;
    const char *digits = given->value + (given->value[0] == '#');
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[count] || (count != 6 && count != 8))
        lt_tiled_refuse(r, given->at, "a colour must be #rrggbb or #aarrggbb, got \"%.*s\"",
                        LT_QUOTE(given->value));
    lt_color bgra = lt_color_unpack((uint32_t)strtoul(digits, nullptr, 16));
    return (lt_color){bgra.b, bgra.g, bgra.r, count == 8 ? bgra.a : 1};
}

/* Tiled 1.9 alone wrote `class` for objects and tiles. */
const char *lt_tiled_class(lt_tiled_reader *r, const lt_xml_element *element, const char *absent) {
    return lt_tiled_text(r, element, "class", lt_tiled_text(r, element, "type", absent));
}
