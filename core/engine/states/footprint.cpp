#include "core/engine/states/footprint.h"

#include <utility>

namespace covey {
namespace {

/// For small numbers, which cannot overflow.
std::optional<Value> indexArithmetic(std::string_view symbol, const Value& left, const Value& right)
{
    const auto isSmall = [](const Value& x) { return x.is(Kind::Int) && x.asInt() >= 0 && x.asInt() <= INT32_MAX; };
    if (!isSmall(left) || !isSmall(right)) {
        return std::nullopt;
    }
    const std::int64_t a = left.asInt();
    const std::int64_t b = right.asInt();
    if (symbol == "+") {
        return Value::integer(a + b);
    }
    if (symbol == "-") {
        return Value::integer(a - b);
    }
    if (symbol == "*") {
        return Value::integer(a * b);
    }
    return symbol == "%" && b > 0 ? std::optional(Value::integer(a % b)) : std::nullopt;
}

} // namespace

FootprintReader::FootprintReader(const Agent& agent, const CellLayout& layout)
    : m_agent(agent)
    , m_layout(layout)
    , m_variables{{"mode", agent.modeSlot()}}
    , m_isAdded(layout.cells().size())
{
    for (Slot slot = 0; slot < agent.state.size(); ++slot) {
        m_variables[agent.state[slot].name] = slot;
    }
    for (const auto& [name, value] : agent.constants) {
        m_constants[name] = value;
    }
    for (const Definition& definition : agent.definitions) {
        m_definitions[definition.name] = {&definition, parseExpression(definition.source).value()};
    }
}

void FootprintReader::add(std::span<const Line> lines)
{
    for (const Line& line : lines) {
        const Statement statement = parseStatement(line.source).value();
        std::ranges::for_each(statement.guards, [this](const Expr& guard) { visit(guard, {}); });
        visit(statement.value, {});
        if (statement.target) {
            visit(*statement.target, {});
        }
        if (line.assigns && *line.assigns < m_agent.modeSlot() && std::ranges::count(m_assigned, *line.assigns) == 0) {
            m_assigned.push_back(*line.assigns);
        }
    }
}

void FootprintReader::addSlot(Slot slot)
{
    addCells(m_layout.shapes()[slot]);
    m_assigned.push_back(slot);
}

void FootprintReader::addCells(const Shape& shape)
{
    std::fill(m_isAdded.begin() + shape.firstCell, m_isAdded.begin() + shape.endCell, true);
}

Footprint FootprintReader::take()
{
    Footprint footprint{.assigned = std::exchange(m_assigned, {})};
    for (CellId cell = 0; cell < m_isAdded.size(); ++cell) {
        if (m_isAdded[cell]) {
            footprint.cells.push_back(cell);
        }
    }
    m_isAdded.assign(m_isAdded.size(), false);
    return footprint;
}

std::optional<Value> FootprintReader::constantOf(const Expr& expr, const Bindings& bindings) const
{
    if (expr.type == Expr::Type::Literal) {
        return expr.literal;
    }
    if (expr.type == Expr::Type::Name) {
        if (const auto bound = bindings.find(expr.name); bound != bindings.end()) {
            return bound->second;
        }
        const auto constant = m_constants.find(expr.name);
        return constant != m_constants.end() ? std::optional(constant->second) : std::nullopt;
    }
    if (expr.type != Expr::Type::Operator || expr.operands.size() != 2) {
        return std::nullopt;
    }
    const std::optional<Value> left = constantOf(expr.operands[0], bindings);
    const std::optional<Value> right = left ? constantOf(expr.operands[1], bindings) : std::nullopt;
    return right ? indexArithmetic(expr.name, *left, *right) : std::nullopt;
}

/// Of a variable, or of a part of one that is named by constants. Null for anything else.
const Shape* FootprintReader::shapeOf(const Expr& expr, const Bindings& bindings) const
{
    if (expr.type == Expr::Type::Name) {
        const auto variable = m_variables.find(expr.name);
        return variable != m_variables.end() ? &m_layout.shapes()[variable->second] : nullptr;
    }
    const bool isPart = expr.type == Expr::Type::Select || expr.type == Expr::Type::Index;
    const Shape* whole = isPart ? shapeOf(expr.operands[0], bindings) : nullptr;
    if (whole == nullptr || whole->parts.empty()) {
        return nullptr;
    }
    const std::optional<Value> key
        = expr.type == Expr::Type::Select ? Value::string(expr.name) : constantOf(expr.operands[1], bindings);
    std::size_t position = SIZE_MAX;
    if (key && whole->sample.is(Kind::Map)) {
        position = std::ranges::find(whole->sample.asMap(), *key, &Map::Entry::key) - whole->sample.asMap().begin();
    } else if (key && key->is(Kind::Int)) {
        position = key->asUint();
    }
    return position < whole->parts.size() ? &whole->parts[position] : nullptr;
}

// A bound name may hide a variable or a definition. Taking those too costs speed at most.
void FootprintReader::visit(const Expr& expr, const Bindings& bindings)
{
    if (const Shape* shape = shapeOf(expr, bindings)) {
        return addCells(*shape);
    }
    const bool mayBeDefined = expr.type == Expr::Type::Call || expr.type == Expr::Type::Name;
    if (const auto found = mayBeDefined ? m_definitions.find(expr.name) : m_definitions.end();
        found != m_definitions.end()) {
        const auto& [definition, body] = found->second;
        if (definition->parameters.value_or(std::vector<std::string>()).size() == expr.operands.size()
            && std::ranges::count(m_expanding, definition) == 0) {
            Bindings parameters;
            for (std::size_t index = 0; index < expr.operands.size(); ++index) {
                parameters[(*definition->parameters)[index]] = constantOf(expr.operands[index], bindings);
            }
            m_expanding.push_back(definition);
            visit(body, parameters);
            m_expanding.pop_back();
        }
    }
    // Any bare name among a method's arguments may be a macro's variable, and is then no constant in the others.
    Bindings inside = bindings;
    for (std::size_t index = 1; expr.type == Expr::Type::Method && index + 1 < expr.operands.size(); ++index) {
        if (expr.operands[index].type == Expr::Type::Name) {
            inside[expr.operands[index].name] = std::nullopt;
        }
    }
    for (const Expr& operand : expr.operands) {
        visit(operand, &operand == expr.operands.data() ? bindings : inside);
    }
}

} // namespace covey
