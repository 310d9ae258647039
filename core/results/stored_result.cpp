#include "core/results/stored_result.h"

#include "core/base/byte_lists.h"
#include "core/results/unknown_time.h"

#include <array>
#include <cmath>

namespace covey {
namespace {

int severityOf(TestVerdict verdict)
{
    constexpr std::array byVerdict = {1, 3, 4, 0, 2};
    return byVerdict[static_cast<std::size_t>(verdict)];
}

} // namespace

std::string_view testVerdictName(TestVerdict verdict)
{
    constexpr std::array names = {"pass", "fail", "error", "skip", "flaky"};
    return names[static_cast<std::size_t>(verdict)];
}

void combineRepeats(std::vector<StoredResult>& results)
{
    const auto byTest = [](const StoredResult& one, const StoredResult& other) { return one.test < other.test; };
    if (!std::is_sorted(results.begin(), results.end(), byTest)) {
        std::sort(results.begin(), results.end(), byTest);
    }
    std::size_t kept = 0;
    for (const StoredResult& result : results) {
        if (kept == 0 || results[kept - 1].test != result.test) {
            results[kept++] = result;
            continue;
        }
        StoredResult& first = results[kept - 1];
        first.verdict = severityOf(result.verdict) > severityOf(first.verdict) ? result.verdict : first.verdict;
        first.seconds += result.seconds;
    }
    results.resize(kept);
}

PackedResults packResults(std::span<const StoredResult> results)
{
    ByteWriter out;
    std::string untimed;
    TestId next = 0;
    for (std::size_t index = 0; index < results.size(); ++index) {
        const StoredResult& result = results[index];
        out.number(result.test - next);
        out.byte(static_cast<std::uint8_t>(result.verdict) | result.nearness << 4);
        writeFloat(out, std::abs(result.seconds));
        if (isUnknownTime(result.seconds)) {
            untimed.resize(index / 8 + 1);
            untimed.back() = static_cast<char>(untimed.back() | 1 << index % 8);
        }
        next = result.test + 1;
    }
    return {std::string(out.view()), std::move(untimed)};
}

std::optional<std::vector<StoredResult>> unpackResults(const PackedResults& packed, std::size_t tests)
{
    constexpr std::size_t leastBytes = 6;
    std::vector<StoredResult> results;
    results.reserve(packed.results.size() / leastBytes);
    std::uint64_t next = 0;
    for (ByteReader in(packed.results); !in.atEnd();) {
        const std::uint64_t gap = in.number();
        const std::uint8_t flags = in.byte();
        const float seconds = readFloat(in);
        const auto verdict = static_cast<TestVerdict>(flags & 0xF);
        if (!in.ok() || gap >= tests - next || verdict > TestVerdict::Flaky || !std::isfinite(seconds) || seconds < 0) {
            return std::nullopt;
        }
        results.push_back({static_cast<TestId>(next + gap), verdict, static_cast<std::uint8_t>(flags >> 4), seconds});
        next += gap + 1;
    }
    for (std::size_t index = 0; index < 8 * packed.untimed.size(); ++index) {
        if ((packed.untimed[index / 8] >> index % 8 & 1) == 0) {
            continue;
        }
        if (index >= results.size()) {
            return std::nullopt;
        }
        results[index].seconds = unknownSeconds;
    }
    return results;
}

} // namespace covey
