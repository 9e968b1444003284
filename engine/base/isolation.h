/* base/isolation.h: runs code that a damaged file could crash or hang, in a process of its own. That process
   leaves its result in memory that both share, at the same addresses, so pointers within it stay good. */
#pragma once
#include "base/report.h"

enum { LT_ISOLATED_SECONDS = 20, LT_ISOLATED_RESULT_MIB = 1024, LT_ISOLATED_MEMORY_MIB = 4096 };

typedef struct lt_shared lt_shared;

typedef enum { LT_WORK_DONE, LT_WORK_CRASHED, LT_WORK_TOO_LONG, LT_WORK_TOO_LARGE } lt_work_outcome;

/* nullptr if the system refuses. */
lt_shared *lt_shared_create(lt_error *error);
void lt_shared_destroy(lt_shared *shared);
/* Zeroed, and aligned for vectors. Past the limit, it ends the work. */
[[gnu::returns_nonnull]] void *lt_shared_alloc(lt_shared *shared, size_t count, size_t size);
[[gnu::returns_nonnull]] void *lt_shared_copy(lt_shared *shared, const void *items, size_t count,
                                              size_t size);
const char *lt_shared_text(lt_shared *shared, const char *text);

/* All else that `work` changes, allocates or prints is lost. Nothing can be added to `shared` afterwards.
   Returns false if the system will not start a process. */
bool lt_isolate(lt_shared *shared, void (*work)(void *context), void *context, lt_work_outcome *outcome,
                lt_error *error);
/* Ends the work from within, as done. */
[[noreturn]] void lt_end_isolated_work(lt_shared *shared);
