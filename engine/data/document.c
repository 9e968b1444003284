#include "data/document.h"

#include "base/charset.h"
#include "base/utf8.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>

enum { MAX_NUMBER_BYTES = 400 };

lt_position lt_document_position(const lt_document *document, size_t offset) {
    lt_position at = {document->file, 1, 1};
    for (size_t i = 0; i < offset; i++) {
        if (document->text[i] == '\n')
            at = (lt_position){at.file, at.line + 1, 1};
        else if (!lt_utf8_continues(document->text[i]))
            at.column++;
    }
    return at;
}

bool lt_document_refuse(lt_document *document, size_t offset, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    lt_error_format(&document->fault, format, arguments);
    va_end(arguments);
    document->fault_at = lt_document_position(document, offset);
    return false;
}

static void tidy_text(lt_document *document) {
    char *text = document->text, *out = text;
    for (size_t i = lt_utf8_bom_length(text, document->length); i < document->length; i++)
        if (text[i] != '\r' || text[i + 1] != '\n') *out++ = (char)(text[i] == '\r' ? '\n' : text[i]);
    *out = 0;
    document->length = (size_t)(out - text);
}

static bool decode(lt_document *document, const lt_bytes *bytes, const char *declared) {
    if (bytes->size > LT_MAX_DOCUMENT_BYTES)
        return lt_document_refuse(document, 0, "this file is larger than the limit of %d MiB; split it",
                                  LT_MAX_DOCUMENT_BYTES >> 20);
    const char *encoding = lt_is_utf16(bytes->data, bytes->size)                       ? "UTF-16"
                           : lt_utf8_bom_length(bytes->data, bytes->size) || !declared ? "UTF-8"
                                                                                       : declared;
    bool is_whole;
    document->text = lt_charset_to_utf8(encoding, bytes->data, bytes->size, &document->length, &is_whole);
    if (!document->text)
        return lt_document_refuse(document, 0,
                                  "the encoding \"%.*s\" is unknown; name one such as GBK, Big5 or Shift_JIS",
                                  LT_QUOTE(encoding));
    tidy_text(document);
    size_t length = strlen(document->text);
    if (length < document->length)
        return lt_document_refuse(document, length,
                                  "a zero byte is not text; export the file as CSV or JSON, in UTF-8");
    return is_whole || lt_document_refuse(
                           document, length,
                           "these bytes are not %.*s; save the file as UTF-8 (in Excel, as \"CSV UTF-8\"), "
                           "or name its encoding, as in {encoding = \"%s\"}",
                           LT_QUOTE(encoding), declared ? "GB18030" : "GBK");
}

bool lt_document_read(lt_files *files, const lt_file *file, const char *encoding, lt_document *out) {
    *out = (lt_document){.file = file, .fault_at = {file, 1, 1}};
    lt_bytes bytes;
    if (!lt_files_read(files, file, &bytes, &out->fault)) return false;
    bool is_decoded = decode(out, &bytes, encoding);
    lt_bytes_free(&bytes);
    return is_decoded;
}

static bool skip_digits(const char **at) {
    const char *start = *at;
    while (isdigit((unsigned char)**at)) ++*at;
    return *at > start;
}

lt_number_outcome lt_datum_number(const char *text, size_t length, char point, lt_datum *out) {
    if (length > MAX_NUMBER_BYTES) return LT_NOT_A_NUMBER;
    char copy[MAX_NUMBER_BYTES + 1];
    memcpy(copy, text, length);
    copy[length] = 0;
    const char *digits = copy + (copy[0] == '-'), *at = digits;
    if (!skip_digits(&at) || (digits[0] == '0' && at > digits + 1)) return LT_NOT_A_NUMBER;
    bool is_integer = at == copy + length;
    if (*at == point) {
        copy[at++ - copy] = '.';
        if (!skip_digits(&at)) return LT_NOT_A_NUMBER;
    }
    if (*at == 'e' || *at == 'E') {
        at += at[1] == '+' || at[1] == '-' ? 2 : 1;
        if (!skip_digits(&at)) return LT_NOT_A_NUMBER;
    }
    if (at != copy + length) return LT_NOT_A_NUMBER;
    errno = 0;
    *out = is_integer ? (lt_datum){LT_DATUM_INTEGER, .integer = strtoll(copy, nullptr, 10)}
                      : (lt_datum){LT_DATUM_FLOAT, .number = strtod(copy, nullptr)};
    return (is_integer ? errno == ERANGE : isinf(out->number)) ? LT_NUMBER_TOO_LARGE : LT_NUMBER_READ;
}
