#include "data/json.h"

#include "base/disk.h"
#include "base/utf8.h"

#include <json_object.h>
#include <math.h>
#include <stdio.h>

lt_json *lt_json_object(void) {
    return json_object_new_object();
}

lt_json *lt_json_array(void) {
    return json_object_new_array();
}

lt_json *lt_json_bool(bool value) {
    return json_object_new_boolean(value);
}

lt_json *lt_json_integer(int64_t value) {
    return json_object_new_int64(value);
}

lt_json *lt_json_number(float value) {
    if (!isfinite(value)) return nullptr; /* JSON's null */
    char text[32];
    snprintf(text, sizeof text, "%.7g", value == 0 ? 0 : value);
    return json_object_new_double_s(value, text);
}

lt_json *lt_json_numbers(const float *values, size_t count) {
    lt_json *array = lt_json_array();
    for (size_t i = 0; i < count; i++) lt_json_push(array, lt_json_number(values[i]));
    return array;
}

lt_json *lt_json_text(const char *text, size_t length) {
    lt_string valid = {};
    lt_utf8_append_valid(&valid, text, length);
    lt_json *json = json_object_new_string_len(lt_string_text(&valid), (int)valid.length);
    lt_string_free(&valid);
    return json;
}

void lt_json_put(lt_json *object, const char *key, lt_json *value) {
    json_object_object_add(object, key, value);
}

void lt_json_push(lt_json *array, lt_json *value) {
    json_object_array_add(array, value);
}

bool lt_json_write(lt_json *document, const char *path, lt_error *error) {
    size_t length;
    const char *text = json_object_to_json_string_length(
        document, JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED | JSON_C_TO_STRING_NOSLASHESCAPE,
        &length);
    bool is_written = text ? lt_disk_write(path, text, length, error)
                           : lt_fail(error, "cannot write %s: out of memory", path);
    json_object_put(document);
    return is_written;
}
