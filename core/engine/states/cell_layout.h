#pragma once

#include "core/engine/states/packed_states.h"
#include "core/engine/states/string_table.h"
#include "core/model/value/value.h"

namespace covey {

using CellId = std::uint32_t;

/// How a value is cut into cells. A list or a map is cut into its items for as long as it keeps its length or keys;
/// anything else is one cell.
struct Shape {
    /// The value in the first state.
    Value sample;
    /// Empty for a cell.
    std::vector<Shape> parts;
    CellId firstCell = 0;
    CellId endCell = 0;

    static Shape of(const Value& value, std::size_t mostCells = 4096);
    /// Whether the value has the same length or keys as the sample.
    bool fits(const Value& value) const;
};

/// Thrown on finding a value that does not fit its shape. The search starts again, with that value as one cell.
struct ShapeChanged {
    const Shape* shape;
};

/// Packs states into words. Each cell numbers its values as they turn up, and takes the next free bit of the state
/// whenever its numbers outgrow its bits. A new bit is 0 in every earlier state, so those stay as they are.
/// The state of all zeros holds the samples. Any number of threads may read it while none writes.
class CellLayout {
public:
    /// One shape for each slot.
    CellLayout(std::vector<Shape> shapes, bool keepsMapOrder);

    const std::vector<Shape>& shapes() const { return m_shapes; }
    /// The shapes, with that one and those like it no longer cut up.
    std::vector<Shape> shapesWithout(const Shape* changed) &&;
    bool keepsMapOrder() const { return m_keepsMapOrder; }

    struct Cell {
        /// The slot, then the position in each container on the way.
        std::vector<std::uint32_t> path;
        StringTable values;
        /// The least significant first.
        std::vector<std::uint32_t> bits;

        std::uint32_t read(const Word* state) const
        {
            std::uint32_t number = 0;
            for (std::size_t index = 0; index < bits.size(); ++index) {
                number |= static_cast<std::uint32_t>(state[bits[index] / 64] >> bits[index] % 64 & 1) << index;
            }
            return number;
        }
        void flip(Word* state, std::uint32_t number) const
        {
            for (; number != 0; number &= number - 1) {
                const std::uint32_t bit = bits[std::countr_zero(number)];
                state[bit / 64] ^= Word{1} << bit % 64;
            }
        }
    };
    const std::vector<Cell>& cells() const { return m_cells; }
    /// The number of a value that writeStateValue() wrote.
    std::uint32_t intern(CellId cell, std::string_view value);

    std::size_t bitCount() const { return m_bitCount; }
    std::size_t width() const { return std::max<std::size_t>(1, (m_bitCount + 63) / 64); }
    std::size_t bytes() const { return m_bytes; }

private:
    void addCells(Shape& shape, std::vector<std::uint32_t>& path);

    std::vector<Shape> m_shapes;
    bool m_keepsMapOrder;
    std::vector<Cell> m_cells;
    std::size_t m_bitCount = 0;
    std::size_t m_bytes = 0;
};

} // namespace covey
