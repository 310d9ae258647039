#include "core/model/agent/code_reader.h"

#include "core/model/agent/target_flow.h"
#include "core/model/language/lexer.h"
#include "core/model/value/instance_source.h"

#include <algorithm>
#include <map>

namespace covey {
namespace {

Slot countLines(const Json* field)
{
    return field == nullptr ? 0 : std::max<Slot>(1, field->children.size());
}

bool isBlank(const std::string& source)
{
    const std::size_t start = source.find_first_not_of(" \t\r\n");
    return start == std::string::npos
        || (source[start] == '/' && std::ranges::all_of(tokenize(source), [](const Token& token) {
                return token.type == Token::Type::Comment || token.type == Token::Type::End;
            }));
}

std::vector<std::string> localNames(const Unit& unit)
{
    std::vector<std::string> names;
    std::ranges::transform(unit.locals, std::back_inserter(names), &Unit::Local::name);
    return names;
}

std::string assignedName(const Line& line, const Agent& agent, const Unit& unit)
{
    if (!line.assigns) {
        return {};
    }
    const Slot slot = *line.assigns;
    return slot < agent.modeSlot() ? agent.state[slot].name : unit.locals[slot - agent.firstLocal()].name;
}

} // namespace

Environment environmentOf(const Agent& agent)
{
    Environment environment{.modeSlot = agent.modeSlot(), .hasTarget = !agent.target.driver.empty()};
    for (const auto& [name, value] : agent.constants) {
        environment.names.emplace(name, value);
    }
    for (Slot slot = 0; slot < agent.state.size(); ++slot) {
        environment.names.emplace(agent.state[slot].name, slot);
    }
    if (!agent.modes.empty()) {
        environment.names.emplace("mode", agent.modeSlot());
    }
    for (const Definition& definition : agent.definitions) {
        // One that does not parse is reported once, by itself, and not at each use.
        environment.names.emplace(
            definition.name,
            DefinitionBody{definition.parameters, parseExpression(definition.source).value_or(Expr())});
    }
    return environment;
}

CodeReader::CodeReader(Agent& agent, FieldReader& fields)
    : m_agent(agent)
    , m_fields(fields)
    , m_environment(environmentOf(agent))
{
    m_agent.slots = m_agent.firstLocal();
    checkDefinitions();
}

void CodeReader::checkDefinitions()
{
    std::vector<std::string> broken;
    for (const Definition& definition : m_agent.definitions) {
        const Result<> checked = parseExpression(definition.source).and_then([&](const Expr&) {
            return checkDefinition(definition.name, m_environment);
        });
        if (!checked) {
            report(checked.error(), definition.place);
            broken.push_back(definition.name);
            // A long chain would otherwise fail anew at each of its links.
            if (constexpr std::size_t many = 20; broken.size() > many) {
                std::get<DefinitionBody>(m_environment.names.at(definition.name)).body = {};
            }
        }
    }
    for (const std::string& name : broken) {
        std::get<DefinitionBody>(m_environment.names.at(name)).body = {};
    }
}

void CodeReader::report(Problem problem, Span place)
{
    problem.span = spanInText(m_agent.source.text, place, problem.span);
    m_fields.problems.push_back(std::move(problem));
}

Code CodeReader::read(const Json* field, const Rules& rules, Unit& unit)
{
    Code code;
    for (const Json* source : m_fields.strings(field)) {
        if (isBlank(source->string)) {
            continue;
        }
        Result<Line> line = compileLine(source->string, rules, m_environment, unit);
        if (!line) {
            report(line.error(), source->span);
            continue;
        }
        line->place = source->span;
        for (DeferredProblem& deferred : unit.deferredProblems) {
            m_deferred.push_back({std::move(deferred), source->span});
        }
        for (const std::shared_ptr<InstanceUse>& use : unit.instanceUses) {
            use->span = source->span;
            m_agent.instanceUses.push_back(use);
        }
        if (m_agent.drawSites.size() < m_environment.drawSites) {
            m_agent.drawSites.resize(m_environment.drawSites, {assignedName(*line, m_agent, unit), source->string});
        }
        m_agent.slots = std::max(m_agent.slots, line->slots);
        code.push_back(std::move(*line));
    }
    return code;
}

Code CodeReader::expressions(const Json* field, bool asserts)
{
    Unit unit;
    return field == nullptr ? Code() : read(field, {.field = field->key, .asserts = asserts}, unit);
}

Code CodeReader::invariants(const Json* field)
{
    Unit unit;
    return read(field, {.field = "invariants", .effects = true, .asserts = true}, unit);
}

Code CodeReader::teamRule(const Json* field)
{
    Unit unit{.mostLocals = 1};
    if (!m_environment.names.contains("team")) {
        unit.locals.push_back({"team"});
    }
    return field == nullptr ? Code() : read(field, {.field = field->key}, unit);
}

Code CodeReader::afterwards(const Json* field)
{
    Unit unit;
    return read(field, {.field = "afterwards", .asserts = true, .measures = true}, unit);
}

Procedure CodeReader::procedure(const Json* field, const Rules& rules)
{
    Unit unit{.mostLocals = countLines(field)};
    Code code = read(field, rules, unit);
    return {std::move(code), localNames(unit)};
}

void CodeReader::readSteps(const Json& object, Command& command)
{
    Unit unit;
    for (const char* name : {"arrange", "act", "assert", "adapt"}) {
        unit.mostLocals += countLines(object.find(name));
    }
    command.arrange = read(object.find("arrange"), {.field = "arrange", .statements = true, .effects = true}, unit);
    command.act = read(object.find("act"), {.field = "act", .statements = true, .effects = true}, unit);
    command.assertions
        = read(object.find("assert"), {.field = "assert", .statements = true, .effects = true, .asserts = true}, unit);
    const Slot firstOfAdapt = m_agent.firstLocal() + unit.locals.size();
    const std::size_t problemsBefore = m_fields.problems.size();
    command.adapt = read(object.find("adapt"),
                         {.field = "adapt", .statements = true, .effects = true, .assignsState = true}, unit);
    command.locals = localNames(unit);
    if (m_fields.problems.size() > problemsBefore) {
        return;
    }
    for (const Line& line : command.adapt) {
        if (line.assigns < firstOfAdapt) {
            continue;
        }
        if (Unit::Local& local = unit.locals[*line.assigns - m_agent.firstLocal()]; !std::exchange(local.read, true)) {
            report({message("'%1' is a local that nothing reads; to keep it between steps, add it to the state or mend "
                            "its spelling",
                            local.name),
                    line.node->span(), Severity::Warning},
                   line.place);
        }
    }
}

void CodeReader::reportDeferredProblems()
{
    if (m_deferred.empty()) {
        return;
    }
    std::map<std::size_t, std::vector<Slot>> fromTargetByPlace;
    traceTargetFlow(m_agent, [&](const Line& line, const std::vector<bool>& fromTarget) {
        std::ranges::copy_if(line.uses.slots, std::back_inserter(fromTargetByPlace[line.place.offset]),
                             [&](Slot slot) { return fromTarget[slot]; });
    });
    for (const auto& [deferred, place] : m_deferred) {
        const std::vector<Slot>& possibleHandles = fromTargetByPlace[place.offset];
        if (std::ranges::find_first_of(deferred.slots, possibleHandles) == deferred.slots.end()) {
            report(deferred.problem, place);
        }
    }
}

} // namespace covey
