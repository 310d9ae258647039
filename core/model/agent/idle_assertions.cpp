#include "core/model/agent/idle_assertions.h"

#include "core/base/text.h"
#include "core/model/agent/target_flow.h"
#include "core/model/language/lexer.h"
#include "core/model/language/syntax.h"

#include <algorithm>

namespace covey {
namespace {

bool assignsSlot(const Code& code, Slot slot)
{
    return std::ranges::any_of(code, [&](const Line& line) { return line.assigns == slot; });
}

bool isIdleAssignment(const Code& assertions, std::size_t index, const Statement& statement, const Command& command)
{
    const Line& line = assertions[index];
    const std::span<const Line> later = std::span(assertions).subspan(index + 1);
    const auto textOf = [&](const Expr& part) { return line.source.substr(part.span.offset, part.span.length); };
    const std::string assigned = textOf(*statement.target);
    const bool isResult
        = line.assigns && (assignsSlot(command.arrange, *line.assigns) || assignsSlot(command.act, *line.assigns));
    if (statement.target->type != Expr::Type::Name) {
        // On a handle it is a call, whose effect any later line may see.
        const auto mentionsIt = [&](const Line& next) { return next.source.find(assigned) != std::string::npos; };
        return isResult ? std::ranges::none_of(later, mentionsIt) : later.empty();
    }
    const Slot slot = *line.assigns;
    const bool isAsserted = readsSlot(later, slot);
    const bool isUsed = isAsserted || readsSlot(command.adapt, slot);
    const bool calls = textOf(statement.value).find('(') != std::string::npos;
    if (!isResult) {
        // It may make a call that gives no bool, or let go of a handle.
        const auto namesIt = [&](const Line& other) {
            return &other != &line && std::ranges::count(tokenize(other.source), assigned, &Token::text) > 0;
        };
        return !isUsed && !calls && (later.empty() || std::ranges::none_of(assertions, namesIt));
    }
    if (line.overwrites && readsSlot({&line, 1}, slot)) {
        return !isUsed;
    }
    return !isAsserted || (line.overwrites && !calls);
}

void checkAssertions(const Agent& agent, const Code& assertions, const Command& command, std::vector<Problem>& problems)
{
    for (std::size_t index = 0; index < assertions.size(); ++index) {
        const Line& line = assertions[index];
        const Result<Statement> statement = parseStatement(line.source);
        if (statement && statement->target && isIdleAssignment(assertions, index, *statement, command)) {
            problems.push_back(agent.problemAt(
                line, statement->target->span,
                message("this assigns, and checks nothing; write == to compare, or move it to 'act' or 'adapt'")));
        }
    }
}

bool isComparison(const Expr& expression)
{
    return expression.type == Expr::Type::Operator && isOneOf(expression.name, {"==", "!=", "<", "<=", ">", ">="});
}

void checkStatements(const Agent& agent, const Code& code, bool isAct, std::vector<Problem>& problems)
{
    const auto isName = [](const Expr& operand) { return operand.type == Expr::Type::Name; };
    for (const Line& line : code) {
        const Result<Statement> statement = parseStatement(line.source);
        if (!statement || statement->target || !isComparison(statement->value)) {
            continue;
        }
        // An act of just `a < b` calls the target's operator.
        if (!isAct || code.size() > 1 || !std::ranges::all_of(statement->value.operands, isName)) {
            problems.push_back(agent.problemAt(line, statement->value.span,
                                               message("this compares, and nothing looks at the result; write = to "
                                                       "assign, or put it in 'assert' or require()")));
        }
    }
}

} // namespace

std::vector<Problem> findIdleAssertions(const Agent& agent)
{
    std::vector<Problem> problems;
    for (const Command& command : agent.commands) {
        checkAssertions(agent, command.assertions, command, problems);
        checkStatements(agent, command.arrange, false, problems);
        checkStatements(agent, command.act, true, problems);
        checkStatements(agent, command.adapt, false, problems);
    }
    checkStatements(agent, agent.reset.code, false, problems);
    checkStatements(agent, agent.teardown.code, false, problems);
    for (const Mode& mode : agent.modes) {
        checkAssertions(agent, mode.assertions.code, {}, problems);
    }
    return problems;
}

} // namespace covey
