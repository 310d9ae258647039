#include "app/header_reader/classes/bound_result.h"

#include "app/header_reader/classes/bind_arguments.h"
#include "app/header_reader/classes/read_classes.h"
#include "app/header_reader/common/names.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace covey {
namespace {

/// It crosses by value, whole.
bool isPlainData(const CppType& type)
{
    if (type.isPointer() || type.isScalar()) {
        return !type.isPointer();
    }
    std::span<const CppType> parts = type.arguments;
    if (isOneOf(type.templateName, {"std::map", "std::unordered_map"})) {
        parts = parts.first(2);
    } else if (isOneOf(type.templateName,
                       {"std::vector", "std::deque", "std::list", "std::set", "std::array", "std::optional"})) {
        parts = parts.first(1);
    } else if (!isOneOf(type.templateName, {"std::pair", "std::tuple", "std::variant"})) {
        return false;
    }
    return std::ranges::all_of(parts, isPlainData);
}

std::optional<BoundResult> iteratorResult(const BoundCall& call, const CppClass& owner)
{
    const auto isIterator = [&](const CppType& one) { return std::ranges::count(owner.iterators, one.decayed) > 0; };
    const CppType& type = call.result;
    if (call.isHelper) {
        return BoundResult{"", "std::move(result)"};
    }
    if (type.templateName == "covey::containers::List") {
        return BoundResult{"entries", "result"};
    }
    // Where iterators are pointers, data() looks like one.
    if (isIterator(type) && call.member.name != "data") {
        return owner.isKeyed() ? BoundResult{"entry", "covey::entryOf(self, result)"}
                               : BoundResult{"index", "covey::indexOf(self, result)"};
    }
    if (!type.templateName.ends_with("pair") || type.arguments.size() != 2 || !isIterator(type.arguments[0])) {
        return std::nullopt;
    }
    if (isIterator(type.arguments[1])) {
        return BoundResult{"entries",
                           fmt::format("covey::entriesBetween<{}>(result.first, result.second)", aliasOf(owner))};
    }
    return BoundResult{"entry_and_flag", "std::make_pair(covey::entryOf(self, result.first), result.second)"};
}

BoundResult returnedBy(const BoundCall& call, const CppClass& owner, std::span<const CppClass> classes)
{
    const CppType& type = call.result;
    if (type.sort == CppType::Sort::Void && !type.isPointer()) {
        return {};
    }
    if (const auto result = owner.isContainer() && call.hasReceiver() ? iteratorResult(call, owner) : std::nullopt) {
        return *result;
    }
    if (const CppClass* known = classBehind(type, classes);
        known != nullptr && type.hold != CppType::Hold::PointerToPointer) {
        // A view dangles once what it shows is changed, which the header does not say.
        if (known->type.isView && known->name != owner.name && call.hasReceiver()) {
            return {"unreadable"};
        }
        if (type.hold == CppType::Hold::Value && call.member.sort != CppMember::Sort::Field) {
            return {"object", "std::move(result)", known};
        }
        if (type.isPointer() && hasWord(call.member.name, "new|create|make|open|clone|copy")) {
            return {"object", fmt::format("std::shared_ptr<{}>(result)", aliasOf(*known)), known};
        }
        // A reference is for chaining calls, or is lent for a time that the header does not state.
        if (!type.isPointer()) {
            return {};
        }
        return call.hasReceiver() ? BoundResult{"", "covey::remember(result)"} : BoundResult{"object", "result", known};
    }
    if (type.sort == CppType::Sort::Char && type.hold == CppType::Hold::Pointer && type.isConst
        && call.member.name != "data") {
        return {"value", "result != nullptr ? std::optional<std::string>(result) : std::nullopt"};
    }
    if (type.isScalar() && type.hold == CppType::Hold::Pointer && type.sort != CppType::Sort::Char
        && isOneOf(call.word, {"find", "get", "peek", "lookup", "front", "back", "top"})) {
        return {"", "result != nullptr ? std::optional(*result) : std::nullopt"};
    }
    if (type.isPointer() && !call.member.isConst) {
        return {"", "covey::remember(result)"};
    }
    const std::string plain = type.isPointer() ? "" : plainOf(type, "result");
    if (plain.empty()) {
        return {"unreadable"};
    }
    return {type.sort == CppType::Sort::Bool || type.form == CppType::Form::Status ? "flag" : "value", plain};
}

BoundResult withOutputs(BoundResult result, std::span<const BoundArgument> arguments, std::span<const CppClass> classes)
{
    std::vector<std::string> outs;
    for (const BoundArgument& argument : arguments) {
        if (argument.role == "out") {
            outs.push_back(argument.given);
        }
    }
    if (outs.empty()) {
        return result;
    }
    const auto made = std::ranges::find_if(classes, [&](const CppClass& one) {
        return outs[0].starts_with(fmt::format("std::shared_ptr<{}>", aliasOf(one)));
    });
    if (outs.size() == 1 && made != classes.end()) {
        return {"object", outs[0], &*made};
    }
    // A flag says whether there was anything to put out.
    const bool isFlag = result.gives == "flag";
    if (!isFlag && !result.expression.empty() && !result.expression.starts_with("covey::remember")) {
        outs.insert(outs.begin(), result.expression);
    }
    const std::string all = outs.size() == 1 ? outs[0] : "std::make_tuple(" + join(outs, ", ") + ")";
    return {"", isFlag ? fmt::format("{} ? std::optional({}) : std::nullopt", result.expression, all) : all};
}

} // namespace

std::string plainOf(const CppType& type, const std::string& expression)
{
    if (type.sort == CppType::Sort::TextView || type.form == CppType::Form::Text) {
        return fmt::format("std::string({0}.data(), {0}.size())", expression);
    }
    if (type.form == CppType::Form::Status || type.form == CppType::Form::Path) {
        return fmt::format("{}.{}()", expression, type.form == CppType::Form::Path ? "string" : type.parts[0].name);
    }
    if (type.form == CppType::Form::Fields) {
        std::vector<std::string> fields;
        std::ranges::transform(type.parts, std::back_inserter(fields), [&](const CppParameter& field) {
            return plainOf(field.type, expression + "." + field.name);
        });
        return "std::make_tuple(" + join(fields, ", ") + ")";
    }
    if (isPlainData(type)) {
        return expression;
    }
    const bool isOptional = type.templateName == "std::optional";
    const bool holdsItems = isOptional || isOneOf(type.templateName, {"std::vector", "std::deque", "std::list"});
    const std::string item = holdsItems && !type.arguments[0].isPointer()
        ? plainOf(type.arguments[0], isOptional ? "(*" + expression + ")" : "item")
        : "";
    if (item.empty()) {
        return "";
    }
    return isOptional ? fmt::format("({} ? std::optional({}) : std::nullopt)", expression, item)
                      : fmt::format("covey::eachOf({}, [](const auto& item) {{ return {}; }})", expression, item);
}

BoundResult resultOf(const BoundCall& call, std::size_t count, const CppClass& owner, std::span<const CppClass> classes)
{
    const std::span arguments = std::span(call.arguments).first(count);
    BoundResult result = withOutputs(returnedBy(call, owner, classes), arguments, classes);
    if (const auto scratch = std::ranges::find(arguments, "scratch", &BoundArgument::role);
        scratch != arguments.end() && result.made != nullptr) {
        result.expression = fmt::format("covey::keptWith({}, std::move({}))", result.expression, scratch->given);
    }
    return result;
}

} // namespace covey
