#include "widgets/design/probe_view.h"

#include "widgets/common/words.h"

#include <mutex>

namespace covey {

/// Shared with the probing thread, which may outlive the view.
struct ProbeView::Inbox {
    std::mutex mutex;
    std::vector<ProbeProgress> news;
};

ProbeView::ProbeView()
{
    m_bar->setAccessibleName(tr("Probing"));
    m_bar->setTextVisible(false);
    m_log->setAccessibleName(tr("What probing has done"));
    m_log->setSelectionMode(QAbstractItemView::NoSelection);
    m_log->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addParts(makeColumn(this, space::small), {addParts(makeRow(), {{m_subject, 1}, m_steps}), m_bar, {m_log, 1}});
    m_frames.setInterval(50);
    m_frames.callOnTimeout(this, &ProbeView::showProgress);
}

void ProbeView::start(const Discovery& discovery, const std::vector<Offer>& chosen, const DiscoveryRequest& request,
                      const std::function<void(Result<Discovery>)>& done)
{
    m_inbox = std::make_shared<Inbox>();
    m_subject->setText(tr("Starting the target"));
    m_steps->clear();
    m_bar->setRange(0, 0);
    m_log->clear();
    m_frames.start();
    m_job.start(
        [discovery, chosen, request, inbox = m_inbox](const Voided& voided) {
            return learnDraft(discovery, chosen, request.until(voided), [&](const ProbeProgress& progress) {
                const std::scoped_lock lock(inbox->mutex);
                inbox->news.push_back(progress);
            });
        },
        [this, done](Result<Discovery> learned) {
            m_frames.stop();
            done(std::move(learned));
        });
}

void ProbeView::cancel()
{
    m_frames.stop();
    m_job.cancel();
}

void ProbeView::showProgress()
{
    std::vector<ProbeProgress> news;
    {
        const std::scoped_lock lock(m_inbox->mutex);
        news.swap(m_inbox->news);
    }
    for (const ProbeProgress& progress : news) {
        const QString subject = progress.subject.empty() ? tr("Functions") : toQt(progress.subject);
        const QString line = subject + ": " + translated(progress.doing);
        if (QListWidgetItem* last = m_log->item(m_log->count() - 1); last == nullptr || last->text() != line) {
            if (last != nullptr) {
                last->setIcon(icon("check", Tone::Good));
            }
            m_log->addItem(new QListWidgetItem(icon("arrow-right", Tone::Accent), line));
            m_log->scrollToBottom();
        }
        m_subject->setText(subject);
        m_steps->setText(stepCount(progress.steps));
        // With one subject there is no share to show, only that it is busy.
        m_bar->setRange(0, progress.total > 1 ? static_cast<int>(progress.total) : 0);
        m_bar->setValue(static_cast<int>(progress.done));
    }
}

} // namespace covey
