#include "core/engine/data/generate_suite.h"

#include "core/engine/data/instance_search.h"
#include "core/model/data/data_limits.h"

#include <algorithm>
#include <unordered_set>

namespace covey {
namespace {

/// An aspect is given up after this many failures to reach it.
constexpr int mostFailures = 12;

class DataGenerator {
public:
    DataGenerator(const Metamodel& metamodel, const DataOptions& options)
        : m_metamodel(metamodel)
        , m_space(*m_metamodel.space)
        , m_objectives(m_metamodel.specification.objectives)
        , m_aspects(m_space.aspects())
        , m_options(options)
        , m_objects(options.objects ? options.objects : m_metamodel.objects)
        , m_size(std::min(m_space.usualSize(), m_objects.value_or(SIZE_MAX)))
        , m_random(options.seed)
        , m_search(m_metamodel, m_random, options.cancelled)
    {
        std::ranges::transform(m_aspects, std::back_inserter(m_isOpen),
                               [](const Aspect& aspect) { return aspect.obstacle.empty(); });
        m_failures.resize(m_aspects.size());
    }

    /// Throws a Problem.
    DataSuite generate()
    {
        if (m_options.count.value_or(1) > dataSuiteLimit
            || m_objects.value_or(1) > instanceSizeLimit / m_options.count.value_or(1)) {
            throw Problem{message("that is more than the limit of %1 instances, or of %2 objects in all",
                                  dataSuiteLimit, instanceSizeLimit)};
        }
        m_found = m_search.searchSpecifications(
            m_options.method, m_options.evaluations, m_size, [this](const SpecificationSearch& found) {
                report(DataProgress::Phase::Searching, found.curve.empty() ? 0 : found.curve.back().met,
                       m_objectives.size(), found);
            });
        std::vector<Draft> drafts = draftsForSpecifications();
        coverAspects(drafts);
        dropRedundant(drafts);
        for (const Draft& draft : drafts) {
            accept(draft);
        }
        fill();
        if (m_options.nearMisses) {
            breakRules();
        }
        measureCoverage();
        collectWarnings();
        m_suite.areModels = m_metamodel.hasClasses;
        m_suite.metamodelDiagram = [space = m_metamodel.space] { return space->diagram(); };
        m_suite.evaluations = m_found.evaluations;
        m_suite.curve = m_found.curve;
        m_suite.wasCancelled = isCancelled();
        return std::move(m_suite);
    }

private:
    /// An instance, and what it must go on meeting.
    struct Draft {
        Instance instance;
        Demands demands;
    };

    bool isCancelled() const { return m_options.cancelled && m_options.cancelled(); }
    void report(DataProgress::Phase phase, std::size_t done, std::size_t total, const SpecificationSearch& found) const
    {
        if (m_options.onProgress) {
            m_options.onProgress({phase, done, total, found.evaluations, found.curve});
        }
    }

    DataSuite::Member memberFor(const Instance& instance, std::string brokenRule = {}) const
    {
        return {m_space.sizeOf(instance), std::move(brokenRule),
                [space = m_metamodel.space, instance] { return space->toText(instance); },
                [space = m_metamodel.space, instance] { return space->diagramOf(instance); }};
    }
    std::size_t mostInstances() const
    {
        constexpr std::size_t mostByDefault = 1000;
        return m_options.count.value_or(std::min(mostByDefault, instanceSizeLimit / m_objects.value_or(1)));
    }

    Draft fresh(std::size_t size)
    {
        Result<Instance> made = m_search.create(size);
        for (int tries = 0; !made && tries < 5 && !isCancelled(); ++tries) {
            made = m_search.create(size);
        }
        if (!made) {
            throw Problem(made.error());
        }
        return {std::move(*made), m_search.rules()};
    }

    /// Merges the instances that the search found into as few as still meet all their specifications.
    std::vector<Draft> draftsForSpecifications()
    {
        std::vector<Draft> drafts;
        for (std::size_t index = 0; index < m_objectives.size(); ++index) {
            const Demand demand{&m_objectives[index]};
            const bool isLastChance = drafts.size() >= mostInstances();
            const std::uint64_t effort = isLastChance ? 4000 : 300;
            const auto alsoMeets = [&](Draft& draft) {
                Demands both = draft.demands;
                both.push_back(demand);
                std::optional<Instance> merged = m_search.meet(draft.instance, both, effort / drafts.size() + 50);
                if (!merged && isLastChance) {
                    merged = m_search.meet(*m_found.matches[index].instance, both, effort / drafts.size());
                }
                if (merged) {
                    draft = {std::move(*merged), both};
                }
                return merged.has_value();
            };
            if (m_found.matches[index].metAt > 0 && std::ranges::none_of(drafts, alsoMeets)
                && drafts.size() < mostInstances()) {
                drafts.push_back({*m_found.matches[index].instance, m_search.rulesWith(demand)});
            }
        }
        for (Draft& draft : drafts) {
            draft.instance = m_search.simplified(draft.instance, draft.demands, m_objects.value_or(m_size));
        }
        return drafts;
    }

    /// Changes the draft to gain uncovered aspects, as long as their number grows. Whether it now has any.
    bool addAspects(Draft& draft)
    {
        constexpr int mostConflicts = 2;
        const std::size_t largest = m_objects.value_or(4 * m_size);
        std::vector<std::size_t> has = m_space.cover(draft.instance, m_isOpen);
        std::size_t size = m_space.sizeOf(draft.instance);
        std::map<std::size_t, int> conflicts;
        for (std::size_t aspect = 0; aspect < m_aspects.size() && !isCancelled(); ++aspect) {
            while (isWorthAiming(aspect) && (has.empty() || size <= largest)
                   && conflicts[m_aspects[aspect].group] < mostConflicts && !std::ranges::binary_search(has, aspect)) {
                m_effort
                    -= 1 + static_cast<double>(size) / 100 + std::pow(static_cast<double>(m_aspects.size()) / 2000, 2);
                std::optional<Instance> aimed = m_space.aim(aspect, draft.instance, m_random);
                const auto hasAspect = [&](const Instance& instance) {
                    return std::ranges::binary_search(m_space.cover(instance, m_isOpen), aspect);
                };
                aimed = aimed ? m_search.meet(*aimed, draft.demands, 60, hasAspect) : std::nullopt;
                const std::vector<std::size_t> gets
                    = aimed ? m_space.cover(*aimed, m_isOpen) : std::vector<std::size_t>();
                const std::size_t newSize = aimed ? m_space.sizeOf(*aimed) : 0;
                if (!std::ranges::binary_search(gets, aspect) || (m_objects && newSize > std::max(*m_objects, size))) {
                    // A failure counts double if no other aspect was in the way.
                    m_failures[aspect] += has.empty() ? 2 : 1;
                    break;
                }
                if (gets.size() > has.size()) {
                    draft.instance = std::move(*aimed);
                    has = gets;
                    size = newSize;
                } else {
                    ++conflicts[m_aspects[aspect].group];
                }
            }
        }
        std::ranges::for_each(has, [this](std::size_t aspect) { m_isOpen[aspect] = false; });
        return !has.empty();
    }

    bool isWorthAiming(std::size_t aspect) const
    {
        return m_isOpen[aspect] && m_failures[aspect] < mostFailures && m_effort > 0;
    }

    void coverAspects(std::vector<Draft>& drafts)
    {
        std::ranges::for_each(drafts, [this](Draft& draft) { addAspects(draft); });
        while (drafts.size() < mostInstances() && !isCancelled()) {
            std::size_t open = 0;
            for (std::size_t aspect = 0; aspect < m_aspects.size(); ++aspect) {
                open += isWorthAiming(aspect) ? 1 : 0;
            }
            report(DataProgress::Phase::Covering, m_aspects.size() - open, m_aspects.size(), m_found);
            if (open == 0) {
                return;
            }
            // With a size to keep to, room is left for what is aimed at.
            if (Draft draft = fresh(m_objects ? 1 + m_random.below(m_size / 2 + 1) : m_size); addAspects(draft)) {
                drafts.push_back(std::move(draft));
            }
        }
    }

    void dropRedundant(std::vector<Draft>& drafts) const
    {
        const std::vector<bool> all(m_aspects.size(), true);
        std::vector<std::vector<std::size_t>> covers;
        std::vector<int> counts(m_aspects.size());
        for (const Draft& draft : drafts) {
            covers.push_back(m_space.cover(draft.instance, all));
            std::ranges::for_each(covers.back(), [&](std::size_t aspect) { ++counts[aspect]; });
        }
        for (std::size_t index = drafts.size(); index-- > 0;) {
            if (drafts[index].demands.size() == m_search.rules().size()
                && std::ranges::all_of(covers[index], [&](std::size_t aspect) { return counts[aspect] > 1; })) {
                std::ranges::for_each(covers[index], [&](std::size_t aspect) { --counts[aspect]; });
                drafts.erase(drafts.begin() + static_cast<std::ptrdiff_t>(index));
            }
        }
    }

    /// Every instance enters the suite here, and is validated first.
    bool accept(const Draft& draft, bool mayRepeat = false)
    {
        const Instance instance
            = m_objects ? m_search.grown(draft.instance, draft.demands, *m_objects) : draft.instance;
        if (!m_space.isWellFormed(instance) || !meetsAll(m_space, instance, m_search.rules())
            || (!m_fingerprints.insert(m_space.fingerprint(instance)).second && !mayRepeat)) {
            return false;
        }
        m_instances.push_back(instance);
        m_suite.instances.push_back(memberFor(instance));
        return true;
    }

    void fill()
    {
        constexpr int mostRepeats = 200;
        const std::size_t count = m_options.count.value_or(1);
        for (int repeats = 0; m_suite.instances.size() < count && !isCancelled();) {
            if (repeats > 2 * mostRepeats) {
                throw Problem{message("no well-formed instance was found")};
            }
            report(DataProgress::Phase::Filling, m_suite.instances.size(), count, m_found);
            const bool mayRepeat = repeats >= mostRepeats;
            if (accept(fresh(m_objects ? m_size : m_size / 2 + m_random.below(m_size + 1)), mayRepeat)) {
                repeats = mayRepeat ? mostRepeats : 0;
            } else {
                ++repeats;
            }
        }
        if (m_fingerprints.size() < m_suite.instances.size()) {
            m_suite.warnings.push_back(
                message("only %n different instance(s) (was|were) found, so some are repeated", m_fingerprints.size()));
        }
    }

    void breakRules()
    {
        constexpr int mostTries = 6;
        std::vector<std::string> names = m_space.rules();
        const std::size_t structural = names.size();
        std::ranges::transform(m_metamodel.specification.rules, std::back_inserter(names), &Predicate::name);
        for (std::size_t rule = 0; rule < names.size() && !isCancelled(); ++rule) {
            report(DataProgress::Phase::Breaking, rule, names.size(), m_found);
            Demands demands = m_search.rules();
            std::optional<Instance> miss;
            // A small one shows best what is wrong with it.
            for (int tried = 0; tried < mostTries && !miss; ++tried) {
                const Instance base = fresh(4 + 3 * tried).instance;
                if (rule < structural) {
                    miss = m_space.breakRule(rule, base, m_random);
                    miss = miss && meetsAll(m_space, *miss, demands) ? miss : std::nullopt;
                } else {
                    demands[rule - structural].wanted = false;
                    miss = m_search.meet(base, demands, 1000);
                    miss = miss && m_space.isWellFormed(*miss) ? miss : std::nullopt;
                }
            }
            if (miss) {
                m_suite.nearMisses.push_back(memberFor(*miss, names[rule]));
            } else {
                m_suite.unbrokenRules.push_back(names[rule]);
            }
        }
    }

    static Message notFound() { return message("no instance was found that has it"); }
    static Message noRoom() { return message("it did not fit into so few instances, or so few objects"); }

    DataSuite::Item coverageOfSpecification(std::size_t index) const
    {
        const Predicate& objective = m_objectives[index];
        const SpecificationSearch::BestMatch& match = m_found.matches[index];
        DataSuite::Item item{.aspect = {Aspect::Type::Specification, objective.name},
                             .source = objective.source,
                             .metAt = match.metAt,
                             .distance = match.distance};
        const auto meeting = std::ranges::find_if(
            m_instances, [&](const Instance& instance) { return meetsAll(m_space, instance, {{&objective}}); });
        if (meeting != m_instances.end()) {
            item.instance = meeting - m_instances.begin();
        } else if (match.metAt > 0) {
            item.why = noRoom();
        } else {
            item.why = match.error.empty() ? notFound() : message("it cannot be evaluated: %1", match.error);
        }
        return item;
    }

    Message whyUncovered(std::size_t aspect) const
    {
        if (!m_aspects[aspect].obstacle.empty()) {
            return m_aspects[aspect].obstacle;
        }
        if (m_failures[aspect] >= mostFailures && !m_objects) {
            return notFound();
        }
        return m_effort > 0 ? noRoom() : message("the evaluations ran out first");
    }

    /// Measures the final instances, since growing them may have changed what they cover.
    void measureCoverage()
    {
        for (std::size_t index = 0; index < m_objectives.size(); ++index) {
            m_suite.coverage.push_back(coverageOfSpecification(index));
        }
        std::vector<bool> isOpen(m_aspects.size(), true);
        std::vector<std::optional<std::size_t>> firstInstances(m_aspects.size());
        for (std::size_t index = 0; index < m_instances.size(); ++index) {
            for (const std::size_t aspect : m_space.cover(m_instances[index], isOpen)) {
                isOpen[aspect] = false;
                firstInstances[aspect] = index;
            }
        }
        for (std::size_t aspect = 0; aspect < m_aspects.size(); ++aspect) {
            m_suite.coverage.push_back(
                {m_aspects[aspect], firstInstances[aspect], isOpen[aspect] ? whyUncovered(aspect) : Message()});
        }
    }

    void collectWarnings()
    {
        for (const DataSuite::Member& member : m_suite.instances) {
            if (m_objects && (5 * member.size < 4 * *m_objects || 4 * member.size > 5 * *m_objects + 8)) {
                m_suite.warnings.push_back(message("not every instance could be brought to a size of %1; one has %2",
                                                   *m_objects, member.size));
                break;
            }
        }
        std::ranges::copy(m_metamodel.warnings, std::back_inserter(m_suite.warnings));
        std::ranges::copy(m_search.warnings(), std::back_inserter(m_suite.warnings));
    }

    const Metamodel& m_metamodel;
    DataSuite m_suite;
    const InstanceSpace& m_space;
    const std::vector<Predicate>& m_objectives;
    const std::vector<Aspect>& m_aspects;
    const DataOptions& m_options;
    std::optional<std::size_t> m_objects;
    /// Instances are searched and made to cover aspects at about this size, and only then grown.
    std::size_t m_size;
    Random m_random;
    InstanceSearch m_search;
    SpecificationSearch m_found;
    /// Those of `m_suite.instances`.
    std::vector<Instance> m_instances;
    std::vector<bool> m_isOpen;
    std::vector<int> m_failures;
    /// What is left for covering. Aiming once costs 1, and more in a large instance or metamodel.
    double m_effort = 3 * static_cast<double>(std::max(m_options.evaluations, DataOptions().evaluations));
    std::unordered_set<std::uint64_t> m_fingerprints;
};

} // namespace

Result<DataSuite> generateSuite(const Metamodel& metamodel, const DataOptions& options)
{
    try {
        return DataGenerator(metamodel, options).generate();
    } catch (const Problem& problem) {
        return fail(problem);
    }
}

} // namespace covey
