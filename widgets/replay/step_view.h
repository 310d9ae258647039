#pragma once

#include "core/results/recording/recording.h"

#include <QTextBrowser>

namespace covey {

/// All that happened in one step: the four As with their values, the calls, what changed, and what the target wrote.
class StepView final : public QTextBrowser {
    Q_OBJECT
public:
    StepView();

    /// `remark` is a difference from running it again, if there was one here.
    void setMoment(std::shared_ptr<const Recording> recording, std::shared_ptr<const Moment> moment, QString remark);

private:
    void render();

    std::shared_ptr<const Recording> m_recording;
    std::shared_ptr<const Moment> m_moment;
    QString m_remark;
};

} // namespace covey
