#pragma once

#include "core/features/replay/session.h"
#include "widgets/common/history_writer.h"
#include "widgets/common/page.h"

class QStackedLayout;

namespace covey {

class Banner;
class EmptyState;
class LiveTarget;
class RunPicker;
class SessionView;
struct RunAgain;

/// Goes back into a stored run, a failure or a trace file.
class ReplayPage final : public Page {
    Q_OBJECT
public:
    explicit ReplayPage(WorkbenchContext& context);

    QWidget* makeTools() override;
    QList<QAction*> menuActions(Menu menu) const override;
    void open(const PageRequest& request) override;
    bool mayClose() override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// Where to open a session.
    struct Arrival {
        /// Absent: the shrunk failure if there is one.
        std::optional<RecordingIndex> recordingIndex;
        std::optional<std::uint64_t> step;
        /// Of a session that is no stored run.
        QString title;
        QString news;
    };

    void makeActions();
    void load(std::function<Result<Session>()> work, const Arrival& arrival);
    void loadRun(std::int64_t run, const Arrival& arrival);
    void loadLatest();
    void arrive(Session session, const Arrival& arrival);
    void showNothing(const QString& title = {}, const QString& advice = {});
    void showRecording(RecordingIndex recordingIndex, std::optional<std::uint64_t> step = {});
    void fillRecordingChoice();
    void updateActions();
    void takeRunAgain(const RunAgain& again);
    void storeMark(std::uint64_t step, const Mark& mark);
    void saveEpisode();
    void exportEpisode();
    void chooseTraceFile();
    const std::shared_ptr<const Recording>& recording() const
    {
        return m_session.recordings[m_recordingIndex].recording;
    }

    /// Has no recordings while nothing is open.
    Session m_session;
    RecordingIndex m_recordingIndex = 0;
    /// Where each recording was left.
    std::map<RecordingIndex, Position> m_leftAt;
    /// What is open was not asked for, so a newer run may take its place.
    bool m_followsLatest = true;

    Banner* m_banner;
    SessionView* m_view;
    EmptyState* m_empty;
    QStackedLayout* m_stack;
    RunPicker* m_picker;
    QWidget* m_recordingChoice;
    LiveTarget* m_live;
    QAction* m_openTrace = nullptr;
    QAction* m_saveTrace = nullptr;
    QAction* m_exportTest = nullptr;
    QAction* m_runAgain = nullptr;
    QAction* m_runAll = nullptr;
    QAction* m_branchByHand = nullptr;
    QAction* m_branchToAgent = nullptr;
    QAction* m_shrink = nullptr;
    QAction* m_showInHistory = nullptr;
    HistoryWriter m_writer;
    LatestJob m_loading;
    LatestJob m_saving;
};

} // namespace covey
