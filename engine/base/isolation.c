#include "base/isolation.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

struct lt_shared {
    alignas(max_align_t) size_t used;
    size_t size;
    lt_work_outcome outcome;
};

static size_t round_up(size_t size, size_t step) {
    return (size + step - 1) / step * step;
}

lt_shared *lt_shared_create(lt_error *error) {
    size_t size = (size_t)LT_ISOLATED_RESULT_MIB << 20;
    lt_shared *shared =
        mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (shared == MAP_FAILED) return lt_fail(error, "the system has no memory: %s", strerror(errno)), nullptr;
    *shared = (lt_shared){sizeof *shared, size, LT_WORK_CRASHED};
    return shared;
}

void lt_shared_destroy(lt_shared *shared) {
    if (shared) munmap(shared, shared->size);
}

[[noreturn]] static void end_work(lt_shared *shared, lt_work_outcome outcome) {
    shared->outcome = outcome;
    _exit(0);
}

void lt_end_isolated_work(lt_shared *shared) {
    end_work(shared, LT_WORK_DONE);
}

void *lt_shared_alloc(lt_shared *shared, size_t count, size_t size) {
    if (count > (shared->size - shared->used) / size) end_work(shared, LT_WORK_TOO_LARGE);
    void *block = (char *)shared + shared->used;
    shared->used += round_up(count * size, alignof(max_align_t));
    return block;
}

void *lt_shared_copy(lt_shared *shared, const void *items, size_t count, size_t size) {
    void *copy = lt_shared_alloc(shared, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

const char *lt_shared_text(lt_shared *shared, const char *text) {
    return lt_shared_copy(shared, text, strlen(text) + 1, 1);
}

static void confine(size_t page_bytes) {
    int nowhere = open("/dev/null", O_WRONLY);
    if (nowhere >= 0) dup2(nowhere, STDOUT_FILENO), dup2(nowhere, STDERR_FILENO);
    setrlimit(RLIMIT_CORE, &(struct rlimit){});
    setrlimit(RLIMIT_CPU, &(struct rlimit){LT_ISOLATED_SECONDS, LT_ISOLATED_SECONDS + 1});
    char pages[32] = "";
    int status = open("/proc/self/statm", O_RDONLY);
    if (status < 0 || read(status, pages, sizeof pages - 1) <= 0) return;
    rlim_t most = strtoull(pages, nullptr, 10) * page_bytes + ((rlim_t)LT_ISOLATED_MEMORY_MIB << 20);
    setrlimit(RLIMIT_AS, &(struct rlimit){most, most});
}

bool lt_isolate(lt_shared *shared, void (*work)(void *context), void *context, lt_work_outcome *outcome,
                lt_error *error) {
    size_t page_bytes = (size_t)getpagesize();
    pid_t child = fork();
    if (child < 0) return lt_fail(error, "the system cannot start a process: %s", strerror(errno));
    if (child == 0) {
        confine(page_bytes);
        work(context);
        lt_end_isolated_work(shared);
    }
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    *outcome = WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU ? LT_WORK_TOO_LONG : shared->outcome;
    size_t kept = round_up(shared->used, page_bytes);
    munmap((char *)shared + kept, shared->size - kept);
    shared->size = shared->used = kept;
    return true;
}
