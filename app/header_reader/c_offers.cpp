#include "app/header_reader/c_offers.h"

#include "app/header_reader/call_plan.h"
#include "core/base/text.h"
#include "core/model/value/json_values.h"

#include <algorithm>
#include <map>
#include <set>

namespace covey {
namespace {

struct CallableFunction {
    const HeaderFunction* function;
    CallPlan plan;

    bool acts() const { return !function->effect.empty(); }
};

/// A struct that the agent holds: the library makes it, or else the agent does.
struct HeldStruct {
    std::string name;
    std::string definition;
    const CallableFunction* maker = nullptr;
    const CallableFunction* initialiser = nullptr;
    const CallableFunction* destroyer = nullptr;

    /// What makes or sets it up, if that acts on the system.
    const CallableFunction* actingStart() const
    {
        const CallableFunction* start = maker != nullptr ? maker : initialiser;
        return start != nullptr && start->acts() ? start : nullptr;
    }
    bool isMadeFrom(const std::string& other) const
    {
        return maker != nullptr && std::ranges::count(maker->plan.takes, other, &HeaderType::name) > 0;
    }
};

class OfferMaker {
public:
    explicit OfferMaker(const std::vector<HeaderFunction>& functions)
    {
        for (const HeaderFunction& function : functions) {
            if (Result<CallPlan> plan = planCall(function)) {
                m_callables.push_back({&function, std::move(*plan)});
            } else {
                m_obstacles[&function] = plan.error().message.text();
            }
            if (function.result.base == HeaderType::Base::Record && function.result.pointers == 1) {
                m_returned.insert(function.result.name);
            }
        }
        findHeld();
    }

    Value offer(const HeaderFunction& function) const
    {
        Value offer = Value::record({{"name", Value::string(function.name)},
                                     {"signature", Value::string(function.signature)},
                                     {"summary", Value::string(function.comment)}});
        const auto callable = std::ranges::find(m_callables, &function, &CallableFunction::function);
        if (callable == m_callables.end()) {
            setJsonLines(offer, "remark", {m_obstacles.at(&function)});
            return offer;
        }
        const CallPlan& plan = callable->plan;
        setJsonLines(offer, "group", {plan.makes.empty() && !plan.takes.empty() ? plan.takes[0].name : plan.makes});
        if (const HeaderType* missing = firstMissing(plan)) {
            setJsonLines(offer, "remark", {"nothing in the header makes a " + missing->name});
            return offer;
        }
        setJsonLines(offer, "remark", {whyOnRequest(*callable)});
        setJsonField(offer, "part", part(*callable));
        return offer;
    }

private:
    std::string whyOnRequest(const CallableFunction& callable) const
    {
        const CallPlan& plan = callable.plan;
        if (callable.acts()) {
            return callable.function->effect;
        }
        for (const HeldStruct* held : familyOf(plan)) {
            if (const CallableFunction* start = held->actingStart()) {
                return "it needs " + start->function->name + ", and " + start->function->effect;
            }
        }
        const HeldStruct* first = plan.takes.empty() ? nullptr : find(plan.takes[0].name);
        const bool endsOurs = plan.destroys && first->maker == nullptr && first->initialiser != nullptr;
        return endsOurs ? "it ends the " + first->name + " that the other commands use; teardown calls it"
                        : plan.caution;
    }

    const HeldStruct* find(const std::string& name) const
    {
        const auto found = std::ranges::find(m_held, name, &HeldStruct::name);
        return found != m_held.end() ? &*found : nullptr;
    }

    const HeaderType* firstMissing(const CallPlan& plan) const
    {
        const auto missing
            = std::ranges::find(plan.takes, nullptr, [&](const HeaderType& type) { return find(type.name); });
        return missing != plan.takes.end() ? &*missing : nullptr;
    }

    /// One that the library hands out may have more behind it than the header shows, unless a function sets one up.
    bool isCallersToMake(const std::string& name) const
    {
        return !m_returned.contains(name) || std::ranges::any_of(m_callables, [&](const CallableFunction& one) {
            return one.plan.initialises && one.plan.takes[0].name == name;
        });
    }

    /// Leaves each struct after those that it is made from.
    void findHeld()
    {
        const auto addMade = [&](bool mayAct) {
            for (std::size_t before = SIZE_MAX; std::exchange(before, m_held.size()) != m_held.size();) {
                for (const CallableFunction& one : m_callables) {
                    if (!one.plan.makes.empty() && one.plan.caution.empty() && (mayAct || !one.acts())
                        && !find(one.plan.makes) && !firstMissing(one.plan)) {
                        m_held.push_back({.name = one.plan.makes, .maker = &one});
                    }
                }
            }
        };
        addMade(false);
        for (const CallableFunction& one : m_callables) {
            for (const HeaderType& type : one.plan.takes) {
                if (!type.definition.empty() && find(type.name) == nullptr && isCallersToMake(type.name)) {
                    m_held.push_back({type.name, type.definition});
                }
            }
        }
        addMade(false);
        addMade(true);
        for (HeldStruct& held : m_held) {
            for (const CallableFunction& one : m_callables) {
                const bool takesIt = !one.plan.takes.empty() && one.plan.takes[0].name == held.name;
                if (held.destroyer == nullptr && takesIt && one.plan.destroys && !one.acts()) {
                    held.destroyer = &one;
                }
                if (held.initialiser == nullptr && takesIt && one.plan.initialises) {
                    held.initialiser = &one;
                }
            }
        }
    }

    Value command(const CallableFunction& callable) const
    {
        const CallPlan& plan = callable.plan;
        std::vector<std::string> condition;
        std::vector<std::string> adapt;
        for (const HeaderType& type : plan.takes) {
            if (const std::string held = stateNameOf(type.name) + " != null";
                find(type.name)->maker != nullptr && std::ranges::count(condition, held) == 0) {
                condition.push_back(held);
            }
        }
        const HeldStruct* made = find(plan.makes);
        if (made != nullptr && made->maker != nullptr
            && std::ranges::count(plan.takes, plan.makes, &HeaderType::name) == 0) {
            condition.push_back(stateNameOf(plan.makes) + " == null");
            adapt.push_back(stateNameOf(plan.makes) + " = " + plan.made);
        }
        if (plan.destroys && find(plan.takes[0].name)->maker != nullptr) {
            for (const HeldStruct& child : m_held) {
                if (child.isMadeFrom(plan.takes[0].name) && child.destroyer != nullptr
                    && child.actingStart() == nullptr) {
                    condition.push_back(stateNameOf(child.name) + " == null");
                }
            }
            adapt.push_back(stateNameOf(plan.takes[0].name) + " = null");
        }
        const HeaderType& result = callable.function->result;
        const bool returns
            = result.base != HeaderType::Base::Void || result.pointers > 0 || (!adapt.empty() && !plan.destroys);
        Value command = Value::record({{"name", Value::string(callable.function->name)}});
        if (!callable.function->comment.empty()) {
            setJsonLines(command, "description", {callable.function->comment});
        }
        if (!condition.empty()) {
            setJsonLines(command, "condition", {join(condition, " && ")});
        }
        setJsonLines(command, "arrange", plan.arrange);
        setJsonLines(command, "act", {(returns ? "r = " : "") + plan.call});
        setJsonLines(command, "adapt", adapt);
        return command;
    }

    /// The structs that a call touches, and all that they are made from or into.
    std::vector<const HeldStruct*> familyOf(const CallPlan& plan) const
    {
        std::set<std::string> names = {plan.makes};
        std::ranges::transform(plan.takes, std::inserter(names, names.end()), &HeaderType::name);
        for (std::size_t before = 0; std::exchange(before, names.size()) != names.size();) {
            for (const HeldStruct& child : m_held) {
                for (const HeldStruct& parent : m_held) {
                    const bool comesAlong = names.contains(parent.name) && child.actingStart() == nullptr;
                    if (child.isMadeFrom(parent.name) && (names.contains(child.name) || comesAlong)) {
                        names.insert({child.name, parent.name});
                    }
                }
            }
        }
        std::vector<const HeldStruct*> family;
        for (const HeldStruct& held : m_held) {
            if (names.contains(held.name)) {
                family.push_back(&held);
            }
        }
        return family;
    }

    Value part(const CallableFunction& callable) const
    {
        std::vector<std::string> functions, types, reset, teardown;
        Value state = Value::map();
        Value commands = Value::list();
        const auto declare = [&](const CallableFunction* one, bool asCommand) {
            if (one != nullptr && std::ranges::count(functions, one->plan.prototype) == 0) {
                functions.push_back(one->plan.prototype);
            }
            if (one != nullptr && asCommand) {
                commands.editList().append(command(*one));
            }
        };
        for (const HeldStruct* held : familyOf(callable.plan)) {
            const std::string variable = stateNameOf(held->name);
            const bool isOurs = held->maker == nullptr;
            state.editMap().set(Value::string(variable), {});
            declare(isOurs ? held->initialiser : held->maker, !isOurs);
            if (isOurs) {
                types.push_back(held->definition);
                reset.push_back(variable + " = sut." + held->name + ".new()");
            }
            if (isOurs && held->initialiser != nullptr) {
                std::ranges::copy(held->initialiser->plan.arrange, std::back_inserter(reset));
                reset.push_back(held->initialiser->plan.call);
            }
            if (held->destroyer != nullptr && (!isOurs || held->initialiser != nullptr)) {
                declare(held->destroyer, !isOurs);
                teardown.insert(teardown.begin(), "if " + variable + " != null: " + held->destroyer->plan.call);
            }
        }
        declare(&callable, true);
        Value target = Value::map();
        setJsonLines(target, "functions", functions, true);
        setJsonLines(target, "types", types, true);
        Value part = Value::record({{"target", target}, {"commands", commands}});
        if (!state.asMap().empty()) {
            setJsonField(part, "state", state);
        }
        setJsonLines(part, "reset", reset, true);
        setJsonLines(part, "teardown", teardown, true);
        return part;
    }

    std::vector<CallableFunction> m_callables;
    std::map<const HeaderFunction*, std::string> m_obstacles;
    std::vector<HeldStruct> m_held;
    std::set<std::string> m_returned;
};

} // namespace

Value offersFor(const std::vector<HeaderFunction>& functions)
{
    const OfferMaker maker(functions);
    return jsonList(functions, [&](const HeaderFunction& function) { return maker.offer(function); });
}

} // namespace covey
