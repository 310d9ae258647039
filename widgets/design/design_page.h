#pragma once

#include "widgets/common/page.h"
#include "widgets/common/panel.h"
#include "widgets/design/design_actions.h"

#include <QStackedWidget>

namespace covey {

class AgentDesigner;

/// Edits the current agent, and looks after its file: saving, recovery, and changes from outside.
class DesignPage final : public Page {
    Q_OBJECT
public:
    explicit DesignPage(WorkbenchContext& context);

    /// Null if there is no current agent.
    AgentDocument* document() const { return m_document; }

    QWidget* makeTools() override;
    QList<QAction*> menuActions(Menu menu) const override;
    void open(const PageRequest& request) override;
    bool saveEdits() override;
    bool mayClose() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showDocument(AgentDocument* document);
    void showCurrentAgent();
    void updateActions();
    /// What the banner should say; empty if nothing.
    std::pair<Tone, QString> currentNews() const;
    void updateBanner();
    void startNewAgent();
    bool report(const Result<>& result);

    DesignActions m_actions{this};
    Banner* m_banner = new Banner;
    QString m_news;
    QLabel* m_saveState = makeLabel({}, "caption");
    QStackedWidget* m_stack = new QStackedWidget;
    AgentDocument* m_document = nullptr;
    AgentDesigner* m_designer = nullptr;
};

} // namespace covey
