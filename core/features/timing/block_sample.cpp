#include "core/features/timing/block_sample.h"

namespace covey {
namespace {

constexpr std::uint64_t sampledByteLimit = std::uint64_t{32} << 20;

} // namespace

void BlockSample::add(const Block& block)
{
    const std::scoped_lock lock(m_mutex);
    if (m_seen++ % m_stride != 0) {
        return;
    }
    m_blocks.push_back(
        {block.stepsBefore, block.steps, block.episodesBefore, block.episodes, block.notable, block.packed});
    m_steps += block.steps;
    m_bytes += block.packed.size();
    if (m_steps > m_stepLimit || m_bytes > sampledByteLimit) {
        std::vector<Block> kept;
        m_steps = m_bytes = 0;
        for (std::size_t index = 0; index < m_blocks.size(); index += 2) {
            m_steps += m_blocks[index].steps;
            m_bytes += m_blocks[index].packed.size();
            kept.push_back(std::move(m_blocks[index]));
        }
        m_blocks = std::move(kept);
        m_stride *= 2;
    }
}

std::vector<Block> BlockSample::blocks() const
{
    const std::scoped_lock lock(m_mutex);
    return m_blocks;
}

} // namespace covey
