#pragma once

#include "core/base/process.h"

namespace covey {

/// Holds packed blocks in order. Past a megabyte they go to a file without a name, so that a long episode takes
/// no memory; what a full disk refuses stays in memory.
class BlockSpool {
public:
    void add(std::string packed);
    void clear();
    /// The events of all the blocks.
    std::string events() const;

private:
    bool spill();

    Descriptor m_file;
    std::vector<std::size_t> m_spilledSizes;
    off_t m_spilledBytes = 0;
    /// These follow the spilled ones.
    std::vector<std::string> m_held;
    std::size_t m_heldBytes = 0;
    bool m_canSpill = true;
};

} // namespace covey
