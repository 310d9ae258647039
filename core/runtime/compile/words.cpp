#include "core/runtime/compile/words.h"

#include "core/base/text.h"

#include <algorithm>

namespace covey {
namespace {

std::string withoutMakeEscapes(std::string_view path)
{
    return replaceAll(replaceAll(replaceAll(path, "\\ ", " "), "\\#", "#"), "$$", "$");
}

} // namespace

Words shellWords(std::string_view line)
{
    Words words;
    bool isInWord = false;
    char quote = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char character = line[at];
        if (quote == 0 && (character == ' ' || character == '\t' || character == '\n')) {
            isInWord = false;
            continue;
        }
        if (!isInWord) {
            words.emplace_back();
            isInWord = true;
        }
        const bool isEscape = character == '\\' && at + 1 < line.size()
            && (quote == 0 || (quote == '"' && isOneOf(line.substr(at + 1, 1), {"\"", "\\", "$", "`"})));
        if (isEscape) {
            words.back() += line[++at];
        } else if (quote == 0 && (character == '"' || character == '\'')) {
            quote = character;
        } else if (character == quote) {
            quote = 0;
        } else {
            words.back() += character;
        }
    }
    return words;
}

Words compilerDependencies(std::string_view text)
{
    const std::string joined = replaceAll(text, "\\\n", " ");
    std::string_view rule = split(joined, '\n')[0];
    rule.remove_prefix(std::min(rule.find(": "), rule.size()));
    Words paths;
    for (std::size_t start = 1, at = 1; at <= rule.size(); ++at) {
        if (at == rule.size() || (rule[at] == ' ' && rule[at - 1] != '\\')) {
            if (at > start) {
                paths.push_back(withoutMakeEscapes(rule.substr(start, at - start)));
            }
            start = at + 1;
        }
    }
    return paths;
}

Words linkerDependencies(std::string_view text)
{
    Words paths;
    for (std::string_view line : split(text.substr(0, text.find("\n\n")), '\n')) {
        if (line.starts_with(' ')) {
            line.remove_suffix(line.ends_with('\\') ? 1 : 0);
            paths.push_back(withoutMakeEscapes(trimmed(line)));
        }
    }
    return paths;
}

} // namespace covey
