#include "core/model/language/compiler.h"

#include "core/model/language/line_compiler.h"

namespace covey {

Result<Line> compileLine(std::string_view source, const Rules& rules, Environment& environment, Unit& unit)
{
    unit.deferredProblems.clear();
    unit.instanceUses.clear();
    const Result<Statement> statement = rules.statements
        ? parseStatement(source)
        : parseExpression(source).map([](Expr value) { return Statement{.value = std::move(value)}; });
    if (!statement) {
        return fail(statement.error());
    }
    try {
        Line line = LineCompiler(rules, environment, unit).compile(*statement);
        line.source = source;
        return line;
    } catch (const Problem& problem) {
        // The lines that follow would otherwise each report the local as unknown.
        if (statement->target && statement->target->type == Expr::Type::Name
            && !environment.names.contains(statement->target->name)) {
            unit.locals.push_back({statement->target->name, true});
        }
        return fail(problem);
    }
}

Result<> checkDefinition(const std::string& name, Environment& environment)
{
    const std::uint32_t drawSites = environment.drawSites;
    Result<> result;
    try {
        Unit unit;
        const Rules anywhere{.effects = true, .measures = true};
        LineCompiler(anywhere, environment, unit)
            .compileAlone(name, std::get<DefinitionBody>(environment.names.at(name)));
    } catch (const Problem& problem) {
        result = fail(problem);
    }
    environment.drawSites = drawSites;
    return result;
}

Result<Value> evaluateExpression(std::string_view source, std::span<const NamedValue> bindings)
{
    Environment environment{.lenient = true};
    for (const auto& [name, value] : bindings) {
        environment.names.insert_or_assign(name, value);
    }
    Unit unit;
    const Result<Line> line = compileLine(source, {.field = "eval"}, environment, unit);
    if (!line) {
        return fail(line.error());
    }
    std::vector<Value> slots(line->slots);
    Frame frame{slots.data()};
    try {
        return line->evaluate(frame);
    } catch (const EvaluationError& error) {
        return fail(error.message, error.span);
    } catch (const RequestFailed& failed) {
        return fail(failed.fault.message, failed.span);
    }
}

} // namespace covey
