#include "widgets/common/painting.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/replay/timeline.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace covey {
namespace {

/// From this width on, each step is a cell of its own.
constexpr double cellPixels = 9;

/// 1, 2 or 5 times a power of ten.
std::uint64_t roundStride(double least)
{
    for (std::uint64_t power = 1;; power *= 10) {
        for (const std::uint64_t stride : {power, 2 * power, 5 * power}) {
            if (static_cast<double>(stride) >= least) {
                return stride;
            }
        }
    }
}

void paintBadge(QPainter& painter, QPointF centre, const QString& iconName, Tone tone)
{
    painter.setPen(QPen(colors().surface, 1.5));
    painter.setBrush(toneColor(tone));
    painter.drawEllipse(centre, 8.5, 8.5);
    icon(iconName, &Colors::surface).paint(&painter, QRectF(centre - QPointF(6, 6), QSizeF(12, 12)).toRect());
}

} // namespace

bool Timeline::showsSteps() const
{
    return laneOf(Kind::Failure).width() / m_span >= cellPixels;
}

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(textFont(11));
    const std::array lanes = {std::pair(Kind::Failure, tr("Episodes")), std::pair(Kind::NewPair, tr("New pairs")),
                              std::pair(Kind::Slow, tr("Slow steps"))};
    for (const auto& [kind, label] : lanes) {
        const QRectF lane = laneOf(kind);
        painter.setPen(colors().muted);
        painter.drawText(QRectF(space::small, lane.top(), m_labelWidth, lane.height()), Qt::AlignVCenter, label);
        painter.fillRect(QRectF(lane.left(), std::round(lane.center().y()), lane.width(), 1), colors().border);
    }
    if (m_size == 0) {
        return;
    }
    const QRectF band = laneOf(Kind::Failure);
    QPainterPath outline;
    outline.addRoundedRect(band, 5, 5);
    painter.fillPath(outline, colors().surface);
    painter.setClipPath(outline);
    showsSteps() ? paintSteps(painter) : paintEpisodes(painter);
    paintMatches(painter);
    painter.setClipping(false);
    paintGaps(painter);
    paintAxis(painter);
    paintCursor(painter);
    paintLandmarks(painter);
    if (m_span < m_size) {
        const QRectF track = overview();
        const double scale = track.width() / m_size;
        paintBox(painter, track, 2, colors().hover);
        const double thumb = std::max(m_span * scale, 16.0);
        const double left = std::min(track.left() + m_first * scale, track.right() - thumb);
        paintBox(painter, QRectF(left, track.top(), thumb, track.height()), 2, colors().faint);
    }
}

void Timeline::paintEpisodes(QPainter& painter) const
{
    const QRectF band = laneOf(Kind::Failure);
    const QColor plain = blend(colors().surface, colors().accent, 0.13);
    const QColor other = blend(colors().surface, colors().accent, 0.24);
    painter.fillRect(band, plain);
    const auto episodeAt = [this](double x) { return m_recording->episodeAt(m_recording->positionAt(indexAt(x))); };
    const std::uint64_t inView = episodeAt(band.right()).number - episodeAt(band.left()).number + 1;
    if (static_cast<double>(inView) > band.width() / 2) {
        painter.setPen(colors().muted);
        painter.drawText(band.adjusted(space::medium, 0, 0, 0), Qt::AlignVCenter,
                         tr("%1 episodes; the wheel zooms in on them").arg(groupedNumber(inView)));
        return;
    }
    // At most one episode is looked at for each pixel.
    for (double x = band.left(); x < band.right();) {
        const RecordedEpisode episode = episodeAt(x + 0.5);
        const double end = std::min(xOf(m_recording->indexOf(episode.range.last) + 1.0), band.right());
        const double right = std::max(std::round(end), x + 1);
        const QRectF piece(x, band.top(), right - x, band.height());
        const bool isWide = piece.width() >= 3;
        const QColor stripe = episode.number % 2 == 0 ? other : plain;
        painter.fillRect(piece, isWide ? stripe : blend(plain, other, 0.5));
        const QString number = groupedNumber(episode.number);
        if (piece.width() > painter.fontMetrics().horizontalAdvance(number) + 2 * space::small) {
            painter.setPen(colors().muted);
            painter.drawText(piece.adjusted(6, 0, 0, 0), Qt::AlignVCenter, number);
        }
        x = right;
    }
}

void Timeline::paintSteps(QPainter& painter) const
{
    const QRectF band = laneOf(Kind::Failure);
    painter.setFont(codeFont(11));
    for (std::size_t index = indexAt(band.left()); index <= indexAt(band.right()); ++index) {
        const double left = std::round(xOf(index));
        const QRectF cell(left, band.top(), std::round(xOf(index + 1.0)) - left - 1, band.height());
        const Position position = m_recording->positionAt(index);
        const bool isReset = std::ranges::binary_search(m_recording->resets(), position);
        const bool failed = std::ranges::binary_search(m_recording->failures(), position);
        const double depth = index == m_current ? 0.34 : 0.13;
        const QColor tint = isReset ? colors().faint : colors().accent;
        painter.fillRect(cell, blend(colors().surface, failed ? colors().bad : tint, depth));
        if (cell.width() >= 34) {
            const QRectF room = cell.adjusted(3, 0, -3, 0);
            painter.setPen(isReset ? colors().muted : colors().text);
            painter.drawText(room, Qt::AlignCenter | Qt::TextSingleLine,
                             elidedName(m_nameAt(index), painter.fontMetrics(), qRound(room.width())));
        }
    }
    painter.setFont(textFont(11));
}

void Timeline::paintMatches(QPainter& painter) const
{
    const QRectF band = laneOf(Kind::Failure);
    for (auto match = std::ranges::lower_bound(m_matches, indexAt(band.left())); match != m_matches.end();) {
        const double left = xOf(*match);
        const double right = std::max(xOf(*match + 1.0) - 1, left + 2);
        if (left > band.right()) {
            return;
        }
        painter.fillRect(QRectF(left, band.bottom() - 5, right - left, 5), colors().good);
        match = std::lower_bound(match + 1, m_matches.end(), indexAt(right));
    }
}

void Timeline::paintGaps(QPainter& painter) const
{
    const QRectF band = laneOf(Kind::Failure);
    for (const PositionRange& range : std::span(m_recording->kept()).subspan(1)) {
        const double x = xOf(m_recording->indexOf(range.first));
        if (x < band.left() || x > band.right()) {
            continue;
        }
        painter.setPen(QPen(colors().surface, 6));
        painter.drawLine(QLineF(x + 2, band.top(), x - 2, band.bottom()));
        painter.setPen(QPen(colors().faint, 1));
        for (const double side : {-3, 3}) {
            painter.drawLine(QLineF(x + 2 + side, band.top() - 2, x - 2 + side, band.bottom() + 2));
        }
    }
}

void Timeline::paintAxis(QPainter& painter) const
{
    const QRectF band = laneOf(Kind::Failure);
    const std::uint64_t stride = roundStride(m_span / band.width() * 80);
    const Position from = m_recording->positionAt(indexAt(band.left()));
    const Position to = m_recording->positionAt(indexAt(band.right()));
    double taken = 0;
    painter.setPen(colors().muted);
    for (const PositionRange& range : m_recording->kept()) {
        if (range.last < from || range.first > to) {
            continue;
        }
        const std::uint64_t last = m_recording->stepAt(std::min(range.last, to));
        for (auto step = m_recording->stepAt(std::max(range.first, from)) / stride * stride; step <= last;
             step += stride) {
            const std::optional<Position> position = m_recording->positionOfStep(step);
            const double x = position ? xOf(m_recording->indexOf(*position) + 0.5) : 0;
            const QString label = groupedNumber(step);
            const double wide = painter.fontMetrics().horizontalAdvance(label);
            const double left = std::min(x - wide / 2, width() - wide - 2);
            if (x >= band.left() && x <= band.right() && left > taken) {
                painter.drawText(QRectF(left, 0, wide + 2, band.top() - 4), Qt::AlignBottom, label);
                painter.fillRect(QRectF(std::floor(x), band.top() - 3, 1, 3), colors().faint);
                taken = left + wide + space::medium;
            }
        }
    }
}

void Timeline::paintLandmarks(QPainter& painter) const
{
    std::optional<std::pair<Kind, int>> previous;
    const double cell = laneOf(Kind::Failure).width() / m_span;
    for (const Landmark& landmark : m_landmarks) {
        const QRectF lane = laneOf(landmark.kind);
        QPointF at(xOf(landmark.index + 0.5), std::round(lane.center().y()) + 0.5);
        const std::pair spot(landmark.kind, qRound(std::clamp(at.x(), -1.0, 1e6)));
        if (at.x() < lane.left() || at.x() > lane.right() || std::exchange(previous, spot) == spot) {
            continue;
        }
        painter.setPen(QPen(colors().surface, 1));
        if (landmark.kind == Kind::NewPair) {
            painter.setBrush(colors().accent);
            painter.drawEllipse(at, 3.5, 3.5);
        } else if (landmark.kind == Kind::Slow) {
            painter.setBrush(colors().warning);
            painter.drawPolygon(QPolygonF({at + QPointF(0, -5), at + QPointF(5, 4), at + QPointF(-5, 4)}));
        } else {
            // Where steps have names, a badge moves to the corner of its cell.
            if (cell >= 34) {
                at += QPointF((landmark.kind == Kind::Mark ? -1 : 1) * (cell / 2 - 8), -10);
            }
            switch (landmark.kind) {
            case Kind::Mark: paintBadge(painter, at, "bookmark", Tone::Accent); break;
            case Kind::Failure: paintBadge(painter, at, "close", Tone::Bad); break;
            default: paintBadge(painter, at, "compare", Tone::Warning);
            }
        }
    }
}

void Timeline::paintCursor(QPainter& painter) const
{
    const QRectF band = laneOf(Kind::Failure);
    const double x = xOf(m_current + 0.5);
    if (x < band.left() || x > band.right()) {
        return;
    }
    const QColor ink = hasFocus() ? colors().accent : colors().text;
    const double cell = band.width() / m_span;
    painter.setPen(QPen(ink, 2));
    painter.setBrush(Qt::NoBrush);
    if (cell >= cellPixels) {
        painter.drawRoundedRect(QRectF(x - cell / 2, band.top(), cell - 1, band.height()).intersected(band), 4, 4);
        return;
    }
    painter.drawLine(QLineF(x, band.top(), x, laneOf(Kind::Slow).bottom()));
    painter.setBrush(ink);
    painter.drawPolygon(
        QPolygonF({QPointF(x - 4, band.top() - 4), QPointF(x + 4, band.top() - 4), QPointF(x, band.top() + 1)}));
}

} // namespace covey
