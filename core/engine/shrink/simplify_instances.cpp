#include "core/engine/shrink/shrinker.h"
#include "core/model/value/instance_source.h"

#include <algorithm>

namespace covey {
namespace {

/// The containers, the keys and the scalars that are not null, in order.
void flattenInstance(const Value& value, std::vector<Choice>& parts)
{
    if (value.is(Kind::List)) {
        parts.push_back({.value = Value::integer(0)});
        std::ranges::for_each(value.asList(), [&](const Value& item) { flattenInstance(item, parts); });
    } else if (value.is(Kind::Map)) {
        parts.push_back({.value = Value::integer(1)});
        for (const auto& [key, member] : value.asMap()) {
            parts.push_back({.value = key});
            flattenInstance(member, parts);
        }
    } else if (!value.isNull()) {
        parts.push_back({.value = value});
    }
}

std::vector<Choice*> instancesIn(Trace& trace)
{
    std::vector<Choice*> found;
    forEachDraw(trace, [&](std::size_t, std::size_t, Choice& draw) {
        if (draw.kind == DrawKind::Instance) {
            found.push_back(&draw);
        }
    });
    return found;
}

/// A choice does not say which `any.instance` drew it, so each metamodel that accepts it is asked for simpler ones.
bool simplifyInstance(Shrinker& shrinker, std::size_t index)
{
    Trace candidate = shrinker.best();
    const std::vector<Choice*> instances = instancesIn(candidate);
    if (index >= instances.size()) {
        return false;
    }
    const Value original = instances[index]->value;
    std::vector<Choice*> twins;
    std::ranges::copy_if(instances, std::back_inserter(twins), [&](Choice* other) { return other->value == original; });
    const auto attempt = [&](std::span<Choice* const> changed, const Value& simpler) {
        std::ranges::for_each(twins, [&](Choice* twin) { twin->value = original; });
        std::ranges::for_each(changed, [&](Choice* choice) { choice->value = simpler; });
        return shrinker.attempt(candidate);
    };
    const auto take = [&](const Value& simpler) {
        return compareInstances(simpler, original) < 0
            && (attempt(twins, simpler) || (twins.size() > 1 && attempt({&instances[index], 1}, simpler)));
    };
    return std::ranges::any_of(shrinker.agent().instanceUses, [&](const std::shared_ptr<InstanceUse>& use) {
        return use->source && use->source->accepts(original) && use->source->simplify(original, take);
    });
}

} // namespace

std::weak_ordering compareInstances(const Value& a, const Value& b)
{
    std::vector<Choice> x;
    std::vector<Choice> y;
    flattenInstance(a, x);
    flattenInstance(b, y);
    return x.size() != y.size()
        ? x.size() <=> y.size()
        : std::lexicographical_compare_three_way(x.begin(), x.end(), y.begin(), y.end(), compareSimplicity);
}

void simplifyInstances(Shrinker& shrinker)
{
    if (shrinker.agent().instanceUses.empty()) {
        return;
    }
    Trace trace = shrinker.best();
    for (std::size_t index = instancesIn(trace).size(); index-- > 0;) {
        while (simplifyInstance(shrinker, index)) {}
    }
}

} // namespace covey
