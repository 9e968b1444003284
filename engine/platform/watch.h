/* platform/watch.h: learns which files have been saved below a folder. Paths count from that folder. */
#pragma once
#include "base/report.h"

typedef struct lt_watch lt_watch;

typedef struct {
    void *context;
    /* Whether to watch this folder too, whose parent is watched. */
    bool (*descends)(const char *folder);
    /* A file has been written, or renamed into place. nullptr: there were too many to name. */
    void (*saved)(void *context, const char *path);
} lt_watch_hooks;

/* `root` ends with a slash. What cannot be watched is a warning, and the rest still is. */
lt_watch *lt_watch_open(const char *root, lt_watch_hooks hooks, lt_report *report);
void lt_watch_close(lt_watch *watch);
/* Watches the folders that lead to this file. */
void lt_watch_reach(lt_watch *watch, const char *path);
/* Calls `saved` for what has happened since the last call. It never waits. */
void lt_watch_poll(lt_watch *watch);
