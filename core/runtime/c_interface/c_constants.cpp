#include "core/runtime/c_interface/c_parser.h"

#include <algorithm>

namespace covey {
namespace {

/// 0 for what is no binary operator.
int bindingOf(std::string_view symbol)
{
    constexpr std::pair<std::string_view, int> bindings[]
        = {{"|", 1}, {"^", 2}, {"&", 3}, {"<<", 4}, {">>", 4}, {"+", 5}, {"-", 5}, {"*", 6}, {"/", 6}, {"%", 6}};
    const auto* found = std::ranges::find(bindings, symbol, &std::pair<std::string_view, int>::first);
    return found != std::end(bindings) ? found->second : 0;
}

std::optional<std::int64_t> literalValue(std::string_view text)
{
    if (text[0] == '\'') {
        if (text.size() == 4 && text[1] == '\\') {
            constexpr std::string_view meanings("\0\a\b\t\n\v\f\r", 8);
            const std::size_t escape = std::string_view("0abtnvfr").find(text[2]);
            return escape == std::string_view::npos ? text[2] : meanings[escape];
        }
        return text.size() == 3 ? std::optional<std::int64_t>(text[1]) : std::nullopt;
    }
    const bool isBinary = text.starts_with("0b");
    const std::string digits(text.substr(isBinary ? 2 : 0));
    char* end = nullptr;
    const auto value = static_cast<std::int64_t>(std::strtoull(digits.c_str(), &end, isBinary ? 2 : 0));
    return std::string_view(end).find_first_not_of("uUlL") == std::string_view::npos ? std::optional(value)
                                                                                     : std::nullopt;
}

} // namespace

void CParser::readDefine()
{
    take();
    const std::size_t first = m_at;
    try {
        const std::string name(take().text);
        const std::int64_t value = readConstant();
        if (peek().kind == CToken::Kind::EndOfDefine) {
            m_interface.constants[name] = value;
        }
    } catch (const CSyntaxError&) {
        // Macros that are no integers are of no use here, and come along when a header is pasted.
        m_at = first;
    }
    for (m_at = first; peek().kind != CToken::Kind::End && take().kind != CToken::Kind::EndOfDefine;) {}
}

std::int64_t CParser::readConstant(int weakest)
{
    auto left = static_cast<std::uint64_t>(readOperand());
    while (bindingOf(peek().text) > weakest) {
        const CToken& symbol = take();
        const std::int64_t right = readConstant(bindingOf(symbol.text));
        const auto signedLeft = static_cast<std::int64_t>(left);
        if ((symbol.text == "/" || symbol.text == "%") && (right == 0 || (right == -1 && signedLeft == INT64_MIN))) {
            refuse(symbol, message("this constant cannot be divided by %1", right));
        }
        switch (symbol.text[0]) {
        case '|': left |= right; break;
        case '^': left ^= right; break;
        case '&': left &= right; break;
        case '<': left <<= right & 63; break;
        case '>': left = signedLeft >> (right & 63); break;
        case '+': left += right; break;
        case '-': left -= right; break;
        case '*': left *= right; break;
        case '/': left = signedLeft / right; break;
        default: left = signedLeft % right;
        }
    }
    return static_cast<std::int64_t>(left);
}

std::int64_t CParser::readOperand()
{
    const Level level(*this);
    if (accept("-")) {
        return static_cast<std::int64_t>(-static_cast<std::uint64_t>(readOperand()));
    }
    if (accept("~")) {
        return ~readOperand();
    }
    if (accept("+")) {
        return readOperand();
    }
    if (accept("sizeof")) {
        expect("(");
        const CType& type = *readDeclarator(readBaseType()).type.type;
        requireSize(type, peek());
        expect(")");
        return static_cast<std::int64_t>(type.size);
    }
    if (accept("(")) {
        const std::int64_t value = readConstant();
        expect(")");
        return value;
    }
    if (const auto found = m_interface.constants.find(peek().text); found != m_interface.constants.end()) {
        take();
        return found->second;
    }
    const std::optional<std::int64_t> value
        = peek().kind == CToken::Kind::Number ? literalValue(peek().text) : std::nullopt;
    if (!value) {
        expected("a whole number or a constant");
    }
    take();
    return *value;
}

} // namespace covey
