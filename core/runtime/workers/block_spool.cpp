#include "core/runtime/workers/block_spool.h"

#include "core/results/block.h"

#include <QDir>

#include <fcntl.h>
#include <unistd.h>

namespace covey {

void BlockSpool::add(std::string packed)
{
    constexpr std::size_t mostHeldBytes = std::size_t{1} << 20;
    m_heldBytes += packed.size();
    m_held.push_back(std::move(packed));
    if (m_heldBytes > mostHeldBytes && m_canSpill) {
        m_canSpill = spill();
    }
}

bool BlockSpool::spill()
{
    if (!m_file) {
        m_file = Descriptor(open(QFile::encodeName(QDir::tempPath()), O_TMPFILE | O_RDWR | O_CLOEXEC, 0600));
    }
    off_t end = m_spilledBytes;
    for (const std::string& packed : m_held) {
        if (pwrite(m_file.get(), packed.data(), packed.size(), end) != std::ssize(packed)) {
            return false;
        }
        end += std::ssize(packed);
    }
    std::ranges::transform(m_held, std::back_inserter(m_spilledSizes), &std::string::size);
    m_spilledBytes = end;
    m_held.clear();
    m_heldBytes = 0;
    return true;
}

void BlockSpool::clear()
{
    *this = {};
}

std::string BlockSpool::events() const
{
    std::string events;
    off_t offset = 0;
    for (const std::size_t size : m_spilledSizes) {
        std::string packed(size, '\0');
        if (pread(m_file.get(), packed.data(), size, offset) == std::ssize(packed)) {
            events += unpackEvents(packed).value_or("");
        }
        offset += std::ssize(packed);
    }
    for (const std::string& packed : m_held) {
        events += unpackEvents(packed).value_or("");
    }
    return events;
}

} // namespace covey
