#include "widgets/graph/graph_view.h"

#include "widgets/common/painting.h"
#include "widgets/common/theme.h"

#include <QScrollBar>
#include <QWheelEvent>

#include <cmath>

namespace covey {
namespace {

constexpr double largestScale = 4;
constexpr double arrowKeyPixels = 60;
constexpr int longestPictureSide = 6000;
constexpr QMarginsF pictureMargins(space::large, space::large, space::large, space::large);

} // namespace

GraphView::GraphView(const QString& name, Options options)
    : m_options(options)
{
    setAccessibleName(name);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setRange(0, 0);
    verticalScrollBar()->setSingleStep(space::huge);
    viewport()->setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    onAppearanceChanged(this, [this] { redraw(); });
}

QTransform GraphView::transform() const
{
    if (m_options.scrolls) {
        return QTransform::fromTranslate(0, -verticalScrollBar()->value());
    }
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(m_camera.scale, m_camera.scale)
        .translate(-m_camera.centre.x(), -m_camera.centre.y());
}

GraphView::Camera GraphView::fittedCamera() const
{
    const QRectF bounds = graphBounds();
    const QSizeF room = (size() - QSize(2, 2) * space::medium).expandedTo({1, 1});
    return {bounds.center(),
            std::min({m_options.largestFit, room.width() / std::max(bounds.width(), 1.0),
                      room.height() / std::max(bounds.height(), 1.0)})};
}

void GraphView::redraw()
{
    m_isCacheStale = true;
    viewport()->update();
}

void GraphView::graphChanged()
{
    if (m_options.scrolls) {
        verticalScrollBar()->setRange(0, static_cast<int>(graphBounds().bottom()) - viewport()->height());
        verticalScrollBar()->setPageStep(viewport()->height());
    } else if (m_isShowingAll) {
        m_camera = fittedCamera();
    }
    m_hovered.reset();
    redraw();
}

void GraphView::showAll()
{
    m_isShowingAll = true;
    graphChanged();
}

void GraphView::glideFrom(Camera start, double progress)
{
    if (m_isShowingAll) {
        const Camera end = fittedCamera();
        m_camera = {start.centre + (end.centre - start.centre) * progress, std::lerp(start.scale, end.scale, progress)};
    }
    redraw();
}

void GraphView::reveal(const QRectF& box)
{
    if (QRectF(viewport()->rect()).contains(transform().mapRect(box))) {
        return;
    }
    if (m_options.scrolls) {
        verticalScrollBar()->setValue(static_cast<int>(box.center().y()) - viewport()->height() / 2);
    } else {
        m_camera.centre = box.center();
        redraw();
    }
}

void GraphView::zoomBy(double factor)
{
    zoomAround(QRectF(rect()).center(), factor);
}

void GraphView::zoomAround(QPointF fixed, double factor)
{
    const QPointF point = toGraph(fixed);
    m_camera.scale = std::clamp(m_camera.scale * factor, std::min(fittedCamera().scale / 2, 0.05), largestScale);
    panBy(fixed - transform().map(point));
}

void GraphView::panBy(QPointF shift)
{
    m_camera.centre -= shift / m_camera.scale;
    m_isShowingAll = false;
    redraw();
}

std::optional<std::size_t> GraphView::nodeAt(QPointF point, double margin) const
{
    const std::vector<QRectF> boxes = nodeBoxes();
    for (std::size_t node = boxes.size(); node-- > 0;) {
        if (boxes[node].adjusted(-margin, -margin, margin, margin).contains(point)) {
            return node;
        }
    }
    return std::nullopt;
}

void GraphView::hover(std::optional<std::size_t> node)
{
    if (std::exchange(m_hovered, node) != node) {
        redraw();
    }
}

QSize GraphView::pictureSize() const
{
    const QSize whole = (graphBounds() + pictureMargins).size().toSize();
    return whole.boundedTo(whole.scaled(longestPictureSide, longestPictureSide, Qt::KeepAspectRatio))
        .expandedTo({1, 1});
}

void GraphView::paintPicture(QPainter& painter)
{
    const QRectF whole = graphBounds() + pictureMargins;
    const double scale = pictureSize().width() / whole.width();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    painter.translate(-whole.topLeft());
    paintGraph(painter, {.visible = whole, .isExport = true});
}

void GraphView::paintEvent(QPaintEvent* /*event*/)
{
    if (const QSize pixels = viewport()->size() * devicePixelRatioF(); m_cache.size() != pixels) {
        m_cache = QPixmap(pixels);
        m_cache.setDevicePixelRatio(devicePixelRatioF());
        m_isCacheStale = true;
    }
    if (std::exchange(m_isCacheStale, false)) {
        m_cache.fill(colors().surface);
        QPainter still(&m_cache);
        paintBackdrop(still);
        still.setRenderHint(QPainter::Antialiasing);
        still.setTransform(transform());
        paintGraph(still, {transform().inverted().mapRect(QRectF(viewport()->rect())), m_hovered});
    }
    QPainter painter(viewport());
    painter.drawPixmap(0, 0, m_cache);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(transform());
    paintOverlay(painter);
}

bool GraphView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        hover(std::nullopt);
    }
    return answerToolTip(viewport(), event, [this](QPoint place) { return tipAt(toGraph(place)); })
        || QAbstractScrollArea::viewportEvent(event);
}

void GraphView::resizeEvent(QResizeEvent* /*event*/)
{
    graphChanged();
}

void GraphView::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    redraw();
}

void GraphView::mousePressEvent(QMouseEvent* event)
{
    m_dragFrom = event->position();
}

void GraphView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() != Qt::NoButton && !m_options.scrolls) {
        panBy(event->position() - std::exchange(m_dragFrom, event->position()));
    }
    hover(nodeAt(toGraph(event->position())));
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_dragFrom = event->position();
    showAll();
}

void GraphView::wheelEvent(QWheelEvent* event)
{
    const bool isTouchpad = event->phase() != Qt::NoScrollPhase;
    if (m_options.scrolls) {
        QAbstractScrollArea::wheelEvent(event);
    } else if (isTouchpad && !event->modifiers().testFlag(Qt::ControlModifier)) {
        panBy(event->pixelDelta());
    } else {
        zoomAround(event->position(), std::pow(1.0015, event->angleDelta().y()));
    }
}

void GraphView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_options.scrolls) {
        QAbstractScrollArea::keyPressEvent(event);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Minus ? 0.8 : 1.25);
    } else if (key == Qt::Key_Home) {
        showAll();
    } else if (!directionOfKey(key).isNull()) {
        panBy(-arrowKeyPixels * directionOfKey(key));
    } else {
        event->ignore();
    }
}

} // namespace covey
