#pragma once

#include <QRect>

#include <string_view>

class QPainter;

namespace covey {

class AgentDocument;
struct Json;

/// A command's card while it is closed. It is only painted, so that an agent with many commands stays quick.
int heightOfClosedCard(const Json& command);
void paintClosedCard(QPainter& painter, const QRect& rect, const AgentDocument& document, const Json& command,
                     bool isHovered, bool neverRuns);
/// The key of the field that is shown so far below the card's top; empty in its heading.
std::string_view fieldOfClosedCard(const Json& command, int y);

} // namespace covey
