#include "base/charset.h"

#include "base/utf8.h"

#include <iconv.h>
#include <strings.h>

char *lt_charset_to_utf8(const char *charset, const char *bytes, size_t size, size_t *length,
                         bool *is_whole) {
    /* To iconv, no name means the locale's, and a slash starts an order such as to skip bad bytes. */
    if (!charset[0] || strchr(charset, '/')) return nullptr;
    /* By its own name, iconv would make each backslash a yen sign. */
    iconv_t converter = iconv_open("UTF-8", strcasecmp(charset, "Shift_JIS") == 0 ? "CP932" : charset);
    if ((intptr_t)converter == -1) return nullptr;
    size_t room = size * LT_UTF8_MAX_BYTES;
    char *in = (char *)bytes, *text = lt_alloc(room + 1), *out = text;
    *is_whole = iconv(converter, &in, &size, &out, &room) != (size_t)-1 &&
                iconv(converter, nullptr, nullptr, &out, &room) != (size_t)-1;
    iconv_close(converter);
    *length = (size_t)(out - text);
    return text;
}
