#include "core/features/draft/learn/mined_laws.h"

#include "core/base/text.h"
#include "core/model/value/value_text.h"

#include <fmt/format.h>

namespace covey {
namespace {

/// Fewer cases than this justify nothing.
constexpr std::size_t leastCases = 12;
/// Nor does an equation whose sides had fewer values.
constexpr std::size_t leastValues = 4;

using Number = std::optional<std::int64_t>;

struct Transition {
    CommandId command = 0;
    Value before;
    Value after;
    /// With the step's locals.
    Value values;

    bool isOk() const { return fieldOf(fieldOf(values, "r"), "ok") == Value::boolean(true); }
    const Value& result() const { return fieldOf(fieldOf(values, "r"), "value"); }
};

/// An observer that gives an int, or the size of one that gives a collection.
struct Quantity {
    std::string name;
    bool isSize = false;
    bool mayBeNull = false;

    Number in(const Value& model) const
    {
        const Value& value = fieldOf(model, name);
        if (value.is(Kind::List) || value.is(Kind::Map)) {
            return value.is(Kind::List) ? value.asList().size() : value.asMap().size();
        }
        // Beyond this, sums could overflow.
        return value.is(Kind::Int) && std::abs(value.toDouble()) < 1e15 ? Number(value.asInt()) : std::nullopt;
    }
    std::string code(std::string_view model) const
    {
        return fmt::format(fmt::runtime(isSize ? "size({}.{})" : "{}.{}"), model, name);
    }
    std::string words() const { return isSize ? "the size of " + name : name; }
    std::string guard(std::string_view model) const
    {
        return mayBeNull ? fmt::format("{}.{} != null", model, name) : "";
    }
};

/// That an observer gives one value, or that a quantity is zero.
struct Predicate {
    std::string code;
    std::string opposite;
    std::string words;
    std::function<bool(const Value&)> holdsIn;
    std::string observer;
};

class LawMiner {
public:
    LawMiner(const std::vector<ProbedEpisode>& episodes, DraftModel& model)
        : m_model(model)
    {
        for (const ProbedEpisode& episode : episodes) {
            for (std::size_t index = 1; index < episode.steps.size() && episode.steps[index].error.empty(); ++index) {
                const Value& values = episode.steps[index].values;
                m_steps.push_back({*episode.steps[index].command, fieldOf(episode.steps[index - 1].values, "model"),
                                   fieldOf(values, "model"), values});
            }
        }
        for (const auto& [name, first] : m_steps.empty() ? Map() : m_steps[0].after.asMap()) {
            describe(std::string(name.asText()));
        }
    }

    void mineInvariants()
    {
        for (const Quantity& a : m_quantities) {
            if (!a.isSize
                && isNamed(a.name, ".*(size|count|len|length|remaining|available|left|pending|tokens|depth|free).*")) {
                considerOrder({}, a);
            }
            for (const Quantity& b : m_quantities) {
                if (&a != &b
                    && (isNamed(a.name, ".*(min|low|bid|start|first).*")
                        || isNamed(b.name, ".*(max|high|ask|capacity|limit|total).*"))) {
                    considerOrder(&a, b);
                }
                if (&a < &b) {
                    considerEquation(a, {&b});
                }
            }
        }
        for (const Quantity& sum : m_quantities) {
            for (const Quantity& a : m_quantities) {
                for (const Quantity& b : m_quantities) {
                    if (&a < &b && &sum != &a && &sum != &b) {
                        considerEquation(sum, {&a, &b});
                    }
                }
            }
        }
        for (const Predicate& a : m_predicates) {
            for (const Predicate& b : m_predicates) {
                if (&a < &b && a.observer != b.observer && !(a.code.ends_with("== 0") && b.code.ends_with("== 0"))) {
                    considerEquivalence(a, b);
                }
            }
        }
    }

    void mineCommands()
    {
        for (CommandId id = 0, count = m_model.commands.size(); id < count; ++id) {
            std::vector<Transition> own;
            std::ranges::copy_if(m_steps, std::back_inserter(own),
                                 [&](const Transition& one) { return one.command == id; });
            if (m_model.commands[id].ownName.empty()) {
                mineEffects(own, m_model.commands[id]);
                mineCondition(own, id);
            }
        }
    }

    void chooseView()
    {
        constexpr std::size_t mostParts = 2;
        Lines parts;
        std::set<std::string> shown;
        for (const Predicate& one : m_predicates) {
            if (parts.size() < mostParts && !m_implied.contains(one.observer) && shown.insert(one.observer).second) {
                const bool isText = one.code.ends_with("'") || one.code.ends_with("\"");
                parts.push_back(isText ? "string(model." + one.observer + ")"
                                       : fmt::format("({} ? {} : {})", one.code, textLiteral(one.words),
                                                     textLiteral(negated(one.words))));
            }
        }
        m_model.view = join(parts, " + ', ' + ");
    }

private:
    static std::string negated(const std::string& words)
    {
        return words.starts_with("no ") ? "some " + words.substr(3) : "not " + words;
    }

    void describe(const std::string& name)
    {
        std::set<Kind> kinds;
        Map values;
        for (const Transition& step : m_steps) {
            for (const Value* seen : {&fieldOf(step.before, name), &fieldOf(step.after, name)}) {
                kinds.insert(seen->kind());
                if (seen->is(Kind::String)) {
                    values.set(*seen, {});
                }
            }
        }
        const bool mayBeNull = kinds.erase(Kind::Null) > 0;
        const Kind kind = kinds.size() == 1 ? *kinds.begin() : Kind::Null;
        const auto isValue = [name](const Value& wanted) {
            return [=](const Value& model) { return fieldOf(model, name) == wanted; };
        };
        if (kind == Kind::Int || kind == Kind::List || kind == Kind::Map) {
            const Quantity quantity = m_quantities.emplace_back(Quantity{name, kind != Kind::Int, mayBeNull});
            if (!mayBeNull) {
                m_predicates.push_back({quantity.code("model") + " == 0", quantity.code("model") + " != 0",
                                        "no " + name, [=](const Value& model) { return quantity.in(model) == 0; },
                                        name});
            }
        } else if (kind == Kind::Bool && !mayBeNull) {
            m_predicates.insert(m_predicates.begin(),
                                {fmt::format("model.{} == true", name), fmt::format("model.{} == false", name), name,
                                 isValue(Value::boolean(true)), name});
        } else if (constexpr std::size_t few = 6; kind == Kind::String && !mayBeNull && values.size() <= few) {
            for (const auto& [value, none] : values) {
                m_predicates.insert(m_predicates.begin(),
                                    {fmt::format("model.{} == {}", name, toSource(value)),
                                     fmt::format("model.{} != {}", name, toSource(value)),
                                     fmt::format("{} {}", name, toDisplay(value, 30)), isValue(value), name});
            }
        }
        if (mayBeNull) {
            m_predicates.push_back({fmt::format("model.{} == null", name), fmt::format("model.{} != null", name),
                                    "no " + name, isValue({}), name});
        }
    }

    /// `low <= high`, with 0 for a null `low`. It counts only if the two came close, and still never crossed.
    void considerOrder(const Quantity* low, const Quantity& high)
    {
        const auto gapIn = [&](const Value& model) {
            const Number a = low != nullptr ? low->in(model) : 0;
            const Number b = high.in(model);
            return a && b ? Number(*b - *a) : std::nullopt;
        };
        std::array<std::size_t, 3> byGap{};
        bool hasCrossed = false;
        for (const Transition& step : m_steps) {
            const Number gap = gapIn(step.after);
            hasCrossed |= gap.value_or(0) < 0;
            if (gap >= 0 && (high.in(step.after) != high.in(step.before) || gap != gapIn(step.before))) {
                ++byGap[std::min<std::int64_t>(*gap, 2)];
            }
        }
        const bool isBound = low != nullptr
            ? isNamed(low->name, "(get)?(size|count|len|length|used|inuse|taken|active|level|tokens)")
                && isNamed(high.name, "(get)?(capacity|limit|max(size|len|length|count)?)")
            : isNamed(high.name, "(get)?(size|count|len|length|remaining|free)");
        const bool isStrict = byGap[0] == 0 && low != nullptr && !hasCrossed;
        if (byGap[2] < leastCases
            || (hasCrossed ? !isBound || !isOverstepped(gapIn) : byGap[isStrict ? 1 : 0] < leastCases / 2)) {
            return;
        }
        m_model.invariants.push_back(
            {fmt::format("{} {} {}", low != nullptr ? low->code("model") : "0",
                         isStrict ? "<" : "<=", high.code("model")),
             low != nullptr ? fmt::format("{} stays {} {}", low->words(), isStrict ? "below" : "within", high.words())
                            : high.words() + " is never negative",
             allOf({low != nullptr ? low->guard("model") : "", high.guard("model")}),
             hasCrossed ? Strength::Contract : Strength::Guess});
    }

    /// Whether the target means to keep a bound that it has crossed: one method alone crosses it,
    /// and once beyond it that command never goes further.
    bool isOverstepped(const std::function<Number(const Value&)>& gapIn) const
    {
        std::set<CommandId> crossers;
        for (const Transition& step : m_steps) {
            if (gapIn(step.before) >= 0 && gapIn(step.after).value_or(0) < 0
                && m_model.commands[step.command].ownName.empty()) {
                crossers.insert(step.command);
            }
        }
        std::size_t stops = 0;
        for (const Transition& step : m_steps) {
            if (const Number before = gapIn(step.before); before.value_or(0) < 0 && crossers.contains(step.command)) {
                if (gapIn(step.after) < before) {
                    return false;
                }
                ++stops;
            }
        }
        // Moving the bound itself leaves things where they are.
        return stops >= leastCases / 2 && std::ranges::all_of(crossers, [&](CommandId id) {
                   const DraftCommand& crosser = m_model.commands[id];
                   return crosser.offer == m_model.commands[*crossers.begin()].offer
                       && !isFoundIn(crosser.call, "(?i)\\.(set|resize|shrink|update|change)");
               });
    }

    /// An equation that has held through many changes is no chance, so one that every command keeps nearly always is
    /// taken to be meant.
    void considerEquation(const Quantity& sum, const std::vector<const Quantity*>& parts)
    {
        const auto restIn = [&](const Value& model) {
            Number left = sum.in(model);
            for (const Quantity* part : parts) {
                left = left && part->in(model) ? Number(*left - *part->in(model)) : std::nullopt;
            }
            return left;
        };
        const auto holdsIn = [&](const Value& model) { return restIn(model).value_or(0) == 0; };
        std::vector<std::set<Number>> values(parts.size());
        std::map<CommandId, std::pair<std::size_t, std::size_t>> keptAndBroken;
        for (const Transition& step : m_steps) {
            const auto changes = [&](const Quantity* one) { return one->in(step.before) != one->in(step.after); };
            if (holdsIn(step.before) && restIn(step.after) && (changes(&sum) || std::ranges::any_of(parts, changes))) {
                ++(holdsIn(step.after) ? keptAndBroken[step.command].first : keptAndBroken[step.command].second);
                for (std::size_t index = 0; index < parts.size(); ++index) {
                    values[index].insert(parts[index]->in(step.after));
                }
            }
        }
        std::size_t kept = 0;
        for (const auto& [command, counts] : keptAndBroken) {
            kept += counts.first;
        }
        const bool isKept = kept >= 3 * leastCases && std::ranges::all_of(keptAndBroken, [](const auto& one) {
                                return one.second.first >= 5 * one.second.second;
                            });
        const bool isRedundant
            = std::ranges::any_of(parts, [this](const Quantity* one) { return m_implied.contains(one->name); })
            || m_implied.contains(sum.name);
        if (!isKept || isRedundant || !holdsIn(m_steps[0].before)
            || std::ranges::any_of(values, [](const auto& one) { return one.size() < leastValues; })) {
            return;
        }
        Lines codes;
        Lines words;
        Lines guards{sum.guard("model")};
        for (const Quantity* part : parts) {
            codes.push_back(part->code("model"));
            words.push_back(part->words());
            guards.push_back(part->guard("model"));
        }
        const bool isCount = sum.isSize != parts[0]->isSize
            && isNamed(sum.isSize ? parts[0]->name : sum.name, "(get)?(size|count|len|length)")
            && isNamed(sum.isSize ? sum.name : parts[0]->name, "iterate|items|keys|values|entries|to(array|list)");
        m_model.invariants.push_back({fmt::format("{} == {}", sum.code("model"), join(codes, " + ")),
                                      fmt::format("{} is {}", sum.words(), join(words, " plus ")), allOf(guards),
                                      parts.size() > 1 || isCount ? Strength::Convention : Strength::Guess});
        if (parts.size() == 1) {
            m_implied.insert(parts[0]->name);
        }
    }

    void considerEquivalence(const Predicate& a, const Predicate& b)
    {
        std::array<std::size_t, 2> alike{};
        std::size_t flips = 0;
        for (const Transition& step : m_steps) {
            ++alike[a.holdsIn(step.after) == b.holdsIn(step.after) ? 1 : 0];
            flips += a.holdsIn(step.before) && !a.holdsIn(step.after) ? 1 : 0;
        }
        if (std::ranges::count(alike, 0) == 1 && flips >= leastCases && !m_implied.contains(b.observer)
            && !m_implied.contains(a.observer) && isNamed(a.observer, "(is|has)?(empty|full|any|done|idle)|truth")) {
            m_model.invariants.push_back(
                {fmt::format("({}) == ({})", a.code, alike[0] == 0 ? b.code : b.opposite),
                 fmt::format("{} just when there is {}", a.words, alike[0] == 0 ? b.words : negated(b.words))});
        }
    }

    /// The first of `+ 1`, `- 1`, an argument added, taken away or stored, that tells how a quantity changes.
    static std::optional<DraftCheck> changeOf(const Quantity& quantity, const std::vector<Transition>& passed,
                                              const DraftCommand& command)
    {
        Lines terms{"1"};
        std::ranges::transform(command.arrange, std::back_inserter(terms),
                               [](const std::string& line) { return line.substr(0, line.find(' ')); });
        for (const std::string& term : terms) {
            for (const auto& [sign, verb] :
                 {std::pair(1, "adds {} to {}"), std::pair(-1, "takes {} from {}"), std::pair(0, "stores {} as {}")}) {
                const auto fits = [&, sign = sign](const Transition& step) {
                    const Value amount = term == "1" ? Value::integer(1) : fieldOf(step.values, term);
                    const Number before = quantity.in(step.before);
                    return amount.is(Kind::Int) && before
                        && quantity.in(step.after) == (sign == 0 ? amount.asInt() : *before + sign * amount.asInt());
                };
                const std::size_t held = std::ranges::count_if(passed, fits);
                // With 1, a miss is mostly a call that had nothing to do.
                if ((sign != 0 || term != "1")
                    && (held == passed.size() || (term != "1" && 10 * held >= 9 * passed.size()))) {
                    const std::string value = sign == 0
                        ? term
                        : fmt::format("{} {} {}", quantity.code("model"), sign > 0 ? '+' : '-', term);
                    return DraftCheck{fmt::format("{} == {}", quantity.code("now"), value),
                                      fmt::format(fmt::runtime(verb), term, quantity.words()),
                                      "",
                                      Strength::Guess,
                                      held,
                                      passed.size()};
                }
            }
        }
        return std::nullopt;
    }

    void mineEffects(const std::vector<Transition>& own, DraftCommand& command) const
    {
        std::vector<Transition> passed;
        std::ranges::copy_if(own, std::back_inserter(passed), &Transition::isOk);
        const auto changesNothing = [](const Transition& step) { return step.before == step.after; };
        if (own.size() >= leastCases && std::ranges::all_of(own, changesNothing)) {
            // One that changes things only in rare states would look the same, so its name has to agree.
            if (command.looksLikeReader) {
                command.checks.push_back(slightCheck({"now == model", "changes nothing"}));
            }
            return;
        }
        for (const Quantity& quantity : m_quantities) {
            if (auto check = passed.size() >= leastCases && !m_implied.contains(quantity.name)
                    ? changeOf(quantity, passed, command)
                    : std::nullopt) {
                if (check->held < check->tried) {
                    m_model.nearMisses.emplace_back(command.offer, *check);
                } else {
                    command.checks.push_back(std::move(*check));
                }
            }
        }
    }

    /// Where a predicate means that it is refused, it gets a condition, and a twin that expects the refusal.
    void mineCondition(const std::vector<Transition>& own, CommandId id)
    {
        std::optional<std::tuple<std::size_t, const Predicate*, bool>> best;
        for (const Predicate& predicate : m_predicates) {
            for (const bool when : {true, false}) {
                const auto applies = [&](const Transition& step) { return predicate.holdsIn(step.before) == when; };
                const std::size_t cases = std::ranges::count_if(own, applies);
                const std::size_t passes = std::ranges::count_if(own, &Transition::isOk);
                if (cases >= leastCases && 2 * passes >= own.size() - cases && passes > 0
                    && (!best || cases > std::get<0>(*best)) && std::ranges::none_of(own, [&](const Transition& step) {
                           return applies(step) && step.isOk();
                       })) {
                    best = {cases, &predicate, when};
                }
            }
        }
        if (!best) {
            return;
        }
        const auto& [cases, predicate, when] = *best;
        DraftCommand refusal = m_model.commands[id];
        m_model.commands[id].condition.push_back(when ? predicate->opposite : predicate->code);
        refusal.condition.push_back(when ? predicate->code : predicate->opposite);
        refusal.variant += refusal.variant.empty() ? "refused" : ", refused";
        refusal.weight = 0.2;
        refusal.checks = {slightCheck({"now == model", "a refused call changes nothing", "!r.ok"})};
        // If it is refused elsewhere too, the predicate may only come close to the reason.
        if (std::ranges::count_if(own, &Transition::isOk) >= 0.95 * static_cast<double>(own.size() - cases)) {
            refusal.checks.push_back(
                slightCheck({"!r.ok", "is refused when " + (when ? predicate->words : negated(predicate->words))}));
        }
        m_model.commands.push_back(std::move(refusal));
    }

    DraftModel& m_model;
    std::vector<Transition> m_steps;
    std::vector<Quantity> m_quantities;
    std::vector<Predicate> m_predicates;
    /// Observers that only repeat another.
    std::set<std::string> m_implied;
};

} // namespace

void mineLaws(const std::vector<ProbedEpisode>& episodes, bool isSteady, DraftModel& model)
{
    LawMiner miner(episodes, model);
    const std::size_t known = model.invariants.size();
    miner.mineInvariants();
    if (isSteady) {
        miner.mineCommands();
    } else {
        // Even two observers in a row may see different moments.
        model.invariants.erase(std::remove_if(model.invariants.begin() + known, model.invariants.end(),
                                              [](const DraftCheck& one) { return !one.test.starts_with("0 <= "); }),
                               model.invariants.end());
    }
    miner.chooseView();
}

} // namespace covey
