#include "core/runtime/workers/code_collector.h"

#include "core/engine/feedback/code/code_folder.h"
#include "core/model/code/code_goals.h"
#include "core/runtime/drivers/plugins.h"

namespace covey {
namespace {

constexpr std::size_t mostWitnessBytes = std::size_t{64} << 20;

} // namespace

Message leftOutOfCoverage(const Problem& problem)
{
    return message("the coverage leaves out %1: %2", problem.file, problem.message);
}

CodeCollector::CodeCollector(const Agent& agent, const CodeOptions& options)
    : m_agent(agent)
    , m_options(options)
    , m_isMeasuring(options.measure || !options.wanted.empty() || hasCodeGoals(agent))
    , m_method(m_isMeasuring ? capabilitiesOf(agent.target.driver).coverage : Capabilities::Coverage::GcovFiles)
{
}

void CodeCollector::prepare(protocol::Explore& job) const
{
    if (!m_isMeasuring) {
        return;
    }
    job.wantedCode = m_options.wanted;
    job.knownCode = packCoverage(m_earlier);
    job.isGcovInProcess = m_method == Capabilities::Coverage::GcovInProcess;
}

void CodeCollector::add(std::size_t worker, const protocol::Covered& covered)
{
    m_present[worker].merge(unpackCoverage(covered.reading).value_or(CodeCoverage()), Combine::Greatest);
    m_code.reset();
    m_witnessBytes += covered.events.size();
    if (covered.episode == 0 || m_witnessBytes > mostWitnessBytes) {
        return;
    }
    // Snapshots share the witnesses, so one that grows is replaced.
    Witness witness{covered.episode, covered.stepsBefore};
    if (!m_witnesses.empty() && m_witnesses.back()->episode == covered.episode) {
        witness = *m_witnesses.back();
        m_witnesses.pop_back();
    }
    witness.events += covered.events;
    witness.arrivals.push_back({covered.episodeSteps, unpackCoverage(covered.news).value_or(CodeCoverage())});
    m_witnesses.push_back(std::make_shared<Witness>(std::move(witness)));
}

void CodeCollector::readLeftFiles(std::size_t worker, const std::string& folder)
{
    if (!m_isMeasuring) {
        return;
    }
    CodeFolder left(codeFolderIn(folder), m_agent);
    m_present[worker].merge(left.read(), Combine::Greatest);
    left.clear();
    if (m_warnings.empty() && !left.problems().empty()) {
        m_warnings.push_back(leftOutOfCoverage(left.problems().front()));
    }
    m_earlier.merge(std::exchange(m_present[worker], {}), Combine::Sum);
    m_code.reset();
}

void CodeCollector::update(std::shared_ptr<const MeasuredCode>& code, std::vector<GoalProgress>& goals)
{
    if (!m_isMeasuring) {
        return;
    }
    if (!m_code) {
        MeasuredCode made{m_earlier, m_witnesses};
        for (const auto& [worker, present] : m_present) {
            made.coverage.merge(present, Combine::Sum);
        }
        m_goals.clear();
        addCodeGoals(m_goals, m_agent, made.coverage);
        m_code = std::make_shared<MeasuredCode>(std::move(made));
    }
    code = m_code;
    std::erase_if(goals, [](const GoalProgress& goal) { return isCodeGoal(goal.type); });
    goals.insert(goals.end(), m_goals.begin(), m_goals.end());
}

void CodeCollector::complete(RunReport& report)
{
    update(report.code, report.goals);
    if (m_isMeasuring && report.counts.steps > 0) {
        std::ranges::copy(m_warnings, std::back_inserter(report.warnings));
        std::ranges::move(
            unmeasuredCode(m_agent, report.code->coverage, m_method == Capabilities::Coverage::CoveragePy),
            std::back_inserter(report.warnings));
    }
}

} // namespace covey
