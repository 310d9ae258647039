#pragma once

#include "widgets/common/page.h"
#include "widgets/plan/plan_work.h"

#include "widgets/common/delay.h"
#include <QFileSystemWatcher>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QStackedLayout;

namespace covey {

class Banner;
class EmptyState;
class GoalEditor;
class Panel;
class PlanView;
class Segments;

/// Plans again whenever the goal, the options or the file change.
class PlanPage final : public Page {
    Q_OBJECT
public:
    explicit PlanPage(WorkbenchContext& context);
    ~PlanPage() override;

    /// A Java file, a folder of them, or an agent.
    void openSubject(const QString& path, const QString& className = {});

    QWidget* makeTools() override;
    QList<QAction*> menuActions(Menu menu) const override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeActions();
    QWidget* makeWelcome();
    QWidget* makeGoalPanel();
    QWidget* makePreviewPanel();
    void takeSubject(PlanSubject subject);
    void listSubjects();
    void plan();
    void takeProduct(Result<PlanProduct> product);
    void showPreview(const QString& title, const QString& advice);
    void stop();

    // In plan_page_files.cpp.
    void askForSubject();
    void saveTest();
    void saveAgentTrace();
    void saveAsAgent();
    void runOnTarget();

    Banner* m_banner;
    QStackedLayout* m_stack;
    QComboBox* m_subjects;
    Segments* m_aim;
    GoalEditor* m_goal;
    QComboBox* m_planner;
    QCheckBox* m_shortest;
    QLineEdit* m_rules;
    PlanView* m_view;
    QPlainTextEdit* m_preview;
    Panel* m_previewPanel = nullptr;
    EmptyState* m_noPreview;
    Segments* m_junit;
    QAction* m_open = nullptr;
    QAction* m_save = nullptr;
    QAction* m_copy = nullptr;
    QAction* m_convert = nullptr;
    QAction* m_run = nullptr;
    QPushButton* m_runButton = nullptr;

    PlanSubject m_subject;
    /// The last Java that was opened stays in the list of subjects.
    PlanSubject m_java;
    PlanProduct m_product;
    /// What was last asked of each subject.
    QHash<QString, std::pair<QString, QString>> m_goalsAndRules;
    QString m_subjectKey;
    QFileSystemWatcher m_watcher;
    Delay m_pause{120, [this] { plan(); }};
    /// A quick search should not flash "Searching".
    Delay m_busyNotice;
    LatestJob m_loading;
    LatestJob m_planning;
    LatestJob m_running;
    std::shared_ptr<RunControl> m_control;
};

} // namespace covey
