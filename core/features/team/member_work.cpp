#include "core/features/team/member_work.h"

#include "core/base/stopwatch.h"
#include "core/features/author/json_editor.h"
#include "core/features/author/json_path.h"
#include "core/features/run/make_runnable.h"
#include "core/features/run/report_json.h"
#include "core/features/workspace/load_agent.h"
#include "core/model/code/measured_code.h"
#include "core/model/trace/trace_file.h"
#include "core/results/broken_law.h"
#include "core/results/stored_run.h"
#include "core/results/suite_run.h"
#include "core/runtime/inputs/access_watch.h"
#include "core/runtime/workers/run.h"

#include <cmath>

namespace covey {
namespace {

/// Shrinking is paid from the budget, and must end before a commitment times out.
constexpr double mostShrinkSeconds = 8;
constexpr double leastRunSeconds = 0.01;

/// The agent with no goal but to close that gap, so that a run until its goal ends in an episode that does.
std::shared_ptr<const Agent> narrowedTo(const Agent& agent, const GapTarget& target)
{
    JsonEditor editor(agent.source.text);
    Value goal = Value::record({{"reach", Value::string(target.subject)}});
    if (target.kind == GapTarget::Kind::Requirement) {
        goal = Value::record({{"cover", Value::string("requirements")}});
        for (std::size_t index = 0; index < agent.commands.size(); ++index) {
            const bool serves = std::ranges::count(agent.commands[index].requirements, target.subject) > 0;
            editor.set(JsonPath("commands") / index / "requirements",
                       serves ? Value::list({Value::string(target.subject)}) : Value::list());
        }
    }
    editor.set("purpose", Value::record({{"goals", Value::list({goal})}}));
    return checkAgentText(editor.text(), agentPath(agent)).agent;
}

class MemberWork {
public:
    MemberWork(Assignment assignment, Runnable& runnable, RunControl& control)
        : m_assignment(std::move(assignment))
        , m_agent(m_assignment.setup.agent)
        , m_runnable(runnable)
        , m_control(control)
        , m_done{.report = m_assignment.report}
    {
    }

    WorkDone run() &&
    {
        if (m_assignment.job.isOwn) {
            runOwn();
        }
        if (m_done.report) {
            gatherFrom(*m_done.report);
        }
        if (!m_assignment.setup.isTest() && (!m_done.report || m_done.report->verdict == Verdict::Passed)) {
            runErrands();
        }
        // A test is not charged for starting its suite's runner.
        const bool isTestsRun = m_assignment.setup.isTest() && m_assignment.job.isOwn;
        m_done.result.seconds = isTestsRun ? m_done.report->seconds : m_stopwatch.seconds();
        return std::move(m_done);
    }

private:
    RunOptions runOptions() const
    {
        const TeamOptions& options = m_assignment.options;
        const double left = std::max(m_assignment.job.cap - m_stopwatch.seconds(), leastRunSeconds);
        const double seconds
            = std::min({options.seconds.value_or(left), m_assignment.setup.mostSeconds.value_or(left), left});
        return {.explore = {.seed = options.seed,
                            .steps = options.steps,
                            .seconds = std::isinf(seconds) ? std::nullopt : std::optional(seconds)},
                .shrinkSeconds = std::clamp(left, 1.0, mostShrinkSeconds)};
    }

    void runOwn()
    {
        const TeamOptions& team = m_assignment.options;
        RunOptions options = runOptions();
        options.code.measure = team.measureCode;
        options.explore.remembered = std::move(m_assignment.testData);
        std::ranges::copy(m_assignment.setup.evidence, std::back_inserter(options.explore.remembered));
        m_done.report = std::make_shared<RunReport>(runWatched(options));
        const RunReport& report = *m_done.report;
        team::JobResult& result = m_done.result;
        takeVerdict(report);
        if (report.verdict == Verdict::Stopped || report.verdict == Verdict::Inconclusive) {
            result.ending = report.verdict;
            result.problem = message("It checked too little: %1", report.why);
        }
        if (report.suite && report.suite->count(TestVerdict::Skipped) > 0) {
            result.ending = Verdict::Inconclusive;
            result.problem = message("It was skipped: %1", report.suite->results[0].result.message);
        }
        result.touches = m_assignment.namer.touchedBy(report);
        result.wasCutShort = report.stopped;
        if (!m_assignment.setup.isTest() && report.verdict != Verdict::OutOfOrder) {
            const std::optional<double> cap = options.explore.seconds;
            result.wasCutShort |= cap != team.seconds && cap <= report.seconds;
            Shortfall shortfall = m_assignment.namer.shortfallOf(report, m_assignment.knownTopics);
            result.gaps = std::move(shortfall.gaps);
            result.distance = shortfall.distance;
            m_done.gapTargets = std::move(shortfall.gapTargets);
        }
        if (result.ending != Verdict::Passed || result.wasCutShort) {
            m_done.accesses.reset();
        }
    }

    RunReport runOnce(Runnable& runnable, const RunOptions& options, bool keepsRunner)
    {
        const TestOptions alone{.only = std::vector{m_assignment.setup.test},
                                .cycleLabel = m_assignment.cycleLabel,
                                .isPart = true,
                                .keepsRunner = keepsRunner};
        return runnable.run({options, m_assignment.options.historyPath, alone}, m_unwatched);
    }

    /// A test that shares its process may use what an earlier one loaded, so it inherits that one's accesses.
    void renewUnlessShared()
    {
        if (!m_assignment.setup.sharesProcess) {
            m_assignment.watch->renew();
        }
    }

    RunReport runWatched(const RunOptions& options)
    {
        AccessWatch* watch = m_assignment.watch;
        if (watch == nullptr) {
            return runOnce(m_runnable, options, true);
        }
        const RunReport report = [&] {
            const auto watching = watch->watchLaunches();
            if (m_assignment.isFirstInRunner) {
                // A run of no tests starts the runner, so that what listing them reads is not put down to this test.
                m_runnable.run({.options = options, .tests = {.only = std::vector<std::string>(), .keepsRunner = true}},
                               m_unwatched);
                renewUnlessShared();
            }
            return runOnce(m_runnable, options, true);
        }();
        // A failure that the watch may have caused must happen without it too.
        const bool isInDoubt = watch->wasDisturbed() && report.verdict >= Verdict::OutOfOrder && !m_control.isStopped();
        m_done.accesses = watch->accesses();
        renewUnlessShared();
        return isInDoubt ? runOnce(*makeRunnable(m_agent, m_control), options, false) : report;
    }

    void takeVerdict(const RunReport& report)
    {
        for (const Finding& finding : report.findings) {
            const Failure& failure = finding.failure;
            m_done.result.faults.push_back((failure.command ? *failure.command + ": " : "")
                                           + explainedMessage(finding));
        }
        if (report.verdict == Verdict::Failed) {
            m_done.result.ending = Verdict::Failed;
        } else if (report.verdict == Verdict::OutOfOrder) {
            m_done.result.ending = Verdict::OutOfOrder;
            m_done.result.problem = message("It cannot do its job: %1", report.problem.value_or(Problem()).message);
        }
    }

    void addEvidence(const std::string& gap, const std::optional<Trace>& trace)
    {
        const std::string file = m_assignment.namer.nameOfFile(agentPath(*m_agent));
        std::string text = trace ? writeTraceFile({.agent = m_agent->name, .agentFile = file, .trace = *trace}) : "";
        std::vector<team::Evidence>& evidence = m_done.result.evidence;
        const auto same = std::ranges::find(evidence, text, &team::Evidence::trace);
        (same != evidence.end() ? *same : evidence.emplace_back(team::Evidence{std::move(text)})).closes.push_back(gap);
    }

    void gatherFrom(const RunReport& report)
    {
        std::erase_if(m_assignment.gapTargets, [&](const auto& named) {
            const auto& [gap, target] = named;
            if (target.kind != GapTarget::Kind::Code || !report.code || !covers(report.code->coverage, target.point)) {
                return false;
            }
            const std::optional<CodeEvidence> shown = report.code->evidenceFor(target.point, *m_agent);
            if (shown || report.suite) {
                addEvidence(gap, shown ? std::optional(shown->trace) : std::nullopt);
            }
            return shown || report.suite;
        });
    }

    void runErrands()
    {
        RunOptions steered = runOptions();
        for (const auto& [gap, target] : m_assignment.gapTargets) {
            if (target.kind == GapTarget::Kind::Code) {
                steered.code.wanted.push_back(target.point);
            } else if (const auto narrowed = narrowedTo(*m_agent, target); narrowed && !m_control.isStopped()) {
                RunOptions options = runOptions();
                options.explore.untilGoal = true;
                options.keepLastEpisode = true;
                const RunReport report = superviseRun(narrowed, options, m_unwatched, m_control);
                if (report.verdict == Verdict::Passed && metItsGoals(report)) {
                    addEvidence(gap, report.lastEpisode);
                }
            }
        }
        // A budget has reserved no time for a second run that steers toward the code which the first one missed.
        const bool isPaidFor = !m_done.report || std::isinf(m_assignment.job.cap);
        if (!steered.code.wanted.empty() && isPaidFor && !m_control.isStopped()) {
            ++steered.explore.seed;
            steered.explore.remembered = m_assignment.setup.evidence;
            const RunReport report = m_runnable.run({steered, m_assignment.options.historyPath}, m_unwatched);
            takeVerdict(report);
            gatherFrom(report);
            if (report.verdict != Verdict::Passed) {
                m_done.report = std::make_shared<RunReport>(report);
            }
        }
    }

    Assignment m_assignment;
    std::shared_ptr<const Agent> m_agent;
    Runnable& m_runnable;
    RunControl& m_control;
    RunObserver m_unwatched;
    Stopwatch m_stopwatch;
    WorkDone m_done;
};

} // namespace

WorkDone doAssignment(Assignment assignment, Runnable& runnable, RunControl& control)
{
    return MemberWork(std::move(assignment), runnable, control).run();
}

} // namespace covey
