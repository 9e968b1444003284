/* data/json_reader.h: reading a JSON document. */
#pragma once
#include "data/document.h"
#include "data/json.h"

enum { LT_MAX_JSON_DEPTH = 200 };

/* The caller frees the result. JSON's null is nullptr. */
bool lt_json_parse(lt_document *document, lt_json **out);
void lt_json_free(lt_json *json);

lt_datum lt_json_datum(lt_json *json);
lt_json *lt_json_item(lt_json *list, size_t index);
/* In the file's order. `visit` need not return. */
void lt_json_each_member(lt_json *object, void (*visit)(void *context, const char *key, lt_json *value),
                         void *context);
