#include "widgets/common/popover.h"

#include "widgets/common/controls.h"

#include <QApplication>
#include <QGraphicsDropShadowEffect>
#include <QKeyEvent>

namespace covey {

Popover::Popover(QWidget* page)
    : QFrame(page)
{
    setRole(this, "popover");
    makeColumn(this, space::medium);
    auto* shadow = new QGraphicsDropShadowEffect(this);
    shadow->setBlurRadius(28);
    shadow->setOffset(0, 6);
    shadow->setColor(withAlpha(Qt::black, 0.28));
    setGraphicsEffect(shadow);
    hide();
}

void Popover::open(QWidget* content, const QWidget& widget, QRect anchor)
{
    clearLayout(layout());
    layout()->addWidget(content);
    content->show();
    setAccessibleName(content->accessibleName());
    ensurePolished();
    const QSize room = parentWidget()->size() - QSize(space::large, space::large);
    QSize wanted = sizeHint().expandedTo({260, 0}).boundedTo(room);
    wanted.setHeight(std::min(hasHeightForWidth() ? heightForWidth(wanted.width()) : wanted.height(), room.height()));
    anchor.moveTopLeft(parentWidget()->mapFromGlobal(widget.mapToGlobal(anchor.topLeft())));
    const int below = anchor.bottom() + space::small;
    const int top = below + wanted.height() <= room.height() ? below : anchor.top() - space::small - wanted.height();
    const int left = std::min(anchor.center().x() - wanted.width() / 2, room.width() + space::small - wanted.width());
    setGeometry({QPoint(std::max(left, space::small), std::max(top, 0)), wanted});
    show();
    raise();
    content->setFocus();
    qApp->installEventFilter(this);
}

bool Popover::eventFilter(QObject* watched, QEvent* event)
{
    if (!watched->isWidgetType() || QApplication::activePopupWidget() != nullptr) {
        return false;
    }
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        hide();
        return true;
    }
    if (event->type() == QEvent::MouseButtonPress
        && !rect().contains(mapFromGlobal(static_cast<QMouseEvent*>(event)->globalPosition().toPoint()))) {
        hide();
    }
    return false;
}

void Popover::hideEvent(QHideEvent* /*event*/)
{
    qApp->removeEventFilter(this);
    hide();
}

} // namespace covey
