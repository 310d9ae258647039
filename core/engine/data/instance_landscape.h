#pragma once

#include "core/engine/data/instance_search.h"
#include "core/engine/data/schema/picking.h"

#include <algorithm>

namespace covey {

/// Instances, as base/search sees them. Each objective is a cost, to which the distances of all constraints are added.
class InstanceLandscape final : public Landscape {
public:
    /// Told of each instance, and given its host if it meets the constraints. It gives false to end the search.
    using Observer = std::function<bool(const Instance& instance, InstanceHost* ifValid)>;

    InstanceLandscape(InstanceSearch& instanceSearch, Demands constraints, Demands objectives,
                      std::function<Instance()> create, Observer observe = {})
        : m_search(instanceSearch)
        , m_constraints(std::move(constraints))
        , m_objectives(std::move(objectives))
        , m_create(std::move(create))
        , m_observe(std::move(observe))
    {
    }

    static Genome genomeOf(Instance instance)
    {
        return std::make_shared<const ScoredInstance>(ScoredInstance{std::move(instance)});
    }
    static const Instance& instanceIn(const Genome& genome) { return scoredIn(genome).instance; }

    /// If set, a change that it refuses is not made.
    std::function<bool(const Instance&)> keeps;

    Genome create(Random& /*random*/) override { return genomeOf(m_create()); }

    Genome mutate(const Genome& genome, Random& random) override
    {
        const ScoredInstance& scored = scoredIn(genome);
        const Demands& demands = m_objectives.empty() ? m_constraints : m_objectives;
        MutationHints hints = pickFrom(demands, random).predicate->hints;
        if (!scored.misses.empty()) {
            const Miss& miss = pickFrom(scored.misses, random);
            hints = miss.predicate->hints;
            hints.reads = miss.reads;
        }
        return accepted(m_search.transform(scored.instance, hints), genome);
    }

    Genome cross(const Genome& genome, const Genome& other, double share, Random& random) override
    {
        const Instance& own = instanceIn(genome);
        return fingerprint(genome) == fingerprint(other)
            ? genome
            : accepted(m_search.m_space.cross(own, instanceIn(other), share, random), genome);
    }

    std::optional<Costs> evaluate(Genome& genome) override
    {
        constexpr double weightOfConstraints = 2;
        ScoredInstance scored{instanceIn(genome)};
        const std::unique_ptr<InstanceHost> host = m_search.m_space.hostFor(scored.instance);
        const auto measure = [&](const Demand& demand) {
            Closeness closeness = demand.predicate->measure(*host, demand.wanted);
            if (closeness.distance > 0) {
                scored.misses.push_back({demand.predicate, std::move(closeness.reads)});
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
        m_sizeLimit
            = (m_sizeLimit == 0 ? 2 * static_cast<double>(m_search.m_space.sizeOf(scored.instance)) + 30 : m_sizeLimit)
            + 0.25;
        const bool goesOn = !m_observe || m_observe(scored.instance, penalty == 0 ? host.get() : nullptr);
        genome = std::make_shared<const ScoredInstance>(std::move(scored));
        return goesOn ? std::optional(costs) : std::nullopt;
    }

    std::uint64_t fingerprint(const Genome& genome) override
    {
        return m_search.m_space.fingerprint(instanceIn(genome));
    }

private:
    struct Miss {
        const Predicate* predicate = nullptr;
        std::vector<FeatureRead> reads;
    };
    struct ScoredInstance {
        Instance instance;
        /// Known once it is evaluated.
        std::vector<Miss> misses;
    };

    static const ScoredInstance& scoredIn(const Genome& genome)
    {
        return *std::any_cast<const std::shared_ptr<const ScoredInstance>&>(genome);
    }

    Genome accepted(std::optional<Instance> changed, const Genome& unchanged) const
    {
        // A step toward an objective may break rules. Repair those, without undoing the step.
        constexpr std::uint64_t repairEffort = 20;
        if (changed && !m_objectives.empty()) {
            const std::uint64_t before = m_search.m_space.fingerprint(instanceIn(unchanged));
            const auto isStillChanged
                = [&](const Instance& repaired) { return m_search.m_space.fingerprint(repaired) != before; };
            changed = m_search.meet(*changed, m_constraints, repairEffort, isStillChanged).value_or(*changed);
        }
        if (changed && keeps && !keeps(*changed)) {
            return unchanged;
        }
        const auto sizeOf
            = [this](const Instance& instance) { return static_cast<double>(m_search.m_space.sizeOf(instance)); };
        return changed && sizeOf(*changed) <= std::max(m_sizeLimit, sizeOf(instanceIn(unchanged)))
            ? genomeOf(std::move(*changed))
            : unchanged;
    }

    InstanceSearch& m_search;
    Demands m_constraints;
    Demands m_objectives;
    std::function<Instance()> m_create;
    Observer m_observe;
    /// Rises a little with each evaluation, so that instances stay small but any size can be reached.
    double m_sizeLimit = 0;
};

} // namespace covey
