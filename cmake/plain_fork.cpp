// Linked into programs that are built with ThreadSanitizer. QProcess starts a child that shares our memory for a
// moment, and in that moment the child would wreck what the sanitizer knows of our threads.
#include <dlfcn.h>

extern "C" int clone(int (*start)(void*), void* stack, int flags, void* argument, int* descriptor)
{
    constexpr int sharesMemoryAndWaits = 0x100 | 0x4000;
    const auto real = reinterpret_cast<int (*)(int (*)(void*), void*, int, void*, ...)>(dlsym(RTLD_NEXT, "clone"));
    return real(start, stack, flags & ~sharesMemoryAndWaits, argument, descriptor);
}
