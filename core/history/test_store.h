#pragma once

#include "core/history/store.h"
#include "core/results/stored_cycle.h"

#include <functional>
#include <map>

namespace covey {

class CycleWriter;

/// What selection had learned by some cycle. It is dropped whenever that cycle or an earlier one changes.
struct SavedLearning {
    CyclePlace through;
    std::string bytes;
};

/// The history's tests as they are at one moment, inside TestStore::read() or write().
class TestReader {
public:
    explicit TestReader(Database& database)
        : m_database(database)
    {
    }

    KnownTests tests();
    std::uint64_t countCycles(CyclePlace after = {});
    /// In order, until `take` gives false. A damaged cycle is refused or, given `damage`, noted there and skipped.
    void eachCycle(CyclePlace after, const std::function<bool(StoredCycle&)>& take,
                   std::vector<Message>* damage = nullptr);
    /// The place after which the newest cycles lie that keep within both limits; at least one does.
    CyclePlace placeBeforeNewest(std::uint64_t cycles, std::uint64_t results);
    /// Of the newest failures that have one, by cycle and test.
    std::map<std::pair<std::int64_t, TestId>, std::string> messages(std::size_t limit);
    /// Of the newest runs that agents made by themselves, oldest first.
    std::vector<AgentResult> agentResults(std::size_t limit);
    SavedLearning learning();

protected:
    Database& m_database;
};

/// The history's cycles of tests.
class TestStore : public HistoryStore<TestStore> {
public:
    /// Absolute.
    std::string folder() const;

    Result<> read(const std::function<void(TestReader&)>& work);
    /// All or nothing: if `work` fails, all that it did is undone.
    Result<> write(const std::function<Result<>(CycleWriter&)>& work);
    /// With no cycle named, the newest. Gives whether there is such a cycle.
    Result<bool> setBaseline(std::optional<std::int64_t> cycle);
};

} // namespace covey
