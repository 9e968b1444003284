/* From the pictures of a sky, in any of their usual arrangements, to the six faces of a cube. */
#include "effects/sky/sky.h"

enum { FACES = 6, LARGEST_RESAMPLED_SIDE = 1024 };

static const char *const face_names[][FACES] = {{"px", "nx", "py", "ny", "pz", "nz"},
                                                {"posx", "negx", "posy", "negy", "posz", "negz"},
                                                {"rt", "lf", "up", "dn", "fr", "bk"},
                                                {"right", "left", "top", "bottom", "front", "back"},
                                                {"right", "left", "up", "down", "front", "back"}};

/* Returns how many were found before one was not. */
static int find_named(lt_images *images, const char *source, const char *const names[FACES],
                      const lt_file *from, const lt_image *out[FACES], lt_error *error) {
    const char *star = strchr(source, '*');
    for (int face = 0; face < FACES; face++) {
        char *name = lt_format("%.*s%s%s", (int)(star - source), source, names[face], star + 1);
        bool is_found = lt_images_get(images, name, from, &out[face], error);
        free(name);
        if (!is_found) return face;
    }
    return FACES;
}

bool lt_sky_find_pictures(lt_images *images, const char *source, const lt_file *from, const lt_image *out[6],
                          lt_error *error) {
    out[1] = nullptr;
    if (!strchr(source, '*')) return lt_images_get(images, source, from, &out[0], error);
    int most = 0;
    lt_fail(error,
            "no six files fit \"%.*s\"; the * stands for px, nx, py, ny, pz and nz, or for rt, lf, up, "
            "dn, fr and bk",
            LT_QUOTE(source));
    for (size_t i = 0; i < LT_COUNT(face_names) && most < FACES; i++) {
        lt_error cause;
        int count = find_named(images, source, face_names[i], from, out, &cause);
        if (count > most && count < FACES) *error = cause;
        most = lt_max(most, count);
    }
    return most == FACES;
}

/* In the cube's own space, whose +Z is the front. */
static lt_float4 way_of(int face, int x, int y, int side) {
    float u = (2 * (float)x + 1) / (float)side - 1, v = (2 * (float)y + 1) / (float)side - 1;
    const lt_float4 ways[] = {{1, -v, -u}, {-1, -v, u}, {u, 1, v}, {u, -1, -v}, {u, -v, 1}, {-u, -v, -1}};
    return lt_unit4(ways[face], ways[face]);
}

static uint8_t *pixel_at(const lt_sky_faces *faces, int face, int x, int y) {
    return faces->pixels + 4 * ((size_t)(face * faces->side + y) * (size_t)faces->side + (size_t)x);
}

static void sample_panorama(const lt_image *image, lt_float4 way, uint8_t *out) {
    float x = (atan2f(way[0], way[2]) / (2 * GLM_PIf) + 1.5F) * (float)image->width - 0.5F,
          y = glm_clamp(acosf(glm_clamp(way[1], -1, 1)) / GLM_PIf * (float)image->height - 0.5F, 0,
                        (float)image->height - 1);
    const uint32_t *pixels = (const uint32_t *)lt_image_pixels(image);
    uint32_t rows[2];
    for (int i = 0; i < 2; i++) {
        const uint32_t *row = pixels + (size_t)lt_min((int)y + i, image->height - 1) * (size_t)image->width;
        rows[i] = lt_color_mix(row[(int)x % image->width], row[((int)x + 1) % image->width], x - floorf(x));
    }
    memcpy(out, &(uint32_t){lt_color_mix(rows[0], rows[1], y - floorf(y))}, 4);
}

static void make_room(lt_sky_faces *faces, int side) {
    faces->side = side;
    faces->pixels = lt_alloc((size_t)side * (size_t)side * 4 * FACES);
}

static void unwrap_panorama(const lt_image *image, lt_sky_faces *out) {
    make_room(out, (int)lt_clamp(image->width / 3.0, 1, LARGEST_RESAMPLED_SIDE));
    for (int row = 0; row < FACES * out->side; row++)
        for (int x = 0, face = row / out->side, y = row % out->side; x < out->side; x++)
            sample_panorama(image, way_of(face, x, y, out->side), pixel_at(out, face, x, y));
}

/* `cell` counts in faces, along the picture's rows. */
static void copy_face(const lt_image *image, int cell, int face, lt_sky_faces *out) {
    int side = out->side, across = image->width / side, left = cell % across * side,
        top = cell / across * side;
    for (int y = 0; y < side; y++)
        memcpy(pixel_at(out, face, 0, y),
               lt_image_pixels(image) + 4 * ((size_t)(top + y) * (size_t)image->width + (size_t)left),
               4 * (size_t)side);
}

static bool cut_one(const lt_image *image, lt_sky_faces *out, lt_error *error) {
    static const int cross[] = {6, 4, 1, 9, 5, 7};
    int width = image->width, height = image->height;
    bool is_cross = 3 * width == 4 * height;
    if (width == height && (out->pixels = lt_image_read_cube(image))) return out->side = width, true;
    if (width == 2 * height) return unwrap_panorama(image, out), true;
    if (!is_cross && width != FACES * height && height != FACES * width)
        return lt_fail(error,
                       "%s is %dx%d, which is no whole sky; give a panorama (2:1), a cross (4:3), a strip "
                       "(6:1), a DDS cube map, or six files as in \"sky_*.png\"",
                       image->file->shown, width, height);
    make_room(out, is_cross ? width / 4 : lt_min(width, height));
    for (int face = 0; face < FACES; face++) copy_face(image, is_cross ? cross[face] : face, face, out);
    return true;
}

static bool cut_six(const lt_image *const pictures[FACES], lt_sky_faces *out, lt_error *error) {
    int side = pictures[0]->width;
    for (int face = 0; face < FACES; face++)
        if (pictures[face]->width != side || pictures[face]->height != side)
            return lt_fail(error, "%s is %dx%d, but the six faces must be squares of one size; make it %dx%d",
                           pictures[face]->file->shown, pictures[face]->width, pictures[face]->height, side,
                           side);
    make_room(out, side);
    for (int face = 0; face < FACES; face++) copy_face(pictures[face], 0, face, out);
    return true;
}

static void find_means(lt_sky_faces *faces) {
    const int samples = 16;
    lt_float4 horizon = {}, above = {};
    for (int i = 0; i < FACES * samples * samples; i++) {
        int face = i / (samples * samples), x = i % samples, y = i / samples % samples;
        uint32_t bits;
        memcpy(&bits,
               pixel_at(faces, face, (2 * x + 1) * faces->side / (2 * samples),
                        (2 * y + 1) * faces->side / (2 * samples)),
               4);
        vec3 color;
        lt_color_to_linear(lt_color_unpack(bits), 1, color);
        float height = way_of(face, x, y, samples)[1];
        if (height > 0) *(height < 0.1F ? &horizon : &above) += (lt_float4){color[0], color[1], color[2], 1};
    }
    faces->horizon = horizon / horizon[3], faces->mean = above / above[3];
}

bool lt_sky_cut_faces(const lt_image *const pictures[6], lt_sky_faces *out, lt_error *error) {
    *out = (lt_sky_faces){};
    return (pictures[1] ? cut_six(pictures, out, error) : cut_one(pictures[0], out, error)) &&
           (find_means(out), true);
}
