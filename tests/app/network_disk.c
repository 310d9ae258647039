// Preloaded by a test: folders named "net" seem to lie on the file system of type NETWORK_DISK_TYPE, on which a program
// that maps a history's shared memory is ended.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/vfs.h>
#include <unistd.h>

int statfs(const char* path, struct statfs* disk)
{
    int (*real)(const char*, struct statfs*) = dlsym(RTLD_NEXT, "statfs");
    const int result = real(path, disk);
    if (result == 0 && strcmp(basename(path), "net") == 0) {
        disk->f_type = strtol(getenv("NETWORK_DISK_TYPE"), NULL, 0);
    }
    return result;
}

void* mmap64(void* address, size_t size, int protection, int flags, int descriptor, off64_t offset)
{
    char link[64];
    char path[4096] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
    if (readlink(link, path, sizeof path - 1) > 0 && strstr(path, "/net/history.db-shm") != NULL) {
        abort();
    }
    void* (*real)(void*, size_t, int, int, int, off64_t) = dlsym(RTLD_NEXT, "mmap64");
    return real(address, size, protection, flags, descriptor, offset);
}
