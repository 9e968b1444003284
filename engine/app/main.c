#include "app/command.h"

#ifdef __SANITIZE_ADDRESS__
#include <dlfcn.h>

/* What an unloaded driver's globals pointed to would count as leaked, with no name to suppress it by. */
int dlclose(void *library) {
    (void)library;
    return 0;
}
#endif

int main(int count, char **words) {
    return lt_command_main(count, words);
}
