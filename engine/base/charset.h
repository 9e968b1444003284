/* base/charset.h: text in other encodings. */
#pragma once
#include "base/memory.h"

/* Allocated text that ends with a zero byte, or nullptr if the charset is unknown. It stops before the first
   bytes that are not of the charset, and is then not whole. */
char *lt_charset_to_utf8(const char *charset, const char *bytes, size_t size, size_t *length, bool *is_whole);
