#include "core/model/language/lexer.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace covey {
namespace {

bool startsName(char character)
{
    return isLetter(character) || character == '_';
}
bool isHexDigit(char character)
{
    return isDigit(character) || ((character | 0x20) >= 'a' && (character | 0x20) <= 'f');
}
bool isQuote(char character)
{
    return character == '\'' || character == '"';
}

/// How many hexadecimal digits an escape with this letter has.
std::size_t hexDigitsAfter(char letter)
{
    switch (letter) {
    case 'x':
    case 'X': return 2;
    case 'u': return 4;
    case 'U': return 8;
    default: return 0;
    }
}

class Lexer {
public:
    explicit Lexer(std::string_view source)
        : m_source(source)
    {
    }

    Token next()
    {
        m_start = m_at = std::min(m_source.find_first_not_of(" \t\r\n\f", m_at), m_source.size());
        if (m_at == m_source.size()) {
            return token(Token::Type::End);
        }
        if (skip("//")) {
            skipWhile([](char character) { return character != '\n'; });
            return token(Token::Type::Comment);
        }
        if (isDigit(peek()) || (peek() == '.' && isDigit(peek(1)))) {
            return number();
        }
        const bool bytes = (peek() | 0x20) == 'b';
        const bool raw = (peek(bytes ? 1 : 0) | 0x20) == 'r';
        if (const std::size_t prefix = (bytes ? 1 : 0) + (raw ? 1 : 0); isQuote(peek(prefix))) {
            m_at += prefix;
            return text(bytes, raw);
        }
        if (startsName(peek())) {
            return word();
        }
        return peek() == '`' ? quotedName() : symbol();
    }

private:
    char peek(std::size_t ahead = 0) const { return m_at + ahead < m_source.size() ? m_source[m_at + ahead] : '\0'; }
    std::string_view written() const { return m_source.substr(m_start, m_at - m_start); }
    bool skip(std::string_view expected)
    {
        const bool found = m_source.substr(m_at).starts_with(expected);
        m_at += found ? expected.size() : 0;
        return found;
    }
    void skipWhile(bool (*matches)(char))
    {
        while (m_at < m_source.size() && matches(peek())) {
            ++m_at;
        }
    }
    Token token(Token::Type type, Value value = {}, Message error = {}) const
    {
        return {type, {m_start, m_at - m_start}, written(), std::move(value), std::move(error)};
    }
    Token literal(Value value) const { return token(Token::Type::Literal, std::move(value)); }
    Token invalid(Message why) const { return token(Token::Type::Invalid, {}, std::move(why)); }

    Token word()
    {
        skipWhile(isWordCharacter);
        if (written() == "true" || written() == "false") {
            return literal(Value::boolean(written() == "true"));
        }
        if (written() == "null") {
            return literal({});
        }
        return token(written() == "in" ? Token::Type::Symbol : Token::Type::Name);
    }

    Token quotedName()
    {
        ++m_at;
        skipWhile([](char character) { return character != '`'; });
        if (!skip("`")) {
            return invalid(message("the backquote is not closed"));
        }
        Token name = token(Token::Type::QuotedName);
        name.text = name.text.substr(1, name.text.size() - 2);
        return name;
    }

    Token symbol()
    {
        for (const std::string_view pair : {"==", "!=", "<=", ">=", "&&", "||", "+=", "-="}) {
            if (skip(pair)) {
                return token(Token::Type::Symbol);
            }
        }
        const bool known = std::string_view("+-*/%<>!?:.,()[]{}=").find(m_source[m_at++]) != std::string_view::npos;
        skipWhile(continuesCharacter);
        if (written() == ";") {
            return invalid(message("unexpected ';'; give each statement a string of its own, in a list"));
        }
        return known ? token(Token::Type::Symbol) : invalid(message("unexpected character '%1'", written()));
    }

    Token number()
    {
        if (peek() == '0' && (peek(1) | 0x20) == 'x' && isHexDigit(peek(2))) {
            m_at += 2;
            skipWhile(isHexDigit);
            return integer(written().substr(2), 16);
        }
        skipWhile(isDigit);
        const std::size_t wholeEnd = m_at;
        if (peek() == '.' && isDigit(peek(1))) {
            ++m_at;
            skipWhile(isDigit);
        }
        if (const std::size_t sign = peek(1) == '+' || peek(1) == '-' ? 1 : 0;
            (peek() | 0x20) == 'e' && isDigit(peek(1 + sign))) {
            m_at += 1 + sign;
            skipWhile(isDigit);
        }
        if (m_at == wholeEnd) {
            return integer(written(), 10);
        }
        double value = 0;
        const bool fits = std::from_chars(written().begin(), written().end(), value).ec == std::errc();
        const bool tiny = written().find('-') != std::string_view::npos;
        return fits || tiny ? literal(Value::real(value))
                            : invalid(message("the number %1 is too large", elide(written(), 60)));
    }

    Token integer(std::string_view digits, int base)
    {
        std::uint64_t value = 0;
        const bool fits = std::from_chars(digits.begin(), digits.end(), value, base).ec == std::errc();
        const bool isUnsigned = skip("u") || skip("U");
        if (!fits || (!isUnsigned && value > std::uint64_t{1} << 63)) {
            return invalid(message("the integer %1 does not fit in 64 bits", elide(written(), 60)));
        }
        return literal(isUnsigned ? Value::unsignedInteger(value) : Value::integer(static_cast<std::int64_t>(value)));
    }

    Token text(bool bytes, bool raw)
    {
        const bool triple = peek(1) == peek() && peek(2) == peek();
        const std::string quote(triple ? 3 : 1, peek());
        m_at += quote.size();
        std::string value;
        Message error;
        while (!skip(quote)) {
            if (m_at == m_source.size() || (!triple && (peek() == '\n' || peek() == '\r'))) {
                return invalid(message("the string has no closing %1", quote));
            }
            const std::size_t from = m_at++;
            if (m_source[from] != '\\' || raw) {
                value += m_source[from];
            } else if (!unescape(value, bytes)) {
                error = message("'%1' is not an escape; for a backslash write two",
                                toValidUtf8(m_source.substr(from, 2)));
            }
        }
        if (!error.empty()) {
            return invalid(error);
        }
        return literal(bytes ? Value::bytes(value) : Value::string(value));
    }

    bool unescape(std::string& value, bool bytes)
    {
        constexpr std::string_view letters = "abfnrtv\\'\"`?";
        constexpr std::string_view meanings = "\a\b\f\n\r\t\v\\'\"`?";
        const char letter = peek();
        if (const std::size_t at = letters.find(letter); at != std::string_view::npos) {
            value += meanings[at];
            ++m_at;
            return true;
        }
        const bool octal = letter >= '0' && letter <= '3';
        const std::size_t length = octal ? 3 : hexDigitsAfter(letter);
        if (length == 0 || (bytes && length > 3)) {
            return false;
        }
        const std::string_view digits = m_source.substr(m_at + (octal ? 0 : 1), length);
        std::uint32_t point = 0;
        const char* end = std::from_chars(digits.begin(), digits.end(), point, octal ? 8 : 16).ptr;
        if (digits.size() != length || end != digits.end() || point > 0x10FFFF
            || (point >= 0xD800 && point <= 0xDFFF)) {
            return false;
        }
        m_at = end - m_source.data();
        if (bytes) {
            value += static_cast<char>(point);
        } else {
            appendUtf8(value, point);
        }
        return true;
    }

    std::string_view m_source;
    std::size_t m_start = 0;
    std::size_t m_at = 0;
};

} // namespace

std::vector<Token> tokenize(std::string_view source)
{
    std::vector<Token> tokens;
    tokens.reserve(16);
    for (Lexer lexer(source); tokens.empty() || tokens.back().type != Token::Type::End;) {
        tokens.push_back(lexer.next());
    }
    return tokens;
}

bool isValidName(std::string_view name)
{
    constexpr std::array<std::string_view, 21> reserved{
        "as",  "break", "const",     "continue", "else",    "false",  "for",  "function", "if",   "import", "in",
        "let", "loop",  "namespace", "null",     "package", "return", "true", "var",      "void", "while"};
    return !name.empty() && startsName(name[0]) && std::ranges::all_of(name, isWordCharacter)
        && !std::ranges::binary_search(reserved, name);
}

} // namespace covey
