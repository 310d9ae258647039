#include "core/features/plan/java/tokens.h"

#include "core/base/text.h"

namespace covey::java {
namespace {

bool isInWord(char c)
{
    return isWordCharacter(c) || c == '$' || static_cast<unsigned char>(c) >= 0x80;
}

/// Just past the closing quote; npos if there is none.
std::size_t endOfLiteral(std::string_view text, std::size_t start)
{
    const std::string_view quote = text.substr(start, text.substr(start).starts_with(R"(""")") ? 3 : 1);
    for (std::size_t at = start + quote.size(); at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        if (text.substr(at).starts_with(quote)) {
            return at + quote.size();
        }
        if (text[at] == '\n' && quote.size() == 1) {
            break;
        }
    }
    return std::string_view::npos;
}

} // namespace

Result<std::vector<Token>> tokenize(std::string_view text, bool lenient)
{
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    std::vector<Token> tokens;
    std::string_view comment;
    for (std::size_t at = textStart(text); at < text.size();) {
        const char c = text[at];
        const char next = at + 1 < text.size() ? text[at + 1] : ' ';
        std::size_t end = at + 1;
        Token::Type type = Token::Type::End;
        if (c == '\0') {
            return fail(message("this is not UTF-8 text; save it as UTF-8"));
        }
        if (c == noBreakSpace[0] && next == noBreakSpace[1]) {
            ++end;
        } else if (!lenient && c == '/' && next == '/') {
            end = text.find_first_of("\r\n", at);
        } else if (!lenient && c == '/' && next == '*') {
            if ((end = text.find("*/", at + 2)) == std::string_view::npos) {
                return fail(message("this comment is never closed"), {at, 2});
            }
            const std::string_view found = text.substr(at, (end += 2) - at);
            if (found.starts_with("/**") || found.find("@after") != std::string_view::npos
                || found.find("@before") != std::string_view::npos) {
                comment = found;
            }
        } else if (!lenient && (c == '"' || c == '\'')) {
            if ((end = endOfLiteral(text, at)) == std::string_view::npos) {
                return fail(message("this quote is never closed"), {at, 1});
            }
            type = Token::Type::Literal;
        } else if (isInWord(c)) {
            while (end < text.size() && isInWord(text[end]) && !text.substr(end).starts_with(noBreakSpace)) {
                ++end;
            }
            type = isDigit(c) ? Token::Type::Number : Token::Type::Word;
        } else if (c > ' ') {
            type = Token::Type::Symbol;
        }
        if (type != Token::Type::End) {
            tokens.push_back({type, text.substr(at, end - at), comment});
            comment = {};
        }
        at = end;
    }
    tokens.push_back({Token::Type::End, text.substr(text.size()), {}});
    return tokens;
}

} // namespace covey::java
