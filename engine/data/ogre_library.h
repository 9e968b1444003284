/* data/ogre_library.h: the named blocks of all of a game's Ogre scripts of one kind. No file is read until
   a name is sought. */
#pragma once
#include "data/ogre_script.h"

typedef struct lt_ogre_entry {
    const char *name;
    const lt_ogre_statement *block;
    void *meaning; /* what the library's user has made of the block */
    struct lt_ogre_entry *namesake;
} lt_ogre_entry;

enum { LT_OGRE_SHELVES = 2 };

typedef struct lt_ogre_library lt_ogre_library;

typedef struct {
    const char *extension;
    lt_ogre_dialect dialect;
    /* Each shelf has names of its own. These are for messages, such as "material". */
    const char *nouns[LT_OGRE_SHELVES];
    /* The name and shelf of a top-level block. nullptr leaves it out. */
    const char *(*classify)(lt_ogre_library *library, const lt_ogre_statement *block, int *shelf);
} lt_ogre_kind;

/* All zero, but for the first three, is empty. */
struct lt_ogre_library {
    const lt_ogre_kind *kind;
    lt_files *files;
    lt_report *report;
    lt_arena arena;
    struct {
        LT_ARRAY(lt_ogre_entry *) entries; /* in the order they were read */
        lt_map by_name;
    } shelves[LT_OGRE_SHELVES];
    lt_map searched;      /* files, and folders */
    lt_file_list scripts; /* in the order they were read */
    lt_map read;          /* those and what they import, by path */
};

/* Reads the file, unless that has been done. Faults are reported. */
void lt_ogre_library_read(lt_ogre_library *library, const lt_file *file);
/* Seeks it in the game's files, and those beside `from`. Of namesakes, one in `from` wins, then one beside
   it; a choice between equals is reported. */
lt_ogre_entry *lt_ogre_library_find(lt_ogre_library *library, int shelf, const char *name,
                                    const lt_file *from, lt_error *error);
bool lt_ogre_library_has_read(const lt_ogre_library *library, const lt_file *file);
/* A new library of the same files as they are now, and of `saved` if that is of its kind. */
lt_ogre_library lt_ogre_library_read_again(const lt_ogre_library *library, const lt_file *saved);
void lt_ogre_library_free(lt_ogre_library *library);
