#include "core/base/text.h"
#include "core/model/language/builtins.h"
#include "core/model/language/expr_shapes.h"
#include "core/model/language/line_compiler.h"
#include "core/model/value/instance_source.h"

#include <algorithm>

namespace covey {
namespace {

template <typename T, std::size_t size>
std::optional<T> lookUp(const std::pair<std::string_view, T> (&table)[size], std::string_view name)
{
    const auto* found = std::ranges::find(table, name, &std::pair<std::string_view, T>::first);
    return found == std::end(table) ? std::nullopt : std::optional(found->second);
}

constexpr std::pair<std::string_view, DrawKind> drawKinds[]
    = {{"any.int", DrawKind::Int},    {"any.double", DrawKind::Double}, {"any.bool", DrawKind::Bool},
       {"any.of", DrawKind::Of},      {"any.string", DrawKind::String}, {"any.bytes", DrawKind::Bytes},
       {"any.list", DrawKind::Length}};

constexpr std::pair<std::string_view, Operation> requestKinds[]
    = {{"data", Operation::Data},         {"global", Operation::Global},     {"ref", Operation::Ref},
       {"callback", Operation::Callback}, {"recorder", Operation::Recorder}, {"buffer", Operation::Buffer},
       {"env", Operation::Environment},   {"sleep", Operation::Sleep}};

constexpr std::pair<std::string_view, Macro> macroKinds[] = {{"all", Macro::All},
                                                             {"exists", Macro::Exists},
                                                             {"exists_one", Macro::ExistsOne},
                                                             {"filter", Macro::Map},
                                                             {"map", Macro::Map},
                                                             {"sortBy", Macro::SortBy},
                                                             {"fold", Macro::Fold},
                                                             {"transformMap", Macro::TransformMap}};

bool isNamespace(std::string_view name)
{
    return isOneOf(name, {"any", "math", "lists", "strings", "cel"});
}

Message unknownFunction(const std::string& name, std::vector<std::string> candidates)
{
    if (name == ".") {
        return message("only a handle can be called");
    }
    const bool isMethod = name.starts_with('.');
    for (const BuiltinHelp& builtin : builtinHelp()) {
        if (builtin.name.starts_with('.') == isMethod) {
            candidates.emplace_back(builtin.name.substr(isMethod ? 1 : 0));
        }
    }
    const std::string shown = name.substr(isMethod ? 1 : 0);
    const bool meansSize = shown == "len" || nearestName(shown, std::vector<std::string>{"length"});
    const std::optional<std::string> nearest = meansSize ? "size" : nearestName(shown, candidates);
    return nearest ? message("unknown function '%1'; did you mean '%2'?", shown, *nearest)
                   : message("unknown function '%1'", shown);
}

Message wrongArguments(const Builtin& builtin)
{
    return message("'%1' is used as %2", builtin.name.substr(builtin.name.starts_with('.') ? 1 : 0), builtin.signature);
}

} // namespace

Operand LineCompiler::call(const Expr& source, Purpose purpose)
{
    const auto found = m_environment.names.find(source.name);
    if (found != m_environment.names.end() && std::holds_alternative<DefinitionBody>(found->second)) {
        const auto& definition = std::get<DefinitionBody>(found->second);
        if (definition.parameters || findBuiltin(source.name) == nullptr) {
            return expand(source, definition, purpose);
        }
    }
    if (findBuiltin(source.name) == nullptr && m_environment.hasTarget
        && (isDeclared(source.name) || source.name == "sut")) {
        Operand callee = name(
            {.type = Expr::Type::Name, .span = source.nameSpan, .name = source.name, .nameSpan = source.nameSpan}, {});
        return handleCall(source, std::move(callee), "", source.operands);
    }
    return function(source, source.name, source.operands, purpose);
}

Operand LineCompiler::function(const Expr& source, const std::string& name, std::span<const Expr> arguments,
                               Purpose purpose)
{
    const Span nameSpan{source.span.offset, source.nameSpan.end() - source.span.offset};
    const Builtin* builtin = findBuiltin(name);
    if (builtin == nullptr) {
        return reject(unknownFunction(name, visibleNames()), nameSpan);
    }
    if (!builtin->takes(arguments.size())) {
        return reject(wrongArguments(*builtin), nameSpan);
    }
    if (name == "size") {
        return makeSize(expression(arguments[0]), source.span);
    }
    if (builtin->function == nullptr) {
        return special(source, *builtin, arguments, purpose);
    }
    return makeFunctionCall(builtin->name, builtin->function, expressions(arguments), source.span);
}

Operand LineCompiler::special(const Expr& source, const Builtin& builtin, std::span<const Expr> arguments,
                              Purpose purpose)
{
    const std::string_view name = builtin.name;
    const Span span = source.span;
    if (name == "has") {
        return arguments[0].type == Expr::Type::Select
            ? makeHas(expression(arguments[0].operands[0]), member(arguments[0].name), span)
            : reject(wrongArguments(builtin), span);
    }
    if (name == "cel.bind") {
        const Scope scope(*this);
        const Slot slot = temporaries(1);
        Operands value = expressions(arguments.subspan(1, 1));
        bind(arguments[0], slot);
        return makeBinding(slot, std::move(value), expression(arguments[2], {purpose.explains}), span);
    }
    if (name == "kwargs") {
        refuse(message("kwargs() can only be the last argument of a call to the target"), span);
    }
    if (isOneOf(name, {"millis", "observed", "count"})) {
        if (!m_rules.measures) {
            refuse(message("'%1' can be used only in 'afterwards'", name), source.nameSpan);
        }
        return makeFunctionCall(name, measure, expressions(arguments), span);
    }
    needEffects(name, span);
    if (const std::optional<DrawKind> kind = lookUp(drawKinds, name)) {
        m_uses.draws = true;
        const std::uint32_t site = m_environment.drawSites++;
        return makeDraw(*kind, site, expressions(arguments), span);
    }
    if (const std::optional<Operation> request = lookUp(requestKinds, name)) {
        if (request == Operation::Environment) {
            m_uses.target = true;
        } else if (request != Operation::Sleep && request != Operation::Data) {
            needTarget(name, source.nameSpan);
        }
        return makeRequest(*request, arguments.empty() ? Operand() : expression(arguments[0]), span);
    }
    if (name == "attempt") {
        return makeAttempt(expression(arguments[0]), span);
    }
    if (name == "any.instance") {
        const auto fixed = [this](const Expr& argument) {
            const Operand compiled = expression(argument);
            const Value* value = compiled.constantValue();
            if (value == nullptr || (!value->is(Kind::String) && !value->is(Kind::Map))) {
                refuse(message("any.instance takes a file's name in quotes, or the name of a constant"), argument.span);
            }
            return *value;
        };
        m_uses.draws = true;
        m_unit.instanceUses.push_back(std::make_shared<InstanceUse>(
            InstanceUse{fixed(arguments[0]), arguments.size() > 1 ? fixed(arguments[1]) : Value(), span}));
        return makeInstanceDraw(m_unit.instanceUses.back(), m_environment.drawSites++);
    }
    return makeFunctionCall(name, name == "require" ? require : observe, expressions(arguments), span);
}

Operand LineCompiler::method(const Expr& source, Purpose purpose)
{
    const Expr& receiver = source.operands[0];
    const auto arguments = std::span(source.operands).subspan(1);
    if (receiver.type == Expr::Type::Name && isNamespace(receiver.name)) {
        if (const std::string name = receiver.name + "." + source.name;
            findBuiltin(name) != nullptr || !isDeclared(receiver.name)) {
            return function(source, name, arguments, purpose);
        }
    }
    const Builtin* builtin = findBuiltin("." + source.name);
    const bool fits = builtin != nullptr && builtin->takes(arguments.size());
    if (const std::optional<MacroCall> call = macroCallOf(source);
        call && call->variables[0]->type == Expr::Type::Name) {
        // Code that is valid neither as a macro nor as a handle's method gets the macro's error, which is clearer.
        if (call->isWellFormed() || !hasOuterMeaning(*call->variables[0])) {
            return macro(source, *call, purpose);
        }
    }
    const std::size_t slotsBefore = m_uses.slots.size();
    const std::size_t mentionsBefore = m_handleMentions;
    Operand compiled = reusable(receiver, purpose);
    if (!fits || builtin->function == nullptr) {
        const Message why = builtin != nullptr ? wrongArguments(*builtin) : unknownFunction("." + source.name, {});
        if (!m_environment.hasTarget || !m_rules.effects) {
            return reject(why, source.nameSpan);
        }
        if (m_handleMentions == mentionsBefore && m_expanding.empty()) {
            m_unit.deferredProblems.push_back(
                {{why, source.nameSpan},
                 {m_uses.slots.begin() + static_cast<std::ptrdiff_t>(slotsBefore), m_uses.slots.end()}});
        }
    }
    return handleCall(source, std::move(compiled), source.name, arguments);
}

Operand LineCompiler::handleCall(const Expr& source, Operand receiver, const std::string& name,
                                 std::span<const Expr> arguments)
{
    const Scope scope(*this);
    MethodParts parts{
        .receiver = std::move(receiver), .name = member(name), .firstSlot = temporaries(arguments.size())};
    const Expr* keywords = keywordsOf(arguments);
    parts.arguments = expressions(arguments.first(arguments.size() - (keywords != nullptr ? 1 : 0)));
    if (keywords != nullptr) {
        parts.keywords = expression(*keywords);
    } else if (const Builtin* builtin = findBuiltin("." + name);
               builtin != nullptr && builtin->takes(arguments.size())) {
        parts.function = builtin->function;
    }
    return makeMethodCall(std::move(parts), source.span);
}

void LineCompiler::bind(const Expr& variable, Slot slot)
{
    if (variable.type != Expr::Type::Name) {
        refuse(message("expected a name for the macro's variable"), variable.span);
    }
    m_bindings.push_back({variable.name, slot});
}

/// Whether a name could be an argument of a call to the target.
bool LineCompiler::hasOuterMeaning(const Expr& variable) const
{
    if (!m_environment.hasTarget || !m_rules.effects || std::ranges::count(m_expanding, variable.name) > 0) {
        return false;
    }
    const auto found = m_environment.names.find(variable.name);
    const auto* definition = found != m_environment.names.end() ? std::get_if<DefinitionBody>(&found->second) : nullptr;
    return definition != nullptr ? !definition->parameters : isDeclared(variable.name) || variable.name == "sut";
}

Operand LineCompiler::macro(const Expr& source, const MacroCall& call, Purpose purpose)
{
    const Scope scope(*this);
    MacroParts parts{
        .macro = *lookUp(macroKinds, source.name), .range = expression(source.operands[0]), .slot = temporaries(2)};
    if (std::ranges::all_of(call.variables, [this](const Expr* variable) { return hasOuterMeaning(*variable); })) {
        // Only a call of the target reads them, so a macro over the model must not seem to depend on them.
        const Uses uses = m_uses;
        parts.method = member(source.name);
        for (const Expr* variable : call.variables) {
            parts.outerValues.push_back(expression(*variable));
        }
        m_uses = uses;
    }
    Purpose ofValue;
    if (call.start != nullptr) {
        parts.start = expression(*call.start);
        bind(*call.variables[0], parts.slot + 1);
        bind(*call.variables[1], parts.slot);
        ofValue.overwrites = parts.slot + 1;
    } else {
        for (Slot index = 0; index < call.variables.size(); ++index) {
            bind(*call.variables[index], parts.slot + index);
        }
    }
    const std::size_t nodesBefore = m_environment.nodes;
    if (call.test != nullptr) {
        parts.test = expression(*call.test, {purpose.explains && parts.macro == Macro::All});
    }
    if (call.value != nullptr) {
        parts.value = expression(*call.value, ofValue);
    }
    parts.cost = 1 + m_environment.nodes - nodesBefore;
    return makeMacro(std::move(parts), source.span);
}

} // namespace covey
