#include "app/cli/subcommand.h"
#include "core/base/parse_number.h"
#include "core/base/text.h"

#include <CLI/CLI.hpp>

#include <cmath>

namespace covey {
namespace {

template <typename Number> Number readNumber(const Option& option, const std::string& text)
{
    const std::optional<Number> number = parseNumber<Number>(text);
    if (!number || !std::isfinite(*number) || text.starts_with('-')) {
        throw CLI::ValidationError(option.names,
                                   "'" + text + "' is not a " + (std::is_integral_v<Number> ? "whole " : "")
                                       + "number of 0 or more");
    }
    return *number;
}

struct OptionAdder {
    CLI::App& app;
    const Option& option;

    CLI::Option* operator()(bool* flag) const { return app.add_flag(option.names, *flag, option.help); }
    CLI::Option* operator()(std::string* text) const { return app.add_option(option.names, *text, option.help); }
    CLI::Option* operator()(std::vector<std::string>* list) const
    {
        return app.add_option(option.names, *list, option.help)
            ->allow_extra_args(option.greedy || option.names[0] != '-');
    }
    template <typename T> CLI::Option* operator()(std::optional<T>* value) const
    {
        const auto take = [value, &given = option](const std::string& text) {
            if constexpr (std::is_arithmetic_v<T>) {
                *value = readNumber<T>(given, text);
            } else {
                *value = text;
            }
        };
        return app.add_option_function<std::string>(option.names, take, option.help);
    }
};

void describe(CLI::App& app, const Subcommand& command)
{
    for (const Option& option : command.options) {
        CLI::Option* added = std::visit(OptionAdder{app, option}, option.variable);
        added->type_name(option.placeholder)->required(option.required);
        if (!option.implied.empty()) {
            added->expected(0, 1)->default_str(option.implied);
        }
        if (!option.choices.empty()) {
            added->check(CLI::IsMember(option.choices).description(""));
            added->type_name(join(option.choices, "|"));
        }
    }
    for (const Subcommand& child : command.children) {
        describe(*app.add_subcommand(child.name, child.help), child);
    }
    app.require_subcommand(command.run ? 0 : 1, 1);
}

/// The mistake, and how the subcommand in which it was made is used.
std::string explainMistake(const CLI::App* app, const CLI::Error& error)
{
    std::string words = app->get_name();
    while (!app->get_subcommands().empty()) {
        app = app->get_subcommands().front();
        words += " " + app->get_name();
    }
    std::vector<std::string> children;
    for (const CLI::App* child : app->get_subcommands({})) {
        children.push_back(child->get_name());
    }
    return error.what() + ("\n" + CLI::Formatter().make_usage(app, words))
        + (children.empty() ? "" : "Subcommands: " + join(children, ", ") + "\n") + "See " + words + " --help\n";
}

ExitStatus runChosen(const CLI::App& app, const Subcommand& command)
{
    for (const Subcommand& child : command.children) {
        if (app.got_subcommand(child.name)) {
            return runChosen(*app.get_subcommand(child.name), child);
        }
    }
    return runGuarded(command);
}

} // namespace

ExitStatus parseAndRun(const Subcommand& program, int argc, char** argv)
{
    CLI::App app(program.help, program.name);
    app.failure_message(explainMistake);
    describe(app, program);
    app.set_version_flag("--version", "covey " COVEY_VERSION);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitStatus::Fine : ExitStatus::BadInput;
    }
    return runChosen(app, program);
}

} // namespace covey
