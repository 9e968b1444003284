/* Text to glyphs. HarfBuzz shapes all of it, but each ideograph and each short word only once. */
#include "base/utf8.h"
#include "data/language.h"
#include "text/internal.h"

#include <unicode/uchar.h>

enum {
    CACHED_PIECES = 4096,
    MAX_CACHED_BYTES = 22,
    MAX_CACHED_GLYPHS = 14,
    MAX_FEATURES = LT_MAX_PIECE_BYTES / 3
};

typedef struct lt_cached_piece {
    uint8_t length, glyph_count : 7, is_backward : 1;
    char text[MAX_CACHED_BYTES];
    lt_shaped glyphs[MAX_CACHED_GLYPHS];
} cached_piece;

void lt_shaping_open(lt_font *font) {
    font->lone = lt_alloc(LT_LONE_CHARACTER_COUNT * sizeof *font->lone);
    font->pieces = lt_alloc(CACHED_PIECES * sizeof *font->pieces);
    lt_language language;
    font->has_western_marks = lt_language_parse(font->language, strlen(font->language), &language) &&
                              !lt_language_is_cjk(&language);
}

bool lt_character_joins(uint32_t character) {
    if (character < 0x300) return false;
    int kind = u_getIntPropertyValue((UChar32)character, UCHAR_GRAPHEME_CLUSTER_BREAK);
    return kind == U_GCB_EXTEND || kind == U_GCB_ZWJ || kind == U_GCB_SPACING_MARK || kind == U_GCB_V ||
           kind == U_GCB_T;
}

/* Kana are left out, since fonts kern them. */
bool lt_character_may_stand_alone(uint32_t character) {
    return (character >= 0x3400 && character <= 0x9FFF) ||                        /* ideographs */
           (character >= 0x3000 && character <= 0x301F) || character == 0x30FB || /* punctuation */
           (character >= 0xAC00 && character <= 0xD7A3) ||                        /* Hangul syllables */
           (character >= 0xF900 && character <= 0xFAFF) || /* compatibility ideographs */
           (character >= 0xFF01 && character <= 0xFF60);   /* full-width forms */
}

static int16_t narrow(hb_position_t units) {
    return (int16_t)lt_clamp(units, INT16_MIN, INT16_MAX);
}

/* The bytes from `start` to `end` of a piece, which one face and one script serve. */
typedef struct {
    size_t start, end;
    const lt_face *face;
    hb_script_t script;
    bool is_backward, is_upright; /* the latter: in a column */
} run;

static int orientation_of(uint32_t character) {
    return u_getIntPropertyValue((UChar32)character, UCHAR_VERTICAL_ORIENTATION);
}

/* In a column each upright glyph takes one square. Where the font has no vertical form of a mark,
   a bracket is turned, and a comma or full stop moves to the top right. */
static void stand_upright(const lt_face *face, uint32_t character, lt_shaped *glyph) {
    hb_codepoint_t usual;
    bool is_usual = !face->font || (hb_font_get_nominal_glyph(face->font, character, &usual) &&
                                    usual == (glyph->id & 0xFFFF));
    if (is_usual && orientation_of(character) == U_VO_TRANSFORMED_ROTATED && character != 0xFF1A &&
        character != 0xFF1B) {
        glyph->id |= LT_GLYPH_IS_SIDEWAYS;
        return;
    }
    hb_glyph_extents_t ink;
    bool is_stop = character == 0x3001 || character == 0x3002 || character == 0xFF0C || character == 0xFF0E;
    if (is_usual && is_stop && face->font && hb_font_get_glyph_extents(face->font, usual, &ink) &&
        ink.y_bearing < LT_UNITS_PER_EM / 3)
        glyph->dx = glyph->dy = LT_UNITS_PER_EM * 9 / 16;
    if (glyph->advance == 0) return;
    glyph->dx = narrow(glyph->dx + (LT_UNITS_PER_EM - glyph->advance) / 2);
    glyph->advance = LT_UNITS_PER_EM;
}

/* Dashes and dots run down the middle of a column, however low the font has them in a line. */
static void turn_sideways(const lt_face *face, uint32_t character, lt_shaped *glyph) {
    hb_glyph_extents_t ink;
    bool is_rule = character == 0x2014 || character == 0x2015 || character == 0x2025 || character == 0x2026;
    if (is_rule && face->font && hb_font_get_glyph_extents(face->font, glyph->id & 0xFFFF, &ink))
        glyph->dy = lt_pixel(LT_BASELINE_BELOW_CENTRE * LT_UNITS_PER_EM - (float)ink.y_bearing -
                             (float)ink.height / 2);
    glyph->id |= LT_GLYPH_IS_SIDEWAYS;
}

static void add_glyph(lt_font *font, run r, uint32_t character, lt_shaped glyph) {
    if (font->is_vertical && !r.is_upright) turn_sideways(r.face, character, &glyph);
    if (r.is_upright) stand_upright(r.face, character, &glyph);
    LT_PUSH(font->fonts->shaped, glyph);
}

static void shape_pictures(lt_font *font, const char *text, run r) {
    for (size_t at = r.start; at < r.end;) {
        size_t cluster = at;
        uint32_t character = lt_utf8_next(text, r.end, &at),
                 id = LT_GLYPH_IS_IMAGE | r.face->number << 16 | lt_image_glyph_for(r.face, character);
        if (lt_face_has(r.face, character))
            add_glyph(font, r, character,
                      (lt_shaped){id, lt_image_glyph_advance(r.face, id), .cluster = (uint16_t)cluster});
    }
}

static bool is_apostrophe(const char *text, run r, size_t start, size_t end) {
    if (start == r.start || end == r.end || r.script != HB_SCRIPT_LATIN) return false;
    return u_isalpha((UChar32)lt_utf8_previous(text, &start)) &&
           u_isalpha((UChar32)lt_utf8_next(text, r.end, &end));
}

/* Chinese and Western text share these marks, and Chinese fonts give them an em each unless asked. */
static unsigned ask_for_western_marks(const lt_font *font, const char *text, run r,
                                      hb_feature_t features[MAX_FEATURES]) {
    unsigned count = 0;
    for (size_t start = r.start, end = start; start < r.end && count < MAX_FEATURES; start = end) {
        uint32_t character = lt_utf8_next(text, r.end, &end);
        if (font->has_western_marks ? (character >= 0x2018 && character <= 0x201D) || character == 0x2026
                                    : character == 0x2019 && is_apostrophe(text, r, start, end))
            features[count++] = (hb_feature_t){HB_TAG('p', 'w', 'i', 'd'), 1, (unsigned)start, (unsigned)end};
    }
    return count;
}

static void shape_run(lt_font *font, const char *text, size_t length, run r) {
    static const hb_feature_t upright[] = {{HB_TAG('v', 'e', 'r', 't'), 1, 0, UINT32_MAX},
                                           {HB_TAG('k', 'e', 'r', 'n'), 0, 0, UINT32_MAX}};
    if (r.face->image) {
        shape_pictures(font, text, r);
        return;
    }
    hb_buffer_t *buffer = font->fonts->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf8(buffer, text, (int)length, (unsigned)r.start, (int)(r.end - r.start));
    hb_buffer_set_script(buffer, r.script == HB_SCRIPT_COMMON ? HB_SCRIPT_HAN : r.script);
    hb_buffer_set_language(buffer, hb_language_from_string(font->language, -1));
    hb_buffer_set_direction(buffer, r.is_backward ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_feature_t western[MAX_FEATURES];
    if (font->is_vertical)
        hb_shape(r.face->font, buffer, upright, r.is_upright ? LT_COUNT(upright) : 0);
    else
        hb_shape(r.face->font, buffer, western, ask_for_western_marks(font, text, r, western));
    if (r.is_backward) hb_buffer_reverse(buffer);

    unsigned count;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(buffer, nullptr);
    for (unsigned i = 0; i < count; i++) {
        size_t at = infos[i].cluster;
        uint32_t character = lt_utf8_next(text, length, &at);
        lt_shaped glyph = {r.face->number << 16 | (infos[i].codepoint & 0xFFFF),
                           narrow(positions[i].x_advance), narrow(positions[i].x_offset),
                           narrow(positions[i].y_offset), (uint16_t)infos[i].cluster};
        if (infos[i].codepoint == 0) {
            /* It may be a mark on a character that is there. */
            while (lt_face_has(r.face, character) && at < r.end) character = lt_utf8_next(text, length, &at);
            lt_font_note_missing(font, character);
            glyph = (lt_shaped){LT_MISSING_GLYPH, LT_MISSING_GLYPH_ADVANCE, .cluster = glyph.cluster};
        }
        add_glyph(font, r, character, glyph);
    }
}

static bool is_invisible(uint32_t character) {
    return character >= 0xAD && u_hasBinaryProperty((UChar32)character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

static const lt_face *choose_face(lt_font *font, uint32_t character, const lt_face *before) {
    if (before &&
        (is_invisible(character) || (lt_character_joins(character) && lt_face_has(before, character))))
        return before;
    const lt_face *face = is_invisible(character) ? nullptr : lt_font_face_for(font, character);
    return face ? face : lt_font_first_face(font);
}

static size_t end_of_marks(const char *text, size_t length, size_t at) {
    for (size_t next = at; at < length && lt_character_joins(lt_utf8_next(text, length, &next));) at = next;
    return at;
}

/* Whether it has the letter that starts the text and the marks that follow, apart or composed. */
static bool has_marked_letter(const lt_face *face, const char *text, size_t length) {
    size_t at = 0;
    hb_codepoint_t letter = lt_utf8_next(text, length, &at), composed;
    if (!face || !face->font || !lt_face_has(face, letter)) return false;
    while (at < length) {
        uint32_t mark = lt_utf8_next(text, length, &at);
        if (hb_unicode_compose(hb_unicode_funcs_get_default(), letter, mark, &composed) &&
            lt_face_has(face, composed))
            letter = composed;
        else if (!is_invisible(mark) && !lt_face_has(face, mark))
            return false;
    }
    return true;
}

/* A mark is placed well only on a letter of its own face. nullptr if the faces of these characters all lack
 * one.
 */
static const lt_face *face_for_marked_letter(lt_font *font, const char *text, size_t length) {
    for (size_t at = 0; at < length;) {
        uint32_t character = lt_utf8_next(text, length, &at);
        const lt_face *face = is_invisible(character) ? nullptr : lt_font_face_for(font, character);
        if (has_marked_letter(face, text, length)) return face;
    }
    return nullptr;
}

static void shape(lt_font *font, const char *text, size_t length, bool is_backward) {
    font->fonts->shaped.count = 0;
    run r = {.script = HB_SCRIPT_COMMON};
    while (r.end < length) {
        size_t next = r.end;
        uint32_t character = lt_utf8_next(text, length, &next);
        size_t marks_end = end_of_marks(text, length, next);
        const lt_face *face = marks_end > next && !lt_character_joins(character)
                                  ? face_for_marked_letter(font, text + r.end, marks_end - r.end)
                                  : nullptr;
        if (face)
            next = marks_end;
        else
            face = choose_face(font, character, r.face);
        hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
        if (script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN) script = HB_SCRIPT_COMMON;
        bool changes_script =
            script != HB_SCRIPT_COMMON && r.script != HB_SCRIPT_COMMON && script != r.script;
        bool is_upright =
            font->is_vertical &&
            (lt_character_joins(character) ? r.is_upright : orientation_of(character) != U_VO_ROTATED);
        if (r.face && (face != r.face || changes_script || is_upright != r.is_upright)) {
            shape_run(font, text, length, r);
            r = (run){.start = r.end, .script = HB_SCRIPT_COMMON};
        }
        r = (run){r.start,     next,      face, script == HB_SCRIPT_COMMON ? r.script : script,
                  is_backward, is_upright};
    }
    if (r.face) shape_run(font, text, length, r);
}

const lt_shaped *lt_shape_piece(lt_font *font, const char *text, size_t length, bool is_backward,
                                size_t *count) {
    cached_piece *cached = length <= MAX_CACHED_BYTES
                               ? &font->pieces[(lt_hash(text, length) + is_backward) % CACHED_PIECES]
                               : nullptr;
    if (cached && cached->length == length && cached->is_backward == is_backward &&
        memcmp(cached->text, text, length) == 0) {
        *count = cached->glyph_count;
        return cached->glyphs;
    }
    shape(font, text, length, is_backward);
    *count = font->fonts->shaped.count;
    if (cached && *count > 0 && *count <= MAX_CACHED_GLYPHS) {
        *cached = (cached_piece){(uint8_t)length, (uint8_t)*count, is_backward};
        memcpy(cached->text, text, length);
        memcpy(cached->glyphs, font->fonts->shaped.items, *count * sizeof(lt_shaped));
    }
    return font->fonts->shaped.items;
}

void lt_shape_lone_character(lt_font *font, uint32_t character) {
    lt_lone_character *lone = &font->lone[character - LT_FIRST_LONE_CHARACTER];
    lone->is_known = true;
    if (!lt_character_may_stand_alone(character)) return;
    char text[LT_UTF8_MAX_BYTES];
    size_t length = lt_utf8_encode(character, text);
    if (length > sizeof text) unreachable(); /* for the analyzer */
    shape(font, text, length, false);
    const lt_shaped *glyph = font->fonts->shaped.items;
    if (font->fonts->shaped.count != 1 || glyph->dx || glyph->dy || glyph->advance < 0 ||
        glyph->id & LT_GLYPH_IS_IMAGE)
        return;
    lone->id = glyph->id | LT_GLYPH_SNAPS;
    lone->advance = (uint16_t)glyph->advance;
    lone->breaks = lt_break_traits_of(font->breaker, character);
}
