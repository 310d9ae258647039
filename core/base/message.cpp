#include "core/base/message.h"

#include <array>
#include <charconv>

namespace covey {

std::string Message::fill(std::string_view translated) const
{
    std::string filled;
    for (std::size_t at = 0; at < translated.size(); ++at) {
        const bool marked = translated[at] == '%' && at + 1 < translated.size();
        const std::size_t index = marked ? static_cast<std::size_t>(translated[at + 1] - '1') : arguments.size();
        if (index < arguments.size()) {
            filled += arguments[index];
            ++at;
        } else {
            filled += translated[at];
        }
    }
    return filled;
}

std::string shortestDecimal(double number)
{
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr};
}

} // namespace covey
