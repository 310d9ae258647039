#pragma once

#include "widgets/graph/graph_layout.h"

namespace covey {

/// Packs the nodes into a honeycomb of the room's shape, with those that an edge joins near one another.
/// Graphviz puts nodes in ranks, which makes a machine with long cycles far too tall to read.
GraphLayout layOutOnGrid(const GraphShape& shape, QSizeF room);

} // namespace covey
