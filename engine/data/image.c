#include "data/image.h"

#include "base/maths.h"
#include "data/dds.h"

#include <stb_image.h>
#include <stb_image_write.h>

struct lt_images {
    lt_files *files;
    lt_map by_path;
    uint32_t use, last_id;
};

lt_images *lt_images_create(lt_files *files) {
    lt_images *images = LT_NEW(lt_images);
    images->files = files;
    return images;
}

void lt_image_destroy(lt_image *image) {
    free((void *)image->pixels); /* stb_image allocates with malloc too */
    free(image);
}

static void free_image(void *image) {
    lt_image_destroy(image);
}

void lt_images_destroy(lt_images *images) {
    if (!images) return;
    lt_map_free(&images->by_path, free_image);
    free(images);
}

/* Given memory, stb_image makes up whatever a file that was cut short lacks. A stream can tell. */
typedef struct {
    const char *next, *end;
    const char *read_ahead; /* stb_image's own buffer, which it fills first and need not fill whole */
    bool is_overrun;
} stream;

static int read_stream(void *context, char *out, int wanted) {
    stream *s = context;
    int count = lt_min(wanted, (int)(s->end - s->next));
    if (!s->read_ahead) s->read_ahead = out;
    s->is_overrun |= count < (out == s->read_ahead ? 1 : wanted);
    memcpy(out, s->next, (size_t)count);
    memset(out + count, 0, (size_t)(wanted - count));
    s->next += count;
    return count;
}

static void skip_stream(void *context, int count) {
    stream *s = context;
    s->next += lt_min(lt_max(count, 0), (int)(s->end - s->next));
}

static int is_stream_over(void *context) {
    const stream *s = context;
    return s->next == s->end;
}

static const uint8_t *load_pixels(const lt_bytes *bytes, lt_image *image) {
    static const stbi_io_callbacks callbacks = {read_stream, skip_stream, is_stream_over};
    stream s = {bytes->data, bytes->data + bytes->size};
    stbi_uc *pixels = stbi_load_from_callbacks(&callbacks, &s, &image->width, &image->height, &(int){}, 4);
    if (!s.is_overrun) return pixels;
    stbi_image_free(pixels);
    return nullptr;
}

static bool decode(const lt_bytes *bytes, const char *shown, lt_image *image, lt_error *error) {
    const stbi_uc *data = (const stbi_uc *)bytes->data;
    lt_dds dds = {};
    bool is_dds = lt_is_dds(bytes);
    bool is_known =
        is_dds ? lt_dds_open(bytes, &dds)
               : stbi_info_from_memory(data, (int)bytes->size, &image->width, &image->height, &(int){});
    if (is_dds) image->width = dds.width, image->height = dds.height;
    if (is_known && (image->width > LT_MAX_IMAGE_SIDE || image->height > LT_MAX_IMAGE_SIDE))
        return lt_fail(error, "%s is %dx%d, and an image may have at most %d pixels a side; scale it down",
                       shown, image->width, image->height, LT_MAX_IMAGE_SIDE);
    if (is_known && image->width > 0 && image->height > 0)
        image->pixels = is_dds ? lt_dds_decode(&dds) : load_pixels(bytes, image);
    if (!image->pixels)
        return lt_fail(error,
                       "%s is damaged, or is not a PNG, JPEG, TGA, BMP or DDS (DXT1, 3 or 5) image; save it "
                       "again as one of those",
                       shown);
    size_t size = (size_t)image->width * (size_t)image->height * 4;
    for (size_t i = 3; i < size && !image->has_alpha; i += 4) image->has_alpha = image->pixels[i] < 255;
    return true;
}

static bool read_image(lt_images *images, const lt_file *file, lt_image *out, lt_error *error) {
    lt_bytes bytes;
    if (!lt_files_read(images->files, file, &bytes, error)) return false;
    *out = (lt_image){.id = ++images->last_id, .file = file, .images = images, .first_use = images->use};
    bool is_decoded = decode(&bytes, file->shown, out, error);
    lt_bytes_free(&bytes);
    return is_decoded;
}

bool lt_images_get(lt_images *images, const char *name, const lt_file *from, const lt_image **out,
                   lt_error *error) {
    if (!name[0]) return *out = nullptr, true;
    const lt_file *file = lt_files_find(images->files, name, from, error);
    return file && lt_images_of_file(images, file, out, error);
}

bool lt_images_of_file(lt_images *images, const lt_file *file, const lt_image **out, lt_error *error) {
    lt_image *image = lt_map_named(&images->by_path, file->path);
    if (!image) {
        lt_image decoded;
        if (!read_image(images, file, &decoded, error)) return false;
        image = lt_map_put(&images->by_path, file->path, strlen(file->path))->value = LT_NEW(lt_image);
        *image = decoded;
    }
    lt_images_keep(*out = image);
    return true;
}

void lt_images_keep(const lt_image *image) {
    if (!image) return;
    lt_image *kept = (lt_image *)image;
    if (!kept->pixels) kept->first_use = kept->images->use;
    kept->last_use = kept->images->use;
}

lt_image *lt_image_decode(lt_images *images, const lt_bytes *bytes, const char *shown, lt_error *error) {
    lt_image *image = LT_NEW(lt_image);
    *image = (lt_image){.id = ++images->last_id, .images = images};
    if (decode(bytes, shown, image, error)) return image;
    free(image);
    return nullptr;
}

const lt_image *lt_images_known(const lt_images *images, const lt_file *file) {
    return lt_map_named(&images->by_path, file->path);
}

bool lt_images_reload(lt_images *images, const lt_file *file, lt_error *error) {
    lt_image *image = lt_map_named(&images->by_path, file->path), edited;
    if (!read_image(images, file, &edited, error)) return false;
    free((void *)image->pixels);
    edited.last_use = image->last_use;
    *image = edited;
    return true;
}

/* If the file has since gone or changed its size, the image is clear. */
const uint8_t *lt_image_pixels(const lt_image *image) {
    if (image->pixels) return image->pixels;
    lt_image again = {};
    lt_error ignored;
    if (!read_image(image->images, image->file, &again, &ignored) || again.width != image->width ||
        again.height != image->height) {
        free((void *)again.pixels);
        again.pixels = lt_alloc((size_t)image->width * (size_t)image->height * 4);
    }
    return ((lt_image *)image)->pixels = again.pixels;
}

uint16_t *lt_image_read_levels(const lt_image *image) {
    lt_bytes bytes;
    lt_error ignored;
    int width = 0, height = 0;
    uint16_t *levels = nullptr;
    if (lt_files_read(image->images->files, image->file, &bytes, &ignored)) {
        const stbi_uc *data = (const stbi_uc *)bytes.data;
        if (stbi_is_16_bit_from_memory(data, (int)bytes.size))
            levels = stbi_load_16_from_memory(data, (int)bytes.size, &width, &height, &(int){}, 1);
        lt_bytes_free(&bytes);
    }
    if (levels && width == image->width && height == image->height) return levels;
    size_t count = (size_t)image->width * (size_t)image->height;
    const uint8_t *pixel = lt_image_pixels(image);
    levels = lt_realloc(levels, count * sizeof *levels);
    for (size_t i = 0; i < count; i++, pixel += 4)
        levels[i] = (uint16_t)((pixel[0] + pixel[1] + pixel[2]) * 257 / 3);
    return levels;
}

uint8_t *lt_image_read_cube(const lt_image *image) {
    lt_bytes bytes;
    lt_error ignored;
    lt_dds dds;
    if (!lt_files_read(image->images->files, image->file, &bytes, &ignored)) return nullptr;
    bool is_same = lt_is_dds(&bytes) && lt_dds_open(&bytes, &dds) && dds.width == image->width &&
                   dds.height == image->height;
    uint8_t *pixels = is_same ? lt_dds_decode_cube(&dds, &bytes) : nullptr;
    lt_bytes_free(&bytes);
    return pixels;
}

uint32_t lt_images_begin_use(lt_images *images) {
    return ++images->use;
}

void lt_images_return_to(lt_images *images, uint32_t use) {
    lt_images_begin_use(images);
    LT_EACH_ENTRY (entry, images->by_path) {
        lt_image *image = entry->value;
        if (image->first_use < use) image->last_use = images->use;
    }
}

void lt_images_release_unused(lt_images *images, void (*on_release)(void *context, const lt_image *image),
                              void *context) {
    LT_EACH_ENTRY (entry, images->by_path) {
        lt_image *image = entry->value;
        if (image->last_use == images->use || !image->pixels) continue;
        on_release(context, image);
        free((void *)image->pixels);
        image->pixels = nullptr;
    }
}

static void append_bytes(void *png, void *data, int size) {
    lt_string_append(png, data, (size_t)size);
}

bool lt_image_write_png(const char *path, int width, int height, const uint8_t *rgb, lt_error *error) {
    lt_string png = {};
    bool is_written = stbi_write_png_to_func(append_bytes, &png, width, height, 3, rgb, 0)
                          ? lt_disk_write(path, png.bytes, png.length, error)
                          : lt_fail(error, "cannot write %s: out of memory", path);
    lt_string_free(&png);
    return is_written;
}
