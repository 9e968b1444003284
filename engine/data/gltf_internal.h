/* data/gltf_internal.h: what gltf.c (the file and its clips), gltf_accessor.c and gltf_copy.c share. */
#pragma once
#include "data/gltf.h"
#include "data/json_reader.h"

#include <json.h>

enum { LT_GLTF_FLOAT = 5126 };

struct lt_gltf {
    lt_json *root, *clips;
    LT_ARRAY(const char *) node_names;
    LT_ARRAY(lt_bytes) buffers;
};

/* A file may have anything anywhere, so these take any value, and nullptr. */
static inline lt_json *lt_gltf_member(const lt_json *object, const char *key) {
    return json_object_object_get(object, key);
}

static inline size_t lt_gltf_length(const lt_json *list) {
    return json_object_is_type(list, json_type_array) ? json_object_array_length(list) : 0;
}

static inline lt_json *lt_gltf_item(const lt_json *list, size_t index) {
    return index < lt_gltf_length(list) ? json_object_array_get_idx(list, index) : nullptr;
}

/* SIZE_MAX unless it is a number from 0 that fits 32 bits. */
static inline size_t lt_gltf_index(const lt_json *value) {
    int64_t number = value ? json_object_get_int64(value) : -1;
    return number >= 0 && number <= UINT32_MAX ? (size_t)number : SIZE_MAX;
}

static inline size_t lt_gltf_size(const lt_json *object, const char *key) {
    return (uint32_t)json_object_get_int64(lt_gltf_member(object, key));
}

static inline const char *lt_gltf_text(const lt_json *object, const char *key) {
    const char *text = json_object_get_string(lt_gltf_member(object, key));
    return text ? text : "";
}

/* The item of one of the file's lists that `object` gives the number of. */
static inline lt_json *lt_gltf_follow(const lt_gltf *gltf, const lt_json *object, const char *key,
                                      const char *list) {
    return lt_gltf_item(lt_gltf_member(gltf->root, list), lt_gltf_index(lt_gltf_member(object, key)));
}

typedef struct {
    float *numbers;
    size_t count, width;
} lt_gltf_numbers;

/* Of the accessor that `object` gives the number of. All are finite. */
bool lt_gltf_read_numbers(const lt_gltf *gltf, const lt_json *object, const char *key, lt_gltf_numbers *out,
                          lt_error *error);
