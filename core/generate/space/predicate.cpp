#include "core/generate/space/predicate.h"

#include "core/base/text.h"
#include "core/language/builtins.h"
#include "core/language/lexer.h"
#include "core/language/line_compiler.h"

#include <algorithm>
#include <cmath>

namespace covey {

struct Predicate::Term {
    enum class Type : std::uint8_t { Test, Compare, Every, Some, ForEvery, ForSome, Tally };

    Type type = Type::Test;
    /// The test; both sides; the range; or, for a Tally, the range and the count that is compared with.
    std::vector<Line> lines;
    /// What should hold between the sides; for a Test, "!" or nothing.
    std::string symbol;
    /// For a Tally, the filter as true and as false.
    std::vector<Term> parts;
    /// Of the loop's variable.
    Slot slot = 0;
    /// Its distance is never greater.
    double worst = 1;
};

namespace {

using Term = Predicate::Term;

constexpr Slot mostLoopVariables = 32;
/// Forms that compile a part twice are taken apart only so deep.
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

/// Brings any gap into (0, 1), and keeps wide ones apart.
double squashed(double gap)
{
    const double magnitude = std::log1p(std::isnan(gap) ? 1 : std::min(gap, 1e300)) + 0.001;
    return magnitude / (magnitude + 1);
}

bool relationHolds(const Value& left, std::string_view symbol, const Value& right)
{
    if (symbol == "==" || symbol == "!=") {
        return (left == right) == (symbol == "==");
    }
    const std::partial_ordering order = compare(left, right);
    return (symbol[0] == '<' ? order < 0 : order > 0) || (symbol.size() == 2 && order == 0);
}

double gapBetween(const Value& left, std::string_view symbol, const Value& right)
{
    if (left.isNumber() && right.isNumber()) {
        return std::abs(left.toDouble() - right.toDouble()) + (symbol.size() == 1 || symbol == "!=" ? 1 : 0);
    }
    return 1;
}

class Measurement {
public:
    Measurement(Scene& scene, Value* slots)
        : m_scene(scene)
        , m_frame{.slots = slots, .host = &scene}
    {
    }

    /// Leaves in the scene only the readings that made it miss.
    double distance(const Term& term)
    {
        const std::size_t mark = m_scene.readings.size();
        double result = term.worst;
        try {
            result = measure(term);
        } catch (const EvaluationError& problem) {
            error = problem.message;
        }
        if (result == 0) {
            m_scene.readings.resize(mark);
        }
        return result;
    }

    Message error;

private:
    /// Keeps the least distance of several, and the readings of that one alone.
    struct Nearest {
        std::size_t mark;
        double distance;
        std::size_t kept = 0;

        void offer(double other, std::vector<Reading>& readings)
        {
            const auto end = readings.begin() + static_cast<std::ptrdiff_t>(mark + kept);
            if (other < distance || kept == 0) {
                readings.erase(readings.begin() + static_cast<std::ptrdiff_t>(mark), end);
                kept = readings.size() - mark;
            } else {
                readings.erase(end, readings.end());
            }
            distance = std::min(distance, other);
        }
    };

    Value evaluate(const Line& line)
    {
        std::ranges::for_each(line.uses.slots, [this](Slot slot) { m_scene.noteVariable(slot); });
        return line.node->evaluate(m_frame);
    }

    /// Calls `visit` with each item in the loop's variable, while it gives true.
    void forEachItem(const Term& term, const Value& range, const std::function<bool()>& visit)
    {
        if (!range.is(Kind::List) && !range.is(Kind::Map)) {
            throw EvaluationError{message("a macro takes a list or a map, not %1", kindName(range.kind()))};
        }
        const bool isList = range.is(Kind::List);
        for (std::size_t index = 0; index < (isList ? range.asList().size() : range.asMap().size()); ++index) {
            spend(m_frame, 5, {});
            m_frame.slots[term.slot] = isList ? range.asList()[index] : range.asMap().begin()[index].key;
            if (!visit()) {
                return;
            }
        }
    }

    double measure(const Term& term)
    {
        if (term.type == Term::Type::Every) {
            const double left = distance(term.parts[0]);
            return left + distance(term.parts[1]);
        }
        const Value first = term.lines.empty() ? Value() : evaluate(term.lines[0]);
        Nearest nearest{m_scene.readings.size(), term.worst};
        const auto offer = [&](const Term& part) {
            nearest.offer(distance(part), m_scene.readings);
            return nearest.distance > 0;
        };
        switch (term.type) {
        case Term::Type::Compare: {
            const Value second = evaluate(term.lines[1]);
            return relationHolds(first, term.symbol, second) ? 0 : squashed(gapBetween(first, term.symbol, second));
        }
        case Term::Type::Some: std::ranges::all_of(term.parts, offer); return nearest.distance;
        case Term::Type::ForSome:
            forEachItem(term, first, [&] { return offer(term.parts[0]); });
            return nearest.distance;
        case Term::Type::ForEvery: {
            double sum = 0;
            forEachItem(term, first, [&] { return (sum += distance(term.parts[0])) >= 0; });
            return term.worst * sum / (sum + term.worst);
        }
        case Term::Type::Tally: return measureTally(term, first);
        default: break;
        }
        if (!first.is(Kind::Bool)) {
            throw EvaluationError{message("a specification must give true or false, not %1", kindName(first.kind()))};
        }
        return first.asBool() == term.symbol.empty() ? 0 : squashed(1);
    }

    double measureTally(const Term& term, const Value& range)
    {
        const Value bound = evaluate(term.lines[1]);
        std::int64_t count = 0;
        const std::size_t mark = m_scene.readings.size();
        forEachItem(term, range, [&] {
            const bool passes = distance(term.parts[0]) == 0;
            if (!passes && distance(term.parts[1]) > 0) {
                throw EvaluationError{error};
            }
            count += passes ? 1 : 0;
            return true;
        });
        if (relationHolds(Value::integer(count), term.symbol, bound)) {
            return 0;
        }
        m_scene.readings.resize(mark);
        const bool needsMore
            = term.symbol[0] == '>' || (term.symbol[0] != '<' && compare(Value::integer(count), bound) <= 0);
        const Term& change = term.parts[needsMore ? 0 : 1];
        Nearest nearest{mark, change.worst + 1};
        forEachItem(term, range, [&] {
            if (const double item = distance(change); item > 0) {
                nearest.offer(item, m_scene.readings);
            }
            return true;
        });
        const double gap = std::max(gapBetween(Value::integer(count), term.symbol, bound), 1.0);
        return squashed(gap - 1 + nearest.distance / (change.worst + 2));
    }

    Scene& m_scene;
    Frame m_frame;
};

/// Notes what the expression mentions, and throws a Problem for a field that no class has.
void survey(const Expr& source, const std::vector<std::string>& fields, Focus& focus)
{
    if (source.type == Expr::Type::Select && !fields.empty() && std::ranges::count(fields, source.name) == 0) {
        const std::optional<std::string> nearest = nearestName(source.name, fields);
        throw Problem{nearest ? message("no class has a feature '%1'; did you mean '%2'?", source.name, *nearest)
                              : message("no class has a feature '%1'", source.name),
                      source.nameSpan};
    }
    if (source.type == Expr::Type::Name || source.type == Expr::Type::Select) {
        focus.names.push_back(source.name);
    } else if (source.type == Expr::Type::Literal) {
        focus.literals.push_back(source.literal);
        focus.names.emplace_back(source.literal.isText() ? source.literal.asText() : "");
    } else if (source.name == "matches" && !source.operands.empty() && source.operands.back().literal.isText()) {
        const Result<TextPattern> pattern = TextPattern::parse(source.operands.back().literal.asText());
        for (std::uint64_t seed = 0; pattern && seed < 8; ++seed) {
            Random random(seed);
            focus.literals.push_back(Value::string(pattern->sample(random, 0, unbounded)));
        }
    }
    std::ranges::for_each(source.operands, [&](const Expr& operand) { survey(operand, fields, focus); });
}

} // namespace

Environment environmentFor(const std::vector<std::string>& variables, Slot spare)
{
    Environment environment{.modeSlot = static_cast<Slot>(variables.size()) + spare};
    for (Slot slot = 0; slot < variables.size(); ++slot) {
        if (isValidName(variables[slot]) && findBuiltin(variables[slot]) == nullptr) {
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
        survey(*expression, space.fields(), predicate.mentions);
        std::ranges::sort(compiler.variables);
        std::ranges::unique_copy(compiler.variables, std::back_inserter(predicate.m_variables));
        predicate.m_slots = compiler.slots;
    } catch (const Problem& problem) {
        return fail(rewordedForInstances(problem));
    }
    return predicate;
}

Closeness Predicate::measure(Scene& scene, bool wanted) const
{
    std::vector<Value> slots(m_slots);
    std::ranges::for_each(m_variables, [&](Slot slot) { slots[slot] = scene.variable(slot); });
    scene.readings.clear();
    const Term& term = *m_terms[wanted ? 1 : 0];
    Measurement measurement(scene, slots.data());
    try {
        const double distance = measurement.distance(term);
        return {distance, scene.readings, std::move(measurement.error)};
    } catch (const RequestFailed& failed) {
        return {term.worst, {}, failed.fault.message};
    }
}

} // namespace covey
