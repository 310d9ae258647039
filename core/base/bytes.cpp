#include "core/base/bytes.h"

namespace covey {

void ByteWriter::grow(std::size_t more)
{
    const std::size_t capacity = std::max<std::size_t>(64, 2 * size() + more);
    auto larger = std::make_unique_for_overwrite<char[]>(capacity);
    m_end = std::copy(m_begin, m_end, larger.get());
    m_owned = std::move(larger);
    m_begin = m_owned.get();
    m_limit = m_begin + capacity;
}

} // namespace covey
