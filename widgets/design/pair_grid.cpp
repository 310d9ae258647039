#include "widgets/design/pair_grid.h"

#include "widgets/common/painting.h"
#include "widgets/common/theme.h"

namespace covey {
namespace {

constexpr int pairHeaderHeight = 16;
constexpr int leastNamedCell = 12;

} // namespace

PairGrid::PairGrid()
{
    setAccessibleName(tr("Possible pairs"));
    setMinimumHeight(60);
}

void PairGrid::setPairs(QStringList names, std::vector<bool> infeasible)
{
    m_names = std::move(names);
    m_infeasible = std::move(infeasible);
    const auto count = static_cast<int>(m_names.size());
    m_picture = QImage(count, count, QImage::Format_Indexed8);
    for (int first = 0; first < count; ++first) {
        uchar* row = m_picture.scanLine(first);
        for (int second = 0; second < count; ++second) {
            row[second] = isPossible(first, second) ? 1 : 0;
        }
    }
    update();
}

bool PairGrid::isPossible(qsizetype first, qsizetype second) const
{
    return m_infeasible.empty() || !m_infeasible[first * m_names.size() + second];
}

int PairGrid::nameWidth() const
{
    const int room = width() * 2 / 5;
    if (m_names.size() * leastNamedCell > std::min(height() - pairHeaderHeight, width() - room)) {
        return 0;
    }
    int widest = 0;
    for (const QString& name : m_names) {
        widest = std::max(widest, QFontMetrics(codeFont(11)).horizontalAdvance("00 " + name));
    }
    return std::min(widest + space::small, room);
}

QRectF PairGrid::cells() const
{
    const int top = nameWidth() > 0 ? pairHeaderHeight : 0;
    const double side = std::min({width() - nameWidth(), height() - top, 26 * static_cast<int>(m_names.size())});
    return {QPointF(nameWidth(), top), QSizeF(side, side)};
}

void PairGrid::paintNamed(QPainter& painter) const
{
    const QRectF all = cells();
    const double side = all.width() / static_cast<double>(m_names.size());
    const QFont font = codeFont(side < 16 ? 9 : 11);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int first = 0; first < m_names.size(); ++first) {
        const QString number = QString::number(first + 1);
        paintText(painter, {all.left() + first * side, 0, side, pairHeaderHeight}, number, font, colors().muted,
                  Qt::AlignHCenter, Qt::ElideNone);
        paintText(painter, {0, all.top() + first * side, all.left() - space::tiny, side}, number + ' ' + m_names[first],
                  font, colors().muted, Qt::AlignLeft, Qt::ElideMiddle);
        for (int second = 0; second < m_names.size(); ++second) {
            const QRectF cell(all.left() + second * side + 1.5, all.top() + first * side + 1.5, side - 3, side - 3);
            if (isPossible(first, second)) {
                paintBox(painter, cell, 3, blend(colors().surface, colors().accent, 0.7));
            } else {
                paintBox(painter, cell, 3, Qt::NoBrush, colors().strongBorder);
            }
        }
    }
}

void PairGrid::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (nameWidth() > 0) {
        paintNamed(painter);
    } else if (!m_names.isEmpty()) {
        m_picture.setColorTable({colors().sunken.rgb(), colors().accent.rgb()});
        painter.drawImage(cells(), m_picture);
    }
}

QString PairGrid::tipAt(QPoint place) const
{
    if (m_names.isEmpty() || !cells().adjusted(0, 0, -1, -1).contains(place)) {
        return {};
    }
    const QPointF cell = (place - cells().topLeft()) * static_cast<double>(m_names.size()) / cells().width();
    const auto first = static_cast<qsizetype>(cell.y());
    const auto second = static_cast<qsizetype>(cell.x());
    const QString words = isPossible(first, second) ? tr("%1 can be followed by %2") : tr("%1 is never followed by %2");
    return words.arg(m_names[first], m_names[second]);
}

bool PairGrid::event(QEvent* event)
{
    return answerToolTip(this, event, [this](QPoint place) { return tipAt(place); }) || QWidget::event(event);
}

} // namespace covey
