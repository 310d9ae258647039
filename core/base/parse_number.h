#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <string_view>

namespace covey {

/// Nothing unless all of `text` is a number that fits the type. It takes no `+` and no blanks, and ignores the locale.
/// An integer may be given a base.
template <typename Number> std::optional<Number> parseNumber(std::string_view text, std::integral auto... base)
{
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base...);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace covey
