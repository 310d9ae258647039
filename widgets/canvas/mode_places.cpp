#include "widgets/canvas/mode_places.h"

#include <cmath>

namespace covey {
namespace {

constexpr QPointF modePitch(240, 130);

} // namespace

QPointF freePlaceNear(QPointF wanted, const std::vector<QPointF>& others)
{
    for (int ring = 0;; ++ring) {
        for (int column = ring; column >= -ring; --column) {
            const int rows = ring - std::abs(column);
            for (const int row : {rows, -rows}) {
                const QPointF place = wanted + QPointF(column * modePitch.x(), row * modePitch.y());
                const auto crowds = [&](QPointF other) {
                    return std::abs(other.x() - place.x()) < modePitch.x() * 0.8
                        && std::abs(other.y() - place.y()) < modePitch.y() * 0.7;
                };
                if (std::ranges::none_of(others, crowds)) {
                    return place;
                }
            }
        }
    }
}

std::vector<QPointF> placeModes(const Sketch& sketch, QHash<QString, QPointF>& remembered)
{
    // No mode of the agent's own can have an empty name.
    const auto keyOf
        = [&](std::size_t index) { return index < sketch.ownModes ? sketch.modes[index].name : QString(); };
    std::vector<std::optional<QPointF>> known;
    std::vector<QPointF> taken;
    for (std::size_t index = 0; index < sketch.modes.size(); ++index) {
        known.push_back(sketch.modes[index].at || !remembered.contains(keyOf(index)) ? sketch.modes[index].at
                                                                                     : remembered[keyOf(index)]);
        if (known.back()) {
            taken.push_back(*known.back());
        }
    }
    const bool isBlank = taken.empty();
    const auto columns = static_cast<std::size_t>(std::ceil(std::sqrt(sketch.modes.size())));
    std::vector<QPointF> centres;
    for (std::size_t index = 0; index < known.size(); ++index) {
        if (const std::size_t row = index / columns; !known[index]) {
            QPointF near = isBlank ? QPointF(static_cast<double>(index % columns) * modePitch.x(),
                                             static_cast<double>(row) * modePitch.y())
                                   : taken.front();
            for (const Sketch::Arrow& arrow : sketch.arrows) {
                const std::size_t other = arrow.from == index ? arrow.to : arrow.from;
                if (!isBlank && (arrow.from == index || arrow.to == index) && known[other]) {
                    near = *known[other] - QPointF(0, modePitch.y());
                }
            }
            known[index] = remembered[keyOf(index)] = isBlank ? near : freePlaceNear(near, taken);
            taken.push_back(*known[index]);
        }
        centres.push_back(*known[index]);
    }
    return centres;
}

GraphShape shapeOfSketch(const Sketch& sketch)
{
    GraphShape shape;
    std::ranges::transform(sketch.modes, std::back_inserter(shape.nodes), sizeOfMode);
    for (const Sketch::Arrow& arrow : sketch.arrows) {
        const QSizeF labels = sizeOfLabels(arrow);
        if (arrow.from == arrow.to) {
            QSizeF& node = shape.nodes[arrow.from];
            node = {std::max(node.width(), labels.width()), node.height() + 50 + labels.height()};
        } else {
            shape.edges.push_back({static_cast<int>(arrow.from), static_cast<int>(arrow.to), labels + QSizeF(8, 8)});
        }
    }
    return shape;
}

} // namespace covey
