#include "core/model/language/line_compiler.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/model/language/operators.h"

#include <algorithm>

namespace covey {
namespace {

constexpr std::size_t nodeLimit = 4'000'000;
constexpr int expandedDepthLimit = 4 * nestingLimit;

std::optional<Kind> typeNamed(std::string_view name)
{
    for (auto kind = Kind::Null; kind <= Kind::Handle; kind = static_cast<Kind>(static_cast<int>(kind) + 1)) {
        if (kindName(kind) == name && kind != Kind::Unknown && kind != Kind::Handle) {
            return kind;
        }
    }
    return std::nullopt;
}

/// "a.b.c", or nothing if it is not names all the way.
std::string dottedName(const Expr& source)
{
    if (source.type != Expr::Type::Select) {
        return source.type == Expr::Type::Name ? source.name : "";
    }
    const std::string front = dottedName(source.operands[0]);
    return front.empty() ? "" : front + "." + source.name;
}

} // namespace

LineCompiler::LineCompiler(const Rules& rules, Environment& environment, Unit& unit)
    : m_rules(rules)
    , m_environment(environment)
    , m_unit(unit)
    , m_nextSlot(environment.firstLocal() + unit.mostLocals)
    , m_slots(m_nextSlot)
{
}

void LineCompiler::refuse(Message why, Span span)
{
    throw Problem{.message = std::move(why), .span = span};
}

Operand LineCompiler::reject(Message why, Span span) const
{
    if (!m_environment.lenient) {
        refuse(std::move(why), span);
    }
    return makeError(std::move(why), span);
}

Operand LineCompiler::expression(const Expr& source, Purpose purpose)
{
    if (++m_environment.nodes > nodeLimit || ++m_depth > expandedDepthLimit) {
        refuse(message(
                   "with its definitions written out, the code has more than %1 parts or nesting deeper than %2 levels",
                   nodeLimit, expandedDepthLimit),
               source.span);
    }
    Operand compiled;
    switch (source.type) {
    case Expr::Type::Literal: compiled = Operand::constant(source.literal, source.span); break;
    case Expr::Type::Name: compiled = name(source, purpose); break;
    case Expr::Type::Select: compiled = select(source); break;
    case Expr::Type::Call: compiled = call(source, purpose); break;
    case Expr::Type::Method: compiled = method(source, purpose); break;
    case Expr::Type::Operator: compiled = operation(source, purpose); break;
    case Expr::Type::List: compiled = makeList(expressions(source.operands), source.span); break;
    case Expr::Type::Map: compiled = makeMap(expressions(source.operands), source.span); break;
    case Expr::Type::Index: {
        Operands parts = expressions(source.operands);
        compiled = makeIndex(std::move(parts[0]), std::move(parts[1]), source.span);
    }
    }
    --m_depth;
    return compiled;
}

/// An operand whose storage its parent may take, if the parent's result is about to replace it.
Operand LineCompiler::reusable(const Expr& source, Purpose purpose)
{
    if (source.type == Expr::Type::Name && purpose.overwrites && findVariable(source.name) == purpose.overwrites) {
        return Operand::variable(*purpose.overwrites, source.span, true);
    }
    return expression(source);
}

Operands LineCompiler::expressions(std::span<const Expr> sources)
{
    Operands compiled;
    compiled.reserve(sources.size());
    for (const Expr& source : sources) {
        compiled.push_back(expression(source));
    }
    return compiled;
}

Operand LineCompiler::operation(const Expr& source, Purpose purpose)
{
    const std::string& symbol = source.name;
    const std::vector<Expr>& operands = source.operands;
    if (operands.size() == 1) {
        return symbol == "!" ? makeNot(expression(operands[0]), source.span)
                             : makeFunctionCall("-", negate, expressions(operands), source.span);
    }
    if (symbol == "?") {
        Operand test = expression(operands[0]);
        Operand ifTrue = expression(operands[1], purpose);
        return makeConditional(std::move(test), std::move(ifTrue), expression(operands[2], purpose), source.span);
    }
    if (symbol == "&&" || symbol == "||") {
        Operand left = expression(operands[0], {purpose.explains});
        return makeLogic(symbol == "&&", std::move(left), expression(operands[1], {purpose.explains}), source.span);
    }
    if (symbol.find_first_of("+-*/%") == 0) {
        Operand left = reusable(operands[0], purpose);
        return makeArithmetic(symbol[0], std::move(left), reusable(operands[1], purpose), source.span);
    }
    Operand left = expression(operands[0]);
    return makeComparison(symbol, std::move(left), expression(operands[1]), purpose.explains, source.span);
}

std::optional<Slot> LineCompiler::findVariable(std::string_view name)
{
    for (std::size_t index = m_bindings.size(); index-- > m_firstVisible;) {
        if (m_bindings[index].name == name) {
            ++m_handleMentions;
            return m_bindings[index].slot;
        }
    }
    const auto local
        = m_expanding.empty() ? std::ranges::find(m_unit.locals, name, &Unit::Local::name) : m_unit.locals.end();
    const auto global = m_environment.names.find(name);
    if (local != m_unit.locals.end()) {
        local->read = true;
        return m_uses.slots.emplace_back(m_environment.firstLocal() + (local - m_unit.locals.begin()));
    }
    if (global != m_environment.names.end() && std::holds_alternative<Slot>(global->second)) {
        return m_uses.slots.emplace_back(std::get<Slot>(global->second));
    }
    return std::nullopt;
}

bool LineCompiler::isDeclared(std::string_view name) const
{
    const auto bindings = std::span(m_bindings).subspan(m_firstVisible);
    return m_environment.names.contains(name) || std::ranges::find(bindings, name, &Binding::name) != bindings.end()
        || (m_expanding.empty() && std::ranges::find(m_unit.locals, name, &Unit::Local::name) != m_unit.locals.end());
}

std::vector<std::string> LineCompiler::visibleNames() const
{
    std::vector<std::string> names{"true", "false", "null"};
    for (const auto& [name, meaning] : m_environment.names) {
        names.push_back(name);
    }
    if (m_expanding.empty()) {
        std::ranges::transform(m_unit.locals, std::back_inserter(names), &Unit::Local::name);
    }
    for (const Binding& binding : std::span(m_bindings).subspan(m_firstVisible)) {
        names.emplace_back(binding.name);
    }
    return names;
}

Operand LineCompiler::name(const Expr& source, Purpose purpose)
{
    if (const std::optional<Slot> slot = findVariable(source.name)) {
        return Operand::variable(*slot, source.span);
    }
    if (const auto found = m_environment.names.find(source.name); found != m_environment.names.end()) {
        const Value* constant = std::get_if<Value>(&found->second);
        return constant != nullptr ? Operand::constant(*constant, source.span)
                                   : expand(source, std::get<DefinitionBody>(found->second), purpose);
    }
    if (source.name == "sut" && !m_environment.lenient) {
        needTarget("sut", source.nameSpan);
        return makeSut(source.span);
    }
    if (const std::optional<Kind> type = typeNamed(source.name)) {
        return Operand::constant(Value::type(*type), source.span);
    }
    if (const std::optional<std::string> nearest = nearestName(source.name, visibleNames())) {
        return reject(message("unknown name '%1'; did you mean '%2'?", source.name, *nearest), source.nameSpan);
    }
    return reject(
        m_environment.lenient
            ? message("unknown name '%1'", source.name)
            : message("unknown name '%1'; add it to the state or the constants, or assign it earlier in this step",
                      source.name),
        source.nameSpan);
}

Operand LineCompiler::select(const Expr& source)
{
    if (source.name == "Timestamp" || source.name == "Duration") {
        if (const std::optional<Kind> type = typeNamed(dottedName(source))) {
            return Operand::constant(Value::type(*type), source.span);
        }
    }
    return makeSelect(expression(source.operands[0]), member(source.name), source.span);
}

Operand LineCompiler::expand(const Expr& use, const DefinitionBody& definition, Purpose purpose)
{
    const std::size_t wanted = definition.parameters ? definition.parameters->size() : 0;
    if (use.operands.size() != wanted || (use.type == Expr::Type::Name && definition.parameters)) {
        refuse(message("'%1' is used as %1(%2)", use.name,
                       join(definition.parameters.value_or(std::vector<std::string>()), ", ")),
               use.nameSpan);
    }
    if (std::ranges::find(m_expanding, use.name) != m_expanding.end()) {
        refuse(message("'%1' is defined in terms of itself", use.name), use.nameSpan);
    }
    const Scope scope(*this);
    const Slot first = temporaries(wanted);
    Operands arguments = expressions(use.operands);
    const std::size_t outerFirstVisible = std::exchange(m_firstVisible, m_bindings.size());
    for (std::size_t index = 0; index < wanted; ++index) {
        m_bindings.push_back({(*definition.parameters)[index], static_cast<Slot>(first + index)});
    }
    m_expanding.emplace_back(use.name);
    Operand body;
    try {
        body = expression(definition.body, {purpose.explains});
    } catch (const Problem& problem) {
        if (use.nameSpan.length == 0) {
            throw;
        }
        const bool outermost = m_expanding.front().data() == use.name.data();
        refuse(outermost ? message("in the definition of '%1': %2", use.name, problem.message) : problem.message,
               use.nameSpan);
    }
    m_expanding.pop_back();
    m_firstVisible = outerFirstVisible;
    return wanted == 0 ? std::move(body) : makeBinding(first, std::move(arguments), std::move(body), use.span);
}

void LineCompiler::compileAlone(const std::string& name, const DefinitionBody& definition)
{
    // A use that is written nowhere has no span, so problems keep theirs.
    Expr use{.type = definition.parameters ? Expr::Type::Call : Expr::Type::Name, .name = name};
    use.operands.resize(definition.parameters ? definition.parameters->size() : 0);
    expand(use, definition, {});
}

MemberName LineCompiler::member(const std::string& name)
{
    return {name, m_environment.memberIds.try_emplace(name, m_environment.memberIds.size()).first->second};
}

Slot LineCompiler::temporaries(std::size_t count)
{
    const Slot first = std::exchange(m_nextSlot, m_nextSlot + count);
    m_slots = std::max(m_slots, m_nextSlot);
    return first;
}

void LineCompiler::needEffects(std::string_view what, Span span) const
{
    if (!m_rules.effects) {
        refuse(message("'%1' cannot be used in '%2', which must be pure: it neither draws nor calls the target", what,
                       m_rules.field),
               span);
    }
}

void LineCompiler::needTarget(std::string_view what, Span span)
{
    needEffects(what, span);
    if (!m_environment.hasTarget) {
        refuse(message("'%1' needs a target, and this agent has none", what), span);
    }
    m_uses.target = true;
    ++m_handleMentions;
}

} // namespace covey
