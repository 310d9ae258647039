#include "widgets/canvas/diagram.h"
#include "widgets/common/theme.h"

namespace covey {
namespace {

constexpr double receded = 0.3;

/// Smaller text is not worth the time that it takes to paint.
bool isLegible(const QPainter& painter)
{
    return painter.transform().m11() > 0.22;
}

bool holdsPicked(const Sketch::Arrow& arrow, const Picked& picked)
{
    return std::ranges::any_of(arrow.labels,
                               [&](const Sketch::Label& label) { return picked.commands.contains(label.command); });
}

void paintCommandLabel(QPainter& painter, const QRectF& rect, const Sketch::Label& label, bool isSelected, QFont font)
{
    QColor ink = label.hasProblem ? colors().bad : colors().text;
    if (isSelected) {
        ink = colors().onAccent;
        paintBox(painter, rect, 6, colors().accent);
    } else if (label.hasProblem) {
        paintBox(painter, rect, 6, colors().badSoft);
    }
    if (label.isGuarded) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(isSelected ? ink : colors().warning);
        painter.drawPolygon(
            QPolygonF({{0, -4}, {4, 0}, {0, 4}, {-4, 0}}).translated(rect.left() + 10, rect.center().y()));
    }
    if (label.hasProblem) {
        font.setUnderline(true);
    }
    paintText(painter, rect.adjusted(label.isGuarded ? 16 : 5, 0, -5, 0), label.text, font, ink, Qt::AlignHCenter,
              Qt::ElideMiddle);
}

void paintLabels(QPainter& painter, const Diagram& diagram, std::size_t index, const Picked& selected, bool standsOut,
                 const QFont& font)
{
    const Diagram::Route& route = diagram.routes[index];
    if (!route.label.adjusted(-4, -4, 4, 4).contains(route.anchor)) {
        painter.setPen(QPen(colors().faint, 1, Qt::DotLine));
        painter.drawLine(route.anchor, route.label.center());
    }
    paintBox(painter, route.label, 6, colors().raised, standsOut ? colors().accent : colors().strongBorder);
    for (std::size_t at = 0; const Sketch::Label& label : diagram.sketch.arrows[index].labels) {
        paintCommandLabel(painter, diagram.labelRect(index, at++), label, selected.commands.contains(label.command),
                          font);
    }
}

void paintMode(QPainter& painter, const Diagram& diagram, std::size_t index, bool isSelected, const QFont& font)
{
    const QRectF box = diagram.boxes[index];
    const Sketch::Mode& mode = diagram.sketch.modes[index];
    const bool isOwn = index < diagram.sketch.ownModes;
    if (index == 0) {
        const QPointF dot(box.left() - 22, box.center().y());
        QPainterPath entry(dot);
        entry.lineTo(box.left(), dot.y());
        paintEdge(painter, entry, QPen(colors().muted, 1.4));
        painter.drawEllipse(dot, 4, 4);
    }
    if (!isLegible(painter)) {
        return paintBox(painter, box, box.height() / 2, colors().accent, QPen(colors().accent, 0));
    }
    QPen outline(colors().faint, 1.4, Qt::DashLine);
    QColor fill = colors().surface;
    if (isSelected) {
        outline = QPen(colors().accent, 2.5);
        fill = colors().selection;
    } else if (isOwn) {
        outline = QPen(blend(colors().accent, colors().surface, 0.45), 1.4);
        fill = blend(colors().surface, colors().accent, 0.1);
    }
    paintBox(painter, box, box.height() / 2, fill,
             mode.hasProblem ? QPen(colors().bad, outline.widthF(), Qt::DashLine) : outline);
    paintText(painter, box.adjusted(12, 0, -12, 0), mode.name, font, isOwn ? colors().text : colors().muted,
              Qt::AlignHCenter, Qt::ElideMiddle);
}

} // namespace

void paintDiagram(QPainter& painter, const Diagram& diagram, const QRectF& visible, const Picked& selected,
                  const Picked& focused)
{
    const bool withText = isLegible(painter);
    const QFont labelFont = codeFont(11);
    const QFont modeFont = textFont(13, QFont::DemiBold);
    const std::vector<Sketch::Arrow>& arrows = diagram.sketch.arrows;
    const auto standsOut = [&](const Sketch::Arrow& arrow) {
        return focused.modes.contains(arrow.from) || focused.modes.contains(arrow.to) || holdsPicked(arrow, focused);
    };
    // A few arrows are easy to follow without that.
    const bool dims = !focused.isEmpty() && arrows.size() > 12;
    for (const bool front : {false, true}) {
        painter.setOpacity(dims && !front ? receded : 1);
        for (std::size_t index = 0; index < arrows.size(); ++index) {
            const QPainterPath& path = diagram.routes[index].path;
            const bool isLit = front || holdsPicked(arrows[index], selected);
            if (standsOut(arrows[index]) == front
                && path.controlPointRect().adjusted(-9, -9, 9, 9).intersects(visible)) {
                paintEdge(painter, path, isLit ? QPen(colors().accent, 1.8) : QPen(colors().faint, withText ? 1.2 : 0));
            }
        }
        for (std::size_t index = 0; index < arrows.size() && withText; ++index) {
            if (standsOut(arrows[index]) == front && diagram.routes[index].label.intersects(visible)) {
                paintLabels(painter, diagram, index, selected, front, labelFont);
            }
        }
    }
    for (std::size_t index = 0; index < diagram.boxes.size(); ++index) {
        if (diagram.boxes[index].adjusted(-30, -3, 3, 3).intersects(visible)) {
            paintMode(painter, diagram, index, selected.modes.contains(index), modeFont);
        }
    }
}

} // namespace covey
