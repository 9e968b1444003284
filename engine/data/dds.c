#include "data/dds.h"

/* Where the header keeps each number. */
enum {
    HEIGHT_AT = 12,
    WIDTH_AT = 16,
    LEVELS_AT = 28,
    FLAGS_AT = 80,
    CODE_AT = 84,
    BITS_AT = 88,
    MASKS_AT = 92,
    SIDES_AT = 112,
    HEADER_SIZE = 128,
    DX10_HEADER_SIZE = 148
};
enum { HAS_ALPHA = 0x1, IS_ALPHA = 0x2, HAS_CODE = 0x4, IS_LUMINANCE = 0x20000 };
enum { HAS_SIX_FACES = 0xFE00, MOST_LEVELS = 16 };
enum { BLOCK_SIDE = 4, BLOCK_PIXELS = 16 };

static uint64_t little_endian(const uint8_t *bytes, size_t count) {
    uint64_t number = 0;
    while (count-- > 0) number = number << 8 | bytes[count];
    return number;
}

static uint32_t word_at(const uint8_t *bytes, size_t at) {
    return (uint32_t)little_endian(bytes + at, 4);
}

bool lt_is_dds(const lt_bytes *bytes) {
    return bytes->size >= 4 && memcmp(bytes->data, "DDS ", 4) == 0;
}

static bool read_plain_format(const uint8_t *header, lt_dds *dds) {
    uint32_t flags = word_at(header, FLAGS_AT), bits = word_at(header, BITS_AT);
    for (size_t i = 0; i < 3; i++)
        dds->masks[i] = word_at(header, MASKS_AT + (flags & IS_LUMINANCE ? 0 : 4 * i));
    if (flags & (HAS_ALPHA | IS_ALPHA)) dds->masks[3] = word_at(header, MASKS_AT + 12);
    dds->pixel_size = bits / 8;
    return bits == 8 || bits == 16 || bits == 24 || bits == 32;
}

/* Direct3D 10 gives each of the three kinds three numbers in a row. */
static int dxt_of_dx10(uint32_t format) {
    enum { FIRST_OF_DXT1 = 70, LAST_OF_DXT5 = 78 };
    return format >= FIRST_OF_DXT1 && format <= LAST_OF_DXT5 ? (int)(format - FIRST_OF_DXT1) / 3 * 2 + 1 : 0;
}

static size_t block_size(const lt_dds *dds) {
    return dds->dxt == 1 ? 8 : 16;
}

static uint64_t picture_size(const lt_dds *dds, uint64_t width, uint64_t height) {
    return dds->dxt ? (width + 3) / 4 * ((height + 3) / 4) * block_size(dds)
                    : width * height * dds->pixel_size;
}

bool lt_dds_open(const lt_bytes *bytes, lt_dds *out) {
    const uint8_t *header = (const uint8_t *)bytes->data, *code = header + CODE_AT;
    if (bytes->size < HEADER_SIZE) return false;
    uint64_t width = word_at(header, WIDTH_AT), height = word_at(header, HEIGHT_AT);
    if (!width || !height || width > UINT16_MAX || height > UINT16_MAX) return false;
    *out = (lt_dds){.width = (int)width, .height = (int)height};
    size_t start = HEADER_SIZE;
    if (!(word_at(header, FLAGS_AT) & HAS_CODE)) {
        if (!read_plain_format(header, out)) return false;
    } else if (memcmp(code, "DX10", 4) == 0 && bytes->size >= DX10_HEADER_SIZE) {
        out->dxt = dxt_of_dx10(word_at(header, HEADER_SIZE));
        start = DX10_HEADER_SIZE;
    } else if (memcmp(code, "DXT", 3) == 0 && (code[3] == '1' || code[3] == '3' || code[3] == '5')) {
        out->dxt = code[3] - '0';
    }
    out->contents = header + start;
    uint64_t size = picture_size(out, width, height);
    return size > 0 && size <= bytes->size - start;
}

/* A channel that the format lacks is full. */
static uint8_t channel(uint64_t pixel, uint32_t mask) {
    return mask ? (uint8_t)(((pixel & mask) * 255 + mask / 2) / mask) : 255;
}

static void decode_colors(const uint8_t *block, bool may_be_clear, uint8_t pixels[BLOCK_PIXELS][4]) {
    static const uint32_t masks[] = {0xF800, 0x07E0, 0x001F, 0};
    uint64_t first = little_endian(block, 2), last = little_endian(block + 2, 2);
    bool has_clear = may_be_clear && first <= last;
    uint8_t palette[4][4];
    for (int i = 0; i < 4; i++) {
        int a = palette[0][i] = channel(first, masks[i]), b = palette[1][i] = channel(last, masks[i]);
        palette[2][i] = (uint8_t)(has_clear ? (a + b) / 2 : (2 * a + b) / 3);
        palette[3][i] = (uint8_t)(has_clear ? 0 : (a + 2 * b) / 3);
    }
    uint32_t choices = word_at(block, 4);
    for (int i = 0; i < BLOCK_PIXELS; i++, choices >>= 2) memcpy(pixels[i], palette[choices & 3], 4);
}

static void decode_graded_alpha(const uint8_t *block, uint8_t pixels[BLOCK_PIXELS][4]) {
    int first = block[0], last = block[1], steps = first > last ? 7 : 5;
    uint8_t palette[8] = {block[0], block[1], [7] = 255};
    for (int i = 1; i < steps; i++) palette[i + 1] = (uint8_t)(((steps - i) * first + i * last) / steps);
    uint64_t choices = little_endian(block + 2, 6);
    for (int i = 0; i < BLOCK_PIXELS; i++, choices >>= 3) pixels[i][3] = palette[choices & 7];
}

static void decode_block(const uint8_t *block, int dxt, uint8_t pixels[BLOCK_PIXELS][4]) {
    decode_colors(dxt == 1 ? block : block + 8, dxt == 1, pixels);
    if (dxt == 5) decode_graded_alpha(block, pixels);
    for (int i = 0; i < BLOCK_PIXELS && dxt == 3; i++)
        pixels[i][3] = channel(block[i / 2], i % 2 ? 0xF0 : 0x0F);
}

uint8_t *lt_dds_decode(const lt_dds *dds) {
    size_t width = (size_t)dds->width, height = (size_t)dds->height;
    uint8_t *out = lt_alloc(4 * width * height);
    const uint8_t *next = dds->contents;
    for (size_t i = 0; i < width * height && !dds->dxt; i++, next += dds->pixel_size)
        for (size_t j = 0; j < 4; j++)
            out[4 * i + j] = channel(little_endian(next, dds->pixel_size), dds->masks[j]);
    for (size_t top = 0; top < height && dds->dxt; top += BLOCK_SIDE) {
        for (size_t left = 0; left < width; left += BLOCK_SIDE, next += block_size(dds)) {
            uint8_t pixels[BLOCK_PIXELS][4];
            decode_block(next, dds->dxt, pixels);
            for (size_t i = 0; i < BLOCK_PIXELS; i++) {
                size_t x = left + i % BLOCK_SIDE, y = top + i / BLOCK_SIDE;
                if (x < width && y < height) memcpy(out + 4 * (y * width + x), pixels[i], 4);
            }
        }
    }
    return out;
}

uint8_t *lt_dds_decode_cube(const lt_dds *dds, const lt_bytes *bytes) {
    const uint8_t *header = (const uint8_t *)bytes->data;
    uint64_t stride = 0, face_size = 4 * (uint64_t)dds->width * (uint64_t)dds->height;
    for (uint32_t level = 0; level == 0 || (level < word_at(header, LEVELS_AT) && level < MOST_LEVELS);
         level++) {
        uint64_t side = dds->width >> level ? (uint64_t)dds->width >> level : 1;
        stride += picture_size(dds, side, side);
    }
    if ((word_at(header, SIDES_AT) & HAS_SIX_FACES) != HAS_SIX_FACES || dds->width != dds->height ||
        6 * stride > bytes->size - (size_t)(dds->contents - header))
        return nullptr;
    uint8_t *out = lt_alloc(6 * face_size);
    lt_dds face = *dds;
    for (size_t i = 0; i < 6; i++, face.contents += stride) {
        uint8_t *pixels = lt_dds_decode(&face);
        memcpy(out + i * face_size, pixels, face_size);
        free(pixels);
    }
    return out;
}
