#include "core/model/agent/read_agent.h"

#include "core/base/text.h"
#include "core/model/agent/code_reader.h"
#include "core/model/agent/idle_assertions.h"
#include "core/model/language/lexer.h"
#include "core/model/value/value_text.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <set>

namespace covey {
namespace {

constexpr double unbounded = HUGE_VAL;

/// Reads everything but code, which it hands to a CodeReader.
class AgentReader {
public:
    AgentReader(Agent& agent, FieldReader& fields)
        : m_agent(agent)
        , m_fields(fields)
    {
    }

    void read(const Json& root, const TargetCheck& checkTarget)
    {
        if (!readVersion(root)
            || !m_fields.checkObject(root, "agent", {"covey", "name"},
                                     {"$schema", "purpose", "target", "constants", "definitions", "state", "modes",
                                      "reset", "teardown", "commands", "invariants", "commitments", "view",
                                      "afterwards", "willingness"})) {
            return;
        }
        m_agent.name = name(root);
        readTarget(root.find("target"), checkTarget);
        const std::span<const Json> modes = m_fields.items(root.find("modes"));
        readModes(modes);
        readNames(root);

        CodeReader code(m_agent, m_fields);
        for (std::size_t index = 0; index < modes.size(); ++index) {
            m_agent.modes[index].assertions = code.procedure(
                modes[index].find("assert"), {.field = "assert", .statements = true, .effects = true, .asserts = true});
        }
        m_agent.reset = code.procedure(root.find("reset"),
                                       {.field = "reset", .statements = true, .effects = true, .assignsState = true});
        m_agent.teardown
            = code.procedure(root.find("teardown"), {.field = "teardown", .statements = true, .effects = true});
        readPurpose(root.find("purpose"), code);
        readCommands(root, code);
        m_agent.invariants = code.invariants(root.find("invariants"));
        for (const Json& commitment : m_fields.items(root.find("commitments"))) {
            readCommitment(commitment, code);
        }
        m_agent.view = code.expressions(root.find("view"));
        m_agent.afterwards = code.afterwards(root.find("afterwards"));
        readWillingness(root.find("willingness"), code);
        // A line that did not compile could be where a handle comes from.
        if (!hasErrors(m_fields.problems)) {
            code.reportDeferredProblems();
        }
    }

private:
    /// A newer format may mean anything, so nothing else is said about it.
    bool readVersion(const Json& root)
    {
        const Json* version = root.find("covey");
        if (version == nullptr || (version->kind == Json::Kind::Int && version->integer == agentFormatVersion)) {
            return true;
        }
        const bool newer = version->isNumber() && version->number > agentFormatVersion;
        const std::string written
            = elide(std::string_view(m_agent.source.text).substr(version->span.offset, version->span.length), 40);
        m_fields.error(newer ? message("this agent has format version %1, and this Covey reads up to %2; update Covey",
                                       written, agentFormatVersion)
                             : message("'covey' must be the format version, %1, not %2", agentFormatVersion, written),
                       version->span);
        return !newer;
    }

    std::string name(const Json& object)
    {
        const Json* field = object.find("name");
        if (field != nullptr && field->isString() && field->string.empty()) {
            m_fields.error(message("'name' is empty; write one"), field->span);
        }
        return m_fields.text(field);
    }

    std::string uniqueName(const Json& object, std::set<std::string>& taken, std::string_view what)
    {
        std::string text = name(object);
        if (!text.empty() && !taken.insert(text).second) {
            m_fields.error(message("there is already a %1 named '%2'; rename one", what, text),
                           object.find("name")->span);
        }
        return text;
    }

    void readTarget(const Json* target, const TargetCheck& checkTarget)
    {
        if (m_fields.members(target); target == nullptr || !target->isObject()) {
            return;
        }
        m_agent.target = {m_fields.text(target->find("driver")), *target};
        if (const Json* timeout = target->find("timeout_s"); timeout != nullptr && timeout->number > 0) {
            m_agent.target.timeoutSeconds = timeout->number;
        }
        if (target->find("driver") == nullptr) {
            m_fields.error(message("the field 'driver' is missing; add it, or remove 'target' for a pure model"),
                           {target->span.offset, 1});
        } else if (checkTarget && target->find("driver")->isString()) {
            std::ranges::move(checkTarget(*target), std::back_inserter(m_fields.problems));
        }
    }

    void readModes(std::span<const Json> modes)
    {
        std::set<std::string> taken;
        for (const Json& object : modes) {
            Mode& mode = m_agent.modes.emplace_back();
            if (m_fields.checkObject(object, "mode", {"name"}, {"description", "assert", "at"})) {
                mode.name = uniqueName(object, taken, "mode");
                m_fields.text(object.find("description"));
            }
            m_modeNames.push_back(mode.name);
            if (const Json* at = object.find("at")) {
                if (at->isArray() && at->children.size() == 2 && std::ranges::all_of(at->children, &Json::isNumber)) {
                    mode.at = {at->children[0].number, at->children[1].number};
                } else {
                    m_fields.error(message("'at' must be two numbers, [x, y]"), at->span);
                }
            }
        }
    }

    bool declare(const std::string& variable, Span span)
    {
        if (!isValidName(variable) || variable == "sut" || (variable == "mode" && !m_agent.modes.empty())) {
            m_fields.error(message("'%1' cannot be a name; use letters, digits and underscores, and no reserved word",
                                   elide(variable, 60)),
                           span);
            return false;
        }
        if (!m_declared.insert(variable).second) {
            m_fields.error(
                message("'%1' is already a constant, a state variable or a definition; rename one", variable), span);
            return false;
        }
        return true;
    }

    std::vector<NamedValue> readValues(const Json* object)
    {
        std::vector<NamedValue> values;
        for (const Json& member : m_fields.members(object)) {
            if (declare(member.key, member.keySpan)) {
                values.push_back({member.key, fromJson(member)});
            }
        }
        return values;
    }

    void readNames(const Json& root)
    {
        const Json* constants = root.find("constants");
        m_agent.constants = readValues(constants);
        for (const auto& [overridden, value] : m_agent.source.overrides) {
            const auto found = std::ranges::find(m_agent.constants, overridden, &NamedValue::name);
            if (found != m_agent.constants.end()) {
                found->value = value;
            } else {
                m_fields.error(message("there is no constant '%1' to set", overridden),
                               {(constants != nullptr ? *constants : root).span.offset, 1});
            }
        }
        m_agent.state = readValues(root.find("state"));
        for (const Json& member : m_fields.members(root.find("definitions"))) {
            readDefinition(member);
        }
    }

    void readDefinition(const Json& member)
    {
        const Expr head = parseExpression(member.key).value_or(Expr());
        Definition definition{.name = head.name, .source = m_fields.text(&member), .place = member.span};
        std::set<std::string> distinct;
        if (head.type == Expr::Type::Call) {
            definition.parameters.emplace();
            for (const Expr& parameter : head.operands) {
                if (parameter.type == Expr::Type::Name && distinct.insert(parameter.name).second) {
                    definition.parameters->push_back(parameter.name);
                }
            }
        }
        if ((head.type != Expr::Type::Name && head.type != Expr::Type::Call)
            || distinct.size() != head.operands.size()) {
            m_fields.error(
                message("'%1' cannot name a definition; write it like 'full' or 'has_key(k)'", elide(member.key, 60)),
                member.keySpan);
        } else if (member.isString() && declare(definition.name, member.keySpan)) {
            m_agent.definitions.push_back(std::move(definition));
        }
    }

    std::vector<std::string> readRequirements(const Json& object)
    {
        std::vector<std::string> ids;
        for (const Json* id : m_fields.strings(object.find("requirements"))) {
            ids.push_back(id->string);
            if (m_requirements.insert(id->string).second) {
                m_agent.requirements.push_back(id->string);
            }
        }
        return ids;
    }

    void readPurpose(const Json* purpose, CodeReader& code)
    {
        if (purpose != nullptr
            && m_fields.checkObject(*purpose, "purpose", {}, {"summary", "description", "requirements", "goals"})) {
            m_agent.summary = m_fields.text(purpose->find("summary"));
            m_agent.description = m_fields.text(purpose->find("description"));
            readRequirements(*purpose);
            for (const Json& goal : m_fields.items(purpose->find("goals"))) {
                readGoal(goal, code);
            }
        }
        if (m_agent.goals.empty()) {
            m_agent.goals.emplace_back();
        }
    }

    /// Exactly one expression, or with `several` at least one.
    Code neededExpression(const Json* field, CodeReader& code, bool several)
    {
        const std::size_t problemsBefore = m_fields.problems.size();
        Code lines = code.expressions(field, true);
        if (field != nullptr && m_fields.problems.size() == problemsBefore
            && (lines.empty() || (lines.size() > 1 && !several))) {
            m_fields.error(message("'%1' needs one expression", field->key), field->span);
        }
        return lines;
    }

    void readGoal(const Json& object, CodeReader& code)
    {
        Goal& goal = m_agent.goals.emplace_back();
        for (const Goal::Type type : {Goal::Type::Reach, Goal::Type::Maximize, Goal::Type::Minimize}) {
            if (const std::string_view key = goalTypeName(type); object.find(key) != nullptr) {
                if (type == Goal::Type::Reach) {
                    m_fields.checkObject(object, "goal", {key}, {});
                } else {
                    m_fields.checkObject(object, "goal", {key}, {"fail_beyond"});
                }
                goal
                    = {.type = type, .expression = neededExpression(object.find(key), code, type == Goal::Type::Reach)};
                goal.failBeyond = m_fields.number(object.find("fail_beyond"), -unbounded, unbounded);
                return;
            }
        }
        if (!m_fields.checkObject(object, "goal", {}, {"cover", "of", "at_least", "reach", "maximize", "minimize"})) {
            return;
        }
        std::vector<std::string> covers;
        covers.reserve(static_cast<std::size_t>(Goal::Type::Reach));
        for (int type = 0; type < static_cast<int>(Goal::Type::Reach); ++type) {
            covers.emplace_back(goalTypeName(static_cast<Goal::Type>(type)));
        }
        const std::optional<std::size_t> cover = m_fields.oneOf(object.find("cover"), "coverage", covers);
        goal = {static_cast<Goal::Type>(cover.value_or(0)), m_fields.number(object.find("at_least"), 0, 1).value_or(1),
                m_fields.text(object.find("of"))};
        if (object.find("cover") == nullptr) {
            m_fields.error(message("a goal needs 'cover', 'reach', 'maximize' or 'minimize'"), {object.span.offset, 1});
        } else if (const Json* of = object.find("of"); cover && (goal.type >= Goal::Type::Lines) != (of != nullptr)) {
            m_fields.error(
                message(
                    "'of' names a file or FILE:FUNCTION; 'lines' and 'branches' need it, and no other goal takes it"),
                of != nullptr ? of->keySpan : Span{object.span.offset, 1});
        }
    }

    void readCommands(const Json& root, CodeReader& code)
    {
        const Json* field = root.find("commands");
        const std::span<const Json> commands = m_fields.items(field);
        if (commands.size() > commandLimit) {
            m_fields.error(
                message("there are %1 commands, and the limit is %2; split the agent", commands.size(), commandLimit),
                commands[commandLimit].span);
            return;
        }
        if (field == nullptr && m_agent.target.driver != "suite") {
            m_fields.error(message("the field 'commands' is missing; add it"), {root.span.offset, 1});
        } else if (field != nullptr && field->isArray() && commands.empty() && m_agent.target.driver != "suite") {
            m_fields.warn(message("there are no commands yet, so the agent has nothing to do"), field->span);
        }
        std::set<std::string> taken;
        m_agent.commands.reserve(commands.size());
        for (const Json& object : commands) {
            if (!m_fields.checkObject(object, "command", {"name"},
                                      {"description", "condition", "arrange", "act", "assert", "adapt", "from", "to",
                                       "weight", "requirements", "timing"})) {
                continue;
            }
            Command& command
                = m_agent.commands.emplace_back(Command{uniqueName(object, taken, "command"), object.span});
            m_fields.text(object.find("description"));
            for (const Json* mode : m_fields.strings(object.find("from"))) {
                command.from.push_back(m_fields.oneOf(mode, "mode", m_modeNames).value_or(0));
            }
            command.to = m_fields.oneOf(object.find("to"), "mode", m_modeNames);
            command.weight = m_fields.number(object.find("weight"), 0, unbounded).value_or(1);
            command.requirements = readRequirements(object);
            command.condition = code.expressions(object.find("condition"), true);
            code.readSteps(object, command);
            command.timing = readTiming(object.find("timing"), code);
        }
    }

    TimingExpectation readTiming(const Json* object, CodeReader& code)
    {
        TimingExpectation timing;
        if (object == nullptr || !m_fields.checkObject(*object, "timing", {}, {"expect", "to", "limit_ms"})) {
            return timing;
        }
        static const std::vector<std::string> shapes{"constant", "proportional", "learned"};
        const std::optional<std::size_t> shape = m_fields.oneOf(object->find("expect"), "expectation", shapes);
        timing.shape = static_cast<TimingExpectation::Shape>(shape ? *shape + 1 : 0);
        timing.limitMilliseconds = m_fields.number(object->find("limit_ms"), 0, unbounded);
        const Json* to = object->find("to");
        if (const Code lines = neededExpression(to, code, false); !lines.empty()) {
            timing.to = lines.front();
        }
        if ((shape || object->find("expect") == nullptr)
            && (timing.shape == TimingExpectation::Shape::Proportional) != (to != nullptr)) {
            m_fields.error(message("'proportional' needs 'to', and nothing else takes it"),
                           to != nullptr ? to->keySpan : Span{object->span.offset, 1});
        }
        return timing;
    }

    void readCommitment(const Json& object, CodeReader& code)
    {
        if (!m_fields.checkObject(object, "commitment", {"when", "then", "within"}, {"name", "unless"})) {
            return;
        }
        Commitment& commitment = m_agent.commitments.emplace_back(
            Commitment{name(object), neededExpression(object.find("when"), code, true),
                       neededExpression(object.find("then"), code, true), code.expressions(object.find("unless"))});
        if (commitment.name.empty()) {
            commitment.name = "commitment " + std::to_string(m_agent.commitments.size());
        }
        if (const Json* within = object.find("within"); m_fields.number(within, 0, unbounded)) {
            commitment.within = within->integer;
            if (within->kind != Json::Kind::Int) {
                m_fields.error(message("'within' must be a whole number of steps, not %1", within->number),
                               within->span);
            }
        }
    }

    void readWillingness(const Json* object, CodeReader& code)
    {
        if (object == nullptr
            || !m_fields.checkObject(*object, "willingness", {},
                                     {"ask", "give", "urgency", "dedication", "ask_when", "give_when", "reports_to"})) {
            return;
        }
        const auto slider
            = [&](const char* key) { return m_fields.number(object->find(key), 0, 1).value_or(Willingness().ask); };
        m_agent.willingness = {slider("ask"),
                               slider("give"),
                               slider("urgency"),
                               slider("dedication"),
                               code.teamRule(object->find("ask_when")),
                               code.teamRule(object->find("give_when")),
                               m_fields.text(object->find("reports_to"))};
    }

    Agent& m_agent;
    FieldReader& m_fields;
    std::vector<std::string> m_modeNames;
    std::set<std::string> m_declared;
    std::set<std::string> m_requirements;
};

} // namespace

Result<std::shared_ptr<const Agent>> AgentCheck::result() const
{
    if (const Problem* error = firstError(problems)) {
        return fail(*error);
    }
    assert(agent);
    return agent;
}

AgentCheck readAgent(AgentSource source, const TargetCheck& checkTarget, InstanceOpener openInstances)
{
    const auto agent = std::make_shared<Agent>(Agent{std::move(source)});
    const std::string& text = agent->source.text;
    FieldReader fields;
    if (text.size() > agentSizeLimit) {
        fields.error(message("the file is larger than the limit of %1 MB", agentSizeLimit >> 20), {});
    } else if (const Result<Json> root = parseJson(text)) {
        AgentReader(*agent, fields).read(*root, checkTarget);
        if (openInstances != nullptr && !agent->instanceUses.empty()) {
            std::ranges::move(openInstances(*agent), std::back_inserter(fields.problems));
        }
        if (checkTarget) {
            std::ranges::move(findIdleAssertions(*agent), std::back_inserter(fields.problems));
        }
    } else {
        fields.problems.push_back(root.error());
    }
    locate(fields.problems, agent->source.file, text);
    return {hasErrors(fields.problems) ? nullptr : agent, std::move(fields.problems)};
}

Result<Line> compileQuery(const Agent& agent, std::string_view source)
{
    Environment environment = environmentOf(agent);
    Unit unit;
    return compileLine(source, {.field = "query"}, environment, unit);
}

} // namespace covey
