// Preloaded by a test: the disk under the history fills after so many writes to it. With DIES_INSTEAD, the
// program is killed at that write.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

ssize_t pwrite64(int descriptor, const void* bytes, size_t size, off64_t offset)
{
    static long writes;
    char link[64];
    char path[4096] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
    if (readlink(link, path, sizeof path - 1) > 0 && strstr(path, "history.db") != NULL
        && writes++ >= atol(getenv("WRITES_UNTIL_FULL"))) {
        if (getenv("DIES_INSTEAD") != NULL) {
            raise(SIGKILL);
        }
        errno = ENOSPC;
        return -1;
    }
    ssize_t (*real)(int, const void*, size_t, off64_t) = dlsym(RTLD_NEXT, "pwrite64");
    return real(descriptor, bytes, size, offset);
}
