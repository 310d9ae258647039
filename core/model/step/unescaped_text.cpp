#include "core/model/step/unescaped_text.h"

#include "core/base/text.h"

#include <algorithm>
#include <charconv>
#include <cstdint>

namespace covey {
namespace {

/// Gives the number and its length, which is 0 unless there are at least `least` digits.
std::pair<char32_t, std::size_t> leadingNumber(std::string_view text, int base, std::size_t least, std::size_t most)
{
    const std::string_view digits = text.substr(0, most);
    std::uint32_t number = 0;
    const std::size_t length = std::from_chars(digits.begin(), digits.end(), number, base).ptr - digits.begin();
    return {number, length >= least && number <= 0x10FFFF ? length : 0};
}

// Each of these appends what the escape at the start of `text` stands for, and gives its length; 0 if there is none.

std::size_t undoByte(std::string_view text, std::size_t lead, int base, std::size_t digits, std::string& out)
{
    const auto [byte, length] = leadingNumber(text.substr(lead), base, digits, digits);
    out.append(length > 0 ? 1 : 0, static_cast<char>(byte));
    return length > 0 ? lead + length : 0;
}

std::size_t undoCodePoint(std::string_view text, std::string& out)
{
    const std::size_t digits = text[1] == 'u' ? 4 : 8;
    const auto [point, length] = leadingNumber(text.substr(2), 16, digits, digits);
    if (length == 0) {
        return 0;
    }
    if (const bool isHighHalf = point >> 10 == 0x36; isHighHalf && text.substr(6).starts_with("\\u")) {
        if (const auto [low, more] = leadingNumber(text.substr(8), 16, 4, 4); more > 0 && low >> 10 == 0x37) {
            appendUtf8(out, 0x10000 + ((point & 0x3FF) << 10) + (low & 0x3FF));
            return 12;
        }
    }
    appendUtf8(out, point);
    return 2 + length;
}

std::size_t undoBackslash(std::string_view text, std::string& out)
{
    constexpr std::string_view letters = "nrtbf";
    constexpr std::string_view controls = "\n\r\t\b\f";
    const char mark = text.size() > 1 ? text[1] : 'z';
    if (const std::size_t at = letters.find(mark); at != std::string_view::npos) {
        out += controls[at];
        return 2;
    }
    if (mark >= ' ' && std::isalnum(static_cast<unsigned char>(mark)) == 0) {
        out += mark;
        return 2;
    }
    if (mark == 'u' || mark == 'U') {
        return undoCodePoint(text, out);
    }
    return mark == 'x' ? undoByte(text, 2, 16, 2, out) : undoByte(text, 1, 8, 3, out);
}

std::size_t undoEntity(std::string_view text, std::string& out)
{
    constexpr std::pair<std::string_view, char> named[]
        = {{"&amp;", '&'}, {"&lt;", '<'}, {"&gt;", '>'}, {"&quot;", '"'}, {"&apos;", '\''}};
    for (const auto& [entity, character] : named) {
        if (text.starts_with(entity)) {
            out += character;
            return entity.size();
        }
    }
    if (!text.starts_with("&#")) {
        return 0;
    }
    const std::size_t lead = text.starts_with("&#x") || text.starts_with("&#X") ? 3 : 2;
    const auto [point, length] = leadingNumber(text.substr(lead), lead == 3 ? 16 : 10, 1, 7);
    if (length == 0 || !text.substr(lead + length).starts_with(';')) {
        return 0;
    }
    appendUtf8(out, point);
    return lead + length + 1;
}

std::size_t undoEscape(std::string_view text, std::string& out)
{
    switch (text[0]) {
    case '%': return undoByte(text, 1, 16, 2, out);
    case '\\': return undoBackslash(text, out);
    case '&': return undoEntity(text, out);
    case '+': out += ' '; return 1;
    default: return 0;
    }
}

} // namespace

std::size_t UnescapedText::originOf(std::size_t offset) const
{
    const Shift& last = *std::prev(std::ranges::upper_bound(shifts, offset, {}, &Shift::plain));
    return last.escaped + offset - last.plain;
}

std::optional<UnescapedText> unescapeOnce(std::string_view text)
{
    if (std::ranges::none_of(std::string_view("%\\&+"), [&](char mark) { return text.find(mark) != text.npos; })) {
        return std::nullopt;
    }
    UnescapedText plain;
    plain.text.reserve(text.size());
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t length = undoEscape(text.substr(at), plain.text);
        if (length == 0) {
            plain.text += text[at];
        }
        at += std::max<std::size_t>(length, 1);
        if (length > 1) {
            plain.shifts.push_back({plain.text.size(), at});
        }
    }
    return plain.text != text ? std::optional(std::move(plain)) : std::nullopt;
}

} // namespace covey
