// Abstract interpretation. After each step, ranges are widened to the nearest numbers that the agent mentions, so there
// are only so many different ones, and the search ends even if the model does not.
#include "core/engine/states/ranges/rule_out_pairs.h"

#include "core/engine/states/ranges/reasoner.h"
#include "core/model/step/step_frame.h"

#include <algorithm>
#include <set>

namespace covey {
namespace {

/// For each of the two searches: a tenth of a second or so.
constexpr std::int64_t workForRanges = 2'000'000;

/// The slots on which a condition may come to depend.
std::vector<bool> slotsBehindConditions(const Agent& agent)
{
    std::vector<bool> matters(agent.slots);
    bool grew = true;
    const auto takeIn = [&](const Code& code, bool isCondition) {
        for (const Line& line : code) {
            if (isCondition || (line.assigns && matters[*line.assigns])) {
                std::ranges::for_each(line.uses.slots,
                                      [&](Slot slot) { grew = grew || !matters[slot], matters[slot] = true; });
            }
        }
    };
    while (std::exchange(grew, false)) {
        takeIn(agent.reset.code, false);
        for (const Command& command : agent.commands) {
            takeIn(command.condition, true);
            for (const Code* code : {&command.arrange, &command.act, &command.assertions, &command.adapt}) {
                takeIn(*code, false);
            }
        }
    }
    return matters;
}

/// The part of an agent that its conditions depend on, in formulas.
struct RangeModel {
    struct Assignment {
        std::vector<FormulaId> guards;
        FormulaId target = 0;
        FormulaId value = 0;
    };
    struct Step {
        std::vector<FormulaId> condition;
        std::vector<Assignment> assignments;
        std::vector<FormulaId> locals;
    };

    explicit RangeModel(const Agent& agent)
        : formulas(agent)
        , matters(slotsBehindConditions(agent))
        , reset(stepOf({&agent.reset.code}, agent.reset.locals))
    {
        for (const Command& command : agent.commands) {
            steps.push_back(
                stepOf({&command.arrange, &command.act, &command.assertions, &command.adapt}, command.locals));
            for (const Line& line : command.condition) {
                steps.back().condition.push_back(formulas.add(parseExpression(line.source).value()));
            }
        }
        for (FormulaId id = 0; id < formulas.size(); ++id) {
            const bool isConstant = formulas[id].type == Formula::Type::Constant;
            if (const Value* value = isConstant ? &formulas[id].value : initialValue(agent, id)) {
                note(id, RangeEstimate::of(*value), isConstant);
            }
        }
    }

    Step stepOf(std::initializer_list<const Code*> codes, const std::vector<std::string>& locals)
    {
        Step step;
        for (const Code* code : codes) {
            for (const Line& line : *code) {
                if (line.assigns && matters[*line.assigns]) {
                    step.assignments.push_back(assignmentOf(parseStatement(line.source).value()));
                }
            }
        }
        std::ranges::transform(locals, std::back_inserter(step.locals),
                               [this](const std::string& name) { return formulas.variable(name); });
        return step;
    }

    Assignment assignmentOf(const Statement& statement)
    {
        Assignment made{.target = formulas.add(*statement.target), .value = formulas.add(statement.value)};
        if (statement.type != Statement::Type::Assign) {
            made.value
                = formulas.operation(statement.type == Statement::Type::Add ? "+" : "-", {made.target, made.value});
        }
        std::ranges::transform(statement.guards, std::back_inserter(made.guards),
                               [this](const Expr& guard) { return formulas.add(guard); });
        return made;
    }

    const Value* initialValue(const Agent& agent, FormulaId id) const
    {
        const Formula& place = formulas[id];
        if (!place.isItem()) {
            const auto found = std::ranges::find(agent.state, place.name, &NamedValue::name);
            return place.type == Formula::Type::Place && found != agent.state.end()
                    && matters[found - agent.state.begin()]
                ? &found->value
                : nullptr;
        }
        const Value* container = initialValue(agent, place.operands[0]);
        if (container != nullptr && container->is(Kind::List) && place.value.is(Kind::Int)) {
            return place.value.asUint() < container->asList().size() ? &container->asList()[place.value.asUint()]
                                                                     : nullptr;
        }
        return container != nullptr && container->is(Kind::Map) ? container->asMap().find(place.value) : nullptr;
    }

    void note(FormulaId id, const RangeEstimate& estimate, bool isConstant)
    {
        if (estimate.isKnown() && !isConstant) {
            initial[id] = estimate;
        }
        if (estimate.kind != Kind::String && estimate.range.low == estimate.range.high) {
            ends.insert({estimate.range.low - 1, estimate.range.low, estimate.range.low + 1});
        }
    }

    Formulas formulas;
    std::vector<bool> matters;
    Step reset;
    std::vector<Step> steps;
    FormulaId mode = formulas.variable("mode");
    Knowledge initial;
    /// Where a widened range may end.
    std::set<double> ends{-HUGE_VAL, -1, 0, 1, 2, HUGE_VAL};
};

bool allowsAll(const Knowledge& wide, const Knowledge& narrow)
{
    return std::ranges::all_of(wide, [&](const auto& fact) {
        const auto found = narrow.find(fact.first);
        return found != narrow.end() && fact.second.holds(found->second);
    });
}

class RangeSearch {
public:
    /// One that `merges` keeps a single case for each mode: it is quick, but forgets how variables go together.
    RangeSearch(const Agent& agent, const RangeModel& model, std::vector<bool> doubtful, bool merges)
        : m_agent(agent)
        , m_model(model)
        , m_reasoner(model.formulas, workForRanges)
        , m_merges(merges)
        , m_unmet(std::move(doubtful))
        , m_unmetCount(std::ranges::count(m_unmet, true))
        , m_cases(std::max<std::size_t>(agent.modes.size(), 1))
    {
    }

    /// The doubtful pairs that it never met.
    std::vector<bool> run() &&
    {
        Knowledge initial = m_model.initial;
        enter(0, initial);
        std::ranges::for_each(after(m_model.reset, {initial}), [this](const Knowledge& known) { arrive(0, known); });
        while (!m_waiting.empty() && m_unmetCount > 0) {
            const auto [mode, index] = m_waiting.extract(m_waiting.begin()).value();
            expand(mode, Knowledge(m_cases[mode][index]));
        }
        return std::move(m_unmet);
    }

private:
    void expand(ModeId mode, const Knowledge& known)
    {
        const std::size_t size = m_agent.commands.size();
        for (CommandId first = 0; first < size; ++first) {
            const ModeId next = m_agent.commands[first].to.value_or(mode);
            for (Knowledge& then : after(m_model.steps[first], whereEnabled(first, mode, known))) {
                enter(next, then);
                m_reasoner.spend(size / 16);
                for (CommandId second = 0; second < size; ++second) {
                    if (m_unmet[first * size + second] && !whereEnabled(second, next, then).empty()) {
                        m_unmet[first * size + second] = false;
                        --m_unmetCount;
                    }
                }
                arrive(next, std::move(then));
            }
        }
    }

    Cases whereEnabled(CommandId command, ModeId mode, const Knowledge& known)
    {
        m_reasoner.spend(known.size());
        Cases cases(mayRunIn(m_agent.commands[command], mode) ? 1 : 0, known);
        for (const FormulaId line : m_model.steps[command].condition) {
            cases = m_reasoner.whereEnabled(line, std::move(cases));
        }
        return cases;
    }

    Cases after(const RangeModel::Step& step, Cases cases)
    {
        for (const RangeModel::Assignment& assignment : step.assignments) {
            Cases skipping;
            for (const FormulaId guard : assignment.guards) {
                std::ranges::move(m_reasoner.where(guard, false, cases), std::back_inserter(skipping));
                cases = m_reasoner.where(guard, true, std::move(cases));
            }
            for (Knowledge& known : cases) {
                m_reasoner.assign(assignment.target, m_reasoner.estimate(assignment.value, known), known);
            }
            std::ranges::move(skipping, std::back_inserter(cases));
        }
        for (Knowledge& known : cases) {
            std::ranges::for_each(step.locals, [&](FormulaId local) { m_reasoner.assign(local, {}, known); });
        }
        return cases;
    }

    void enter(ModeId mode, Knowledge& known)
    {
        if (!m_agent.modes.empty()) {
            m_reasoner.assign(m_model.mode, RangeEstimate::of(Value::string(m_agent.modes[mode].name)), known);
        }
    }

    void arrive(ModeId mode, Knowledge known)
    {
        for (auto& [formula, estimate] : known) {
            estimate.range = {*std::prev(m_model.ends.upper_bound(estimate.range.low)),
                              *m_model.ends.lower_bound(estimate.range.high)};
        }
        Cases& cases = m_cases[mode];
        m_reasoner.spend(cases.size() / 2);
        if (std::ranges::any_of(cases, [&](const Knowledge& each) { return allowsAll(each, known); })) {
            return;
        }
        if (m_merges && !cases.empty()) {
            for (auto& [formula, estimate] : known) {
                estimate = eitherOf(estimate, cases[0][formula]);
            }
            std::erase_if(known, [](const auto& fact) { return !fact.second.isKnown(); });
            cases.clear();
        }
        m_waiting.emplace(mode, cases.size());
        cases.push_back(std::move(known));
    }

    const Agent& m_agent;
    const RangeModel& m_model;
    Reasoner m_reasoner;
    bool m_merges;
    std::vector<bool> m_unmet;
    std::size_t m_unmetCount;
    /// By mode.
    std::vector<Cases> m_cases;
    std::set<std::pair<ModeId, std::size_t>> m_waiting;
};

} // namespace

std::vector<bool> ruleOutPairs(const Agent& agent, const std::vector<bool>& doubtful)
{
    std::vector<bool> ruledOut(doubtful.size());
    try {
        const RangeModel model(agent);
        for (const bool merges : {true, false}) {
            const std::vector<bool> unmet = RangeSearch(agent, model, doubtful, merges).run();
            std::transform(unmet.begin(), unmet.end(), ruledOut.begin(), ruledOut.begin(), std::logical_or());
            if (ruledOut == doubtful) {
                break;
            }
        }
    } catch (const ReasoningSpent&) { // NOLINT(bugprone-empty-catch): a search that did not end shows nothing
    }
    return ruledOut;
}

} // namespace covey
