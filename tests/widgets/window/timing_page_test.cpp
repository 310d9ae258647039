#include "app/workbench/workbench.h"
#include "core/features/run/run_agent.h"
#include "core/features/timing/trends/trends.h"
#include "core/features/workspace/load_agent.h"
#include "core/history/history.h"
#include "tests/widgets/support/window_support.h"
#include "widgets/common/examples.h"
#include "widgets/common/words.h"
#include "widgets/timing/timing_list.h"
#include "widgets/timing/timing_page.h"
#include "widgets/timing/timing_words.h"

#include <QComboBox>
#include <QLineEdit>
#include <SQLiteCpp/Database.h>

namespace covey::test {
namespace {

constexpr auto scanningAgent = R"json({"covey": 1, "name": "scan", "state": {"n": 10}, "commands": [
  {"name": "resize", "arrange": "x = any.int(10, 2000)", "adapt": "n = x"},
  {"name": "scan", "act": "lists.range(n).sum()", "timing": {"expect": "constant"}}]})json";

struct TimingWindow {
    Folder folder;
    std::unique_ptr<Shell> shell = makeWorkbench();

    void storeRuns(int runs, std::uint64_t steps)
    {
        const auto agent = loadAgent(shell->context().currentAgent().toStdString()).agent;
        for (std::uint64_t seed = 1; std::cmp_less_equal(seed, runs); ++seed) {
            RunObserver nobody;
            RunControl control;
            REQUIRE(runAgent(agent, {.explore = {.seed = seed, .strategy = StrategyKind::Random, .steps = steps}},
                             historyPath(), nobody, control)
                        .runId);
        }
    }
    std::string historyPath() { return shell->context().historyPath().toStdString(); }
    void openTiming()
    {
        showWindow(*shell);
        click(*shell, "Timing");
        settle();
    }
    void settle()
    {
        const auto& page = named<TimingPage>(*shell, "Timing");
        REQUIRE(waitUntil([&] { return !page.isBusy(); }));
    }
    void plotAgainst(const QString& expression)
    {
        QLineEdit* edit = named<QComboBox>(*shell, "Plot against").lineEdit();
        edit->setFocus();
        edit->selectAll();
        QTest::keyClicks(edit, expression);
        QTest::keyClick(edit, Qt::Key_Return);
        settle();
    }
};

} // namespace

TEST_CASE_METHOD(TimingWindow, "the worst command comes first, against what it follows, and a click leads to its step")
{
    shell->context().openPath(toQt(folder.write("scan.agent.json", scanningAgent)));
    storeRuns(1, 3000);
    openTiming();
    CHECK(named<TimingList>(*shell, "Commands by time").item(0)->text() == "scan");
    CHECK(showsText(*shell, "should take constant time"));
    auto& chart = named<Chart>(*shell, "Within the run");
    CHECK(chart.table().first().at(1) == "n");
    screenshot(*shell, "timing-degraded");

    plotAgainst("n * 10");
    CHECK(chart.shownRange().second > 10'000);
    plotAgainst("m");
    CHECK(showsText(*shell, "'m'"));
    plotAgainst("step");

    const QList<QStringList> rows = chart.table();
    const QStringList slowest
        = std::ranges::max(rows, {}, [](const QStringList& row) { return row[0] == "scan" ? row[2].toDouble() : 0; });
    std::optional<std::uint64_t> step;
    QObject::connect(&shell->context(), &WorkbenchContext::requested,
                     [&](const PageRequest& request) { step = std::get<ReplayRun>(request).step; });
    const QPoint at = chart.mapTo(shell.get(), chart.positionOf({slowest[1].toDouble(), slowest[2].toDouble()}));
    QTest::mouseClick(shell->windowHandle(), Qt::LeftButton, {}, at);
    REQUIRE(step);
    CHECK(*step == Approx(slowest[1].toDouble()).margin(10));
}

TEST_CASE_METHOD(TimingWindow, "a change across runs is marked, and can be accepted")
{
    shell->context().openPath(toQt(
        folder.write("idle.agent.json", R"({"covey": 1, "name": "idle", "commands": [{"name": "op", "act": "1"}]})")));
    storeRuns(18, 20);
    SQLite::Database(historyPath(), SQLite::OPEN_READWRITE)
        .exec("UPDATE commands SET median_ns = iif(run > 12, 1500, 1000) + run % 3; DELETE FROM machine_speeds");
    openTiming();
    CHECK(showsText(*shell, "takes 50% longer than it used to"));
    screenshot(*shell, "timing-change");
    click(*shell, "Accept as Baseline");
    REQUIRE(waitUntil(
        [&] { return showsText(*shell, "Run 13 is the new baseline") && !showsText(*shell, "longer than"); }));
    CHECK(History::open(historyPath())->countRuns({.tag = "baseline"}) == 1);
}

TEST_CASE_METHOD(TimingWindow, "the page is steady only where trends passes")
{
    shell->context().openPath(toQt(
        folder.write("idle.agent.json", R"({"covey": 1, "name": "idle", "commands": [{"name": "op", "act": "1"}]})")));
    storeRuns(12, 300);
    openTiming();
    const auto badgeWith = [&](const std::string& median) {
        SQLite::Database(historyPath(), SQLite::OPEN_READWRITE)
            .exec("UPDATE commands SET median_ns = " + median + "; DELETE FROM machine_speeds");
        shell->context().request(ShowTiming());
        settle();
        const TimingRow& row = *named<TimingList>(*shell, "Commands by time").rowAt(0);
        CHECK(row.trend->verdict == readTrends(historyPath(), "idle")->verdict);
        return badgeOf(row);
    };
    CHECK(badgeWith("1000 + run % 3") == "Steady");
    CHECK(badgeWith("1000 + 100 * run") == "Slower");
    screenshot(*shell, "timing-creep");
    CHECK(badgeWith("iif(run = 12, 3000, 1000)") == "Inconclusive");
    screenshot(*shell, "timing-unconfirmed");
    CHECK(badgeWith("iif(run > 9, 1000, 0)") == "Inconclusive");
    CHECK(showsText(*shell, "has 3 of the 5 comparable times"));
}

TEST_CASE_METHOD(TimingWindow, "a slow command that the run did not confirm is not shown as degraded")
{
    shell->context().openPath(toQt(folder.write("short.agent.json", R"({"covey": 1, "name": "short", "state": {"n": 0},
        "invariants": "n < 5", "commands": [{"name": "op", "act": "1", "adapt": "n += 1", "timing": {"limit_ms": 1e-9}}]})")));
    storeRuns(1, 100);
    openTiming();
    const TimingRow& row = *named<TimingList>(*shell, "Commands by time").rowAt(0);
    CHECK(badgeOf(row) == "Inconclusive");
    CHECK(remarkOf(row).startsWith("not confirmed"));
}

TEST_CASE_METHOD(TimingWindow, "the page follows a run that is under way")
{
    shell->context().openPath(toQt(folder.write("scan.agent.json", scanningAgent)));
    shell->context().request(ExploreAgent{.path = shell->context().currentAgent(), .options = RunOptions()});
    openTiming();
    auto& chart = named<Chart>(*shell, "Within the run");
    REQUIRE(waitUntil([&] { return chart.table().size() > 200; }));
    const QList<QStringList> first = chart.table();
    CHECK(waitUntil([&] { return chart.table().size() != first.size(); }));
    CHECK_FALSE(shell->context().runningAgent().isEmpty());
}

TEST_CASE_METHOD(TimingWindow, "the picture of Timing", "[.screenshots]")
{
    REQUIRE(copyExamples());
    shell->context().openPath(examplesWorkspace() + "/sqlite-index/sqlite-index.agent.json");
    storeRuns(8, 8000);
    openTiming();
    showWindow(*shell, {1440, 900});
    shell->context().request(ShowTiming{.command = "without_index"});
    settle();
    screenshot(*shell, "timing");
}

} // namespace covey::test
