#include "core/results/recording/block_outline.h"

#include "core/base/byte_lists.h"
#include "core/model/trace/journal.h"

namespace covey {
namespace {

constexpr std::uint64_t slowRatio = 10;
constexpr std::size_t slowStepsInBlock = 8;
/// Below this, a slow step says more about the processor's caches than about the target.
constexpr std::uint64_t slowFloorNanoseconds = 20'000;

/// Each as its distance from the last.
void writePositions(ByteWriter& out, std::span<const Position> positions, Position last)
{
    writeList(out, positions, [&](Position position) { out.number(position - std::exchange(last, position)); });
}

std::vector<Position> readPositions(ByteReader& in, Position last)
{
    return readList<Position>(in, [&] { return last += in.number(); });
}

} // namespace

BlockOutline Outliner::outline(std::string_view events, Position before)
{
    struct Candidate {
        Position position;
        std::size_t command;
        std::uint32_t bucket;
    };
    const std::uint32_t floor = timeBucket(slowFloorNanoseconds);
    BlockOutline outline;
    std::vector<Candidate> candidates;
    Position position = before;
    std::size_t command = 0;
    JournalReader reader(events);
    for (Event event; reader.next(event);) {
        if (event.type == EventType::Reset) {
            outline.resets.push_back(++position);
        } else if (event.type == EventType::Step) {
            ++position;
            command = std::min<std::size_t>(event.number, commandLimit);
        } else if (event.type == EventType::Failed) {
            outline.failures.push_back(position);
        } else if (event.type == EventType::Time && event.number < timeBuckets) {
            const auto bucket = static_cast<std::uint32_t>(event.number);
            m_times.resize(std::max(m_times.size(), command + 1));
            m_times[command].add(bucket);
            if (bucket >= floor) {
                candidates.push_back({position, command, bucket});
            }
        }
    }

    std::vector<std::uint64_t> medians(m_times.size());
    for (const Candidate& candidate : candidates) {
        std::uint64_t& median = medians[candidate.command];
        if (median == 0) {
            median = std::max<std::uint64_t>(m_times[candidate.command].quantileNanoseconds(0.5), 1);
        }
        if (const auto time = static_cast<std::uint64_t>(bucketNanoseconds(candidate.bucket));
            time / slowRatio >= median) {
            outline.slow.push_back({candidate.position, time, median});
        }
    }
    std::ranges::sort(outline.slow, std::greater(), &SlowStep::ratio);
    outline.slow.resize(std::min(outline.slow.size(), slowStepsInBlock));
    return outline;
}

std::string packOutline(const BlockOutline& outline, Position before)
{
    ByteWriter out;
    writePositions(out, outline.resets, before);
    writePositions(out, outline.failures, before);
    writeList(out, outline.slow, [&](const SlowStep& step) {
        out.number(step.position - before);
        out.number(step.nanoseconds);
        out.number(step.medianNanoseconds);
    });
    return std::string(out.view());
}

Result<BlockOutline> unpackOutline(std::string_view packed, Position before)
{
    ByteReader in(packed);
    BlockOutline outline{.resets = readPositions(in, before), .failures = readPositions(in, before)};
    outline.slow = readList<SlowStep>(
        in, [&] { return SlowStep{before + in.number(), in.number(), std::max<std::uint64_t>(in.number(), 1)}; });
    if (!in.ok()) {
        return fail(message("the recorded steps are damaged"));
    }
    return outline;
}

} // namespace covey
