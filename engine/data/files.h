/* data/files.h: the files of one game, loose or in .zip packs. Nothing outside its root can be reached.
   PhysicsFS keeps its state per process, so only one lt_files exists at a time. */
#pragma once
#include "base/array.h"
#include "base/disk.h"

enum { LT_MAX_FILE_BYTES = 256 << 20 };

typedef struct lt_files lt_files;
typedef LT_ARRAY(const lt_file *) lt_file_list;

bool lt_file_list_has(const lt_file_list *list, const lt_file *file);
/* Unless the list has it. */
void lt_file_list_add(lt_file_list *list, const lt_file *file);

/* Opens the game that `start`, a file or folder on disk, belongs to. *start_file is that file, or nullptr
   for a folder. Every lt_file lasts as long as the result. */
lt_files *lt_files_open(const char *start, lt_report *report, const lt_file **start_file, lt_error *error);
void lt_files_close(lt_files *files);

/* The name of the root folder. */
const char *lt_files_root_name(const lt_files *files);
/* The root's game.xml, or nullptr. */
const lt_file *lt_files_game_file(lt_files *files);

/* Seeks a name as a user wrote it in the file `from`, which may be nullptr. */
const lt_file *lt_files_find(lt_files *files, const char *name, const lt_file *from, lt_error *error);
/* Adds the game's files with that extension, and those beside `from`, in order of path. */
void lt_files_list(lt_files *files, const char *extension, const lt_file *from, lt_file_list *out);

bool lt_files_read(lt_files *files, const lt_file *file, lt_bytes *out, lt_error *error);
/* For large files of which little is read. */
bool lt_files_map(lt_files *files, const lt_file *file, lt_bytes *out, lt_error *error);
