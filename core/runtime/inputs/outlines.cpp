#include "core/runtime/inputs/outlines.h"

#include <QRegularExpression>

#include <algorithm>
#include <vector>

namespace covey {
namespace {

bool matchesPattern(const QRegularExpression& pattern, std::string_view text)
{
    return pattern.match(QString::fromUtf8(text)).hasMatch();
}

/// Past the `quote` that closes a literal whose contents start at `at`.
std::size_t endOfLiteral(std::string_view source, std::size_t at, std::string_view quote)
{
    while (at < source.size() && !source.substr(at).starts_with(quote)) {
        at += source[at] == '\\' ? 2 : 1;
    }
    return std::min(at + quote.size(), source.size());
}

/// Of a line, with those that a backslash joins to it.
std::size_t endOfJoinedLine(std::string_view source, std::size_t at)
{
    while ((at = source.find('\n', at + 1)) != std::string_view::npos
           && (source.substr(0, at).ends_with('\\') || source.substr(0, at).ends_with("\\\r"))) {}
    return std::min(at, source.size());
}

/// A comment, a directive, a literal, or else one character.
std::string_view cTokenAt(std::string_view source, std::size_t at)
{
    const std::string_view rest = source.substr(at);
    if (rest.starts_with("/*")) {
        return rest.substr(0, std::min(rest.find("*/", 2), rest.size()) + 2);
    }
    if (rest.starts_with("//") || rest.starts_with('#')) {
        return rest.substr(0, endOfJoinedLine(rest, 0));
    }
    const bool isInNumber = rest[0] == '\'' && at > 0 && std::isxdigit(static_cast<unsigned char>(source[at - 1])) != 0;
    const bool isLiteral = (rest[0] == '"' || rest[0] == '\'') && !isInNumber;
    return rest.substr(0, isLiteral ? endOfLiteral(rest, 1, rest.substr(0, 1)) : 1);
}

/// Not of one whose body others may use without calling it, or that gcov may not count.
bool isHeadOfPlainFunction(std::string_view head)
{
    static const QRegularExpression function(R"(\A[^=]*\w\s*\([^=]*\)(\s*(const|noexcept|override))*\s*\z)");
    static const QRegularExpression special(
        R"(\b(constexpr|consteval|auto|template|__attribute__|alignas|asm)\b|\[\[)");
    return matchesPattern(function, head) && !matchesPattern(special, head);
}

struct PythonLine {
    std::size_t indent = 0;
    std::string text;
};

/// Logical lines, without comments, and with every string made empty.
std::vector<PythonLine> pythonLines(std::string_view source)
{
    std::vector<PythonLine> lines(1);
    int depth = 0;
    for (std::size_t at = 0; at < source.size();) {
        const char character = source[at];
        PythonLine& line = lines.back();
        if (character == '#') {
            at = source.find('\n', at);
        } else if (character == '"' || character == '\'') {
            const std::string quote(source.substr(at).starts_with(std::string(3, character)) ? 3 : 1, character);
            at = endOfLiteral(source, at + quote.size(), quote);
            line.text += "\"\"";
        } else if (++at; character == '\n' && depth <= 0 && !line.text.ends_with('\\')) {
            line.text.empty() ? line = {} : lines.emplace_back();
        } else if (line.text.empty() && (character == ' ' || character == '\t')) {
            ++line.indent;
        } else if (character != '\r') {
            depth += static_cast<int>(std::ranges::count("([{", character) - std::ranges::count(")]}", character));
            line.text += character == '\n' ? ' ' : character;
        }
    }
    return lines;
}

} // namespace

std::string outlineOfC(std::string_view source)
{
    // A raw string may hold anything.
    if (source.find("R\"") != std::string_view::npos) {
        return std::string(source);
    }
    std::string outline;
    std::string head;
    std::string body;
    int depth = 0;
    for (std::size_t at = 0; at < source.size();) {
        std::string_view token = cTokenAt(source, at);
        at += token.size();
        token = token.starts_with("/*") || token.starts_with("//") ? " " : token;
        if (token.starts_with('#')) {
            // Its branches may open or close a brace each.
            if (depth > 0) {
                return std::string(source);
            }
            outline.append(token).push_back('\n');
        } else if (depth > 0 || (token == "{" && isHeadOfPlainFunction(head))) {
            depth += static_cast<int>(token == "{") - static_cast<int>(token == "}");
            body += token;
            if (depth == 0) {
                // Braces with no statement in them may hold the data of a macro.
                outline += body.find(';') == std::string::npos ? body : "{}";
                body.clear();
                head.clear();
            }
        } else {
            outline += token;
            token == ";" || token == "{" || token == "}" ? head.erase() : head.append(token);
        }
    }
    return depth == 0 ? outline : std::string(source);
}

std::optional<std::string> outlineOfPython(std::string_view source)
{
    static const QRegularExpression idleBlock(R"(\A((async\s+)?def\s|if __name__ == "":))");
    static const QRegularExpression import(R"(\A(import|from)\s[^;]*\z)");
    static const QRegularExpression harmless(
        R"(\A(\w*""|pass|\.\.\.)"
        R"(|\w+\s*(:[^=(;]*)?(=(?!.*[\w\])]\s*\()[^=;]*)?)"
        R"(|class\s+\w+\s*(\(\s*(object|Exception|(unittest\.)?TestCase|(enum\.)?Enum)?\s*\))?:)"
        R"(|@(pytest\.|functools\.|(dataclasses\.)?dataclass\b|property\b|staticmethod\b|classmethod\b).*)\s*\z)");
    std::string imports;
    std::size_t idleBelow = SIZE_MAX;
    for (const PythonLine& line : pythonLines(source)) {
        if (line.text.empty() || line.indent > idleBelow) {
            continue;
        }
        idleBelow = matchesPattern(idleBlock, line.text) ? line.indent : SIZE_MAX;
        if (matchesPattern(import, line.text)) {
            imports += line.text + "\n";
        } else if (idleBelow == SIZE_MAX && !matchesPattern(harmless, line.text)) {
            return std::nullopt;
        }
    }
    return imports;
}

} // namespace covey
