#include "core/base/text.h"
#include "core/engine/data/space/predicate_term.h"
#include "core/model/language/lexer.h"
#include "core/model/language/line_compiler.h"

#include <algorithm>

namespace covey {
namespace {

using Term = Predicate::Term;

constexpr Slot mostLoopVariables = 32;
/// `?:` and a counted filter compile their operands twice, so only this many levels of them are scored by their parts.
constexpr int mostDoublings = 4;

constexpr std::array<std::string_view, 6> comparisons{"<", "<=", "==", "!=", ">", ">="};
constexpr std::array<std::string_view, 6> contraries{">=", ">", "!=", "==", "<=", "<"};
constexpr std::array<std::string_view, 6> mirrors{">", ">=", "==", "!=", "<", "<="};

std::string counterpart(std::string_view symbol, const std::array<std::string_view, 6>& table)
{
    return std::string(table[std::ranges::find(comparisons, symbol) - comparisons.begin()]);
}

class TermCompiler {
public:
    explicit TermCompiler(const std::vector<std::string>& variables)
        : m_environment(environmentFor(variables, mostLoopVariables))
        , m_variableCount(static_cast<Slot>(variables.size()))
        , m_nextSlot(m_variableCount)
    {
    }

    Term compile(const Expr& source, bool wanted)
    {
        const std::vector<Expr>& operands = source.operands;
        const std::string_view symbol = source.type == Expr::Type::Operator ? std::string_view(source.name) : "";
        if (symbol == "!") {
            return compile(operands[0], !wanted);
        }
        if (symbol == "&&" || symbol == "||") {
            return joined((symbol == "&&") == wanted, compile(operands[0], wanted), compile(operands[1], wanted));
        }
        if (symbol == "?" && m_doublings < mostDoublings) {
            ++m_doublings;
            Term either = joined(false, joined(true, compile(operands[0], true), compile(operands[1], wanted)),
                                 joined(true, compile(operands[0], false), compile(operands[2], wanted)));
            --m_doublings;
            return either;
        }
        if (std::ranges::count(comparisons, symbol) > 0) {
            return comparison(operands[0], wanted ? source.name : counterpart(symbol, contraries), operands[1]);
        }
        if (isLoop(source, "exists") || isLoop(source, "all")) {
            const bool needsAll = (source.name == "all") == wanted;
            Term loop = looping(needsAll ? Term::Type::ForEvery : Term::Type::ForSome, source, {wanted});
            loop.worst = loop.parts[0].worst + (needsAll ? 0 : 1);
            return loop;
        }
        if (isLoop(source, "exists_one") && m_doublings < mostDoublings) {
            return tally(source, wanted ? "==" : "!=", {.literal = Value::integer(1)});
        }
        return {.lines = {line(source)}, .symbol = wanted ? "" : "!"};
    }

    std::vector<Slot> variables;
    Slot slots = 0;

private:
    Line line(const Expr& source)
    {
        const Rules rules{.field = "specifications"};
        Unit unit;
        Line compiled = LineCompiler(rules, m_environment, unit).compile({.value = source});
        std::erase_if(compiled.uses.slots, [this](Slot slot) { return slot >= m_variableCount; });
        std::ranges::copy(compiled.uses.slots, std::back_inserter(variables));
        slots = std::max({slots, compiled.slots, m_environment.firstLocal()});
        return compiled;
    }

    static Term joined(bool needsBoth, Term left, Term right)
    {
        Term both{.type = needsBoth ? Term::Type::Every : Term::Type::Some,
                  .worst = needsBoth ? left.worst + right.worst : std::min(left.worst, right.worst)};
        both.parts.push_back(std::move(left));
        both.parts.push_back(std::move(right));
        return both;
    }

    bool isLoop(const Expr& source, std::string_view macro) const
    {
        return source.type == Expr::Type::Method && source.name == macro && source.operands.size() == 3
            && source.operands[1].type == Expr::Type::Name && m_nextSlot < m_variableCount + mostLoopVariables;
    }

    Term looping(Term::Type type, const Expr& source, std::initializer_list<bool> polarities)
    {
        Term loop{.type = type, .lines = {line(source.operands[0])}, .slot = m_nextSlot++};
        const auto outer = m_environment.names;
        m_environment.names.insert_or_assign(source.operands[1].name, loop.slot);
        for (const bool wanted : polarities) {
            loop.parts.push_back(compile(source.operands[2], wanted));
        }
        m_environment.names = outer;
        --m_nextSlot;
        return loop;
    }

    Term tally(const Expr& filter, std::string symbol, const Expr& count)
    {
        ++m_doublings;
        Term term = looping(Term::Type::Tally, filter, {true, false});
        --m_doublings;
        term.symbol = std::move(symbol);
        term.lines.push_back(line(count));
        return term;
    }

    Term comparison(const Expr& left, const std::string& symbol, const Expr& right)
    {
        const auto countsFilter = [this](const Expr& side) {
            return side.name == "size" && side.operands.size() == 1 && side.type != Expr::Type::Select
                && isLoop(side.operands[0], "filter") && m_doublings < mostDoublings;
        };
        if (countsFilter(left)) {
            return tally(left.operands[0], symbol, right);
        }
        if (countsFilter(right)) {
            return tally(right.operands[0], counterpart(symbol, mirrors), left);
        }
        return {.type = Term::Type::Compare, .lines = {line(left), line(right)}, .symbol = symbol};
    }

    Environment m_environment;
    Slot m_variableCount;
    Slot m_nextSlot;
    int m_doublings = 0;
};

/// Notes what the expression mentions, and throws a Problem for a field that no class has.
void collectHints(const Expr& source, const std::vector<std::string>& fields, MutationHints& hints)
{
    if (source.type == Expr::Type::Select && !fields.empty() && std::ranges::count(fields, source.name) == 0) {
        const std::optional<std::string> nearest = nearestName(source.name, fields);
        throw Problem{nearest ? message("no class has a feature '%1'; did you mean '%2'?", source.name, *nearest)
                              : message("no class has a feature '%1'", source.name),
                      source.nameSpan};
    }
    if (source.type == Expr::Type::Name || source.type == Expr::Type::Select) {
        hints.names.push_back(source.name);
    } else if (source.type == Expr::Type::Literal) {
        hints.literals.push_back(source.literal);
        hints.names.emplace_back(source.literal.isText() ? source.literal.asText() : "");
    } else if (source.name == "matches" && !source.operands.empty() && source.operands.back().literal.isText()) {
        const Result<TextPattern> pattern = TextPattern::parse(source.operands.back().literal.asText());
        for (std::uint64_t seed = 0; pattern && seed < 8; ++seed) {
            Random random(seed);
            hints.literals.push_back(Value::string(pattern->sample(random, 0, unbounded)));
        }
    }
    std::ranges::for_each(source.operands, [&](const Expr& operand) { collectHints(operand, fields, hints); });
}

} // namespace

Environment environmentFor(const std::vector<std::string>& variables, Slot spare)
{
    Environment environment{.modeSlot = static_cast<Slot>(variables.size()) + spare};
    for (Slot slot = 0; slot < variables.size(); ++slot) {
        if (isValidName(variables[slot])) {
            environment.names.emplace(variables[slot], slot);
        }
    }
    return environment;
}

Problem rewordedForInstances(Problem problem)
{
    if (problem.message.pattern.starts_with("unknown name '%1'; add")) {
        problem.message = message("unknown name '%1'; the instance is 'self'", problem.message.arguments[0].text);
    }
    return problem;
}

Result<Predicate> Predicate::compile(std::string name, const std::string& source, const InstanceSpace& space)
{
    const Result<Expr> expression = parseExpression(source);
    if (!expression) {
        return fail(expression.error());
    }
    Predicate predicate;
    predicate.name = std::move(name);
    predicate.source = source;
    try {
        TermCompiler compiler(space.variables());
        for (const bool wanted : {false, true}) {
            predicate.m_terms[wanted ? 1 : 0] = std::make_shared<const Term>(compiler.compile(*expression, wanted));
        }
        collectHints(*expression, space.fields(), predicate.hints);
        std::ranges::sort(compiler.variables);
        std::ranges::unique_copy(compiler.variables, std::back_inserter(predicate.m_variables));
        predicate.m_slots = compiler.slots;
    } catch (const Problem& problem) {
        return fail(rewordedForInstances(problem));
    }
    return predicate;
}

} // namespace covey
