/* data/json.h: building a JSON document. What is put into an object or array belongs to it. */
#pragma once
#include "base/report.h"

typedef struct json_object lt_json;

lt_json *lt_json_object(void);
lt_json *lt_json_array(void);
lt_json *lt_json_bool(bool value);
lt_json *lt_json_integer(int64_t value);
/* With the seven digits that a float has. */
lt_json *lt_json_number(float value);
lt_json *lt_json_numbers(const float *values, size_t count);
/* Bytes that are not UTF-8 become U+FFFD. */
lt_json *lt_json_text(const char *text, size_t length);
void lt_json_put(lt_json *object, const char *key, lt_json *value);
void lt_json_push(lt_json *array, lt_json *value);
/* Also frees the document. */
bool lt_json_write(lt_json *document, const char *path, lt_error *error);
