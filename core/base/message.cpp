#include "core/base/message.h"

#include <array>
#include <charconv>

namespace covey {

MessageArgument::MessageArgument() = default;
MessageArgument::MessageArgument(const MessageArgument& other) = default;
MessageArgument& MessageArgument::operator=(const MessageArgument& other) = default;
MessageArgument::~MessageArgument() = default;

MessageArgument::MessageArgument(std::string_view words)
    : text(words)
{
}

MessageArgument::MessageArgument(const std::string& words)
    : MessageArgument(std::string_view(words))
{
}

MessageArgument::MessageArgument(const char* words)
    : text(words)
{
}

MessageArgument::MessageArgument(const Message& nested)
    : text(nested.text())
    , inner{nested}
{
}

MessageArgument::MessageArgument(double number)
    : text(shortestDecimal(number))
    , isDecimal(true)
{
}

bool Message::isCounted() const
{
    return !arguments.empty() && pattern.find("%n") != std::string::npos;
}

std::string Message::text() const
{
    return isCounted() ? fill(englishForm(pattern, arguments.front().text == "1")) : fill(pattern);
}

std::string Message::fill(std::string_view translated) const
{
    const std::size_t counts = isCounted() ? 1 : 0;
    std::string filled;
    for (std::size_t at = 0; at < translated.size(); ++at) {
        const char mark = translated[at] == '%' && at + 1 < translated.size() ? translated[at + 1] : ' ';
        std::size_t index = arguments.size();
        if (mark == 'n' && counts == 1) {
            index = 0;
        } else if (mark >= '1' && mark <= '9') {
            index = static_cast<std::size_t>(mark - '1') + counts;
        }
        if (index < arguments.size()) {
            filled += arguments[index].text;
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

std::string englishForm(std::string_view pattern, bool singular)
{
    std::string form;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const std::size_t close = pattern[at] == '(' ? pattern.find(')', at) : std::string_view::npos;
        const std::string_view choice = close == std::string_view::npos ? "" : pattern.substr(at + 1, close - at - 1);
        if (const std::size_t bar = choice.find('|'); bar != std::string_view::npos) {
            form += singular ? choice.substr(0, bar) : choice.substr(bar + 1);
            at = close;
        } else if (choice == "s" || choice == "es") {
            form += singular ? "" : choice;
            at = close;
        } else {
            form += pattern[at];
        }
    }
    return form;
}

} // namespace covey
