#include "core/engine/states/plain_array.h"

#include <sys/mman.h>

namespace covey {

void* reallocateOrThrow(void* memory, std::size_t bytes)
{
    void* moved = std::realloc(memory, bytes);
    return moved != nullptr ? moved : throw std::bad_alloc();
}

void* allocateZeroed(std::size_t bytes)
{
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    void* memory = std::calloc(bytes, 1);
    if (void* aligned = memory; memory != nullptr && std::align(hugePage, hugePage, aligned, bytes) != nullptr) {
        madvise(aligned, bytes / hugePage * hugePage, MADV_HUGEPAGE);
    }
    return memory != nullptr ? memory : throw std::bad_alloc();
}

} // namespace covey
