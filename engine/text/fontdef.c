#include "text/fontdef.h"

#include "base/utf8.h"
#include "data/ogre_values.h"

#include <strings.h>

enum { TYPE, SOURCE, SIZE, RESOLUTION, CODE_POINTS, MERGE_FONTS, INDEX, BOLD, GLYPH };
static const char *const attributes[] = {"type",        "source", "size", "resolution", "code_points",
                                         "merge_fonts", "index",  "bold", "glyph",      nullptr};
static const char *const ignored[] = {"character_spacer", "antialias_colour", nullptr};

static bool read_number(lt_report *report, const lt_ogre_statement *line, float most, float *out) {
    float number;
    if (!lt_ogre_numbers(report, line, 1, 1, &number)) return false;
    if (number >= 0 && number <= most) return *out = number, true;
    lt_report_warning(report, line->words[1].at, "%s is skipped; write a number in 0..%g in place of %g",
                      line->words[0].text, most, number);
    return false;
}

static unsigned long read_code_point(const char **text) {
    char *end;
    if (**text < '0' || **text > '9') return LT_LAST_CODE_POINT + 1;
    unsigned long code = strtoul(*text, &end, strncasecmp(*text, "0x", 2) == 0 ? 16 : 10);
    *text = end;
    return code;
}

bool lt_code_range_read(const char **text, lt_code_range *out) {
    unsigned long first = read_code_point(text), last = first;
    if (**text == '-') {
        ++*text;
        last = read_code_point(text);
    }
    *out = (lt_code_range){(uint32_t)first, (uint32_t)last};
    return first <= last && last <= LT_LAST_CODE_POINT && strchr(",; \t\r\n", **text);
}

static void read_ranges(lt_report *report, lt_fontdef *def, const lt_ogre_word *word) {
    for (const char *text = word->text; *text; text += strspn(text, ",;")) {
        lt_code_range range;
        if (!lt_code_range_read(&text, &range)) {
            lt_report_warning(
                report, word->at,
                "\"%.*s\" is skipped; write a range of code points as 19968-40869 or 0x4e00-0x9fa5",
                LT_QUOTE(word->text));
            return;
        }
        LT_PUSH(def->code_points, range);
    }
}

static void read_merged(lt_report *report, lt_fontdef *def, const lt_ogre_word *name) {
    enum { MAX_MERGED = 64 };
    if (def->merged.count < MAX_MERGED)
        LT_PUSH(def->merged, name->text);
    else
        lt_report_warning(report, def->at, "a font may merge at most %d others; the rest are skipped",
                          MAX_MERGED);
}

/* One character, or `u` and its decimal code; then the corners. A bare space leaves only those. */
static void read_glyph(lt_report *report, lt_fontdef *def, const lt_ogre_statement *line) {
    enum { MAX_GLYPHS = 0xFFFF };
    size_t first_number = line->word_count == 5 ? 1 : 2;
    const char *name = first_number == 1 ? " " : line->words[1].text, *digits = name + 1;
    size_t length = strlen(name), at = 0;
    lt_image_glyph glyph = {name[0] == 'u' && length > 1
                                ? (uint32_t)lt_clamp((double)read_code_point(&digits), 0, UINT32_MAX)
                            : length == 1 ? (unsigned char)name[0]
                                          : lt_utf8_next(name, length, &at)};
    if (line->word_count < 5 || glyph.character > LT_LAST_CODE_POINT || (at ? at < length : *digits) ||
        def->glyphs.count == MAX_GLYPHS) {
        lt_report_warning(report, line->at,
                          "this glyph is skipped; write it as glyph A 0 0 0.25 0.5, or with u65 for the A, "
                          "at most %d times",
                          MAX_GLYPHS);
    } else if (lt_ogre_numbers(report, line, first_number, LT_COUNT(glyph.uv), glyph.uv)) {
        /* Some tools count from the picture's bottom, and then give the top the larger number. */
        if (glyph.uv[1] > glyph.uv[3]) glyph.uv[1] = 1 - glyph.uv[1], glyph.uv[3] = 1 - glyph.uv[3];
        LT_PUSH(def->glyphs, glyph);
    }
}

static void read_attributes(lt_ogre_library *library, lt_fontdef *def, const lt_ogre_statement *block) {
    const float points_per_inch = 72;
    lt_report *report = library->report;
    float points = 0, resolution = 0, index = 0;
    for (const lt_ogre_statement *line = block->first_child; line; line = line->next) {
        int attribute = lt_ogre_attribute(report, line, "a font", attributes, ignored);
        if (attribute < 0) continue;
        if (line->word_count < 2) {
            lt_report_warning(report, line->at, "%s is skipped; put its value after it, on the same line",
                              line->words[0].text);
            continue;
        }
        if (attribute == TYPE) def->is_image = strcasecmp(line->words[1].text, "truetype") != 0;
        if (attribute == SIZE) read_number(report, line, 512, &points);
        if (attribute == RESOLUTION) read_number(report, line, 1200, &resolution);
        if (attribute == INDEX) def->has_index |= read_number(report, line, 1000, &index);
        if (attribute == BOLD) def->bold_name = lt_ogre_join(line, 1, &library->arena);
        if (attribute == GLYPH) read_glyph(report, def, line);
        if (attribute == SOURCE) {
            def->source = lt_ogre_join(line, 1, &library->arena);
            def->source_at = line->words[1].at;
        }
        for (size_t i = 1; i < line->word_count; i++) {
            if (attribute == CODE_POINTS) read_ranges(report, def, &line->words[i]);
            if (attribute == MERGE_FONTS) read_merged(report, def, &line->words[i]);
        }
    }
    def->index = (unsigned)index;
    def->size = resolution > 0 ? points * resolution / points_per_inch : points;
}

static const char *classify(lt_ogre_library *library, const lt_ogre_statement *block, int *shelf) {
    *shelf = 0;
    const char *name = lt_ogre_block_name(block, &library->kind->dialect, &library->arena);
    if (name[0]) return name;
    lt_report_warning(library->report, block->at, "this block is skipped; put the font's name before it");
    return nullptr;
}

const lt_ogre_kind lt_font_scripts = {
    ".fontdef",
    {.kind = "font", .literal_attributes = (const char *const[]){"glyph", nullptr}},
    {"font"},
    classify};

/* Of the blocks that the library has read since the last call. */
static void define_new_fonts(lt_fontdefs *defs) {
    while (defs->all.count < defs->library.shelves[0].entries.count) {
        lt_ogre_entry *entry = defs->library.shelves[0].entries.items[defs->all.count];
        lt_fontdef *def = entry->meaning = lt_arena_alloc(&defs->library.arena, sizeof *def);
        *def = (lt_fontdef){.name = entry->name, .at = entry->block->at};
        LT_PUSH(defs->all, def);
        read_attributes(&defs->library, def, entry->block);
    }
}

void lt_fontdefs_read(lt_fontdefs *defs, const lt_file *file) {
    lt_ogre_library_read(&defs->library, file);
    define_new_fonts(defs);
}

const lt_fontdef *lt_fontdefs_find(lt_fontdefs *defs, const char *name, const lt_file *from,
                                   lt_error *error) {
    const lt_ogre_entry *entry = lt_ogre_library_find(&defs->library, 0, name, from, error);
    define_new_fonts(defs);
    return entry ? entry->meaning : nullptr;
}

void lt_fontdefs_forget(lt_fontdefs *defs) {
    LT_EACH (def, defs->all) {
        free((*def)->code_points.items);
        free((*def)->merged.items);
        free((*def)->glyphs.items);
    }
    defs->all.count = 0;
}

void lt_fontdefs_free(lt_fontdefs *defs) {
    lt_fontdefs_forget(defs);
    free(defs->all.items);
    lt_ogre_library_free(&defs->library);
}
