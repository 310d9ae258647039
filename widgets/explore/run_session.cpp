#include "widgets/explore/run_session.h"
#include "core/features/run/make_runnable.h"

namespace covey {
namespace {

constexpr std::chrono::milliseconds countingInterval(250);
constexpr std::size_t waitingStepLimit = 2000;

} // namespace

RunSession::RunSession(std::shared_ptr<const Agent> agent)
    : m_runnable(makeRunnable(std::move(agent), m_control))
{
}

RunSession::~RunSession()
{
    m_control.stop();
    if (m_thread.joinable()) {
        m_thread.join();
    }
}

void RunSession::start(RunRequest request)
{
    m_thread = std::thread([this, request = std::move(request)] {
        const auto report = std::make_shared<const RunReport>(m_runnable->run(request, *this));
        QMetaObject::invokeMethod(this, [this, report] { Q_EMIT finished(report); });
    });
}

void RunSession::onSnapshot(const Snapshot& snapshot)
{
    RunNews news{.snapshot = {.phase = snapshot.phase,
                              .seconds = snapshot.seconds,
                              .counts = {.steps = snapshot.counts.steps, .episodes = snapshot.counts.episodes},
                              .feasibility = snapshot.feasibility,
                              .goals = snapshot.goals,
                              .recent = snapshot.recent,
                              .state = snapshot.state,
                              .aim = snapshot.aim,
                              .proposal = snapshot.proposal,
                              .failure = snapshot.failure,
                              .originalSteps = snapshot.originalSteps,
                              .shrunkSteps = snapshot.shrunkSteps,
                              .attempts = snapshot.attempts,
                              .code = snapshot.code,
                              .suite = snapshot.suite,
                              .feedback = snapshot.feedback}};
    const auto now = std::chrono::steady_clock::now();
    const std::uint64_t taken = snapshot.counts.steps - std::exchange(m_steps, snapshot.counts.steps);
    const bool changedPhase = std::exchange(m_phase, snapshot.phase) != snapshot.phase;
    const bool followable = taken <= 2 && !snapshot.recent.empty();
    if (changedPhase || followable || snapshot.phase == RunPhase::Paused
        || (snapshot.phase == RunPhase::Exploring && now - m_countedAt >= countingInterval)) {
        news.counts = std::make_shared<CoverageCounts>(snapshot.counts);
        m_countedAt = now;
    }

    const std::scoped_lock lock(m_mutex);
    if (m_waiting) {
        std::vector<StepDetail>& steps = m_waiting->snapshot.recent;
        if (steps.size() < waitingStepLimit) {
            std::ranges::move(news.snapshot.recent, std::back_inserter(steps));
            news.snapshot.recent = std::move(steps);
        }
        news.counts = news.counts ? news.counts : m_waiting->counts;
        news.snapshot.proposal = news.snapshot.proposal ? news.snapshot.proposal : m_waiting->snapshot.proposal;
    } else {
        QMetaObject::invokeMethod(this, &RunSession::deliver);
    }
    m_waiting = std::move(news);
}

void RunSession::onStored(std::int64_t runId)
{
    QMetaObject::invokeMethod(this, [this, runId] { Q_EMIT stored(runId); });
}

void RunSession::deliver()
{
    std::unique_lock lock(m_mutex);
    const std::optional<RunNews> news = std::exchange(m_waiting, std::nullopt);
    lock.unlock();
    Q_EMIT progressed(*news);
}

} // namespace covey
