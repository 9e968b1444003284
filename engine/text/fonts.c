#include "base/utf8.h"
#include "text/internal.h"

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

static void parse_face(lt_face *face, unsigned index) {
    hb_blob_t *blob =
        hb_blob_create(face->bytes.data, (unsigned)face->bytes.size, HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *parsed = hb_face_create(blob, index);
    if (hb_face_get_glyph_count(parsed) > 0) {
        face->font = hb_font_create(parsed);
        hb_font_set_scale(face->font, LT_UNITS_PER_EM, LT_UNITS_PER_EM);
    }
    hb_face_destroy(parsed);
    hb_blob_destroy(blob);
}

/* Of one of the game's files or, if that is NULL, of the system's. NULL if it is unusable. */
static lt_face *open_face(lt_fonts *fonts, const lt_file *file, lt_system_font installed, lt_error *error) {
    const char *path = file ? file->path : installed.path;
    uintptr_t key[] = {(uintptr_t)path, installed.index};
    lt_face *face = lt_map_get(&fonts->faces_by_file, key, sizeof key);
    lt_fail(error, "%s is damaged, or is not a TrueType or OpenType font", file ? file->shown : path);
    if (!face && fonts->faces.count <= LT_MAX_FACES) {
        face = lt_map_put(&fonts->faces_by_file, key, sizeof key)->value = LT_NEW(lt_face);
        face->number = (uint32_t)fonts->faces.count;
        LT_PUSH(fonts->faces, face);
        if (file ? lt_files_map(fonts->files, file, &face->bytes, error)
                 : lt_disk_map(path, &face->bytes, error))
            parse_face(face, installed.index);
    }
    return face && face->font ? face : NULL;
}

static lt_face *open_source(lt_fonts *fonts, const lt_fontdef *def, lt_error *error) {
    if (def->is_image)
        return lt_fail(error, "\"%s\" is an image font, and only TrueType and OpenType fonts are drawn",
                       def->name),
               NULL;
    const lt_file *file = lt_files_find(fonts->files, def->source, def->source_at.file, error);
    if (file) return open_face(fonts, file, (lt_system_font){0}, error);
    const char *name = lt_path_name(def->source), *backslash = strrchr(name, '\\');
    const char *installed = lt_system_font_file(&fonts->system, backslash ? backslash + 1 : name);
    return installed ? open_face(fonts, NULL, (lt_system_font){.path = installed}, error) : NULL;
}

static void add_face(lt_font *font, const lt_fontdef *def) {
    if (!def->source) return;
    lt_error error;
    lt_face *face = open_source(font->fonts, def, &error);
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
    return installed.path ? open_face(font->fonts, NULL, installed, &ignored) : NULL;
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
