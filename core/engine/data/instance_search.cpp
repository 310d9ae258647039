#include "core/engine/data/instance_search.h"

#include "core/engine/data/instance_landscape.h"

#include <algorithm>

namespace covey {
namespace {

/// Whether it is the first to meet one of the specifications.
bool recordDistances(SpecificationSearch& found, const std::vector<Predicate>& objectives, const Instance& instance,
                     InstanceHost& host)
{
    DataSearchSample sample{found.evaluations};
    for (std::size_t index = 0; index < objectives.size(); ++index) {
        SpecificationSearch::BestMatch& match = found.matches[index];
        if (match.metAt == 0) {
            Closeness closeness = objectives[index].measure(host);
            match.error = !match.instance || !match.error.empty() ? std::move(closeness.error) : Message();
            if (closeness.distance < match.distance) {
                match.instance = instance;
                match.distance = closeness.distance;
                match.metAt = closeness.distance == 0 ? found.evaluations : 0;
            }
        }
        sample.met += match.metAt > 0 ? 1 : 0;
        sample.distance += match.distance;
    }
    const DataSearchSample last = found.curve.empty() ? DataSearchSample{.distance = HUGE_VAL} : found.curve.back();
    if (sample.distance < last.distance) {
        found.curve.push_back(sample);
    }
    return sample.met > last.met;
}

} // namespace

Demands rulesOf(const Metamodel& metamodel)
{
    Demands rules;
    std::ranges::transform(metamodel.specification.rules, std::back_inserter(rules),
                           [](const Predicate& rule) { return Demand{&rule}; });
    return rules;
}

bool meetsAll(const InstanceSpace& space, const Instance& instance, const Demands& demands)
{
    const std::unique_ptr<InstanceHost> host = demands.empty() ? nullptr : space.hostFor(instance);
    return std::ranges::all_of(
        demands, [&](const Demand& demand) { return demand.predicate->measure(*host, demand.wanted).distance == 0; });
}

InstanceSearch::InstanceSearch(const Metamodel& metamodel, Random& random, std::function<bool()> cancelled)
    : m_metamodel(metamodel)
    , m_space(*metamodel.space)
    , m_random(random)
    , m_cancelled(std::move(cancelled))
    , m_rules(rulesOf(metamodel))
{
}

Demands InstanceSearch::rulesWith(Demand more) const
{
    Demands demands = m_rules;
    demands.push_back(more);
    return demands;
}

std::optional<Instance> InstanceSearch::transform(const Instance& instance, const MutationHints& hints)
{
    const std::vector<Transformation>& own = m_metamodel.specification.transformations;
    if (!own.empty() && m_random.chance(0.25)) {
        const std::size_t index = m_random.below(own.size());
        const Result<std::optional<Instance>> changed = own[index].apply(m_space, instance, m_random);
        if (!changed) {
            m_errors.emplace(index, changed.error().message);
        } else if (*changed && m_space.isWellFormed(**changed)) {
            m_errors[index] = {};
            return *changed;
        }
    }
    return m_space.transform(instance, m_random, hints);
}

std::vector<Message> InstanceSearch::warnings() const
{
    std::vector<Message> warnings;
    for (const auto& [index, error] : m_errors) {
        if (!error.empty()) {
            warnings.push_back(message("the transformation '%1' never worked: %2",
                                       m_metamodel.specification.transformations[index].name, error));
        }
    }
    return warnings;
}

std::optional<Instance> InstanceSearch::meet(const Instance& start, const Demands& demands, std::uint64_t evaluations,
                                             const std::function<bool(const Instance&)>& keeps)
{
    if (meetsAll(m_space, start, demands)) {
        return start;
    }
    InstanceLandscape landscape(*this, demands, {}, [&] { return start; });
    landscape.keeps = keeps;
    const SearchResult result = search(landscape,
                                       {.method = SearchMethod::HillClimbing,
                                        .seed = m_random.bits(),
                                        .evaluations = evaluations,
                                        .goodEnough = 0,
                                        .starts = {InstanceLandscape::genomeOf(start)},
                                        .cancelled = m_cancelled});
    return result.reachedGoal ? std::optional(InstanceLandscape::instanceIn(result.best->genome)) : std::nullopt;
}

Result<Instance> InstanceSearch::create(std::size_t size)
{
    constexpr int mostTries = 6;
    Result<Instance> made;
    for (int tried = 0; tried < mostTries; ++tried) {
        made = m_space.create(m_random, size >> tried);
        if (!made) {
            return made;
        }
        if (std::optional<Instance> valid = meet(*made, m_rules, 1500)) {
            return std::move(*valid);
        }
    }
    // Name the first rule that cannot be met along with those before it.
    Demands some;
    for (const Demand& rule : m_rules) {
        some.push_back(rule);
        if (std::optional<Instance> valid = meet(*made, some, 5000)) {
            made = std::move(*valid);
            continue;
        }
        const Message error = rule.predicate->measure(*m_space.hostFor(*made)).error;
        Problem problem = rule.predicate->place;
        const std::string& name = rule.predicate->name;
        if (!error.empty()) {
            problem.message = message("the rule '%1' cannot be evaluated: %2", name, error);
        } else if (some.size() == 1) {
            problem.message = message("the rule '%1' seems unsatisfiable: no instance was found that meets it", name);
        } else {
            problem.message = message(
                "the rules seem unsatisfiable: no instance was found that meets '%1' and those before it", name);
        }
        return fail(problem);
    }
    return made;
}

/// Grows in leaps, and halves the leap whenever the demands cannot be met again after one.
Instance InstanceSearch::grown(Instance instance, const Demands& demands, std::size_t size)
{
    constexpr int mostSetbacks = 12;
    std::size_t leap = size;
    for (int setbacks = 0; setbacks < (demands.empty() ? 1 : mostSetbacks) && !(m_cancelled && m_cancelled());) {
        const std::size_t before = m_space.sizeOf(instance);
        if (before >= size) {
            break;
        }
        const std::optional<Instance> larger
            = meet(m_space.grow(instance, m_random, std::min(size, before + leap)), demands, 500);
        const bool gains = larger && m_space.sizeOf(*larger) > before;
        if (gains) {
            instance = *larger;
        } else {
            leap = std::max<std::size_t>(std::min(leap, size - before) / 2, 1);
        }
        setbacks += gains && !demands.empty() ? 0 : 1;
    }
    return instance;
}

Instance InstanceSearch::simplified(Instance instance, const Demands& demands, std::size_t size)
{
    int offers = 3000;
    for (std::optional<Instance> simpler = instance; simpler && m_space.sizeOf(instance) > size;) {
        simpler.reset();
        m_space.simplify(instance, [&](const Instance& offered) {
            const bool isWanted = size == 0 || m_space.sizeOf(offered) < m_space.sizeOf(instance);
            simpler = isWanted && meetsAll(m_space, offered, demands) ? std::optional(offered) : std::nullopt;
            return simpler || --offers < 0;
        });
        instance = simpler.value_or(instance);
        simpler = --offers > 0 ? simpler : std::nullopt;
    }
    return instance;
}

/// NSGA-II and random search take all that are unmet at once. The others take them in turn, each for a while that
/// doubles with every round, so that one that cannot be met does not starve the rest.
SpecificationSearch
InstanceSearch::searchSpecifications(SearchMethod method, std::uint64_t evaluations, std::size_t size,
                                     const std::function<void(const SpecificationSearch&)>& onProgress)
{
    const std::vector<Predicate>& objectives = m_metamodel.specification.objectives;
    SpecificationSearch found{.matches = std::vector<SpecificationSearch::BestMatch>(objectives.size())};
    Result<Instance> fresh = create(size);
    const auto createAnother = [&] {
        Result<Instance> another = create(size / 2 + m_random.below(size + 1));
        return another ? *another : *fresh;
    };
    const auto observe = [&](const Instance& instance, InstanceHost* ifValid) {
        ++found.evaluations;
        const bool metOne = ifValid != nullptr && recordDistances(found, objectives, instance, *ifValid);
        onProgress(found);
        return !metOne;
    };
    const bool takesAll = method == SearchMethod::Nsga2 || method == SearchMethod::Random;
    std::vector<std::uint64_t> turns(objectives.size(), 300);
    while (fresh && found.evaluations < evaluations && !(m_cancelled && m_cancelled())) {
        std::vector<std::size_t> unmet;
        for (std::size_t index = 0; index < objectives.size(); ++index) {
            if (found.matches[index].metAt == 0) {
                unmet.push_back(index);
            }
        }
        if (unmet.empty()) {
            break;
        }
        if (!takesAll) {
            unmet = {std::ranges::min(unmet, {}, [&](std::size_t index) { return turns[index]; })};
        }
        SearchOptions options{.method = method, .seed = m_random.bits(), .population = 10, .cancelled = m_cancelled};
        options.evaluations = std::min(evaluations - found.evaluations, takesAll ? evaluations : turns[unmet[0]]);
        Demands aims;
        for (const std::size_t index : unmet) {
            aims.push_back({&objectives[index]});
            if (const std::optional<Instance>& nearest = found.matches[index].instance) {
                options.starts.push_back(InstanceLandscape::genomeOf(*nearest));
            }
        }
        InstanceLandscape landscape(*this, m_rules, method == SearchMethod::Random ? Demands() : aims, createAnother,
                                    observe);
        turns[unmet[0]] *= search(landscape, options).evaluations == options.evaluations ? 2 : 1;
    }
    return found;
}

} // namespace covey
