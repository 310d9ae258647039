#include "widgets/common/painting.h"

#include "widgets/common/words.h"

#include <QHelpEvent>
#include <QToolTip>

namespace covey {

QRectF boxAround(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

void paintBox(QPainter& painter, const QRectF& box, double radius, const QBrush& fill, const QPen& outline)
{
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, radius, radius);
}

void paintText(QPainter& painter, const QRectF& room, const QString& text, const QFont& font, const QColor& color,
               Qt::Alignment side, Qt::TextElideMode cut)
{
    painter.setFont(font);
    painter.setPen(color);
    // The extra pixel keeps rounding from cutting a text that was measured to fit.
    painter.drawText(room, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text, cut, room.width() + 1));
}

void paintArrowHead(QPainter& painter, QPointF from, QPointF tip, const QColor& color, double size)
{
    const QPointF along = (tip - from) * (size / std::max(QLineF(from, tip).length(), 1e-6));
    const QPointF across(-along.y() / 2, along.x() / 2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({tip, tip - along + across, tip - along - across}));
}

QPoint directionOfKey(int key)
{
    return {(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up)};
}

bool answerToolTip(QWidget* widget, const QEvent* event, const std::function<QString(QPoint)>& textAt)
{
    if (event->type() != QEvent::ToolTip) {
        return false;
    }
    const auto* help = static_cast<const QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(textAt(help->pos())), widget);
    return true;
}

} // namespace covey
