/* ui/widgets/editor.h: text that is being edited: its selection and its undo history. Places are in bytes. */
#pragma once
#include "base/array.h"
#include "text/segments.h"

/* At `at`, `inserted` took the place of `removed`. */
typedef struct {
    size_t at;
    lt_string removed, inserted;
} lt_edit;

/* All zero, but for the first, is an empty text. */
typedef struct {
    lt_segmenter *segmenter;
    lt_string text;
    size_t caret, anchor; /* what lies between them is selected */
    int max_length;       /* in graphemes; 0: no limit */
    LT_ARRAY(lt_edit) edits;
    size_t done_count; /* the edits after these have been undone */
    bool is_typing;    /* the next typed character joins the last edit */
} lt_editor;

static inline size_t lt_editor_start(const lt_editor *editor) {
    return editor->caret < editor->anchor ? editor->caret : editor->anchor;
}

static inline size_t lt_editor_end(const lt_editor *editor) {
    return editor->caret < editor->anchor ? editor->anchor : editor->caret;
}

void lt_editor_move(lt_editor *editor, size_t to, bool keeps_anchor);
/* The place one grapheme or word from the caret. `direction` is 1 or -1. */
size_t lt_editor_neighbour(lt_editor *editor, lt_segment_kind kind, int direction);
/* These return whether the text changed. The selection is replaced by as much of `text` as fits. */
bool lt_editor_insert(lt_editor *editor, const char *text, size_t length, bool is_typed);
bool lt_editor_undo(lt_editor *editor);
bool lt_editor_redo(lt_editor *editor);
/* Forgets the history, and frees it. */
void lt_editor_forget(lt_editor *editor);
