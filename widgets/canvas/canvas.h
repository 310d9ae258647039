#pragma once

#include "widgets/canvas/diagram.h"
#include "widgets/graph/graph_layout.h"

#include "widgets/graph/graph_view.h"
#include <QHash>

namespace covey {

class AgentDocument;

/// Draws an agent's modes and the commands between them, and edits both. A double click adds a mode. Dragging a mode
/// moves it; dropping it on another, or dragging from its rim, makes a command.
class Canvas final : public GraphView {
    Q_OBJECT
public:
    explicit Canvas(AgentDocument& document);

    const Diagram& diagram() const { return m_diagram; }
    const Picked& selection() const { return m_selection; }
    void select(Picked picked);

    /// In the free room nearest to the middle.
    void addMode();
    /// From the mode that was selected first to the other; with one selected, a loop.
    void connectSelection();
    void deleteSelection();
    void makeStart();
    /// Starts the automatic layout, or ends one that is under way.
    void arrange();
    bool isArranging() const { return m_layouter.isBusy() || m_packing.isBusy(); }

    QList<QStringList> table() const override;

Q_SIGNALS:
    void selectionChanged();
    /// The selected mode or command is new, or was opened.
    void namingWanted();
    void arrangingChanged();

protected:
    QRectF graphBounds() const override { return m_diagram.bounds.adjusted(-8, -8, 8, 8); }
    std::vector<QRectF> nodeBoxes() const override;
    void paintBackdrop(QPainter& painter) override;
    void paintGraph(QPainter& painter, const Exposure& exposure) const override;
    void paintOverlay(QPainter& painter) const override;
    void leaveEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Gesture : std::uint8_t { None, Pan, Band, Move, Connect };

    void refresh();
    void layOut(bool intoDocument);
    void adopt(const GraphLayout& layout, bool intoDocument);
    Picked pickAt(QPointF point) const;
    void hoverAt(QPointF point);
    void selectNext(int step);
    void addModeAt(QPointF centre, std::optional<std::size_t> from = {});
    void connectModes(std::size_t from, std::size_t to);
    std::vector<QPointF> movedCentres(QPointF by) const;
    void moveSelection(QPointF by);

    AgentDocument& m_document;
    Diagram m_diagram;
    std::vector<QPointF> m_centres;
    /// Of the modes that have no place in the agent.
    QHash<QString, QPointF> m_remembered;
    GraphLayouter m_layouter;
    LatestJob m_packing;
    Picked m_selection;
    Picked m_hovered;
    /// The mode that was selected first, or that a drag started on.
    std::size_t m_origin = 0;
    Gesture m_gesture = Gesture::None;
    bool m_isDragging = false;
    QPointF m_pressed;
    QPointF m_pointer;
};

} // namespace covey
