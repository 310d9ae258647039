#include "widgets/data/diagram_view.h"

#include "widgets/common/words.h"
#include "widgets/data/nested_layout.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace covey {
namespace {

using ArrowType = DataDiagram::Arrow::Type;

constexpr double titleHeight = 24;
constexpr double boxLineHeight = 15;
constexpr double widestBox = 230;
constexpr std::size_t mostBoxLines = 12;

QFont titleFont(bool isAbstract)
{
    QFont font = textFont(12, QFont::DemiBold);
    font.setItalic(isAbstract);
    return font;
}

QStringList shownLines(const DataDiagram::Box& box, std::size_t most = mostBoxLines)
{
    QStringList lines;
    for (const std::string& line : box.lines) {
        if (box.lines.size() > most && std::cmp_equal(lines.size() + 1, most)) {
            return lines << DiagramView::tr("and %1 more").arg(groupedNumber(box.lines.size() - lines.size()));
        }
        lines << toQt(line).simplified();
    }
    return lines;
}

QSizeF sizeOfBox(const DataDiagram::Box& box)
{
    const QStringList lines = shownLines(box);
    double width = QFontMetricsF(titleFont(box.isAbstract)).horizontalAdvance(toQt(box.title));
    const QFontMetricsF metrics(codeFont(11));
    std::ranges::for_each(lines,
                          [&](const QString& line) { width = std::max(width, metrics.horizontalAdvance(line)); });
    return {std::clamp(width + 2 * space::small + 2, 56.0, widestBox),
            titleHeight + (lines.isEmpty() ? 0 : boxLineHeight * lines.size() + space::small)};
}

/// At an end of the path, pointing at the box there; the points are given along and across.
QPolygonF markAt(const QPainterPath& path, bool atStart, std::initializer_list<QPointF> points)
{
    const double near = std::min(8 / std::max(path.length(), 1.0), 0.5);
    const QPointF tip = path.pointAtPercent(atStart ? 0 : 1);
    const QPointF behind = path.pointAtPercent(atStart ? near : 1 - near);
    return QTransform().translate(tip.x(), tip.y()).rotate(-QLineF(tip, behind).angle()).map(QPolygonF(QList(points)));
}

} // namespace

DiagramView::DiagramView(const QString& name, bool nests)
    : m_nests(nests)
{
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(160, 120);
}

void DiagramView::setDiagram(DataDiagram diagram)
{
    for (const DataDiagram::Arrow& arrow : diagram.arrows) {
        if (m_nests && arrow.type == ArrowType::Contains && !arrow.label.empty()) {
            diagram.boxes[arrow.to].title.insert(0, arrow.label + ": ");
        }
    }
    GraphShape shape;
    std::ranges::transform(diagram.boxes, std::back_inserter(shape.nodes), sizeOfBox);
    const QFontMetricsF metrics(textFont(11));
    for (const auto& [from, to, type, label] : diagram.arrows) {
        // What is general stands before what is special.
        const bool isReversed = type == ArrowType::Specialises;
        shape.edges.push_back(
            {static_cast<int>(isReversed ? to : from), static_cast<int>(isReversed ? from : to),
             label.empty() ? QSizeF() : QSizeF(metrics.horizontalAdvance(toQt(label)), metrics.height())});
    }
    m_diagram = std::move(diagram);
    m_tones.clear();
    m_hovered.reset();
    if (std::exchange(m_shape, shape) != shape) {
        m_layout = {};
        m_rects.clear();
        m_transform.reset();
        m_layouter.cancel();
    }
    update();
}

void DiagramView::setTones(std::vector<Tone> tones)
{
    m_tones = std::move(tones);
    update();
}

void DiagramView::layOut()
{
    m_layouter.start(m_shape, size(), [this](Result<GraphLayout> layout) {
        layout ? static_cast<void>(m_layout = std::move(*layout)) : arrangeInGrid();
        for (std::size_t box = m_rects.size(); box < m_shape.nodes.size(); ++box) {
            m_rects.emplace_back(QPointF(), m_shape.nodes[box]).moveCenter(m_layout.centres[box]);
        }
        update();
    });
}

void DiagramView::nest()
{
    std::vector<int> parents(m_shape.nodes.size(), -1);
    for (const DataDiagram::Arrow& arrow : m_diagram.arrows) {
        parents[arrow.to] = arrow.type == ArrowType::Contains ? static_cast<int>(arrow.from) : parents[arrow.to];
    }
    m_rects = nestBoxes(m_shape.nodes, parents, size());
    std::ranges::for_each(m_rects, [this](const QRectF& rect) { m_layout.bounds |= rect; });
    const auto titleOf
        = [this](int box) { return QRectF(m_rects[box].topLeft(), QSizeF(m_rects[box].width(), titleHeight)); };
    std::ranges::transform(m_shape.edges, std::back_inserter(m_layout.routes), [&](const GraphShape::Edge& edge) {
        return routeBetween(titleOf(edge.from), titleOf(edge.to), edge.label);
    });
}

/// For when Graphviz is missing.
void DiagramView::arrangeInGrid()
{
    QSizeF cell;
    std::ranges::for_each(m_shape.nodes, [&](QSizeF box) { cell = cell.expandedTo(box + QSizeF(90, 60)); });
    const auto columns = static_cast<std::size_t>(std::ceil(std::sqrt(m_shape.nodes.size())));
    m_layout = {};
    for (std::size_t box = 0; box < m_shape.nodes.size(); ++box) {
        const std::size_t row = box / columns;
        m_rects.emplace_back(QPointF(cell.width() * (box % columns), cell.height() * row), m_shape.nodes[box]);
        m_layout.bounds |= m_rects.back().adjusted(-40, -40, 40, 40);
    }
    std::ranges::transform(m_shape.edges, std::back_inserter(m_layout.routes), [this](const GraphShape::Edge& edge) {
        return routeBetween(m_rects[edge.from], m_rects[edge.to], edge.label);
    });
}

std::optional<std::size_t> DiagramView::boxAt(QPointF place) const
{
    const QPointF point = transform().inverted().map(place);
    for (std::size_t box = m_rects.size(); box-- > 0;) {
        if (m_rects[box].contains(point)) {
            return box;
        }
    }
    return std::nullopt;
}

QTransform DiagramView::transform() const
{
    const QSizeF whole = pictureSize();
    const double scale = std::min({1.15, width() / whole.width(), height() / whole.height()});
    const QPointF centre = m_layout.bounds.center();
    return m_transform.value_or(
        QTransform().translate(width() / 2.0, height() / 2.0).scale(scale, scale).translate(-centre.x(), -centre.y()));
}

void DiagramView::zoomAt(QPointF place, double factor)
{
    const double scale = transform().m11();
    factor = std::clamp(scale * factor, std::min(scale, 0.05), 4.0) / scale;
    m_transform = transform()
        * QTransform().translate(place.x(), place.y()).scale(factor, factor).translate(-place.x(), -place.y());
    update();
}

void DiagramView::zoomBy(double factor)
{
    zoomAt(rect().center(), factor);
}

void DiagramView::showAll()
{
    m_transform.reset();
    update();
}

bool DiagramView::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const std::optional<std::size_t> box = boxAt(help->pos());
        const QStringList lines = box
            ? QStringList(toQt(m_diagram.boxes[*box].title)) + shownLines(m_diagram.boxes[*box], 40)
            : QStringList();
        QToolTip::showText(help->globalPos(), box ? plainTip(lines.join('\n')) : QString(), this);
        return true;
    }
    if (event->type() == QEvent::Leave) {
        m_hovered.reset();
        update();
    }
    return QWidget::event(event);
}

void DiagramView::wheelEvent(QWheelEvent* event)
{
    zoomAt(event->position(), std::pow(1.0015, event->angleDelta().y()));
}

void DiagramView::mousePressEvent(QMouseEvent* event)
{
    m_grip = event->position();
}

void DiagramView::mouseMoveEvent(QMouseEvent* event)
{
    if ((event->buttons() & Qt::LeftButton) != 0) {
        const QPointF shift = event->position() - std::exchange(m_grip, event->position());
        m_transform = transform() * QTransform::fromTranslate(shift.x(), shift.y());
        update();
    } else if (const std::optional<std::size_t> box = boxAt(event->position()); std::exchange(m_hovered, box) != box) {
        update();
    }
}

void DiagramView::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    showAll();
}

void DiagramView::keyPressEvent(QKeyEvent* event)
{
    constexpr double stride = 60;
    const int key = event->key();
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Minus ? 0.8 : 1.25);
    } else if (key == Qt::Key_Home) {
        showAll();
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        const QPointF way = std::array<QPointF, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}[key - Qt::Key_Left];
        m_transform = transform() * QTransform::fromTranslate(stride * way.x(), stride * way.y());
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void DiagramView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_nests && !isLaidOut()) {
        nest();
    }
    if (isLaidOut()) {
        painter.setTransform(transform());
        paintDiagram(painter);
        return;
    }
    // Only what is looked at is laid out.
    if (!m_layouter.isBusy()) {
        layOut();
    }
    painter.setPen(colors().faint);
    painter.drawText(rect(), Qt::AlignCenter, tr("Laying out…"));
}

QSize DiagramView::pictureSize() const
{
    return m_layout.bounds.size().toSize() + QSize(2 * space::medium, 2 * space::medium);
}

void DiagramView::paintPicture(QPainter& painter)
{
    painter.fillRect(QRect({}, pictureSize()), colors().surface);
    painter.translate(QPointF(space::medium, space::medium) - m_layout.bounds.topLeft());
    paintDiagram(painter);
}

QList<QStringList> DiagramView::table() const
{
    QList<QStringList> rows{{tr("From"), tr("Name"), tr("To")}};
    for (const DataDiagram::Arrow& arrow : m_diagram.arrows) {
        rows << QStringList{toQt(m_diagram.boxes[arrow.from].title), toQt(arrow.label),
                            toQt(m_diagram.boxes[arrow.to].title)};
    }
    return rows;
}

void DiagramView::paintDiagram(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < m_rects.size(); ++index) {
        paintBox(painter, index);
    }
    for (std::size_t index = 0; index < m_layout.routes.size(); ++index) {
        if (!m_nests || m_diagram.arrows[index].type != ArrowType::Contains) {
            paintArrow(painter, index);
        }
    }
}

void DiagramView::paintArrow(QPainter& painter, std::size_t index) const
{
    const DataDiagram::Arrow& arrow = m_diagram.arrows[index];
    const GraphLayout::Route& route = m_layout.routes[index];
    const bool isLit = m_hovered == arrow.from || m_hovered == arrow.to;
    const QColor plain = arrow.type == ArrowType::Refers ? colors().accentText : colors().muted;
    const QColor color = m_hovered && !isLit ? withAlpha(plain, 0.3) : plain;
    const QPen solid(color, isLit ? 1.8 : 1.1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    QPen line = solid;
    line.setStyle(arrow.type == ArrowType::Refers ? Qt::DashLine : Qt::SolidLine);
    painter.strokePath(route.path, line);
    painter.setPen(solid);
    if (arrow.type == ArrowType::Refers) {
        painter.drawPolyline(markAt(route.path, false, {{8, -4}, {0, 0}, {8, 4}}));
    } else {
        const bool contains = arrow.type == ArrowType::Contains;
        painter.setBrush(contains ? color : colors().surface);
        painter.drawPolygon(contains ? markAt(route.path, true, {{0, 0}, {5, -3}, {10, 0}, {5, 3}})
                                     : markAt(route.path, true, {{0, 0}, {10, -5.5}, {10, 5.5}}));
    }
    QRectF label({}, m_shape.edges[index].label);
    label.moveCenter(route.label);
    // Over nested boxes, many labels would hide what is in them.
    constexpr std::ptrdiff_t fewLinks = 8;
    if (m_nests && !isLit
        && std::ranges::count(m_diagram.arrows, ArrowType::Refers, &DataDiagram::Arrow::type) > fewLinks) {
        return;
    }
    painter.fillRect(m_nests ? label.adjusted(-2, 0, 2, 0) : QRectF(), withAlpha(colors().raised, 0.9));
    painter.setFont(textFont(11));
    painter.drawText(label, Qt::AlignCenter | Qt::TextDontClip, toQt(arrow.label));
}

void DiagramView::paintBox(QPainter& painter, std::size_t index) const
{
    const DataDiagram::Box& box = m_diagram.boxes[index];
    const Tone tone = index < m_tones.size() ? m_tones[index] : box.isAbstract ? Tone::Neutral : Tone::Accent;
    const QRectF& rect = m_rects[index];
    const QRectF head(rect.topLeft(), QSizeF(rect.width(), titleHeight));
    QPainterPath outline;
    outline.addRoundedRect(rect, 5, 5);
    QPainterPath band;
    band.addRect(head);
    painter.fillPath(outline,
                     rect.height() > m_shape.nodes[index].height() + 1 ? withAlpha(colors().accent, 0.04)
                                                                       : colors().raised);
    painter.fillPath(outline & band, tone == Tone::Neutral ? colors().sunken : softToneColor(tone));
    const bool isLacking = tone == Tone::Warning;
    painter.strokePath(outline,
                       QPen(m_hovered == index ? colors().accent
                                : isLacking    ? colors().warning
                                               : colors().strongBorder,
                            m_hovered == index || isLacking ? 1.6 : 1, isLacking ? Qt::DashLine : Qt::SolidLine));
    const auto write = [&](const QRectF& place, Qt::Alignment alignment, const QString& text) {
        const QRectF inner = place.adjusted(space::small, 0, -space::small, 0);
        painter.drawText(inner, static_cast<int>(alignment) | Qt::TextDontClip,
                         QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, inner.width() + 1));
    };
    painter.setPen(colors().text);
    painter.setFont(titleFont(box.isAbstract));
    write(head, m_nests ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter, toQt(box.title));
    painter.setPen(colors().muted);
    painter.setFont(codeFont(11));
    QRectF line(head.bottomLeft() + QPointF(0, space::tiny), QSizeF(rect.width(), boxLineHeight));
    for (const QString& text : shownLines(box)) {
        write(line, Qt::AlignLeft | Qt::AlignVCenter, text);
        line.translate(0, boxLineHeight);
    }
}

} // namespace covey
