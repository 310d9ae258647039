#include "widgets/design/design_actions.h"

#include "widgets/common/controls.h"

#include <QAction>

namespace covey {

QAction* DesignActions::make(const QString& text, const char* iconName, const QKeySequence& keys,
                             const QString& brief) const
{
    QAction* action = makeAction(owner, text, iconName, keys, {});
    action->setIconText(brief);
    return action;
}

DesignActions::DesignActions(QObject* page)
    : owner(page)
{
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    for (const QString& title : {tr("Purpose"), tr("Target"), tr("State"), tr("Commands"), tr("Canvas"), tr("Checks"),
                                 tr("Willingness"), tr("JSON")}) {
        sections << make(title, "", QKeySequence(QString("Alt+%1").arg(sections.size() + 1)));
    }
}

} // namespace covey
