#include "widgets/common/panel.h"
#include "widgets/forms/sections.h"

#include <QScrollArea>

namespace covey {

QWidget* makeGroup(const QString& title, const QString& caption, QWidget* content)
{
    auto* padded = new QWidget;
    QVBoxLayout* column = makeColumn(padded);
    column->setContentsMargins(space::small, space::tiny, space::small, space::small);
    column->addWidget(content);
    auto* panel = new Panel(title, padded);
    panel->setCaption(caption);
    return panel;
}

QWidget* stackGroups(std::initializer_list<QWidget*> groups)
{
    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content);
    for (QWidget* group : groups) {
        column->addWidget(group);
    }
    column->addStretch(1);
    QScrollArea* area = makeScrollArea(content);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

} // namespace covey
