#pragma once

#include "widgets/canvas/diagram.h"
#include "widgets/graph/graph_layout.h"

#include <QHash>

namespace covey {

/// Where each mode is: where the agent says; else where `remembered` has it; else in the free room beside a neighbour,
/// which is then remembered.
std::vector<QPointF> placeModes(const Sketch& sketch, QHash<QString, QPointF>& remembered);

/// With room for the labels, and for the loops around each mode.
GraphShape shapeOfSketch(const Sketch& sketch);

/// The nearest place to `wanted` that is clear of the others.
QPointF freePlaceNear(QPointF wanted, const std::vector<QPointF>& others);

} // namespace covey
