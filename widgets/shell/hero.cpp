#include "widgets/shell/hero.h"

#include "widgets/common/painting.h"
#include "widgets/common/theme.h"

#include <QPainterPath>

namespace covey {
namespace {

constexpr std::array<QPointF, 12> heroStates{{{20, 128},
                                              {92, 62},
                                              {108, 178},
                                              {176, 116},
                                              {196, 34},
                                              {232, 196},
                                              {276, 84},
                                              {318, 156},
                                              {352, 36},
                                              {404, 106},
                                              {396, 198},
                                              {34, 30}}};
constexpr std::array<std::pair<int, int>, 13> heroEdges{
    {{0, 2}, {2, 3}, {1, 4}, {4, 6}, {2, 5}, {5, 7}, {3, 5}, {6, 8}, {8, 9}, {7, 10}, {10, 9}, {11, 1}, {4, 8}}};
constexpr std::array heroWalk{0, 1, 3, 6, 7, 9};

QPainterPath heroCurve(int from, int to)
{
    const QLineF line(heroStates.at(from), heroStates.at(to));
    QPainterPath path(line.p1());
    path.quadTo(line.center() + QPointF(line.dy(), -line.dx()) * 0.14, line.p2());
    return path;
}

} // namespace

void Hero::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QLinearGradient wash(rect().topLeft(), rect().bottomRight());
    wash.setColorAt(0.25, colors().surface);
    wash.setColorAt(1, colors().accentSoft);
    paintBox(painter, QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 14, wash, colors().border);
    if (width() < 980) {
        return;
    }
    painter.translate(width() - 450, (height() - 230) / 2.0);
    for (const auto& [from, to] : heroEdges) {
        painter.strokePath(heroCurve(from, to), QPen(withAlpha(colors().faint, 0.55), 1.2, Qt::DashLine));
    }
    for (std::size_t step = 1; step < heroWalk.size(); ++step) {
        painter.strokePath(heroCurve(heroWalk.at(step - 1), heroWalk.at(step)), QPen(colors().accent, 2.4));
    }
    for (int state = 0; const QPointF centre : heroStates) {
        const bool walked = std::ranges::count(heroWalk, state++) > 0;
        painter.setPen(QPen(walked ? colors().accent : colors().strongBorder, walked ? 2.4 : 1.5));
        painter.setBrush(colors().surface);
        painter.drawEllipse(centre, walked ? 9 : 7, walked ? 9 : 7);
    }
    const QPointF fault = heroStates.at(heroWalk.back());
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(colors().bad, 0.14));
    painter.drawEllipse(fault, 27, 27);
    painter.setPen(QPen(colors().bad, 2));
    painter.setBrush(colors().badSoft);
    painter.drawEllipse(fault, 19, 19);
    icon("bug", Tone::Bad).paint(&painter, QRect(fault.toPoint() - QPoint(11, 12), QSize(22, 22)));
}

} // namespace covey
