#pragma once

#include "core/features/replay/session.h"
#include "widgets/common/latest_job.h"

class QWidget;

namespace covey {

class Banner;

/// Writes the episode around a position to a file that the user picks, and says how it went in a banner.
class EpisodeFiles final : public QObject {
    Q_OBJECT
public:
    EpisodeFiles(QWidget& owner, Banner& banner);

    void saveTrace(const Session& session, RecordingIndex recordingIndex, Position position);
    /// In the format that fits the agent's driver.
    void exportTest(const Session& session, RecordingIndex recordingIndex, Position position);

private:
    QWidget& m_owner;
    Banner& m_banner;
    LatestJob m_job;
};

} // namespace covey
