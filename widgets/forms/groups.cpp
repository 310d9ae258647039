#include "widgets/common/panel.h"
#include "widgets/forms/sections.h"

#include <QScrollArea>

namespace covey {

QWidget* makeGroup(const QString& title, const QString& caption, QWidget* content)
{
    QWidget* padded = makeColumnWidget({content});
    padded->layout()->setContentsMargins(space::small, space::tiny, space::small, space::small);
    auto* panel = new Panel(title, padded);
    panel->setCaption(caption);
    return panel;
}

QWidget* stackGroups(LayoutParts groups)
{
    auto* content = new QWidget;
    addParts(makeColumn(content), groups)->addStretch(1);
    QScrollArea* area = makeScrollArea(content);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

} // namespace covey
