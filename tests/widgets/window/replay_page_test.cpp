#include "core/base/files.h"
#include "tests/widgets/window/stored_runs.h"
#include "widgets/explore/command_chips.h"
#include "widgets/explore/explore_page.h"
#include "widgets/replay/session_view.h"
#include "widgets/replay/step_view.h"
#include "widgets/replay/timeline.h"
#include "widgets/views/pair_heat_map.h"
#include "widgets/views/step_table.h"

#include <QComboBox>
#include <QProcess>

#include <filesystem>

namespace covey {
namespace {

/// Waits until the page has caught up with where it was sent.
const Moment& shownMoment(const QWidget& window)
{
    const auto* view = window.findChild<SessionView*>();
    REQUIRE(test::waitUntil(
        [&] { return view->isVisible() && view->moment() && view->moment()->position == view->position(); }));
    return *view->moment();
}

bool stepShows(const QWidget& window, const QString& words)
{
    return test::waitUntil([&] { return window.findChild<StepView*>()->toPlainText().contains(words); });
}

bool comesToShow(const QWidget& window, const QString& words)
{
    return test::waitUntil([&] { return test::showsText(window, words); });
}

} // namespace

TEST_CASE("a failure is replayed in both directions, shrunk and as it went, with its target gone")
{
    test::StoredRuns runs;
    runs.setFaulty(true);
    const RunReport report = runs.run({.seed = 3, .steps = 200});
    REQUIRE(report.counts.steps > 3);
    std::filesystem::remove(runs.folder / "tally.py");
    Shell& window = runs.open("Replay");

    CHECK(shownMoment(window).detail.number == 3);
    CHECK(stepShows(window, "0 != 3"));
    CHECK(stepShows(window, "<Tally>.add() → 0"));
    CHECK(stepShows(window, "<b>now</b> 3"));
    test::screenshot(window, "replay-small");
    QTest::keyClick(&window, Qt::Key_F9);
    CHECK(shownMoment(window).detail.number == 2);
    CHECK(stepShows(window, "n  1 → 2"));
    auto& timeline = test::named<Timeline>(window, "Timeline");
    QTest::keyClick(&timeline, Qt::Key_Home);
    CHECK(shownMoment(window).counts.pairs.empty());
    test::click(window, "Play");
    CHECK(stepShows(window, "0 != 3"));

    test::click(window, "Original");
    CHECK(shownMoment(window).detail.number == report.counts.steps);
    CHECK(shownMoment(window).failure);
    test::click(window, "Shrunk");
    CHECK(shownMoment(window).detail.number == 3);
}

TEST_CASE("a long run is scrubbed, searched and marked")
{
    test::StoredRuns runs;
    const RunReport report = runs.run({.steps = 30'000, .episodeSteps = 25});
    Shell& window = runs.open("Replay");
    CHECK(shownMoment(window).detail.number == 1);
    auto& timeline = test::named<Timeline>(window, "Timeline");
    QTest::mousePress(&timeline, Qt::LeftButton, {}, timeline.pointOf(100));
    QTest::mouseMove(&timeline, timeline.pointOf(20'000));
    QTest::mouseRelease(&timeline, Qt::LeftButton, {}, timeline.pointOf(20'000));
    CHECK(shownMoment(window).position == Approx(20'000).margin(50));

    test::typeAndEnter(test::named<QLineEdit>(window, "Step number"), "12,345");
    CHECK(shownMoment(window).counts.steps == 12'345);
    auto& table = test::named<StepTable>(window, "Steps");
    REQUIRE(test::waitUntil([&] { return table.stepAt(table.currentIndex().row()) != nullptr; }));
    CHECK(table.stepAt(table.currentIndex().row())->number == 12'345);

    auto& find = test::named<QLineEdit>(window, "Find by state");
    test::typeAndEnter(find, "m == 4");
    CHECK(comesToShow(window, "'m'"));
    test::typeAndEnter(find, "n == 4");
    REQUIRE(test::waitUntil([&] { return shownMoment(window).detail.number > 12'345; }));
    CHECK(shownMoment(window).detail.state.variables[1] == Value::integer(4));
    find.clear();
    QTest::keyClick(&test::named<QComboBox>(window, "Find by command"), Qt::Key_Down);
    CHECK(comesToShow(window, QLocale().toString(qulonglong{report.counts.commands[0]})));

    const std::uint64_t marked = shownMoment(window).detail.number;
    test::click(window, "Bookmark This Step");
    auto& note = test::named<QLineEdit>(window, "Note");
    QTest::keyClicks(&note, "odd here");
    QTest::keyClick(&timeline, Qt::Key_End);
    auto& heatMap = test::named<PairHeatMap>(window, "Pair heat map");
    const PairCount& lastNew = report.counts.pairs.back();
    CHECK(shownMoment(window).counts.steps == 30'000);
    QTest::mouseClick(&heatMap, Qt::LeftButton, {}, heatMap.cellRect(lastNew.first, lastNew.second).center());
    CHECK(shownMoment(window).detail.number == lastNew.firstStep);

    runs.window.reset();
    CHECK(History::open(runs.history)->marks(1, 0) == Marks{{marked, {"odd here", true}}});
}

TEST_CASE("running again shows the first step that differs")
{
    test::StoredRuns runs;
    runs.setFaulty(true);
    runs.run({.steps = 200});
    Shell& window = runs.open("Replay");
    test::click(window, "Run again");
    CHECK(comesToShow(window, "fails in just the same way"));

    runs.setFaulty(false);
    test::click(window, "First Step");
    QTest::keyClick(&window, Qt::Key_F5);
    CHECK(comesToShow(window, "Step 3 is the first that differs: <Tally>.add() gave 3; it had given 0"));
    CHECK(shownMoment(window).detail.number == 3);
    CHECK(stepShows(window, "it had given 0"));
    test::screenshot(window, "replay-differs");
    test::click(window, "Open the new run");
    CHECK(stepShows(window, "<Tally>.add() → 3"));
    CHECK_FALSE(shownMoment(window).failure);
}

TEST_CASE("a branch is taken on by hand, and stored as a manual session with its notes")
{
    test::StoredRuns runs;
    runs.setFaulty(true);
    runs.run({.steps = 200});
    Shell& window = runs.open("Replay");
    shownMoment(window);
    QTest::keyClick(&window, Qt::Key_F6);
    auto& page = test::named<ExplorePage>(window, "Explore");
    auto& note = test::named<QLineEdit>(page, "Note");
    REQUIRE(test::waitUntil([&] { return note.placeholderText() == "A note on step 2"; }));
    test::typeAndEnter(note, "one short of it");
    CHECK(test::waitUntil([&] { return History::open(runs.history)->marks(2, 0) == Marks{{2, {"one short of it"}}}; }));
    test::screenshot(window, "explore-note");

    auto& chips = test::named<CommandChips>(window, "Enabled commands");
    QTest::mouseClick(chips.viewport(), Qt::LeftButton, {}, chips.chipRect(0).center());
    REQUIRE(test::waitUntil([&] { return page.record()->report != nullptr; }));
    test::click(window, "Replay");
    auto& picker = test::named<QComboBox>(window, "Run to replay");
    REQUIRE(test::waitUntil([&] { return picker.currentText().contains("run 2"); }));
    CHECK(comesToShow(window, "Failed · 3 steps · manual"));
    test::click(window, "Original");
    test::click(window, "Step Back");
    CHECK(test::named<QLineEdit>(window, "Note").text() == "one short of it");
    test::trigger(window, "Shrink the Failure");
    CHECK(comesToShow(window, "No step could be taken from its 3 steps"));
}

TEST_CASE("a branch is handed to the agent, which goes on in the same episode")
{
    test::StoredRuns runs;
    runs.run({.steps = 30, .episodeSteps = 10});
    runs.setFaulty(true);
    Shell& window = runs.open("Replay");
    shownMoment(window);
    QTest::keyClick(&test::named(window, "Timeline"), Qt::Key_PageDown);
    test::click(window, "Step Forward");
    test::click(window, "Step Forward");
    const Moment there = shownMoment(window);
    REQUIRE(there.detail.episode == 2);
    QTest::keyClick(&window, Qt::Key_F6, Qt::ShiftModifier);
    auto& page = test::named<ExplorePage>(window, "Explore");
    REQUIRE(test::waitUntil([&] { return page.record() && page.record()->report; }));
    const auto branch = openStoredSession(runs.history, 2)->recordings[0].recording;
    const auto source = openStoredSession(runs.history, 1)->recordings[0].recording;
    CHECK(firstDifference(*source, {there.position - 2, there.position}, *branch).value() == std::nullopt);
    CHECK(page.record()->report->verdict == Verdict::Failed);
}

TEST_CASE("an episode exported as a test fails until the target is mended")
{
    test::StoredRuns runs;
    runs.setFaulty(true);
    runs.run({.steps = 200});
    Shell& window = runs.open("Replay");
    shownMoment(window);
    const std::string file = runs.folder / "test_tally.py";
    test::withFileChosen(file, [&] { test::trigger(window, "Export This Episode as a Test…"); });
    REQUIRE(comesToShow(window, "Saved test_tally.py. It was run once, and fails where the trace does."));
    test::screenshot(window, "replay-exported");
    const QStringList pytest{"-B",      "-m", "pytest",           "-q",
                             "--tb=no", "-p", "no:cacheprovider", QString::fromStdString(file)};
    CHECK(QProcess::execute("/usr/bin/python3", pytest) == 1);
    runs.setFaulty(false);
    CHECK(QProcess::execute("/usr/bin/python3", pytest) == 0);
}

TEST_CASE("a saved trace opens with no history, and has results once it is run")
{
    test::StoredRuns runs;
    runs.setFaulty(true);
    runs.run({.steps = 200});
    const std::string trace = runs.folder / "bug.trace.json";
    Shell& first = runs.open("Replay");
    shownMoment(first);
    test::typeAndEnter(test::named<QLineEdit>(first, "Note"), "the third");
    test::withFileChosen(trace, [&] { QTest::keyClick(&first, Qt::Key_S, Qt::ControlModifier); });
    REQUIRE(comesToShow(first, "Saved bug.trace.json"));
    CHECK(readFile(trace).and_then(readTraceFile)->trace.steps.at(2).note == "the third");
    first.context().openPath(QString::fromStdString(trace));
    CHECK(comesToShow(first, "gave in run 1"));

    runs.window.reset();
    std::filesystem::remove_all(runs.folder / ".covey");
    Shell& window = runs.open("Replay");
    CHECK(comesToShow(window, "Nothing to replay yet"));
    test::screenshot(window, "replay-empty");
    window.context().openPath(QString::fromStdString(trace));
    CHECK(comesToShow(window, "choices, not results"));
    test::click(window, "Last Step");
    CHECK(shownMoment(window).detail.calls.empty());
    CHECK(test::named<QLineEdit>(window, "Note").text() == "the third");
    test::screenshot(window, "replay-trace");
    test::click(window, "Run again");
    CHECK(stepShows(window, "0 != 3"));
}

} // namespace covey
