#include "core/engine/states/ranges/reasoner.h"

#include <algorithm>

namespace covey {
namespace {

bool isComparison(const Formula& formula)
{
    return formula.name == "==" || formula.name == "<" || formula.name == "<=";
}

Cases together(Cases some, Cases others)
{
    std::ranges::move(others, std::back_inserter(some));
    return some;
}

/// What `a - b` may be if the comparison has that value.
std::vector<Interval> differencesFor(std::string_view symbol, bool truth)
{
    if (symbol == "==") {
        return truth ? std::vector<Interval>{{0, 0}} : std::vector<Interval>{{.high = -1}, {.low = 1}};
    }
    const double highestTrue = symbol == "<" ? -1 : 0;
    return {truth ? Interval{.high = highestTrue} : Interval{.low = highestTrue + 1}};
}

} // namespace

void Reasoner::spend(std::size_t work)
{
    if ((m_workLeft -= static_cast<std::int64_t>(work) + 1) < 0) {
        throw ReasoningSpent();
    }
}

Cases Reasoner::whereEnabled(FormulaId condition, Cases cases)
{
    m_inCondition = true;
    cases = where(condition, true, std::move(cases));
    m_inCondition = false;
    return cases;
}

Cases Reasoner::where(FormulaId formula, bool truth, Cases cases)
{
    Cases all;
    for (Knowledge& known : cases) {
        all = together(std::move(all), where(formula, truth, std::move(known)));
    }
    return all;
}

Cases Reasoner::where(FormulaId formula, bool truth, Knowledge known)
{
    spend(known.size());
    const Formula& test = m_formulas[formula];
    const std::vector<FormulaId>& parts = test.operands;
    if (test.name == "!") {
        return where(parts[0], !truth, std::move(known));
    }
    if (test.name == "&&" || test.name == "||") {
        // Either side can settle it, even if the other is an error.
        Cases left = where(parts[0], truth, known);
        return truth == (test.name == "&&") ? where(parts[1], truth, std::move(left))
                                            : together(std::move(left), where(parts[1], truth, std::move(known)));
    }
    if (test.name == "?") {
        return together(where(parts[1], truth, where(parts[0], true, known)),
                        where(parts[2], truth, where(parts[0], false, known)));
    }
    const RangeEstimate outcome = RangeEstimate::of(Value::boolean(truth));
    if (!isComparison(test)) {
        return narrow(formula, bothOf(estimate(formula, known), outcome), known) ? Cases{std::move(known)} : Cases();
    }
    if (estimate(parts[0], known).kind == Kind::Int && estimate(parts[1], known).kind == Kind::Int) {
        return whereIntsCompare(test, truth, known);
    }
    return (test.name != "==" || narrowByEquality(test, truth, known)) && narrow(formula, outcome, known)
        ? Cases{std::move(known)}
        : Cases();
}

Cases Reasoner::whereIntsCompare(const Formula& comparison, bool truth, const Knowledge& known)
{
    const auto [left, right, difference]
        = std::tuple(comparison.operands[0], comparison.operands[1], comparison.operands[2]);
    const Interval a = estimate(left, known).range;
    const Interval b = estimate(right, known).range;
    const auto turned
        = [isTurned = left > right](Interval range) { return isTurned ? Interval{-range.high, -range.low} : range; };
    const bool relatesTwo = !m_formulas[left].reads.empty() && !m_formulas[right].reads.empty();
    Cases cases;
    for (const Interval wanted : differencesFor(comparison.name, truth)) {
        const Interval gap = overlapOf(turned(estimate(difference, known).range), wanted);
        if (Knowledge there = known; !gap.isEmpty()
            && narrow(left, {Kind::Int, overlapOf(a, calculated(b, '+', gap))}, there)
            && narrow(right, {Kind::Int, overlapOf(b, calculated(a, '-', gap))}, there)
            && (!relatesTwo || narrow(difference, {Kind::Int, turned(gap)}, there))) {
            cases.push_back(std::move(there));
        }
    }
    return cases;
}

bool Reasoner::narrowByEquality(const Formula& equality, bool truth, Knowledge& known)
{
    const FormulaId left = equality.operands[0];
    const FormulaId right = equality.operands[1];
    const RangeEstimate a = estimate(left, known);
    const RangeEstimate b = estimate(right, known);
    if (truth) {
        // What equals an int may be a double.
        const RangeEstimate both = bothOf(a, b);
        return (both.kind == Kind::Int && !both.range.isEmpty())
            || (narrow(left, both, known) && narrow(right, both, known));
    }
    if (!a.isKnown() || a.kind != b.kind) {
        return true;
    }
    // There is but one null, one false, and one empty value of each kind.
    const auto keepApart = [&](const RangeEstimate& one, FormulaId formula, const RangeEstimate& other) {
        return one.range != Interval{0, 0} || narrow(formula, bothOf(other, {one.kind, {.low = 1}}), known);
    };
    const bool areSame
        = a.kind == Kind::Bool ? a.range.low == 1 && b.range.low == 1 : !a.text.isNull() && a.text == b.text;
    return !areSame && keepApart(a, right, b) && keepApart(b, left, a);
}

/// False if no value is left.
bool Reasoner::narrow(FormulaId formula, const RangeEstimate& allowed, Knowledge& known)
{
    const Formula& narrowed = m_formulas[formula];
    if (allowed.range.isEmpty() || !allowed.isKnown() || narrowed.reads.empty()) {
        return !allowed.range.isEmpty();
    }
    if (narrowed.name == "size" && narrowed.operands.size() == 1) {
        if (const RangeEstimate whole = estimate(narrowed.operands[0], known); whole.hasSize()) {
            return narrow(narrowed.operands[0], bothOf(whole, {whole.kind, allowed.range}), known);
        }
    }
    if (!m_inCondition && !known.contains(formula)) {
        return true;
    }
    RangeEstimate& held = known[formula];
    held = bothOf(held, allowed);
    return !held.range.isEmpty();
}

RangeEstimate Reasoner::estimate(FormulaId formula, const Knowledge& known)
{
    spend(0);
    const Formula& asked = m_formulas[formula];
    RangeEstimate derived;
    if (asked.type == Formula::Type::Constant) {
        derived = RangeEstimate::of(asked.value);
    } else if (asked.type == Formula::Type::Operation) {
        derived = estimateOperation(formula, known);
    }
    const auto noted = known.find(formula);
    const RangeEstimate both = noted != known.end() ? bothOf(derived, noted->second) : derived;
    return both.range.isEmpty() ? derived : both;
}

RangeEstimate Reasoner::estimateOperation(FormulaId formula, const Knowledge& known)
{
    const Formula& operation = m_formulas[formula];
    const std::vector<FormulaId>& parts = operation.operands;
    if (isComparison(operation) || operation.name == "!" || operation.name == "&&" || operation.name == "||") {
        const bool mayBeFalse = !where(formula, false, known).empty();
        return {Kind::Bool, {mayBeFalse ? 0.0 : 1.0, mayBeFalse && where(formula, true, known).empty() ? 0.0 : 1.0}};
    }
    std::optional<RangeEstimate> any;
    const auto allow = [&](const RangeEstimate& one) { any = any ? eitherOf(*any, one) : one; };
    if (operation.name == "?") {
        for (const bool truth : {true, false}) {
            for (const Knowledge& there : where(parts[0], truth, known)) {
                allow(estimate(parts[truth ? 1 : 2], there));
            }
        }
    } else if (operation.name == "any.of" && m_formulas[parts[0]].name == "[]") {
        std::ranges::for_each(m_formulas[parts[0]].operands, [&](FormulaId item) { allow(estimate(item, known)); });
    } else {
        std::vector<RangeEstimate> given(parts.size());
        std::ranges::transform(parts, given.begin(), [&](FormulaId part) { return estimate(part, known); });
        allow(operation.name == "size" && m_inCondition && !given[0].isKnown() ? RangeEstimate{Kind::Int, anySize}
                                                                               : estimateResult(operation.name, given));
    }
    return any.value_or(RangeEstimate());
}

void Reasoner::assign(FormulaId target, const RangeEstimate& value, Knowledge& known)
{
    spend(known.size());
    // The containers on the way to the target stay as they are, but for a key that the last may gain.
    Knowledge containers;
    FormulaId changed = target;
    for (FormulaId part = target; !m_formulas[part].operands.empty();) {
        const FormulaId container = m_formulas[part].operands[0];
        changed = m_formulas[part].isItem() ? changed : container;
        if (const auto found = known.find(container); found != known.end() && found->second.isContainer()) {
            RangeEstimate& kept = containers[container] = found->second;
            if (part == target && kept.kind == Kind::Map && !known.contains(target)) {
                kept.range = overlapOf(calculated(kept.range, '+', {0, 1}), {.low = 1});
            }
        }
        part = container;
    }
    std::erase_if(known, [&](const auto& fact) { return m_formulas.dependsOn(fact.first, changed); });
    // An item of anything but a list or a map is the target's, which may give back what it likes.
    if (changed == target && value.isKnown()
        && (!m_formulas[target].isItem() || containers.contains(m_formulas[target].operands[0]))) {
        known[target] = value;
    }
    // One behind a key that is not constant may be another once the assignment is made.
    std::erase_if(containers, [&](const auto& fact) { return m_formulas[fact.first].type != Formula::Type::Place; });
    known.merge(containers);
}

} // namespace covey
