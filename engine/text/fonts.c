#include "base/utf8.h"
#include "text/internal.h"

enum { MAX_LANGUAGE_BYTES = 35 };

static void add_empty_face(lt_fonts *fonts) {
    LT_PUSH(fonts->faces, LT_NEW(lt_face));
    fonts->faces.items[0]->font = hb_font_get_empty();
}

lt_fonts *lt_fonts_create(lt_files *files, lt_images *images, lt_report *report) {
    lt_fonts *fonts = LT_NEW(lt_fonts);
    *fonts = (lt_fonts){.files = files,
                        .images = images,
                        .report = report,
                        .defs = {{.kind = &lt_font_scripts, .files = files, .report = report}},
                        .buffer = hb_buffer_create()};
    lt_fonts_set_language(fonts, "zh");
    lt_atlas_init(&fonts->atlas, 1, LT_ATLAS_MAX_PAGES);
    add_empty_face(fonts);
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

static void close_faces(lt_fonts *fonts) {
    lt_map_free(&fonts->fonts_by_key, free_font);
    LT_EACH (face, fonts->faces) {
        hb_font_destroy((*face)->font);
        lt_bytes_free(&(*face)->bytes);
        lt_map_free(&(*face)->image_glyphs, nullptr);
        free(*face);
    }
    fonts->faces.count = fonts->preparing.count = 0;
    lt_map_free(&fonts->faces_by_file, nullptr);
    lt_map_free(&fonts->missing_characters, nullptr);
}

void lt_fonts_close_all(lt_fonts *fonts) {
    close_faces(fonts);
    add_empty_face(fonts);
    lt_fontdefs_forget(&fonts->defs);
    lt_atlas_clear(&fonts->atlas);
    fonts->edition++;
}

void lt_fonts_destroy(lt_fonts *fonts) {
    if (!fonts) return;
    close_faces(fonts);
    free(fonts->faces.items);
    free(fonts->preparing.items);
    free(fonts->shaped.items);
    lt_text_layout_free(&fonts->scratch_layout);
    lt_rasteriser_destroy(fonts->rasteriser);
    hb_buffer_destroy(fonts->buffer);
    lt_atlas_free(&fonts->atlas);
    lt_system_fonts_free(&fonts->system);
    lt_fontdefs_free(&fonts->defs);
    lt_string_free(&fonts->language);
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

void lt_fonts_prefer_monospace(lt_fonts *fonts) {
    fonts->system.prefers_monospace = true;
}

void lt_fonts_set_language(lt_fonts *fonts, const char *language) {
    lt_string_set(&fonts->language, language, strlen(language));
}

static lt_font *get_font(lt_fonts *fonts, const lt_fontdef *def, const char *language, bool is_bold,
                         bool is_vertical) {
    typedef struct {
        const lt_fontdef *def;
        bool is_bold, is_vertical;
        char language[MAX_LANGUAGE_BYTES + 1];
    } font_key;
    font_key key = {def, is_bold, is_vertical};
    size_t length = strnlen(language, MAX_LANGUAGE_BYTES);
    memcpy(key.language, language, length);
    lt_map_entry *entry = lt_map_put(&fonts->fonts_by_key, &key, offsetof(font_key, language) + length);
    if (!entry->value) {
        lt_font *font = entry->value = LT_NEW(lt_font);
        *font = (lt_font){fonts, def, entry->key + offsetof(font_key, language), is_bold, is_vertical};
    }
    return entry->value;
}

lt_font *lt_fonts_get(lt_fonts *fonts, const lt_fontdef *def, const char *language) {
    return get_font(fonts, def, language ? language : fonts->language.bytes, false, false);
}

lt_font *lt_font_variant(lt_font *font, bool is_bold, bool is_vertical) {
    return font->is_bold == is_bold && font->is_vertical == is_vertical
               ? font
               : get_font(font->fonts, font->def, font->language, is_bold, is_vertical);
}

bool lt_font_is_bold(const lt_font *font) {
    return font->is_bold;
}

const lt_image *lt_font_picture(const lt_font *font) {
    const lt_image *image = font->faces.count ? font->faces.items[0]->image : nullptr;
    return image && image->has_alpha ? image : nullptr;
}

static const lt_fontdef *find_other(const lt_font *font, const lt_fontdef *def, const char *attribute,
                                    const char *name) {
    lt_error error;
    const lt_fontdef *other = lt_fontdefs_find(&font->fonts->defs, name, def->at.file, &error);
    if (!other) lt_report_warning(font->fonts->report, def->at, "%s: %s", attribute, error.text);
    return other;
}

static void add_face(lt_font *font, const lt_fontdef *def) {
    const lt_fontdef *bold =
        font->is_bold && def->bold_name ? find_other(font, def, "bold", def->bold_name) : nullptr;
    if (bold) def = bold;
    if (!def->source) return;
    lt_error error;
    lt_face *face = lt_face_of_definition(font->fonts, def, font->language, &error);
    if (face)
        LT_PUSH(font->faces, font->is_bold && !bold ? lt_face_thickened(font->fonts, face) : face);
    else
        lt_report_warning(font->fonts->report, def->source_at, "%s (a system font stands in)", error.text);
}

/* Each font is followed by those that it merges, and theirs; none comes twice. */
static void add_chain(lt_font *font, const lt_fontdef *def, lt_map *seen) {
    enum { LONGEST_CHAIN = 256 };
    if (!def || seen->count == LONGEST_CHAIN || lt_map_named(seen, def->name)) return;
    lt_map_put(seen, def->name, strlen(def->name))->value = font;
    add_face(font, def);
    LT_EACH (name, def->merged) add_chain(font, find_other(font, def, "merge_fonts", *name), seen);
}

void lt_font_open(lt_font *font) {
    font->is_open = true;
    font->breaker = lt_line_breaker_create(font->language);
    lt_shaping_open(font);
    lt_map seen = {};
    add_chain(font, font->def, &seen);
    lt_map_free(&seen, nullptr);
}

lt_face *lt_font_face_for(lt_font *font, uint32_t character) {
    LT_EACH (face, font->faces)
        if (lt_face_has(*face, character)) return *face;
    if (lt_map_get(&font->fonts->missing_characters, &character, sizeof character)) return nullptr;
    lt_system_font installed =
        lt_system_font_for(&font->fonts->system, font->language, font->is_bold, character);
    lt_face *face = lt_face_of_system(font->fonts, installed);
    return face && font->is_bold && !installed.is_bold ? lt_face_thickened(font->fonts, face) : face;
}

lt_face *lt_font_first_face(lt_font *font) {
    lt_face *face =
        font->faces.count && font->faces.items[0]->font ? font->faces.items[0] : lt_font_face_for(font, 'x');
    return face && face->font ? face : font->fonts->faces.items[0];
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
