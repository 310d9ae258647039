#include "app/cli/history_commands.h"
#include "app/cli/print_run.h"
#include "core/base/text.h"
#include "core/features/history/export_runs.h"
#include "core/features/replay/differences.h"
#include "core/features/run/report_json.h"
#include "core/model/agent/read_agent.h"
#include "core/model/value/json_values.h"
#include "core/model/value/value_text.h"

#include <fmt/format.h>

namespace covey {
namespace {

constexpr std::array<std::string_view, 7> phaseNames
    = {"reset", "arrange", "act", "assert", "adapt", "invariant", "teardown"};

Value linesJson(const StepDetail& step)
{
    Value lines = Value::list();
    for (std::uint32_t index = 0; const LineDetail& line : step.lines) {
        Value calls = Value::list();
        for (const CallDetail& call : step.calls) {
            if (call.line == index) {
                calls.editList().append(
                    Value::record({{"call", Value::string(call.text())},
                                   {"result", call.result},
                                   {"error", call.fault ? Value::string(faultText(*call.fault)) : Value()}}));
            }
        }
        lines.editList().append(Value::record({{"phase", Value::string(phaseNames.at(static_cast<int>(line.phase)))},
                                               {"source", Value::string(line.source)},
                                               {"value", line.value},
                                               {"calls", calls}}));
        ++index;
    }
    return lines;
}

Value momentJson(const Agent& agent, const Moment& moment)
{
    const StepDetail& step = moment.detail;
    std::vector<NamedValue> state = agent.state;
    for (std::size_t slot = 0; slot < state.size(); ++slot) {
        state[slot].value = step.state.variables[slot];
    }
    std::vector<NamedValue> changes;
    for (const VariableChange& change : stateChanges(agent, moment.before, step.state)) {
        changes.push_back({change.name, Value::record({{"before", change.before}, {"after", change.after}})});
    }
    const bool isStep = step.type == StepDetail::Type::Step;
    return Value::record({{"step", Value::unsignedInteger(step.number)},
                          {"episode", Value::unsignedInteger(step.episode)},
                          {"command", isStep ? Value::string(agent.commands[step.command].name) : Value()},
                          {"ms", Value::real(step.nanoseconds / 1e6)},
                          {"locals", namedValuesJson(step.locals)},
                          {"lines", linesJson(step)},
                          {"mode", agent.modes.empty() ? Value() : Value::string(agent.modes[step.state.mode].name)},
                          {"state", namedValuesJson(state)},
                          {"changes", namedValuesJson(changes)},
                          {"pairs_covered", Value::unsignedInteger(moment.counts.pairs.size())},
                          {"output", jsonText(step.output)},
                          {"failure", moment.failure ? Value::string(moment.failure->message) : Value()}});
}

void printMoment(const Agent& agent, const Moment& moment)
{
    const StepDetail& step = moment.detail;
    const std::string name = step.type == StepDetail::Type::Step ? agent.commands[step.command].name : "reset";
    printLine(fmt::format("Step {}, in episode {}: {}", grouped(step.number), grouped(step.episode),
                          styled(printable(name), Style::Bold)));
    std::vector<std::vector<std::string>> rows;
    const auto add = [&](std::string_view heading, const std::string& text) {
        rows.push_back({styled(heading, Style::Faint), printable(text)});
    };
    for (std::uint32_t index = 0; const LineDetail& line : step.lines) {
        const bool hasValue = line.passed && (!line.variable.empty() || line.value.is(Kind::Bool));
        add(phaseNames.at(static_cast<int>(line.phase)),
            line.source + (hasValue ? "  ⇒ " + toDisplay(line.value) : ""));
        for (const CallDetail& call : step.calls) {
            if (call.line == index) {
                add("", "  " + call.text() + " → " + (call.fault ? faultText(*call.fault) : toDisplay(call.result)));
            }
        }
        ++index;
    }
    for (const VariableChange& change : stateChanges(agent, moment.before, step.state)) {
        add("changed", fmt::format("{}: {} → {}", change.name, toDisplay(change.before), toDisplay(change.after)));
    }
    if (!step.output.empty()) {
        add("output", step.output);
    }
    if (moment.failure) {
        add("failed", moment.failure->message);
    }
    printTable(rows, "  ");
}

struct ShowRun : HistoryCommand {
    std::string name;
    std::optional<std::uint64_t> step;
    std::optional<std::uint64_t> failure;

    Result<ExitStatus> run() const
    {
        const Result<Session> session = openSession(name, step || failure ? Traces::Skip : Traces::Read);
        const Result<RecordingIndex> recordingIndex
            = session ? recordingIndexOf(*session, failure) : fail(session.error());
        if (!recordingIndex) {
            return fail(recordingIndex.error());
        }
        if (!step && !failure) {
            json ? printDocument(*session) : print(*session);
            return ExitStatus::Fine;
        }
        return positionOfStep(*session, *recordingIndex, step)
            .and_then(
                [&](Position position) { return session->recordings[*recordingIndex].recording->momentAt(position); })
            .map([&](const Moment& moment) {
                json ? printJson(momentJson(*session->agent, moment)) : printMoment(*session->agent, moment);
                return ExitStatus::Fine;
            });
    }

    static void printDocument(const Session& session)
    {
        Value document = reportJson(session.run->report);
        for (const Value summary = summaryJson(session.run->summary); const auto& [key, value] : summary.asMap()) {
            document.editMap().set(key, value);
        }
        const auto markedJson = [](const auto& marked) { return markJson(marked.first, marked.second); };
        setJsonField(document, "marks", jsonList(session.recordings[0].marks, markedJson));
        setJsonField(document, "constants", namedValuesJson(session.agent->source.overrides));
        setJsonField(document, "agent_text", Value::string(session.agent->source.text));
        printJson(document);
    }

    static void print(const Session& session)
    {
        const RunSummary& run = session.run->summary;
        printLine(styled(printable(fmt::format("Run {}, {}, on {}{}{}", run.id, localTimeText(run.started), run.host,
                                               run.commit.empty() ? "" : ", at commit " + run.commit.substr(0, 10),
                                               run.tags.empty() ? "" : " [" + join(run.tags, ", ") + "]")),
                         Style::Faint));
        if (run.isFinished()) {
            printRun(session.run->report, false);
        } else {
            printLine(fmt::format("{}: {} after {}, seed {}", printable(run.agent), statusText(run.status),
                                  counted(run.steps, "step"), run.seed));
        }
        if (run.isFinished() && session.caveat) {
            printLine(fmt::format("{} of its steps are stored. {}", grouped(run.keptSteps), session.caveat->text()));
        }
        for (const auto& [marked, mark] : session.recordings[0].marks) {
            printLine(fmt::format("Step {}{}{}", grouped(marked), mark.bookmarked ? " (bookmarked)" : "",
                                  mark.note.empty() ? "" : ": " + printable(mark.note)));
        }
    }
};

struct FindSteps : HistoryCommand {
    std::string name;
    std::optional<std::string> command;
    std::optional<std::string> where;
    std::optional<std::uint64_t> failure;

    Result<StepQuery> query(const Agent& agent) const
    {
        StepQuery query{.command = command ? agent.findCommand(*command) : std::nullopt};
        if (!command && !where) {
            return fail(message("say what to find, with --command or --where"));
        }
        if (command && !query.command) {
            return fail(message("the agent had no command '%1'", *command));
        }
        if (where) {
            Result<Line> line = compileQuery(agent, *where);
            if (!line) {
                return fail(located(line.error(), "--where", *where));
            }
            query.condition = std::move(*line);
        }
        return query;
    }

    Result<ExitStatus> run() const
    {
        constexpr std::size_t stepsNamed = 20;
        const Result<Session> session = openSession(name);
        const Result<RecordingIndex> recordingIndex
            = session ? recordingIndexOf(*session, failure) : fail(session.error());
        const Result<StepQuery> wanted = recordingIndex ? query(*session->agent) : fail(recordingIndex.error());
        if (!wanted) {
            return fail(wanted.error());
        }
        const Recording& recording = *session->recordings[*recordingIndex].recording;
        return recording.find(*wanted).map([&](const std::vector<Position>& positions) {
            std::vector<Value> steps;
            for (const Position position : positions) {
                if (!std::ranges::binary_search(recording.resets(), position)) {
                    steps.push_back(Value::unsignedInteger(recording.stepAt(position)));
                }
            }
            std::string line = counted(steps.size(), "step");
            for (std::size_t index = 0; index < std::min(steps.size(), stepsNamed + 1); ++index) {
                line += (index == 0 ? ": " : ", ") + (index < stepsNamed ? toJson(steps[index]) : "…");
            }
            printLine(json ? toJson(Value::record({{"steps", Value::list(std::move(steps))}})) : line);
            return ExitStatus::Fine;
        });
    }
};

} // namespace

std::vector<Subcommand> historyShowCommands()
{
    const auto show = std::make_shared<ShowRun>();
    const auto find = std::make_shared<FindSteps>();
    return {historyChild("show", "Show a run, or one of its steps; no target is started", show,
                         {runArgument(show->name),
                          {"--step", "That step: its statements, calls and state", &show->step, "N"},
                          failureOption(show->failure)}),
            historyChild("find", "Find a run's steps by command, or by an expression over the state", find,
                         {runArgument(find->name),
                          {"--command", "Steps that ran it", &find->command, "NAME"},
                          {"--where", "Steps after which it holds", &find->where, "EXPR"},
                          failureOption(find->failure)})};
}

} // namespace covey
