#pragma once

#include "core/engine/data/schema/picking.h"
#include "core/engine/data/seeker.h"

#include <algorithm>

namespace covey {

/// Instances, as core/search sees them. Each objective is a cost, to which the distances of all constraints are added.
class InstanceLandscape final : public Landscape {
public:
    /// Told of each instance, and given its scene if it meets the constraints. It gives false to end the search.
    using Observer = std::function<bool(const Instance& instance, Scene* ifSound)>;

    InstanceLandscape(Seeker& seeker, Demands constraints, Demands objectives, std::function<Instance()> create,
                      Observer observe = {})
        : m_seeker(seeker)
        , m_constraints(std::move(constraints))
        , m_objectives(std::move(objectives))
        , m_create(std::move(create))
        , m_observe(std::move(observe))
    {
    }

    static Genome genomeOf(Instance instance)
    {
        return std::make_shared<const Specimen>(Specimen{std::move(instance)});
    }
    static const Instance& instanceIn(const Genome& genome) { return specimenIn(genome).instance; }

    /// If set, a change that it refuses is not made.
    std::function<bool(const Instance&)> keeps;

    Genome create(Random& /*random*/) override { return genomeOf(m_create()); }

    Genome mutate(const Genome& genome, Random& random) override
    {
        const Specimen& specimen = specimenIn(genome);
        const Demands& demands = m_objectives.empty() ? m_constraints : m_objectives;
        Focus focus = pickFrom(demands, random).predicate->mentions;
        if (!specimen.misses.empty()) {
            const Miss& miss = pickFrom(specimen.misses, random);
            focus = miss.predicate->mentions;
            focus.readings = miss.readings;
        }
        return orElse(m_seeker.transform(specimen.instance, focus), genome);
    }

    Genome cross(const Genome& genome, const Genome& other, double share, Random& random) override
    {
        const Instance& own = instanceIn(genome);
        return fingerprint(genome) == fingerprint(other)
            ? genome
            : orElse(m_seeker.m_space.cross(own, instanceIn(other), share, random), genome);
    }

    std::optional<Costs> evaluate(Genome& genome) override
    {
        constexpr double weightOfConstraints = 2;
        Specimen specimen{instanceIn(genome)};
        const std::unique_ptr<Scene> scene = m_seeker.m_space.stage(specimen.instance);
        const auto measure = [&](const Demand& demand) {
            Closeness closeness = demand.predicate->measure(*scene, demand.wanted);
            if (closeness.distance > 0) {
                specimen.misses.push_back({demand.predicate, std::move(closeness.readings)});
            }
            return closeness.distance;
        };
        double penalty = 0;
        std::ranges::for_each(m_constraints,
                              [&](const Demand& demand) { penalty += weightOfConstraints * measure(demand); });
        Costs costs(std::max<std::size_t>(m_objectives.size(), 1), penalty);
        for (std::size_t index = 0; index < m_objectives.size(); ++index) {
            costs[index] += measure(m_objectives[index]);
        }
        m_sizeLimit = (m_sizeLimit == 0 ? 2 * static_cast<double>(m_seeker.m_space.sizeOf(specimen.instance)) + 30
                                        : m_sizeLimit)
            + 0.25;
        const bool goesOn = !m_observe || m_observe(specimen.instance, penalty == 0 ? scene.get() : nullptr);
        genome = std::make_shared<const Specimen>(std::move(specimen));
        return goesOn ? std::optional(costs) : std::nullopt;
    }

    std::uint64_t fingerprint(const Genome& genome) override
    {
        return m_seeker.m_space.fingerprint(instanceIn(genome));
    }

private:
    struct Miss {
        const Predicate* predicate = nullptr;
        std::vector<Reading> readings;
    };
    struct Specimen {
        Instance instance;
        /// Known once it is evaluated.
        std::vector<Miss> misses;
    };

    static const Specimen& specimenIn(const Genome& genome)
    {
        return *std::any_cast<const std::shared_ptr<const Specimen>&>(genome);
    }

    Genome orElse(std::optional<Instance> changed, const Genome& unchanged) const
    {
        // The rules are part of being well formed: a step toward an objective includes mending those that it broke.
        constexpr std::uint64_t mendingEffort = 20;
        if (changed && !m_objectives.empty()) {
            const std::uint64_t before = m_seeker.m_space.fingerprint(instanceIn(unchanged));
            const auto isNoRetreat
                = [&](const Instance& mended) { return m_seeker.m_space.fingerprint(mended) != before; };
            changed = m_seeker.meet(*changed, m_constraints, mendingEffort, isNoRetreat).value_or(*changed);
        }
        if (changed && keeps && !keeps(*changed)) {
            return unchanged;
        }
        const auto sizeOf
            = [this](const Instance& instance) { return static_cast<double>(m_seeker.m_space.sizeOf(instance)); };
        return changed && sizeOf(*changed) <= std::max(m_sizeLimit, sizeOf(instanceIn(unchanged)))
            ? genomeOf(std::move(*changed))
            : unchanged;
    }

    Seeker& m_seeker;
    Demands m_constraints;
    Demands m_objectives;
    std::function<Instance()> m_create;
    Observer m_observe;
    /// It rises slowly, so that instances do not bloat, and yet any size can be reached.
    double m_sizeLimit = 0;
};

} // namespace covey
