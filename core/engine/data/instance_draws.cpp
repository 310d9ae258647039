#include "core/engine/data/instance_search.h"
#include "core/engine/data/schema/picking.h"

#include <mutex>

namespace covey {
namespace {

class MetamodelDraws final : public InstanceSource {
public:
    explicit MetamodelDraws(Metamodel metamodel)
        : m_metamodel(std::move(metamodel))
        , m_space(*m_metamodel.space)
    {
    }

    /// Half are aimed at a specification, and some of the rest at an aspect, such as a boundary.
    Value create(Random& random) const override
    {
        constexpr std::uint64_t effort = 400;
        InstanceSearch instanceSearch(m_metamodel, random);
        const Result<Instance> made
            = instanceSearch.create(m_metamodel.objects.value_or(1 + random.below(m_space.usualSize())));
        if (!made) {
            return simplest();
        }
        const std::vector<Predicate>& objectives = m_metamodel.specification.objectives;
        std::optional<Instance> aimed;
        if (!objectives.empty() && random.chance(0.5)) {
            aimed = instanceSearch.meet(*made, instanceSearch.rulesWith({&pickFrom(objectives, random)}), effort);
        } else if (!m_space.aspects().empty() && random.chance(0.3)) {
            const std::size_t aspect = random.below(m_space.aspects().size());
            aimed = m_space.aspects()[aspect].obstacle.empty() ? m_space.aim(aspect, *made, random) : std::nullopt;
        }
        return m_space.toData(aimed && isValid(*aimed) ? *aimed : *made);
    }

    Value simplest() const override
    {
        std::call_once(m_once, [this] {
            // create() cannot fail here: openMetamodel() succeeded with the same seed and size.
            Random random(0);
            InstanceSearch instanceSearch(m_metamodel, random);
            m_simplest = m_space.toData(
                instanceSearch.simplified(*instanceSearch.create(m_space.usualSize() / 2), instanceSearch.rules(), 0));
        });
        return m_simplest;
    }

    bool accepts(const Value& data) const override
    {
        const std::optional<Instance> instance = m_space.fromData(data);
        return instance && meetsAll(m_space, *instance, rulesOf(m_metamodel));
    }

    Value vary(const Value& data, Random& random) const override
    {
        const std::optional<Instance> instance = m_space.fromData(data);
        for (int tries = 0; instance && tries < 10; ++tries) {
            if (const std::optional<Instance> changed = InstanceSearch(m_metamodel, random).transform(*instance, {});
                changed && isValid(*changed)) {
                return m_space.toData(*changed);
            }
        }
        return data;
    }

    bool simplify(const Value& data, const std::function<bool(const Value&)>& take) const override
    {
        const std::optional<Instance> instance = m_space.fromData(data);
        return instance && (take(simplest()) || m_space.simplify(*instance, [&](const Instance& simpler) {
                   return isValid(simpler) && take(m_space.toData(simpler));
               }));
    }

private:
    bool isValid(const Instance& instance) const
    {
        return m_space.isWellFormed(instance) && meetsAll(m_space, instance, rulesOf(m_metamodel));
    }

    Metamodel m_metamodel;
    const InstanceSpace& m_space;
    mutable std::once_flag m_once;
    mutable Value m_simplest;
};

} // namespace

std::shared_ptr<const InstanceSource> makeInstanceSource(Metamodel metamodel)
{
    return std::make_shared<MetamodelDraws>(std::move(metamodel));
}

} // namespace covey
