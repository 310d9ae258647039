#include "core/agent/idle_assertions.h"

#include "core/agent/target_flow.h"
#include "core/language/syntax.h"

#include <algorithm>

namespace covey {
namespace {

bool assignsSlot(const Code& code, Slot slot)
{
    return std::ranges::any_of(code, [&](const Line& line) { return line.assigns == slot; });
}

bool isIdleAssignment(const Line& line, const Statement& statement, std::span<const Line> later, const Command& command)
{
    const auto textOf = [&](const Expr& part) { return line.source.substr(part.span.offset, part.span.length); };
    if (statement.target->type != Expr::Type::Name) {
        const std::string path = textOf(*statement.target);
        return std::ranges::none_of(later,
                                    [&](const Line& next) { return next.source.find(path) != std::string::npos; });
    }
    const Slot slot = *line.assigns;
    const bool isAsserted = readsSlot(later, slot);
    const bool isUsed = isAsserted || readsSlot(command.adapt, slot);
    const bool calls = textOf(statement.value).find('(') != std::string::npos;
    if (!assignsSlot(command.arrange, slot) && !assignsSlot(command.act, slot)) {
        // A call that gives no bool can only be made this way.
        return !isUsed && !calls;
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
        if (statement && statement->target
            && isIdleAssignment(line, *statement, std::span(assertions).subspan(index + 1), command)) {
            problems.push_back(agent.problemAt(
                line, statement->target->span,
                message("this assigns, and checks nothing; write == to compare, or move it to 'act' or 'adapt'")));
        }
    }
}

} // namespace

std::vector<Problem> findIdleAssertions(const Agent& agent)
{
    std::vector<Problem> problems;
    for (const Command& command : agent.commands) {
        checkAssertions(agent, command.assertions, command, problems);
    }
    for (const Mode& mode : agent.modes) {
        checkAssertions(agent, mode.assertions.code, {}, problems);
    }
    return problems;
}

} // namespace covey
