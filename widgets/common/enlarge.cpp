#include "widgets/common/enlarge.h"

#include "widgets/common/panel.h"

#include <QSplitter>
#include <QToolButton>

namespace covey {

void addEnlargeButton(Panel& panel, QWidget& within)
{
    QToolButton* button = makeToolButton("expand", QObject::tr("Enlarge %1").arg(panel.accessibleName()));
    button->setCheckable(true);
    QObject::connect(button, &QToolButton::toggled, &panel, [&panel, &within](bool enlarged) {
        for (const QSplitter* splitter : within.findChildren<QSplitter*>()) {
            for (int index = 0; index < splitter->count(); ++index) {
                QWidget* part = splitter->widget(index);
                part->setVisible(!enlarged || part == &panel || part->isAncestorOf(&panel));
            }
        }
    });
    panel.addTool(button);
}

} // namespace covey
