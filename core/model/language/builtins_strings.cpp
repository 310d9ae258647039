#include "core/base/text.h"
#include "core/model/language/builtins.h"

#include <re2/re2.h>

#include <algorithm>
#include <unordered_map>

namespace covey {
namespace {

std::size_t afterCharacter(std::string_view text, std::size_t at)
{
    do {
        ++at;
    } while (at < text.size() && continuesCharacter(text[at]));
    return at;
}

/// The byte at which the character with the index in that argument starts. The end counts too.
std::size_t byteOffset(const Call& call, std::size_t argument)
{
    const std::string_view text = call.string(0);
    std::int64_t left = call.integer(argument);
    std::size_t at = 0;
    for (; left > 0 && at < text.size(); --left) {
        at = afterCharacter(text, at);
    }
    if (left != 0) {
        call.fail(
            message("a string of %1 characters has no position %2", countCharacters(text), call.integer(argument)));
    }
    return at;
}

Value characterIndex(std::string_view text, std::size_t at)
{
    return Value::integer(
        at == std::string_view::npos ? -1 : static_cast<std::int64_t>(countCharacters(text.substr(0, at))));
}

Value lastIndexInString(const Call& call)
{
    const std::size_t from = call.size() > 2 ? byteOffset(call, 2) : std::string_view::npos;
    return characterIndex(call.string(0), call.string(0).rfind(call.string(1), from));
}

Value characterAt(const Call& call)
{
    const std::size_t at = byteOffset(call, 1);
    return Value::string(call.string(0).substr(at, afterCharacter(call.string(0), at) - at));
}

Value substringOf(const Call& call)
{
    const std::size_t from = byteOffset(call, 1);
    const std::size_t to = call.size() > 2 ? byteOffset(call, 2) : call.string(0).size();
    if (from > to) {
        call.fail(message("the substring would end at %1, before its start at %2", call.integer(2), call.integer(1)));
    }
    return Value::string(call.string(0).substr(from, to - from));
}

std::uint64_t optionalLimit(const Call& call, std::size_t argument)
{
    return call.size() > argument ? static_cast<std::uint64_t>(call.integer(argument)) : UINT64_MAX;
}

Value replaceIn(const Call& call)
{
    const std::string_view text = call.string(0);
    const std::string_view old = call.string(1);
    const std::string_view replacement = call.string(2);
    std::string result;
    std::size_t copied = 0;
    std::size_t at = 0;
    for (std::uint64_t left = optionalLimit(call, 3); left > 0 && (at = text.find(old, at)) != std::string_view::npos;
         --left) {
        call.spend(1 + replacement.size());
        result.append(text.substr(copied, at - copied)).append(replacement);
        copied = at + old.size();
        at = old.empty() ? afterCharacter(text, at) : copied;
    }
    return Value::string(result.append(text.substr(copied)));
}

Value splitAt(const Call& call)
{
    std::string_view rest = call.string(0);
    const std::string_view separator = call.string(1);
    std::vector<Value> parts;
    for (std::uint64_t left = optionalLimit(call, 2); left > 0 && !(separator.empty() && rest.empty()); --left) {
        std::size_t end = std::string_view::npos;
        if (left > 1) {
            end = separator.empty() ? afterCharacter(rest, 0) : rest.find(separator);
        }
        call.spend(1);
        parts.push_back(Value::string(rest.substr(0, end)));
        if (end == std::string_view::npos) {
            break;
        }
        rest.remove_prefix(end + separator.size());
    }
    return Value::list(std::move(parts));
}

Value trimSpace(const Call& call)
{
    constexpr std::u32string_view spaces
        = U" \t\n\v\f\r\x85\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007"
          U"\u2008\u2009\u200A\u2028\u2029\u202F\u205F\u3000";
    std::u32string text = toCodePoints(call.string(0));
    text.erase(text.find_last_not_of(spaces) + 1);
    return Value::string(toUtf8(text.erase(0, text.find_first_not_of(spaces))));
}

Value joinStrings(const Call& call)
{
    const std::string_view separator = call.size() > 1 ? call.string(1) : "";
    std::string text;
    for (const Value& item : call.list(0)) {
        if (!item.is(Kind::String)) {
            call.mismatch();
        }
        call.spend(1 + separator.size() + item.asText().size());
        text.append(&item == call.list(0).begin() ? "" : separator).append(item.asText());
    }
    return Value::string(text);
}

Value quoteString(const Call& call)
{
    constexpr std::string_view special = "\a\b\f\n\r\t\v\\\"";
    constexpr std::string_view letters = "abfnrtv\\\"";
    call.spend(call.string(0).size());
    std::string text = "\"";
    for (const char character : call.string(0)) {
        const std::size_t at = special.find(character);
        text += at == std::string_view::npos ? std::string{character} : std::string{'\\', letters[at]};
    }
    return Value::string(text + '"');
}

Value matchesPattern(const Call& call)
{
    constexpr std::size_t cachedPatterns = 64;
    thread_local std::unordered_map<std::string, RE2> compiled;
    if (compiled.size() > cachedPatterns) {
        compiled.clear();
    }
    const std::string source(call.string(1));
    const RE2& pattern = compiled.try_emplace(source, source, RE2::Quiet).first->second;
    if (!pattern.ok()) {
        raise(message("not a regular expression: %1", toValidUtf8(pattern.error())), call.span, {&call[1]});
    }
    const std::string_view text = call.string(0);
    return Value::boolean(RE2::PartialMatch({text.data(), text.size()}, pattern));
}

constexpr Builtin strings[] = {
    {".contains", "string.contains(part)", "Whether the part occurs in it.",
     [](const Call& call) { return Value::boolean(call.string(0).find(call.string(1)) != std::string_view::npos); }},
    {".startsWith", "string.startsWith(part)", "Whether it starts with the part.",
     [](const Call& call) { return Value::boolean(call.string(0).starts_with(call.string(1))); }},
    {".endsWith", "string.endsWith(part)", "Whether it ends with the part.",
     [](const Call& call) { return Value::boolean(call.string(0).ends_with(call.string(1))); }},
    {".matches", "string.matches(pattern)", "Whether an RE2 regular expression matches any part of it.",
     matchesPattern},
    {"matches", "matches(string, pattern)", "Whether an RE2 regular expression matches any part of the string.",
     matchesPattern},
    {".charAt", "string.charAt(index)", "One character.", characterAt},
    {".substring", "string.substring(from, to?)", "The characters from one index up to but not including another.",
     substringOf},
    {".lastIndexOf", "string.lastIndexOf(part, from?)", "Where the part last starts, or -1.", lastIndexInString},
    {".lowerAscii", "string.lowerAscii()", "With A to Z in lower case.",
     [](const Call& call) { return Value::string(lowerCased(call.string(0))); }},
    {".upperAscii", "string.upperAscii()", "With a to z in upper case.",
     [](const Call& call) { return Value::string(upperCased(call.string(0))); }},
    {".replace", "string.replace(old, new, limit?)", "With each occurrence replaced.", replaceIn},
    {".split", "string.split(separator, limit?)", "The parts between separators.", splitAt},
    {".trim", "string.trim()", "Without white space at its ends.", trimSpace},
    {".join", "list.join(separator?)", "Strings joined into one.", joinStrings},
    {".format", "string.format(list)", "Fills in %s, %d, %f, %e, %b, %o, %x and %X.", formatString},
    {"strings.quote", "strings.quote(string)", "As a literal in double quotes.", quoteString},
};

} // namespace

Value indexInString(const Call& call)
{
    return characterIndex(call.string(0),
                          call.string(0).find(call.string(1), call.size() > 2 ? byteOffset(call, 2) : 0));
}

Value reverseString(const Call& call)
{
    std::u32string text = toCodePoints(call.string(0));
    std::ranges::reverse(text);
    return Value::string(toUtf8(text));
}

BuiltinGroup stringBuiltins()
{
    return {"Strings", strings};
}

} // namespace covey
