#include "core/model/language/comments.h"

#include "core/base/text.h"
#include "core/model/language/lexer.h"

namespace covey {

std::string withoutComments(std::string_view source)
{
    if (source.find("//") == std::string_view::npos) {
        return std::string(source);
    }
    std::string code;
    std::size_t from = 0;
    for (const Token& token : tokenize(source)) {
        if (token.type == Token::Type::Comment) {
            code += source.substr(from, token.span.offset - from);
            code.erase(code.find_last_not_of(" \t") + 1);
            from = token.span.end();
        }
    }
    code += source.substr(from);
    return from == 0 ? code : std::string(trimmed(code));
}

std::string_view trailingComment(std::string_view source)
{
    const std::vector<Token> tokens = tokenize(source);
    const Token& last = tokens[tokens.size() - std::min<std::size_t>(tokens.size(), 2)];
    return last.type == Token::Type::Comment ? trimmed(last.text.substr(2)) : std::string_view();
}

bool isCauseAt(std::string_view cause, std::string_view source)
{
    const std::string code = withoutComments(source);
    return withoutComments(cause) == code || cause.starts_with(code + ": ");
}

bool isSameCause(std::string_view stored, std::string_view fresh)
{
    const std::string code = withoutComments(stored);
    // The type that was thrown follows the statement, and so reads as the end of its comment.
    const bool threw = code != stored && fresh.starts_with(code + ": ") && stored.ends_with(fresh.substr(code.size()));
    return stored == fresh || code == fresh || threw;
}

} // namespace covey
