#include "text/markup.h"

#include "base/suggest.h"
#include "base/utf8.h"
#include "data/value.h"

#include <strings.h>

enum { MAX_DEPTH = 64, MAX_TAG_BYTES = 1024 };

typedef enum { BOLD, UNDERLINE, COLOR, SIZE, LINK, RUBY, ICON, TAG_COUNT } tag;

static const struct {
    const char *name, *example;
} tags[] = {{"b", "[b]"},
            {"u", "[u]"},
            {"color", "[color=#ff8000]"},
            {"size", "[size=20]"},
            {"link", "[link=shop]"},
            {"ruby", "[ruby=hàn zì]"},
            {"icon", "[icon=coin.png]"}};

typedef struct {
    lt_rich_text *out;
    lt_images *images;
    const lt_file *file;
    struct {
        tag kind;
        lt_text_run style; /* inside it */
    } open[MAX_DEPTH + 1];
    int depth;
} parser;

static void start_run(lt_rich_text *out, lt_text_run style) {
    style.start = out->plain.length;
    if (out->runs.count && LT_LAST(out->runs).start == style.start) out->runs.count--;
    LT_PUSH(out->runs, style);
}

static uint32_t add_note(lt_rich_text *out, const char *text, size_t length) {
    lt_string_append(&out->notes, "", 1);
    lt_string_append(&out->notes, text, length);
    return out->notes.length - (uint32_t)length;
}

static bool read_value(const lt_domain *domain, const char *name, const char *text, lt_value *out,
                       lt_error *error) {
    lt_error cause;
    return lt_value_parse(domain, text, strlen(text), out, &cause) ||
           lt_fail(error, "its %s %s", name, cause.text);
}

static bool add_icon(parser *p, const char *name, lt_error *error) {
    lt_text_run style = p->open[p->depth].style;
    if (!lt_images_get(p->images, name, p->file, &style.icon, error)) return false;
    start_run(p->out, style);
    lt_string_append(&p->out->plain, "\xEF\xBF\xBC", 3);
    return true;
}

static bool open_tag(parser *p, tag kind, const char *argument, lt_error *error) {
    if ((kind > UNDERLINE) != (argument[0] != 0))
        return lt_fail(error, "write it as in %s", tags[kind].example);
    if (kind == ICON) return add_icon(p, argument, error);
    if (p->depth == MAX_DEPTH) return lt_fail(error, "tags may be nested at most %d deep", MAX_DEPTH);
    lt_text_run style = p->open[p->depth].style;
    lt_value value;
    if (kind == RUBY && style.ruby) return lt_fail(error, "close the ruby before it first");
    if (kind == COLOR && !read_value(&(lt_domain){LT_COLOR}, "colour", argument, &value, error)) return false;
    if (kind == SIZE && !read_value(&(lt_domain){LT_NUMBER, 4, 512}, "size", argument, &value, error))
        return false;
    style.is_bold |= kind == BOLD;
    style.is_underlined |= kind == UNDERLINE || kind == LINK;
    style.has_color |= kind == COLOR;
    if (kind == COLOR) style.color = lt_color_pack(value.color);
    if (kind == SIZE) style.size = (float)value.number;
    if (kind == LINK || kind == RUBY)
        *(kind == LINK ? &style.link : &style.ruby) = add_note(p->out, argument, strlen(argument));
    p->open[++p->depth].kind = kind;
    p->open[p->depth].style = style;
    return true;
}

/* With as many syllables as characters, each character gets its own, and lines may break between them. */
static void share_out_ruby(lt_rich_text *out) {
    lt_text_run whole = LT_LAST(out->runs);
    if (!whole.ruby || whole.icon ||
        (out->runs.count > 1 && out->runs.items[out->runs.count - 2].ruby == whole.ruby))
        return;
    char *note = out->notes.bytes + whole.ruby;
    size_t syllables = 1, length = out->plain.length;
    for (const char *space = note; (space = strchr(space, ' ')); space++) syllables++;
    if (syllables < 2 ||
        syllables != lt_utf8_count(lt_string_text(&out->plain) + whole.start, length - whole.start))
        return;
    out->runs.count--;
    for (size_t at = whole.start; at < length; lt_utf8_next(out->plain.bytes, length, &at)) {
        whole.start = (uint32_t)at;
        whole.ruby = (uint32_t)(note - out->notes.bytes);
        LT_PUSH(out->runs, whole);
        note += strcspn(note, " ");
        if (*note) *note++ = 0;
    }
}

static bool close_tag(parser *p, tag kind, lt_error *error) {
    if (p->depth == 0) return lt_fail(error, "nothing is open here");
    if (p->open[p->depth].kind != kind)
        return lt_fail(error, "[/%s] must come first", tags[p->open[p->depth].kind].name);
    if (kind == RUBY) share_out_ruby(p->out);
    p->depth--;
    return true;
}

/* `inside` follows the opening bracket, and `length` reaches to the next bracket or the end. */
static bool read_tag(parser *p, const char *inside, size_t length, lt_error *error) {
    if (inside[length] != ']') return lt_fail(error, "end it with ], or write [[ for a bracket");
    if (length > MAX_TAG_BYTES) return lt_fail(error, "a tag may have at most %d bytes", MAX_TAG_BYTES);
    char text[MAX_TAG_BYTES + 1];
    memcpy(text, inside, length);
    text[length] = 0;
    bool closes = text[0] == '/';
    char *name = text + closes, *argument = name + strcspn(name, "=");
    if (*argument) *argument++ = 0;
    for (tag kind = 0; kind < TAG_COUNT; kind++)
        if (strcasecmp(name, tags[kind].name) == 0)
            return closes ? close_tag(p, kind, error) : open_tag(p, kind, argument, error);
    lt_suggestion suggestion = lt_suggest_for(name);
    for (tag kind = COLOR; kind < TAG_COUNT; kind++) lt_suggest_consider(&suggestion, tags[kind].name);
    lt_fail(error, "there is no such tag");
    return !lt_suggest_append(&suggestion, error) && lt_error_append(error, "; write [[ for a bracket");
}

static void warn(lt_report *report, lt_position at, const char *bracket, const lt_error *cause) {
    enum { MAX_QUOTED_BYTES = 60 };
    size_t length = 1 + strcspn(bracket + 1, "[]\r\n");
    length = lt_utf8_prefix(bracket, length + (bracket[length] == ']'), MAX_QUOTED_BYTES);
    lt_report_warning(report, at, "\"%.*s\" is shown as text: %s", (int)length, bracket, cause->text);
}

void lt_markup_parse(lt_rich_text *out, const lt_string *markup, lt_images *images, lt_position at,
                     lt_report *report) {
    parser p = {out, images, at.file};
    lt_string_set(&out->plain, "", 0);
    lt_string_set(&out->notes, "", 0);
    out->runs.count = 0;
    start_run(out, p.open[0].style);
    for (const char *in = lt_string_text(markup), *end = in + markup->length; in < end;) {
        const char *bracket = memchr(in, '[', (size_t)(end - in));
        lt_string_append(&out->plain, in, (size_t)((bracket ? bracket : end) - in));
        if (!bracket) break;
        in = bracket + 1;
        size_t length = strcspn(in, "[]");
        lt_error error;
        if (*in != '[' && read_tag(&p, in, length, &error)) {
            in += length + 1;
            start_run(out, p.open[p.depth].style);
            continue;
        }
        if (*in != '[') warn(report, at, bracket, &error);
        lt_string_append(&out->plain, "[", 1);
        in += *in == '[';
    }
}

void lt_rich_text_free(lt_rich_text *text) {
    lt_string_free(&text->plain);
    lt_string_free(&text->notes);
    free(text->runs.items);
}

const lt_text_run *lt_rich_text_run_at(const lt_rich_text *text, size_t at) {
    size_t low = 0, high = text->runs.count;
    while (high - low > 1)
        *(text->runs.items[(low + high) / 2].start <= at ? &low : &high) = (low + high) / 2;
    return &text->runs.items[low];
}
