#include "app/workbench/workbench.h"
#include "core/base/install_folder.h"
#include "tests/widgets/support/window_support.h"
#include "widgets/common/examples.h"
#include "widgets/common/words.h"
#include "widgets/explore/command_chips.h"
#include "widgets/explore/explore_page.h"
#include "widgets/explore/run_headline.h"
#include "widgets/graph/state_graph.h"
#include "widgets/views/pair_heat_map.h"
#include "widgets/views/state_view.h"
#include "widgets/views/step_table.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCheckBox>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QToolButton>

namespace covey::test {
namespace {

constexpr auto counterAgent = R"json({"covey": 1, "name": "counter", "state": {"n": 0}, "commands": [
  {"name": "add", "condition": "n < 50", "arrange": "x = any.int(1, 9)", "adapt": "n += x"},
  {"name": "clear", "condition": "n > 0", "adapt": "n = 0"}]})json";

constexpr auto crashingAgent = R"json({"covey": 1, "name": "crash",
  "target": {"driver": "native", "library": "libc.so.6", "functions": ["size_t strlen(const char* text)"]},
  "state": {"n": 0}, "commands": [
  {"name": "count", "act": "sut.strlen('fine')", "adapt": "n += 1"},
  {"name": "measure_null", "condition": "n >= 3", "act": "sut.strlen(null)"}]})json";

struct ExploreWindow {
    Folder folder;
    std::unique_ptr<Shell> shell = makeWorkbench();

    ExploreWindow() { showWindow(*shell); }

    void openAgent(const std::string& name, const std::string& text)
    {
        shell->context().openPath(toQt(folder.write(name + ".agent.json", text)));
    }
    ExplorePage& page() { return named<ExplorePage>(*shell, "Explore"); }
    bool waitFor(const QString& headline)
    {
        return waitUntil([&] { return named<RunHeadline>(*shell, "Run").headline() == headline; });
    }
    bool waitForSteps(std::uint64_t steps)
    {
        return waitUntil([&] { return page().record()->snapshot.counts.steps == steps && page().record()->started; });
    }
    void clickChip(CommandId command)
    {
        auto& chips = named<CommandChips>(*shell, "Enabled commands");
        QTest::mouseClick(chips.viewport(), Qt::LeftButton, {}, chips.chipRect(command).center());
    }
    void type(const QString& field, const QString& text)
    {
        auto& edit = named<QLineEdit>(*shell, field);
        edit.setFocus();
        QTest::keyClick(&edit, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&edit, text);
    }
    bool stateBecomes(const QString& value)
    {
        return waitUntil([&] { return named<StateView>(*shell, "State").topLevelItem(0)->text(1) == value; });
    }
};

} // namespace

TEST_CASE_METHOD(ExploreWindow, "one click on the Welcome page leads to a shrunk failure, which is stored")
{
    const QDir installed(toQt(installFolder()) + "/share/covey/examples/stack");
    const QStringList before = installed.entryList(QDir::AllEntries | QDir::Hidden);
    click(*shell, "Run stack");
    REQUIRE(waitFor("Exploring"));
    REQUIRE(waitFor("Failed"));

    const RunReport& report = *page().record()->report;
    const Finding& finding = report.findings.at(0);
    CHECK(finding.reproducible());
    CHECK(finding.trace.steps.size() < finding.foundAtStep);
    CHECK(showsText(*shell, toQt(finding.failure.message)));
    const auto& shrunk = named<StepTable>(*shell, "Shrunk steps");
    CHECK(shrunk.stepCount() == std::ssize(finding.trace.steps) + 1);
    CHECK_FALSE(shrunk.stepAt(shrunk.stepCount() - 1)->passed);
    auto& graph = named<StateGraph>(*shell, "State machine");
    CHECK(waitUntil([&] { return graph.nodeRect("State 2") || !report.agent->modes.empty(); }));
    CHECK(report.runId);
    CHECK(QFile::exists(examplesWorkspace() + "/.covey/history.db"));
    CHECK(installed.entryList(QDir::AllEntries | QDir::Hidden) == before);

    // The button is off while the other strategy runs, and has not been pressed.
    CHECK(named<QAbstractButton>(*shell, "Compare with the Other Strategy").isEnabled());
    CHECK(page().record()->comparison == nullptr);
    click(*shell, "Compare with the Other Strategy");
    REQUIRE(waitUntil([&] { return page().record()->comparison != nullptr; }));
    CHECK(page().record()->comparison->strategy == "random");
}

TEST_CASE_METHOD(ExploreWindow, "a run option compares the target with another")
{
    folder.write("new.py", "def half(x): return x // 2");
    folder.write("old.py", "def half(x): return int(x / 2)");
    openAgent("half", R"json({"covey": 1, "name": "half", "target": {"driver": "python", "module": "./new.py"},
      "commands": [{"name": "halve", "arrange": "x = any.int(-9, 9)", "act": "sut.half(x)"}]})json");
    QTest::keyClick(shell.get(), Qt::Key_F5);
    QMenu* options = named<QToolButton>(*shell, "Run options").menu();
    REQUIRE(waitUntil([&] { return page().record() && page().record()->report; }));
    CHECK(page().record()->report->verdict == Verdict::Passed);

    options->popup(shell->pos());
    QTest::keyClicks(&named<QLineEdit>(*options, "Compare with"), "old.py");
    screenshot(*options, "explore-options");
    options->hide();
    shell->context().request(ExploreAgent{.path = shell->context().currentAgent()});
    REQUIRE(waitFor("Failed"));
    CHECK(showsText(*shell, "half(-1) gave -1, but in 'old.py' it gave 0"));
    CHECK(showsText(*shell, "The targets differ in halve"));
    screenshot(*shell, "explore-difference");
}

TEST_CASE_METHOD(ExploreWindow, "the feedback is shown, with the comparison that holds it up")
{
    folder.write("safe.py",
                 "import zlib\ndef turn(x):\n    if x % 3 == 1:\n        return x > 70000\n"
                 "    return zlib.crc32(str(x).encode()) == 0x5EC2E7 # <b>\n");
    openAgent("safe", R"json({"covey": 1, "name": "safe", "target": {"driver": "python", "module": "./safe.py"},
      "commands": [{"name": "turn", "arrange": "x = any.int(0, 4294967295)", "act": "sut.turn(x)"}]})json");
    QTest::keyClick(shell.get(), Qt::Key_F5);
    REQUIRE(waitUntil([&] { return page().record() && page().record()->report; }));
    CHECK(showsText(*shell, "Held up at safe.py:5"));
    CHECK(showsText(*shell, "return zlib.crc32(str(x).encode()) == 0x5EC2E7 # <b>"));
    screenshot(*shell, "explore-feedback");
    click(*shell, "Show the feedback");
    CHECK_FALSE(showsText(*shell, "Held up at safe.py:5"));
}

TEST_CASE_METHOD(ExploreWindow, "several jobs are one run, which can be paused and stepped")
{
    openAgent("counter", counterAgent);
    RunOptions options{.explore = {.seconds = 600}, .jobs = 3};
    shell->context().request(ExploreAgent{.path = shell->context().currentAgent(), .options = options});
    REQUIRE(waitUntil([&] { return page().record() && page().record()->snapshot.counts.steps > 300'000; }));
    QTest::keyClick(shell.get(), Qt::Key_F6);
    REQUIRE(waitFor("Paused"));
    const std::uint64_t shown = page().record()->tail.back().number;
    CHECK(shown == page().record()->snapshot.counts.steps);
    QTest::keyClick(shell.get(), Qt::Key_F10);
    CHECK(waitUntil([&] { return page().record()->tail.back().number > shown; }));
    QTest::keyClick(shell.get(), Qt::Key_F5, Qt::ShiftModifier);
    REQUIRE(waitUntil([&] { return page().record()->report != nullptr; }));
    CHECK(page().record()->report->jobs == 3);
    CHECK(page().record()->report->findings.empty());
}

TEST_CASE_METHOD(ExploreWindow, "a target that crashes is a shrunk failure with a stack, and the window lives on")
{
    openAgent("crash", crashingAgent);
    QTest::keyClick(shell.get(), Qt::Key_F5);
    REQUIRE(waitFor("Failed"));
    CHECK(showsText(*shell, "The target crashed in measure_null"));
    CHECK(named<StepTable>(*shell, "Shrunk steps").stepCount() == 5);
    click(*shell, "Stack");
    CHECK(named<QPlainTextEdit>(*shell, "Stack trace").toPlainText().contains("  at "));
    screenshot(*shell, "crash");

    openAgent("counter", counterAgent);
    REQUIRE(waitFor("Ready"));
    QTest::keyClick(shell.get(), Qt::Key_F5);
    CHECK(waitFor("Passed"));
}

TEST_CASE_METHOD(ExploreWindow, "failures of one cause are shown once, with the law that broke")
{
    openAgent("latch", R"json({"covey": 1, "name": "latch", "state": {"armed": false, "fired": false}, "commands": [
      {"name": "arm", "adapt": "armed = true"}, {"name": "fire", "condition": "armed", "adapt": "fired = true"},
      {"name": "look", "assert": "!fired // stays quiet (held in 40 of 41 probes)"},
      {"name": "listen", "assert": "fired == false // stays quiet (held in 40 of 41 probes)"}]})json");
    REQUIRE(waitFor("Ready"));
    // The menu that holds it has an event loop of its own.
    for (QCheckBox* option : shell->findChildren<QCheckBox*>()) {
        option->setChecked(option->isChecked() || option->text() == "Keep going after a failure");
    }
    QTest::keyClick(shell.get(), Qt::Key_F5);
    REQUIRE(waitFor("Failed"));
    CHECK(page().record()->report->findings.size() == 2);
    CHECK(findNamed(*shell, "Failures", [](QWidget*) { return true; }) == nullptr);
    CHECK(showsText(*shell, "Broken law: stays quiet"));
    CHECK(showsText(*shell, "The check held in 40 of 41 probes"));
    CHECK(showsText(*shell, "Also shows in l"));
    screenshot(*shell, "broken-law");
}

TEST_CASE_METHOD(ExploreWindow, "F5 asks before it ends another agent's run")
{
    openAgent("counter", counterAgent);
    REQUIRE(waitFor("Ready"));
    QTest::keyClick(shell.get(), Qt::Key_F10);
    REQUIRE(waitFor("Paused"));
    const std::shared_ptr<const RunRecord> first = page().record();
    openAgent("crash", crashingAgent);
    REQUIRE(waitFor("Ready"));

    QTest::keyClick(shell.get(), Qt::Key_F5);
    REQUIRE(waitUntil([&] { return shell->findChild<QMessageBox*>() != nullptr; }));
    screenshot(*shell->findChild<QMessageBox*>(), "other-run");
    click(*shell->findChild<QMessageBox*>(), "Cancel");
    REQUIRE(waitUntil([&] { return shell->findChild<QMessageBox*>() == nullptr; }));
    CHECK(first->isRunning());

    showWindow(*shell);
    QTest::keyClick(shell.get(), Qt::Key_F5);
    REQUIRE(waitUntil([&] { return shell->findChild<QMessageBox*>() != nullptr; }));
    click(*shell->findChild<QMessageBox*>(), "Stop It and Run");
    REQUIRE(waitFor("Failed"));
    CHECK(first->report->verdict == Verdict::Stopped);
}

TEST_CASE_METHOD(ExploreWindow, "a run that checked nothing is inconclusive, and says why")
{
    openAgent("idle", R"json({"covey": 1, "name": "idle", "state": {"n": 0}, "commands": [
        {"name": "wait"}, {"name": "look", "condition": "n > 0", "assert": "n == 1"}]})json");
    REQUIRE(waitFor("Ready"));
    QTest::keyClick(shell.get(), Qt::Key_F5);
    REQUIRE(waitFor("Inconclusive"));
    screenshot(*shell, "inconclusive");
    CHECK(shell->context().lastVerdict(shell->context().currentAgent()) == Verdict::Inconclusive);
}

TEST_CASE_METHOD(ExploreWindow, "measuring code ends with the workspace")
{
    const auto measures = [](const Shell& window) {
        const QList<QCheckBox*> boxes = window.findChildren<QCheckBox*>();
        return std::ranges::any_of(
            boxes, [](QCheckBox* box) { return box->text().startsWith("Measure which") && box->isChecked(); });
    };
    openAgent("counter", counterAgent);
    click(*shell, "Source");
    click(*shell, "Run with coverage");
    REQUIRE(waitUntil([&] { return page().record() && page().record()->report; }));
    CHECK(measures(*shell));
    const std::unique_ptr<Shell> next = makeWorkbench();
    next->showPage("explore");
    CHECK_FALSE(measures(*next));
    const Folder other;
    shell->context().setWorkspace(toQt(other.path()));
    CHECK_FALSE(measures(*shell));
}

TEST_CASE_METHOD(ExploreWindow, "the engineer takes over, edits a value, and hands back")
{
    openAgent("counter", counterAgent);
    REQUIRE(waitFor("Ready"));
    screenshot(*shell, "ready");
    clickChip(0);
    type("x", "12");
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    CHECK(showsText(*shell, "x takes 1 to 9"));
    screenshot(*shell, "values");
    type("x", "7");
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    REQUIRE(waitForSteps(1));
    CHECK(stateBecomes("7"));
    clickChip(1);
    REQUIRE(waitForSteps(2));
    CHECK(stateBecomes("0"));
    QTest::keyClick(shell.get(), Qt::Key_F10);
    REQUIRE(waitForSteps(3));

    auto& map = named<PairHeatMap>(*shell, "Pair heat map");
    QTest::mouseClick(&map, Qt::LeftButton, {}, map.cellRect(0, 1).center());
    CHECK(showsText(*shell, "Ran once, at step 2"));
    screenshot(*shell, "pair");

    click(*shell, "Hand Back to the Agent");
    REQUIRE(waitFor("Passed"));
    CHECK(page().record()->report->strategy == "manual");
    CHECK(page().record()->report->counts.steps > 1000);
}

TEST_CASE_METHOD(ExploreWindow, "a slowed run can be left for another agent, paused and stopped")
{
    openAgent("counter", counterAgent);
    type("Seed", "42");
    QTest::keyClick(&named(*shell, "Speed"), Qt::Key_Home);
    QTest::keyClick(shell.get(), Qt::Key_F5);
    REQUIRE(waitFor("Exploring"));
    openAgent("crash", crashingAgent);
    click(*shell, "Show it");
    QTest::keyClick(shell.get(), Qt::Key_F6);
    REQUIRE(waitFor("Paused"));
    QTest::keyClick(shell.get(), Qt::Key_F5, Qt::ShiftModifier);
    REQUIRE(waitFor("Stopped"));
    CHECK(page().record()->report->seed == 42);
    CHECK(page().record()->report->counts.steps < 1000);
}

TEST_CASE_METHOD(ExploreWindow, "what keeps an agent from running is said on the page")
{
    openAgent("typo", R"({"covey": 1, "name": "typo", "commands": [{"name": "a", "condition": "missing > 0"}]})");
    CHECK(waitUntil([&] { return showsText(*shell, "typo.agent.json:1:"); }));
    screenshot(*shell, "broken");

    openAgent("absent", R"({"covey": 1, "name": "absent", "commands": [{"name": "a"}],
                            "target": {"driver": "native", "library": "./libabsent.so", "functions": []}})");
    REQUIRE(waitFor("Ready"));
    type("Seed", "lucky");
    QTest::keyClick(shell.get(), Qt::Key_F5);
    CHECK(waitUntil([&] { return showsText(*shell, "“lucky” is not one"); }));
    type("Seed", "1");
    QTest::keyClick(shell.get(), Qt::Key_F5);
    REQUIRE(waitFor("Out of order"));
    CHECK(showsText(*shell, "libabsent.so"));
    screenshot(*shell, "out-of-order");
}

TEST_CASE("an example that the user edited or deleted stays so")
{
    REQUIRE(copyExamples());
    const QString edited = examplesWorkspace() + "/stack/stack.agent.json";
    const QString deleted = examplesWorkspace() + "/deque/deque.agent.json";
    REQUIRE(QFile::resize(edited, 10));
    REQUIRE(QFile::remove(deleted));
    REQUIRE(copyExamples("stack/stack.agent.json"));
    CHECK(QFile(edited).size() == 10);
    CHECK_FALSE(QFile::exists(deleted));
    REQUIRE(copyExamples("deque/deque.agent.json"));
    CHECK(QFile::exists(deleted));
}

TEST_CASE_METHOD(ExploreWindow, "the pictures of Welcome and Explore", "[.screenshots]")
{
    showWindow(*shell, {1440, 900});
    screenshot(*shell, "welcome");
    REQUIRE(copyExamples());
    shell->context().openPath(examplesWorkspace() + "/stack/stack.agent.json");
    type("Seed", "1");
    page().setFocus();
    QTest::keyClick(shell.get(), Qt::Key_F5);
    REQUIRE(waitFor("Failed"));
    click(*shell, "Compare with the Other Strategy");
    REQUIRE(waitUntil(
        [&] { return page().record()->comparison && named<StateGraph>(*shell, "State machine").isSettled(); }));
    screenshot(*shell, "explore");
}

} // namespace covey::test
