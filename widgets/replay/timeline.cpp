#include "widgets/replay/timeline.h"

#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QHelpEvent>
#include <QToolTip>

#include <cmath>

namespace covey {
namespace {

constexpr double axisHeight = 18;
constexpr double bandHeight = 26;
constexpr double laneHeight = 15;
constexpr double snapPixels = 6;
constexpr double fewestInView = 8;

} // namespace

Timeline::Timeline()
{
    setAccessibleName(tr("Timeline"));
    setAccessibleDescription(tr("The arrow keys step, Page Up and Page Down move by an episode, + and - zoom."));
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(static_cast<int>(axisHeight + bandHeight + 2 * laneHeight) + space::medium);
    const QFontMetrics metrics(textFont(11));
    for (const QString& label : {tr("Episodes"), tr("New pairs"), tr("Slow steps")}) {
        m_labelWidth = std::max(m_labelWidth, metrics.horizontalAdvance(label) + space::large + space::tiny);
    }
}

void Timeline::setRecording(std::shared_ptr<const Recording> recording, std::function<QString(std::size_t)> nameAt)
{
    m_recording = std::move(recording);
    m_nameAt = std::move(nameAt);
    m_size = m_recording->size();
    m_landmarks.clear();
    m_matches.clear();
    m_current = 0;
    m_first = 0;
    m_span = std::max<double>(m_size, 1);
    update();
}

void Timeline::setLandmarks(std::vector<Landmark> landmarks)
{
    m_landmarks = std::move(landmarks);
    std::ranges::stable_sort(m_landmarks, {}, &Landmark::kind);
    update();
}

void Timeline::setMatches(std::vector<std::size_t> matches)
{
    m_matches = std::move(matches);
    update();
}

void Timeline::setCurrent(std::size_t index)
{
    m_current = index;
    const double middle = index + 0.5;
    if (middle < m_first || middle > m_first + m_span) {
        scrollTo(middle - m_span / 2);
    }
    update();
}

void Timeline::zoomBy(double factor)
{
    zoomAround(factor, m_current + 0.5);
}

QPoint Timeline::pointOf(std::size_t index, Kind kind) const
{
    return QPointF(xOf(index + 0.5), laneOf(kind).center().y()).toPoint();
}

QRectF Timeline::laneOf(Kind kind) const
{
    const double across = width() - m_labelWidth - space::medium;
    const double lanes = axisHeight + bandHeight + 3;
    switch (kind) {
    case Kind::NewPair: return {1.0 * m_labelWidth, lanes, across, laneHeight};
    case Kind::Slow: return {1.0 * m_labelWidth, lanes + laneHeight, across, laneHeight};
    default: return {1.0 * m_labelWidth, axisHeight, across, bandHeight};
    }
}

QRectF Timeline::overview() const
{
    const QRectF last = laneOf(Kind::Slow);
    return {last.left(), last.bottom() + 3, last.width(), 4};
}

double Timeline::xOf(double index) const
{
    const QRectF band = laneOf(Kind::Failure);
    return band.left() + (index - m_first) / m_span * band.width();
}

std::size_t Timeline::indexAt(double x) const
{
    const QRectF band = laneOf(Kind::Failure);
    const double index = m_first + (x - band.left()) / band.width() * m_span;
    return static_cast<std::size_t>(std::clamp(index, 0.0, std::max<double>(m_size, 1) - 1));
}

const Timeline::Landmark* Timeline::landmarkNear(QPointF point) const
{
    const Landmark* nearest = nullptr;
    double least = snapPixels;
    for (const Landmark& landmark : m_landmarks) {
        const QRectF lane = laneOf(landmark.kind);
        const double distance = std::abs(xOf(landmark.index + 0.5) - point.x());
        if (distance <= least && point.y() >= lane.top() && point.y() <= lane.bottom()) {
            least = distance;
            nearest = &landmark;
        }
    }
    return nearest;
}

QString Timeline::tipAt(QPointF point) const
{
    const Landmark* landmark = landmarkNear(point);
    const Position position = m_recording->positionAt(landmark != nullptr ? landmark->index : indexAt(point.x()));
    const RecordedEpisode episode = m_recording->episodeAt(position);
    QString tip = episode.hasStart && episode.range.first == position
        ? tr("The reset of episode %1").arg(groupedNumber(episode.number))
        : tr("Step %1, in episode %2").arg(groupedNumber(m_recording->stepAt(position)), groupedNumber(episode.number));
    if (landmark != nullptr) {
        return tip + '\n' + landmark->tip;
    }
    const std::vector<PositionRange>& kept = m_recording->kept();
    for (std::size_t range = 1; range < kept.size(); ++range) {
        if (std::abs(xOf(m_recording->indexOf(kept[range].first)) - point.x()) <= snapPixels) {
            const std::uint64_t steps
                = m_recording->stepAt(kept[range].first) - m_recording->stepAt(kept[range - 1].last);
            return tr("About %1 steps are left out here").arg(compactNumber(steps));
        }
    }
    return tip;
}

void Timeline::zoomAround(double factor, double index)
{
    const double all = std::max<double>(m_size, 1);
    const double span = std::clamp(m_span / factor, std::min(fewestInView, all), all);
    const double first = index - (index - m_first) * span / m_span;
    m_span = span;
    scrollTo(first);
}

void Timeline::scrollTo(double first)
{
    m_first = std::clamp(first, 0.0, std::max(m_size - m_span, 0.0));
    update();
}

bool Timeline::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_size == 0) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), this, QRect(help->pos(), QSize(2, 2)));
    return true;
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    m_draggingOverview = m_span < m_size && event->position().y() >= overview().top() - 2;
    const Landmark* landmark = m_draggingOverview ? nullptr : landmarkNear(event->position());
    if (landmark != nullptr && event->button() == Qt::LeftButton) {
        Q_EMIT chosen(landmark->index);
    } else {
        mouseMoveEvent(event);
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton) || m_size == 0) {
        return;
    }
    const QRectF track = overview();
    const double x = std::clamp(event->position().x(), track.left(), track.right());
    if (m_draggingOverview) {
        scrollTo((x - track.left()) / track.width() * m_size - m_span / 2);
    } else {
        const auto firstInView = static_cast<std::size_t>(std::ceil(m_first - 0.5));
        const auto lastInView = static_cast<std::size_t>(m_first + m_span - 0.5);
        Q_EMIT chosen(std::clamp(indexAt(x), firstInView, lastInView));
    }
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    zoomBy(1.0 / std::max<double>(m_size, 1));
}

void Timeline::wheelEvent(QWheelEvent* event)
{
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y()) || event->modifiers().testFlag(Qt::ShiftModifier)) {
        scrollTo(m_first - (turn.x() + turn.y()) / 1200.0 * m_span);
    } else {
        zoomAround(std::pow(1.6, turn.y() / 120.0), indexAt(event->position().x()) + 0.5);
    }
}

void Timeline::keyPressEvent(QKeyEvent* event)
{
    if (m_size == 0) {
        return QWidget::keyPressEvent(event);
    }
    const std::size_t stride = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    const auto episodeOf = [this](std::size_t index) { return m_recording->episodeAt(m_recording->positionAt(index)); };
    const auto go = [this](std::size_t index) { Q_EMIT chosen(std::min(index, m_size - 1)); };
    switch (event->key()) {
    case Qt::Key_Left: return go(m_current - std::min(stride, m_current));
    case Qt::Key_Right: return go(m_current + stride);
    case Qt::Key_Home: return go(0);
    case Qt::Key_End: return go(m_size);
    case Qt::Key_PageUp:
        return go(m_recording->indexOf(episodeOf(std::max<std::size_t>(m_current, 1) - 1).range.first));
    case Qt::Key_PageDown: return go(m_recording->indexOf(episodeOf(m_current).range.last + 1));
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoomBy(2);
    case Qt::Key_Minus: return zoomBy(0.5);
    default: return QWidget::keyPressEvent(event);
    }
}

} // namespace covey
