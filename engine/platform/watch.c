#include "platform/watch.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <sys/inotify.h>
#include <unistd.h>

struct lt_watch {
    int events;
    char *root;
    lt_watch_hooks hooks;
    lt_report *report;
    lt_map folders; /* the kernel's number for each, to its path with a slash at the end */
    lt_map reached; /* the folders that were asked for, in case one is removed and made again */
};

static void warn(lt_watch *watch) {
    if (errno == ENOENT || errno == ENOTDIR) return;
    lt_report_warning(watch->report, (lt_position){}, "some edits will not be noticed: %s",
                      errno == ENOSPC   ? "too many folders are watched; raise fs.inotify.max_user_watches"
                      : errno == EMFILE ? "too many programs watch files; raise fs.inotify.max_user_instances"
                                        : strerror(errno));
}

static void take(lt_watch *watch, const char *folder, const char *name, bool is_folder, bool is_news);

/* The files of a folder that has just appeared are news. */
static void add(lt_watch *watch, const char *folder, bool is_news) {
    char *real = lt_format("%s%s", watch->root, folder);
    int number =
        inotify_add_watch(watch->events, real, IN_CLOSE_WRITE | IN_MOVED_TO | IN_CREATE | IN_ONLYDIR);
    if (number < 0) warn(watch);
    DIR *listing = number < 0 ? nullptr : opendir(real);
    free(real);
    if (!listing) return;
    lt_map_entry *entry = lt_map_put(&watch->folders, &number, sizeof number);
    free(entry->value);
    entry->value = lt_format("%s", folder);
    for (const struct dirent *item; (item = readdir(listing));)
        take(watch, folder, item->d_name, item->d_type == DT_DIR, is_news);
    closedir(listing);
}

static void take(lt_watch *watch, const char *folder, const char *name, bool is_folder, bool is_news) {
    if (is_folder ? name[0] == '.' : !is_news) return;
    char *path = lt_format("%s%s%s", folder, name, is_folder ? "/" : "");
    if (!is_folder)
        watch->hooks.saved(watch->hooks.context, path);
    else if (watch->hooks.descends(path) || (is_news && lt_map_named(&watch->reached, path)))
        add(watch, path, is_news);
    free(path);
}

lt_watch *lt_watch_open(const char *root, lt_watch_hooks hooks, lt_report *report) {
    lt_watch *watch = LT_NEW(lt_watch);
    *watch = (lt_watch){.root = lt_format("%s", root), .hooks = hooks, .report = report};
    if ((watch->events = inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) < 0)
        warn(watch);
    else
        add(watch, "", false);
    return watch;
}

void lt_watch_close(lt_watch *watch) {
    if (!watch) return;
    if (watch->events >= 0) close(watch->events);
    lt_map_free(&watch->folders, free);
    lt_map_free(&watch->reached, nullptr);
    free(watch->root);
    free(watch);
}

void lt_watch_reach(lt_watch *watch, const char *path) {
    for (const char *slash = path; watch->events >= 0 && (slash = strchr(slash, '/')); slash++) {
        lt_map_entry *entry = lt_map_put(&watch->reached, path, (size_t)(slash + 1 - path));
        if (entry->value) continue;
        entry->value = watch;
        if (!watch->hooks.descends(entry->key)) add(watch, entry->key, false);
    }
}

static void take_event(lt_watch *watch, const struct inotify_event *event) {
    if (event->mask & IN_Q_OVERFLOW) watch->hooks.saved(watch->hooks.context, nullptr);
    char *folder = lt_map_get(&watch->folders, &event->wd, sizeof event->wd);
    if (!folder) return;
    if (event->mask & IN_IGNORED) {
        lt_map_remove(&watch->folders, &event->wd, sizeof event->wd);
        free(folder);
    } else if (event->len && (event->mask & IN_ISDIR || !(event->mask & IN_CREATE))) {
        /* A new file is still empty; it counts once it is closed. */
        take(watch, folder, event->name, event->mask & IN_ISDIR, true);
    }
}

void lt_watch_poll(lt_watch *watch) {
    alignas(struct inotify_event) char buffer[16 * (sizeof(struct inotify_event) + NAME_MAX + 1)];
    for (ssize_t size; watch->events >= 0 && (size = read(watch->events, buffer, sizeof buffer)) > 0;) {
        for (const char *at = buffer; at < buffer + size;) {
            const struct inotify_event *event = (const void *)at;
            take_event(watch, event);
            at += sizeof *event + event->len;
        }
    }
}
