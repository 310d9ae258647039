#include "core/base/text.h"

#include "core/base/parse_number.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cctype>
#include <numeric>

namespace covey {
namespace {

constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The least code point that takes one, two, three and four bytes.
constexpr std::array<char32_t, 4> leastCodePoint{0, 0x80, 0x800, 0x10000};

/// Reads one character at `at` and moves past it; stays put if there is none.
std::optional<char32_t> decodeCharacter(std::string_view bytes, std::size_t& at)
{
    const auto lead = static_cast<unsigned char>(bytes[at]);
    const int length = std::countl_one(lead);
    if (length == 0) {
        ++at;
        return lead;
    }
    if (length == 1 || length > 4 || at + length > bytes.size()) {
        return std::nullopt;
    }
    char32_t point = lead & (0x7F >> length);
    for (const char byte : bytes.substr(at + 1, length - 1)) {
        if (!continuesCharacter(byte)) {
            return std::nullopt;
        }
        point = point << 6 | (byte & 0x3F);
    }
    if (point < leastCodePoint[length - 1] || point > 0x10FFFF || (point >= 0xD800 && point <= 0xDFFF)) {
        return std::nullopt;
    }
    at += length;
    return point;
}

/// Insertions, deletions, replacements and swaps of neighbours, ignoring case.
std::size_t editDistance(std::string_view a, std::string_view b)
{
    const auto same = [](unsigned char x, unsigned char y) { return std::tolower(x) == std::tolower(y); };
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> above(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(above.begin(), above.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (same(a[i - 1], b[j - 1]) ? 0 : 1)});
            if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1])) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
        older.swap(above);
        above.swap(row);
    }
    return above.back();
}

} // namespace

std::optional<std::size_t> findInvalidUtf8(std::string_view bytes)
{
    for (std::size_t at = 0; at < bytes.size();) {
        if (!decodeCharacter(bytes, at)) {
            return at;
        }
    }
    return std::nullopt;
}

std::u32string toCodePoints(std::string_view text)
{
    std::u32string points;
    for (std::size_t at = 0; at < text.size();) {
        const std::optional<char32_t> point = decodeCharacter(text, at);
        points += point.value_or(U'\uFFFD');
        at += point ? 0 : 1;
    }
    return points;
}

std::string toValidUtf8(std::string_view bytes)
{
    return findInvalidUtf8(bytes) ? toUtf8(toCodePoints(bytes)) : std::string(bytes);
}

std::size_t countCharacters(std::string_view text)
{
    return text.size() - std::ranges::count_if(text, continuesCharacter);
}

std::string elide(std::string_view text, std::size_t characters)
{
    const std::u32string points = toCodePoints(text.substr(0, 4 * (characters + 1)));
    return points.size() <= characters ? std::string(text) : toUtf8(points.substr(0, characters - 1) + U'…');
}

void appendUtf8(std::string& text, char32_t codePoint)
{
    if (codePoint < 0x80) {
        text += static_cast<char>(codePoint);
        return;
    }
    const auto following
        = static_cast<int>(std::ranges::upper_bound(leastCodePoint, codePoint) - leastCodePoint.begin() - 1);
    text += static_cast<char>(0xFF80 >> following | codePoint >> 6 * following);
    for (int part = following - 1; part >= 0; --part) {
        text += static_cast<char>(0x80 | (codePoint >> 6 * part & 0x3F));
    }
}

std::string toUtf8(std::u32string_view codePoints)
{
    std::string text;
    for (const char32_t point : codePoints) {
        appendUtf8(text, point);
    }
    return text;
}

std::string toBase64(std::string_view bytes)
{
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        unsigned bits = 0;
        for (std::size_t i = 0; i < 3; ++i) {
            bits = bits << 8 | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0);
        }
        for (std::size_t i = 0; i < 4; ++i) {
            text += i <= group.size() ? base64Digits[bits >> (18 - 6 * i) & 63] : '=';
        }
    }
    return text;
}

std::optional<std::string> fromBase64(std::string_view text)
{
    std::string bytes;
    unsigned bits = 0;
    int held = 0;
    for (const char digit : text.substr(0, text.find_last_not_of('=') + 1)) {
        const std::size_t value = base64Digits.find(digit);
        if (value == std::string_view::npos) {
            return std::nullopt;
        }
        bits = bits << 6 | value;
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes += static_cast<char>(bits >> held);
        }
    }
    return bytes;
}

std::string percentDecoded(std::string_view text)
{
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool mayBeEscape = text[at] == '%' && at + 2 < text.size();
        if (const auto byte = mayBeEscape ? parseNumber<unsigned>(text.substr(at + 1, 2), 16) : std::nullopt) {
            decoded += static_cast<char>(*byte);
            at += 2;
        } else {
            decoded += text[at];
        }
    }
    return decoded;
}

std::string lowerCased(std::string_view text)
{
    std::string changed(text);
    std::ranges::transform(text, changed.begin(),
                           [](char byte) { return byte >= 'A' && byte <= 'Z' ? byte + 32 : byte; });
    return changed;
}

std::string upperCased(std::string_view text)
{
    std::string changed(text);
    std::ranges::transform(text, changed.begin(),
                           [](char byte) { return byte >= 'a' && byte <= 'z' ? byte - 32 : byte; });
    return changed;
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string join(std::span<const std::string> parts, std::string_view separator)
{
    std::string joined;
    for (const std::string& part : parts) {
        joined += &part == parts.data() ? "" : separator;
        joined += part;
    }
    return joined;
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos; text.remove_prefix(end + 1)) {
        parts.push_back(text.substr(0, end));
    }
    parts.push_back(text);
    return parts;
}

std::string replaceAll(std::string_view text, std::string_view from, std::string_view to)
{
    assert(!from.empty());
    std::string replaced;
    for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos; text.remove_prefix(at + from.size())) {
        replaced.append(text.substr(0, at)).append(to);
    }
    return replaced.append(text);
}

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::find(words, word) != words.end();
}

bool isDigits(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

std::optional<std::string> nearestName(std::string_view typed, std::span<const std::string> candidates)
{
    constexpr std::size_t longestName = 100;
    std::optional<std::string> nearest;
    std::size_t least = std::max<std::size_t>(1, typed.size() / 3) + 1;
    for (const std::string& candidate : candidates) {
        if (std::max(typed.size(), candidate.size()) > longestName) {
            continue;
        }
        if (const std::size_t distance = editDistance(typed, candidate); distance < std::min(least, typed.size())) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace covey
