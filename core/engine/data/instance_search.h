#pragma once

#include "core/engine/data/metamodel.h"
#include "core/model/data/data_suite.h"

#include <cmath>
#include <map>

namespace covey {

/// A predicate that should hold or, for a near miss, should not.
struct Demand {
    const Predicate* predicate = nullptr;
    bool wanted = true;
};
using Demands = std::vector<Demand>;

Demands rulesOf(const Metamodel& metamodel);
bool meetsAll(const InstanceSpace& space, const Instance& instance, const Demands& demands);

/// The state of a search for instances that meet each of the specifications.
struct SpecificationSearch {
    struct BestMatch {
        /// The nearest so far that meets the rules.
        std::optional<Instance> instance;
        double distance = HUGE_VAL;
        /// At which evaluation it was met, or 0.
        std::uint64_t metAt = 0;
        /// Set if the specification could not be evaluated for any instance.
        Message error;
    };

    std::vector<BestMatch> matches;
    std::vector<DataSearchSample> curve;
    std::uint64_t evaluations = 0;
};

/// Finds instances that meet predicates, by searching among the transformations.
class InstanceSearch {
public:
    InstanceSearch(const Metamodel& metamodel, Random& random, std::function<bool()> cancelled = {});

    /// One that meets the rules, of about that size.
    Result<Instance> create(std::size_t size);
    /// The first that is found to meet all the demands, climbing from `start` through those that `keeps` accepts.
    std::optional<Instance> meet(const Instance& start, const Demands& demands, std::uint64_t evaluations,
                                 const std::function<bool(const Instance&)>& keeps = {});
    /// These two keep to the demands, which the instance meets. A `size` of 0 asks for simple values too.
    Instance grown(Instance instance, const Demands& demands, std::size_t size);
    Instance simplified(Instance instance, const Demands& demands, std::size_t size);
    /// By one of the engineer's rules, or one that the metamodel implies.
    std::optional<Instance> transform(const Instance& instance, const MutationHints& hints);

    /// Every instance that is evaluated counts for all the specifications. New ones have about that size.
    SpecificationSearch searchSpecifications(SearchMethod method, std::uint64_t evaluations, std::size_t size,
                                             const std::function<void(const SpecificationSearch&)>& onProgress);

    const Demands& rules() const { return m_rules; }
    Demands rulesWith(Demand more) const;
    /// One for each of the engineer's transformations that failed whenever it was tried.
    std::vector<Message> warnings() const;

private:
    friend class InstanceLandscape;

    const Metamodel& m_metamodel;
    const InstanceSpace& m_space;
    Random& m_random;
    std::function<bool()> m_cancelled;
    Demands m_rules;
    /// By transformation; empty once it has worked.
    std::map<std::size_t, Message> m_errors;
};

} // namespace covey
