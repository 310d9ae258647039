#pragma once

#include "core/base/problem.h"
#include "core/features/ranking/ranking.h"

#include <algorithm>
#include <set>

namespace covey {

class Change;

/// Which tests and agents to choose among, and after what change.
struct SelectionScope {
    /// Those that there are now, whether or not the history knows them. Absent: all that it knows, but for those that
    /// have vanished from its cycles.
    std::optional<std::vector<std::string>> tests;
    std::optional<std::vector<std::string>> agents;
    std::vector<std::string> changedFiles;
    /// These are selected whatever the budget, as are those that have never run.
    std::set<std::string> required;
    /// So are those that failed their last run. A run that left one out could pass with nothing mended.
    bool requiresFailing = false;
};

/// What speaks for running a test or an agent now.
struct RankedTest {
    std::string name;
    bool isAgent = false;
    /// The chance that it fails, from 0 to 1.
    double chance = 0;
    /// What a run of it is expected to take; for one that never ran, what is usual among the others.
    double seconds = 0;
    /// Cycles since it last ran: 0 if it was in the latest.
    std::uint32_t leftOut = 0;
    bool isNew = false;
    bool isFlaky = false;
    /// It failed the last time that it ran.
    bool isFailing = false;
    bool coversChange = false;
    /// It must run now, or be left out for longer than was promised.
    bool isDue = false;
    /// It has been missing from the cycles for so long that it is no longer asked for.
    bool isRemoved = false;
    /// The weightiest reason, such as "failed in the last cycle".
    Message why;
    /// Of an agent that has run: its file.
    std::string file;
};

struct Selection {
    /// In the order to run them.
    std::vector<RankedTest> selected;
    std::vector<RankedTest> skipped;
    /// Expected.
    double seconds = 0;
    double totalSeconds = 0;
    double budgetSeconds = 0;
    /// Of the failures that all the tests are expected to show, the share that the selected ones are.
    double expectedShare = 0;
    /// As TimeBudget::within.
    std::uint32_t within = 0;
    /// False if no time is known, so that each test counts as a second.
    bool isTimed = true;
    /// Some are selected only because they are required.
    bool hasExtras = false;

    /// Selected or skipped, but not removed.
    std::size_t countPresent() const
    {
        return selected.size() + std::ranges::count(skipped, false, &RankedTest::isRemoved);
    }
};

/// The estimates for all tests and agents at one moment, from which a selection for any budget follows quickly.
class Selector {
public:
    /// A history that does not exist is an empty one.
    static Result<Selector> load(const std::string& historyPath, const SelectionScope& scope);

    /// Tests and then agents, each as the scope names them or else by name.
    const std::vector<RankedTest>& cases() const { return m_cases; }
    Selection select(const TimeBudget& budget) const;

private:
    struct Group;
    void add(Group group, const Change& change, const SelectionScope& scope);

    /// These are by case.
    std::vector<RankedTest> m_cases;
    std::vector<std::vector<std::uint32_t>> m_files;
    /// It may be gone: the scope did not name it, and the others have run several times since it last did.
    std::vector<bool> m_isMissed;
    std::vector<bool> m_isRequired;
};

} // namespace covey
