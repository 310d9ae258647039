#include "core/results/stored_result.h"

#include "core/base/bytes.h"

#include <array>
#include <bit>
#include <cmath>

namespace covey {
namespace {

int gravity(TestVerdict verdict)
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
        first.verdict = gravity(result.verdict) > gravity(first.verdict) ? result.verdict : first.verdict;
        first.seconds += result.seconds;
    }
    results.resize(kept);
}

std::string packResults(std::span<const StoredResult> results)
{
    ByteWriter bytes;
    TestId next = 0;
    for (const StoredResult& result : results) {
        bytes.number(result.test - next);
        bytes.byte(static_cast<std::uint8_t>(result.verdict) | result.nearness << 4);
        for (int shift = 0; shift < 32; shift += 8) {
            bytes.byte(std::bit_cast<std::uint32_t>(result.seconds) >> shift);
        }
        next = result.test + 1;
    }
    return std::string(bytes.view());
}

std::optional<std::vector<StoredResult>> unpackResults(std::string_view bytes, std::size_t tests)
{
    constexpr std::size_t leastBytes = 6;
    std::vector<StoredResult> results;
    results.reserve(bytes.size() / leastBytes);
    std::uint64_t next = 0;
    for (ByteReader reader(bytes); !reader.atEnd();) {
        const std::uint64_t gap = reader.number();
        const std::uint8_t flags = reader.byte();
        std::uint32_t bits = 0;
        for (int shift = 0; const char byte : reader.raw(4)) {
            bits |= std::uint32_t{static_cast<std::uint8_t>(byte)} << shift;
            shift += 8;
        }
        const auto verdict = static_cast<TestVerdict>(flags & 0xF);
        const auto seconds = std::bit_cast<float>(bits);
        if (!reader.ok() || gap >= tests - next || verdict > TestVerdict::Flaky || !std::isfinite(seconds)
            || seconds < 0) {
            return std::nullopt;
        }
        results.push_back({static_cast<TestId>(next + gap), verdict, static_cast<std::uint8_t>(flags >> 4), seconds});
        next += gap + 1;
    }
    return results;
}

} // namespace covey
