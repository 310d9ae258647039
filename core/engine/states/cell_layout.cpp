#include "core/engine/states/cell_layout.h"

#include "core/engine/states/state_text.h"

namespace covey {
namespace {

/// Whether it was found. The items of one container mostly behave alike, so its siblings go with it.
bool mergeCells(Shape& shape, const Shape* changed)
{
    if (std::ranges::any_of(shape.parts, [&](const Shape& part) { return &part == changed; })) {
        for (Shape& part : shape.parts) {
            if (&part == changed || shape.sample.is(Kind::List)) {
                part.parts.clear();
            }
        }
        return true;
    }
    return std::ranges::any_of(shape.parts, [&](Shape& part) { return mergeCells(part, changed); });
}

} // namespace

Shape Shape::of(const Value& value, std::size_t mostCells)
{
    Shape shape{value};
    const std::size_t size = itemCount(value);
    for (std::size_t index = 0; index < size && size <= mostCells; ++index) {
        shape.parts.push_back(
            of(value.is(Kind::List) ? value.asList()[index] : value.asMap().begin()[index].value, mostCells / size));
    }
    return shape;
}

bool Shape::fits(const Value& value) const
{
    const auto sameKey
        = [](const Map::Entry& a, const Map::Entry& b) { return a.key.kind() == b.key.kind() && a.key == b.key; };
    return value.kind() == sample.kind()
        && (value.is(Kind::List) ? value.asList().size() == parts.size()
                                 : std::ranges::equal(value.asMap(), sample.asMap(), sameKey));
}

CellLayout::CellLayout(std::vector<Shape> shapes, bool keepsMapOrder)
    : m_shapes(std::move(shapes))
    , m_keepsMapOrder(keepsMapOrder)
{
    for (std::vector<std::uint32_t> path{0}; path[0] < m_shapes.size(); ++path[0]) {
        addCells(m_shapes[path[0]], path);
    }
}

void CellLayout::addCells(Shape& shape, std::vector<std::uint32_t>& path)
{
    shape.firstCell = m_cells.size();
    if (shape.parts.empty()) {
        ByteWriter sample;
        writeStateValue(sample, shape.sample, m_keepsMapOrder);
        m_cells.push_back({path});
        m_cells.back().values.insert(sample.view());
        m_bytes += m_cells.back().values.bytes();
    }
    for (path.push_back(0); path.back() < shape.parts.size(); ++path.back()) {
        addCells(shape.parts[path.back()], path);
    }
    path.pop_back();
    shape.endCell = m_cells.size();
}

std::vector<Shape> CellLayout::shapesWithout(const Shape* changed) &&
{
    Shape all{.parts = std::move(m_shapes)};
    mergeCells(all, changed);
    return std::move(all.parts);
}

std::uint32_t CellLayout::intern(CellId cell, std::string_view value)
{
    Cell& owner = m_cells[cell];
    m_bytes -= owner.values.bytes();
    const std::uint32_t number = owner.values.insert(value);
    m_bytes += owner.values.bytes();
    if (static_cast<std::size_t>(std::bit_width(number)) > owner.bits.size()) {
        owner.bits.push_back(m_bitCount++);
    }
    return number;
}

} // namespace covey
