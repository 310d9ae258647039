#include "widgets/replay/live_target.h"

#include "widgets/common/panel.h"
#include "widgets/common/words.h"

#include <QRandomGenerator>

namespace covey {

LiveTarget::LiveTarget(WorkbenchContext& context, Banner& banner)
    : m_context(context)
    , m_banner(banner)
    , m_control(std::make_shared<RunControl>())
{
    connect(&context, &WorkbenchContext::stopWanted, this, [this] { m_control->stop(); });
}

LiveTarget::~LiveTarget()
{
    m_control->stop();
}

void LiveTarget::runAgain(const SessionRecording& line, PositionRange range)
{
    const std::shared_ptr<const Recording>& recording = line.recording;
    if (!begin(tr("Running again against the live target…"))) {
        return;
    }
    const QString history = m_context.historyPath();
    const auto path = history.isEmpty() ? std::nullopt : std::optional(history.toStdString());
    m_job.start(
        [line, range, path, control = m_control] {
            return presentAgent(line.recording->agent()).and_then([&](const std::shared_ptr<const Agent>& agent) {
                return covey::runAgain(line, range, agent, path, *control);
            });
        },
        [this, recording](const Result<RunAgain>& again) {
            Q_EMIT busyChanged();
            if (!again) {
                return m_banner.say(Tone::Bad, translated(again.error()));
            }
            Q_EMIT ranAgain(*again);
            report(*recording, *again);
        });
    Q_EMIT busyChanged();
}

void LiveTarget::branch(const Session& session, RecordingIndex recordingIndex, Position position, bool byHand)
{
    if (!m_context.saveEdits()) {
        return;
    }
    m_job.start(
        [session, recordingIndex, position] {
            return branchFrom(session, recordingIndex, position, QRandomGenerator::global()->generate());
        },
        [this, byHand](const Result<RunBranch>& branch) {
            if (!branch) {
                return m_banner.say(Tone::Bad, translated(branch.error()));
            }
            m_context.request(ExploreAgent{toQt(agentPath(*branch->agent)), branch->agent, branch->options, byHand});
        });
}

void LiveTarget::shrink(const Session& session, RecordingIndex recordingIndex)
{
    if (!begin(tr("Shrinking against the live target…"))) {
        return;
    }
    const std::size_t before = session.recordings[recordingIndex].recording->size() - 1;
    m_job.start(
        [session, recordingIndex, control = m_control] {
            return shrinkStoredFailure(session, recordingIndex, RunOptions().shrinkSeconds, *control);
        },
        [this, recordingIndex, before](const Result<Finding>& finding) {
            Q_EMIT busyChanged();
            if (!finding) {
                return m_banner.say(Tone::Warning, tr("Not shrunk: %1.").arg(translated(finding.error())));
            }
            const std::size_t after = finding->trace.steps.size();
            Q_EMIT shrunk(recordingIndex,
                          after < before ? tr("Shrunk from %1 to %2.").arg(stepCount(before), groupedNumber(after))
                                         : tr("No step could be taken from its %1.").arg(stepCount(after)));
        });
    Q_EMIT busyChanged();
}

void LiveTarget::abandon()
{
    m_control->stop();
    m_job.cancel();
    Q_EMIT busyChanged();
}

bool LiveTarget::begin(const QString& what)
{
    if (!m_context.saveEdits()) {
        return false;
    }
    m_control = std::make_shared<RunControl>();
    m_banner.say(Tone::Accent, what);
    m_banner.addButton(tr("Stop"), [control = m_control] { control->stop(); });
    return true;
}

void LiveTarget::report(const Recording& recorded, const RunAgain& again)
{
    const RunReport& report = again.replayed.report;
    const QString steps = stepCount(report.counts.steps);
    const QString failure = report.findings.empty() ? QString() : retranslated(report.findings.front().failure.message);
    if (again.replayed.divergence) {
        m_banner.say(Tone::Warning, tr("The agent has changed: %1").arg(translated(*again.replayed.divergence)));
    } else if (report.problem) {
        m_banner.say(Tone::Bad, tr("The agent is out of order: %1").arg(translated(*report.problem)));
    } else if (report.stopped) {
        m_banner.say(Tone::Neutral, tr("Stopped after %1.").arg(steps));
    } else if (report.verdict == Verdict::Inconclusive) {
        m_banner.say(Tone::Warning, tr("Inconclusive: %1.").arg(translated(report.why)));
    } else if (again.difference) {
        const QString step = groupedNumber(recorded.stepAt(again.difference->recorded));
        const bool atReset = std::ranges::binary_search(recorded.resets(), again.difference->recorded);
        m_banner.say(Tone::Warning,
                     (atReset ? tr("The reset differs: %1.") : tr("Step %1 is the first that differs: %2.").arg(step))
                             .arg(translated(again.difference->what))
                         + ' ' + (failure.isEmpty() ? tr("The new run passed.") : tr("The new run failed.")));
    } else if (!failure.isEmpty()) {
        m_banner.say(Tone::Bad,
                     recorded.hasResults() ? tr("It fails in just the same way, after %1.").arg(steps)
                                           : tr("It fails after %1.").arg(steps));
    } else {
        m_banner.say(Tone::Good,
                     recorded.hasResults() ? tr("Nothing differs in %1.").arg(steps)
                                           : tr("It passes its %1.").arg(steps));
    }
    if (!report.runId) {
        for (const Message& warning : report.warnings) {
            m_context.showNotice(Tone::Warning, translated(warning));
        }
        return;
    }
    const std::optional<std::uint64_t> step
        = again.difference ? std::optional(again.live->stepAt(again.difference->live)) : std::nullopt;
    m_banner.addButton(tr("Open the new run"),
                       [this, run = *report.runId, step] { m_context.request(ReplayRun{run, step}); });
    Q_EMIT m_context.runStored(*report.runId);
}

} // namespace covey
