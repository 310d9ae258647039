// Preloaded into a worker that looks for leaks without AddressSanitizer, since the C library has no hooks of its own.
#include <cerrno>
#include <cstddef>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {
void* __libc_malloc(std::size_t);
void* __libc_calloc(std::size_t, std::size_t);
void* __libc_realloc(void*, std::size_t);
void* __libc_memalign(std::size_t, std::size_t);
void __libc_free(void*);
}

namespace {

void (*allocationHook)(const void* start, std::size_t bytes, void* caller) = nullptr;
void (*freeingHook)(const void* start) = nullptr;

[[gnu::always_inline]] inline void* allocated(void* start, std::size_t bytes)
{
    if (start != nullptr && allocationHook != nullptr) {
        allocationHook(start, bytes, __builtin_return_address(0));
    }
    return start;
}

void freeing(void* start)
{
    if (start != nullptr && freeingHook != nullptr) {
        freeingHook(start);
    }
}

} // namespace

#pragma GCC visibility push(default)
extern "C" {

int covey_hook_allocator(decltype(allocationHook) onAllocated, decltype(freeingHook) onFreed)
{
    freeingHook = onFreed;
    allocationHook = onAllocated;
    return 1;
}

void* malloc(std::size_t bytes)
{
    return allocated(__libc_malloc(bytes), bytes);
}

void* calloc(std::size_t count, std::size_t size)
{
    return allocated(__libc_calloc(count, size), count * size);
}

void* realloc(void* start, std::size_t bytes)
{
    void* moved = __libc_realloc(start, bytes);
    freeing(moved != nullptr || bytes == 0 ? start : nullptr);
    return allocated(moved, bytes);
}

void* memalign(std::size_t alignment, std::size_t bytes)
{
    return allocated(__libc_memalign(alignment, bytes), bytes);
}

void* aligned_alloc(std::size_t alignment, std::size_t bytes)
{
    return allocated(__libc_memalign(alignment, bytes), bytes);
}

int posix_memalign(void** made, std::size_t alignment, std::size_t bytes)
{
    if (alignment < sizeof(void*) || (alignment & (alignment - 1)) != 0) {
        return EINVAL;
    }
    void* start = allocated(__libc_memalign(alignment, bytes), bytes);
    *made = start != nullptr ? start : *made;
    return start != nullptr ? 0 : ENOMEM;
}

void free(void* start)
{
    freeing(start);
    __libc_free(start);
}
}
#pragma GCC visibility pop
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
