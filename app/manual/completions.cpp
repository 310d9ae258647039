#include "app/manual/manual.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace covey {
namespace {

enum class ValueKind : std::uint8_t { Choice, Folder, File, Other };

ValueKind kindOfValue(const Option& option)
{
    constexpr std::array fileWords{"AGENT", "CSV", "DB", "FILE", "HEADER", "LIBRARY", "MODULE", "OUT", "PATH"};
    const auto isNamed = [&](const char* word) { return option.placeholder.find(word) != std::string::npos; };
    if (!option.choices.empty()) {
        return ValueKind::Choice;
    }
    if (isNamed("FOLDER")) {
        return ValueKind::Folder;
    }
    return std::ranges::any_of(fileWords, isNamed) ? ValueKind::File : ValueKind::Other;
}

bool takesPaths(const CommandPath& path)
{
    return std::ranges::any_of(path.options, isPositional);
}

std::vector<Option> namedOptions(const CommandPath& path)
{
    std::vector<Option> options = path.options;
    std::erase_if(options, isPositional);
    return options;
}

std::string withBackslashes(std::string_view text, std::string_view special)
{
    std::string escaped;
    for (const char character : text) {
        escaped.append(special.find(character) == std::string_view::npos ? 0 : 1, '\\').push_back(character);
    }
    return escaped;
}

/// For bash and zsh.
std::string shellWord(std::string_view text)
{
    return '"' + withBackslashes(text, "\\\"$`") + '"';
}

std::string fishWord(std::string_view text)
{
    return '\'' + withBackslashes(text, "\\'") + '\'';
}

std::string bashCase(const CommandPath& path)
{
    std::vector<std::string> flags;
    std::string valued;
    for (const Option& option : namedOptions(path)) {
        std::ranges::copy(spellingsOf(option), std::back_inserter(flags));
        if (takesValue(option)) {
            const std::array<std::string, 4> offers{"words=" + shellWord(join(option.choices, " ")), "paths=dirnames",
                                                    "paths=default", ":"};
            valued += "            " + join(spellingsOf(option), "|") + ") "
                + offers.at(static_cast<std::size_t>(kindOfValue(option))) + " ;;\n";
        }
    }
    std::vector<std::string> children;
    std::ranges::transform(path.command->children, std::back_inserter(children), &Subcommand::name);
    const std::string paths = takesPaths(path) ? "; paths=default" : "";
    return "        " + shellWord(path.words) + ") case $previous in\n" + valued
        + "            *) if [[ $typed == -* ]]; then words=" + shellWord(join(flags, " "))
        + "; else words=" + shellWord(join(children, " ")) + paths + "; fi ;;\n        esac ;;\n";
}

std::string zshFunction(const CommandPath& path)
{
    const std::string name = '_' + replaceAll(path.words, " ", "_");
    std::string text = name + "() {\n    local state line\n    _arguments -S";
    for (const Option& option : namedOptions(path)) {
        const std::array<std::string, 4> offers{'(' + join(option.choices, " ") + ')', "_files -/", "_files", " "};
        const std::string value = ':' + withBackslashes(option.placeholder, ":") + " :"
            + offers.at(static_cast<std::size_t>(kindOfValue(option)));
        const bool repeats = std::holds_alternative<std::vector<std::string>*>(option.variable);
        for (const std::string& spelling : spellingsOf(option)) {
            text += " \\\n        "
                + shellWord((repeats ? "*" : "") + spelling + '[' + withBackslashes(option.help, "\\[]:") + ']'
                            + (takesValue(option) ? value : ""));
        }
    }
    if (path.command->children.empty()) {
        return text + (takesPaths(path) ? " \\\n        '*:file:_files'" : "") + "\n}\n";
    }
    text += " \\\n        '1: :->child' '*:: :->rest' && return\n    local -a children=(\n";
    for (const Subcommand& child : path.command->children) {
        text += "        " + shellWord(child.name + ':' + child.help) + '\n';
    }
    return text + "    )\n    case $state in\n        child) _describe subcommand children"
        + (takesPaths(path) ? " || _files" : "") + " ;;\n        rest) _call_function state " + name
        + "_$line[1] ;;\n    esac\n}\n";
}

std::string fishLines(const CommandPath& path)
{
    const std::string start = "complete -c covey -n " + fishWord("__covey_is_at " + path.words);
    std::string text = takesPaths(path) ? start + " -F\n" : "";
    for (const Subcommand& child : path.command->children) {
        text += start + " -a " + child.name + " -d " + fishWord(child.help) + '\n';
    }
    for (const Option& option : namedOptions(path)) {
        text += start;
        for (const std::string& spelling : spellingsOf(option)) {
            text += spelling.starts_with("--") ? " -l " + spelling.substr(2) : " -s " + spelling.substr(1);
        }
        const std::array<std::string, 4> offers{" -x -a " + fishWord(join(option.choices, " ")),
                                                " -x -a '(__fish_complete_directories)'", " -r -F", " -x"};
        text += (takesValue(option) ? offers.at(static_cast<std::size_t>(kindOfValue(option))) : "") + " -d "
            + fishWord(option.help) + '\n';
    }
    return text;
}

template <typename Write> std::string forEach(std::span<const CommandPath> commands, Write write)
{
    std::string text;
    for (const CommandPath& path : commands) {
        text += write(path);
    }
    return text;
}

} // namespace

std::string bashCompletion(std::span<const CommandPath> commands)
{
    return R"(_covey() {
    local typed=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} at=covey word words= paths=
    for word in "${COMP_WORDS[@]:1:COMP_CWORD - 1}"; do
        case "$at $word" in
            covey)"
        + forEach(commands.subspan(1), [](const CommandPath& path) { return " | " + shellWord(path.words); })
        + R"() at="$at $word" ;;
        esac
    done
    case $at in
)" + forEach(commands, bashCase)
        + R"sh(    esac
    [[ -z $paths ]] || compopt -o "$paths" 2>/dev/null
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}
complete -F _covey covey
)sh";
}

std::string zshCompletion(std::span<const CommandPath> commands)
{
    return "#compdef covey\n" + forEach(commands, zshFunction) + "_covey \"$@\"\n";
}

std::string fishCompletion(std::span<const CommandPath> commands)
{
    return R"(function __covey_is_at
    set -l at covey
    for word in (commandline -opc)[2..]
        contains -- "$at $word")"
        + forEach(commands.subspan(1), [](const CommandPath& path) { return ' ' + fishWord(path.words); }) + R"(
        and set at "$at $word"
    end
    test "$at" = "$argv"
end
complete -c covey -f
)" + forEach(commands, fishLines);
}

} // namespace covey
