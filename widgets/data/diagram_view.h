#pragma once

#include "core/model/data/data_diagram.h"
#include "widgets/common/theme.h"
#include "widgets/graph/graph_layout.h"
#include "widgets/graph/graph_view.h"

namespace covey {

/// A metamodel or an instance, in UML's manner. The arrows of the box under the pointer stand out.
class DiagramView final : public GraphView {
    Q_OBJECT
public:
    /// With `nests`, what is contained is drawn inside its container, which suits the wide trees of instances.
    DiagramView(const QString& name, bool nests);

    void setDiagram(DataDiagram diagram);
    /// One for each box, or none.
    void setTones(std::vector<Tone> tones);
    const DataDiagram& diagram() const { return m_diagram; }
    bool isLaidOut() const { return m_layout.boxes.size() == m_diagram.boxes.size(); }

    QList<QStringList> table() const override;

protected:
    QRectF graphBounds() const override { return m_layout.bounds; }
    std::vector<QRectF> nodeBoxes() const override { return m_layout.boxes; }
    QString tipAt(QPointF point) const override;
    void paintBackdrop(QPainter& painter) override;
    void paintGraph(QPainter& painter, const Exposure& exposure) const override;

private:
    void layOut();
    GraphLayout nestedLayout() const;
    void paintArrow(QPainter& painter, std::size_t index, std::optional<std::size_t> hovered) const;
    void paintNode(QPainter& painter, std::size_t index, bool isHovered) const;

    DataDiagram m_diagram;
    std::vector<Tone> m_tones;
    GraphShape m_shape;
    bool m_nests;
    GraphLayout m_layout;
    GraphLayouter m_layouter;
};

} // namespace covey
