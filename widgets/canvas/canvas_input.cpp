#include "widgets/canvas/canvas.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QMouseEvent>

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
    if (const auto mode = nodeAt(point)) {
        return {.modes = {*mode}};
    }
    const auto command = m_diagram.commandAt(point);
    const bool isOnLabel = std::ranges::any_of(
        m_diagram.routes, [&](const Diagram::Route& route) { return route.label.contains(point); });
    if (const auto rim = nodeAt(point, rimWidth); rim && !isOnLabel) {
        return {.modes = {*rim}};
    }
    return command ? Picked{.commands = {*command}} : Picked();
}

void Canvas::hoverAt(QPointF point)
{
    if (Picked hovered = pickAt(point); std::exchange(m_hovered, hovered) != hovered) {
        redraw();
    }
    if (!m_hovered.modes.empty()) {
        setCursor(nodeAt(point) ? Qt::OpenHandCursor : Qt::CrossCursor);
    } else {
        setCursor(m_hovered.isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    }
}

void Canvas::leaveEvent(QEvent* /*event*/)
{
    m_hovered = {};
    redraw();
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    m_pressed = m_pointer = toGraph(event->position());
    m_isDragging = false;
    if (event->button() != Qt::LeftButton || event->modifiers().testFlag(Qt::AltModifier)) {
        m_gesture = Gesture::Pan;
        return GraphView::mousePressEvent(event);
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
        m_gesture = nodeAt(m_pressed) ? Gesture::Move : Gesture::Connect;
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = toGraph(event->position());
    if (m_gesture == Gesture::None) {
        hoverAt(m_pointer);
        return;
    }
    m_isDragging = m_isDragging
        || (m_pointer - m_pressed).manhattanLength() * camera().scale >= QApplication::startDragDistance();
    if (m_gesture == Gesture::Pan) {
        GraphView::mouseMoveEvent(event);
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
        const auto mode = nodeAt(m_pointer, rimWidth);
        m_hovered = mode ? Picked{.modes = {*mode}} : Picked();
    }
    redraw();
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
    redraw();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_gesture = Gesture::None;
    const QPointF point = toGraph(event->position());
    if (const Picked picked = pickAt(point); !picked.isEmpty()) {
        select(picked);
        Q_EMIT namingWanted();
    } else if (event->button() == Qt::LeftButton) {
        addModeAt(point);
    }
}

void Canvas::selectNext(int step)
{
    if (const std::size_t count = m_diagram.sketch.ownModes; count > 0) {
        m_origin = m_selection.modes.empty() ? 0 : (m_origin + count + step) % count;
        select({.modes = {m_origin}});
        reveal(m_diagram.boxes[m_origin]);
    }
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (event->matches(QKeySequence::SelectAll)) {
        Picked all;
        for (std::size_t mode = 0; mode < m_diagram.sketch.ownModes; ++mode) {
            all.modes.insert(mode);
        }
        select(all);
    } else if (!directionOfKey(key).isNull() && !m_selection.modes.empty()) {
        moveSelection(directionOfKey(key) * (addsToSelection(*event) ? 50 : 10));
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
        GraphView::keyPressEvent(event);
    }
    redraw();
}

void Canvas::paintOverlay(QPainter& painter) const
{
    for (const std::size_t mode : m_hovered.modes) {
        const QRectF rim = m_diagram.boxes[mode].adjusted(-6, -6, 6, 6);
        paintBox(painter, rim, rim.height() / 2, Qt::NoBrush, QPen(withAlpha(colors().accent, 0.25), rimWidth - 2));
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
        paintBox(painter, QRectF(m_pressed, m_pointer).normalized(), 0, withAlpha(colors().accent, 0.1),
                 QPen(colors().accent, 0));
    } else if (m_gesture == Gesture::Connect || (m_gesture == Gesture::Move && !m_hovered.isEmpty())) {
        QPainterPath line(m_pressed);
        line.lineTo(m_pointer);
        paintEdge(painter, line, QPen(colors().accent, 2, Qt::DashLine));
    }
}

} // namespace covey
