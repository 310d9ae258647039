#include "core/history/like_machines.h"

#include "core/base/statistics/robust.h"
#include "core/base/statistics/time_changes.h"

#include <algorithm>

namespace covey {
namespace {

/// Clocks within this factor of each other are those of one kind of processor.
constexpr double likeClocks = 1.1;

struct HostTimes {
    std::string_view host;
    std::string_view hardware;
    double megahertz = 0;
    /// Indices, rising.
    std::vector<std::size_t> times;

    bool isLasting() const { return times.size() >= leastTrendPoints; }
    bool isLike(const HostTimes& slower) const
    {
        return (!hardware.empty() || megahertz > 0) && hardware == slower.hardware
            && megahertz <= slower.megahertz * likeClocks;
    }
    bool worksBeside(const HostTimes& other) const
    {
        return this != &other && other.isLasting() && times.front() < other.times.back()
            && other.times.front() < times.back();
    }
};

/// Like ones next to each other. A time with no hardware takes that of its host's next time that has one.
std::vector<HostTimes> timesByHost(std::span<const MeasuredTime> times)
{
    std::map<std::string_view, std::string_view> laterHardware;
    std::map<std::pair<std::string_view, std::string_view>, std::vector<std::size_t>> byHost;
    for (std::size_t index = times.size(); index-- > 0;) {
        const Machine& machine = *times[index].machine;
        std::string_view& hardware = laterHardware[machine.host];
        hardware = machine.hardware.empty() ? hardware : machine.hardware;
        byHost[{machine.host, hardware}].push_back(index);
    }
    std::vector<HostTimes> hosts;
    for (auto& [key, indices] : byHost) {
        std::ranges::reverse(indices);
        std::vector<double> clocks;
        for (const std::size_t index : indices) {
            clocks.push_back(times[index].machine->megahertz);
        }
        std::erase(clocks, 0);
        hosts.push_back({key.first, key.second, clocks.empty() ? 0 : median(clocks), std::move(indices)});
    }
    std::ranges::stable_sort(hosts, {}, [](const HostTimes& host) { return std::pair(host.hardware, host.megahertz); });
    return hosts;
}

/// 2 if it has a time of this very machine, 1 of a like one, and else 0.
int likenessOf(const TimeSeries& series, const Machine& machine)
{
    int likeness = 0;
    for (const MeasuredTime& time : series.times) {
        const bool sameHardware = time.machine->hardware == machine.hardware;
        if (time.machine->host == machine.host && sameHardware) {
            return 2;
        }
        likeness |= sameHardware && !machine.hardware.empty() ? 1 : 0;
    }
    const Machine& latest = *series.times.back().machine;
    return latest.host == machine.host && latest.hardware.empty() ? 2 : likeness;
}

} // namespace

std::vector<TimeSeries> splitByMachine(TimeSeries all)
{
    std::vector<MeasuredTime> times = std::exchange(all.times, {});
    const std::vector<HostTimes> hosts = timesByHost(times);
    std::vector<std::size_t> seriesOfTime(times.size());
    std::size_t count = 0;
    for (auto from = hosts.begin(); from != hosts.end();) {
        auto to = std::next(from);
        while (to != hosts.end() && to->isLike(*std::prev(to))) {
            ++to;
        }
        const std::size_t shared = count++;
        for (const HostTimes& host : std::span(from, to)) {
            const auto isBeside = [&](const HostTimes& other) { return host.worksBeside(other); };
            const std::size_t series = host.isLasting() && std::any_of(from, to, isBeside) ? count++ : shared;
            std::ranges::for_each(host.times, [&](std::size_t index) { seriesOfTime[index] = series; });
        }
        from = to;
    }
    std::vector<TimeSeries> parts(count, all);
    for (std::size_t index = 0; index < times.size(); ++index) {
        parts[seriesOfTime[index]].times.push_back(std::move(times[index]));
    }
    std::erase_if(parts, [](const TimeSeries& part) { return part.times.empty(); });
    return parts;
}

std::map<std::string, std::size_t> comparableSeries(std::span<const TimeSeries> series, const RunSetting& setting)
{
    std::map<std::string, std::size_t> found;
    std::map<std::string, std::pair<int, std::int64_t>> best;
    for (std::size_t index = 0; index < series.size(); ++index) {
        const TimeSeries& one = series[index];
        if (one.overrides != setting.overrides || one.instruments != setting.instruments) {
            continue;
        }
        const std::pair fit(likenessOf(one, setting.machine), one.times.back().started);
        if (fit.first > 0 && fit > best[one.name]) {
            best[one.name] = fit;
            found[one.name] = index;
        }
    }
    return found;
}

} // namespace covey
