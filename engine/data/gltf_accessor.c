/* The numbers in a glTF file's buffers. */
#include "data/gltf_internal.h"

#include <math.h>

enum { BYTE = 5120, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT, UNSIGNED_INT = 5125 };
enum { MAX_ITEMS = 50000000 };

typedef struct {
    const char *first;
    size_t type, stride;
} column;

static size_t size_of(size_t type) {
    return type == BYTE || type == UNSIGNED_BYTE           ? 1
           : type == SHORT || type == UNSIGNED_SHORT       ? 2
           : type == UNSIGNED_INT || type == LT_GLTF_FLOAT ? 4
                                                           : 0;
}

static size_t width_of(const char *type) {
    static const char *const types[] = {[1] = "SCALAR", "VEC2", "VEC3", "VEC4", [16] = "MAT4"};
    size_t width = LT_COUNT(types) - 1;
    while (width && !(types[width] && strcmp(types[width], type) == 0)) width--;
    return width;
}

/* `place` has a bufferView and a byteOffset. False if the items do not lie within that view. */
static bool locate(const lt_gltf *gltf, const lt_json *place, size_t type, size_t count, size_t width,
                   column *out) {
    const lt_json *view = lt_gltf_follow(gltf, place, "bufferView", "bufferViews");
    size_t buffer = lt_gltf_index(lt_gltf_member(view, "buffer")), item_bytes = width * size_of(type);
    size_t start = lt_gltf_size(view, "byteOffset"), length = lt_gltf_size(view, "byteLength");
    size_t offset = lt_gltf_size(place, "byteOffset"), stride = lt_gltf_size(view, "byteStride");
    if (!stride) stride = item_bytes;
    if (buffer >= gltf->buffers.count || start + length > gltf->buffers.items[buffer].size || !item_bytes ||
        !count || offset + (count - 1) * stride + item_bytes > length)
        return false;
    *out = (column){gltf->buffers.items[buffer].data + start + offset, type, stride};
    return true;
}

static double number_at(const column *from, size_t item, size_t place, bool is_normalized) {
    union {
        int8_t i8;
        uint8_t u8;
        int16_t i16;
        uint16_t u16;
        uint32_t u32;
        float f32;
    } raw = {};
    size_t size = size_of(from->type);
    memcpy(&raw, from->first + item * from->stride + place * size, size);
    switch (from->type) {
    case BYTE: return is_normalized ? fmax(raw.i8 / 127.0, -1) : raw.i8;
    case UNSIGNED_BYTE: return raw.u8 / (is_normalized ? 255.0 : 1);
    case SHORT: return is_normalized ? fmax(raw.i16 / 32767.0, -1) : raw.i16;
    case UNSIGNED_SHORT: return raw.u16 / (is_normalized ? 65535.0 : 1);
    case UNSIGNED_INT: return raw.u32;
    default: return raw.f32;
    }
}

static bool read_item(const column *from, size_t item, bool is_normalized, size_t width, float *out) {
    for (size_t i = 0; i < width; i++)
        if (!isfinite(out[i] = (float)number_at(from, item, i, is_normalized))) return false;
    return true;
}

static bool read_accessor(const lt_gltf *gltf, const lt_json *accessor, lt_gltf_numbers *out) {
    size_t type = lt_gltf_size(accessor, "componentType"), count = lt_gltf_size(accessor, "count"),
           width = width_of(lt_gltf_text(accessor, "type"));
    bool is_normalized = json_object_get_boolean(lt_gltf_member(accessor, "normalized"));
    column values = {}, places;
    if (!count || count > MAX_ITEMS || !width ||
        (lt_gltf_member(accessor, "bufferView") && !locate(gltf, accessor, type, count, width, &values)))
        return false;
    *out = (lt_gltf_numbers){lt_alloc(count * width * sizeof(float)), count, width};
    for (size_t i = 0; values.first && i < count; i++)
        if (!read_item(&values, i, is_normalized, width, out->numbers + i * width)) return false;

    const lt_json *sparse = lt_gltf_member(accessor, "sparse"), *indices = lt_gltf_member(sparse, "indices");
    if (!sparse) return true;
    size_t changes = lt_gltf_size(sparse, "count");
    if (changes > count ||
        !locate(gltf, indices, lt_gltf_size(indices, "componentType"), changes, 1, &places) ||
        !locate(gltf, lt_gltf_member(sparse, "values"), type, changes, width, &values))
        return false;
    for (size_t i = 0; i < changes; i++) {
        double item = number_at(&places, i, 0, false);
        if (!(item >= 0 && item < (double)count) ||
            !read_item(&values, i, is_normalized, width, out->numbers + (size_t)item * width))
            return false;
    }
    return true;
}

bool lt_gltf_read_numbers(const lt_gltf *gltf, const lt_json *object, const char *key, lt_gltf_numbers *out,
                          lt_error *error) {
    return read_accessor(gltf, lt_gltf_follow(gltf, object, key, "accessors"), out) ||
           lt_fail(error,
                   " the accessor %.*s, for %.*s, is missing, reaches past its data, or holds what is no "
                   "number; export the model again",
                   LT_QUOTE(lt_gltf_text(object, key)), LT_QUOTE(key));
}
