#include "widgets/canvas/diagram.h"
#include "widgets/common/theme.h"

#include <QPainter>

namespace covey {
namespace {

constexpr double receded = 0.3;
/// Below this scale, text is too small to be worth its time.
constexpr double legibleScale = 0.22;

bool holdsPicked(const Sketch::Arrow& arrow, const Picked& picked)
{
    return std::ranges::any_of(arrow.labels,
                               [&](const Sketch::Label& label) { return picked.commands.contains(label.command); });
}

void drawFitted(QPainter& painter, const QRectF& room, const QString& text)
{
    painter.drawText(room, Qt::AlignCenter | Qt::TextSingleLine,
                     QFontMetricsF(painter.font()).elidedText(text, Qt::ElideMiddle, room.width()));
}

void paintLabels(QPainter& painter, const Diagram& diagram, std::size_t index, const Picked& selected, bool standsOut)
{
    const Diagram::Route& route = diagram.routes[index];
    if (!route.labels.adjusted(-4, -4, 4, 4).contains(route.anchor)) {
        painter.setPen(QPen(colors().faint, 1, Qt::DotLine));
        painter.drawLine(route.anchor, route.labels.center());
    }
    painter.setPen(QPen(standsOut ? colors().accent : colors().strongBorder, 1));
    painter.setBrush(colors().raised);
    painter.drawRoundedRect(route.labels, 6, 6);
    const std::vector<Sketch::Label>& labels = diagram.sketch.arrows[index].labels;
    for (std::size_t at = 0; at < labels.size(); ++at) {
        const QRectF rect = diagram.labelRect(index, at);
        const bool isSelected = selected.commands.contains(labels[at].command);
        const QColor ink = isSelected ? colors().onAccent : labels[at].hasProblem ? colors().bad : colors().text;
        painter.setPen(Qt::NoPen);
        painter.setBrush(isSelected ? colors().accent : labels[at].hasProblem ? colors().badSoft : Qt::transparent);
        painter.drawRoundedRect(rect, 6, 6);
        if (labels[at].isGuarded) {
            const QPointF mark(rect.left() + 10, rect.center().y());
            painter.setBrush(isSelected ? ink : colors().warning);
            painter.drawPolygon(
                QPolygonF({mark + QPointF(0, -4), mark + QPointF(4, 0), mark + QPointF(0, 4), mark + QPointF(-4, 0)}));
        }
        QFont font = painter.font();
        font.setUnderline(labels[at].hasProblem);
        painter.setFont(font);
        painter.setPen(ink);
        drawFitted(painter, rect.adjusted(labels[at].isGuarded ? 16 : 5, 0, -5, 0), labels[at].text);
    }
}

void paintMode(QPainter& painter, const Diagram& diagram, std::size_t index, bool isSelected, bool withText)
{
    const QRectF box = diagram.boxes[index];
    const Sketch::Mode& mode = diagram.sketch.modes[index];
    const bool isOwn = index < diagram.sketch.ownModes;
    if (index == 0) {
        const QPointF dot(box.left() - 22, box.center().y());
        QPainterPath entry(dot);
        entry.lineTo(box.left() - 1, dot.y());
        paintArrow(painter, entry, QPen(colors().muted, 1.4));
        painter.drawEllipse(dot, 4, 4);
    }
    const QColor rim = mode.hasProblem ? colors().bad
        : isSelected                   ? colors().accent
        : isOwn                        ? blend(colors().accent, colors().surface, 0.45)
                                       : colors().faint;
    painter.setPen(QPen(rim, isSelected ? 2.5 : 1.4, isOwn && !mode.hasProblem ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(isSelected  ? colors().selection
                         : isOwn ? blend(colors().surface, colors().accent, 0.1)
                                 : colors().surface);
    if (!withText) {
        painter.setPen(QPen(colors().accent, 0));
        painter.setBrush(colors().accent);
    }
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    if (withText) {
        painter.setPen(isOwn ? colors().text : colors().muted);
        drawFitted(painter, box.adjusted(12, 0, -12, 0), mode.name);
    }
}

} // namespace

void paintArrow(QPainter& painter, const QPainterPath& path, const QPen& pen)
{
    painter.strokePath(path, pen);
    const QPointF tip = path.currentPosition();
    const QPointF before = path.elementAt(path.elementCount() - 2);
    const QPointF way = (tip - before) / std::max(QLineF(before, tip).length(), 1e-6);
    const QPointF across(-way.y(), way.x());
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF({tip + way, tip - way * 9 + across * 4, tip - way * 9 - across * 4}));
}

void paintDiagram(QPainter& painter, const Diagram& diagram, const QRectF& visible, const Picked& selected,
                  const Picked& focused)
{
    painter.setRenderHint(QPainter::Antialiasing);
    const bool withText = painter.transform().m11() > legibleScale;
    const std::vector<Sketch::Arrow>& arrows = diagram.sketch.arrows;
    const auto standsOut = [&](const Sketch::Arrow& arrow) {
        return focused.modes.contains(arrow.from) || focused.modes.contains(arrow.to) || holdsPicked(arrow, focused);
    };
    // With few arrows there is no tangle to see through.
    const bool dims = !focused.isEmpty() && arrows.size() > 12;
    for (const bool front : {false, true}) {
        painter.setOpacity(dims && !front ? receded : 1);
        for (std::size_t index = 0; index < arrows.size(); ++index) {
            const QPainterPath& path = diagram.routes[index].path;
            const bool isLit = front || holdsPicked(arrows[index], selected);
            if (standsOut(arrows[index]) == front
                && path.controlPointRect().adjusted(-9, -9, 9, 9).intersects(visible)) {
                paintArrow(painter, path,
                           isLit ? QPen(colors().accent, 1.8) : QPen(colors().faint, withText ? 1.2 : 0));
            }
        }
        painter.setFont(codeFont(11));
        for (std::size_t index = 0; index < arrows.size() && withText; ++index) {
            if (standsOut(arrows[index]) == front && diagram.routes[index].labels.intersects(visible)) {
                paintLabels(painter, diagram, index, selected, front);
            }
        }
    }
    painter.setFont(textFont(13, QFont::DemiBold));
    for (std::size_t index = 0; index < diagram.boxes.size(); ++index) {
        if (diagram.boxes[index].adjusted(-30, -3, 3, 3).intersects(visible)) {
            paintMode(painter, diagram, index, selected.modes.contains(index), withText);
        }
    }
}

} // namespace covey
