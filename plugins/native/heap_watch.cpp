#include "plugins/native/heap_watch.h"

#include "plugins/native/crash_report.h"
#include "plugins/native/imports.h"
#include "plugins/native/leak_check.h"
#include "plugins/native/target_call.h"

#include <dlfcn.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <map>
#include <mutex>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace covey {
namespace {

constexpr std::size_t largestWatchedBlock = std::size_t{256} << 20;
constexpr int freedByte = 0xDD;

struct HeapBlock {
    std::size_t bytes = 0;
    /// As covey_heap_age() gives it.
    long age = 0;
    bool isOurs = false;
};

struct WatchedHeap {
    std::recursive_mutex mutex;
    std::map<char*, HeapBlock> blocks;
    std::vector<char*> freed;
    std::vector<std::span<char>> variables;
    long clock = 0;
    bool onlyGuards = false;
    /// A probe that writes a little too far must not break the probes after it. A sanitizer would stop it.
    std::size_t padding = dlsym(RTLD_DEFAULT, "__asan_init") == nullptr ? 256 : 0;

    auto holderOf(void* pointer)
    {
        char* address = static_cast<char*>(pointer);
        const auto after = blocks.upper_bound(address);
        // An empty text's pointer may stand at the very end of its header.
        const bool isInside
            = after != blocks.begin() && address <= std::prev(after)->first + std::prev(after)->second.bytes;
        return isInside ? std::prev(after) : blocks.end();
    }
};

/// Never destroyed, since the library's exit handlers free too.
WatchedHeap* watched = nullptr;

void* watchedCalloc(std::size_t count, std::size_t size)
{
    if (size > 0 && count > largestWatchedBlock / size) {
        return nullptr;
    }
    const std::scoped_lock lock(watched->mutex);
    // Zeroed in any case, so that no old pointer is taken for a new one.
    char* block = static_cast<char*>(std::calloc(1, count * size + watched->padding));
    if (block != nullptr) {
        const OwnAllocations own;
        // Another library may have freed what was here.
        watched->blocks.erase(watched->blocks.lower_bound(block), watched->blocks.lower_bound(block + count * size));
        watched->blocks[block] = {count * size, ++watched->clock, true};
    }
    return block;
}

void* watchedMalloc(std::size_t size)
{
    return watchedCalloc(1, size);
}

void watchedFree(void* pointer)
{
    if (pointer == nullptr) {
        return;
    }
    const std::scoped_lock lock(watched->mutex);
    if (watched->onlyGuards && !watched->blocks.contains(static_cast<char*>(pointer))) {
        std::free(pointer);
        return;
    }
    const OwnAllocations own;
    HeapBlock& block = watched->blocks[static_cast<char*>(pointer)];
    const std::span padding(static_cast<char*>(pointer) + block.bytes, block.age > 0 ? watched->padding : 0);
    if (block.age < 0 || std::ranges::count(padding, 0) < std::ssize(padding)) {
        std::abort();
    }
    block.age = -1;
    std::memset(pointer, freedByte, block.bytes);
    watched->freed.push_back(static_cast<char*>(pointer));
    noteGivenAddress(pointer, true);
}

/// Always moves the block, as any call may.
void* watchedRealloc(void* pointer, std::size_t size)
{
    const std::scoped_lock lock(watched->mutex);
    const auto old = watched->blocks.find(static_cast<char*>(pointer));
    if (pointer != nullptr && old == watched->blocks.end()) {
        return std::realloc(pointer, size);
    }
    void* moved = watchedMalloc(size);
    if (moved != nullptr && pointer != nullptr) {
        std::memcpy(moved, pointer, std::min(size, old->second.bytes));
        watchedFree(pointer);
    }
    return moved;
}

void* watchedReallocArray(void* pointer, std::size_t count, std::size_t size)
{
    return size > 0 && count > largestWatchedBlock / size ? nullptr : watchedRealloc(pointer, count * size);
}

void* watchedStrndup(const char* text, std::size_t most)
{
    const std::size_t length = strnlen(text, most);
    void* copy = watchedMalloc(length + 1);
    return copy != nullptr ? std::memcpy(copy, text, length) : nullptr;
}

void* watchedStrdup(const char* text)
{
    return watchedStrndup(text, std::strlen(text));
}

/// As an exception it costs no new process, and tells that the library itself has refused the call.
[[noreturn]] void throwAssertion(const char* test, const char* /*file*/, unsigned /*line*/, const char* function)
{
    throw std::logic_error(std::string(function) + " asserts " + test);
}

long heapClock()
{
    const std::scoped_lock lock(watched->mutex);
    return watched->clock;
}

long heapAge(void* pointer)
{
    const std::scoped_lock lock(watched->mutex);
    const auto block = watched->holderOf(pointer);
    return block != watched->blocks.end() ? block->second.age : 0;
}

bool heapStarts(void* pointer)
{
    const std::scoped_lock lock(watched->mutex);
    return watched->blocks.contains(static_cast<char*>(pointer));
}

/// Their starts. The library's variables have a sanitizer's red zones between them.
[[gnu::no_sanitize_address]] std::set<char*> blocksReached(void* from, std::size_t bytes)
{
    std::set<char*> reached;
    std::vector<std::span<char>> waiting;
    const auto follow = [&](void* pointer) {
        const auto block = watched->holderOf(pointer);
        if (block != watched->blocks.end() && reached.insert(block->first).second && block->second.age > 0) {
            waiting.emplace_back(block->first, block->second.bytes);
        }
    };
    if (from == nullptr) {
        waiting = watched->variables;
    } else if (bytes > 0) {
        waiting.emplace_back(static_cast<char*>(from), bytes);
    } else {
        follow(from);
    }
    while (!waiting.empty()) {
        const std::span<char> memory = waiting.back();
        waiting.pop_back();
        for (std::size_t at = 0; at + sizeof(void*) <= memory.size(); at += sizeof(void*)) {
            if (void* word = *reinterpret_cast<void**>(&memory[at])) {
                follow(word);
            }
        }
    }
    return reached;
}

bool heapReaches(void* from, std::size_t bytes, void* to)
{
    const std::scoped_lock lock(watched->mutex);
    const auto block = watched->holderOf(to);
    return block != watched->blocks.end() && blocksReached(from, bytes).contains(block->first);
}

long heapDangling(void* from, std::size_t bytes)
{
    const std::scoped_lock lock(watched->mutex);
    return std::ranges::count_if(blocksReached(from, bytes), [](char* block) { return heapAge(block) < 0; });
}

int noteVariables(dl_phdr_info* object, std::size_t /*size*/, void* library)
{
    for (const ElfW(Phdr) & segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
        if (object->dlpi_addr == linkMapOf(library).l_addr && segment.p_type == PT_LOAD
            && (segment.p_flags & PF_W) != 0) {
            watched->variables.emplace_back(reinterpret_cast<char*>(object->dlpi_addr + segment.p_vaddr),
                                            segment.p_memsz);
        }
    }
    return 0;
}

} // namespace

void* heapWatchFunction(std::string_view name, void* library)
{
    static const FunctionsByName questions
        = {{"covey_heap_clock", codeOf(heapClock)},       {"covey_heap_age", codeOf(heapAge)},
           {"covey_heap_starts", codeOf(heapStarts)},     {"covey_heap_reaches", codeOf(heapReaches)},
           {"covey_heap_dangling", codeOf(heapDangling)}, {"covey_heap_guard", codeOf(heapClock)}};
    const auto question = questions.find(name);
    if (question == questions.end()) {
        return nullptr;
    }
    const bool onlyGuards = name == "covey_heap_guard";
    if (watched == nullptr && !(onlyGuards && dlsym(RTLD_DEFAULT, "__asan_init") != nullptr)) {
        watched = new WatchedHeap{.onlyGuards = onlyGuards};
        // Nobody reads the stack of a probe, and finding it takes longer than starting again.
        cancelCrashReport();
        dl_iterate_phdr(noteVariables, library);
        redirectImports(linkMapOf(library),
                        {{"malloc", codeOf(watchedMalloc)},
                         {"calloc", codeOf(watchedCalloc)},
                         {"realloc", codeOf(watchedRealloc)},
                         {"reallocarray", codeOf(watchedReallocArray)},
                         {"strdup", codeOf(watchedStrdup)},
                         {"strndup", codeOf(watchedStrndup)},
                         {"free", codeOf(watchedFree)}});
        if (!onlyGuards) {
            redirectImports(linkMapOf(library), {{"__assert_fail", codeOf(throwAssertion)}});
        }
    }
    return question->second;
}

void releaseFreedBlocks()
{
    if (watched == nullptr) {
        return;
    }
    const std::scoped_lock lock(watched->mutex);
    for (char* block : std::exchange(watched->freed, {})) {
        // One that was never seen to be made may be the agent's.
        if (const auto entry = watched->blocks.extract(block); entry && entry.mapped().isOurs) {
            std::free(block);
        }
    }
}

} // namespace covey
