/* data/files_internal.h: what files.c (the root, reading) and file_search.c (look-up) share. */
#pragma once
#include "data/files.h"

struct lt_files {
    lt_report *report;
    char *root; /* a real path that ends with a slash */
    char *root_name;
    char *shown_root; /* what messages put before a path */
    lt_arena arena;
    lt_map by_path;     /* lt_file */
    lt_map found;       /* the file that asked and the name, to lt_file */
    lt_file_list index; /* all of the game's files; filled when first needed */
    lt_map by_name;     /* a lower-case file name to the lt_file_list of the index's files with it */
    bool is_indexed;
};

const lt_file *lt_files_intern(lt_files *files, const char *path);
void lt_files_free_index(lt_files *files);
const char *lt_files_last_error(void);
