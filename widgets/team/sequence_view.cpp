#include "widgets/team/sequence_view.h"

#include "widgets/common/painting.h"
#include "widgets/common/words.h"
#include "widgets/team/team_words.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <set>

namespace covey {
namespace {

constexpr int namesHeight = 28;
constexpr int messageHeight = 26;
constexpr double leastPitch = 76;
constexpr int largestPicture = 8000;

} // namespace

SequenceView::SequenceView(Playhead& playhead)
    : m_playhead(playhead)
{
    setFrameShape(NoFrame);
    setAccessibleName(tr("Sequence diagram"));
    viewport()->setAutoFillBackground(false);
    connect(&playhead, &Playhead::cycleChanged, this, &SequenceView::collect);
    connect(&playhead, &Playhead::selectionChanged, this, &SequenceView::collect);
    connect(&playhead, &Playhead::positionChanged, this, &SequenceView::follow);
    connect(&playhead, &Playhead::frameChanged, viewport(), qOverload<>(&QWidget::update));
}

void SequenceView::setBroadcastsShown(bool shown)
{
    m_showsBroadcasts = shown;
    collect();
}

void SequenceView::collect()
{
    const std::vector<team::Event>& events = m_playhead.cycle().events;
    const team::MemberId selected = m_playhead.selected();
    std::set<team::MemberId> members;
    m_rows.clear();
    for (std::size_t index = 0; index < events.size(); ++index) {
        const team::Event& event = events[index];
        if (team::isMessage(event.act) && (m_showsBroadcasts || !team::isBroadcast(event.act))
            && (selected == team::nobody || event.member == selected || event.peer == selected)) {
            m_rows.push_back(index);
            members.insert({event.member, event.peer});
        }
    }
    members.erase(team::nobody);
    m_columns.assign(members.begin(), members.end());
    fitScrollBars();
    follow();
}

double SequenceView::pitch() const
{
    return std::max(leastPitch, viewport()->width() / std::max(1.0, static_cast<double>(m_columns.size())));
}

double SequenceView::lifelineOf(team::MemberId member) const
{
    return pitch() * (static_cast<double>(std::ranges::lower_bound(m_columns, member) - m_columns.begin()) + 0.5);
}

void SequenceView::fitScrollBars()
{
    const QSize view = viewport()->size();
    horizontalScrollBar()->setRange(0,
                                    static_cast<int>(pitch() * static_cast<double>(m_columns.size())) - view.width());
    verticalScrollBar()->setRange(
        0, namesHeight + messageHeight * static_cast<int>(m_rows.size()) + space::small - view.height());
    horizontalScrollBar()->setPageStep(view.width());
    verticalScrollBar()->setPageStep(view.height());
    horizontalScrollBar()->setSingleStep(messageHeight);
    verticalScrollBar()->setSingleStep(messageHeight);
}

/// Brings the latest message into view.
void SequenceView::follow()
{
    const auto reveal = [](QScrollBar& bar, double low, double high) {
        bar.setValue(std::min(std::max(bar.value(), static_cast<int>(high) - bar.pageStep()), static_cast<int>(low)));
    };
    const auto shown = std::ranges::lower_bound(m_rows, m_playhead.position()) - m_rows.begin();
    const auto bottom = static_cast<double>(messageHeight * shown);
    reveal(*verticalScrollBar(), bottom - messageHeight, bottom + namesHeight + 2 * messageHeight);
    if (shown > 0) {
        const team::Event& event = m_playhead.cycle().events[m_rows[shown - 1]];
        const double from = lifelineOf(event.member);
        const double to = event.peer == team::nobody ? from : lifelineOf(event.peer);
        reveal(*horizontalScrollBar(), std::min(from, to) - pitch() / 2, std::max(from, to) + pitch() / 2);
    }
    viewport()->update();
}

/// A bar on a lifeline shows the member's state while it is not idle.
void SequenceView::paintLifelines(QPainter& painter, const QRect& shown, std::size_t firstRow, std::size_t endRow) const
{
    const std::vector<team::Event>& events = m_playhead.cycle().events;
    std::vector<team::MemberId> visible;
    std::ranges::copy_if(m_columns, std::back_inserter(visible), [&](team::MemberId member) {
        return std::abs(lifelineOf(member) - shown.center().x()) < shown.width() / 2.0 + space::small;
    });
    painter.setPen(QPen(colors().border, 1));
    for (const team::MemberId member : visible) {
        painter.drawLine(QLineF(lifelineOf(member), shown.top(), lifelineOf(member), shown.bottom()));
    }
    std::vector<team::LifeState> states(m_playhead.cycle().members.size());
    std::size_t next = 0;
    for (std::size_t row = firstRow; row < endRow && m_rows[row] < m_playhead.position(); ++row) {
        for (; next <= m_rows[row]; ++next) {
            states[events[next].member] = events[next].state;
        }
        for (const team::MemberId member : visible) {
            if (states[member] != team::LifeState::Idle) {
                painter.fillRect(QRectF(lifelineOf(member) - 3, namesHeight + messageHeight * static_cast<double>(row),
                                        6, messageHeight),
                                 blend(colors().surface, toneColor(lifeStateTone(states[member])), 0.45));
            }
        }
    }
}

void SequenceView::paintRow(QPainter& painter, const QRect& shown, std::size_t row) const
{
    const team::Event& event = m_playhead.cycle().events[m_rows[row]];
    const bool isCurrent = &event == m_playhead.current();
    const double top = namesHeight + messageHeight * static_cast<double>(row);
    const double y = top + messageHeight - 6.5;
    const QColor tone = toneColor(actTone(event.act));
    const QColor color = m_rows[row] < m_playhead.position() ? tone : blend(colors().surface, tone, 0.3);
    if (isCurrent) {
        painter.fillRect(QRectF(shown.left(), top, shown.width(), messageHeight), withAlpha(colors().accent, 0.12));
    }
    const double from = lifelineOf(event.member);
    const bool isForAll = event.peer == team::nobody;
    const double grown = isCurrent ? std::max(m_playhead.progress(), 0.1) : 1;
    const std::vector<double> ends
        = isForAll ? std::vector{from - pitch() * 0.45, from + pitch() * 0.45} : std::vector{lifelineOf(event.peer)};
    const Qt::PenStyle toOne
        = team::isRequest(event.act) || event.act == team::Act::Award ? Qt::SolidLine : Qt::DashLine;
    for (const double end : ends) {
        const QPointF tip(from + (end - std::copysign(3, end - from) - from) * grown, y);
        painter.setPen(QPen(color, 1.3, isForAll ? Qt::DotLine : toOne));
        painter.drawLine(QPointF(from, y), tip);
        paintArrowHead(painter, {from, y}, tip, color, isForAll ? 5 : 7);
    }
    painter.drawEllipse(QPointF(from, y), 2.5, 2.5);
    painter.setFont(textFont(11, isCurrent ? QFont::DemiBold : QFont::Normal));
    painter.setPen(color);
    const double width = painter.fontMetrics().horizontalAdvance(actName(event));
    const double left = ends.back() > from ? from + space::small : from - space::small - width;
    painter.drawText(
        QPointF(std::clamp<double>(left, shown.left(), std::max<double>(shown.left(), shown.right() - width)), y - 5),
        actName(event));
}

void SequenceView::paintNames(QPainter& painter, const QRect& shown) const
{
    painter.fillRect(QRect(shown.topLeft(), QSize(shown.width(), namesHeight)), colors().surface);
    painter.setFont(textFont(11, QFont::DemiBold));
    for (const team::MemberId member : m_columns) {
        QRectF box(0, shown.top() + 2, std::min(pitch() - space::tiny, 130.0), namesHeight - 6);
        box.moveLeft(lifelineOf(member) - box.width() / 2);
        if (box.intersects(shown)) {
            paintBox(painter, box, 6, member == m_playhead.selected() ? colors().accentSoft : colors().sunken);
            painter.setPen(colors().text);
            painter.drawText(box, Qt::AlignCenter,
                             painter.fontMetrics().elidedText(toQt(m_playhead.cycle().members[member].name),
                                                              Qt::ElideMiddle,
                                                              static_cast<int>(box.width()) - space::tiny));
        }
    }
}

void SequenceView::paintWithin(QPainter& painter, const QRect& shown) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-shown.topLeft());
    const std::size_t firstRow = shown.top() / messageHeight;
    const std::size_t endRow = std::min<std::size_t>(m_rows.size(), shown.bottom() / messageHeight + 1);
    paintLifelines(painter, shown, firstRow, endRow);
    for (std::size_t row = firstRow; row < endRow; ++row) {
        paintRow(painter, shown, row);
    }
    paintNames(painter, shown);
}

void SequenceView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    paintWithin(painter, viewport()->rect().translated(horizontalScrollBar()->value(), verticalScrollBar()->value()));
}

void SequenceView::resizeEvent(QResizeEvent* /*event*/)
{
    fitScrollBars();
    follow();
}

std::optional<std::size_t> SequenceView::eventAt(QPoint point) const
{
    const std::size_t row = (point.y() + verticalScrollBar()->value() - namesHeight) / messageHeight;
    return point.y() >= namesHeight && row < m_rows.size() ? std::optional(m_rows[row]) : std::nullopt;
}

void SequenceView::mousePressEvent(QMouseEvent* event)
{
    const auto column = static_cast<std::size_t>((event->pos().x() + horizontalScrollBar()->value()) / pitch());
    if (const std::optional<std::size_t> index = eventAt(event->pos())) {
        m_playhead.setPlaying(false);
        m_playhead.seek(*index + 1);
    } else if (event->pos().y() < namesHeight && column < m_columns.size()) {
        m_playhead.select(m_columns[column] == m_playhead.selected() ? team::nobody : m_columns[column]);
    }
}

bool SequenceView::viewportEvent(QEvent* event)
{
    const auto tipAt = [this](QPoint at) {
        const team::Cycle& cycle = m_playhead.cycle();
        const std::optional<std::size_t> index = eventAt(at);
        return index ? descriptionOf(cycle, cycle.events[*index]) : QString();
    };
    return answerToolTip(this, event, tipAt) || QAbstractScrollArea::viewportEvent(event);
}

QSize SequenceView::pictureSize() const
{
    return (viewport()->size() + QSize(horizontalScrollBar()->maximum(), verticalScrollBar()->maximum()))
        .boundedTo({largestPicture, largestPicture});
}

void SequenceView::paintPicture(QPainter& painter)
{
    const QSize size = pictureSize();
    painter.fillRect(QRect({}, size), colors().surface);
    paintWithin(painter,
                {QPoint(size.width() < largestPicture ? 0 : horizontalScrollBar()->value(),
                        size.height() < largestPicture ? 0 : verticalScrollBar()->value()),
                 size});
}

QList<QStringList> SequenceView::table() const
{
    const team::Cycle& cycle = m_playhead.cycle();
    QList<QStringList> rows = {{tr("Time"), tr("From"), tr("To"), tr("Message"), tr("Why")}};
    for (const std::size_t index : m_rows) {
        const team::Event& event = cycle.events[index];
        rows.append({QString::number(event.time), toQt(cycle.members[event.member].name),
                     event.peer == team::nobody ? QString() : toQt(cycle.members[event.peer].name), actName(event),
                     reasonOf(event)});
    }
    return rows;
}

} // namespace covey
