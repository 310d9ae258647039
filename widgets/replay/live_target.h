#pragma once

#include "core/features/replay/replay_run.h"
#include "core/features/replay/session.h"
#include "widgets/common/workbench_context.h"

namespace covey {

class Banner;

/// All that the Replay page does with the live target, and only when asked. It says how it goes in a banner.
class LiveTarget final : public QObject {
    Q_OBJECT
public:
    LiveTarget(WorkbenchContext& context, Banner& banner);
    ~LiveTarget() override;

    void runAgain(const SessionRecording& line, PositionRange range);
    /// Goes to Explore with the episode up to `position`, or up to the step before if that one failed.
    void branch(const Session& session, RecordingIndex recordingIndex, Position position, bool byHand);
    void shrink(const Session& session, RecordingIndex recordingIndex);
    /// Ends what is under way, and drops its result.
    void abandon();
    bool isBusy() const { return m_job.isBusy(); }

Q_SIGNALS:
    void busyChanged();
    /// Emitted before the banner tells of it.
    void ranAgain(const covey::RunAgain& again);
    void shrunk(covey::RecordingIndex recordingIndex, const QString& news);

private:
    /// False if an agent's unsaved edits could not be saved.
    bool begin(const QString& what);
    void report(const Recording& recorded, const RunAgain& again);

    WorkbenchContext& m_context;
    Banner& m_banner;
    std::shared_ptr<RunControl> m_control;
    LatestJob m_job;
};

} // namespace covey
