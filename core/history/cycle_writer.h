#pragma once

#include "core/history/test_store.h"

#include <deque>
#include <unordered_map>

namespace covey {

struct NewCycle {
    /// The same in every history that holds the cycle.
    std::string key;
    CycleOrigin origin;
    /// Its time for the order of cycles. Absent: after all that are there.
    std::optional<std::int64_t> moment;
    bool isBaseline = false;
};

struct AddedCycles {
    std::uint64_t cycles = 0;
    std::uint64_t results = 0;
    /// The number of the last that was written to.
    std::int64_t last = 0;
};

/// Adds cycles inside TestStore::write(). Their results may come in any order, and take bounded memory.
class CycleWriter : public TestReader {
public:
    static constexpr std::size_t mostTests = 1'000'000;
    static constexpr std::size_t mostOpenCycles = 250'000;

    using TestReader::TestReader;

    /// For adding benchmarks and coverage in the same write.
    Database& database() { return m_database; }
    /// Notes the digest of an imported file, and gives whether it is new.
    bool noteReport(const std::string& digest);
    /// Adds the test if it is new.
    TestId testId(std::string_view name, std::string_view file = {});

    /// Gives the number by which add() names it.
    std::size_t open(NewCycle cycle);
    void add(std::size_t cycle, const StoredResult& result, std::string_view message = {});
    /// Stores the open cycles: in the order of their labels if all are numbers, else as they were opened. One joins a
    /// stored cycle of the same key, or one of the same label whose results it does not contradict.
    AddedCycles finish();

    void setNearness(std::int64_t cycle, const std::function<std::uint8_t(TestId)>& nearnessOf);
    void saveLearning(const SavedLearning& learning);

private:
    struct OpenCycle {
        NewCycle head;
        std::vector<StoredResult> results;
    };
    using Messages = std::map<TestId, std::string>;

    void spillToDisk();
    Messages gather(std::size_t cycle);
    void store(const OpenCycle& cycle, const Messages& messages, AddedCycles& added);
    std::vector<StoredResult> resultsOf(std::int64_t cycle);
    void setResults(std::int64_t cycle, std::span<const StoredResult> results);

    std::deque<std::string> m_names;
    std::vector<bool> m_hasFile;
    std::unordered_map<std::string_view, TestId> m_ids;
    std::vector<OpenCycle> m_open;
    std::map<std::size_t, Messages> m_messages;
    std::size_t m_heldBytes = 0;
    bool m_hasSpilled = false;
};

} // namespace covey
