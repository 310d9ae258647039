#pragma once

#include "core/base/problem.h"
#include "core/history/access.h"
#include "core/results/stored_result.h"

#include <functional>
#include <map>
#include <memory>

namespace covey {

class CycleWriter;
class Database;

/// Orders cycles: by when they ran, and then as they were added.
struct CyclePlace {
    std::int64_t moment = INT64_MIN;
    std::int64_t position = 0;
};

struct StoredCycle {
    std::int64_t id = 0;
    CyclePlace place;
    CycleOrigin origin;
    /// Changes in tests' times up to it are accepted.
    bool isBaseline = false;
    /// Sorted by test.
    std::vector<StoredResult> results;

    /// Its label, or else its number.
    std::string name() const { return origin.label.empty() ? std::to_string(id) : origin.label; }
    /// Null if the test was not in it.
    const StoredResult* find(TestId test) const;
};

/// By TestId.
struct KnownTests {
    std::vector<std::string> names;
    std::vector<std::string> files;
};

/// An agent's run, as a result of a test.
struct AgentResult {
    std::string agent;
    /// Absolute.
    std::string file;
    TestVerdict verdict = TestVerdict::Passed;
    double seconds = 0;
    std::int64_t run = 0;
    std::int64_t started = 0;
};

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
    /// In order, until `take` gives false.
    void eachCycle(CyclePlace after, const std::function<bool(StoredCycle&)>& take);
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

/// The history's cycles of tests. Like a History, it is for one thread at a time.
class TestStore {
public:
    static Result<TestStore> open(const std::string& path, HistoryAccess access = HistoryAccess::Read);
    TestStore(TestStore&&) noexcept;
    ~TestStore();
    /// Absolute.
    std::string folder() const;

    Result<> read(const std::function<void(TestReader&)>& work);
    /// All or nothing: if `work` fails, all that it did is undone.
    Result<> write(const std::function<Result<>(CycleWriter&)>& work);
    /// With no cycle named, the newest. Gives whether there is such a cycle.
    Result<bool> setBaseline(std::optional<std::int64_t> cycle);

private:
    explicit TestStore(std::unique_ptr<Database> database);

    std::unique_ptr<Database> m_database;
};

} // namespace covey
