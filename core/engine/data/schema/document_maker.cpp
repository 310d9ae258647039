#include "core/engine/data/schema/document_maker.h"

#include "core/base/json.h"
#include "core/engine/data/schema/scalars.h"
#include "core/engine/data/schema/violation.h"

#include <algorithm>

namespace covey {
namespace {

bool isListed(const SchemaNodes& nodes, const SchemaNode* node)
{
    return std::ranges::find(nodes, node) != nodes.end();
}

/// How often a scalar is drawn before giving up.
int triesFor(const SchemaNodes& nodes, TypeSet type)
{
    const auto isHardToHit
        = [](const SchemaNode* node) { return node->pattern || node->format != nullptr || !node->multipleOf.isNull(); };
    switch (type) {
    case jsonType::null: return 0;
    case jsonType::boolean: return 4;
    default: return std::ranges::any_of(nodes, isHardToHit) ? 25 : 6;
    }
}

} // namespace

std::optional<Value> DocumentMaker::make(const SchemaNodes& nodes, std::size_t size, const Value* keep)
{
    m_failuresLeft = (keep != nullptr ? 150 : 2000) + 4 * static_cast<std::int64_t>(size);
    m_values = 0;
    m_obstacle = nullptr;
    m_fullness = m_fills ? 1 : 0.5 + 0.5 * m_random.unit();
    return value(nodes, {size}, keep);
}

std::optional<Value> DocumentMaker::value(const SchemaNodes& nodes, Room room, const Value* keep)
{
    constexpr int mostRepairs = 12;
    if (keep != nullptr && m_validator.acceptsAll(nodes, *keep)) {
        return *keep;
    }
    const int attempts = room.depth == 0 ? 30 : 8;
    bool mayDiffer = room.depth < nestingLimit - 10;
    for (int attempt = 0; attempt < attempts && mayDiffer && m_failuresLeft > 0 && ++m_values <= instanceSizeLimit;
         ++attempt) {
        Plan plan{.widens = attempt > 1};
        std::ranges::for_each(nodes, [&](const SchemaNode* node) { add(plan, node); });
        std::optional<Value> made = keep != nullptr && attempt < attempts / 2 ? std::optional(*keep) : std::nullopt;
        for (int repair = 0; repair < mostRepairs && m_failuresLeft > 0; ++repair) {
            chooseBranches(plan, room, made && (attempt == 0 || repair > 0) ? &*made : nullptr);
            made = draft(plan, room, made ? &*made : nullptr, attempt > 2);
            if (made && m_validator.acceptsAll(nodes, *made)) {
                m_obstacle = nullptr;
                return made;
            }
            --m_failuresLeft;
            plan.hadChoice = plan.hadChoice || made;
            if (!made || !tighten(plan, *made)) {
                break;
            }
        }
        mayDiffer = plan.hadChoice || (keep != nullptr && attempt < attempts / 2);
        attempt = plan.hadChoice ? attempt : std::max(attempt, attempts / 2 - 1);
        room.size = attempt % 2 == 1 ? room.size / 2 : room.size;
    }
    for (const SchemaNode* node : nodes) {
        m_obstacle = m_obstacle == nullptr && !node->place.empty() ? node : m_obstacle;
    }
    return std::nullopt;
}

/// A value that can be left out may use only some of the failures that are left.
std::optional<Value> DocumentMaker::optionalValue(const SchemaNodes& nodes, Room room, const Value* keep)
{
    const std::int64_t held
        = std::max(m_failuresLeft - 40 - 2 * static_cast<std::int64_t>(room.size), m_failuresLeft / 2);
    m_failuresLeft -= held;
    std::optional<Value> made = value(nodes, room, keep);
    m_failuresLeft += held;
    m_obstacle = nullptr;
    return made;
}

void DocumentMaker::add(Plan& plan, const SchemaNode* given)
{
    const SchemaNode* node = given != nullptr ? &m_validator.resolve(*given) : nullptr;
    if (node == nullptr || isListed(plan.all, node)) {
        return;
    }
    plan.all.push_back(node);
    // possibleTypes() was computed for the original schema, and may not hold with a stand-in.
    plan.types &= m_validator.replaces() ? node->types : node->possibleTypes();
    if (node->negated != nullptr) {
        plan.none.push_back(node->negated);
    }
    std::ranges::for_each(node->allOf, [&](const SchemaNode* part) { add(plan, part); });
}

void DocumentMaker::chooseBranches(Plan& plan, Room room, const Value* keep)
{
    for (; plan.settled < plan.all.size(); ++plan.settled) {
        const SchemaNode& node = *plan.all[plan.settled];
        for (const SchemaNodes* branches : {&node.anyOf, &node.oneOf}) {
            if (branches->empty()) {
                continue;
            }
            const SchemaNode* chosen = chooseBranch(plan, *branches, room, keep);
            plan.hadChoice = true;
            add(plan, chosen);
            if (branches == &node.oneOf) {
                std::ranges::remove_copy(*branches, std::back_inserter(plan.none), chosen);
            }
        }
        // An `if` that asks for one value of many would seldom hold by chance.
        if (node.condition != nullptr && keep == nullptr && room.size > 0 && m_random.chance(0.3)
            && std::ranges::count(plan.all, nullptr, &SchemaNode::condition) + 1 == std::ssize(plan.all)) {
            plan.hadChoice = true;
            add(plan, node.condition);
        }
        if (std::ranges::any_of(plan.all, [](const SchemaNode* each) { return !each->evaluatingPlaces.empty(); })) {
            widen(plan, node);
        }
        if (node.condition != nullptr && isListed(plan.all, node.condition)) {
            add(plan, node.whenTrue);
        }
    }
}

void DocumentMaker::widen(Plan& plan, const SchemaNode& node)
{
    const auto takes = [&] {
        plan.hadChoice = true;
        return plan.widens && m_random.chance(0.5);
    };
    std::ranges::for_each(node.anyOf, [&](const SchemaNode* branch) { add(plan, takes() ? branch : nullptr); });
    if (node.condition != nullptr && !isListed(plan.all, node.condition) && takes()) {
        const bool holds = node.whenFalse == nullptr || m_random.chance(0.5);
        add(plan, holds ? node.condition : negationOf(node.condition, m_arena));
        add(plan, holds ? nullptr : node.whenFalse);
    }
    for (const auto& [name, dependent] : node.dependents) {
        if (takes()) {
            add(plan, &m_arena.emplace_back(SchemaNode{.required = {name}, .allOf = {dependent}}));
        }
    }
}

const SchemaNode* DocumentMaker::chooseBranch(const Plan& plan, const SchemaNodes& branches, Room room,
                                              const Value* keep)
{
    const bool wantsSize = room.size > 3 && m_random.chance(0.7);
    const bool wantsLeast = room.size == 0 && (room.depth > 8 || m_random.chance(0.8));
    const auto merit = [&](const SchemaNode* branch) {
        const TypeSet types = branch->possibleTypes() & plan.types;
        return std::tuple(isListed(plan.all, &m_validator.resolve(*branch)), types != 0 && !isListed(plan.none, branch),
                          keep != nullptr && m_validator.accepts(*branch, *keep),
                          wantsLeast ? endless - branch->leastHeight(types) : 0,
                          wantsSize && (types & jsonType::container) != 0, m_random.bits());
    };
    const SchemaNode* best = branches.front();
    auto bestMerit = merit(best);
    for (const SchemaNode* branch : std::span(branches).subspan(1)) {
        if (const auto other = merit(branch); other > bestMerit) {
            best = branch;
            bestMerit = other;
        }
    }
    return best;
}

/// Adds to the plan the conditions, dependencies and negations that the draft breaks. False if there is nothing new.
bool DocumentMaker::tighten(Plan& plan, const Value& draft)
{
    const std::size_t known = plan.all.size();
    const std::size_t knownNone = plan.none.size();
    for (std::size_t index = 0; index < known; ++index) {
        const SchemaNode& node = *plan.all[index];
        if (node.condition != nullptr) {
            const bool holds = m_validator.fit(*node.condition, draft) != Fit::No;
            const SchemaNode* side = holds ? node.whenTrue : node.whenFalse;
            if (side != nullptr && !isListed(plan.all, side) && !m_validator.accepts(*side, draft)) {
                // Mostly repair the draft to meet this side, and now and then send it to the other.
                const bool takesThen = holds == (side->possibleTypes() != 0 && m_random.chance(0.85));
                add(plan, takesThen ? node.condition : negationOf(node.condition, m_arena));
                add(plan, takesThen ? node.whenTrue : node.whenFalse);
            }
        }
        for (const auto& [name, dependent] : node.dependents) {
            if (draft.is(Kind::Map) && draft.asMap().find(name) != nullptr && !m_validator.accepts(*dependent, draft)) {
                const SchemaViolation absence{&node, SchemaViolation::Keyword::Required, jsonType::object, name};
                add(plan, m_random.chance(0.8) ? dependent : absence.breaking(m_arena, m_random));
            }
        }
    }
    for (std::size_t index = 0; index < knownNone; ++index) {
        if (plan.none[index] == nullptr || m_validator.fit(*plan.none[index], draft) == Fit::No) {
            continue;
        }
        // One way to fail it is enough.
        std::vector<SchemaViolation> violations
            = violationsOf(m_validator.resolve(*std::exchange(plan.none[index], nullptr)));
        std::erase_if(violations, [&](const SchemaViolation& violation) {
            return (violation.types & plan.types) == 0
                || (violation.keyword == SchemaViolation::Keyword::Required
                    && std::ranges::any_of(plan.all, [&](const SchemaNode* node) {
                           return std::ranges::count(node->required, violation.name) > 0;
                       }));
        });
        if (!violations.empty()) {
            add(plan, violations[m_random.below(violations.size())].breaking(m_arena, m_random));
        }
    }
    return plan.all.size() > known;
}

TypeSet DocumentMaker::chooseType(const Plan& plan, Room room, const Value* keep, bool isRetry)
{
    TypeSet types = plan.types;
    const auto prefer = [&](TypeSet preferred) { types = (types & preferred) != 0 ? types & preferred : types; };
    TypeSet described = 0;
    TypeSet named = 0;
    for (const SchemaNode* node : plan.all) {
        described |= node->describedTypes();
        named |= std::popcount(node->types) <= 4 ? node->types : 0;
    }
    prefer(keep != nullptr ? typeOf(*keep) & jsonType::container : 0);
    if (!isRetry) {
        prefer(named != 0 ? named : described);
        if (room.size == 0 || ((named | described) == 0 && m_random.chance(0.8))) {
            prefer(~jsonType::container);
        } else if (room.size > 3 && m_random.chance(room.depth == 0 ? 0.9 : 0.7)) {
            prefer(jsonType::container);
        }
        prefer(m_random.chance(0.7) ? ~jsonType::null : 0);
    }
    for (auto skipped = m_random.below(std::popcount(types)); skipped > 0; --skipped) {
        types &= types - 1;
    }
    return types & -types;
}

std::optional<Value> DocumentMaker::draft(Plan& plan, Room room, const Value* keep, bool isRetry)
{
    if (plan.types == 0) {
        return std::nullopt;
    }
    const auto listing = std::ranges::min_element(plan.all, {}, [](const SchemaNode* node) {
        return node->choices.isNull() ? SIZE_MAX : node->choices.asList().size();
    });
    if (listing != plan.all.end() && !(*listing)->choices.isNull()) {
        const List& choices = (*listing)->choices.asList();
        const std::size_t first = m_random.below(choices.size());
        for (std::size_t index = 0; index < choices.size(); ++index) {
            if (const Value& choice = choices[(first + index) % choices.size()];
                m_validator.acceptsAll(plan.all, choice)) {
                return choice;
            }
        }
        return std::nullopt;
    }
    plan.hadChoice = plan.hadChoice || (std::popcount(plan.types) > 1 && plan.types != jsonType::number);
    const TypeSet type = chooseType(plan, room, keep, isRetry);
    const bool keeps = keep != nullptr && typeOf(*keep) == type;
    if (type == jsonType::object) {
        return object(plan.all, room, keeps ? &keep->asMap() : nullptr);
    }
    if (type == jsonType::array) {
        return array(plan.all, room, keeps ? &keep->asList() : nullptr);
    }
    return scalar(plan, type);
}

/// If none fits, the last that was tried, from which tighten() may learn.
std::optional<Value> DocumentMaker::scalar(const Plan& plan, TypeSet type)
{
    Value drawn;
    const NumberRange numbers((type & jsonType::number) != 0 ? plan.all : SchemaNodes());
    for (int tried = 0; tried < triesFor(plan.all, type); ++tried) {
        switch (type) {
        case jsonType::boolean: drawn = Value::boolean(m_random.chance(0.5)); break;
        case jsonType::string: drawn = drawString(plan.all, m_random); break;
        default: drawn = numbers.draw(m_random, plan.types);
        }
        if (m_validator.acceptsAll(plan.all, drawn)) {
            return drawn;
        }
        m_failuresLeft -= drawn.isText() ? std::ssize(drawn.asText()) / 500 : 0;
    }
    for (const SchemaNode* node : plan.all) {
        for (const Value& example : node->examples) {
            if (m_validator.acceptsAll(plan.all, example)) {
                return example;
            }
        }
    }
    return drawn;
}

} // namespace covey
