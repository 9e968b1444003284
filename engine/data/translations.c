#include "data/translations.h"

#include "data/placeholders.h"
#include "data/po.h"

typedef struct {
    const lt_file *file;
    lt_language language;
    lt_po po;
    lt_map entries; /* lt_po_entry, by make_key */
    bool is_read, is_sound;
} catalogue;

typedef LT_ARRAY(catalogue *) catalogue_list;

struct lt_translations {
    lt_files *files;
    lt_report *report;
    LT_ARRAY(catalogue) catalogues;
    catalogue_list chosen; /* the best first */
    lt_language source;
    LT_ARRAY(lt_language) languages;
    lt_string key;
};

static bool read_po(lt_translations *t, const lt_file *file, lt_report *report, lt_po *out) {
    lt_bytes bytes;
    lt_error error;
    *out = (lt_po){};
    /* Mapping touches no more of a file than its header. */
    if (!(report ? lt_files_read : lt_files_map)(t->files, file, &bytes, &error)) {
        if (report) lt_report_error(report, (lt_position){file, 1, 1}, "%s", error.text);
        return false;
    }
    bool is_sound = lt_po_read(&bytes, file, report, out);
    lt_bytes_free(&bytes);
    return is_sound;
}

/* The name is ja.po or story.ja.po. It also serves where it says more than the header: zh_TW against zh. */
static bool find_language(lt_translations *t, const lt_file *file, lt_language *out) {
    const char *name = lt_path_name(file->path), *end = strrchr(name, '.');
    const char *dot = memrchr(name, '.', (size_t)(end - name)), *start = dot ? dot + 1 : name;
    bool is_named = lt_language_parse(start, (size_t)(end - start), out);
    lt_po po;
    read_po(t, file, nullptr, &po);
    lt_language declared;
    bool is_declared = po.language && lt_language_parse(po.language, strlen(po.language), &declared);
    if (is_declared && !(is_named && strcmp(declared.tag, out->code) == 0)) *out = declared;
    lt_po_free(&po);
    return is_named || is_declared;
}

lt_translations *lt_translations_open(lt_files *files, const lt_file *from, lt_report *report) {
    lt_file_list list = {};
    lt_files_list(files, ".po", from, &list);
    if (!list.count) return nullptr;
    lt_translations *t = LT_NEW(lt_translations);
    *t = (lt_translations){files, report};
    LT_EACH (file, list) {
        catalogue found = {*file};
        if (find_language(t, *file, &found.language))
            LT_PUSH(t->catalogues, found);
        else
            lt_report_warning(report, (lt_position){*file, 1, 1},
                              "this file is left out, since it names no language; call it ja.po, or put "
                              "\"Language: ja\\n\" in its header");
    }
    free(list.items);
    return t;
}

void lt_translations_close(lt_translations *translations) {
    if (!translations) return;
    LT_EACH (c, translations->catalogues) {
        lt_po_free(&c->po);
        lt_map_free(&c->entries, nullptr);
    }
    free(translations->catalogues.items);
    free(translations->chosen.items);
    free(translations->languages.items);
    lt_string_free(&translations->key);
    free(translations);
}

static void add_language(lt_translations *t, lt_language language) {
    LT_EACH (known, t->languages)
        if (strcmp(known->tag, language.tag) == 0) return;
    LT_PUSH(t->languages, language);
}

static int compare_tags(const void *a, const void *b) {
    return strcmp(((const lt_language *)a)->tag, ((const lt_language *)b)->tag);
}

void lt_translations_set_source(lt_translations *translations, const char *tag) {
    lt_language_parse(tag, strlen(tag), &translations->source);
    add_language(translations, translations->source);
    LT_EACH (c, translations->catalogues) add_language(translations, c->language);
    qsort(translations->languages.items, translations->languages.count, sizeof(lt_language), compare_tags);
}

const char *lt_translations_language(const lt_translations *translations, size_t index) {
    return index < translations->languages.count ? translations->languages.items[index].tag : nullptr;
}

static const char *first_served(const lt_translations *t, const char *list, int least_fit) {
    const char *best = nullptr;
    for (size_t length; *list && !best; list += length + (list[length] == ':')) {
        lt_language wanted;
        length = strcspn(list, ":");
        if (!lt_language_parse(list, length, &wanted)) continue;
        LT_EACH (offered, t->languages) {
            int fit = lt_language_fit(&wanted, offered);
            if (fit >= least_fit) best = offered->tag, least_fit = fit + 1;
        }
    }
    return best;
}

const char *lt_translations_match(const lt_translations *translations, const char *wanted) {
    const char *best = first_served(translations, wanted, LT_SAME_SCRIPT_FIT);
    return best ? best : first_served(translations, wanted, 1);
}

/* As in gettext, an empty context differs from none. */
static const lt_string *make_key(lt_translations *t, const char *context, const char *id) {
    lt_string_set(&t->key, context ? context : "", context ? strlen(context) + 1 : 0);
    lt_string_append(&t->key, id, strlen(id));
    return &t->key;
}

static bool keeps_placeholders(lt_report *report, const lt_po_form *form, const char *text,
                               const char *plural) {
    lt_placeholder stray;
    if (!lt_placeholder_find_stray(form->text, text, plural, &stray)) return true;
    int quoted = lt_quoted_length(stray.text);
    lt_report_warning(report, form->at,
                      "this translation is not used, since it adds \"%.*s\"; use only the placeholders of "
                      "\"%.*s\", at most %d times, and write {{ for a brace",
                      stray.length < (size_t)quoted ? (int)stray.length : quoted, stray.text, LT_QUOTE(text),
                      LT_MAX_PLACEHOLDERS);
    return false;
}

static void add_entry(lt_translations *t, catalogue *c, lt_po_entry *entry) {
    bool is_translated = false;
    for (lt_po_form *form = entry->forms; form < entry->forms + entry->form_count; form++) {
        if (!keeps_placeholders(t->report, form, entry->id, entry->plural_id)) form->text = "";
        is_translated |= form->text[0] != 0;
    }
    if (!is_translated) return;
    size_t form_count = c->po.plural.form_count;
    if (entry->plural_id && form_count && entry->form_count != form_count) {
        lt_report_warning(t->report, entry->at,
                          "this entry is not used, since it has %zu plural forms; give it the header's %zu",
                          entry->form_count, form_count);
        return;
    }
    const lt_string *key = make_key(t, entry->context, entry->id);
    lt_map_entry *slot = lt_map_put(&c->entries, key->bytes, key->length);
    const lt_po_entry *first = slot->value;
    if (first)
        lt_report_warning(
            t->report, entry->at,
            "this msgid is already translated on line %u, and that is used; remove one of the two",
            first->at.line);
    else
        slot->value = entry;
}

static bool load(lt_translations *t, catalogue *c) {
    if (c->is_read) return c->is_sound;
    c->is_read = true;
    c->is_sound = read_po(t, c->file, t->report, &c->po);
    LT_EACH (entry, c->po.entries) add_entry(t, c, entry);
    return c->is_sound;
}

/* A message that the best file lacks is sought in the next best, but not in one that fits worse than the
   source or that is in another script than the best. */
static catalogue_list rank(lt_translations *t, const lt_language *wanted) {
    int best = 0, least = lt_language_fit(wanted, &t->source);
    LT_EACH (c, t->catalogues) {
        int fit = lt_language_fit(wanted, &c->language);
        if (fit > best) best = fit;
    }
    catalogue_list list = {};
    for (int fit = best; fit > 0 && fit >= least && fit / LT_SAME_SCRIPT_FIT == best / LT_SAME_SCRIPT_FIT;
         fit--)
        LT_EACH (c, t->catalogues)
            if (lt_language_fit(wanted, &c->language) == fit) LT_PUSH(list, c);
    return list;
}

bool lt_translations_select(lt_translations *translations, const char *tag) {
    lt_language wanted;
    lt_language_parse(tag, strlen(tag), &wanted);
    catalogue_list list = rank(translations, &wanted);
    bool is_sound = true;
    LT_EACH (c, list) is_sound &= load(translations, *c);
    free(is_sound ? translations->chosen.items : list.items);
    if (is_sound) translations->chosen = list;
    return is_sound;
}

const char *lt_translations_find(lt_translations *translations, const lt_message *message) {
    if (!translations || !translations->chosen.count) return nullptr;
    const lt_string *key = make_key(translations, message->context, message->text);
    LT_EACH (c, translations->chosen) {
        const lt_po_entry *entry = lt_map_get(&(*c)->entries, key->bytes, key->length);
        if (!entry) continue;
        size_t index = entry->form_count > 1 ? lt_plural_choose(&(*c)->po.plural, message->count) : 0;
        const lt_po_form *form = &entry->forms[index];
        /* The file's msgid_plural is only its own word for what the game's text has. */
        if (form->text[0] && (!entry->plural_id ||
                              keeps_placeholders(translations->report, form, message->text, message->plural)))
            return form->text;
    }
    return nullptr;
}
