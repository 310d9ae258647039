#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/views/pair_heat_map.h"

#include "widgets/common/painting.h"
#include <cmath>

namespace covey {
namespace {

/// From -1, much rarer, to 1, much more common.
QColor differenceColor(double change)
{
    return blend(colors().hover, seriesColor(change < 0 ? 1 : 0), std::min(std::abs(change), 1.0));
}

void paintNeverSeen(QPainter& painter, const QRectF& cell, double radius)
{
    paintBox(painter, cell.adjusted(0.5, 0.5, -0.5, -0.5), radius, colors().warningSoft,
             QPen(colors().warning, 1, cell.height() > 16 ? Qt::DashLine : Qt::SolidLine));
}

void paintInfeasible(QPainter& painter, const QRectF& cell, double radius)
{
    paintBox(painter, cell, radius, colors().sunken);
    const double arm = std::min(4.0, std::min(cell.width(), cell.height()) / 4);
    painter.setPen(QPen(colors().faint, 1.1));
    painter.drawLine(cell.center() + QPointF(-arm, arm), cell.center() + QPointF(arm, -arm));
}

} // namespace

QColor PairHeatMap::cellColor(std::size_t index) const
{
    const double count = m_counts[index];
    if (m_before.empty()) {
        // The scale spans at least a factor of ten, so that even counts look even.
        const double low = std::max(1.0, std::min<double>(m_least, m_most / 10.0));
        return count == 0 ? QColor() : heatColor(std::log(count / low) / std::log(std::max(m_most / low, 10.0)));
    }
    const double before = m_before[index];
    if (count == 0 && before == 0) {
        return {};
    }
    if (count == 0 || before == 0) {
        return differenceColor(count == 0 ? -1 : 1);
    }
    return differenceColor(std::clamp(std::log2(count / m_total / (before / m_beforeTotal)) / 3, -0.8, 0.8));
}

QString PairHeatMap::cellText(std::size_t index) const
{
    const double count = m_counts[index];
    if (m_before.empty()) {
        return compactNumber(count);
    }
    if (count == 0 || m_before[index] == 0) {
        return count == 0 ? tr("lost") : tr("new");
    }
    const double ratio = count / m_total / (m_before[index] / m_beforeTotal);
    if (std::abs(ratio - 1) < 0.05) {
        return "=";
    }
    return ratio > 1 ? QString("×%L1").arg(ratio, 0, 'f', ratio < 10)
                     : QString("÷%L1").arg(1 / ratio, 0, 'f', ratio > 0.1);
}

void PairHeatMap::paintPicture(QPainter& painter)
{
    if (m_names.isEmpty()) {
        return;
    }
    const Geometry at = geometry();
    painter.setRenderHint(QPainter::Antialiasing);
    paintNames(painter, at);
    paintLegend(painter);
    painter.setClipRect(at.view.adjusted(-1, -1, 1, 1));
    if (at.labelled) {
        paintCells(painter, at);
    } else {
        paintFineCells(painter, at);
    }
}

void PairHeatMap::paintCells(QPainter& painter, const Geometry& at) const
{
    const double gap = at.cell.height() > 20 ? 1.5 : 0.5;
    const double radius = at.cell.height() > 20 ? 4 : 0;
    const QColor blank = m_before.empty() ? colors().hover : colors().sunken;
    const bool numbered = at.cell.width() >= 36 && at.cell.height() >= 17;
    const Cell first = cellAt(at.view.topLeft() + QPointF(0.5, 0.5)).value_or(Cell());
    const Cell last = cellAt(at.view.bottomRight() - QPointF(0.5, 0.5)).value_or(Cell());
    painter.setFont(textFont(at.cell.width() >= 46 ? 11 : 10, QFont::Medium));
    for (CommandId row = first.first; row <= last.first; ++row) {
        for (CommandId column = first.second; column <= last.second; ++column) {
            const std::size_t index = indexOf({row, column});
            const QRectF cell = QRectF(at.origin + QPointF(column * at.cell.width(), row * at.cell.height()), at.cell)
                                    .adjusted(gap, gap, -gap, -gap);
            const QColor color = cellColor(index);
            if (!color.isValid() && isInfeasible(index)) {
                paintInfeasible(painter, cell, radius);
            } else if (!color.isValid() && m_total > 0 && m_before.empty()) {
                paintNeverSeen(painter, cell, radius);
            } else {
                paintBox(painter, cell, radius, color.isValid() ? color : blank);
            }
            if (color.isValid() && numbered) {
                painter.setPen(inkOn(color));
                painter.drawText(cell, Qt::AlignCenter, cellText(index));
            } else if (color.isValid() && !m_before.empty() && (m_before[index] == 0 || m_counts[index] == 0)) {
                painter.setPen(inkOn(color));
                painter.drawText(cell, Qt::AlignCenter, m_counts[index] == 0 ? "−" : "+");
            }
        }
    }
}

void PairHeatMap::paintFineCells(QPainter& painter, const Geometry& at) const
{
    const int count = static_cast<int>(m_names.size());
    const QRgb impossible = colors().sunken.rgb();
    const QRgb unseen = m_total > 0 && m_before.empty() ? blend(colors().warningSoft, seriesColor(1), 0.45).rgb()
                                                        : colors().hover.rgb();
    QImage image(count, count, QImage::Format_RGB32);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    for (std::size_t index = 0; index < m_counts.size(); ++index) {
        const QColor color = m_counts[index] > 0 || !m_before.empty() ? cellColor(index) : QColor();
        const QRgb blank = isInfeasible(index) ? impossible : unseen;
        pixels[index] = color.isValid() ? color.rgb() : blank;
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, at.cell.height() < 1);
    painter.drawImage(QRectF(at.origin, at.cell * count), image);
}

void PairHeatMap::paintNames(QPainter& painter, const Geometry& at) const
{
    painter.setPen(colors().muted);
    if (!at.labelled) {
        painter.setFont(textFont(11));
        painter.drawText(at.view.topLeft() - QPointF(0, 5), tr("then … (scroll to zoom)"));
        painter.save();
        painter.translate(at.view.topLeft() - QPointF(18, 0));
        painter.rotate(-90);
        painter.drawText(QRectF(-at.view.height(), 0, at.view.height(), 14), Qt::AlignRight, tr("first …"));
        painter.restore();
        return;
    }
    painter.setFont(codeFont(at.cell.height() < 14 ? 10 : 11));
    const QFontMetricsF metrics(painter.font());
    for (int index = 0; index < m_names.size(); ++index) {
        const QPointF middle = at.origin + QPointF(at.cell.width(), at.cell.height()) * (index + 0.5);
        const auto name = [&](double room) {
            return m_names[index].contains('.')
                ? elidedName(m_names[index].simplified(), painter.fontMetrics(), static_cast<int>(room))
                : metrics.elidedText(m_names[index].simplified(), Qt::ElideMiddle, room);
        };
        if (middle.y() > at.view.top() && middle.y() < at.view.bottom()) {
            const QRectF row(space::tiny, middle.y() - 10, at.view.left() - space::tiny - 5, 20);
            painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, name(row.width()));
        }
        if (middle.x() > at.view.left() && middle.x() < at.view.right()) {
            painter.save();
            painter.translate(middle.x(), at.view.top() - 4);
            if (at.slanted) {
                painter.rotate(-45);
                painter.drawText(QPointF(2, 2), name((at.view.top() - 9) / 0.71));
            } else {
                painter.drawText(QRectF(-100, -14, 200, 14), Qt::AlignCenter, name(at.cell.width()));
            }
            painter.restore();
        }
    }
}

void PairHeatMap::paintLegend(QPainter& painter) const
{
    const bool difference = !m_before.empty();
    const double low = std::max(1.0, std::min<double>(m_least, m_most / 10.0));
    painter.setFont(textFont(11));
    QPointF at(space::small, height() - 17);
    const auto write = [&](const QString& text, double gap) {
        const double width = QFontMetricsF(painter.font()).horizontalAdvance(text);
        painter.setPen(colors().muted);
        painter.drawText(QRectF(at, QSizeF(width + 2, 11)), Qt::AlignVCenter | Qt::TextDontClip, text);
        at.rx() += width + gap;
    };
    const auto swatch
        = [&](double width) { return QRectF(std::exchange(at, at + QPointF(width + 5, 0)), QSizeF(width, 11)); };
    write(difference ? tr("rarer") : compactNumber(std::round(low)), 5);
    const QRectF ramp = swatch(width() < 360 && !difference ? 28 : 64);
    QLinearGradient gradient(ramp.topLeft(), ramp.topRight());
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        gradient.setColorAt(share, difference ? differenceColor(2 * share - 1) : heatColor(share));
    }
    paintBox(painter, ramp.adjusted(0, 2, 0, -2), 3, gradient);
    write(difference ? tr("more common") : compactNumber(std::max<double>(m_most, 10)), space::medium);
    if (!difference) {
        paintNeverSeen(painter, swatch(11), 2);
        write(tr("never seen"), space::medium);
        paintInfeasible(painter, swatch(11), 2);
        write(tr("infeasible"), 0);
    }
}

void PairHeatMap::paintEvent(QPaintEvent* /*event*/)
{
    if (m_cache.size() != size() * devicePixelRatioF()) {
        m_cache = QPixmap(size() * devicePixelRatioF());
        m_cache.setDevicePixelRatio(devicePixelRatioF());
        m_cache.fill(colors().surface);
        QPainter still(&m_cache);
        paintPicture(still);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_cache);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(geometry().view.adjusted(-3, -3, 3, 3));
    const auto outline = [&](const std::optional<Cell>& cell, const QColor& color, double width) {
        if (cell) {
            const QRectF box = cellRect(cell->first, cell->second);
            paintBox(painter, box, box.height() > 20 ? 5 : 1, Qt::NoBrush, QPen(color, width));
        }
    };
    outline(m_hovered, colors().muted, 1.2);
    outline(m_current, colors().text, 1.6);
    outline(hasFocus() ? m_selected : std::nullopt, colors().accentText, 2);
}

} // namespace covey
