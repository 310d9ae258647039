#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace covey {

inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// The offset at which a file's text starts: after its byte order mark, if it has one.
inline std::size_t textStart(std::string_view text)
{
    return text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
}

/// These know ASCII alone, whatever the locale.
inline bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}
inline bool isLetter(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}
inline bool isWordCharacter(char character)
{
    return isLetter(character) || isDigit(character) || character == '_';
}
/// False for an empty text.
bool isDigits(std::string_view text);

inline bool continuesCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

/// The offset of the first byte that is not UTF-8.
std::optional<std::size_t> findInvalidUtf8(std::string_view bytes);
/// With U+FFFD for each byte that is not UTF-8.
std::string toValidUtf8(std::string_view bytes);
/// These three take valid UTF-8.
std::u32string toCodePoints(std::string_view text);
std::size_t countCharacters(std::string_view text);
/// At most `characters` long, ending in an ellipsis if it was cut.
std::string elide(std::string_view text, std::size_t characters);

void appendUtf8(std::string& text, char32_t codePoint);
std::string toUtf8(std::u32string_view codePoints);

std::string toBase64(std::string_view bytes);
std::optional<std::string> fromBase64(std::string_view text);
/// A `%` that two hexadecimal digits do not follow stays as it is.
std::string percentDecoded(std::string_view text);

/// ASCII letters alone, whatever the locale.
std::string lowerCased(std::string_view text);
std::string upperCased(std::string_view text);
/// Without spaces, tabs and line ends at either end.
std::string_view trimmed(std::string_view text);

std::string join(std::span<const std::string> parts, std::string_view separator);
/// Keeps empty parts, so there is always one more than there are separators. The parts point into `text`.
std::vector<std::string_view> split(std::string_view text, char separator);
/// `from` is not empty. What is put in is not searched again.
std::string replaceAll(std::string_view text, std::string_view from, std::string_view to);
bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words);

/// The candidate of which `typed` is plausibly a misspelling.
std::optional<std::string> nearestName(std::string_view typed, std::span<const std::string> candidates);

} // namespace covey
