#include "text/fontdef.h"

#include "base/maths.h"
#include "base/suggest.h"
#include "base/utf8.h"
#include "data/ogre_script.h"

#include <strings.h>

static const lt_ogre_dialect dialect = {.kind = "font",
                                        .literal_attributes = (const char *const[]){"glyph", NULL}};

static const char *const attributes[] = {
    "type",  "source", "size",  "resolution",       "code_points",     "merge_fonts",
    "index", "bold",   "glyph", "character_spacer", "antialias_colour"};

/* As in Ogre, what follows the number is ignored, unless it looks like the rest of a decimal. */
static void read_number(lt_report *report, const lt_ogre_statement *line, float most, float *out) {
    const lt_ogre_word *word = &line->words[1];
    char *end;
    float number = strtof(word->text, &end);
    bool has_decimal_comma = end[0] == ',' && end[1] >= '0' && end[1] <= '9';
    if (end > word->text && number >= 0 && number <= most && !has_decimal_comma)
        *out = number;
    else
        lt_report_error(report, word->at, "%s must be a number in 0..%g, such as 10.5, got \"%.*s\"",
                        line->words[0].text, most, LT_QUOTE(word->text));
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

const lt_ogre_dialect *lt_fontdef_dialect(void) {
    return &dialect;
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
    bool is_valid = line->word_count >= 5 && glyph.character <= LT_LAST_CODE_POINT &&
                    (at ? at == length : !*digits) && def->glyphs.count < MAX_GLYPHS;
    for (size_t i = 0; i < 4 && is_valid; i++) {
        char *end;
        glyph.uv[i] = strtof(line->words[first_number + i].text, &end);
        is_valid = end > line->words[first_number + i].text && fabsf(glyph.uv[i]) <= 16;
    }
    if (is_valid)
        LT_PUSH(def->glyphs, glyph);
    else
        lt_report_warning(report, line->at,
                          "this glyph is skipped; write it as glyph A 0 0 0.25 0.5, or with u65 for the A, "
                          "at most %d times",
                          MAX_GLYPHS);
}

static bool is_usable(lt_report *report, const lt_ogre_statement *line) {
    const char *name = line->word_count ? line->words[0].text : "{";
    lt_suggestion suggestion = lt_suggest_for(name);
    for (size_t i = 0; i < LT_COUNT(attributes); i++) {
        if (!lt_ogre_is(line, attributes[i])) continue;
        if (line->word_count < 2)
            lt_report_warning(report, line->at, "%s is skipped; put its value after it, on the same line",
                              name);
        return line->word_count >= 2;
    }
    for (size_t i = 0; i < LT_COUNT(attributes); i++) lt_suggest_consider(&suggestion, attributes[i]);
    lt_error error;
    lt_fail(&error, "a font has no attribute \"%.*s\"", LT_QUOTE(name));
    lt_suggest_append_nearest(&suggestion, &error);
    lt_report_warning(report, line->at, "%s", error.text);
    return false;
}

static void read_attributes(lt_fontdefs *defs, lt_fontdef *def, const lt_ogre_statement *block) {
    const float points_per_inch = 72;
    float points = 0, resolution = 0, index = 0;
    for (const lt_ogre_statement *line = block->first_child; line; line = line->next) {
        if (!is_usable(defs->report, line)) continue;
        if (lt_ogre_is(line, "type")) def->is_image = strcasecmp(line->words[1].text, "truetype") != 0;
        if (lt_ogre_is(line, "size")) read_number(defs->report, line, 512, &points);
        if (lt_ogre_is(line, "resolution")) read_number(defs->report, line, 1200, &resolution);
        if (lt_ogre_is(line, "index")) read_number(defs->report, line, 1000, &index), def->has_index = true;
        if (lt_ogre_is(line, "bold")) def->bold_name = lt_ogre_join(line, 1, &defs->arena);
        if (lt_ogre_is(line, "glyph")) read_glyph(defs->report, def, line);
        if (lt_ogre_is(line, "source")) {
            def->source = lt_ogre_join(line, 1, &defs->arena);
            def->source_at = line->words[1].at;
        }
        for (size_t i = 1; i < line->word_count; i++) {
            if (lt_ogre_is(line, "code_points")) read_ranges(defs->report, def, &line->words[i]);
            if (lt_ogre_is(line, "merge_fonts")) read_merged(defs->report, def, &line->words[i]);
        }
    }
    def->index = (unsigned)index;
    def->size = resolution > 0 ? points * resolution / points_per_inch : points;
}

static void read_font(lt_fontdefs *defs, const lt_ogre_statement *block) {
    const char *name = lt_ogre_block_name(block, &dialect, &defs->arena);
    if (!name[0]) {
        lt_report_warning(defs->report, block->at, "this block is skipped; put the font's name before it");
        return;
    }
    lt_fontdef *def = lt_arena_alloc(&defs->arena, sizeof *def);
    *def = (lt_fontdef){.name = name, .at = block->at};
    LT_PUSH(defs->all, def);
    read_attributes(defs, def, block);
    lt_map_entry *entry = lt_map_put(&defs->by_name, name, strlen(name));
    const lt_fontdef *first = entry->value;
    if (first)
        lt_report_warning(
            defs->report, def->at,
            "the font \"%.*s\" is already defined at %s:%u, and that one is used; rename one of the two",
            LT_QUOTE(name), first->at.file->shown, first->at.line);
    else
        entry->value = def;
}

/* Returns whether this is the first time. */
static bool mark_searched(lt_fontdefs *defs, const char *path, size_t length) {
    lt_map_entry *entry = lt_map_put(&defs->searched, path, length);
    bool is_new = !entry->value;
    entry->value = defs;
    return is_new;
}

void lt_fontdefs_read(lt_fontdefs *defs, const lt_file *file) {
    if (!mark_searched(defs, file->path, strlen(file->path))) return;
    const lt_ogre_statement *block =
        lt_ogre_script_read(defs->files, file, &dialect, &defs->arena, defs->report);
    for (; block; block = block->next) read_font(defs, block);
}

const lt_fontdef *lt_fontdefs_find(lt_fontdefs *defs, const char *name, const lt_file *from,
                                   lt_error *error) {
    const char *path = from ? from->path : "";
    if (mark_searched(defs, path, (size_t)(lt_path_name(path) - path))) {
        lt_file_list list = {0};
        lt_files_list(defs->files, ".fontdef", from, &list);
        LT_EACH (file, list) lt_fontdefs_read(defs, *file);
        free(list.items);
    }
    const lt_fontdef *def = lt_map_named(&defs->by_name, name);
    if (def) return def;
    lt_suggestion suggestion = lt_suggest_for(name);
    LT_EACH (other, defs->all) lt_suggest_consider(&suggestion, (*other)->name);
    lt_fail(error, "no .fontdef file defines the font \"%.*s\"", LT_QUOTE(name));
    if (!lt_suggest_append(&suggestion, error)) lt_error_append(error, "; define it in one under fonts/");
    return NULL;
}

void lt_fontdefs_free(lt_fontdefs *defs) {
    LT_EACH (def, defs->all) {
        free((*def)->code_points.items);
        free((*def)->merged.items);
        free((*def)->glyphs.items);
    }
    free(defs->all.items);
    lt_map_free(&defs->by_name, NULL);
    lt_map_free(&defs->searched, NULL);
    lt_arena_free(&defs->arena);
}
