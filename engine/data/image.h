/* data/image.h: the game's pictures, each decoded once, and writing PNG files. */
#pragma once
#include "data/files.h"

enum { LT_MAX_IMAGE_SIDE = 8192 };

typedef struct {
    int width, height;
    const uint8_t *pixels; /* nullptr while they are released; read them with lt_image_pixels */
    bool has_alpha;        /* some pixel is not opaque */
    uint32_t id;           /* from 1 */
    uint32_t first_use, last_use;
    const lt_file *file;
    struct lt_images *images;
} lt_image;

typedef struct lt_images lt_images;

lt_images *lt_images_create(lt_files *files);
void lt_images_destroy(lt_images *images);
/* The empty name gives nullptr. An image lasts as long as `images`. */
bool lt_images_get(lt_images *images, const char *name, const lt_file *from, const lt_image **out,
                   lt_error *error);

bool lt_images_of_file(lt_images *images, const lt_file *file, const lt_image **out, lt_error *error);
/* Counts as getting it again. It may be nullptr. */
void lt_images_keep(const lt_image *image);
/* A picture that has no file of its own, and belongs to the caller. `shown` names it in the error. */
lt_image *lt_image_decode(lt_images *images, const lt_bytes *bytes, const char *shown, lt_error *error);
void lt_image_destroy(lt_image *image);

/* nullptr if the file has not been read as an image. */
const lt_image *lt_images_known(const lt_images *images, const lt_file *file);
/* Gives that image what its file has now, and a new id. If that fails, it stays as it was. */
bool lt_images_reload(lt_images *images, const lt_file *file, lt_error *error);

/* sRGB and alpha, not premultiplied, from the top row down. */
const uint8_t *lt_image_pixels(const lt_image *image);

/* These two read its file again. The caller frees the result. */
/* Its grey, with the 16 bits that a PNG may have. */
uint16_t *lt_image_read_levels(const lt_image *image);
/* The pixels of the six faces of a DDS cube map; nullptr for any other file. */
uint8_t *lt_image_read_cube(const lt_image *image);

/* The pixels of the images that nobody gets between these two calls are freed, until they are next needed. */
uint32_t lt_images_begin_use(lt_images *images);
void lt_images_release_unused(lt_images *images, void (*on_release)(void *context, const lt_image *image),
                              void *context);

/* Begins a use of all the images that were there before that one began. */
void lt_images_return_to(lt_images *images, uint32_t use);

/* `rgb` has three bytes a pixel, from the top row down. */
bool lt_image_write_png(const char *path, int width, int height, const uint8_t *rgb, lt_error *error);
