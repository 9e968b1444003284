/* The faces in font files and pictures, each opened once. */
#include "text/internal.h"

#include <hb-ot.h>

/* 0 past the end. */
static size_t big_endian(const lt_bytes *bytes, size_t at, size_t length) {
    size_t number = 0;
    for (size_t i = 0; i < length && at + length <= bytes->size; i++)
        number = number << 8 | (unsigned char)bytes->data[at + i];
    return number;
}

/* HarfBuzz reads what there is of a file that was cut short, and its glyphs then come out blank. */
static bool has_whole_tables(const lt_bytes *bytes, unsigned index) {
    enum { HEADER = 12, TABLE_COUNT = 4, RECORD = 16, OFFSET = 8, LENGTH = 12 };
    bool is_collection = big_endian(bytes, 0, 4) == HB_TAG('t', 't', 'c', 'f');
    /* The upper half of an index picks an instance of a variable font. */
    size_t start = is_collection ? big_endian(bytes, HEADER + 4 * (size_t)(index & 0xFFFF), 4) : 0;
    for (size_t i = big_endian(bytes, start + TABLE_COUNT, 2); i-- > 0;) {
        size_t record = start + HEADER + i * RECORD;
        if (big_endian(bytes, record + OFFSET, 4) + big_endian(bytes, record + LENGTH, 4) > bytes->size)
            return false;
    }
    return true;
}

static hb_blob_t *blob_of(const lt_bytes *bytes) {
    return hb_blob_create(bytes->data, (unsigned)bytes->size, HB_MEMORY_MODE_READONLY, nullptr, nullptr);
}

static bool is_whole(hb_face_t *parsed, const lt_bytes *bytes, unsigned index) {
    return hb_face_get_glyph_count(parsed) > 0 && has_whole_tables(bytes, index);
}

static bool fail_as_damaged(const char *name, lt_error *error) {
    return lt_fail(error, "%s is damaged, or is not a TrueType or OpenType font", name);
}

bool lt_fonts_have_opened(const lt_fonts *fonts, const lt_file *file) {
    uintptr_t key[] = {(uintptr_t)file, 0};
    return lt_map_get(&fonts->faces_by_file, key, sizeof key);
}

bool lt_fonts_check_file(lt_fonts *fonts, const lt_file *file, lt_error *error) {
    lt_bytes bytes;
    if (!lt_files_read(fonts->files, file, &bytes, error)) return false;
    hb_blob_t *blob = blob_of(&bytes);
    hb_face_t *parsed = hb_face_create(blob, 0);
    bool is_sound = is_whole(parsed, &bytes, 0) || fail_as_damaged(file->shown, error);
    hb_face_destroy(parsed);
    hb_blob_destroy(blob);
    lt_bytes_free(&bytes);
    return is_sound;
}

static lt_face *add_face(lt_fonts *fonts) {
    lt_face *face = LT_NEW(lt_face);
    face->number = (uint32_t)fonts->faces.count;
    LT_PUSH(fonts->faces, face);
    return face;
}

/* Its `font` is nullptr if the bytes are unusable. */
static lt_face *create_face(lt_fonts *fonts, const lt_bytes *bytes, unsigned index) {
    lt_face *face = add_face(fonts);
    hb_blob_t *blob = blob_of(bytes);
    hb_face_t *parsed = hb_face_create(blob, index);
    if (face->number <= LT_MAX_FACES && is_whole(parsed, bytes, index)) {
        face->font = hb_font_create(parsed);
        hb_font_set_scale(face->font, LT_UNITS_PER_EM, LT_UNITS_PER_EM);
    }
    hb_face_destroy(parsed);
    hb_blob_destroy(blob);
    return face;
}

static bool is_named_for(hb_blob_t *blob, unsigned index, const char *region) {
    hb_face_t *face = hb_face_create(blob, index);
    char family[128], *rest = nullptr;
    hb_ot_name_get_utf8(face, HB_OT_NAME_ID_FONT_FAMILY, HB_LANGUAGE_INVALID, &(unsigned){sizeof family},
                        family);
    hb_face_destroy(face);
    for (char *word = strtok_r(family, " ", &rest); word; word = strtok_r(nullptr, " ", &rest))
        if (strcmp(word, region) == 0) return true;
    return false;
}

/* The face of a collection that has a language's forms of the hanzi; the first if none is named so. */
static unsigned regional_index(const lt_bytes *bytes, const char *language) {
    enum { MAX_FACES_SOUGHT = 64 };
    hb_blob_t *blob = blob_of(bytes);
    unsigned count = (unsigned)lt_min((int)hb_face_count(blob), MAX_FACES_SOUGHT), index = 0;
    while (count > 1 && index < count && !is_named_for(blob, index, lt_font_region(language))) index++;
    hb_blob_destroy(blob);
    return index < count ? index : 0;
}

/* The first face of one of the game's files or, if that is nullptr, of the system's. It owns the bytes. */
static lt_face *open_file(lt_fonts *fonts, const lt_file *file, const char *path, lt_error *error) {
    uintptr_t key[] = {file ? (uintptr_t)file : (uintptr_t)path, 0};
    lt_face *first = lt_map_get(&fonts->faces_by_file, key, sizeof key);
    if (first) return first;
    lt_bytes bytes;
    if (!(file ? lt_files_map(fonts->files, file, &bytes, error) : lt_disk_map(path, &bytes, error)))
        return nullptr;
    first = lt_map_put(&fonts->faces_by_file, key, sizeof key)->value = create_face(fonts, &bytes, 0);
    first->bytes = bytes;
    return first;
}

/* nullptr if it is unusable. */
static lt_face *face_in_file(lt_fonts *fonts, lt_face *first, unsigned index) {
    uintptr_t key[] = {(uintptr_t)first, index};
    lt_face *face = index ? lt_map_get(&fonts->faces_by_file, key, sizeof key) : first;
    if (!face)
        face = lt_map_put(&fonts->faces_by_file, key, sizeof key)->value =
            create_face(fonts, &first->bytes, index);
    return face->font ? face : nullptr;
}

static lt_face *face_of_picture(lt_fonts *fonts, const lt_fontdef *def, lt_error *error) {
    uintptr_t key[] = {(uintptr_t)def, 0};
    lt_face *face = lt_map_get(&fonts->faces_by_file, key, sizeof key);
    const lt_image *image;
    if (face || !lt_images_get(fonts->images, def->source, def->source_at.file, &image, error)) return face;
    if (!image || !def->glyphs.count || fonts->faces.count > LT_MAX_FACES)
        return lt_fail(
                   error,
                   "an image font needs a picture and its glyph lines; for a font file, write type truetype"),
               nullptr;
    face = lt_map_put(&fonts->faces_by_file, key, sizeof key)->value = add_face(fonts);
    face->image = image;
    face->def = def;
    LT_EACH (glyph, def->glyphs)
        lt_map_put(&face->image_glyphs, &glyph->character, sizeof glyph->character)->value = glyph;
    return face;
}

lt_face *lt_face_of_definition(lt_fonts *fonts, const lt_fontdef *def, const char *language,
                               lt_error *error) {
    if (def->is_image) return face_of_picture(fonts, def, error);
    const lt_file *file = lt_files_find(fonts->files, def->source, def->source_at.file, error);
    const char *name = lt_path_name(def->source), *backslash = strrchr(name, '\\');
    const char *installed =
        file ? nullptr : lt_system_font_file(&fonts->system, backslash ? backslash + 1 : name);
    lt_face *first = file || installed ? open_file(fonts, file, installed, error) : nullptr;
    if (!first) return nullptr;
    hb_blob_t *blob = blob_of(&first->bytes);
    unsigned count = hb_face_count(blob);
    hb_blob_destroy(blob);
    if (count && def->index >= count)
        return lt_fail(error, "index is %u, but the faces of this file are numbered 0 to %u", def->index,
                       count - 1),
               nullptr;
    fail_as_damaged(file ? file->shown : installed, error);
    return face_in_file(fonts, first, def->has_index ? def->index : regional_index(&first->bytes, language));
}

lt_face *lt_face_of_system(lt_fonts *fonts, lt_system_font installed) {
    lt_error ignored;
    lt_face *first = installed.path ? open_file(fonts, nullptr, installed.path, &ignored) : nullptr;
    return first ? face_in_file(fonts, first, installed.index) : nullptr;
}

lt_face *lt_face_thickened(lt_fonts *fonts, lt_face *face) {
    if (!face->thickened && face->font && fonts->faces.count <= LT_MAX_FACES) {
        face->thickened = add_face(fonts);
        face->thickened->font = hb_font_reference(face->font);
        face->thickened->is_thickened = true;
    }
    return face->thickened ? face->thickened : face;
}

bool lt_face_has(const lt_face *face, uint32_t character) {
    hb_codepoint_t glyph;
    return face->image ? character == ' ' || lt_image_glyph_for(face, character)
                       : hb_font_get_nominal_glyph(face->font, character, &glyph);
}
