#include "core/engine/feedback/code/live_gcov.h"

#include <dlfcn.h>
#include <link.h>

#include <numeric>

namespace covey {
namespace {

// The start of what libgcov keeps, as GCC 8 to 15 lay it out.

struct GcovUnit {
    std::uint32_t version;
    const GcovUnit* next;
    std::uint32_t stamp;
    const char* countersFile;
    // Then a merging function for each kind of counter, and a GcovUnitEnd.
};
struct GcovUnitFunction {
    const GcovUnit* owner;
    std::uint32_t identity;
    std::uint32_t checksums[2];
    struct {
        std::uint32_t count;
        const std::int64_t* values;
    } arcs;
};
struct GcovUnitEnd {
    std::uint32_t count;
    const GcovUnitFunction* const* functions;
};
struct GcovRoot {
    const GcovUnit* units;
    unsigned flags;
    const GcovRoot* next;
};
struct GcovMaster {
    std::uint32_t version;
    const GcovRoot* roots;
};

constexpr int oldestLiveGcc = 8;
constexpr int newestLiveGcc = 15;

std::size_t kindsOfCounter(int version)
{
    if (version >= 15) {
        return 10;
    }
    return version == 14 || version < 10 ? 9 : 8;
}

unsigned long long countLoadedLibraries()
{
    unsigned long long loaded = 0;
    dl_iterate_phdr(
        [](dl_phdr_info* library, std::size_t, void* out) {
            *static_cast<unsigned long long*>(out) = library->dlpi_adds;
            return 1;
        },
        &loaded);
    return loaded;
}

std::vector<std::string> loadedLibraries()
{
    std::vector<std::string> paths;
    dl_iterate_phdr(
        [](dl_phdr_info* library, std::size_t, void* out) {
            static_cast<std::vector<std::string>*>(out)->emplace_back(library->dlpi_name);
            return 0;
        },
        &paths);
    return paths;
}

} // namespace

void LiveGcov::findLibraries()
{
    for (const std::string& path : loadedLibraries()) {
        // One that has counters is kept open, so that it cannot be unloaded while they are watched.
        void* library = path.empty() ? nullptr : dlopen(path.c_str(), RTLD_LAZY | RTLD_NOLOAD);
        if (library == nullptr) {
            continue;
        }
        void* dump = dlsym(library, "__gcov_dump");
        void* reset = dlsym(library, "__gcov_reset");
        if (const auto* master = static_cast<const GcovMaster*>(dlsym(library, "__gcov_master"))) {
            const int version = gccMajorVersion(master->version);
            for (const GcovRoot* root = version >= oldestLiveGcc && version <= newestLiveGcc ? master->roots : nullptr;
                 root != nullptr; root = root->next) {
                for (const GcovUnit* unit = root->units; unit != nullptr; unit = unit->next) {
                    addUnit(unit, version);
                }
            }
        } else if (dump == nullptr || reset == nullptr) {
            dlclose(library);
        } else if (m_seen.insert(dump).second) {
            m_dumpsAndResets.push_back(reinterpret_cast<void (*)()>(dump));
            m_dumpsAndResets.push_back(reinterpret_cast<void (*)()>(reset));
        }
    }
}

/// Notes that are missing or stale are reported when the counters' files are read.
void LiveGcov::addUnit(const void* address, int version)
{
    const auto* unit = static_cast<const GcovUnit*>(address);
    const std::string file = unit->countersFile;
    if (!m_seen.insert(unit).second || !file.ends_with(".gcda")) {
        return;
    }
    Result<GcovNotes> read = readGcovNotes(file.substr(0, file.size() - 2) + "no");
    if (!read || read->stamp != unit->stamp) {
        return;
    }
    const GcovNotes& notes = m_notes.emplace_back(std::move(*read));
    const auto* end = reinterpret_cast<const GcovUnitEnd*>(reinterpret_cast<const void* const*>(unit + 1)
                                                           + kindsOfCounter(version));
    for (const GcovUnitFunction* counted : std::span(end->functions, end->count)) {
        const auto noted = counted != nullptr && counted->owner == unit ? notes.functions.find(counted->identity)
                                                                        : notes.functions.end();
        if (noted != notes.functions.end()) {
            m_unfinished.push_back(m_functions.size());
            m_functions.push_back({&notes, &noted->second, {counted->arcs.values, counted->arcs.count}});
            m_watchedCounters += counted->arcs.count;
        }
    }
}

CodeCoverage LiveGcov::readNew()
{
    if (const unsigned long long loaded = countLoadedLibraries(); std::exchange(m_librariesLoaded, loaded) != loaded) {
        findLibraries();
    }
    GcovTally tally;
    std::erase_if(m_unfinished, [&](std::size_t index) {
        Watched& watched = m_functions[index];
        const std::uint64_t sum = std::accumulate(watched.values.begin(), watched.values.end(), std::int64_t{0});
        const std::optional<std::uint64_t> before = std::exchange(watched.sum, sum);
        if (before == sum) {
            return false;
        }
        // An arc without a counter can be taken for the first time while no counter leaves zero.
        watched.function->solve(watched.values, m_taken);
        std::size_t taken = 0;
        bool isFinished = true;
        for (std::size_t arc = 0; arc < m_taken.size(); ++arc) {
            taken += m_taken[arc] > 0 ? 1 : 0;
            isFinished = isFinished && (m_taken[arc] > 0 || watched.function->arcs[arc].fake);
        }
        if (!before || taken > watched.arcsTaken) {
            watched.arcsTaken = taken;
            tally.add(*watched.notes, *watched.function, m_taken);
        }
        m_watchedCounters -= isFinished ? watched.values.size() : 0;
        return isFinished;
    });
    return tally.take();
}

CodeCoverage LiveGcov::readAll() const
{
    GcovTally tally;
    std::vector<std::int64_t> taken;
    for (const Watched& watched : m_functions) {
        watched.function->solve(watched.values, taken);
        tally.add(*watched.notes, *watched.function, taken);
    }
    return tally.take();
}

void LiveGcov::dumpOthers() const
{
    for (void (*const call)() : m_dumpsAndResets) {
        call();
    }
}

} // namespace covey
