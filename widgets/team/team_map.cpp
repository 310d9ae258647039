#include "widgets/team/team_map.h"

#include "widgets/common/words.h"
#include "widgets/team/member_card.h"
#include "widgets/team/team_words.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QToolTip>

#include <numbers>
#include <set>

namespace covey {
namespace {

constexpr QSizeF smallestCard(104, 52);
constexpr std::size_t mostInRing = 6;
/// So many of the latest messages leave a trail.
constexpr std::size_t trailLength = 80;

/// Empty if cards of that size would crowd each other.
std::vector<QRectF> ringOfCards(std::size_t count, const QRectF& room, QSizeF size)
{
    const QSizeF reach = (room.size() - size) / 2;
    std::vector<QPointF> directions;
    directions.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        const double angle = 2 * std::numbers::pi
            * (static_cast<double>(index) / static_cast<double>(count) - (count == 2 ? 0.5 : 0.25));
        // Between a circle and a square, since the corners are room too.
        const auto swell = [](double part) { return std::copysign(std::pow(std::abs(part), 0.8), part); };
        directions.emplace_back(swell(std::cos(angle)), swell(std::sin(angle)));
    }
    const QRectF spread = QPolygonF(QList<QPointF>(directions.begin(), directions.end())).boundingRect();
    const auto stretch = [](double offset, double span) { return span > 0.1 ? 2 * offset / span : 0; };
    constexpr double gap = space::huge;
    std::vector<QRectF> cards;
    for (const QPointF& direction : directions) {
        const QPointF offset = direction - spread.center();
        QRectF card({}, size);
        card.moveCenter(room.center()
                        + QPointF(stretch(offset.x(), spread.width()) * reach.width(),
                                  stretch(offset.y(), spread.height()) * reach.height()));
        if (!reach.isValid() || std::ranges::any_of(cards, [&](const QRectF& other) {
                return other.intersects(card.adjusted(-gap, -gap, gap, gap));
            })) {
            return {};
        }
        cards.push_back(card);
    }
    return cards;
}

/// Clockwise along the edges, which leaves the middle to the messages. Empty if they do not fit.
std::vector<QRectF> frameOfCards(int count, const QRectF& room, QSizeF size)
{
    const auto columns = static_cast<int>((room.width() + space::tiny) / (size.width() + space::tiny));
    const int between = static_cast<int>((room.height() + space::tiny) / (size.height() + space::tiny)) - 2;
    const int side = std::max((count - 2 * columns + 1) / 2, std::min(between, count / 6));
    if (columns < 4 || between < 1 || side > between) {
        return {};
    }
    const int top = (count - 2 * side + 1) / 2;
    const int bottom = count - 2 * side - top;
    const QSizeF reach = room.size() - size;
    std::vector<QRectF> cards;
    const auto addAlong = [&](int number, QPointF from, QPointF to, int skipped) {
        for (int index = 0; index < number; ++index) {
            const QPointF place = from + (to - from) * (index + skipped) / (number - 1 + 2 * skipped);
            cards.emplace_back(room.topLeft() + QPointF(place.x() * reach.width(), place.y() * reach.height()), size);
        }
    };
    addAlong(top, {0, 0}, {1, 0}, 0);
    addAlong(side, {1, 0}, {1, 1}, 1);
    addAlong(bottom, {1, 1}, {0, 1}, 0);
    addAlong(side, {0, 1}, {0, 0}, 1);
    return cards;
}

std::vector<QRectF> rowsOfCards(std::size_t count, const QRectF& room)
{
    const auto columns = static_cast<std::size_t>(std::max(1.0, room.width() / (smallestCard.width() + space::medium)));
    const double pitch = (room.width() + space::medium) / static_cast<double>(columns);
    std::vector<QRectF> cards;
    cards.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t row = index / columns;
        cards.emplace_back(room.left() + pitch * static_cast<double>(index % columns),
                           room.top() + (smallestCard.height() + space::medium) * static_cast<double>(row),
                           pitch - space::medium, smallestCard.height());
    }
    return cards;
}

void paintMessageLabel(QPainter& painter, QPointF centre, const team::Event& message)
{
    painter.setFont(textFont(11, QFont::DemiBold));
    QRectF label(0, 0, painter.fontMetrics().horizontalAdvance(actName(message)) + space::large, 20);
    label.moveCenter(centre);
    const QColor fill = toneColor(actTone(message.act));
    painter.setPen(QPen(colors().surface, 2));
    painter.setBrush(fill);
    painter.drawRoundedRect(label, 10, 10);
    painter.setPen(inkOn(fill));
    painter.drawText(label, Qt::AlignCenter, actName(message));
}

} // namespace

TeamMap::TeamMap(Playhead& playhead)
    : m_playhead(playhead)
{
    setFrameShape(NoFrame);
    setAccessibleName(tr("Team map"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    connect(&playhead, &Playhead::cycleChanged, this, &TeamMap::arrange);
    for (const auto changed : {&Playhead::positionChanged, &Playhead::frameChanged, &Playhead::selectionChanged}) {
        connect(&playhead, changed, viewport(), qOverload<>(&QWidget::update));
    }
}

void TeamMap::arrange()
{
    const std::size_t count = m_playhead.cycle().members.size();
    const QRectF room = QRectF(viewport()->rect()).adjusted(space::small, space::tiny, -space::small, -space::small);
    m_cards.clear();
    for (int step = 0; step <= 20 && m_cards.empty(); ++step) {
        const QSizeF size = fullCardSize + (smallestCard - fullCardSize) * (step / 20.0);
        m_cards
            = count <= mostInRing ? ringOfCards(count, room, size) : frameOfCards(static_cast<int>(count), room, size);
    }
    m_isInRows = m_cards.empty();
    if (m_isInRows) {
        m_cards = rowsOfCards(count, room);
    }
    verticalScrollBar()->setRange(0, pictureSize().height() - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(space::huge);
    viewport()->update();
}

QRectF TeamMap::cardOf(team::MemberId member) const
{
    return m_cards.at(member).translated(0, -verticalScrollBar()->value());
}

team::MemberId TeamMap::memberAt(QPointF point) const
{
    point.ry() += verticalScrollBar()->value();
    const auto found = std::ranges::find_if(m_cards, [&](const QRectF& card) { return card.contains(point); });
    return found != m_cards.end() ? static_cast<team::MemberId>(found - m_cards.begin()) : team::nobody;
}

/// From rim to rim, bent to its left so that a reply takes another way.
QPainterPath TeamMap::routeOf(const team::Event& message) const
{
    const auto rimOf = [](const QRectF& card, QPointF toward) {
        const QPointF way = toward - card.center();
        return card.center()
            + way
            * std::min((card.width() / 2 + 3) / std::max(std::abs(way.x()), 1e-6),
                       (card.height() / 2 + 3) / std::max(std::abs(way.y()), 1e-6));
    };
    const QRectF& from = m_cards[message.member];
    const QRectF& to = m_cards[message.peer];
    const QPointF way = to.center() - from.center();
    const QPointF bend = (from.center() + to.center()) / 2 + QPointF(way.y(), -way.x()) * 0.08;
    QPainterPath route(rimOf(from, bend));
    route.quadTo(bend, rimOf(to, bend));
    return route;
}

void TeamMap::paintPastMessages(QPainter& painter) const
{
    const std::size_t position = m_playhead.position();
    const auto past = std::span(m_playhead.cycle().events).first(position).last(std::min(position, trailLength));
    std::set<std::pair<team::MemberId, team::MemberId>> drawn;
    std::for_each(past.rbegin(), past.rend(), [&](const team::Event& event) {
        const team::MemberId selected = m_playhead.selected();
        if (team::isMessage(event.act) && !team::isBroadcast(event.act) && &event != m_playhead.current()
            && (selected == team::nobody || event.member == selected || event.peer == selected)
            && drawn.emplace(event.member, event.peer).second) {
            const QPainterPath route = routeOf(event);
            const QColor color = blend(colors().surface, toneColor(actTone(event.act)), 0.55);
            painter.strokePath(route, QPen(color, 1.3));
            paintArrowHead(painter, route.pointAtPercent(0.9), route.currentPosition(), color, 7);
        }
    });
}

void TeamMap::paintMessage(QPainter& painter, const team::Event& message) const
{
    const double progress = m_playhead.progress();
    const QColor color = toneColor(actTone(message.act));
    if (team::isBroadcast(message.act)) {
        const QRectF& card = m_cards[message.member];
        painter.setBrush(Qt::NoBrush);
        for (const double wave : {progress, progress / 2}) {
            const double reach = 3 + 22 * wave;
            painter.setPen(QPen(withAlpha(color, 0.9 - 0.7 * wave), 1.5));
            painter.drawRoundedRect(card.adjusted(-reach, -reach, reach, reach), 9 + reach, 9 + reach);
        }
        return paintMessageLabel(
            painter, {card.center().x(), card.top() + (card.top() < space::large ? card.height() : 0)}, message);
    }
    const QPainterPath route = routeOf(message);
    painter.strokePath(route, QPen(color, 2));
    paintArrowHead(painter, route.pointAtPercent(0.9), route.currentPosition(), color, 9);
    // At rest it stands half way, where it hides neither end.
    paintMessageLabel(painter, route.pointAtPercent(progress < 1 ? progress : 0.5), message);
}

void TeamMap::paintWithin(QPainter& painter, const QRectF& shown) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    // Between rows there is room for the trail of only one member.
    if (!m_isInRows || m_playhead.selected() != team::nobody) {
        paintPastMessages(painter);
    }
    for (team::MemberId member = 0; member < m_cards.size(); ++member) {
        if (m_cards[member].intersects(shown)) {
            paintMemberCard(painter, m_cards[member], m_playhead, member);
        }
    }
    if (const team::Event* event = m_playhead.current(); event != nullptr && team::isMessage(event->act)) {
        paintMessage(painter, *event);
    }
}

void TeamMap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.translate(0, -verticalScrollBar()->value());
    paintWithin(painter, viewport()->rect().translated(0, verticalScrollBar()->value()));
}

void TeamMap::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void TeamMap::mousePressEvent(QMouseEvent* event)
{
    const team::MemberId member = memberAt(event->position());
    m_playhead.select(member == m_playhead.selected() ? team::nobody : member);
}

void TeamMap::keyPressEvent(QKeyEvent* event)
{
    const auto count = static_cast<team::MemberId>(m_cards.size());
    const team::MemberId selected = m_playhead.selected();
    if (event->key() == Qt::Key_Escape) {
        m_playhead.select(team::nobody);
    } else if (count > 0 && (event->key() == Qt::Key_Right || event->key() == Qt::Key_Left)) {
        const team::MemberId step = event->key() == Qt::Key_Right ? 1 : count - 1;
        m_playhead.select(selected == team::nobody ? 0 : (selected + step) % count);
        verticalScrollBar()->setValue(static_cast<int>(m_cards[m_playhead.selected()].center().y())
                                      - viewport()->height() / 2);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

bool TeamMap::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QString tip;
    if (const team::MemberId member = memberAt(help->pos()); member != team::nobody) {
        const team::Participant& participant = m_playhead.cycle().members[member];
        tip = plainTip(toQt(participant.name) + '\n' + retranslated(participant.standing.why));
    }
    QToolTip::showText(help->globalPos(), tip, this);
    return true;
}

QSize TeamMap::pictureSize() const
{
    const double bottom = m_cards.empty() ? 0 : m_cards.back().bottom() + space::small;
    return {viewport()->width(), std::max(viewport()->height(), static_cast<int>(bottom))};
}

void TeamMap::paintPicture(QPainter& painter)
{
    const QRect whole({}, pictureSize());
    painter.fillRect(whole, colors().surface);
    paintWithin(painter, whole);
}

QList<QStringList> TeamMap::table() const
{
    QList<QStringList> rows = {{tr("Agent"), tr("State"), tr("Why")}};
    for (const team::Participant& member : m_playhead.cycle().members) {
        rows.append({toQt(member.name), lifeStateName(member.standing.state), retranslated(member.standing.why)});
    }
    return rows;
}

} // namespace covey
