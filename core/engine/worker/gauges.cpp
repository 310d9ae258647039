#include "core/engine/worker/gauges.h"

#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <iterator>

namespace covey {
namespace {

constexpr int referenceRounds = 2000;
constexpr int restPerReading = 200;

/// The least of a few, since an interrupt can only add.
double referenceNanoseconds()
{
    std::chrono::steady_clock::duration least = std::chrono::hours(1);
    for (int attempt = 0; attempt < 5; ++attempt) {
        const auto start = std::chrono::steady_clock::now();
        // Four chains keep a core as busy as ordinary code does, so sharing it shows.
        std::uint64_t a = 1;
        std::uint64_t b = 2;
        std::uint64_t c = 3;
        std::uint64_t d = 4;
        for (int round = 0; round < referenceRounds; ++round) {
            a += a >> 3 ^ round;
            b += b >> 5 ^ round;
            c += c >> 7 ^ round;
            d += d >> 9 ^ round;
            asm volatile("" : "+r"(a), "+r"(b), "+r"(c), "+r"(d));
        }
        least = std::min(least, std::chrono::steady_clock::now() - start);
    }
    return std::chrono::duration<double, std::nano>(least).count();
}

/// None where there is no such file.
std::vector<long long> numbersIn(const std::string& path)
{
    std::ifstream file(path);
    return {std::istream_iterator<long long>(file), {}};
}

long long residentPages(long long process)
{
    const std::string folder = "/proc/" + std::to_string(process);
    const std::vector<long long> sizes = numbersIn(folder + "/statm");
    long long pages = sizes.size() > 1 ? sizes[1] : 0;
    for (const long long child : numbersIn(folder + "/task/" + std::to_string(process) + "/children")) {
        pages += residentPages(child);
    }
    return pages;
}

} // namespace

void Gauges::readIfDue(JournalWriter& journal)
{
    const auto start = std::chrono::steady_clock::now();
    if (start < m_due) {
        return;
    }
    journal.observed(gauge::reference, referenceNanoseconds());
    journal.observed(gauge::resident, static_cast<double>(residentPages(getpid()) * sysconf(_SC_PAGESIZE)));
    if (const std::vector<long long> times = numbersIn("/proc/thread-self/schedstat"); times.size() > 1) {
        const double running = times[0] - std::exchange(m_running, times[0]);
        const double waiting = times[1] - std::exchange(m_waiting, times[1]);
        journal.observed(gauge::waiting, waiting / std::max(running + waiting, 1.0));
    }
    const auto end = std::chrono::steady_clock::now();
    m_due = end
        + std::min<std::chrono::steady_clock::duration>((end - start) * restPerReading, std::chrono::milliseconds(200));
}

} // namespace covey
