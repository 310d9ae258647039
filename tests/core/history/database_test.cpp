#include "core/base/files.h"
#include "core/history/database.h"
#include "core/history/history.h"
#include "tests/core/history/recorded_runs.h"

namespace covey {

TEST_CASE("a later version migrates a history when it writes, and reads it without")
{
    const test::Folder folder;
    const std::string path = folder / "h.db";
    RunObserver nobody;
    test::record(path, test::dequeAgent(folder), {.steps = 50}, nobody);
    const std::string before = test::must(readFile(path));
    std::vector<Migration> later(historyMigrations().begin(), historyMigrations().end());
    later.push_back({"ALTER TABLE runs ADD COLUMN twice INTEGER; UPDATE runs SET twice = 2 * steps"});

    CHECK(test::must(Database::open(path, HistoryAccess::Read, later))->integer("SELECT twice FROM runs") == 100);
    CHECK(test::must(readFile(path)) == before);

    std::vector<Migration> broken = later;
    broken.push_back({"UPDATE nothing SET at_all = 1"});
    CHECK_FALSE(Database::open(path, HistoryAccess::Write, broken));
    CHECK(test::must(readFile(path)) == before);

    CHECK(test::must(Database::open(path, HistoryAccess::Write, later))->integer("SELECT twice FROM runs") == 100);
    const Result<History> older = History::open(path);
    REQUIRE_FALSE(older);
    CHECK_THAT(older.error().text(), Catch::Contains("newer Covey"));
}

TEST_CASE("merging knows every table that belongs to a run")
{
    const test::Folder folder;
    const auto database = test::must(Database::open(folder / "h.db", HistoryAccess::Write));
    std::vector<std::string> found;
    for (Rows rows = database->query("SELECT t.name FROM sqlite_schema AS t, pragma_foreign_key_list(t.name) AS k "
                                     "WHERE t.type = 'table' AND k.\"table\" = 'runs'");
         rows.next();) {
        found.push_back(rows.text());
    }
    std::vector<std::string> known(recordedTables.begin(), recordedTables.end());
    known.insert(known.end(), annotationTables.begin(), annotationTables.end());
    CHECK_THAT(found, Catch::UnorderedEquals(known));
}

TEST_CASE("a run goes on to its end while another program holds the history")
{
    constexpr std::uint64_t steps = 300'000;
    /// Lets go only at the run's last step, so a run that waited would lose its record.
    struct Holder : RunObserver {
        std::unique_ptr<Database> database;
        void onBlock(const Block& block) override
        {
            if (block.stepsBefore + block.steps == steps) {
                database.reset();
            }
        }
    } holder;
    const test::Folder folder;
    holder.database = test::must(Database::open(folder / "h.db", HistoryAccess::Write));
    holder.database->execute("BEGIN IMMEDIATE");

    test::record(folder / "h.db", test::dequeAgent(folder), {.steps = steps}, holder);
    History history = test::must(History::open(folder / "h.db"));
    CHECK(test::must(history.runs({}, 1)).at(0).keptSteps == steps);
    CHECK(test::must(history.check()).problems.empty());
}

TEST_CASE("the next run is handed the distinct failures, newest first, and what was last learned of the same agent")
{
    const test::Folder folder;
    const std::string path = folder / "h.db";
    RunObserver nobody;
    for (const int wrong : {2, 4, 2, 3}) {
        test::record(path, test::dequeAgent(folder, wrong), {.steps = 1000}, nobody);
    }
    const auto agent = test::dequeAgent(folder);
    const auto learn = [&](const std::shared_ptr<const Agent>& learner, const std::string& what) {
        RunReport report{.agent = learner, .counts = Coverage(*learner).counts(), .learned = what};
        Recorder(path, learner, {}, "adaptive", findOrigin, nobody).finish(report);
    };
    const auto recall = [&](const std::shared_ptr<const Agent>& of) {
        return test::must(test::must(History::open(path)).recall(*of));
    };
    learn(agent, "older");
    learn(agent, "newer");
    learn(test::dequeAgent(folder, 9), "with other constants");

    std::vector<std::size_t> lengths;
    for (const Trace& trace : recall(agent).failures) {
        lengths.push_back(trace.steps.size());
    }
    CHECK(lengths == std::vector<std::size_t>{3, 2, 4});
    CHECK(recall(agent).learned == "newer");

    const auto edited = checkAgentText(agent->source.text + "\n", agent->source.file, agent->source.overrides).agent;
    CHECK(recall(edited).learned.empty());
    learn(edited, "of the edited text");
    CHECK(recall(agent).learned.empty());
}

} // namespace covey
