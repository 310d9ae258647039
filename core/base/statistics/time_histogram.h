#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace covey {

/// Times are recorded on a scale of 32 buckets to each doubling, so to within 1.6%.
inline std::uint32_t timeBucket(std::uint64_t nanoseconds)
{
    const int shift = static_cast<int>(std::bit_width(nanoseconds | 63)) - 6;
    return static_cast<std::uint32_t>(32 * shift + (nanoseconds >> shift));
}

inline constexpr std::uint32_t timeBuckets = 32 * 60;

/// The middle of the bucket.
double bucketNanoseconds(std::uint32_t bucket);

/// The distribution of a command's times, in constant memory.
struct TimeHistogram {
    /// By bucket, up to the last one in use.
    std::vector<std::uint64_t> counts;
    std::uint64_t total = 0;

    void add(std::uint32_t bucket)
    {
        if (bucket >= counts.size()) {
            counts.resize(bucket + 1);
        }
        ++counts[bucket];
        ++total;
    }
    /// `fraction` is from 0 to 1. Gives 0 when there are no times.
    double quantileNanoseconds(double fraction) const;
};

} // namespace covey
