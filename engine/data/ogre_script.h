/* data/ogre_script.h: the syntax that Ogre's .fontdef, .overlay, .material and .particle files share,
   old and new. It gives a tree of statements, with imports, inheritance and variables worked out;
   what the words mean is up to the caller. */
#pragma once
#include "data/files.h"

typedef struct {
    const char *text; /* without its quotes */
    lt_position at;
    const char *start, *end; /* in the bytes that lt_ogre_parse was given, for one who rewrites them */
} lt_ogre_word;

/* `size 16`, or `font Name : Parent { ... }`. It has at least one word, unless it is a block. */
typedef struct lt_ogre_statement {
    lt_position at;
    lt_ogre_word *words; /* of a block: those before the colon, less `abstract` */
    size_t word_count;
    bool is_block, is_abstract;
    lt_ogre_word parent; /* its text is nullptr if there is none */
    const char *inside;  /* just after a block's opening brace, in the same bytes as a word's `start` */
    struct lt_ogre_statement *first_child, *next;
} lt_ogre_statement;

typedef struct {
    const char *kind; /* the word that starts a top-level block in the new syntax, such as "font" */
    /* Attributes whose lines are only split at spaces, since they hold bare quotes and braces. Ends with
     * nullptr. */
    const char *const *literal_attributes;
    /* The old syntax takes the rest of this attribute's line as one word. The new one, which does not, is in
       force inside `new_block`. Both may be nullptr. */
    const char *line_attribute, *new_block;
    /* The caller works out what `parent` means, and so gets abstract, imported and included blocks too. */
    bool leaves_inheritance;
} lt_ogre_dialect;

/* The file's top-level blocks, in `arena`. A block starts with the statements that it inherits.
   Abstract and imported blocks are left out. Faults are reported. `read` gets each file that is
   opened, by path. */
const lt_ogre_statement *lt_ogre_script_read(lt_files *files, const lt_file *file,
                                             const lt_ogre_dialect *dialect, lt_arena *arena, lt_map *read,
                                             lt_report *report);

/* The words from `first` on, joined by single spaces. */
const char *lt_ogre_join(const lt_ogre_statement *statement, size_t first, lt_arena *arena);
/* A top-level block's name: its words after the dialect's kind, or in the old syntax all of them. */
const char *lt_ogre_block_name(const lt_ogre_statement *block, const lt_ogre_dialect *dialect,
                               lt_arena *arena);
/* Whether its first word is `keyword`, in any letter case. */
bool lt_ogre_is(const lt_ogre_statement *statement, const char *keyword);
