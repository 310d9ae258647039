// A conservative collector's marking, over the blocks that the target allocated. LeakSanitizer would stop the process
// for milliseconds in each episode, and could not tell the target's blocks from those that the agent chose to keep.
#include "plugins/native/leak_check.h"

#include "plugins/native/crash_report.h"
#include "plugins/native/target_call.h"

#include <dlfcn.h>
#include <link.h>
#include <pthread.h>
#include <sys/auxv.h>
#include <sys/single_threaded.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory_resource>
#include <mutex>

namespace covey {
namespace {

/// Blocks of earlier episodes are forgotten, if only the agent had them, once there are so many.
constexpr std::size_t fewestToPrune = 10'000;

struct TrackedBlock {
    std::size_t bytes = 0;
    std::uint64_t birth = 0;
    const char* function = nullptr;
    /// Null under AddressSanitizer, which keeps whole stacks.
    void* caller = nullptr;
    std::uint64_t mark = 0;
};

struct Root {
    std::span<const char> memory;
    /// The C library's lists of free chunks point into the ends of their neighbours.
    bool needsStart = false;
};

int addRootsOf(dl_phdr_info* object, std::size_t /*size*/, void* list)
{
    const std::string_view name = basename(object->dlpi_name);
    // The first is the worker itself.
    if (name.empty() || name.starts_with("libasan") || name.starts_with("libubsan")
        || name.starts_with("libclang_rt")) {
        return 0;
    }
    for (const ElfW(Phdr) & segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
        const bool isVariables = segment.p_type == PT_LOAD && (segment.p_flags & PF_W) != 0;
        const void* start = isVariables ? reinterpret_cast<void*>(object->dlpi_addr + segment.p_vaddr) : nullptr;
        start = segment.p_type == PT_TLS ? object->dlpi_tls_data : start;
        if (start != nullptr) {
            static_cast<std::vector<Root>*>(list)->push_back(
                {{static_cast<const char*>(start), segment.p_memsz}, name.starts_with("libc.")});
        }
    }
    return 0;
}

/// The variables of all libraries, the last loaded first, and this thread's keys.
std::vector<Root> globalRoots()
{
    static const auto* threadBytes
        = static_cast<const std::uint32_t*>(dlsym(RTLD_DEFAULT, "_thread_db_sizeof_pthread"));
    std::vector<Root> roots;
    if (threadBytes != nullptr) {
        roots.push_back({{reinterpret_cast<const char*>(pthread_self()), *threadBytes}});
    }
    dl_iterate_phdr(addRootsOf, &roots);
    std::ranges::reverse(roots);
    return roots;
}

/// Their stacks and registers may hold pointers that cannot be seen.
bool hasOtherThreads()
{
    struct stat tasks{};
    return __libc_single_threaded == 0 && (stat("/proc/self/task", &tasks) != 0 || tasks.st_nlink > 3);
}

class LeakTracker {
public:
    explicit LeakTracker(Leaks leaks)
        : m_leaks(leaks)
    {
    }

    void add(const void* start, std::size_t bytes, const char* function, void* caller)
    {
        const auto lock = locked();
        m_blocks[static_cast<const char*>(start)] = {bytes, ++m_clock, function, caller};
        ++m_fresh;
    }

    void remove(const void* start)
    {
        const auto lock = locked();
        if (const auto block = m_blocks.find(static_cast<const char*>(start)); block != m_blocks.end()) {
            m_fresh -= isFresh(block->second) ? 1 : 0;
            m_blocks.erase(block);
        }
    }

    void noteGiven(const void* address, bool owns)
    {
        const auto lock = locked();
        if (const auto block = holderOf(address); block != m_blocks.end() && (owns || m_leaks == Leaks::Lost)) {
            m_given.emplace_back(block->first, block->second.birth);
        }
    }

    std::optional<Fault> findLeak(std::span<const std::span<const char>> agentMemory)
    {
        if (m_fresh == 0 || hasOtherThreads()) {
            return std::nullopt;
        }
        startMarking(m_fresh);
        for (const auto& [start, birth] : m_given) {
            // Its address may have been used again since.
            if (const auto block = m_blocks.find(start); block != m_blocks.end() && block->second.birth == birth) {
                markFrom({{reinterpret_cast<const char*>(&start), sizeof start}});
            }
        }
        for (const std::span<const char> memory : m_leaks == Leaks::Lost ? agentMemory : agentMemory.first(0)) {
            markFrom({memory});
        }
        for (const Root& root : m_unreached > 0 ? globalRoots() : std::vector<Root>()) {
            markFrom(root);
        }
        return m_unreached > 0 ? describeLeak() : std::nullopt;
    }

    void endEpisode()
    {
        if (m_blocks.size() > m_sizeToPrune && !hasOtherThreads()) {
            startMarking(SIZE_MAX);
            std::ranges::for_each(globalRoots(), [this](const Root& root) { markFrom(root); });
            std::erase_if(m_blocks, [this](const auto& block) { return block.second.mark != m_mark; });
            m_sizeToPrune = 2 * m_blocks.size() + fewestToPrune;
        }
        const auto lock = locked();
        m_episodeStart = m_clock;
        m_fresh = 0;
        m_given.clear();
    }

private:
    using Blocks = std::pmr::map<const char*, TrackedBlock>;

    std::unique_lock<std::mutex> locked()
    {
        return __libc_single_threaded != 0 ? std::unique_lock<std::mutex>() : std::unique_lock(m_mutex);
    }

    bool isFresh(const TrackedBlock& block) const { return block.birth > m_episodeStart; }
    bool isLeaked(const TrackedBlock& block) const { return isFresh(block) && block.mark != m_mark; }

    Blocks::iterator holderOf(const void* pointer)
    {
        const char* address = static_cast<const char*>(pointer);
        const auto after = m_blocks.upper_bound(address);
        // An array of no items may be known by the end of its header.
        return after != m_blocks.begin() && address <= std::prev(after)->first + std::prev(after)->second.bytes
            ? std::prev(after)
            : m_blocks.end();
    }

    void startMarking(std::size_t wanted)
    {
        ++m_mark;
        m_unreached = wanted;
    }

    /// Variables have a sanitizer's red zones between them.
    [[gnu::no_sanitize_address]] void markFrom(const Root& root)
    {
        m_waiting.assign(m_blocks.empty() ? 0 : 1, root);
        while (!m_waiting.empty() && m_unreached > 0) {
            const auto [memory, needsStart] = m_waiting.back();
            m_waiting.pop_back();
            for (std::size_t at = 0; at + sizeof(char*) <= memory.size(); at += sizeof(char*)) {
                const char* word = *reinterpret_cast<const char* const*>(&memory[at]);
                const auto block = word >= m_blocks.begin()->first ? holderOf(word) : m_blocks.end();
                if (block != m_blocks.end() && (!needsStart || block->first == word)
                    && std::exchange(block->second.mark, m_mark) != m_mark) {
                    m_unreached -= isFresh(block->second) ? 1 : 0;
                    m_waiting.push_back({{block->first, block->second.bytes}});
                }
            }
        }
    }

    static std::vector<void*> stackOf(const Blocks::value_type& block)
    {
        static const auto read = reinterpret_cast<std::size_t (*)(const void*, void**, std::size_t, int*)>(
            dlsym(RTLD_DEFAULT, "__asan_get_alloc_stack"));
        std::array<void*, 16> frames{nullptr, block.second.caller};
        int thread = 0;
        const std::size_t count = read != nullptr ? read(block.first, frames.data(), frames.size(), &thread) : 2;
        // The first is the allocator's own.
        const std::span own = std::span(frames).first(std::max<std::size_t>(count, 2)).subspan(1);
        std::vector<void*> stack(own.begin(), own.end());
        return stack;
    }

    std::optional<Fault> describeLeak()
    {
        for (const auto& block : m_blocks) {
            // The loader keeps its tables of a thread beside the stack that it has put by for the next one.
            if (Dl_info caller{}; isLeaked(block.second) && dladdr(stackOf(block)[0], &caller) != 0
                && reinterpret_cast<std::uintptr_t>(caller.dli_fbase) == getauxval(AT_BASE)) {
                markFrom({{reinterpret_cast<const char*>(&block.first), sizeof block.first}});
            }
        }
        const Blocks::value_type* first = nullptr;
        std::size_t bytes = 0;
        for (const auto& block : m_blocks) {
            if (isLeaked(block.second)) {
                first = first == nullptr || block.second.birth < first->second.birth ? &block : first;
                bytes += block.second.bytes;
            }
        }
        if (first == nullptr) {
            return std::nullopt;
        }
        const char* function = first->second.function;
        return Fault{.type = function,
                     .message = m_leaks == Leaks::Lost
                         ? message("%n block(s) of %1 bytes in all can no longer be freed; %2 allocated the first",
                                   m_unreached, bytes, function)
                         : message("%n block(s) of %1 bytes in all outlasted the teardown; %2 allocated the first",
                                   m_unreached, bytes, function),
                     .stack = describeFrames(stackOf(*first))};
    }

    Leaks m_leaks;
    std::mutex m_mutex;
    std::pmr::unsynchronized_pool_resource m_pool;
    Blocks m_blocks{&m_pool};
    /// The starts and the births of blocks.
    std::vector<std::pair<const char*, std::uint64_t>> m_given;
    std::vector<Root> m_waiting;
    std::uint64_t m_clock = 0;
    std::uint64_t m_episodeStart = 0;
    std::uint64_t m_mark = 0;
    /// Of the blocks of this episode: those that are not freed, and those of them that marking has not reached.
    std::size_t m_fresh = 0;
    std::size_t m_unreached = 0;
    std::size_t m_sizeToPrune = fewestToPrune;
};

/// Never destroyed, since exit handlers free too.
LeakTracker* leakTracker = nullptr;
constinit thread_local bool isInLeakTracker = false;

/// The tracker's own allocations come back to the hooks.
template <typename Work> void withLeakTracker(const Work& work)
{
    if (leakTracker != nullptr && !isInLeakTracker) {
        isInLeakTracker = true;
        work(*leakTracker);
        isInLeakTracker = false;
    }
}

void onAllocated(const void* start, std::size_t bytes, void* caller)
{
    if (const char* function = threadCalls.function) {
        withLeakTracker([&](LeakTracker& tracker) { tracker.add(start, bytes, function, caller); });
    }
}

void onAllocatedBySanitizer(const void* start, std::size_t bytes)
{
    onAllocated(start, bytes, nullptr);
}

void onFreed(const void* start)
{
    withLeakTracker([&](LeakTracker& tracker) { tracker.remove(start); });
}

} // namespace

bool canCheckLeaks()
{
    return dlsym(RTLD_DEFAULT, "__asan_init") != nullptr || dlsym(RTLD_DEFAULT, "covey_hook_allocator") != nullptr;
}

void startLeakCheck(Leaks leaks)
{
    leakTracker = new LeakTracker(leaks);
    // Another thread may hold the tracker's lock as the target forks.
    pthread_atfork(nullptr, nullptr, [] { leakTracker = nullptr; });
    using Install = int (*)(void*, void*);
    if (const auto install = reinterpret_cast<Install>(dlsym(RTLD_DEFAULT, "covey_hook_allocator"))) {
        install(reinterpret_cast<void*>(onAllocated), reinterpret_cast<void*>(onFreed));
    } else {
        reinterpret_cast<Install>(dlsym(RTLD_DEFAULT, "__sanitizer_install_malloc_and_free_hooks"))(
            reinterpret_cast<void*>(onAllocatedBySanitizer), reinterpret_cast<void*>(onFreed));
    }
}

void noteGivenAddress(const void* address, bool owns)
{
    withLeakTracker([&](LeakTracker& tracker) { tracker.noteGiven(address, owns); });
}

std::optional<Fault> findLeak(std::span<const std::span<const char>> agentMemory)
{
    std::optional<Fault> leak;
    withLeakTracker([&](LeakTracker& tracker) { leak = tracker.findLeak(agentMemory); });
    return leak;
}

void endLeakEpisode()
{
    withLeakTracker([](LeakTracker& tracker) { tracker.endEpisode(); });
}

} // namespace covey
