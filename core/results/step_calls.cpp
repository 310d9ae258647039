#include "core/results/step_calls.h"

#include "core/base/text.h"
#include "core/model/language/syntax.h"
#include "core/model/value/value_text.h"
#include "core/results/broken_law.h"

#include <algorithm>
#include <map>

namespace covey {
namespace {

/// A draft keeps a call's result in `r`, that as plain data in `got`, and the contents afterwards in `now`. Where such
/// a name was taken, it has a number.
bool isDraftLocal(std::string_view variable, std::string_view name)
{
    return variable.starts_with(name)
        && variable.find_first_not_of("_0123456789", name.size()) == std::string_view::npos;
}

using KnownValues = std::map<std::string, Value>;

bool holdsHandle(const Value& value)
{
    return value.is(Kind::Handle) || (value.is(Kind::List) && std::ranges::any_of(value.asList(), holdsHandle))
        || (value.is(Kind::Map) && std::any_of(value.asMap().begin(), value.asMap().end(), [](const auto& entry) {
                const auto& [key, item] = entry;
                return holdsHandle(item);
            }));
}

/// Of a name, or of a fixed item of a list; null if it is neither, or not known.
const Value* knownValueOf(const Expr& expr, const KnownValues& known)
{
    if (expr.type == Expr::Type::Index && expr.operands[1].literal.is(Kind::Int)) {
        const Value* list = knownValueOf(expr.operands[0], known);
        const std::uint64_t index = expr.operands[1].literal.asUint();
        return list != nullptr && list->is(Kind::List) && index < list->asList().size() ? &list->asList()[index]
                                                                                        : nullptr;
    }
    const auto found = expr.type == Expr::Type::Name ? known.find(expr.name) : known.end();
    return found != known.end() ? &found->second : nullptr;
}

std::string withValues(const Expr& expr, std::string_view source, const KnownValues& known, std::size_t limit)
{
    if (const Value* value = knownValueOf(expr, known)) {
        return toDisplay(*value, limit);
    }
    std::string text;
    std::size_t from = expr.span.offset;
    for (const Expr& operand : expr.operands) {
        if (operand.span.offset >= from && operand.span.end() <= expr.span.end()) {
            text.append(source.substr(from, operand.span.offset - from))
                .append(withValues(operand, source, known, limit));
            from = operand.span.end();
        }
    }
    return text.append(source.substr(from, expr.span.end() - from));
}

std::string outcomeOf(const Value& result, bool isAttempt, std::size_t limit)
{
    if (!isAttempt || !result.is(Kind::Map)) {
        return toDisplay(result, limit);
    }
    const Value* isOk = result.asMap().find("ok");
    const Value* value = result.asMap().find("value");
    return isOk != nullptr && value != nullptr && *isOk == Value::boolean(true)
        ? toDisplay(*value, limit)
        : localText({"", result}, limit).substr(std::string_view(" = ").size());
}

/// `plain` is what a later line made of its result, if one did.
std::string callText(const LineDetail& line, const Value* plain, const KnownValues& known, std::size_t limit)
{
    const Result<Statement> statement = parseStatement(line.source);
    if (!statement) {
        return line.source;
    }
    const Expr& value = statement->value;
    const bool isAttempt = value.type == Expr::Type::Call && value.name == "attempt" && value.operands.size() == 1;
    std::string call = withValues(isAttempt ? value.operands[0] : value, line.source, known, limit);
    // Later calls name an object that it gave.
    const bool isNamed = line.value.is(Kind::Handle) && !isDraftLocal(line.variable, "r");
    if (statement->target && (statement->target->type != Expr::Type::Name || isNamed)) {
        return withValues(*statement->target, line.source, known, limit) + " = " + call;
    }
    if (!line.passed) {
        return call;
    }
    return call + " → " + (plain != nullptr ? toDisplay(*plain, limit) : outcomeOf(line.value, isAttempt, limit));
}

/// What the line after that of `r` made of it.
const Value* plainResultOf(const StepDetail& detail, std::size_t index)
{
    const LineDetail* next = index + 1 < detail.lines.size() ? &detail.lines[index + 1] : nullptr;
    // It is null too where the call threw, and the line was skipped.
    const bool isPlain = next != nullptr && next->passed && isDraftLocal(detail.lines[index].variable, "r")
        && isDraftLocal(next->variable, "got") && !next->value.isNull();
    return isPlain ? &next->value : nullptr;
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
        const bool isAfterCall = index > 0 && detail.lines[index - 1].phase == line.phase && !parts.empty();
        const bool readsBack = line.passed && isAfterCall
            && (isDraftLocal(line.variable, "now") || plainResultOf(detail, index - 1) != nullptr
                || std::ranges::none_of(detail.calls, doesMore));
        const bool calls = std::ranges::any_of(detail.calls, isOwn);
        // A step may only go on with another object.
        if ((calls && !readsBack) || plainResultOf(detail, index) != nullptr) {
            parts.push_back(callText(line, plainResultOf(detail, index), known, limit));
        }
        known.erase(line.variable);
        if (!line.variable.empty() && !calls && !holdsHandle(line.value)) {
            known[line.variable] = line.value;
        }
    }
    return join(parts, "; ");
}

} // namespace covey
