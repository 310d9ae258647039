#pragma once

#include <QRectF>

#include <vector>

namespace covey {

/// Packs each box into its parent, below the parent's own `size`, in rows that keep the whole near the shape of `room`.
/// A parent comes before its children; -1 is none.
std::vector<QRectF> nestBoxes(const std::vector<QSizeF>& sizes, const std::vector<int>& parents, QSizeF room);

} // namespace covey
