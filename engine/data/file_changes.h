/* data/file_changes.h: which of the files that change on disk matter to the game. */
#pragma once
#include "data/files.h"

/* A real path that ends with a slash. */
const char *lt_files_root(const lt_files *files);
/* Whether a path from the root lies in one of the folders that are searched for names. */
bool lt_files_is_searched(const char *path);
/* Those that have been read, in order. The list only grows. */
const lt_file_list *lt_files_used(const lt_files *files);
/* Reading a file does this by itself. */
void lt_files_note_use(lt_files *files, const lt_file *file);
bool lt_files_has_read(const lt_files *files, const lt_file *file);
bool lt_files_exists(const lt_file *file);
/* From now on no file is mapped, since overwriting a mapped file would crash the game. */
void lt_files_expect_changes(lt_files *files);
/* Whether one that has been read has changed since its first reading, or the last change taken. */
bool lt_files_is_stale(const lt_files *files, const lt_file *file);
/* Adds what the game should take up now that this path has been saved, unless the list has it: a file that
   has been read or sought, one of a kind that has been listed, or such files of a pack. */
void lt_files_take_change(lt_files *files, const char *path, lt_file_list *out);
