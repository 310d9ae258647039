#pragma once

#include "core/engine/states/cell_layout.h"
#include "core/model/agent/agent.h"
#include "core/model/language/syntax.h"

#include <map>

namespace covey {

/// A CellLayout's slots are the agent's variables, then the number of its mode, then the commitments' clocks.
inline Slot clockSlot(const Agent& agent, std::size_t commitment)
{
    return agent.modeSlot() + 1 + commitment;
}

/// The cells that a question or a step can read or change. Nothing outside them makes a difference to it.
struct Footprint {
    std::vector<CellId> cells;
    /// The slots that a step can change.
    std::vector<Slot> assigned;
};

/// Reads footprints off the code: `phase[3]` is one cell, and `phase[i]` all those of `phase`.
class FootprintReader {
public:
    FootprintReader(const Agent& agent, const CellLayout& layout);

    void add(std::span<const Line> lines);
    /// One that is read or changed without being named in a line.
    void addSlot(Slot slot);
    /// Of all that was added since the last call.
    Footprint take();

private:
    /// Parameters and macros' variables, with their values if those are constant.
    using Bindings = std::map<std::string_view, std::optional<Value>>;

    void visit(const Expr& expr, const Bindings& bindings);
    const Shape* shapeOf(const Expr& expr, const Bindings& bindings) const;
    std::optional<Value> constantOf(const Expr& expr, const Bindings& bindings) const;
    void addCells(const Shape& shape);

    const Agent& m_agent;
    const CellLayout& m_layout;
    std::map<std::string_view, Slot> m_variables;
    std::map<std::string_view, Value> m_constants;
    std::map<std::string_view, std::pair<const Definition*, Expr>> m_definitions;
    std::vector<const Definition*> m_expanding;
    /// By cell.
    std::vector<bool> m_isAdded;
    std::vector<Slot> m_assigned;
};

} // namespace covey
