#include "core/results/step_calls.h"

#include "core/base/text.h"
#include "core/model/language/syntax.h"
#include "core/model/value/value_text.h"
#include "core/results/broken_law.h"

#include <algorithm>
#include <map>

namespace covey {
namespace {

/// Where a draft keeps the contents after a call.
constexpr std::string_view contentsLocal = "now";

using KnownValues = std::map<std::string, std::string>;

bool holdsHandle(const Value& value)
{
    return value.is(Kind::Handle) || (value.is(Kind::List) && std::ranges::any_of(value.asList(), holdsHandle))
        || (value.is(Kind::Map) && std::any_of(value.asMap().begin(), value.asMap().end(), [](const auto& entry) {
                const auto& [key, item] = entry;
                return holdsHandle(item);
            }));
}

/// Adds the source up to the end of the last name that is replaced, and moves `from` there.
void fillInValues(const Expr& expr, std::string_view source, const KnownValues& known, std::size_t& from,
                  std::string& text)
{
    const auto found = expr.type == Expr::Type::Name ? known.find(expr.name) : known.end();
    if (found != known.end() && expr.span.offset >= from) {
        text.append(source.substr(from, expr.span.offset - from)).append(found->second);
        from = expr.span.end();
    }
    for (const Expr& operand : expr.operands) {
        fillInValues(operand, source, known, from, text);
    }
}

std::string withValues(const Expr& expr, std::string_view source, const KnownValues& known)
{
    std::string text;
    std::size_t from = expr.span.offset;
    fillInValues(expr, source, known, from, text);
    return text.append(source.substr(from, expr.span.end() - from));
}

std::string outcomeOf(const LineDetail& line, bool isAttempt, std::size_t limit)
{
    if (!isAttempt || !line.value.is(Kind::Map)) {
        return toDisplay(line.value, limit);
    }
    const Value* isOk = line.value.asMap().find("ok");
    const Value* result = line.value.asMap().find("value");
    return isOk != nullptr && result != nullptr && *isOk == Value::boolean(true)
        ? toDisplay(*result, limit)
        : localText({"", line.value}, limit).substr(std::string_view(" = ").size());
}

std::string callText(const LineDetail& line, const KnownValues& known, std::size_t limit)
{
    const Result<Statement> statement = parseStatement(line.source);
    if (!statement) {
        return line.source;
    }
    const Expr& value = statement->value;
    const bool isAttempt = value.type == Expr::Type::Call && value.name == "attempt" && value.operands.size() == 1;
    const std::string call = withValues(isAttempt ? value.operands[0] : value, line.source, known);
    if (statement->target && (statement->target->type != Expr::Type::Name || line.value.is(Kind::Handle))) {
        // Later calls name what it gave.
        return withValues(*statement->target, line.source, known) + " = " + call;
    }
    const std::string outcome = line.passed ? outcomeOf(line, isAttempt, limit) : "";
    return outcome.empty() ? call : call + " → " + outcome;
}

} // namespace

std::string draftedCalls(const Agent& agent, const StepDetail& detail, std::size_t limit)
{
    if (!hasProbedLaws(agent)) {
        return "";
    }
    std::vector<std::string> parts;
    KnownValues known;
    for (std::uint32_t index = 0; index < detail.lines.size(); ++index) {
        const LineDetail& line = detail.lines[index];
        if (line.phase != Phase::Reset && line.phase != Phase::Arrange && line.phase != Phase::Act) {
            continue;
        }
        const auto isOwn = [index](const CallDetail& call) { return call.line == index; };
        const auto doesMore = [&](const CallDetail& call) { return isOwn(call) && call.operation != Operation::Data; };
        const bool readsBack = line.passed && !parts.empty()
            && (line.variable == contentsLocal || std::ranges::none_of(detail.calls, doesMore));
        const bool calls = std::ranges::any_of(detail.calls, isOwn);
        if (calls && !readsBack) {
            parts.push_back(callText(line, known, limit));
        }
        known.erase(line.variable);
        if (!line.variable.empty() && !calls && !holdsHandle(line.value)) {
            known[line.variable] = toDisplay(line.value, limit);
        }
    }
    return join(parts, "; ");
}

} // namespace covey
