#include "widgets/data/diagram_view.h"

#include "widgets/common/words.h"
#include "widgets/data/nested_layout.h"

#include <cmath>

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

QRectF titleBarOf(const QRectF& box)
{
    return {box.topLeft(), QSizeF(box.width(), titleHeight)};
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

/// For when Graphviz is missing.
GraphLayout layOutInRows(const GraphShape& shape)
{
    QSizeF cell;
    for (const QSizeF box : shape.nodes) {
        cell = cell.expandedTo(box + QSizeF(90, 60));
    }
    const auto columns = static_cast<std::size_t>(std::ceil(std::sqrt(shape.nodes.size())));
    std::vector<QPointF> centres;
    for (std::size_t box = 0; box < shape.nodes.size(); ++box) {
        const std::size_t row = box / columns;
        centres.emplace_back(cell.width() * (box % columns), cell.height() * row);
    }
    return layOutAt(shape, centres);
}

} // namespace

DiagramView::DiagramView(const QString& name, bool nests)
    : GraphView(name, {.largestFit = 1.15})
    , m_nests(nests)
{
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
             label.empty() ? QSizeF(0, 0) : QSizeF(metrics.horizontalAdvance(toQt(label)), metrics.height())});
    }
    m_diagram = std::move(diagram);
    m_tones.clear();
    if (std::exchange(m_shape, shape) != shape) {
        m_layout = {};
        m_layouter.cancel();
        showAll();
    }
    graphChanged();
}

void DiagramView::setTones(std::vector<Tone> tones)
{
    m_tones = std::move(tones);
    redraw();
}

void DiagramView::layOut()
{
    if (m_nests) {
        m_layout = nestedLayout();
        return showAll();
    }
    m_layouter.start(m_shape, size(), [this](const Result<GraphLayout>& layout) {
        m_layout = layout ? *layout : layOutInRows(m_shape);
        showAll();
    });
}

GraphLayout DiagramView::nestedLayout() const
{
    std::vector<int> parents(m_shape.nodes.size(), -1);
    for (const DataDiagram::Arrow& arrow : m_diagram.arrows) {
        if (arrow.type == ArrowType::Contains) {
            parents[arrow.to] = static_cast<int>(arrow.from);
        }
    }
    GraphLayout layout{nestBoxes(m_shape.nodes, parents, size())};
    for (const QRectF& box : layout.boxes) {
        layout.bounds |= box;
    }
    for (const auto& [from, to, label] : m_shape.edges) {
        layout.routes.push_back(routeBetween(titleBarOf(layout.boxes[from]), titleBarOf(layout.boxes[to]), label));
    }
    return layout;
}

QString DiagramView::tipAt(QPointF point) const
{
    const std::optional<std::size_t> index = nodeAt(point);
    if (!index) {
        return {};
    }
    const DataDiagram::Box& box = m_diagram.boxes[*index];
    return (QStringList(toQt(box.title)) + shownLines(box, 40)).join('\n');
}

void DiagramView::paintBackdrop(QPainter& painter)
{
    // Only what is looked at is laid out.
    if (!isLaidOut() && !m_layouter.isBusy()) {
        layOut();
    }
    if (!isLaidOut()) {
        paintText(painter, rect(), tr("Laying out…"), textFont(), colors().faint, Qt::AlignHCenter);
    }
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

void DiagramView::paintGraph(QPainter& painter, const Exposure& exposure) const
{
    for (std::size_t index = 0; index < m_layout.boxes.size(); ++index) {
        paintNode(painter, index, exposure.hovered == index);
    }
    for (std::size_t index = 0; index < m_layout.routes.size(); ++index) {
        if (!m_nests || m_diagram.arrows[index].type != ArrowType::Contains) {
            paintArrow(painter, index, exposure.hovered);
        }
    }
}

void DiagramView::paintArrow(QPainter& painter, std::size_t index, std::optional<std::size_t> hovered) const
{
    const DataDiagram::Arrow& arrow = m_diagram.arrows[index];
    const EdgeRoute& route = m_layout.routes[index];
    const bool isLit = hovered == arrow.from || hovered == arrow.to;
    const bool refers = arrow.type == ArrowType::Refers;
    const QColor color = withAlpha(refers ? colors().accentText : colors().muted, hovered && !isLit ? 0.3 : 1);
    const QPen pen(color, isLit ? 1.8 : 1.1, refers ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap);
    if (refers) {
        paintEdge(painter, route.path, pen, EdgeMark::OpenArrow);
    } else {
        paintEdge(painter, route.path, pen, arrow.type == ArrowType::Contains ? EdgeMark::Diamond : EdgeMark::Triangle);
    }
    // Over nested boxes, many labels would hide what is in them.
    constexpr std::ptrdiff_t fewLinks = 8;
    if (!m_nests || isLit
        || std::ranges::count(m_diagram.arrows, ArrowType::Refers, &DataDiagram::Arrow::type) <= fewLinks) {
        paintEdgeLabel(painter, route.label, toQt(arrow.label), textFont(11), color,
                       withAlpha(colors().raised, m_nests ? 0.9 : 0));
    }
}

void DiagramView::paintNode(QPainter& painter, std::size_t index, bool isHovered) const
{
    const DataDiagram::Box& box = m_diagram.boxes[index];
    const Tone usual = box.isAbstract ? Tone::Neutral : Tone::Accent;
    const Tone tone = index < m_tones.size() ? m_tones[index] : usual;
    const QRectF& rect = m_layout.boxes[index];
    const bool holdsOthers = rect.height() > m_shape.nodes[index].height() + 1;
    QPainterPath outline;
    outline.addRoundedRect(rect, 5, 5);
    QPainterPath titleBar;
    titleBar.addRect(titleBarOf(rect));
    painter.fillPath(outline, holdsOthers ? withAlpha(colors().accent, 0.04) : colors().raised);
    painter.fillPath(outline & titleBar, tone == Tone::Neutral ? colors().sunken : softToneColor(tone));
    const QPen pen = tone == Tone::Warning ? QPen(colors().warning, 1.6, Qt::DashLine) : QPen(colors().strongBorder);
    painter.strokePath(outline, isHovered ? QPen(colors().accent, 1.6, pen.style()) : pen);

    const QRectF title = titleBarOf(rect).adjusted(space::small, 0, -space::small, 0);
    paintText(painter, title, toQt(box.title), titleFont(box.isAbstract), colors().text,
              m_nests ? Qt::AlignLeft : Qt::AlignHCenter);
    QRectF line(title.bottomLeft() + QPointF(0, space::tiny), QSizeF(title.width(), boxLineHeight));
    const QFont font = codeFont(11);
    for (const QString& text : shownLines(box)) {
        paintText(painter, line, text, font, colors().muted);
        line.translate(0, boxLineHeight);
    }
}

} // namespace covey
