/* data/po.h: one gettext .po file, in UTF-8 whatever its charset. */
#pragma once
#include "base/array.h"
#include "base/disk.h"
#include "data/plural.h"

enum { LT_MAX_PO_BYTES = 64 << 20 };

typedef struct {
    const char *text; /* empty if it is not translated */
    lt_position at;
} lt_po_form;

typedef struct {
    const char *context, *id, *plural_id; /* only `id` cannot be nullptr */
    lt_position at;
    lt_po_form *forms;
    size_t form_count;
} lt_po_entry;

/* All zero is an empty one. */
typedef struct {
    lt_arena arena;
    const char *language; /* as the header gives it, or nullptr */
    lt_plural_rule plural;
    LT_ARRAY(lt_po_entry) entries; /* less the header, and those that are fuzzy or obsolete */
} lt_po;

/* Reports every fault, and returns whether there was none. With no `report`, it reads only the header. */
bool lt_po_read(const lt_bytes *bytes, const lt_file *file, lt_report *report, lt_po *out);
void lt_po_free(lt_po *po);
