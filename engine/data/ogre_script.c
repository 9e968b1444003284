/* Imports, inheritance and variables, on top of ogre_syntax.c. */
#include "base/suggest.h"
#include "data/ogre_syntax.h"

#include <strings.h>

enum { MAX_IMPORT_DEPTH = 32, MAX_COPIES = 2000000 };

typedef struct {
    lt_files *files;
    const lt_ogre_dialect *dialect;
    lt_arena *arena;
    lt_report *report;
    lt_map blocks;             /* by name, with inheritance done and variables not yet expanded */
    lt_map imported;           /* paths */
    size_t work;               /* statements and words copied or compared */
    lt_ogre_statement globals; /* its children are the top-level `set` statements */
    lt_ogre_statement *last_global;
    lt_map *read;
} resolver;

typedef struct scope {
    const lt_ogre_statement *block;
    const struct scope *outer;
} scope;

bool lt_ogre_is(const lt_ogre_statement *statement, const char *keyword) {
    return statement->word_count > 0 && strcasecmp(statement->words[0].text, keyword) == 0;
}

const char *lt_ogre_join(const lt_ogre_statement *statement, size_t first, lt_arena *arena) {
    size_t size = 1;
    for (size_t i = first; i < statement->word_count; i++) size += strlen(statement->words[i].text) + 1;
    char *joined = lt_arena_alloc(arena, size), *end = joined;
    for (size_t i = first; i < statement->word_count; i++)
        end = stpcpy(stpcpy(end, i > first ? " " : ""), statement->words[i].text);
    return joined;
}

const char *lt_ogre_block_name(const lt_ogre_statement *block, const lt_ogre_dialect *dialect,
                               lt_arena *arena) {
    return lt_ogre_join(block, block->word_count > 1 && lt_ogre_is(block, dialect->kind), arena);
}

/* Inheritance and variables can multiply a small file. Returns false once the limit is passed. */
static bool spend(resolver *r, size_t amount, lt_position at) {
    if (r->work <= MAX_COPIES && r->work + amount > MAX_COPIES)
        lt_report_error(r->report, at,
                        "inheritance and variables make this script too large; use fewer levels");
    r->work += amount;
    return r->work <= MAX_COPIES;
}

static lt_ogre_statement *copy_list(resolver *r, const lt_ogre_statement *original) {
    lt_ogre_statement *first = nullptr, **link = &first;
    for (; original && spend(r, 1, original->at); original = original->next) {
        lt_ogre_statement *copy = *link = lt_arena_alloc(r->arena, sizeof *copy);
        *copy = *original;
        copy->first_child = copy_list(r, original->first_child);
        copy->next = nullptr;
        link = &copy->next;
    }
    return first;
}

static const char *inner_name(const lt_ogre_statement *block) {
    return block->word_count > 1 ? block->words[1].text : "";
}

/* Puts the statements of `own` after those that `block` has. An inner block joins its namesake, or
   the next unnamed one of its kind. */
static void merge(resolver *r, lt_ogre_statement *block, const lt_ogre_statement *own) {
    LT_ARRAY(lt_ogre_statement *) unmatched = {};
    lt_ogre_statement **link = &block->first_child;
    for (; *link; link = &(*link)->next)
        if ((*link)->is_block && (*link)->word_count) LT_PUSH(unmatched, *link);

    for (; own && spend(r, 1 + (own->is_block ? unmatched.count : 0), own->at); own = own->next) {
        bool matches_all = own->is_block && strcmp(inner_name(own), "*") == 0, was_merged = matches_all;
        for (size_t i = 0; own->is_block && i < unmatched.count; i++) {
            lt_ogre_statement *inherited = unmatched.items[i];
            if (!lt_ogre_is(own, inherited->words[0].text)) continue;
            if (!matches_all && strcmp(inner_name(own), inner_name(inherited)) != 0) continue;
            merge(r, inherited, own->first_child);
            if (matches_all) continue;
            LT_REMOVE_AT(unmatched, i);
            was_merged = true;
            break;
        }
        if (was_merged) continue;
        lt_ogre_statement alone = *own;
        alone.next = nullptr;
        if ((*link = copy_list(r, &alone))) link = &(*link)->next;
    }
    free(unmatched.items);
}

static void inherit(resolver *r, lt_ogre_statement *block) {
    for (lt_ogre_statement *child = block->first_child; child; child = child->next) inherit(r, child);
    if (!block->parent.text) return;
    const lt_ogre_statement *parent = lt_map_named(&r->blocks, block->parent.text), *own = block->first_child;
    if (parent) {
        block->first_child = copy_list(r, parent->first_child);
        merge(r, block, own);
    } else if (!lt_report_is_full(r->report)) {
        lt_error error;
        lt_suggestion suggestion = lt_suggest_for(block->parent.text);
        LT_EACH_ENTRY (entry, r->blocks) lt_suggest_consider(&suggestion, entry->key);
        lt_fail(&error, "there is no \"%.*s\" to inherit from", LT_QUOTE(block->parent.text));
        if (!lt_suggest_append(&suggestion, &error))
            lt_error_append(&error, "; define or import it above this line");
        lt_report_warning(r->report, block->parent.at, "%s", error.text);
    }
}

static bool is_assignment(const lt_ogre_statement *statement) {
    return !statement->is_block && statement->word_count >= 3 && lt_ogre_is(statement, "set");
}

static const lt_ogre_statement *find_variable(resolver *r, const scope *inner, const lt_ogre_word *use) {
    const lt_ogre_statement *found = nullptr;
    for (; inner && !found; inner = inner->outer)
        for (const lt_ogre_statement *child = inner->block->first_child; child && spend(r, 1, use->at);
             child = child->next)
            if (is_assignment(child) && strcmp(child->words[1].text, use->text) == 0) found = child;
    return found;
}

static void substitute(resolver *r, lt_ogre_statement *statement, const scope *inner) {
    LT_ARRAY(lt_ogre_word) words = {};
    for (size_t i = 0; i < statement->word_count; i++) {
        lt_ogre_word word = statement->words[i];
        const lt_ogre_statement *variable =
            word.text[0] == '$' && word.text[1] ? find_variable(r, inner, &word) : nullptr;
        char *value = variable ? (char *)lt_ogre_join(variable, 2, r->arena) : nullptr, *rest = nullptr;
        if (!value || !value[strspn(value, " \t")] || !spend(r, strlen(value), word.at)) {
            LT_PUSH(words, word);
            continue;
        }
        for (char *part = strtok_r(value, " \t", &rest); part; part = strtok_r(nullptr, " \t", &rest))
            LT_PUSH(words, (lt_ogre_word){part, word.at});
    }
    statement->words = lt_arena_alloc(r->arena, words.count * sizeof *statement->words);
    statement->word_count = 0;
    LT_EACH (word, words) statement->words[statement->word_count++] = *word;
    free(words.items);
}

static void expand_variables(resolver *r, lt_ogre_statement *block, const scope *outer) {
    scope inner = {block, outer};
    for (lt_ogre_statement *child = block->first_child; child; child = child->next) {
        if (child->is_block)
            expand_variables(r, child, &inner);
        else if (!is_assignment(child))
            substitute(r, child, &inner);
    }
    for (lt_ogre_statement **link = &block->first_child; *link;) {
        if (is_assignment(*link))
            *link = (*link)->next;
        else
            link = &(*link)->next;
    }
}

static lt_ogre_statement *read_file(resolver *r, const lt_file *file, int depth);

static const char include_keyword[] = "#include";

static bool is_include(const lt_ogre_statement *statement) {
    return strncmp(statement->words[0].text, include_keyword, strlen(include_keyword)) == 0;
}

static lt_ogre_word imported_name(resolver *r, const lt_ogre_statement *statement) {
    if (!is_include(statement)) return statement->words[statement->word_count - 1];
    const char *name = lt_ogre_join(statement, 0, r->arena) + strlen(include_keyword);
    name += strspn(name, " <\"");
    return (lt_ogre_word){lt_arena_text(r->arena, name, strcspn(name, ">\"")), statement->at};
}

static lt_ogre_statement *import(resolver *r, const lt_ogre_word *name, int depth) {
    lt_error error;
    const lt_file *file = lt_files_find(r->files, name->text, name->at.file, &error);
    if (!file)
        lt_report_warning(r->report, name->at, "%s", error.text);
    else if (depth == MAX_IMPORT_DEPTH)
        lt_report_error(r->report, name->at, "imports are nested more than %d deep", MAX_IMPORT_DEPTH);
    else if (!lt_map_named(&r->imported, file->path))
        return read_file(r, file, depth + 1);
    return nullptr;
}

/* Returns the blocks that the caller is to get. */
static lt_ogre_statement *read_file(resolver *r, const lt_file *file, int depth) {
    lt_map_put(&r->imported, file->path, strlen(file->path))->value = r;
    lt_map_put(r->read, file->path, strlen(file->path))->value = (void *)file;
    lt_bytes bytes;
    lt_error error;
    if (!lt_files_read(r->files, file, &bytes, &error))
        return lt_report_error(r->report, (lt_position){file, 1, 1}, "%s", error.text), nullptr;
    lt_ogre_statement *statement = lt_ogre_parse(&bytes, file, r->dialect, r->arena, r->report);
    lt_bytes_free(&bytes);

    lt_ogre_statement *blocks = nullptr, **link = &blocks;
    for (lt_ogre_statement *next; statement; statement = next) {
        next = statement->next;
        statement->next = nullptr;
        if (statement->is_block && r->dialect->leaves_inheritance) {
            *link = statement;
            link = &statement->next;
        } else if (statement->is_block) {
            inherit(r, statement);
            const char *name = statement->is_abstract ? inner_name(statement)
                                                      : lt_ogre_block_name(statement, r->dialect, r->arena);
            lt_map_put(&r->blocks, name, strlen(name))->value = statement;
            if (statement->is_abstract) continue;
            *link = statement;
            link = &statement->next;
        } else if (is_assignment(statement)) {
            *(r->last_global ? &r->last_global->next : &r->globals.first_child) = statement;
            r->last_global = statement;
        } else if (is_include(statement) || (lt_ogre_is(statement, "import") && statement->word_count >= 4)) {
            lt_ogre_word name = imported_name(r, statement);
            lt_ogre_statement *imported = import(r, &name, depth);
            if (r->dialect->leaves_inheritance) *link = imported;
            while (*link) link = &(*link)->next;
        } else {
            lt_report_warning(r->report, statement->at,
                              "\"%.*s\" is outside any block, and is skipped; a name needs { } after it",
                              LT_QUOTE(statement->words[0].text));
        }
    }
    return blocks;
}

const lt_ogre_statement *lt_ogre_script_read(lt_files *files, const lt_file *file,
                                             const lt_ogre_dialect *dialect, lt_arena *arena, lt_map *read,
                                             lt_report *report) {
    resolver r = {.files = files, .read = read, .dialect = dialect, .arena = arena, .report = report};
    lt_ogre_statement *blocks = read_file(&r, file, 0);
    for (lt_ogre_statement *block = blocks; block; block = block->next)
        expand_variables(&r, block, &(scope){.block = &r.globals});
    lt_map_free(&r.blocks, nullptr);
    lt_map_free(&r.imported, nullptr);
    return blocks;
}
