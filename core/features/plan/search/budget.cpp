#include "core/features/plan/search/budget.h"

#include <unistd.h>

#include <fstream>

namespace covey::planning {
namespace {

constexpr std::uint64_t workBetweenChecks = 300'000;

std::uint64_t residentBytes()
{
    std::uint64_t mapped = 0;
    std::uint64_t resident = 0;
    std::ifstream("/proc/self/statm") >> mapped >> resident;
    return resident * sysconf(_SC_PAGESIZE);
}

} // namespace

Budget::Budget(const Limits& limits)
    : m_limits(limits)
    , m_residentAtStart(residentBytes())
    , m_nextCheck(workBetweenChecks)
{
}

void Budget::reserve(std::uint64_t bytes) const
{
    const std::uint64_t wanted = residentBytes() + bytes;
    if (wanted > m_residentAtStart && (wanted - m_residentAtStart) >> 20 >= m_limits.megabytes) {
        throw LimitReached{Outcome::MemoryLimit};
    }
}

void Budget::check()
{
    m_nextCheck = m_work + workBetweenChecks;
    if (m_limits.stop != nullptr && *m_limits.stop) {
        throw LimitReached{Outcome::Stopped};
    }
    if (seconds() >= m_limits.seconds) {
        throw LimitReached{Outcome::TimeLimit};
    }
    reserve(0);
}

} // namespace covey::planning
