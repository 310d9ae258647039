#pragma once

#include "core/results/block.h"

#include <mutex>

namespace covey {

/// Blocks from all through a run, in bounded memory: all of a short run, then every second, every fourth...
/// Threads may share it.
class BlockSample {
public:
    explicit BlockSample(std::uint64_t stepLimit)
        : m_stepLimit(stepLimit)
    {
    }

    void add(const Block& block);
    std::vector<Block> blocks() const;

private:
    mutable std::mutex m_mutex;
    std::uint64_t m_stepLimit;
    std::vector<Block> m_blocks;
    std::uint64_t m_steps = 0;
    std::uint64_t m_bytes = 0;
    std::uint64_t m_seen = 0;
    std::uint64_t m_stride = 1;
};

} // namespace covey
