#include "core/history/database.h"
#include "tests/widgets/window/stored_runs.h"

#include <QTableView>

#include <filesystem>

namespace covey {

TEST_CASE("pictures of Replay and History, on runs of the examples", "[.screenshots]")
{
    test::StoredRuns runs;
    std::filesystem::copy(std::string(test::buildRoot()) + "/share/covey/examples", runs.folder.path(),
                          std::filesystem::copy_options::recursive);
    std::filesystem::remove(runs.folder / "tally.agent.json");
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        runs.run({.seed = seed, .strategy = StrategyKind::Random, .steps = 8 * seed},
                 "ordereddict/ordereddict.agent.json");
    }
    runs.run({.steps = 100'000}, "stack/stack.agent.json");
    runs.run({.steps = 20'000}, "sqlite/sqlite.agent.json");
    runs.run({.steps = 3'000'000}, "deque/deque.agent.json");
    runs.run({.steps = 2000}, "ordereddict/ordereddict.agent.json");
    runs.run({.seed = 2, .steps = 100'000}, "stack/stack.agent.json");
    (*Database::open(runs.history, HistoryAccess::Write))->execute("UPDATE runs SET host = ''");
    Shell& window = runs.open("Replay");
    test::screenshot(window, "replay");

    test::click(window, "History");
    auto& table = test::named<QTableView>(window, "Runs");
    REQUIRE(test::waitUntil([&] { return table.model()->rowCount() > 0; }));
    for (const int row : {1, 12}) {
        QTest::mouseClick(table.viewport(), Qt::LeftButton, row == 1 ? Qt::NoModifier : Qt::ControlModifier,
                          table.visualRect(table.model()->index(row, 2)).center());
    }
    test::screenshot(window, "history");
}

} // namespace covey
