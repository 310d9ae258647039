#include "core/features/draft/program/help_text.h"

#include "core/base/text.h"

#include <re2/re2.h>

#include <algorithm>

namespace covey {
namespace {

/// By blanks, except those within brackets.
std::vector<std::string> usageWordsOf(std::string_view line)
{
    std::vector<std::string> words(1);
    for (int depth = 0; const char character : line) {
        depth += static_cast<int>(std::string_view("[(<{").find(character) != std::string_view::npos);
        depth -= static_cast<int>(depth > 0 && std::string_view("])>}").find(character) != std::string_view::npos);
        if (depth == 0 && (character == ' ' || character == '\t')) {
            words.emplace_back();
        } else {
            words.back() += character;
        }
    }
    std::erase_if(words, [](const std::string& word) { return word.empty() || word == "..." || word == "|"; });
    return words;
}

HelpArgument valueNamed(std::string word)
{
    HelpArgument value{.isOptional = word.starts_with('[')};
    const bool isList = word.find('{') != std::string::npos || word.find('|') != std::string::npos;
    RE2::GlobalReplace(&word, R"([][(){}<>=]|\.\.\.)", "");
    word = trimmed(word);
    for (const std::string_view choice :
         isList ? split(word, word.find('|') != std::string::npos ? '|' : ',') : std::vector<std::string_view>()) {
        value.choices.emplace_back(trimmed(choice));
    }
    value.placeholder = lowerCased(word.substr(0, word.find(' ')));
    return value;
}

class HelpReader {
public:
    explicit HelpReader(const std::string& subcommand)
        : m_subcommand(subcommand)
    {
    }

    Help read(std::string_view text) &&
    {
        std::vector<std::string> lines;
        bool isUsage = false;
        for (const std::string_view line : split(text, '\n')) {
            // A long usage goes on, far indented, with a bracket or a placeholder.
            if (isUsage
                && RE2::PartialMatch(std::string(line), R"(^\s{8,}([[{<(-]|[A-Z_]+( |$)|[a-z_]+$|[a-z_]+ [a-z_[]))")
                && trimmed(line).substr(0, trimmed(line).find(' ')) != programIn(lines.back())) {
                lines.back().append(" ").append(trimmed(line));
            } else {
                isUsage = RE2::PartialMatch(lines.emplace_back(line), R"((?i)^\s*usage: *\S)");
            }
        }
        std::ranges::for_each(lines, [this](const std::string& line) { readLine(line); });
        return std::move(m_help);
    }

private:
    enum class Section : std::uint8_t { Other, Usage, Commands };

    static std::string programIn(const std::string& usage)
    {
        std::string program;
        RE2::PartialMatch(usage, R"(: *(\S+))", &program);
        return program;
    }

    void readLine(const std::string& line)
    {
        std::string rest;
        std::string summary;
        if (RE2::FullMatch(line, R"((?i)\s*(?:usage|or): *(.*))", &rest)) {
            m_section = Section::Usage;
            readUsage(rest);
        } else if (RE2::FullMatch(line, R"(\s+(-\S.*?)(?:\s{2,}.*|\t.*)?)", &rest)) {
            readOption(rest);
        } else if (!line.empty() && line[0] != ' ' && line[0] != '\t') {
            const bool listsCommands = RE2::PartialMatch(line, "(?i)commands|subcommand")
                || (m_hasSubcommands && RE2::PartialMatch(line, "^positional"));
            // Some have their commands under headings in prose.
            const bool goesOn = m_section == Section::Commands
                && !RE2::PartialMatch(line, "(?i)options|flags|example|topics|environment|exit|:$");
            m_section = listsCommands || goesOn ? Section::Commands : Section::Other;
        } else if (m_section == Section::Usage && !trimmed(line).empty()) {
            readUsage(line);
        } else if (m_section == Section::Commands
                   && RE2::FullMatch(line, R"(\s{1,6}([a-z][\w-]*(?:[ ,|]{1,2}[^\s]+)*?):?(?:(?:\s{2,}|\t| - )(.*))?)",
                                     &rest, &summary)) {
            std::vector<std::string> words = usageWordsOf(rest);
            const auto isProse = [](const std::string& word) { return RE2::FullMatch(word, "[a-z]+[.]?"); };
            if (!summary.empty() || std::none_of(words.begin() + 1, words.end(), isProse)) {
                std::erase_if(words, [&](const std::string& word) {
                    return &word != words.data() && word.find_first_of("[<ABCDEFGHIJKLMNOPQRSTUVWXYZ") != 0;
                });
                addSubcommand(words[0].substr(0, words[0].find_first_of(",|")), std::string(trimmed(summary)),
                              operandsAmong(std::span(words).subspan(1)));
            }
        } else if (trimmed(line).empty() && m_section == Section::Usage) {
            m_section = Section::Other;
        }
    }

    void addSubcommand(const std::string& name, const std::string& summary, const std::vector<HelpArgument>& operands)
    {
        auto known = std::ranges::find(m_help.subcommands, name, &HelpSubcommand::name);
        HelpSubcommand& one
            = known != m_help.subcommands.end() ? *known : m_help.subcommands.emplace_back(HelpSubcommand{name});
        one.summary = one.summary.empty() ? summary : one.summary;
        one.operands = one.operands.empty() ? operands : one.operands;
    }

    std::vector<HelpArgument> operandsAmong(std::span<const std::string> words)
    {
        std::vector<HelpArgument> operands;
        for (auto word = words.begin(); word != words.end(); ++word) {
            const HelpArgument value = valueNamed(*word);
            if (word->starts_with('-')) {
                const bool hasValue = word + 1 != words.end() && RE2::PartialMatch(word[1], "^[A-Z<{]");
                const std::string written = hasValue ? *word + " " + word[1] : *word;
                readOption(written, false);
                word += hasValue ? 1 : 0;
            } else if (RE2::FullMatch(value.placeholder, "(sub)?command|cmd")) {
                m_hasSubcommands = true;
            } else if (!RE2::FullMatch(value.placeholder, "-.*|options?|flags|global|args|")) {
                operands.push_back(value);
            }
        }
        return operands;
    }

    void readUsage(const std::string& usage)
    {
        std::vector<std::string> words = usageWordsOf(usage);
        const auto own = std::ranges::find(words, m_subcommand);
        words.erase(words.begin(), own != words.end() ? own + 1 : words.begin() + (words.empty() ? 0 : 1));
        // As argparse has them, and docopt.
        const auto list = std::ranges::find_if(words, [](const std::string& word) { return word.starts_with('{'); });
        const bool isOfOption = list != words.end() && list != words.begin() && list[-1].starts_with('-');
        const bool isArgparse = usage.find("[-h]") != std::string::npos;
        if (list != words.end() && !isOfOption && m_subcommand.empty() && (!isArgparse || usage.ends_with("..."))) {
            m_hasSubcommands = true;
            std::ranges::for_each(valueNamed(*list).choices,
                                  [&](const std::string& name) { addSubcommand(name, "", {}); });
        } else if (!words.empty() && m_subcommand.empty() && !isArgparse && RE2::FullMatch(words[0], "[a-z][a-z0-9-]*")
                   && !RE2::FullMatch(words[0], "(sub)?command|cmd|options?|file|input|path")) {
            addSubcommand(words[0], "", operandsAmong(std::span(words).subspan(1)));
        } else if (!words.empty() && !std::exchange(m_hasUsage, true)) {
            m_help.operands = operandsAmong(words);
        }
    }

    /// `-n, --number N`, `--colour=WHEN`, `-o <file>`
    void readOption(const std::string& written, bool isOptional = true)
    {
        HelpArgument option{.isOptional = isOptional};
        std::vector<std::string> names;
        for (const std::string& word : usageWordsOf(written)) {
            std::string name;
            std::string value;
            if (RE2::FullMatch(word, R"((--?[A-Za-z0-9][\w-]*)(.*?),?)", &name, &value)) {
                names.push_back(name);
            } else if (RE2::PartialMatch(word, "^[A-Z<{[]|^(string|int|uint|float|duration)s?$")
                       && option.placeholder.empty()) {
                value = word.substr(0, word.size() - (word.ends_with(',') ? 1 : 0));
            } else {
                break;
            }
            if (const HelpArgument named = valueNamed(value); !value.empty() && !named.isOptional) {
                option.placeholder = named.placeholder;
                option.choices = named.choices;
            }
        }
        const auto isKnown = [&](const HelpArgument& one) { return std::ranges::count(names, one.option) > 0; };
        if (!names.empty() && std::ranges::none_of(m_help.options, isKnown)) {
            option.option = std::ranges::max(names, {}, &std::string::size);
            m_help.options.push_back(std::move(option));
        }
    }

    const std::string& m_subcommand;
    Help m_help;
    Section m_section = Section::Other;
    bool m_hasUsage = false;
    bool m_hasSubcommands = false;
};

} // namespace

Help readHelp(std::string_view text, const std::string& subcommand)
{
    return HelpReader(subcommand).read(text);
}

} // namespace covey
