#pragma once

#include "widgets/common/examples.h"
#include "widgets/common/page.h"

#include <QCoreApplication>

namespace covey {

/// Examples that run in one click, recent workspaces, and a way to a new agent.
class WelcomePage final : public Page {
    Q_DECLARE_TR_FUNCTIONS(WelcomePage)
public:
    explicit WelcomePage(WorkbenchContext& context);

private:
    QWidget* makeHero();
    QWidget* makeCard(const Example& example);
    void showRecent();
    void openFolder(const QString& folder);
    /// Gives the path of the user's copy, or nothing, having said why.
    std::optional<QString> openExample(const Example& example);

    QWidget* m_recent = new QWidget;
};

} // namespace covey
