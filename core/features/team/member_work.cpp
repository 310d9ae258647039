#include "core/features/team/member_work.h"

#include "core/base/stopwatch.h"
#include "core/features/author/json_editor.h"
#include "core/features/author/json_path.h"
#include "core/features/run/report_json.h"
#include "core/features/run/run_agent.h"
#include "core/features/suite/suite_session.h"
#include "core/features/workspace/load_agent.h"
#include "core/model/code/measured_code.h"
#include "core/model/trace/trace_file.h"
#include "core/results/stored_run.h"
#include "core/runtime/inputs/access_watch.h"

#include <cmath>

namespace covey {
namespace {

/// Shrinking is paid from the budget, and must end before a commitment times out.
constexpr double mostShrinkSeconds = 8;
constexpr double leastRunSeconds = 0.01;

/// The agent with no goal but to close that gap, so that a run until its goal ends in an episode that does.
std::shared_ptr<const Agent> narrowedTo(const Agent& agent, const Errand& errand)
{
    JsonEditor editor(agent.source.text);
    Value goal = Value::record({{"reach", Value::string(errand.subject)}});
    if (errand.kind == Errand::Kind::Requirement) {
        goal = Value::record({{"cover", Value::string("requirements")}});
        for (std::size_t index = 0; index < agent.commands.size(); ++index) {
            const bool serves = std::ranges::count(agent.commands[index].requirements, errand.subject) > 0;
            editor.set(JsonPath("commands") / index / "requirements",
                       serves ? Value::list({Value::string(errand.subject)}) : Value::list());
        }
    }
    editor.set("purpose", Value::record({{"goals", Value::list({goal})}}));
    return checkAgentText(editor.text(), agentPath(agent)).agent;
}

class MemberWork {
public:
    MemberWork(Assignment assignment, RunControl& control)
        : m_assignment(std::move(assignment))
        , m_agent(m_assignment.recruit.agent)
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
        if (m_assignment.recruit.test.empty() && (!m_done.report || m_done.report->verdict == Verdict::Passed)) {
            runErrands();
        }
        // Starting a suite's runner is no more the cost of its first test than of the others.
        const bool isTestsRun = m_assignment.session != nullptr && m_assignment.job.isOwn;
        m_done.result.seconds = isTestsRun ? m_done.report->seconds : m_stopwatch.seconds();
        return std::move(m_done);
    }

private:
    RunOptions runOptions() const
    {
        const TeamOptions& options = m_assignment.options;
        const double left = std::max(m_assignment.job.cap - m_stopwatch.seconds(), leastRunSeconds);
        const double seconds
            = std::min({options.seconds.value_or(left), m_assignment.recruit.mostSeconds.value_or(left), left});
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
        std::ranges::copy(m_assignment.recruit.evidence, std::back_inserter(options.explore.remembered));
        const std::string& test = m_assignment.recruit.test;
        m_done.report = std::make_shared<RunReport>(runWatched(options));
        const RunReport& report = *m_done.report;
        team::JobResult& result = m_done.result;
        takeVerdict(report);
        if (report.verdict == Verdict::Stopped || report.verdict == Verdict::Inconclusive) {
            result.ending = report.verdict;
            result.breakdown = message("It checked too little: %1", report.why);
        }
        if (report.suite && report.suite->count(TestVerdict::Skipped) > 0) {
            result.ending = Verdict::Inconclusive;
            result.breakdown = message("It was skipped: %1", report.suite->results[0].result.message);
        }
        result.touches = m_assignment.namer.touchedBy(report);
        result.wasCutShort = report.stopped;
        if (test.empty() && report.verdict != Verdict::OutOfOrder) {
            const std::optional<double> cap = options.explore.seconds;
            result.wasCutShort |= cap != team.seconds && cap <= report.seconds;
            Shortfall shortfall = m_assignment.namer.shortfallOf(report, m_assignment.knownTopics);
            result.gaps = std::move(shortfall.gaps);
            result.distance = shortfall.distance;
            m_done.errands = std::move(shortfall.errands);
        }
        if (result.ending != Verdict::Passed || result.wasCutShort) {
            m_done.accesses.reset();
        }
    }

    /// Without a session, a test gets a runner of its own.
    RunReport runOnce(const RunOptions& options, SuiteSession* session)
    {
        const TeamOptions& team = m_assignment.options;
        const std::string& test = m_assignment.recruit.test;
        if (test.empty()) {
            return runAgent(m_agent, options, team.historyPath, m_unwatched, m_control);
        }
        const SuiteOptions alone{.tests = std::vector{test},
                                 .measureCode = team.measureCode,
                                 .historyPath = team.historyPath,
                                 .cycleLabel = m_assignment.cycleLabel,
                                 .isPart = true};
        return session != nullptr ? session->run(alone, m_unwatched) : runSuite(m_agent, alone, m_unwatched, m_control);
    }

    void renewUnlessShared()
    {
        if (!sharesProcess(*m_agent)) {
            m_assignment.watch->renew();
        }
    }

    RunReport runWatched(const RunOptions& options)
    {
        AccessWatch* watch = m_assignment.watch;
        if (watch == nullptr) {
            return runOnce(options, m_assignment.session);
        }
        const RunReport report = [&] {
            const TargetLauncher launcher = watch->watchLaunches();
            if (m_assignment.isFirstInSession) {
                // What listing the tests runs and reads is no more its own than the others'.
                m_assignment.session->run({.tests = std::vector<std::string>(), .measureCode = true}, m_unwatched);
                renewUnlessShared();
            }
            return runOnce(options, m_assignment.session);
        }();
        // A failure that the watch may have caused must happen without it too.
        const bool isInDoubt = watch->wasDisturbed() && report.verdict >= Verdict::OutOfOrder && !m_control.isStopped();
        m_done.accesses = watch->accesses();
        renewUnlessShared();
        return isInDoubt ? runOnce(options, nullptr) : report;
    }

    void takeVerdict(const RunReport& report)
    {
        for (const Finding& finding : report.findings) {
            const Failure& failure = finding.failure;
            m_done.result.faults.push_back((failure.command ? *failure.command + ": " : "") + failure.message);
        }
        if (report.verdict == Verdict::Failed) {
            m_done.result.ending = Verdict::Failed;
        } else if (report.verdict == Verdict::OutOfOrder) {
            m_done.result.ending = Verdict::OutOfOrder;
            m_done.result.breakdown = message("It cannot do its job: %1", report.problem.value_or(Problem()).message);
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
        std::erase_if(m_assignment.errands, [&](const auto& named) {
            const auto& [gap, errand] = named;
            if (errand.kind != Errand::Kind::Code || !report.code || !covers(report.code->coverage, errand.point)) {
                return false;
            }
            const std::optional<CodeEvidence> shown = report.code->evidenceFor(errand.point, *m_agent);
            if (shown || report.suite) {
                addEvidence(gap, shown ? std::optional(shown->trace) : std::nullopt);
            }
            return shown || report.suite;
        });
    }

    void runErrands()
    {
        RunOptions steered = runOptions();
        for (const auto& [gap, errand] : m_assignment.errands) {
            if (errand.kind == Errand::Kind::Code) {
                steered.code.wanted.push_back(errand.point);
            } else if (const auto narrowed = narrowedTo(*m_agent, errand); narrowed && !m_control.isStopped()) {
                RunOptions options = runOptions();
                options.explore.untilGoal = true;
                options.keepLastEpisode = true;
                const RunReport report = superviseRun(narrowed, options, m_unwatched, m_control);
                if (report.verdict == Verdict::Passed && metItsGoals(report)) {
                    addEvidence(gap, report.lastEpisode);
                }
            }
        }
        // A second run, for code that the first one missed, is not in what the budget has set aside.
        const bool isPaidFor = !m_done.report || std::isinf(m_assignment.job.cap);
        if (!steered.code.wanted.empty() && isPaidFor && !m_control.isStopped()) {
            ++steered.explore.seed;
            steered.explore.remembered = m_assignment.recruit.evidence;
            const RunReport report
                = runAgent(m_agent, steered, m_assignment.options.historyPath, m_unwatched, m_control);
            takeVerdict(report);
            gatherFrom(report);
            if (report.verdict != Verdict::Passed) {
                m_done.report = std::make_shared<RunReport>(report);
            }
        }
    }

    Assignment m_assignment;
    std::shared_ptr<const Agent> m_agent;
    RunControl& m_control;
    RunObserver m_unwatched;
    Stopwatch m_stopwatch;
    WorkDone m_done;
};

} // namespace

bool sharesProcess(const Agent& suite)
{
    return isSuite(suite) && stringOf(suite.target.settings.find("framework")) == "pytest";
}

WorkDone doAssignment(Assignment assignment, RunControl& control)
{
    return MemberWork(std::move(assignment), control).run();
}

} // namespace covey
