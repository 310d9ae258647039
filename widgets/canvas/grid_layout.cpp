#include "widgets/canvas/grid_layout.h"

#include "core/base/random.h"

#include <cmath>
#include <numeric>

namespace covey {
namespace {

constexpr int vacantCell = -1;

/// Simulated annealing over swaps of two cells.
class Honeycomb {
public:
    Honeycomb(const GraphShape& shape, int columns)
        : m_columns(columns)
        , m_neighbours(shape.nodes.size())
        , m_cellOf(shape.nodes.size())
        , m_nodeIn(((shape.nodes.size() * 9 / 8) / columns + 1) * columns, vacantCell)
    {
        std::iota(m_cellOf.begin(), m_cellOf.end(), 0);
        std::ranges::copy(m_cellOf, m_nodeIn.begin());
        for (const GraphShape::Edge& edge : shape.edges) {
            m_neighbours[edge.from].push_back(edge.to);
            m_neighbours[edge.to].push_back(edge.from);
        }
    }

    void anneal()
    {
        const int rounds = std::min(static_cast<int>(m_cellOf.size()) * 4000, 1'500'000);
        const int rows = static_cast<int>(m_nodeIn.size()) / m_columns;
        Random random(1);
        for (int round = 0; round < rounds; ++round) {
            const double heat = std::pow(0.02, static_cast<double>(round) / rounds);
            const auto near = [&](int at, int count) {
                const int reach = 2 + static_cast<int>(heat * count);
                return static_cast<int>(random.between(std::max(at - reach, 0), std::min(at + reach, count - 1)));
            };
            const int here = m_cellOf[random.below(m_cellOf.size())];
            const int row = near(here / m_columns, rows);
            const int there = row * m_columns + near(here % m_columns, m_columns);
            const double before = costAt(here) + costAt(there);
            exchange(here, there);
            if (!random.chance(std::exp((before - costAt(here) - costAt(there)) / (heat * m_columns)))) {
                exchange(here, there);
            }
        }
    }

    /// In columns and rows.
    QPointF placeOf(std::size_t node) const
    {
        const int row = m_cellOf[node] / m_columns;
        return {m_cellOf[node] % m_columns + 0.5 * (row % 2), static_cast<double>(row)};
    }

private:
    void exchange(int one, int other)
    {
        std::swap(m_nodeIn[one], m_nodeIn[other]);
        for (const int cell : {one, other}) {
            if (m_nodeIn[cell] != vacantCell) {
                m_cellOf[m_nodeIn[cell]] = cell;
            }
        }
    }

    double costAt(int cell) const
    {
        const int node = m_nodeIn[cell];
        if (node == vacantCell) {
            return 0;
        }
        // The start is drawn to the top left, where reading begins.
        const QPointF place = placeOf(node);
        double cost = node == 0 ? place.x() + place.y() : 0;
        for (const int neighbour : m_neighbours[node]) {
            const QPointF way = placeOf(neighbour) - place;
            const bool crossesCell = std::gcd(static_cast<int>(way.x() - way.y() / 2), static_cast<int>(way.y())) > 1;
            cost += std::sqrt(way.x() * way.x() + 0.75 * way.y() * way.y()) + (crossesCell ? 1 : 0);
        }
        return cost;
    }

    int m_columns;
    std::vector<std::vector<int>> m_neighbours;
    std::vector<int> m_cellOf;
    std::vector<int> m_nodeIn;
};

} // namespace

GraphLayout layOutOnGrid(const GraphShape& shape, QSizeF room)
{
    const auto count = static_cast<double>(shape.nodes.size());
    QSizeF pitch(36, 78);
    for (const QSizeF& node : shape.nodes) {
        pitch += node / count;
    }
    for (const GraphShape::Edge& edge : shape.edges) {
        pitch += edge.label / static_cast<double>(shape.edges.size());
    }
    const double columns = std::sqrt(count * room.width() * pitch.height() / (room.height() * pitch.width()));
    Honeycomb honeycomb(shape, std::max(2, qRound(columns)));
    honeycomb.anneal();
    GraphLayout layout;
    for (std::size_t node = 0; node < shape.nodes.size(); ++node) {
        const QPointF place = honeycomb.placeOf(node);
        layout.bounds
            |= layout.boxes.emplace_back(boxAround({place.x() * pitch.width(), place.y() * pitch.height()}, pitch));
    }
    return layout;
}

} // namespace covey
