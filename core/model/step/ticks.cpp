#include "core/model/step/ticks.h"

namespace covey {
namespace {

struct Reading {
    std::chrono::steady_clock::time_point time;
    std::uint64_t ticks = 0;
};

/// Both clocks at the same moment: of several tries, the one that was least interrupted.
Reading readBothClocks()
{
    Reading best;
    std::uint64_t narrowest = UINT64_MAX;
    for (int attempt = 0; attempt < 8; ++attempt) {
        const std::uint64_t before = readTicks();
        const auto time = std::chrono::steady_clock::now();
        if (const std::uint64_t width = readTicks() - before; width < narrowest) {
            narrowest = width;
            best = {time, before + width / 2};
        }
    }
    return best;
}

} // namespace

double tickNanoseconds()
{
    static const double length = [] {
        const Reading start = readBothClocks();
        Reading end = start;
        while (end.time - start.time < std::chrono::microseconds(200)) {
            end = readBothClocks();
        }
        return std::chrono::duration<double, std::nano>(end.time - start.time).count()
            / static_cast<double>(end.ticks - start.ticks);
    }();
    return length;
}

} // namespace covey
