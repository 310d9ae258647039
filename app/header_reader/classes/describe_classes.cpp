#include "app/header_reader/classes/describe_classes.h"

#include "app/header_reader/classes/binding_text.h"
#include "app/header_reader/classes/bound_result.h"
#include "app/header_reader/classes/check_calls.h"
#include "app/header_reader/classes/plan_calls.h"
#include "app/header_reader/classes/read_classes.h"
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

Value callableJson(const BoundCall& call, const BoundClass& owner, const BoundResult& result)
{
    Value parameters = Value::list();
    for (const BoundArgument& argument : call.arguments) {
        for (const BoundParameter& parameter : argument.parameters) {
            parameters.editList().append(Value::record({{"name", jsonText(parameter.name)},
                                                        {"type", jsonText(parameter.type)},
                                                        {"declared", Value::boolean(true)},
                                                        {"draw", jsonText(parameter.draw)},
                                                        {"optional", Value::boolean(argument.isOptional)},
                                                        {"class_name", jsonText(parameter.className)},
                                                        {"place", jsonText(parameter.place)}}));
        }
    }
    const std::string receiver = call.hasReceiver() ? "$self" : "sut." + owner.name;
    return Value::record({{"call", jsonText(fmt::format("{}.{}($args)", receiver, call.name))},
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

Value answerOf(const std::vector<BoundClass>& bound, std::span<const CppClass> classes)
{
    Value offers = Value::list();
    std::map<std::string, std::multimap<int, Value>> constructors;
    for (const BoundClass& owner : bound) {
        for (const BoundCall& call : owner.calls) {
            Value offer = Value::record({{"name", jsonText(fmt::format("{}.{}", owner.name, call.name))},
                                         {"group", jsonText(owner.name)},
                                         {"signature", jsonText(call.member.signature)},
                                         {"summary", jsonText(call.member.summary)}});
            if (!call.whyNot.empty()) {
                setJsonField(offer, "remark", jsonText(call.whyNot));
                offers.editList().append(offer);
                continue;
            }
            const BoundResult result = resultOf(call, call.arguments.size(), owner, classes);
            const Value callable = callableJson(call, owner, result);
            if (result.made != nullptr && !call.hasReceiver() && call.contract.empty()) {
                constructors[result.made->name].emplace(rankOfConstructor(call), callable);
            } else {
                setJsonField(offer, "callable", callable);
                offers.editList().append(offer);
            }
        }
    }
    const Value described = jsonList(bound, [&](const BoundClass& owner) {
        return Value::record(
            {{"name", jsonText(owner.name)},
             {"constructors", jsonList(constructors[owner.name], &std::pair<const int, Value>::second)},
             {"unordered", Value::boolean(owner.hasHasher)}});
    });
    const Value agent = Value::record(
        {{"name", jsonText(bound[0].name)}, {"target", Value::record({{"driver", jsonText("native")}})}});
    return Value::record({{"agent", agent}, {"offers", offers}, {"classes", described}, {"language", cppLanguage()}});
}

} // namespace

Result<Value> describeClasses(const ClassRequest& request)
{
    if (RE2::PartialMatch(request.header + request.include, "[\"\n\r]")) {
        return fail(message("C++ cannot include a file whose name has a quotation mark or a line break"));
    }
    CppUnit unit(request);
    const Result<std::vector<CppClass>> classes = readClasses(unit, request);
    if (!classes) {
        return fail(classes.error());
    }
    std::vector<BoundClass> bound;
    std::ranges::transform(*classes, std::back_inserter(bound),
                           [&](const CppClass& one) { return planCalls(one, *classes, request.isLinked); });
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

} // namespace covey
