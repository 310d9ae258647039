// Preloaded by a test: of the calls that write a file below FAILING_FOLDER, number FAILING_CALL fails, and with
// FAILING_STAYS so do all after it. The first write takes half of its bytes, as on a disk that fills. Each failure is
// told of by making the file FAILING_MARK.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static int failsAt(const char* path)
{
    static long calls;
    const char* folder = getenv("FAILING_FOLDER");
    if (strncmp(path, folder, strlen(folder)) != 0) {
        return 0;
    }
    const long past = calls++ - atol(getenv("FAILING_CALL"));
    if (past < 0 || (past > 0 && getenv("FAILING_STAYS") == NULL)) {
        return 0;
    }
    syscall(SYS_close, syscall(SYS_openat, AT_FDCWD, getenv("FAILING_MARK"), O_WRONLY | O_CREAT, 0600));
    errno = ENOSPC;
    return 1;
}

static int isWatched(int descriptor, char path[256])
{
    char link[32];
    snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
    const char* folder = getenv("FAILING_FOLDER");
    return (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY && readlink(link, path, 255) > 0
        && strncmp(path, folder, strlen(folder)) == 0;
}

static int failsOn(int descriptor)
{
    char path[256] = "";
    return isWatched(descriptor, path) && failsAt(path);
}

int open(const char* path, int flags, ...)
{
    va_list rest;
    va_start(rest, flags);
    const int mode = va_arg(rest, int);
    va_end(rest);
    return (flags & O_CREAT) != 0 && failsAt(path) ? -1 : (int)syscall(SYS_openat, AT_FDCWD, path, flags, mode);
}

ssize_t write(int descriptor, const void* bytes, size_t size)
{
    static int writes;
    char path[256] = "";
    if (!isWatched(descriptor, path)) {
        return syscall(SYS_write, descriptor, bytes, size);
    }
    return failsAt(path) ? -1 : syscall(SYS_write, descriptor, bytes, writes++ == 0 ? (size + 1) / 2 : size);
}

int fsync(int descriptor)
{
    return failsOn(descriptor) ? -1 : 0;
}

int close(int descriptor)
{
    const int fails = failsOn(descriptor);
    const int result = (int)syscall(SYS_close, descriptor);
    errno = fails ? ENOSPC : errno;
    return fails ? -1 : result;
}

int rename(const char* from, const char* to)
{
    int (*real)(const char*, const char*) = dlsym(RTLD_NEXT, "rename");
    return failsAt(to) ? -1 : real(from, to);
}
