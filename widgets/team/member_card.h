#pragma once

#include "widgets/team/playhead.h"

#include <QRectF>

class QPainter;

namespace covey {

/// At its full size a card names all five states; a smaller one names only the present one.
inline constexpr QSizeF fullCardSize(250, 150);

/// A member's name, result, lifecycle and willingness, at the playhead's moment.
void paintMemberCard(QPainter& painter, const QRectF& card, const Playhead& playhead, team::MemberId member);

} // namespace covey
