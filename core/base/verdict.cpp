#include "core/base/verdict.h"

#include <array>

namespace covey {

std::string_view verdictName(Verdict verdict)
{
    constexpr std::array names{"passed", "bounded", "inconclusive", "stopped", "out_of_order", "failed"};
    return names.at(static_cast<std::size_t>(verdict));
}

std::string_view verdictText(Verdict verdict)
{
    return verdict == Verdict::OutOfOrder ? "out of order" : verdictName(verdict);
}

} // namespace covey
