#include "widgets/team/team_map.h"

#include "widgets/common/words.h"
#include "widgets/team/member_card.h"
#include "widgets/team/team_words.h"

#include <QMouseEvent>

#include "widgets/graph/edges.h"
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
    const QFont font = textFont(11, QFont::DemiBold);
    const QRectF label
        = boxAround(centre, {QFontMetricsF(font).horizontalAdvance(actName(message)) + space::large, 20});
    const QColor fill = toneColor(actTone(message.act));
    paintBox(painter, label, 10, fill, QPen(colors().surface, 2));
    paintText(painter, label, actName(message), font, inkOn(fill), Qt::AlignHCenter);
}

} // namespace

TeamMap::TeamMap(Playhead& playhead)
    : GraphView(tr("Team map"), {.scrolls = true})
    , m_playhead(playhead)
{
    connect(&playhead, &Playhead::cycleChanged, this, &TeamMap::arrange);
    for (const auto changed : {&Playhead::positionChanged, &Playhead::frameChanged, &Playhead::selectionChanged}) {
        connect(&playhead, changed, this, &TeamMap::redraw);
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
    graphChanged();
}

QRectF TeamMap::graphBounds() const
{
    const double bottom = m_cards.empty() ? 0 : m_cards.back().bottom() + space::small;
    return {{}, QSizeF(viewport()->size()).expandedTo({0, bottom})};
}

QPainterPath TeamMap::routeOf(const team::Event& message) const
{
    const QRectF from = m_cards[message.member].adjusted(-3, -3, 3, 3);
    const QRectF to = m_cards[message.peer].adjusted(-3, -3, 3, 3);
    return curveBetween(from, to, QLineF(from.center(), to.center()).length() * 0.08);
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
            paintEdge(painter, routeOf(event), QPen(blend(colors().surface, toneColor(actTone(event.act)), 0.55), 1.3));
        }
    });
}

void TeamMap::paintMessage(QPainter& painter, const team::Event& message) const
{
    const double progress = m_playhead.progress();
    const QColor color = toneColor(actTone(message.act));
    if (team::isBroadcast(message.act)) {
        const QRectF& card = m_cards[message.member];
        for (const double wave : {progress, progress / 2}) {
            const double reach = 3 + 22 * wave;
            paintBox(painter, card.adjusted(-reach, -reach, reach, reach), 9 + reach, Qt::NoBrush,
                     QPen(withAlpha(color, 0.9 - 0.7 * wave), 1.5));
        }
        return paintMessageLabel(
            painter, {card.center().x(), card.top() + (card.top() < space::large ? card.height() : 0)}, message);
    }
    const QPainterPath route = routeOf(message);
    paintEdge(painter, route, QPen(color, 2));
    // At rest it stands half way, where it hides neither end.
    paintMessageLabel(painter, route.pointAtPercent(progress < 1 ? progress : 0.5), message);
}

void TeamMap::paintGraph(QPainter& painter, const Exposure& exposure) const
{
    // Between rows there is room for the trail of only one member.
    if (!m_isInRows || m_playhead.selected() != team::nobody) {
        paintPastMessages(painter);
    }
    for (team::MemberId member = 0; member < m_cards.size(); ++member) {
        if (m_cards[member].intersects(exposure.visible)) {
            paintMemberCard(painter, m_cards[member], m_playhead, member);
        }
    }
    if (const team::Event* event = m_playhead.current(); event != nullptr && team::isMessage(event->act)) {
        paintMessage(painter, *event);
    }
}

void TeamMap::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void TeamMap::mousePressEvent(QMouseEvent* event)
{
    const auto member = static_cast<team::MemberId>(nodeAt(toGraph(event->position())).value_or(team::nobody));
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
        reveal(m_cards[m_playhead.selected()]);
    } else {
        GraphView::keyPressEvent(event);
    }
}

QString TeamMap::tipAt(QPointF point) const
{
    const std::optional<std::size_t> member = nodeAt(point);
    if (!member) {
        return {};
    }
    const team::Participant& participant = m_playhead.cycle().members[*member];
    return toQt(participant.name) + '\n' + retranslated(participant.standing.why);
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
