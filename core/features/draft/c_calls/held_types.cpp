#include "core/features/draft/c_calls/held_types.h"

#include <algorithm>
#include <utility>

namespace covey {
namespace {

std::set<std::string> typesIn(const CCall& call)
{
    std::set<std::string> names;
    std::ranges::transform(call.objects, std::inserter(names, names.end()), &CObject::type);
    if (!call.gives.empty()) {
        names.insert(call.gives);
    }
    return names;
}

bool hasFate(const CCall& call, const std::string& type, CObject::Fate fate)
{
    return call.obstacle.empty()
        && std::ranges::any_of(call.objects, [&](const CObject& one) { return one.type == type && one.fate == fate; });
}

} // namespace

HeldTypes::HeldTypes(const CLibrary& library)
    : m_library(library)
{
    addGiven(HeldType::Source::Owned, false);
    addOurs();
    for (const bool mayAct : {false, true}) {
        for (std::size_t before = SIZE_MAX; std::exchange(before, m_types.size()) != m_types.size();) {
            addGiven(HeldType::Source::Owned, mayAct);
            addGiven(HeldType::Source::Lent, mayAct);
        }
    }
    for (HeldType& held : m_types) {
        describe(held);
    }
}

void HeldTypes::addGiven(HeldType::Source source, bool mayAct)
{
    for (std::size_t before = SIZE_MAX; std::exchange(before, m_types.size()) != m_types.size();) {
        for (const CCall& call : m_library.calls) {
            if (!call.gives.empty() && call.givesAway == (source == HeldType::Source::Owned) && call.obstacle.empty()
                && call.caution.empty() && (mayAct || call.effect.empty()) && find(call.gives) == nullptr
                && firstMissing(call) == nullptr) {
                m_types.push_back({.name = call.gives, .source = source, .start = &call});
            }
        }
    }
}

void HeldTypes::addOurs()
{
    for (const CCall& call : m_library.calls) {
        for (const CObject& object : call.objects) {
            if (call.obstacle.empty() && !object.definition.empty() && find(object.type) == nullptr
                && std::ranges::count(m_library.allocated, object.type) == 0) {
                m_types.push_back({object.type, HeldType::Source::Ours, object.definition});
            }
        }
    }
}

void HeldTypes::describe(HeldType& held) const
{
    std::set<std::string> lenders;
    for (const CCall& call : m_library.calls) {
        if (!call.obstacle.empty()) {
            continue;
        }
        const bool takesIt = !call.objects.empty() && call.objects[0].type == held.name;
        const bool isBetter = held.destroyer == nullptr || (call.soundsLikeFree && !held.destroyer->soundsLikeFree);
        if (isBetter && takesIt && call.destroys && call.effect.empty() && call.draws.empty()
            && held.source != HeldType::Source::Lent) {
            held.destroyer = &call;
        }
        if (held.start == nullptr && takesIt && call.initialises) {
            held.start = &call;
        }
        if (call.gives == held.name && !call.givesAway && held.source != HeldType::Source::Ours) {
            held.isEverLent = true;
            lenders.insert(call.objects.empty() ? "" : call.objects[0].type);
        }
        held.isEverKept |= held.source == HeldType::Source::Owned && hasFate(call, held.name, CObject::Fate::Kept);
    }
    held.isEverLent &= std::ranges::any_of(m_library.calls, [&](const CCall& call) { return call.takes(held.name); });
    lenders.erase(held.name);
    const HeldType* lender = lenders.size() == 1 ? find(*lenders.begin()) : nullptr;
    if (held.source == HeldType::Source::Lent && held.isEverLent && lender != nullptr
        && lender->source == HeldType::Source::Owned) {
        held.lenderType = lender->name;
    }
}

const HeldType* HeldTypes::find(const std::string& name) const
{
    const auto found = std::ranges::find(m_types, name, &HeldType::name);
    return found != m_types.end() ? &*found : nullptr;
}

const CObject* HeldTypes::firstMissing(const CCall& call) const
{
    const auto missing = std::ranges::find(call.objects, nullptr, [&](const CObject& one) { return find(one.type); });
    return missing != call.objects.end() ? &*missing : nullptr;
}

std::vector<const HeldType*> HeldTypes::named(const std::set<std::string>& names) const
{
    std::vector<const HeldType*> found;
    for (const HeldType& held : m_types) {
        if (names.contains(held.name)) {
            found.push_back(&held);
        }
    }
    return found;
}

std::vector<const HeldType*> HeldTypes::dependentsOf(const HeldType& parent) const
{
    std::set<std::string> names;
    for (const CCall& call : m_library.calls) {
        const HeldType* child = call.givesAway ? find(call.gives) : nullptr;
        if (child != nullptr && child != &parent && child->source == HeldType::Source::Owned
            && hasFate(call, parent.name, CObject::Fate::Needed)) {
            names.insert(call.gives);
        }
    }
    return named(names);
}

std::vector<const HeldType*> HeldTypes::neededBy(const CCall& call) const
{
    std::set<std::string> names;
    std::ranges::transform(call.objects, std::inserter(names, names.end()), &CObject::type);
    for (std::size_t before = 0; std::exchange(before, names.size()) != names.size();) {
        for (const HeldType* held : named(names)) {
            names.merge(held->start != nullptr ? typesIn(*held->start) : std::set<std::string>());
        }
    }
    return named(names);
}

bool HeldTypes::mustEndBefore(const HeldType& one, const HeldType& other) const
{
    return &one != &other && std::ranges::any_of(m_library.calls, [&](const CCall& call) {
        return (call.gives == one.name && hasFate(call, other.name, CObject::Fate::Needed))
            || (call.takes(one.name) && hasFate(call, other.name, CObject::Fate::Kept));
    });
}

std::vector<const HeldType*> HeldTypes::familyOf(const CCall& call) const
{
    std::set<std::string> names = typesIn(call);
    for (std::size_t before = 0; std::exchange(before, names.size()) != names.size();) {
        for (const CCall& other : m_library.calls) {
            const bool isRelated = names.contains(other.gives)
                || std::ranges::any_of(other.objects, [&](const CObject& one) { return names.contains(one.type); });
            if (isRelated && other.obstacle.empty() && firstMissing(other) == nullptr) {
                names.merge(typesIn(other));
            }
        }
    }
    std::vector<const HeldType*> family = named(names);
    std::ranges::reverse(family);
    for (auto next = family.begin(); next != family.end(); ++next) {
        const auto ready = std::find_if(next, family.end(), [&](const HeldType* held) {
            return std::none_of(next, family.end(), [&](const HeldType* one) { return mustEndBefore(*one, *held); });
        });
        if (ready != family.end()) {
            std::rotate(next, ready, ready + 1);
        }
    }
    return family;
}

} // namespace covey
