#include "core/features/draft/program/draft_program.h"

#include "core/features/draft/discovery/discovery_program.h"
#include "core/features/draft/program/help_text.h"
#include "core/model/value/json_values.h"
#include "core/model/value/value_text.h"
#include "core/runtime/compile/words.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <filesystem>

namespace covey {
namespace {

constexpr double secondsForHelp = 10;
constexpr std::size_t mostSubcommandsAsked = 40;

/// Confinement holds in what a program writes, but not what it asks of other machines or processes.
constexpr const char* actingWords = "push|pull|fetch|clone|sync|upload|download|publish|deploy|install|uninstall|"
                                    "upgrade|serve|server|daemon|start|stop|"
                                    "restart|kill|run|exec|eval|shell|login|logout|connect|send|mail|mount|watch|"
                                    "follow|wait|sleep|edit|editor|open|browse|"
                                    "interactive|url|uri|host|port|remote|proxy|socket|pid|signal|command|cmd|program|"
                                    "script|pager|chmod|chown|reboot|shutdown";

bool speaksOfActing(const std::string& name)
{
    static const RE2 acting(fmt::format("(?i)(^|[^a-z])({})($|[^a-z])", actingWords));
    return RE2::PartialMatch(name, acting);
}

std::string sourceOfText(const std::string& text)
{
    return toSource(jsonText(text));
}

std::string drawOfValue(const HelpArgument& argument)
{
    if (!argument.choices.empty()) {
        return fmt::format("any.of({})", toSource(jsonList(argument.choices, jsonText)));
    }
    const auto isNamed = [&](const char* pattern) {
        return RE2::PartialMatch(argument.option + " " + argument.placeholder,
                                 fmt::format("(^|[^a-z])({})s?($|[^a-z])", pattern));
    };
    if (isNamed("n|num|number|count|id|index|size|limit|width|depth|level|amount|int|integer|uint|float|line|byte|"
                "priority|qty|quantity")) {
        return "any_number()";
    }
    if (isNamed("file|filename|path|pathspec|input|output|source|src|dest|in|out")) {
        return "any.of(['a.txt', 'b.txt', 'new.txt'])";
    }
    return isNamed("dir|directory|folder") ? "any.of(['.', 'folder'])" : "any_word()";
}

Value partOfCall(const std::string& name, const std::string& subcommand, const std::string& summary, const Help& help)
{
    Words pieces{"program"};
    Words optional;
    if (!subcommand.empty()) {
        pieces.push_back("[" + sourceOfText(subcommand) + "]");
    }
    for (const HelpArgument& option : help.options) {
        const std::string words = fmt::format("[{}{}]", sourceOfText(option.option),
                                              option.placeholder.empty() ? "" : ", " + drawOfValue(option));
        if (!speaksOfActing(option.option + " " + option.placeholder)
            && !isOneOf(option.option, {"-h", "--help", "--version"})) {
            (option.isOptional ? optional : pieces).push_back(words);
        }
    }
    Words arrange;
    if (!optional.empty()) {
        std::string choice;
        for (std::size_t index = 0; index + 1 < optional.size(); ++index) {
            choice += fmt::format("o == {} ? {} : ", index, optional[index]);
        }
        arrange.push_back(fmt::format("options = any.list(0, 2, cel.bind(o, any.int(0, {}), {}{})).flatten()",
                                      optional.size() - 1, choice, optional.back()));
        pieces.emplace_back("options");
    }
    for (const HelpArgument& operand : help.operands) {
        const std::string drawn = drawOfValue(operand);
        pieces.push_back(operand.isOptional ? "any.list(0, 1, " + drawn + ")" : "[" + drawn + "]");
    }
    arrange.push_back("argv = " + join(pieces, " + "));
    Value command = Value::record({{"name", jsonText(name)}});
    setJsonLines(command, "description", summary.empty() ? Words() : Words{summary});
    setJsonLines(command, "arrange", arrange);
    setJsonLines(command, "act", {"r = sut.run(argv, {'stdin': sample})"});
    // A run in which each call is refused has checked nothing, and then says so.
    setJsonLines(command, "assert",
                 {"if !is_refused(r): !(r.code in [132, 134, 135, 136, 139]) // no signal of a fault kills it",
                  "if !is_refused(r): crash_in(r.stderr) == '' // it prints no stack trace"});
    return Value::record({{"commands", Value::list({command})}});
}

Value frameOfProgram(const std::string& name, const Words& program, const DiscoveryRequest& request)
{
    Words spelled;
    for (const std::string& word : program) {
        const std::string path = word.starts_with('/') ? request.fromAgent(word) : word;
        spelled.push_back(word.starts_with('/') && path.starts_with('.') ? "sut.agent_folder + "
                                  + sourceOfText(path.starts_with("./") ? path.substr(1) : "/" + path)
                                                                         : sourceOfText(path));
    }
    return Value::record(
        {{"name", jsonText(name)},
         {"purpose",
          Value::record({{"summary", jsonText("No order of commands makes " + name + " crash or hang.")},
                         {"goals", Value::list({Value::record({{"cover", jsonText("pairs")}})})}})},
         {"target", Value::record({{"driver", jsonText("shell")}, {"confined", Value::boolean(request.isConfined)}})},
         {"constants", Value::record({{"sample", jsonText("b 2\na 10\n\nb 2\n")}})},
         {"definitions",
          Value::record(
              {{"any_word()", jsonText("any.of(['a', 'b', '0', '1', '2', 'a b', 'é', ''])")},
               {"any_number()", jsonText("string(any.int(0, 4))")},
               {"is_refused(r)",
                jsonText("r.code in [1, 2, 64, 129] && crash_in(r.stderr) == '' && [r.stderr, r.stdout].exists(text, "
                         "type(text) == string && text.matches('(?i)usage:|--help'))")},
               {"crash_in(text)",
                jsonText(
                    R"re(type(text) == string && text.matches(r'Traceback \(most recent|Sanitizer|: runtime error: |)re"
                    R"re(panicked at|goroutine \d+ \[|Exception in thread|\n +at .+:\d+:\d+') ? text : '')re")}})},
         {"state", Value::record({{"program", Value::list()}})},
         {"reset",
          jsonList(Words{"program = [" + join(spelled, ", ") + "]", "sut.write('a.txt', sample)",
                         "sut.write('b.txt', '')", "sut.write('folder/a.txt', 'a')"},
                   jsonText)}});
}

} // namespace

Result<Discovery> draftFromProgram(const DiscoveryRequest& request)
{
    std::error_code ignored;
    const std::string line = request.input("command");
    Words program = std::filesystem::is_regular_file(request.absolute(line), ignored) ? Words{line} : shellWords(line);
    std::string name = program.empty() ? "" : std::filesystem::path(program[0]).stem();
    bool isInstalled = true;
    for (std::string& word : program) {
        if (std::filesystem::is_regular_file(request.absolute(word), ignored)) {
            word = request.absolute(word);
            name = std::filesystem::path(word).stem();
            isInstalled &= word.starts_with("/usr/") || word.starts_with("/bin/") || word.starts_with("/sbin/");
        }
    }
    const auto helpOf = [&](const Words& more) {
        Words command = program;
        append(command, more);
        return outputOfTarget(command, request, secondsForHelp);
    };
    const Result<std::string> text = name.empty() ? fail(message("the command is empty")) : helpOf({"--help"});
    if (!text) {
        return fail(text.error());
    }
    Help help = readHelp(*text);
    Discovery found{.agent = frameOfProgram(name, program, request)};
    std::erase_if(help.subcommands,
                  [](const HelpSubcommand& one) { return isOneOf(one.name, {"help", "version", "completion"}); });
    for (const HelpSubcommand& one : help.subcommands) {
        Offer& offer = found.offers.emplace_back(
            Offer{.name = one.name, .signature = name + " " + one.name, .summary = one.summary});
        if (isInstalled || speaksOfActing(one.name)) {
            offer.remark = isInstalled ? "the program is installed, so it may reach services that you use"
                                       : "its name says that it may act on the system, or wait";
        }
        // One that does not know the option would carry the subcommand out.
        const bool mayAsk = !speaksOfActing(one.name) && found.offers.size() <= mostSubcommandsAsked
            && RE2::PartialMatch(*text, R"(--help|-h\b)");
        Help own = mayAsk
            ? readHelp(
                  helpOf({one.name,
                          text->find("[-h") != std::string::npos || text->find("-h,") != std::string::npos ? "-h"
                                                                                                           : "--help"})
                      .value_or(""),
                  one.name)
            : Help();
        own.operands = one.operands.empty() ? own.operands : one.operands;
        offer.part = partOfCall(one.name, one.name, one.summary, own);
    }
    if (help.subcommands.empty()) {
        if (help.operands.empty() && help.options.empty()) {
            found.notes.push_back({.message = message("its --help shows no arguments, so it is given a word or two"),
                                   .severity = Severity::Warning});
            help.operands.assign(2, {.isOptional = true});
        }
        found.offers.push_back(
            {.name = name,
             .signature = line,
             .remark = speaksOfActing(name) ? "its name says that it may act on the system, or wait" : "",
             .part = partOfCall(name, "", "", help)});
    }
    return found;
}

} // namespace covey
