#include "widgets/shell/tab_order.h"

#include <QBoxLayout>
#include <QWidget>

#include <algorithm>

namespace covey {
namespace {

void addLaidOut(const QLayout* layout, QWidgetList& children)
{
    // A grid or a form is left to be read by position.
    for (int index = 0; qobject_cast<const QBoxLayout*>(layout) != nullptr && index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        if (item->widget() != nullptr) {
            children << item->widget();
        } else if (qobject_cast<QBoxLayout*>(item->layout()) != nullptr) {
            addLaidOut(item->layout(), children);
        } else if (item->layout() != nullptr) {
            for (int inner = 0; inner < item->layout()->count(); ++inner) {
                children << item->layout()->itemAt(inner)->widget();
            }
        }
    }
}

QWidgetList childrenAsRead(const QWidget& parent)
{
    QWidgetList laidOut;
    addLaidOut(parent.layout(), laidOut);
    QWidgetList children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    std::ranges::stable_sort(children, {}, [&](QWidget* child) {
        return std::tuple(static_cast<std::size_t>(laidOut.indexOf(child)), child->y(), child->x());
    });
    return children;
}

void addStops(QWidget& widget, const QWidget* focused, QWidgetList& stops)
{
    if (&widget == focused || ((widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr)) {
        stops << &widget;
    }
    for (QWidget* child : childrenAsRead(widget)) {
        if (child->isVisible() && child->isEnabled() && !child->isWindow()) {
            addStops(*child, focused, stops);
        }
    }
}

} // namespace

bool focusNextInReadingOrder(QWidget& window, bool forward)
{
    QWidgetList stops;
    addStops(window, window.focusWidget(), stops);
    if (stops.isEmpty()) {
        return false;
    }
    const qsizetype at = stops.indexOf(window.focusWidget());
    const qsizetype next = forward ? at + 1 : std::max<qsizetype>(at, 0) + stops.size() - 1;
    stops[next % stops.size()]->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace covey
