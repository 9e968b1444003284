#include "base/utf8.h"
#include "text/internal.h"

#include <hb-ot.h>

enum { MAX_LANGUAGE_BYTES = 35 };

lt_fonts *lt_fonts_create(lt_files *files, lt_report *report) {
    lt_fonts *fonts = LT_NEW(lt_fonts);
    *fonts = (lt_fonts){.files = files,
                        .report = report,
                        .defs = {.files = files, .report = report},
                        .buffer = hb_buffer_create()};
    lt_atlas_init(&fonts->atlas, 1, LT_ATLAS_MAX_PAGES);
    LT_PUSH(fonts->faces, LT_NEW(lt_face));
    fonts->faces.items[0]->font = hb_font_get_empty();
    return fonts;
}

static void free_font(void *value) {
    lt_font *font = value;
    free(font->faces.items);
    lt_line_breaker_destroy(font->breaker);
    free(font->lone);
    free(font->pieces);
    free(font);
}

void lt_fonts_destroy(lt_fonts *fonts) {
    if (!fonts) return;
    lt_map_free(&fonts->fonts_by_key, free_font);
    LT_EACH (face, fonts->faces) {
        hb_font_destroy((*face)->font);
        lt_bytes_free(&(*face)->bytes);
        free(*face);
    }
    free(fonts->faces.items);
    free(fonts->preparing.items);
    free(fonts->shaped.items);
    lt_map_free(&fonts->faces_by_file, NULL);
    lt_map_free(&fonts->missing_characters, NULL);
    lt_text_layout_free(&fonts->scratch_layout);
    lt_rasteriser_destroy(fonts->rasteriser);
    hb_buffer_destroy(fonts->buffer);
    lt_atlas_free(&fonts->atlas);
    lt_system_fonts_free(&fonts->system);
    lt_fontdefs_free(&fonts->defs);
    free(fonts);
}

lt_fontdefs *lt_fonts_definitions(lt_fonts *fonts) {
    return &fonts->defs;
}

lt_atlas *lt_fonts_atlas(lt_fonts *fonts) {
    return &fonts->atlas;
}

size_t lt_fonts_missing_count(const lt_fonts *fonts) {
    return fonts->missing_characters.count + fonts->unplaced_glyphs;
}

bool lt_language_check(const char *tag, lt_error *error) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    size_t first = strspn(tag, letters), length = strlen(tag);
    bool is_valid =
        (first == 2 || first == 3) && (!tag[first] || tag[first] == '-') && length <= MAX_LANGUAGE_BYTES;
    for (size_t i = first; i < length && is_valid; i++)
        is_valid = strchr(letters, tag[i]) || strchr("-0123456789", tag[i]);
    return is_valid ||
           lt_fail(error, "must be a language tag such as zh-CN, zh-TW, ja, ko or en, got \"%.*s\"",
                   LT_QUOTE(tag));
}

lt_font *lt_fonts_get(lt_fonts *fonts, const lt_fontdef *def, const char *language) {
    struct {
        const lt_fontdef *def;
        char language[MAX_LANGUAGE_BYTES + 1];
    } key = {def, ""};
    size_t length = strnlen(language, MAX_LANGUAGE_BYTES);
    memcpy(key.language, language, length);
    lt_map_entry *entry = lt_map_put(&fonts->fonts_by_key, &key, sizeof(void *) + length);
    if (!entry->value) {
        lt_font *font = entry->value = LT_NEW(lt_font);
        *font = (lt_font){.fonts = fonts, .def = def, .language = entry->key + sizeof(void *)};
    }
    return entry->value;
}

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
    return hb_blob_create(bytes->data, (unsigned)bytes->size, HB_MEMORY_MODE_READONLY, NULL, NULL);
}

/* Its `font` is NULL if the bytes are unusable. */
static lt_face *create_face(lt_fonts *fonts, const lt_bytes *bytes, unsigned index) {
    lt_face *face = LT_NEW(lt_face);
    face->number = (uint32_t)fonts->faces.count;
    LT_PUSH(fonts->faces, face);
    hb_blob_t *blob = blob_of(bytes);
    hb_face_t *parsed = hb_face_create(blob, index);
    if (face->number <= LT_MAX_FACES && hb_face_get_glyph_count(parsed) > 0 &&
        has_whole_tables(bytes, index)) {
        face->font = hb_font_create(parsed);
        hb_font_set_scale(face->font, LT_UNITS_PER_EM, LT_UNITS_PER_EM);
    }
    hb_face_destroy(parsed);
    hb_blob_destroy(blob);
    return face;
}

static bool is_named_for(hb_blob_t *blob, unsigned index, const char *region) {
    hb_face_t *face = hb_face_create(blob, index);
    char family[128], *rest = NULL;
    hb_ot_name_get_utf8(face, HB_OT_NAME_ID_FONT_FAMILY, HB_LANGUAGE_INVALID, &(unsigned){sizeof family},
                        family);
    hb_face_destroy(face);
    for (char *word = strtok_r(family, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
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

/* The first face of one of the game's files or, if that is NULL, of the system's. It owns the bytes. */
static lt_face *open_file(lt_fonts *fonts, const lt_file *file, const char *path, lt_error *error) {
    uintptr_t key[] = {file ? (uintptr_t)file : (uintptr_t)path, 0};
    lt_face *first = lt_map_get(&fonts->faces_by_file, key, sizeof key);
    if (first) return first;
    lt_bytes bytes;
    if (!(file ? lt_files_map(fonts->files, file, &bytes, error) : lt_disk_map(path, &bytes, error)))
        return NULL;
    first = lt_map_put(&fonts->faces_by_file, key, sizeof key)->value = create_face(fonts, &bytes, 0);
    first->bytes = bytes;
    return first;
}

/* NULL if it is unusable. */
static lt_face *face_in_file(lt_fonts *fonts, lt_face *first, unsigned index) {
    uintptr_t key[] = {(uintptr_t)first, index};
    lt_face *face = index ? lt_map_get(&fonts->faces_by_file, key, sizeof key) : first;
    if (!face)
        face = lt_map_put(&fonts->faces_by_file, key, sizeof key)->value =
            create_face(fonts, &first->bytes, index);
    return face->font ? face : NULL;
}

static lt_face *open_source(lt_fonts *fonts, const lt_fontdef *def, const char *language, lt_error *error) {
    if (def->is_image)
        return lt_fail(error, "\"%s\" is an image font, and only TrueType and OpenType fonts are drawn",
                       def->name),
               NULL;
    const lt_file *file = lt_files_find(fonts->files, def->source, def->source_at.file, error);
    const char *name = lt_path_name(def->source), *backslash = strrchr(name, '\\');
    const char *installed =
        file ? NULL : lt_system_font_file(&fonts->system, backslash ? backslash + 1 : name);
    lt_face *first = file || installed ? open_file(fonts, file, installed, error) : NULL;
    if (!first) return NULL;
    lt_fail(error, "%s is damaged, or is not a TrueType or OpenType font", file ? file->shown : installed);
    return face_in_file(fonts, first, regional_index(&first->bytes, language));
}

static void add_face(lt_font *font, const lt_fontdef *def) {
    if (!def->source) return;
    lt_error error;
    lt_face *face = open_source(font->fonts, def, font->language, &error);
    if (face)
        LT_PUSH(font->faces, face);
    else
        lt_report_warning(font->fonts->report, def->source_at, "%s (a system font stands in)", error.text);
}

void lt_font_open(lt_font *font) {
    font->is_open = true;
    font->breaker = lt_line_breaker_create(font->language);
    lt_shaping_open(font);
    if (!font->def) return;
    add_face(font, font->def);
    LT_EACH (name, font->def->merged) {
        lt_error error;
        const lt_fontdef *other = lt_fontdefs_find(&font->fonts->defs, *name, font->def->at.file, &error);
        if (other)
            add_face(font, other);
        else
            lt_report_warning(font->fonts->report, font->def->at, "merge_fonts: %s", error.text);
    }
}

bool lt_face_has(const lt_face *face, uint32_t character) {
    hb_codepoint_t glyph;
    return hb_font_get_nominal_glyph(face->font, character, &glyph);
}

lt_face *lt_font_face_for(lt_font *font, uint32_t character) {
    LT_EACH (face, font->faces)
        if (lt_face_has(*face, character)) return *face;
    if (lt_map_get(&font->fonts->missing_characters, &character, sizeof character)) return NULL;
    lt_system_font installed = lt_system_font_for(&font->fonts->system, font->language, character);
    lt_error ignored;
    lt_face *first = installed.path ? open_file(font->fonts, NULL, installed.path, &ignored) : NULL;
    return first ? face_in_file(font->fonts, first, installed.index) : NULL;
}

lt_face *lt_font_first_face(lt_font *font) {
    lt_face *face = font->faces.count ? font->faces.items[0] : lt_font_face_for(font, 'x');
    return face ? face : font->fonts->faces.items[0];
}

void lt_font_note_missing(lt_font *font, uint32_t character) {
    lt_fonts *fonts = font->fonts;
    lt_map_entry *entry = lt_map_put(&fonts->missing_characters, &character, sizeof character);
    if (entry->value) return;
    entry->value = fonts;
    char bytes[LT_UTF8_MAX_BYTES];
    lt_report_warning(fonts->report, fonts->text_at,
                      "no font has \"%.*s\" (U+%04X); install one that does, or ship it with a .fontdef",
                      (int)lt_utf8_encode(character, bytes), bytes, character);
}
