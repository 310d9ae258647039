#pragma once

#include "widgets/common/delay.h"
#include "widgets/common/page.h"
#include "widgets/common/panel.h"
#include "widgets/plan/goal_editor.h"
#include "widgets/plan/plan_view.h"
#include "widgets/plan/plan_work.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileSystemWatcher>
#include <QPlainTextEdit>
#include <QStackedLayout>

namespace covey {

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

    Banner* m_banner = new Banner;
    QStackedLayout* m_stack = new QStackedLayout;
    QComboBox* m_subjects = new QComboBox(this);
    Segments* m_aim = new Segments(tr("What to plan"), {tr("One goal"), tr("Every method")});
    GoalEditor* m_goal = new GoalEditor;
    QComboBox* m_planner = new QComboBox;
    QCheckBox* m_shortest = new QCheckBox(tr("Shortest"));
    QLineEdit* m_rules = makeLineEdit(tr("Rules"), tr("after lock only read, write"));
    PlanView* m_view = new PlanView;
    QPlainTextEdit* m_preview = new QPlainTextEdit;
    Panel* m_previewPanel = nullptr;
    EmptyState* m_noPreview = new EmptyState("code", {}, {});
    Segments* m_junit = new Segments(tr("JUnit version"), {tr("JUnit 4"), tr("JUnit 5")});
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
    Delay m_busyNotice{120, [this] { m_view->showBusy(); }};
    LatestJob m_loading;
    LatestJob m_planning;
    LatestJob m_running;
    std::shared_ptr<RunControl> m_control;
};

} // namespace covey
