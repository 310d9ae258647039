#include "widgets/team/member_card.h"

#include "core/results/team/tally.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/team/team_words.h"

#include "widgets/common/painting.h"
#include <QPainter>

namespace covey {
namespace {

constexpr std::array lifeStates = {team::LifeState::Idle, team::LifeState::Interact, team::LifeState::Execute,
                                   team::LifeState::Regenerate, team::LifeState::OutOfOrder};

/// The five states, placed in a box.
class LifecyclePicture {
public:
    LifecyclePicture(const QRectF& box, bool isLabelled)
        : m_node(isLabelled ? QSizeF(std::min(88.0, box.width() * 0.42), 19) : QSizeF(9, 9))
        , m_centres(box.adjusted(m_node.width() / 2, m_node.height() / 2, -m_node.width() / 2, -m_node.height() / 2))
        , m_isLabelled(isLabelled)
    {
    }

    void paint(QPainter& painter, team::LifeState from, team::LifeState to, double progress) const
    {
        for (const team::LifeState start : lifeStates) {
            for (const team::LifeState end : lifeStates) {
                if (team::canMove(start, end)) {
                    paintArrow(painter, start, end, blend(colors().strongBorder, colors().faint, 0.6));
                }
            }
        }
        const bool isMoving = from != to && progress < 1;
        if (from != to) {
            paintArrow(painter, from, to, toneColor(lifeStateTone(to)));
        }
        for (const team::LifeState state : lifeStates) {
            const double arrived = isMoving ? progress : 1;
            const double leaving = state == from ? 1 - arrived : 0;
            paintNode(painter, state, state == to ? arrived : leaving);
        }
        if (isMoving) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(toneColor(lifeStateTone(to)));
            painter.drawEllipse(arrowOf(from, to).pointAt(progress), 3.5, 3.5);
        }
    }

private:
    QRectF nodeOf(team::LifeState state) const
    {
        constexpr std::array<QPointF, 5> places = {{{0, 0.5}, {0.5, 0}, {1, 0.5}, {0, 1}, {1, 1}}};
        const QPointF place = places.at(static_cast<std::size_t>(state));
        return boxAround(m_centres.topLeft() + QPointF(place.x() * m_centres.width(), place.y() * m_centres.height()),
                         m_node);
    }

    QLineF arrowOf(team::LifeState from, team::LifeState to) const
    {
        const QLineF between(nodeOf(from).center(), nodeOf(to).center());
        const double inside = std::min((m_node.width() / 2 + 2) / std::max(std::abs(between.dx()), 1e-6),
                                       (m_node.height() / 2 + 2) / std::max(std::abs(between.dy()), 1e-6));
        return {between.pointAt(inside), between.pointAt(1 - inside)};
    }

    void paintArrow(QPainter& painter, team::LifeState from, team::LifeState to, const QColor& color) const
    {
        const QLineF arrow = arrowOf(from, to);
        painter.setPen(QPen(color, 1.2));
        painter.drawLine(arrow);
        if (m_isLabelled) {
            paintArrowHead(painter, arrow.p1(), arrow.p2(), color, 5);
        }
    }

    void paintNode(QPainter& painter, team::LifeState state, double lit) const
    {
        const QRectF node = nodeOf(state);
        const QColor tone = toneColor(lifeStateTone(state));
        const QColor fill = blend(colors().surface, tone, lit);
        paintBox(painter, node, node.height() / 2, fill, QPen(blend(colors().strongBorder, tone, lit), 1));
        if (m_isLabelled) {
            painter.setFont(textFont(11, lit > 0.5 ? QFont::DemiBold : QFont::Normal));
            painter.setPen(lit > 0.5 ? inkOn(fill) : colors().muted);
            painter.drawText(node, Qt::AlignCenter,
                             painter.fontMetrics().elidedText(lifeStateName(state), Qt::ElideRight,
                                                              static_cast<int>(node.width()) - 4));
        }
    }

    QSizeF m_node;
    QRectF m_centres;
    bool m_isLabelled;
};

void paintLevel(QPainter& painter, const QRectF& box, std::size_t slider, double level)
{
    painter.setFont(textFont(10));
    painter.setPen(colors().muted);
    painter.drawText(box, Qt::AlignVCenter, sliderName(slider));
    const double labelWidth = painter.fontMetrics().horizontalAdvance(sliderName(slider)) + space::tiny;
    const QRectF track(box.left() + labelWidth, box.center().y() - 2, box.width() - labelWidth, 4);
    paintBox(painter, track, 2, colors().border);
    paintBox(painter, QRectF(track.topLeft(), QSizeF(track.width() * level, track.height())), 2,
             seriesColor(static_cast<int>(slider)));
}

void paintTitle(QPainter& painter, const QRectF& line, const team::Participant& member, bool hasRun, bool isFull)
{
    constexpr int side = 14;
    const std::optional<Verdict> ending = hasRun ? team::verdictOf(member.standing) : std::nullopt;
    if (ending) {
        const StatusLook look = statusLook(*ending);
        const QIcon mark = icon(look.iconName, look.tone);
        mark.paint(&painter, QRectF(line.right() - side, line.center().y() - side / 2.0, side, side).toRect());
    }
    painter.setFont(textFont(isFull ? 13 : 11, QFont::DemiBold));
    painter.setPen(colors().text);
    const int room = static_cast<int>(line.width()) - (ending ? side + 2 : 0);
    painter.drawText(
        line, Qt::AlignVCenter,
        painter.fontMetrics().elidedText(toQt(member.name), member.isTest ? Qt::ElideLeft : Qt::ElideRight, room));
}

} // namespace

void paintMemberCard(QPainter& painter, const QRectF& card, const Playhead& playhead, team::MemberId member)
{
    const Playhead::Pose& pose = playhead.poseOf(member);
    const bool isSelected = playhead.selected() == member;
    const bool isActing = playhead.current() != nullptr && playhead.current()->member == member;
    const bool isFull = card.width() >= 0.8 * fullCardSize.width();
    const QColor rim
        = pose.state == team::LifeState::Idle ? colors().strongBorder : toneColor(lifeStateTone(pose.state));
    paintBox(painter, card, 9, colors().raised, isSelected ? QPen(colors().accent, 2.5) : QPen(rim, 1));

    const double margin = isFull ? 10 : 6;
    QRectF inner = card.adjusted(margin, margin - 3, -margin, -margin + 1);
    paintTitle(painter, {inner.topLeft(), QSizeF(inner.width(), 18)}, playhead.cycle().members[member], pose.hasRun,
               isFull);
    inner.setTop(inner.top() + 19);
    const QRectF foot(inner.left(), inner.bottom() - 12, inner.width(), 13);
    if (isFull) {
        const double half = (foot.width() - space::medium) / 2;
        paintLevel(painter, foot.adjusted(0, 0, -half - space::medium, 0), 0, pose.ask);
        paintLevel(painter, foot.adjusted(half + space::medium, 0, 0, 0), 1, pose.give);
        inner.setBottom(foot.top() - 5);
    } else {
        const double side = std::min(inner.width() * 0.36, inner.height() * 1.3);
        painter.setFont(textFont(10, QFont::Medium));
        painter.setPen(toneColor(lifeStateTone(pose.state)));
        painter.drawText(inner.adjusted(side + space::tiny, 0, 0, 0), Qt::AlignVCenter | Qt::TextWordWrap,
                         lifeStateName(pose.state));
        inner.setWidth(side);
    }
    LifecyclePicture(inner, isFull)
        .paint(painter, isActing ? playhead.stateBefore() : pose.state, pose.state, playhead.progress());
}

} // namespace covey
