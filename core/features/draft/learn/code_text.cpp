#include "core/features/draft/learn/code_text.h"

#include "core/base/text.h"
#include "core/model/language/lexer.h"
#include "core/model/value/json_values.h"
#include "core/model/value/value_text.h"

#include <re2/re2.h>

#include <algorithm>

namespace covey {
namespace {

const RE2& compiledPattern(const std::string& pattern)
{
    thread_local std::map<std::string, RE2> compiled;
    return compiled.try_emplace(pattern, pattern, RE2::Quiet).first->second;
}

/// The tokens that name a variable or a definition.
std::vector<Token> namesIn(std::string_view code)
{
    std::vector<Token> names;
    std::string_view previous;
    for (const Token& token : tokenize(code)) {
        if (token.type == Token::Type::Name && previous != ".") {
            names.push_back(token);
        }
        previous = token.text;
    }
    return names;
}

} // namespace

std::string spliced(std::string_view pattern, const std::map<std::string, std::string>& parts)
{
    std::string text;
    for (std::size_t mark = 0; (mark = pattern.find('$')) != std::string_view::npos;) {
        const std::size_t end
            = std::find_if_not(pattern.begin() + mark + 1, pattern.end(), isWordCharacter) - pattern.begin();
        const auto part = parts.find(std::string(pattern.substr(mark + 1, end - mark - 1)));
        text += pattern.substr(0, part != parts.end() ? mark : end);
        text += part != parts.end() ? part->second : "";
        pattern.remove_prefix(end);
    }
    return text.append(pattern);
}

std::string renamed(std::string_view code, const std::map<std::string, std::string>& names)
{
    std::string text;
    std::size_t copied = 0;
    for (const Token& token : namesIn(code)) {
        if (const auto name = names.find(std::string(token.text)); name != names.end()) {
            text.append(code.substr(copied, token.span.offset - copied)).append(name->second);
            copied = token.span.end();
        }
    }
    return text.append(code.substr(copied));
}

bool mentions(std::string_view code, std::string_view name)
{
    return code.find(name) != std::string_view::npos && std::ranges::count(namesIn(code), name, &Token::text) > 0;
}

std::string allOf(const Lines& tests)
{
    Lines parts;
    std::ranges::remove_copy(tests, std::back_inserter(parts), "");
    for (std::string& part : parts) {
        if (parts.size() > 1 && (part.find("||") != std::string::npos || part.find('?') != std::string::npos)) {
            part.insert(0, "(").append(")");
        }
    }
    return join(parts, " && ");
}

std::string textLiteral(std::string_view text)
{
    return toSource(jsonText(text));
}

bool isNamed(std::string_view name, const std::string& pattern)
{
    return RE2::FullMatch(lowerCased(replaceAll(name, "_", "")), compiledPattern(pattern));
}

bool isFoundIn(std::string_view text, const std::string& pattern)
{
    return !pattern.empty() && RE2::PartialMatch({text.data(), text.size()}, compiledPattern(pattern));
}

bool hasNoHandle(const Value& value)
{
    if (value.is(Kind::List)) {
        return std::ranges::all_of(value.asList(), hasNoHandle);
    }
    if (value.is(Kind::Map)) {
        return std::ranges::all_of(value.asMap(), hasNoHandle, &Map::Entry::value)
            && std::ranges::all_of(value.asMap(), hasNoHandle, &Map::Entry::key);
    }
    return !value.is(Kind::Handle);
}

} // namespace covey
