#pragma once

#include "widgets/common/export_view.h"

#include <QAbstractScrollArea>

#include <optional>
#include <vector>

namespace covey {

/// What every view of a graph does: zoom, pan, fit, hover, tooltips and export. A subclass says where its nodes are,
/// and paints them. The wheel or + and - zoom, a drag or the arrows pan, and a double click or Home shows all. Points
/// are in the graph's coordinates unless a comment says otherwise.
class GraphView : public QAbstractScrollArea, public Exportable {
public:
    /// From the graph to the viewport.
    QTransform transform() const;
    /// It then keeps showing all as the graph or the view changes, until the user zooms or pans.
    void showAll();
    void zoomBy(double factor);

    QSize pictureSize() const final;
    void paintPicture(QPainter& painter) final;

protected:
    struct Options {
        /// Showing all enlarges a small graph no further.
        double largestFit = 1;
        /// For a graph that is laid out to the viewport's width: a scroll bar takes the place of zooming and panning.
        bool scrolls = false;
    };
    struct Camera {
        /// What is in the middle of the viewport.
        QPointF centre;
        double scale = 1;
    };
    /// What to paint.
    struct Exposure {
        QRectF visible;
        std::optional<std::size_t> hovered;
        /// It goes to a file, which should show no selection.
        bool isExport = false;
    };

    GraphView(const QString& name, Options options);

    virtual QRectF graphBounds() const = 0;
    /// The later ones are on top.
    virtual std::vector<QRectF> nodeBoxes() const = 0;
    /// Plain text.
    virtual QString tipAt(QPointF /*point*/) const { return {}; }
    /// Behind the graph, in the viewport's coordinates, and not exported.
    virtual void paintBackdrop(QPainter& /*painter*/) {}
    /// This and the backdrop are kept as a pixmap until redraw(), so that a frame of an animation costs only the
    /// overlay.
    virtual void paintGraph(QPainter& painter, const Exposure& exposure) const = 0;
    virtual void paintOverlay(QPainter& /*painter*/) const {}

    /// After a change of how the graph looks.
    void redraw();
    /// After a change of its nodes or bounds.
    void graphChanged();

    QPointF toGraph(QPointF inViewport) const { return transform().inverted().map(inViewport); }
    std::optional<std::size_t> nodeAt(QPointF point, double margin = 0) const;
    std::optional<std::size_t> hoveredNode() const { return m_hovered; }

    Camera camera() const { return m_camera; }
    bool isShowingAll() const { return m_isShowingAll; }
    /// Stops following the graph, without moving.
    void holdCamera() { m_isShowingAll = false; }
    /// A frame of a smooth move from `start` to showing all. `progress` goes from 0 to 1.
    void glideFrom(Camera start, double progress);
    /// Moves the box to the middle, unless it is in view.
    void reveal(const QRectF& box);

    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    Camera fittedCamera() const;
    /// These two take the viewport's coordinates.
    void zoomAround(QPointF fixed, double factor);
    void panBy(QPointF shift);
    void hover(std::optional<std::size_t> node);

    Options m_options;
    Camera m_camera;
    bool m_isShowingAll = true;
    std::optional<std::size_t> m_hovered;
    QPointF m_dragFrom;
    QPixmap m_cache;
    bool m_isCacheStale = true;
};

} // namespace covey
