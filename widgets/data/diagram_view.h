#pragma once

#include "core/model/data/data_diagram.h"
#include "widgets/common/export_view.h"
#include "widgets/common/theme.h"
#include "widgets/graph/graph_layout.h"

#include <QWidget>

namespace covey {

/// A metamodel or an instance, in UML's manner. The wheel or + and - zoom, a drag or the arrows pan, a double click or
/// Home shows all, and the arrows of the box under the pointer stand out.
class DiagramView final : public QWidget, public Exportable {
    Q_OBJECT
public:
    /// With `nests`, what is contained is drawn inside its container, which suits the wide trees of instances.
    DiagramView(const QString& name, bool nests);

    void setDiagram(DataDiagram diagram);
    /// One for each box, or none.
    void setTones(std::vector<Tone> tones);
    const DataDiagram& diagram() const { return m_diagram; }
    bool isLaidOut() const { return m_rects.size() == m_diagram.boxes.size(); }
    void zoomBy(double factor);
    void showAll();

    QSize pictureSize() const override;
    void paintPicture(QPainter& painter) override;
    QList<QStringList> table() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void arrangeInGrid();
    void nest();
    void zoomAt(QPointF place, double factor);
    QTransform transform() const;
    std::optional<std::size_t> boxAt(QPointF place) const;
    void paintDiagram(QPainter& painter) const;
    void paintArrow(QPainter& painter, std::size_t index) const;
    void paintBox(QPainter& painter, std::size_t index) const;

    DataDiagram m_diagram;
    std::vector<Tone> m_tones;
    GraphShape m_shape;
    bool m_nests;
    GraphLayout m_layout;
    std::vector<QRectF> m_rects;
    GraphLayouter m_layouter;
    /// Absent while all is shown.
    std::optional<QTransform> m_transform;
    std::optional<std::size_t> m_hovered;
    QPointF m_grip;
};

} // namespace covey
