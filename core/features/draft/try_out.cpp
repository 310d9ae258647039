#include "core/features/draft/try_out.h"

#include "core/engine/data/instance_uses.h"
#include "core/features/author/json_editor.h"
#include "core/model/agent/read_agent.h"

#include <algorithm>

namespace covey {
namespace {

constexpr double searchSeconds = 3;

/// Runs one command at the first pause, if it can, and ends the run.
class OneStep final : public RunObserver {
public:
    OneStep(CommandId command, RunControl& control)
        : m_command(command)
        , m_control(control)
    {
    }

    void onSnapshot(const Snapshot& snapshot) override
    {
        for (const StepDetail& detail : snapshot.recent) {
            if (m_hasAsked && detail.type == StepDetail::Type::Step && !step) {
                step = detail;
                m_control.stop();
            }
            m_enabled = detail.enabled;
        }
        if (snapshot.phase == RunPhase::Paused && m_enabled && !std::exchange(m_hasAsked, true)) {
            std::ranges::count(*m_enabled, m_command) > 0 ? m_control.perform(m_command) : m_control.stop();
        }
    }

    std::optional<StepDetail> step;

private:
    CommandId m_command;
    RunControl& m_control;
    std::optional<std::vector<CommandId>> m_enabled;
    bool m_hasAsked = false;
};

Trial trialOf(const RunReport& report)
{
    Trial trial{.problem = report.problem};
    for (const OutputPiece& piece : report.output) {
        trial.output += piece.text;
    }
    if (!report.findings.empty()) {
        const Finding& finding = report.findings.front();
        trial.failure = finding.failure;
        std::ranges::transform(finding.trace.steps, std::back_inserter(trial.way), &TraceStep::command);
        trial.way.resize(trial.way.size() - (finding.failure.command && !trial.way.empty() ? 1 : 0));
        trial.detail = finding.details.empty() ? std::nullopt : std::optional(finding.details.back());
    }
    return trial;
}

Trial stepAfter(const std::shared_ptr<const Agent>& agent, const std::optional<Trace>& opening, CommandId command,
                std::uint64_t seed, TrialControl& control)
{
    const std::shared_ptr<RunControl> run = control.nextRun();
    OneStep observer(command, *run);
    run->pause();
    Trial trial = trialOf(superviseRun(
        agent, {.explore = {.seed = seed, .opening = opening}, .shrinkSeconds = 0, .watched = true}, observer, *run));
    if (!trial.failure) {
        trial.detail = observer.step;
        std::ranges::transform(opening.value_or(Trace()).steps, std::back_inserter(trial.way), &TraceStep::command);
    }
    return trial;
}

} // namespace

void TrialControl::stop()
{
    const std::scoped_lock lock(m_mutex);
    m_isStopped = true;
    if (m_run) {
        m_run->stop();
    }
}

std::shared_ptr<RunControl> TrialControl::nextRun()
{
    const std::scoped_lock lock(m_mutex);
    m_run = std::make_shared<RunControl>();
    if (m_isStopped) {
        m_run->stop();
    }
    return m_run;
}

Trial tryTarget(const std::shared_ptr<const Agent>& agent, TrialControl& control)
{
    // With no commands yet, none is enabled after the reset, which would put the agent out of order.
    AgentSource source = agent->source;
    if (agent->commands.empty()) {
        JsonEditor editor(source.text);
        editor.append("commands", Value::record({{"name", Value::string("idle")}}));
        source.text = editor.text();
    }
    RunObserver unwatched;
    const Replayed replayed
        = superviseReplay(readAgent(source, {}, reopenInstanceUses).agent, {}, unwatched, *control.nextRun());
    Trial trial = trialOf(replayed.report);
    if (!trial.failure && !replayed.details.empty()) {
        trial.detail = replayed.details.front();
    }
    return trial;
}

Trial tryCommand(const std::shared_ptr<const Agent>& agent, CommandId command, std::uint64_t seed,
                 TrialControl& control)
{
    if (Trial first = stepAfter(agent, std::nullopt, command, seed, control);
        first.detail || first.failure || first.problem) {
        return first;
    }
    // In a copy of the agent the command does nothing but fail, so that shrinking gives a short way to it.
    JsonEditor editor(agent->source.text);
    const JsonPath tried = JsonPath("commands") / command;
    for (const char* field : {"arrange", "act", "adapt", "timing"}) {
        editor.remove(tried / field);
    }
    editor.set(tried / "assert", Value::string("false"));
    AgentSource source = agent->source;
    source.text = editor.text();
    const std::shared_ptr<const Agent> seeker = readAgent(source, {}, reopenInstanceUses).agent;
    RunObserver unwatched;
    const RunReport search = superviseRun(
        seeker ? seeker : agent, {.explore = {.seed = seed, .seconds = searchSeconds}, .shrinkSeconds = searchSeconds},
        unwatched, *control.nextRun());
    const std::string& name = agent->commands[command].name;
    if (!search.findings.empty() && search.findings.front().failure.command == name) {
        Trace way = search.findings.front().trace;
        way.steps.pop_back();
        if (Trial second = stepAfter(agent, way, command, seed, control);
            second.detail || second.failure || second.problem) {
            return second;
        }
    } else if (!search.findings.empty() || search.problem) {
        return trialOf(search);
    }
    return {.problem = Problem{message("'%1' was never enabled in %2 seconds of exploring; look at its condition", name,
                                       searchSeconds)}};
}

} // namespace covey
