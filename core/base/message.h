#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

namespace covey {

/// Words for people, kept apart from their arguments so that the workbench can translate them.
struct Message {
    /// English, with %1, %2... for the arguments. It is also the key of the translation.
    std::string pattern;
    std::vector<std::string> arguments;

    std::string text() const { return fill(pattern); }
    /// Puts the arguments into a translation of the pattern. Arguments stay text, even if they hold "%1".
    std::string fill(std::string_view translated) const;
    bool empty() const { return pattern.empty(); }
    bool operator==(const Message&) const = default;
};

inline std::string messageArgument(std::string_view text)
{
    return std::string(text);
}
inline std::string messageArgument(const Message& inner)
{
    return inner.text();
}
std::string messageArgument(std::integral auto number)
{
    return std::to_string(number);
}
std::string shortestDecimal(double number);
std::string messageArgument(std::floating_point auto number)
{
    return shortestDecimal(number);
}

/// `pattern` is a literal, so that it can be extracted for translation.
template <typename... Arguments> Message message(const char* pattern, const Arguments&... arguments)
{
    return {pattern, {messageArgument(arguments)...}};
}

} // namespace covey
