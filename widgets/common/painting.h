#pragma once

#include <QPainter>

#include <functional>

class QEvent;
class QWidget;

namespace covey {

// For views that paint themselves. Each function sets the pen, the brush and the font that it needs, and leaves them
// so.

QRectF boxAround(QPointF centre, QSizeF size);
void paintBox(QPainter& painter, const QRectF& box, double radius, const QBrush& fill, const QPen& outline = Qt::NoPen);
/// One line, at half the height of `room`, with an ellipsis if it is too long.
void paintText(QPainter& painter, const QRectF& room, const QString& text, const QFont& font, const QColor& color,
               Qt::Alignment side = Qt::AlignLeft, Qt::TextElideMode cut = Qt::ElideRight);
/// It points away from `from`, and is `size` long and as wide.
void paintArrowHead(QPainter& painter, QPointF from, QPointF tip, const QColor& color, double size);

/// A step of 1 in the direction of an arrow key, or none for another key.
QPoint directionOfKey(int key);
/// If `event` asks for a tooltip, shows the plain text for its place and returns true.
bool answerToolTip(QWidget* widget, const QEvent* event, const std::function<QString(QPoint)>& textAt);

} // namespace covey
