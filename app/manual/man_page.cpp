#include "app/manual/manual.h"
#include "core/base/text.h"

namespace covey {
namespace {

constexpr std::string_view closingSections = R"(.SH EXIT STATUS
.TP
.B 0
All is well.
.TP
.B 1
A finding: a failure, a violation, a regression, or no plan.
.TP
.B 2
Bad input or usage.
.TP
.B 3
Out of order: Covey or the agent could not do its job.
.TP
.B 4
Inconclusive: nothing failed, but nothing or too little was checked.
.TP
.B 128 + N
Stopped by signal N before any finding.
.SH ENVIRONMENT
.TP
.B COVEY_HISTORY
The history database, unless \fB\-\-history\fR names one.
.TP
.B COVEY_PLUGIN_PATH
More folders of plugins, separated by colons.
.TP
.B NO_COLOR
If set, output is never coloured.
.SH FILES
.TP
.I .covey/history.db
The history, in the nearest folder at or above the agent that holds \fI.covey\fR or \fI.git\fR.
.SH SEE ALSO
The manual is in \fIshare/doc/covey\fR, and the examples are in \fIshare/covey/examples\fR, below the folder in which
Covey is installed.
)";

std::string roff(std::string_view text)
{
    std::string escaped = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
    for (const char32_t character : toCodePoints(text)) {
        if (character == '-' || character == '\\') {
            escaped += character == '-' ? "\\-" : "\\e";
        } else {
            appendUtf8(escaped, character == '\n' ? ' ' : character);
        }
    }
    return escaped;
}

std::string optionTerm(const Option& option)
{
    const bool repeats = std::holds_alternative<std::vector<std::string>*>(option.variable);
    if (isPositional(option)) {
        return "\\fI" + roff(option.names) + "\\fR" + (repeats ? "..." : "");
    }
    const std::string placeholder = option.placeholder.empty() ? "VALUE" : option.placeholder;
    const std::string value = option.choices.empty() ? placeholder : join(option.choices, "|");
    return "\\fB" + roff(join(spellingsOf(option), ", ")) + "\\fR"
        + (takesValue(option) ? " \\fI" + roff(value) + "\\fR" : "") + (option.greedy ? "..." : "");
}

std::string synopsis(const CommandPath& path)
{
    std::string line = "\\fB" + roff(path.words) + "\\fR";
    bool hasOptions = false;
    for (const Option& option : path.command->options) {
        if (option.required || isPositional(option)) {
            line += option.required ? ' ' + optionTerm(option) : " [" + optionTerm(option) + ']';
        } else {
            hasOptions = true;
        }
    }
    return line + (path.command->run ? "" : " \\fISUBCOMMAND\\fR") + (hasOptions ? " [\\fIOPTIONS\\fR]" : "") + '\n';
}

std::string description(const CommandPath& path)
{
    std::string text = roff(path.command->help) + (path.command->help.ends_with('.') ? "\n" : ".\n");
    for (const Option& option : path.command->options) {
        text += ".TP\n" + optionTerm(option) + '\n' + roff(option.help) + '\n';
    }
    return text;
}

} // namespace

std::string manPage(std::span<const CommandPath> commands, const std::string& version)
{
    std::string page = R"(.TH COVEY 1 "" "Covey )" + version + R"(" "User Commands"
.ad l
.SH NAME
covey, covey\-workbench \- design and run test agents
.SH SYNOPSIS
)" + synopsis(commands.front());
    page += R"(.br
\fBcovey\fR \fISUBCOMMAND\fR [\fIARGUMENTS\fR] [\fB\-\-help\fR]
.br
\fBcovey\-workbench\fR [\fIPATH\fR]
.SH DESCRIPTION
)" + description(commands.front())
        + ".SH SUBCOMMANDS\n";
    for (const CommandPath& path : commands.subspan(1)) {
        page += ".SS " + roff(path.words) + '\n' + synopsis(path) + ".PP\n" + description(path);
    }
    return page.append(closingSections);
}

} // namespace covey
