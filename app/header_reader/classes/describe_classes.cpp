#include "app/header_reader/classes/describe_classes.h"

#include "app/header_reader/classes/binding_text.h"
#include "app/header_reader/classes/bound_result.h"
#include "app/header_reader/classes/check_calls.h"
#include "app/header_reader/classes/plan_calls.h"
#include "app/header_reader/classes/read_classes.h"
#include "app/header_reader/classes/standard_names.h"
#include "core/model/value/json_values.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

namespace covey {
namespace {

/// See ApiLanguage.
Value cppLanguage()
{
    return Value::record(
        {{"accidents",
          jsonText(R"(^std::bad_(optional_access|variant_access|function_call|any_cast|cast|weak_ptr|array_new_length))"
                   R"(|^std::(logic|length)_error: (basic_string|vector::|cannot create std::))")},
         {"lookups", jsonText(R"(^(\S*<)?std::out_of_range)")},
         {"unmet", jsonText("covey::UnmetPrecondition")}});
}

/// By a class's name, a call that makes one of drawn arguments.
using Makers = std::map<std::string, std::string>;

std::string textOfCall(const BoundCall& call, const CppClass& owner, const std::string& arguments)
{
    const std::string scope = owner.isFreeFunctions() ? "sut" : "sut." + owner.name;
    return fmt::format("{}.{}({})", call.hasReceiver() ? "$self" : scope, call.name, arguments);
}

/// Those of the most arguments, which give the most different objects.
Makers makersAmong(const std::vector<BoundClass>& bound, std::span<const CppClass> classes)
{
    static const std::map<std::string, std::string> draws{
        {"int", "any.int(1, 20)"}, {"bool", "any.bool()"}, {"float", "any.double(0.5, 100.0)"}};
    Makers makers;
    for (const BoundClass& owner : bound) {
        for (const BoundCall& call : owner.calls) {
            std::vector<std::string> drawn;
            for (const BoundArgument& argument : std::span(call.arguments).first(call.requiredArguments())) {
                for (const BoundParameter& parameter : argument.parameters) {
                    drawn.push_back(draws.contains(parameter.type) ? draws.at(parameter.type) : parameter.draw);
                }
            }
            const bool isUsable = call.whyNot.empty() && call.member.effect.empty() && !call.hasReceiver()
                && std::ranges::count(drawn, "") == 0;
            if (const CppClass* made
                = isUsable ? resultOf(call, call.requiredArguments(), owner, classes).made : nullptr) {
                const std::string text = textOfCall(call, owner, join(drawn, ", "));
                makers[made->name]
                    = std::max(makers[made->name], text, [](auto& a, auto& b) { return a.size() < b.size(); });
            }
        }
    }
    return makers;
}

Value callableJson(const BoundCall& call, const BoundClass& owner, const BoundResult& result, const Makers& makers)
{
    Value parameters = Value::list();
    for (const BoundArgument& argument : call.arguments) {
        for (const BoundParameter& parameter : argument.parameters) {
            parameters.editList().append(
                Value::record({{"name", jsonText(parameter.name)},
                               {"type", jsonText(parameter.type)},
                               {"declared", Value::boolean(true)},
                               {"draw",
                                jsonText(parameter.type == "object" && makers.contains(parameter.className)
                                             ? makers.at(parameter.className)
                                             : parameter.draw)},
                               {"optional", Value::boolean(argument.isOptional)},
                               {"class_name", jsonText(parameter.className)},
                               {"place", jsonText(parameter.place)}}));
        }
    }

    return Value::record({{"call", jsonText(textOfCall(call, owner, "$args"))},
                          {"owner", jsonText(owner.name)},
                          {"word", jsonText(call.word)},
                          {"parameters", parameters},
                          {"field", Value::boolean(call.member.sort == CppMember::Sort::Field)},
                          {"contract", jsonText(call.contract)},
                          {"gives", jsonText(result.gives)},
                          {"needs_entry", Value::boolean(call.needsEntry)}});
}

/// A capacity makes a container wrap or grow soon. A count may fill it, so that comes after the default.
int rankOfConstructor(const BoundCall& call)
{
    if (call.requiredArguments() == 1 && call.arguments[0].parameters.size() == 1
        && RE2::PartialMatch(call.arguments[0].parameters[0].name, "(?i)capacity|bucket")) {
        return 0;
    }
    return 1 + static_cast<int>(call.requiredArguments());
}

void dropUnreadable(BoundClass& owner, std::span<const CppClass> classes)
{
    const auto onlyReads = [&](const BoundCall& call) {
        return call.member.sort == CppMember::Sort::Field
            || std::ranges::any_of(owner.members,
                                   [&](const CppMember& one) { return one.isConst && one.name == call.member.name; });
    };
    for (BoundCall& call : owner.calls) {
        if (call.whyNot.empty() && onlyReads(call)
            && resultOf(call, call.arguments.size(), owner, classes).gives == "unreadable") {
            call.whyNot = fmt::format("an agent cannot read its result, of type {}", elide(call.result.decayed, 60));
        }
    }
}

/// Empty if one of the ways to make it is harmless, or there is none.
std::string effectOfMaking(const CppClass& made, const std::vector<BoundClass>& bound,
                           std::span<const CppClass> classes)
{
    std::string effect;
    for (const BoundClass& owner : bound) {
        for (const BoundCall& call : owner.calls) {
            const CppClass* given = call.whyNot.empty() && !call.hasReceiver()
                ? resultOf(call, call.arguments.size(), owner, classes).made
                : nullptr;
            if (given != nullptr && given->name == made.name) {
                if (call.member.effect.empty()) {
                    return "";
                }
                effect = fmt::format("it needs {}, and {}", call.member.name, call.member.effect);
            }
        }
    }
    return effect;
}

Value answerOf(const std::vector<BoundClass>& bound, std::span<const CppClass> classes)
{
    const Makers makers = makersAmong(bound, classes);
    Value offers = Value::list();
    std::map<std::string, std::multimap<int, Value>> constructors;
    for (const BoundClass& owner : bound) {
        const std::string effectOfAll = effectOfMaking(owner, bound, classes);
        for (const BoundCall& call : owner.calls) {
            Value offer = Value::record(
                {{"name", jsonText(owner.isFreeFunctions() ? call.name : fmt::format("{}.{}", owner.name, call.name))},
                 {"group", jsonText(owner.name)},
                 {"signature", jsonText(call.member.signature)},
                 {"summary", jsonText(call.member.summary)}});
            if (!call.whyNot.empty()) {
                setJsonField(offer, "remark", jsonText(call.whyNot));
                offers.editList().append(offer);
                continue;
            }
            const BoundResult result = resultOf(call, call.arguments.size(), owner, classes);
            const Value callable = callableJson(call, owner, result, makers);
            const bool isMaker = result.made != nullptr && !call.hasReceiver() && call.contract.empty();
            if (isMaker && (call.member.effect.empty() || !effectOfMaking(*result.made, bound, classes).empty())) {
                constructors[result.made->name].emplace(rankOfConstructor(call), callable);
            } else if (!call.isHelper) {
                setJsonField(offer, "callable", callable);
                setJsonLines(offer, "remark", {call.member.effect.empty() ? effectOfAll : call.member.effect});
                offers.editList().append(offer);
            }
        }
    }
    Value described = Value::list();
    for (const BoundClass& owner : bound) {
        const bool holdsIterators = std::ranges::count(owner.calls, true, &BoundCall::isHelper) == 2;
        if (!owner.isFreeFunctions()) {
            described.editList().append(Value::record(
                {{"name", jsonText(owner.name)},
                 {"constructors", jsonList(constructors[owner.name], &std::pair<const int, Value>::second)},
                 {"unordered", Value::boolean(owner.hasHasher)},
                 {"iterator_promise", jsonText(holdsIterators ? iteratorPromiseOf(owner) : "")}}));
        }
    }
    const Value agent = Value::record({{"name", jsonText(bound[0].isFreeFunctions() ? "functions" : bound[0].name)},
                                       {"target", Value::record({{"driver", jsonText("native")}})}});
    return Value::record({{"agent", agent}, {"offers", offers}, {"classes", described}, {"language", cppLanguage()}});
}

Result<Value> describeAsAsked(const HeaderRequest& request)
{
    CppUnit unit(request);
    const Result<std::vector<CppClass>> classes = readClasses(unit, request);
    if (!classes) {
        return fail(classes.error());
    }
    std::vector<BoundClass> bound;
    std::ranges::transform(*classes, std::back_inserter(bound),
                           [&](const CppClass& one) { return planCalls(one, *classes); });
    return checkCalls(unit, bound).map([&] {
        for (BoundClass& owner : bound) {
            dropUnreadable(owner, *classes);
            nameCalls(owner);
        }
        Value answer = answerOf(bound, *classes);
        setJsonField(answer, "binding", jsonText(bindingText(request.include, bound, *classes)));
        return answer;
    });
}

} // namespace

Result<Value> describeClasses(const HeaderRequest& request)
{
    Result<Value> described = describeAsAsked(request);
    const auto namesStandard = [](const std::string& flag) { return flag.starts_with("-std="); };
    if (described || described.error().line == 0 || std::ranges::any_of(request.flags, namesStandard)) {
        return described;
    }
    HeaderRequest later = request;
    later.flags.emplace_back("-std=gnu++20");
    Result<Value> inLater = describeAsAsked(later);
    if (!inLater) {
        return described;
    }
    Value& target = *inLater->editMap().find(jsonText("agent"))->editMap().find(jsonText("target"));
    setJsonLines(target, "cflags", {later.flags.back()}, true);
    return inLater;
}

} // namespace covey
