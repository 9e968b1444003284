#include "ui/widgets/editor.h"

#include "base/utf8.h"

enum { MAX_EDITS = 1000, MAX_TYPED_BYTES = 1 << 20 };

void lt_editor_move(lt_editor *editor, size_t to, bool keeps_anchor) {
    editor->caret = to;
    if (!keeps_anchor) editor->anchor = to;
    editor->is_typing = false;
}

static bool is_blank_at(const lt_editor *editor, size_t at) {
    const char *text = lt_string_text(&editor->text);
    return lt_utf8_space_length(text + at, text + editor->text.length) > 0;
}

/* Either way, a move by word ends where a word starts. */
size_t lt_editor_neighbour(lt_editor *editor, lt_segment_kind kind, int direction) {
    size_t at = editor->caret;
    do at = lt_segment_step(editor->segmenter, kind, &editor->text, at, direction);
    while (kind == LT_WORDS && at > 0 && is_blank_at(editor, at));
    return at;
}

static void drop_edits(lt_editor *editor, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        lt_string_free(&editor->edits.items[first].removed);
        lt_string_free(&editor->edits.items[first].inserted);
        LT_REMOVE_AT(editor->edits, first);
    }
}

void lt_editor_forget(lt_editor *editor) {
    drop_edits(editor, 0, editor->edits.count);
    free(editor->edits.items);
    memset(&editor->edits, 0, sizeof editor->edits);
    editor->done_count = 0;
    editor->is_typing = false;
}

static lt_edit *begin_edit(lt_editor *editor, size_t start, size_t end) {
    drop_edits(editor, editor->done_count, editor->edits.count);
    if (editor->edits.count == MAX_EDITS) drop_edits(editor, 0, 1);
    LT_PUSH(editor->edits, (lt_edit){.at = start});
    editor->done_count = editor->edits.count;
    lt_string_set(&LT_LAST(editor->edits).removed, lt_string_text(&editor->text) + start, end - start);
    return &LT_LAST(editor->edits);
}

/* How many bytes of `text` can take the selection's place. A mark that joins its neighbour takes no room. */
static size_t fitting_length(lt_editor *editor, const char *text, size_t length) {
    size_t start = lt_editor_start(editor), selected = lt_editor_end(editor) - start,
           kept = editor->text.length - selected;
    length = lt_utf8_prefix(text, length, kept < MAX_TYPED_BYTES ? MAX_TYPED_BYTES - kept : 0);
    if (!editor->max_length || !length) return length;
    lt_string trial = {};
    lt_string_set(&trial, lt_string_text(&editor->text), editor->text.length);
    lt_string_splice(&trial, start, selected, text, length);
    int64_t excess = (int64_t)lt_grapheme_count(editor->segmenter, &trial, trial.length) - editor->max_length;
    size_t end = excess > 0
                     ? lt_segment_step(editor->segmenter, LT_GRAPHEMES, &trial, start + length, -excess)
                     : start + length;
    lt_string_free(&trial);
    return end > start ? end - start : 0;
}

bool lt_editor_insert(lt_editor *editor, const char *text, size_t length, bool is_typed) {
    size_t start = lt_editor_start(editor), end = lt_editor_end(editor);
    length = fitting_length(editor, text, length);
    if (length == 0 && start == end) return false;
    /* Undo takes back a word at a time. */
    bool starts_word = start > 0 && is_blank_at(editor, start - 1) && text[0] != ' ';
    lt_edit *edit = is_typed && editor->is_typing && !starts_word ? &LT_LAST(editor->edits)
                                                                  : begin_edit(editor, start, end);
    lt_string_append(&edit->inserted, text, length);
    lt_string_splice(&editor->text, start, end - start, text, length);
    lt_editor_move(editor, start + length, false);
    editor->is_typing = is_typed;
    return true;
}

static void exchange(lt_editor *editor, size_t at, const lt_string *out, const lt_string *in) {
    lt_string_splice(&editor->text, at, out->length, lt_string_text(in), in->length);
    lt_editor_move(editor, at + in->length, false);
}

bool lt_editor_undo(lt_editor *editor) {
    if (editor->done_count == 0) return false;
    const lt_edit *edit = &editor->edits.items[--editor->done_count];
    exchange(editor, edit->at, &edit->inserted, &edit->removed);
    return true;
}

bool lt_editor_redo(lt_editor *editor) {
    if (editor->done_count == editor->edits.count) return false;
    const lt_edit *edit = &editor->edits.items[editor->done_count++];
    exchange(editor, edit->at, &edit->removed, &edit->inserted);
    return true;
}
