#pragma once

#include "widgets/common/page.h"
#include "widgets/verify/settings_bar.h"

#include <QElapsedTimer>
#include <QTimer>

class QStackedLayout;

namespace covey {

class Banner;
class BridgeView;
class EvolveView;
class SearchView;
class Segments;

/// Model checking, enumeration on the code, the bridge between them, and evolving, for the current agent.
class VerifyPage final : public Page {
    Q_OBJECT
public:
    explicit VerifyPage(WorkbenchContext& context);
    ~VerifyPage() override;

    QWidget* makeTools() override;
    QList<QAction*> menuActions(Menu menu) const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// What the searching thread shares with the page.
    struct Progress;

    VerifyTask task() const;
    SearchView& searchView(VerifyTask task) const { return task == VerifyTask::Model ? *m_model : *m_code; }
    void listAgents();
    void load(std::vector<NamedValue> overrides, std::function<void(const std::shared_ptr<const Agent>&)> loaded);
    void reload();
    void showAgent(const std::shared_ptr<const Agent>& agent);
    void start();
    void launch(VerifyTask task, const std::shared_ptr<const Agent>& agent);
    void showProgress();
    void stop();
    void finish();
    void refreshActions();
    void exportAs(bool promela);

    Banner* m_banner;
    QComboBox* m_agents;
    Segments* m_tasks;
    SettingsBar* m_settings;
    SearchView* m_model;
    SearchView* m_code;
    BridgeView* m_bridge;
    EvolveView* m_evolve;
    QStackedLayout* m_views;
    QAction* m_start;
    QAction* m_stop;
    QAction* m_promela;
    QAction* m_dot;
    QPushButton* m_startButton;
    QPushButton* m_stopButton;

    /// As its file has it.
    std::shared_ptr<const Agent> m_agent;
    /// Null unless a search is under way.
    std::shared_ptr<Progress> m_progress;
    QElapsedTimer m_running;
    QTimer m_frame;
    LatestJob m_loading;
    LatestJob m_searching;
};

} // namespace covey
