#include "widgets/data/nested_layout.h"

#include "widgets/common/theme.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

constexpr double nestGap = space::small;

/// Places the boxes from the origin, each as high as it can go within the width, and gives what they take up.
QSizeF packWithin(double width, const std::vector<int>& members, std::vector<QRectF>& rects)
{
    std::vector<QPointF> corners{{0, 0}};
    QRectF whole;
    for (auto member = members.begin(); member != members.end(); ++member) {
        QRectF& rect = rects[*member];
        std::ranges::sort(corners, {}, [](QPointF corner) { return std::pair(corner.y(), corner.x()); });
        const auto isFree = [&](QPointF corner) {
            const QRectF tried(corner, rect.size() + QSizeF(nestGap - 0.5, nestGap - 0.5));
            return (corner.x() == 0 || corner.x() + rect.width() <= width)
                && std::none_of(members.begin(), member, [&](int other) {
                       return tried.intersects(rects[other].adjusted(0, 0, nestGap - 0.5, nestGap - 0.5));
                   });
        };
        rect.moveTopLeft(*std::ranges::find_if(corners, isFree));
        whole |= rect;
        corners.insert(corners.end(),
                       {rect.topRight() + QPointF(nestGap, 0),
                        rect.bottomLeft() + QPointF(0, nestGap),
                        {0, whole.bottom() + nestGap}});
    }
    return whole.size();
}

/// Of several widths, the one with which the boxes can be drawn largest in a room of that shape.
QSizeF packBoxes(std::vector<int> members, std::vector<QRectF>& rects, QSizeF room)
{
    std::ranges::stable_sort(members, std::greater(), [&](int member) { return rects[member].height(); });
    double area = 0;
    std::ranges::for_each(
        members, [&](int member) { area += (rects[member].width() + nestGap) * (rects[member].height() + nestGap); });
    const double ideal = std::sqrt(area * room.width() / room.height());
    const auto needed = [&](double factor) {
        const QSizeF size = packWithin(ideal * factor, members, rects);
        return std::max(size.width() / room.width(), size.height() / room.height());
    };
    return packWithin(ideal * std::ranges::min({0.8, 1.0, 1.15, 1.3, 1.6}, {}, needed), members, rects);
}

} // namespace

std::vector<QRectF> nestBoxes(const std::vector<QSizeF>& sizes, const std::vector<int>& parents, QSizeF room)
{
    const auto count = static_cast<int>(sizes.size());
    std::vector<QRectF> rects(count);
    // Those of box -1 come first.
    std::vector<std::vector<int>> children(count + 1);
    for (int box = 0; box < count; ++box) {
        children[parents[box] + 1].push_back(box);
    }
    for (int box = count - 1; box >= 0; --box) {
        const QSizeF inner = children[box + 1].empty()
            ? QSizeF(0, 0)
            : packBoxes(children[box + 1], rects, room) + QSizeF(2 * nestGap, 2 * nestGap);
        rects[box].setSize({std::max(sizes[box].width(), inner.width()), sizes[box].height() + inner.height()});
    }
    packBoxes(children[0], rects, room);
    for (int box = 0; box < count; ++box) {
        if (const int parent = parents[box]; parent >= 0) {
            rects[box].translate(rects[parent].topLeft() + QPointF(nestGap, sizes[parent].height() + nestGap));
        }
    }
    return rects;
}

} // namespace covey
