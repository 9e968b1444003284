/* data/files_internal.h: what files.c (the root, reading), file_search.c and file_changes.c share. */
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
    bool is_indexed, expects_changes;
    lt_file_list used;
    lt_map stamps; /* of those, by path */
    lt_map wished; /* the lower-case names that have been sought, and the extensions that have been listed */
};

const lt_file *lt_files_intern(lt_files *files, const char *path);
void lt_files_build_index(lt_files *files);
void lt_files_forget_index(lt_files *files);
/* Of the path's last part. The caller frees it. */
char *lt_files_lower_case_name(const char *path);
void lt_files_note_wish(lt_files *files, const char *name);
const char *lt_files_last_error(void);
