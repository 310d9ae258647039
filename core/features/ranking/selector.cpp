#include "core/features/ranking/selector.h"

#include "core/features/ranking/learning.h"
#include "core/features/ranking/reasons.h"
#include "core/features/ranking/test_parts.h"
#include "core/history/outside_tests.h"

#include <numeric>

namespace covey {
namespace {

/// A test that stays away for so many times its promised wait, although it was asked for, has been removed.
constexpr std::uint32_t waitsUntilRemoved = 2;

/// Adds the wanted names that are new, and gives the ids of all that are wanted.
std::vector<TestId> idsOf(KnownTests& known, const std::optional<std::vector<std::string>>& wanted)
{
    std::vector<TestId> ids(wanted ? wanted->size() : known.names.size());
    if (!wanted) {
        std::iota(ids.begin(), ids.end(), 0);
        std::sort(ids.begin(), ids.end(),
                  [&](TestId one, TestId other) { return known.names[one] < known.names[other]; });
        return ids;
    }
    std::unordered_map<std::string, TestId> byName;
    for (const std::string& name : known.names) {
        byName.emplace(name, byName.size());
    }
    std::ranges::transform(*wanted, ids.begin(), [&](const std::string& name) {
        const auto [entry, isNew] = byName.emplace(name, byName.size());
        if (isNew) {
            known.names.push_back(name);
            known.files.emplace_back();
        }
        return entry->second;
    });
    return ids;
}

/// The last cycle in which each suite's runner failed outside its tests.
std::set<std::uint32_t> cyclesWithRunnerFaults(const FailureLearner& learner)
{
    std::set<std::uint32_t> cycles;
    for (TestId test = 0; test < learner.names().size(); ++test) {
        if (learner.names()[test].ends_with(outsideTests) && learner.record(test).lastFailure > 0) {
            cycles.insert(learner.record(test).lastFailure);
        }
    }
    return cycles;
}

Message dueReason(const RankedTest& test, std::uint32_t within)
{
    return test.leftOut == 0
        ? message("runs early, so that every test gets its turn within %n cycle(s)", within)
        : message("has been left out for %n cycle(s), and every test runs within %1", test.leftOut, within);
}

Message skipReason(const RankedTest& test, const Ranking& ranking)
{
    const std::uint32_t left = ranking.within > test.leftOut + 1 ? ranking.within - test.leftOut - 1 : 1;
    return test.seconds > ranking.budgetSeconds
        ? message("takes longer than the whole budget, and runs within %n cycle(s); %1", left, test.why)
        : message("no room now, and runs within %n cycle(s); %1", left, test.why);
}

} // namespace

/// The tests or the agents. Each kind has cycles of its own.
struct Selector::Group {
    FailureLearner learner;
    std::vector<std::string> files;
    std::vector<TestId> members;
    bool isAgents = false;
    bool isListed = false;
};

Result<Selector> Selector::load(const std::string& historyPath, const SelectionScope& scope)
{
    Result<TestStore> store = TestStore::open(historyPath);
    const Result<CoveredCode> code = store ? readCoveredCode(historyPath) : fail(store.error());
    if (!code) {
        return fail(code.error());
    }
    const Change change(scope.changedFiles, *code);
    Selector selector;
    const Result<> read = store->read([&](TestReader& history) {
        if (!scope.tests || !scope.tests->empty()) {
            KnownTests known = history.tests();
            std::vector<TestId> members = idsOf(known, scope.tests);
            selector.add({recallLearner(history, std::move(known.names)), std::move(known.files), std::move(members),
                          false, scope.tests.has_value()},
                         change, scope);
        }
        auto [agents, cycles] = readAgentCycles(history);
        std::vector<TestId> members = idsOf(agents, scope.agents);
        selector.add({learnerOf(std::move(agents.names), cycles), std::move(agents.files), std::move(members), true,
                      scope.agents.has_value()},
                     change, scope);
    });
    return read.map([&] { return std::move(selector); });
}

void Selector::add(Group group, const Change& change, const SelectionScope& scope)
{
    FailureLearner& learner = group.learner;
    if (!group.isListed) {
        std::erase_if(group.members, [&](TestId test) {
            return learner.record(test).lastSeen == 0 || learner.names()[test].ends_with(outsideTests);
        });
    }
    const auto parts = findParts(learner, group.files,
                                 group.isListed && !group.isAgents ? group.members : std::span<const TestId>());
    std::vector<Nearness> nearnesses;
    std::vector<RankCandidate> candidates;
    nearnesses.reserve(group.members.size());
    candidates.reserve(group.members.size());
    for (const TestId test : group.members) {
        nearnesses.push_back(change.nearnessOf(learner.names()[test], group.isAgents, group.files[test]));
        const auto own = parts.find(test);
        candidates.push_back({own != parts.end() ? own->second.riskiest : test, nearnesses.back().degree});
    }
    const std::set<std::uint32_t> faultyCycles = cyclesWithRunnerFaults(learner);
    m_cases.reserve(m_cases.size() + candidates.size());
    for (std::size_t index = 0; Estimate & estimate : learner.estimate(candidates)) {
        const TestId test = group.members[index];
        const TestId riskiest = candidates[index].test;
        if (const auto own = parts.find(test); own != parts.end()) {
            estimate.seconds = std::max(estimate.seconds, own->second.seconds);
        }
        const Nearness& nearness = nearnesses[index++];
        const CodeReach* reach = change.reachOf(learner.names()[test], group.isAgents);
        m_files.push_back(reach ? reach->files : std::vector<std::uint32_t>());
        m_isMissed.push_back(!group.isListed && learner.isMissed(test));
        const bool isFailing = learner.record(riskiest).streak > 0;
        // Any test that the runner had run may be the cause.
        const bool isSuspect = faultyCycles.contains(learner.record(riskiest).lastRun);
        m_isRequired.push_back(estimate.isNew || ((isFailing || isSuspect) && scope.requiresFailing)
                               || scope.required.contains(learner.names()[test]));
        m_cases.push_back({.name = learner.names()[test],
                           .isAgent = group.isAgents,
                           .chance = estimate.chance,
                           .seconds = estimate.seconds,
                           .leftOut = estimate.leftOut,
                           .isNew = estimate.isNew,
                           .isFlaky = learner.record(riskiest).isFlaky(),
                           .isFailing = isFailing,
                           .coversChange = nearness.degree > 0,
                           .why = reasonFor(learner, riskiest, nearness, group.isAgents),
                           .file = group.isAgents ? group.files[test] : ""});
    }
}

Selection Selector::select(const TimeBudget& budget) const
{
    double allSeconds = 0;
    for (const RankedTest& test : m_cases) {
        allSeconds += test.seconds;
    }
    const std::uint64_t longestAbsence = std::uint64_t{waitsUntilRemoved} * std::max(budget.withinOf(allSeconds), 5U);
    std::vector<std::size_t> present;
    std::vector<std::size_t> removed;
    std::vector<Estimate> estimates;
    std::vector<std::span<const std::uint32_t>> files;
    for (std::size_t index = 0; index < m_cases.size(); ++index) {
        const RankedTest& test = m_cases[index];
        if (m_isMissed[index] && test.leftOut > longestAbsence) {
            removed.push_back(index);
            continue;
        }
        present.push_back(index);
        estimates.push_back({test.chance, test.seconds, test.leftOut, test.isNew});
        files.emplace_back(m_files[index]);
    }
    const bool isCovered = std::ranges::any_of(files, [](const auto& reached) { return !reached.empty(); });
    const Ranking ranking = rank(estimates, budget, isCovered ? FilesReached(files) : FilesReached());

    Selection selection{
        .budgetSeconds = ranking.budgetSeconds,
        .within = ranking.within,
        .isTimed = std::ranges::any_of(estimates, [](const Estimate& one) { return !one.isNew && one.seconds > 0; })};
    double allChances = 0;
    for (const std::size_t place : ranking.order) {
        RankedTest test = m_cases[present[place]];
        selection.totalSeconds += ranking.seconds[place];
        allChances += test.chance;
        if (!ranking.isChosen[place] && !m_isRequired[present[place]]) {
            test.why = skipReason(test, ranking);
            selection.skipped.push_back(std::move(test));
            continue;
        }
        selection.hasExtras = selection.hasExtras || !ranking.isChosen[place];
        test.isDue = ranking.isDue[place] && !test.isNew;
        test.why = ranking.isFavoured[place] && !test.isNew ? dueReason(test, ranking.within) : test.why;
        selection.seconds += ranking.seconds[place];
        selection.expectedShare += test.chance;
        selection.selected.push_back(std::move(test));
    }
    selection.expectedShare /= std::max(allChances, 1e-300);
    for (const std::size_t index : removed) {
        RankedTest& test = selection.skipped.emplace_back(m_cases[index]);
        test.isRemoved = true;
        test.why = message("has not been reported for %n cycle(s), and is taken as removed", test.leftOut);
    }
    return selection;
}

} // namespace covey
