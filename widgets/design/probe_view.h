#pragma once

#include "core/features/draft/learn/learn_draft.h"
#include "widgets/common/controls.h"
#include "widgets/common/latest_job.h"

#include <QListWidget>
#include <QProgressBar>
#include <QTimer>

namespace covey {

/// Probes the chosen offers on another thread, and shows what it is doing meanwhile.
class ProbeView final : public QWidget {
    Q_OBJECT
public:
    ProbeView();

    void start(const Discovery& discovery, const std::vector<Offer>& chosen, const DiscoveryRequest& request,
               const std::function<void(Result<Discovery>)>& done);
    /// `done` is then not called.
    void cancel();
    bool isBusy() const { return m_job.isBusy(); }

private:
    struct Inbox;

    void showProgress();

    LatestJob m_job;
    std::shared_ptr<Inbox> m_inbox;
    QTimer m_frames;
    QLabel* m_subject = new ElidedLabel({}, "heading");
    QLabel* m_steps = makeLabel({}, "muted");
    QProgressBar* m_bar = new QProgressBar;
    QListWidget* m_log = new QListWidget;
};

} // namespace covey
