#include "app/header_reader/classes/standard_names.h"

#include "core/base/sort_unique.h"
#include "core/base/text.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

namespace covey {
namespace {

enum class Family : std::uint8_t { Any, Sequence, Keyed };

struct StandardMember {
    Family family;
    /// With spaces between them.
    const char* names;
    /// A map's `x v` counts as `x`.
    const char* shape;
    /// See the learner's standard_contracts.cpp.
    const char* contract;
    /// How many entries it may add, in C++.
    const char* adds = "";
};

constexpr const char* addsNewKey = "self.find(key) == self.end() ? 1 : 0";

constexpr StandardMember standardMembers[] = {
    {Family::Any, "size", "", "size"},
    {Family::Any, "empty", "", "empty"},
    {Family::Any, "max_size", "", "max_size"},
    {Family::Any, "clear", "", "clear"},
    {Family::Any, "swap", "other", "swap"},
    {Family::Any, "reserve rehash", "n", "reserve"},
    {Family::Any, "shrink_to_fit", "", "keep"},
    {Family::Any, "erase", "at", "erase_at"},
    {Family::Any, "erase", "at at", "erase_range"},
    {Family::Sequence, "push_back emplace_back", "x", "append", "1"},
    {Family::Sequence, "push_front emplace_front", "x", "prepend", "1"},
    {Family::Sequence, "pop_back", "", "drop_last"},
    {Family::Sequence, "pop_front", "", "drop_first"},
    {Family::Sequence, "front", "", "first"},
    {Family::Sequence, "back", "", "last"},
    {Family::Sequence, "at operator[]", "n", "item_at"},
    {Family::Sequence, "insert emplace", "at x", "insert_at", "1"},
    {Family::Sequence, "insert", "at n x", "insert_copies", "$n"},
    {Family::Sequence, "insert", "at xs", "insert_all_at", "items.size()"},
    {Family::Sequence, "assign", "xs", "assign_all", "items.size() - std::min<std::size_t>(items.size(), $size)"},
    {Family::Sequence, "assign", "n x", "assign_copies", "$n - std::min<std::size_t>($n, $size)"},
    {Family::Sequence, "resize", "n", "resize", "$n - std::min<std::size_t>($n, $size)"},
    {Family::Sequence, "resize", "n x", "resize_with", "$n - std::min<std::size_t>($n, $size)"},
    {Family::Keyed, "insert emplace try_emplace", "x", "insert", "1"},
    {Family::Keyed, "insert emplace_hint try_emplace", "at x", "insert_near", "1"},
    {Family::Keyed, "insert", "xs", "insert_all", "items.size()"},
    {Family::Keyed, "insert_or_assign", "x", "put", addsNewKey},
    {Family::Keyed, "insert_or_assign", "at x", "put_near", addsNewKey},
    {Family::Keyed, "operator[]", "x", "get_or_add", addsNewKey},
    {Family::Keyed, "at", "x", "value_of"},
    {Family::Keyed, "erase", "x", "erase_key"},
    {Family::Keyed, "find", "x", "find"},
    {Family::Keyed, "count", "x", "count"},
    {Family::Keyed, "contains", "x", "contains"},
    {Family::Keyed, "equal_range", "x", "equal_range"},
    {Family::Keyed, "lower_bound", "x", "lower_bound"},
    {Family::Keyed, "upper_bound", "x", "upper_bound"},
};

std::string sizeCodeOf(const CppClass& owner)
{
    return owner.observer("size") != nullptr ? "std::size_t(self.size())"
                                             : "std::size_t(covey::indexOf(self, self.end()))";
}

/// Empty if it takes none.
std::string countOf(const BoundCall& call)
{
    const auto count = std::ranges::find(call.arguments, "n", &BoundArgument::role);
    return count != call.arguments.end() && !count->isOptional ? count->passed : "";
}

const StandardMember* standardMemberFor(const BoundCall& call, const CppClass& owner)
{
    if (!owner.isContainer() || call.member.sort != CppMember::Sort::Method) {
        return nullptr;
    }
    const std::string shape = replaceAll(call.shape(), "x v", "x");
    const auto* found = std::ranges::find_if(standardMembers, [&](const StandardMember& one) {
        return one.family != (owner.isKeyed() ? Family::Sequence : Family::Keyed) && one.shape == shape
            && std::ranges::count(split(one.names, ' '), call.member.name) > 0;
    });
    return found != std::end(standardMembers) ? found : nullptr;
}

/// One that can tell that there was nothing, by a flag, a pointer or an optional, may be asked at any time.
bool mustHaveEntry(const BoundCall& call)
{
    const CppType& result = call.member.result;
    return call.member.sort == CppMember::Sort::Method && call.shape().empty()
        && RE2::FullMatch(call.member.name, "front|back|top|pop|pop_front|pop_back") && !result.isPointer()
        && (result.sort != CppType::Sort::Bool || result.hold != CppType::Hold::Value)
        && !result.templateName.ends_with("optional");
}

} // namespace

const std::vector<std::string>& standardNames()
{
    static const std::vector<std::string> names = [] {
        std::vector<std::string> all;
        for (const StandardMember& member : standardMembers) {
            for (const std::string_view name : split(member.names, ' ')) {
                all.emplace_back(name);
            }
        }
        sortUnique(all);
        return all;
    }();
    return names;
}

std::string iteratorPromiseOf(const CppClass& owner)
{
    const auto isCalled = [&](const char* pattern) { return RE2::FullMatch(lowerCased(owner.name), pattern); };
    if (!owner.hasRandomAccess && !owner.hasHasher && isCalled("(multi)?(map|set)|(.*linked_?)?list|[sd]list")) {
        return "nodes";
    }
    if (owner.hasHasher && isCalled("unordered_(multi)?(map|set)")) {
        return "buckets";
    }
    if (owner.hasRandomAccess && !owner.isKeyed() && isCalled("(small_?|static_?|inplace_?|fixed_?|s)?vector|deque")) {
        return isCalled("deque") ? "ends" : "array";
    }
    return "";
}

void applyStandard(BoundCall& call, const CppClass& owner)
{
    const StandardMember* standard = standardMemberFor(call, owner);
    if (standard != nullptr) {
        call.contract = standard->contract;
        if (*standard->adds != 0) {
            const std::string adds = replaceAll(standard->adds, "$n", countOf(call));
            call.guards.push_back(
                fmt::format("covey::needsRoom(self, {});", replaceAll(adds, "$size", sizeCodeOf(owner))));
        }
    } else if (owner.observer("max_size") != nullptr && call.hasReceiver()
               && RE2::PartialMatch(call.member.name, "push|insert|emplace|append|prepend")) {
        const bool takesItems = call.shape().find("xs") != std::string::npos;
        call.guards.push_back(fmt::format("covey::needsRoom(self, {});",
                                          takesItems ? "items.size()" : (countOf(call).empty() ? "1" : countOf(call))));
    }
    const bool canCount = owner.observer("size") != nullptr || !owner.iterators.empty();
    if (mustHaveEntry(call) && (canCount || owner.observer("empty") != nullptr)) {
        call.needsEntry = true;
        call.guards.push_back(
            fmt::format(R"(covey::needs({}, "an entry");)", canCount ? sizeCodeOf(owner) + " > 0" : "!self.empty()"));
    }
    // `at` checks its index itself. A standard member's other numbers are counts.
    const bool takesIndex = call.member.name != "at" && (standard == nullptr || call.contract == "item_at");
    for (const BoundArgument& argument : std::span(call.arguments).first(call.requiredArguments())) {
        if (takesIndex && !argument.role.starts_with("at") && argument.parameters.size() == 1
            && !argument.parameters[0].place.empty()) {
            call.guards.push_back(fmt::format(R"(covey::needs(std::size_t({}) < {}, "an index below the size");)",
                                              argument.parameters[0].name, sizeCodeOf(owner)));
        }
    }
    if (call.member.name == "merge" && call.shape() == "other" && owner.isContainer() && !owner.isKeyed()) {
        call.guards.emplace_back("covey::needs(std::is_sorted(self.begin(), self.end()) && "
                                 R"(std::is_sorted(other.begin(), other.end()), "both to be sorted");)");
    }
}

} // namespace covey
