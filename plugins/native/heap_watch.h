#pragma once

#include <string_view>

namespace covey {

// Drafting learns who owns an object by watching what the library allocates and frees. An agent that declares one of
// these functions turns the watch on:
//
//   long covey_heap_clock(void)       how many blocks there have been
//   long covey_heap_age(void* p)      the clock when p's block was made; -1 if it was freed; 0 if it is not known
//   bool covey_heap_starts(void* p)   whether free() would take p
//   bool covey_heap_reaches(void* from, size_t bytes, void* to)
//   long covey_heap_dangling(void* from, size_t bytes)   how many freed blocks are reached
//
// The last two follow pointers from a block, or from so many `bytes` if that is not 0, or for null from the library's
// variables. Any word that holds an address counts as a pointer. Under the watch, a failed `assert` throws
// a std::logic_error that says "FUNCTION asserts TEST".
//
// Declaring `covey_heap_guard` alone stands in for AddressSanitizer where that is missing: freed blocks are spoiled,
// and freeing one twice or after writing past its end aborts.

/// The function of that name, having turned the watch on for the loaded library. Null for any other name.
void* heapWatchFunction(std::string_view name, void* library);

/// Until this, no block that was freed is used again.
void releaseFreedBlocks();

} // namespace covey
