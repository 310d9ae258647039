#include "widgets/canvas/canvas.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QPainter>
#include <QWheelEvent>

#include <cmath>

namespace covey {
namespace {

/// How far around a mode a drag makes a command.
constexpr double rimWidth = 12;

void toggleIn(std::set<std::size_t>& set, const std::set<std::size_t>& items)
{
    for (const std::size_t item : items) {
        if (set.erase(item) == 0) {
            set.insert(item);
        }
    }
}

bool addsToSelection(const QInputEvent& event)
{
    return event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

} // namespace

Picked Canvas::pickAt(QPointF point) const
{
    if (const auto mode = m_diagram.modeAt(point)) {
        return {.modes = {*mode}};
    }
    const auto command = m_diagram.commandAt(point);
    const bool isOnLabel = std::ranges::any_of(
        m_diagram.routes, [&](const Diagram::Route& route) { return route.labels.contains(point); });
    if (const auto rim = m_diagram.modeAt(point, rimWidth); rim && !isOnLabel) {
        return {.modes = {*rim}};
    }
    return command ? Picked{.commands = {*command}} : Picked();
}

void Canvas::hoverAt(QPointF point)
{
    if (Picked hovered = pickAt(point); std::exchange(m_hovered, hovered) != hovered) {
        update();
    }
    setCursor(m_diagram.modeAt(point)        ? Qt::OpenHandCursor
                  : !m_hovered.modes.empty() ? Qt::CrossCursor
                  : !m_hovered.isEmpty()     ? Qt::PointingHandCursor
                                             : Qt::ArrowCursor);
}

void Canvas::leaveEvent(QEvent* /*event*/)
{
    m_hovered = {};
    update();
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    m_pressed = m_pointer = inDiagram(event->position());
    m_isDragging = false;
    if (event->button() != Qt::LeftButton || event->modifiers().testFlag(Qt::AltModifier)) {
        m_gesture = Gesture::Pan;
        return;
    }
    const Picked picked = pickAt(m_pressed);
    if (addsToSelection(*event)) {
        Picked toggled = m_selection;
        toggleIn(toggled.modes, picked.modes);
        toggleIn(toggled.commands, picked.commands);
        select(toggled);
    } else if (picked.modes.empty() || !m_selection.modes.contains(*picked.modes.begin())) {
        select(picked);
    }
    m_gesture = picked.isEmpty() ? Gesture::Band : Gesture::None;
    if (!picked.modes.empty() && !addsToSelection(*event)) {
        m_origin = *picked.modes.begin();
        m_gesture = m_diagram.modeAt(m_pressed) ? Gesture::Move : Gesture::Connect;
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = inDiagram(event->position());
    if (m_gesture == Gesture::None) {
        hoverAt(m_pointer);
        return;
    }
    m_isDragging
        = m_isDragging || (m_pointer - m_pressed).manhattanLength() * m_scale >= QApplication::startDragDistance();
    if (m_gesture == Gesture::Pan) {
        m_offset += (m_pointer - m_pressed) * m_scale;
        m_keepsFitting = false;
    } else if (m_gesture == Gesture::Move && m_isDragging) {
        // Held over another mode, it springs back and shows the command that a drop would make.
        m_hovered = {};
        for (std::size_t mode = 0; m_selection.modes.size() == 1 && mode < m_diagram.sketch.ownModes; ++mode) {
            if (mode != m_origin && m_diagram.boxes[mode].contains(m_pointer)) {
                m_hovered.modes = {mode};
            }
        }
        m_diagram = Diagram::of(std::move(m_diagram.sketch),
                                m_hovered.isEmpty() ? movedCentres(m_pointer - m_pressed) : m_centres);
    } else if (m_gesture == Gesture::Connect) {
        const auto mode = m_diagram.modeAt(m_pointer, rimWidth);
        m_hovered = mode ? Picked{.modes = {*mode}} : Picked();
    }
    update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    if (!m_isDragging) {
        if (gesture == Gesture::Move) {
            select({.modes = {m_origin}});
        }
    } else if (gesture == Gesture::Band) {
        const QRectF band = QRectF(m_pressed, m_pointer).normalized();
        Picked picked = m_selection;
        for (std::size_t mode = 0; mode < m_diagram.sketch.ownModes; ++mode) {
            if (band.intersects(m_diagram.boxes[mode])) {
                picked.modes.insert(mode);
            }
        }
        select(picked);
    } else if (gesture == Gesture::Move && m_hovered.isEmpty()) {
        moveSelection(m_pointer - m_pressed);
    } else if (gesture == Gesture::Connect && m_hovered.isEmpty()) {
        addModeAt(m_pointer, m_origin);
    } else if (gesture == Gesture::Move || gesture == Gesture::Connect) {
        connectModes(m_origin, *m_hovered.modes.begin());
    }
    m_isDragging = false;
    update();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_gesture = Gesture::None;
    const QPointF point = inDiagram(event->position());
    if (const Picked picked = pickAt(point); !picked.isEmpty()) {
        select(picked);
        Q_EMIT namingWanted();
    } else if (event->button() == Qt::LeftButton) {
        addModeAt(point);
    }
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    // Two fingers on a touchpad pan; a wheel zooms.
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier)) {
        m_offset += event->pixelDelta();
        m_keepsFitting = false;
        update();
    } else {
        zoomAround(std::pow(1.0015, event->angleDelta().y()), event->position());
    }
}

void Canvas::selectNext(int step)
{
    if (const std::size_t count = m_diagram.sketch.ownModes; count > 0) {
        m_origin = m_selection.modes.empty() ? 0 : (m_origin + count + step) % count;
        select({.modes = {m_origin}});
        if (const QRectF box = view().mapRect(m_diagram.boxes[m_origin]); !QRectF(rect()).contains(box)) {
            m_offset += QRectF(rect()).center() - box.center();
        }
    }
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPointF way((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (event->matches(QKeySequence::SelectAll)) {
        Picked all;
        for (std::size_t mode = 0; mode < m_diagram.sketch.ownModes; ++mode) {
            all.modes.insert(mode);
        }
        select(all);
    } else if (!way.isNull() && m_selection.modes.empty()) {
        m_offset -= way * 60;
        m_keepsFitting = false;
    } else if (!way.isNull()) {
        moveSelection(way * (addsToSelection(*event) ? 50 : 10));
    } else if (key == Qt::Key_PageDown || key == Qt::Key_PageUp) {
        selectNext(key == Qt::Key_PageDown ? 1 : -1);
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        deleteSelection();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_F2) {
        Q_EMIT namingWanted();
    } else if (key == Qt::Key_Escape) {
        m_gesture = Gesture::None;
        m_diagram = Diagram::of(std::move(m_diagram.sketch), m_centres);
        select({});
    } else {
        QWidget::keyPressEvent(event);
    }
    update();
}

void Canvas::paintGesture(QPainter& painter) const
{
    for (const std::size_t mode : m_hovered.modes) {
        const QRectF rim = m_diagram.boxes[mode].adjusted(-6, -6, 6, 6);
        painter.setPen(QPen(withAlpha(colors().accent, 0.25), rimWidth - 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rim, rim.height() / 2, rim.height() / 2);
        painter.setPen(QPen(colors().accent, 1.5));
        painter.setBrush(colors().raised);
        for (const QPointF port : {QPointF(rim.left(), rim.center().y()), QPointF(rim.right(), rim.center().y()),
                                   QPointF(rim.center().x(), rim.top()), QPointF(rim.center().x(), rim.bottom())}) {
            painter.drawEllipse(port, 3.5, 3.5);
        }
    }
    if (!m_isDragging) {
        return;
    }
    if (m_gesture == Gesture::Band) {
        painter.setPen(QPen(colors().accent, 0));
        painter.setBrush(withAlpha(colors().accent, 0.1));
        painter.drawRect(QRectF(m_pressed, m_pointer).normalized());
    } else if (m_gesture == Gesture::Connect || (m_gesture == Gesture::Move && !m_hovered.isEmpty())) {
        QPainterPath line(m_pressed);
        line.lineTo(m_pointer);
        paintArrow(painter, line, QPen(colors().accent, 2, Qt::DashLine));
    }
}

} // namespace covey
