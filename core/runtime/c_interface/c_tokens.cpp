#include "core/runtime/c_interface/c_tokens.h"

#include "core/base/text.h"

#include <algorithm>

namespace covey {
namespace {

std::size_t tokenLength(std::string_view rest)
{
    std::size_t length = 1;
    if (isWordCharacter(rest[0])) {
        length = std::ranges::find_if_not(rest, isWordCharacter) - rest.begin();
    } else if (rest[0] == '\'' || rest[0] == '"') {
        while (length < rest.size() && rest[length] != rest[0]) {
            length += rest[length] == '\\' ? 2 : 1;
        }
        length = std::min(length + 1, rest.size());
    } else if (rest.starts_with("...")) {
        length = 3;
    } else if (rest.starts_with("<<") || rest.starts_with(">>")) {
        length = 2;
    }
    while (length < rest.size() && continuesCharacter(rest[length])) {
        ++length;
    }
    return length;
}

void tokenizeLine(const Json& line, bool& inComment, std::vector<CToken>& tokens)
{
    const std::string_view text = line.string;
    const bool isVerbatim = line.span.length == text.size() + 2;
    std::size_t at = 0;
    bool inDefine = false;
    const auto add = [&](CToken::Kind kind, std::size_t length) {
        tokens.push_back(
            {kind, text.substr(at, length), isVerbatim ? Span{line.span.offset + 1 + at, length} : line.span});
        at += length;
    };
    while (at < text.size()) {
        const std::string_view rest = text.substr(at);
        if (inComment || rest.starts_with("/*")) {
            const std::size_t close = rest.find("*/", inComment ? 0 : 2);
            inComment = close == std::string_view::npos;
            at += inComment ? rest.size() : close + 2;
        } else if (rest[0] == '\n' && std::exchange(inDefine, false)) {
            add(CToken::Kind::EndOfDefine, 1);
        } else if (rest.starts_with("\\\n")) {
            at += 2;
        } else if (std::isspace(static_cast<unsigned char>(rest[0])) != 0) {
            ++at;
        } else if (rest[0] == '#' || rest.starts_with("//")) {
            const std::size_t word = std::min(rest.find_first_not_of("# \t"), rest.size());
            if (rest.substr(word).starts_with("define")) {
                add(CToken::Kind::Define, word + 6);
                inDefine = true;
            } else if (rest.substr(word).starts_with("pragma pack")) {
                throw CSyntaxError{
                    {.message = message("'#pragma pack' is not read; use __attribute__((packed))"), .span = line.span}};
            } else {
                at += std::min(rest.find('\n'), rest.size());
            }
        } else if (std::isdigit(static_cast<unsigned char>(rest[0])) != 0 || rest[0] == '\'') {
            add(CToken::Kind::Number, tokenLength(rest));
        } else {
            add(isWordCharacter(rest[0]) ? CToken::Kind::Word : CToken::Kind::Symbol, tokenLength(rest));
        }
    }
    if (inDefine) {
        add(CToken::Kind::EndOfDefine, 0);
    }
}

} // namespace

std::vector<CToken> tokenizeC(std::span<const Json> lines)
{
    std::vector<CToken> tokens;
    bool inComment = false;
    for (const Json& line : lines) {
        tokenizeLine(line, inComment, tokens);
    }
    tokens.push_back({.place = lines.empty() ? Span{} : Span{lines.back().span.end() - 1, 1}});
    return tokens;
}

} // namespace covey
