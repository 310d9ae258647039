#include "core/runtime/workers/recent_blocks.h"

#include "core/results/block.h"

#include <QDir>

#include <fcntl.h>
#include <unistd.h>

namespace covey {

void RecentBlocks::add(std::string packed, std::size_t eventBytes, bool opensEpisode)
{
    constexpr std::size_t mostEventBytes = std::size_t{8} << 20;
    if (opensEpisode) {
        m_earlier = m_held.size();
        m_file = {};
        m_offsets = {0};
    }
    m_held.push_back({std::move(packed), eventBytes});
    m_heldBytes += eventBytes;
    while (m_heldBytes > mostEventBytes && (m_earlier > 0 || spill(m_held.front().packed))) {
        m_earlier -= m_earlier > 0 ? 1 : 0;
        m_heldBytes -= m_held.front().eventBytes;
        m_held.pop_front();
    }
}

bool RecentBlocks::spill(const std::string& packed)
{
    if (!m_file) {
        m_file = Descriptor(open(QFile::encodeName(QDir::tempPath()), O_TMPFILE | O_RDWR | O_CLOEXEC, 0600));
    }
    if (pwrite(m_file.get(), packed.data(), packed.size(), m_offsets.back()) != std::ssize(packed)) {
        return false;
    }
    m_offsets.push_back(m_offsets.back() + std::ssize(packed));
    return true;
}

std::string RecentBlocks::lastEpisodeEvents() const
{
    std::string events;
    for (std::size_t block = 0; block + 1 < m_offsets.size(); ++block) {
        std::string packed(m_offsets[block + 1] - m_offsets[block], '\0');
        if (pread(m_file.get(), packed.data(), packed.size(), m_offsets[block]) == std::ssize(packed)) {
            events += unpackEvents(packed).value_or("");
        }
    }
    events += eventsFrom(m_earlier);
    return events;
}

std::string RecentBlocks::eventsFrom(std::size_t first) const
{
    std::string events;
    for (std::size_t block = first; block < m_held.size(); ++block) {
        events += unpackEvents(m_held[block].packed).value_or("");
    }
    return events;
}

} // namespace covey
