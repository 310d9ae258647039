#include "core/engine/data/schema/schema_validator.h"

#include "core/base/text.h"
#include "core/engine/data/schema/scalars.h"

#include <algorithm>
#include <unordered_map>

namespace covey {
namespace {

/// add() gives false once the conjunction is No, so that callers can stop.
struct Conjunction {
    Fit fit = Fit::Yes;
    bool add(Fit other) { return (fit = std::min(fit, other)) != Fit::No; }
};

bool areDistinct(const List& items)
{
    std::unordered_multimap<std::uint64_t, const Value*> seen;
    return std::ranges::all_of(items, [&](const Value& item) {
        const auto [first, last] = seen.equal_range(item.hash());
        const bool isNew = std::none_of(first, last, [&](const auto& other) { return *other.second == item; });
        seen.emplace(item.hash(), &item);
        return isNew;
    });
}

/// Whether a count that lies between `sure` and `possible` is in the range.
Fit countFit(CountRange range, std::size_t sure, std::size_t possible)
{
    if (range.holds(sure) && range.holds(possible)) {
        return Fit::Yes;
    }
    return possible < range.low || sure > range.high ? Fit::No : Fit::Unsure;
}

void markEvaluated(std::vector<bool>* evaluated, std::size_t index)
{
    if (evaluated != nullptr) {
        (*evaluated)[index] = true;
    }
}

} // namespace

Fit SchemaValidator::fit(const SchemaNode& node, const Value& value)
{
    m_steps = 20'000'000;
    return check(node, value, nullptr);
}

bool SchemaValidator::acceptsAll(const SchemaNodes& nodes, const Value& value)
{
    return std::ranges::all_of(nodes, [&](const SchemaNode* node) { return accepts(*node, value); });
}

Fit SchemaValidator::check(const SchemaNode& given, const Value& value, Evaluated* evaluated)
{
    constexpr int deepest = 1000;
    if (--m_steps < 0 || m_depth > deepest) {
        return Fit::Unsure;
    }
    const SchemaNode& node = resolve(given);
    const bool isArray = value.is(Kind::List);
    const SchemaNode* others = isArray ? node.unevaluatedItems : node.unevaluatedProperties;
    Evaluated own(others != nullptr ? partCount(value) : 0);
    Evaluated* noted = !own.empty() ? &own : evaluated;
    ++m_depth;
    Conjunction all;
    if (all.add(checkType(node, value)) && all.add(checkOwnKeywords(node, value, noted))) {
        all.add(checkCombinators(node, value, noted));
    }
    for (std::size_t index = 0; index < own.size() && all.fit != Fit::No; ++index) {
        const Value& part = isArray ? value.asList()[index] : value.asMap().begin()[index].value;
        all.add(own[index] ? Fit::Yes : check(*others, part, nullptr));
        markEvaluated(evaluated, index);
    }
    --m_depth;
    return all.fit;
}

/// What a branch evaluates counts only if it holds.
Fit SchemaValidator::checkBranch(const SchemaNode& node, const Value& value, Evaluated* evaluated)
{
    if (evaluated == nullptr) {
        return check(node, value, nullptr);
    }
    Evaluated more = *evaluated;
    const Fit branch = check(node, value, &more);
    if (branch == Fit::Yes) {
        *evaluated = std::move(more);
    }
    return branch;
}

Fit SchemaValidator::checkType(const SchemaNode& node, const Value& value) const
{
    if ((node.types & typeOf(value)) == 0 || !node.offers(value)) {
        return Fit::No;
    }
    // A choice beyond 64 bits was rounded when it was read.
    const bool isInexact = value.is(Kind::Double) && !node.choices.isNull() && std::abs(value.asDouble()) >= 0x1p63;
    return isInexact || (m_schema.isDraft4 && value.is(Kind::Double) && (node.types & jsonType::fraction) == 0)
        ? Fit::Unsure
        : Fit::Yes;
}

Fit SchemaValidator::checkOwnKeywords(const SchemaNode& node, const Value& value, Evaluated* evaluated)
{
    switch (value.kind()) {
    case Kind::Map: return checkObject(node, value, evaluated);
    case Kind::List: return checkArray(node, value.asList(), evaluated);
    case Kind::String: return checkString(node, value.asText());
    default: return value.isNumber() ? numberFit(node, value) : Fit::Yes;
    }
}

Fit SchemaValidator::checkString(const SchemaNode& node, std::string_view text) const
{
    Conjunction all;
    if (all.add(fitIf(node.length.holds(countCharacters(text))))
        && all.add(node.pattern ? node.pattern->finds(text) : Fit::Yes) && node.format != nullptr
        && m_schema.assertsFormats) {
        all.add(std::max(node.format->accepted.finds(text), Fit::Unsure));
    }
    return all.fit;
}

Fit SchemaValidator::checkArray(const SchemaNode& node, const List& items, Evaluated* evaluated)
{
    Conjunction all{
        fitIf(node.itemCount.holds(items.size()) && (!node.uniqueItems || *node.uniqueItems == areDistinct(items)))};
    std::size_t sure = 0;
    std::size_t possible = 0;
    for (std::size_t index = 0; index < items.size() && all.fit != Fit::No; ++index) {
        if (const SchemaNode* item = index < node.prefixItems.size() ? node.prefixItems[index] : node.items) {
            all.add(check(*item, items[index], nullptr));
            markEvaluated(evaluated, index);
        }
        const Fit contained = node.contains != nullptr ? check(*node.contains, items[index], nullptr) : Fit::No;
        sure += contained == Fit::Yes ? 1 : 0;
        possible += contained != Fit::No ? 1 : 0;
        if (contained == Fit::Yes && node.containsEvaluates) {
            markEvaluated(evaluated, index);
        }
    }
    all.add(node.contains != nullptr ? countFit(node.containedCount, sure, possible) : Fit::Yes);
    return all.fit;
}

Fit SchemaValidator::checkObject(const SchemaNode& node, const Value& value, Evaluated* evaluated)
{
    const Map& members = value.asMap();
    Conjunction all{
        fitIf(node.memberCount.holds(members.size())
              && std::ranges::all_of(node.required, [&](const Value& name) { return members.find(name) != nullptr; }))};
    for (std::size_t index = 0; index < members.size() && all.fit != Fit::No; ++index) {
        const auto& [name, member] = members.begin()[index];
        if (!name.is(Kind::String)) {
            return Fit::No;
        }
        const SchemaNode* declared = node.findProperty(name);
        Fit isNamed = fitIf(declared != nullptr);
        all.add(declared != nullptr ? check(*declared, member, nullptr) : Fit::Yes);
        for (const auto& [pattern, part] : node.patternProperties) {
            const Fit matches = pattern->finds(name.asText());
            all.add(matches == Fit::No ? Fit::Yes : std::max(!matches, check(*part, member, nullptr)));
            isNamed = std::max(isNamed, matches);
        }
        if (isNamed != Fit::Yes && node.additionalProperties != nullptr) {
            all.add(std::max(isNamed, check(*node.additionalProperties, member, nullptr)));
        }
        if (isNamed == Fit::Yes || node.additionalProperties != nullptr) {
            markEvaluated(evaluated, index);
        }
        all.add(node.propertyNames != nullptr ? check(*node.propertyNames, name, nullptr) : Fit::Yes);
    }
    for (const auto& [name, dependent] : node.dependents) {
        all.add(all.fit != Fit::No && members.find(name) != nullptr ? check(*dependent, value, evaluated) : Fit::Yes);
    }
    return all.fit;
}

Fit SchemaValidator::checkCombinators(const SchemaNode& node, const Value& value, Evaluated* evaluated)
{
    Conjunction all;
    for (const SchemaNode* part : node.allOf) {
        if (!all.add(check(*part, value, evaluated))) {
            return Fit::No;
        }
    }
    for (const SchemaNodes* branches : {&node.anyOf, &node.oneOf}) {
        const CountRange wanted{branches->empty() ? 0U : 1U, branches == &node.oneOf ? 1 : unbounded};
        std::size_t sure = 0;
        std::size_t possible = 0;
        for (const SchemaNode* branch : *branches) {
            const Fit held = checkBranch(*branch, value, evaluated);
            sure += held == Fit::Yes ? 1 : 0;
            possible += held != Fit::No ? 1 : 0;
            if (sure > 0 && branches == &node.anyOf && evaluated == nullptr) {
                break;
            }
        }
        if (!all.add(countFit(wanted, sure, possible))) {
            return Fit::No;
        }
    }
    if (all.add(node.negated != nullptr ? !check(*node.negated, value, nullptr) : Fit::Yes)
        && node.condition != nullptr) {
        const Fit holds = checkBranch(*node.condition, value, evaluated);
        const auto side
            = [&](const SchemaNode* part) { return part != nullptr ? check(*part, value, evaluated) : Fit::Yes; };
        const Fit first = side(holds != Fit::No ? node.whenTrue : node.whenFalse);
        all.add(holds != Fit::Unsure || side(node.whenFalse) == first ? first : Fit::Unsure);
    }
    return all.fit;
}

SchemaNodes SchemaValidator::applying(SchemaNodes nodes, const Value& value)
{
    const auto add = [&](const SchemaNode* node) {
        if (node != nullptr && std::ranges::count(nodes, node) == 0) {
            nodes.push_back(node);
        }
    };
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const SchemaNode& node = *nodes[index];
        std::ranges::for_each(node.allOf, add);
        for (const SchemaNodes* branches : {&node.anyOf, &node.oneOf}) {
            std::ranges::for_each(*branches,
                                  [&](const SchemaNode* branch) { add(accepts(*branch, value) ? branch : nullptr); });
        }
        if (node.condition != nullptr) {
            add(accepts(*node.condition, value) ? node.whenTrue : node.whenFalse);
        }
        for (const auto& [name, dependent] : node.dependents) {
            add(value.is(Kind::Map) && value.asMap().find(name) != nullptr ? dependent : nullptr);
        }
    }
    return nodes;
}

} // namespace covey
