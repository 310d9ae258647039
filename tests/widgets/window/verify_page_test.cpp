#include "app/workbench/workbench.h"
#include "core/base/files.h"
#include "core/base/install_folder.h"
#include "tests/widgets/support/window_support.h"
#include "widgets/common/words.h"
#include "widgets/views/chart.h"
#include "widgets/views/step_table.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTextBrowser>
#include <QTreeWidget>

#include <filesystem>

namespace covey::test {
namespace {

constexpr const char* climberAgent = R"({"covey": 1, "name": "climber", "constants": {"top": 9},
    "purpose": {"goals": [{"reach": "n == 2"}]}, "state": {"n": 0}, "invariants": ["n != 7"],
    "commands": [{"name": "up", "condition": "n < top", "adapt": "n += 1"}]})";

struct VerifyWindow {
    Folder folder;
    std::unique_ptr<Shell> shell = makeWorkbench();

    VerifyWindow()
    {
        shell->context().setWorkspace(toQt(folder.path()));
        showWindow(*shell);
        shell->showPage("verify");
    }
    void open(const std::string& text) const
    {
        shell->context().setCurrentAgent(toQt(folder.write("a.agent.json", text)));
    }
    void openExample(const std::string& name) const
    {
        std::filesystem::copy(installFolder() + "/share/covey/examples/" + name, folder.path());
        shell->context().setCurrentAgent(toQt(folder / (name + ".agent.json")));
    }
    void type(QWidget& field, const QString& text) const
    {
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field, text);
    }
    bool says(const QString& words) const
    {
        return waitUntil([&] { return showsText(*shell, words); });
    }
    int shownSteps() const { return named<StepTable>(*shell, "Steps").stepCount() - 1; }
};

} // namespace

TEST_CASE_METHOD(VerifyWindow, "a violated invariant shows its counterexample, which opens in Replay")
{
    open(climberAgent);
    click(*shell, "Start Verifying");
    REQUIRE(says("The shortest way to a failure has 7 steps."));
    CHECK(shownSteps() == 7);
    auto& properties = named<QTreeWidget>(*shell, "Properties");
    CHECK(properties.topLevelItem(0)->text(2) == "n != 7");
    QTest::keyClick(&properties, Qt::Key_Down);
    CHECK(waitUntil([&] { return shownSteps() == 2; }));
    QTest::keyClick(&properties, Qt::Key_Up);
    click(*shell, "Open in Replay");
    CHECK(shell->currentPageId() == "replay");
    CHECK(waitUntil([&] { return named<QTextBrowser>(*shell, "This step").toPlainText().contains("n != 7"); }));
}

TEST_CASE_METHOD(VerifyWindow, "a constant and a depth set on the page decide the verdict")
{
    open(climberAgent);
    click(*shell, "Constants");
    type(named<QLineEdit>(*shell, "top"), "5");
    QTest::keyClick(shell.get(), Qt::Key_Escape);
    click(*shell, "Start Verifying");
    REQUIRE(says("The search was complete"));
    CHECK(named<QLabel>(*shell, "states").text() == "6");
    click(*shell, "Code");
    type(named<QSpinBox>(*shell, "Depth"), "3");
    click(*shell, "Start Verifying");
    CHECK(says("The search reached its limit of 3 steps."));
}

TEST_CASE_METHOD(VerifyWindow, "the page says what a search did not check, and what it assumes")
{
    open(R"json({"covey": 1, "name": "root", "target": {"driver": "python", "module": "math"},
        "commands": [{"name": "take", "act": "y = sut.sqrt(4.0)", "assert": "y == 2.0"}]})json");
    click(*shell, "Start Verifying");
    REQUIRE(says("Inconclusive"));
    CHECK(says("Every assertion needs the target, so none was checked."));
    click(*shell, "Code");
    click(*shell, "Start Verifying");
    REQUIRE(says("This assumes that the code remembers no more"));
    type(named<QSpinBox>(*shell, "Depth"), "3");
    CHECK(named<QCheckBox>(*shell, "Every sequence").isChecked());
    click(*shell, "Start Verifying");
    REQUIRE(says("The search reached its limit of 3 steps."));
    CHECK(named<QLabel>(*shell, "transitions").text() == "3");
    CHECK_FALSE(showsText(*shell, "This assumes"));
}

TEST_CASE_METHOD(VerifyWindow, "a search without end can be stopped")
{
    open(R"({"covey": 1, "name": "up", "state": {"n": 0}, "commands": [{"name": "up", "adapt": "n += 1"}]})");
    click(*shell, "Start Verifying");
    REQUIRE(says("Searching"));
    click(*shell, "Stop");
    CHECK(says("The search was stopped."));
}

TEST_CASE_METHOD(VerifyWindow, "the bridge says which comparison caught an issue")
{
    open(climberAgent);
    REQUIRE(waitUntil([&] { return named<QAbstractButton>(*shell, "Start Verifying").isEnabled(); }));
    click(*shell, "Bridge");
    type(named<QSpinBox>(*shell, "Test steps"), "3");
    click(*shell, "Start Verifying");
    REQUIRE(says("The scope misses something"));
    const QTreeWidgetItem& issue = *named<QTreeWidget>(*shell, "Issues").topLevelItem(0);
    CHECK(issue.text(3) == "–");
    CHECK(issue.text(4) == "7 steps");
}

TEST_CASE_METHOD(VerifyWindow, "a point of the Pareto front opens in Replay")
{
    open(R"json({"covey": 1, "name": "trade", "state": {"x": 0}, "reset": "x = any.int(1, 3)",
        "commands": [{"name": "rest"}], "purpose": {"goals": [{"maximize": "x"}, {"minimize": "x * x"}]}})json");
    click(*shell, "Start Evolving");
    REQUIRE(says("No test failed"));
    CHECK(named<QTreeWidget>(*shell, "Hardest tests").topLevelItemCount() == 3);
    auto& chart = named<Chart>(*shell, "Pareto front");
    chart.grab();
    const QPoint point = chart.positionOf({2, 4});
    QWidget* view = chart.childAt(point);
    QTest::mouseClick(view, Qt::LeftButton, {}, view->mapFrom(&chart, point));
    CHECK(shell->currentPageId() == "replay");
}

TEST_CASE_METHOD(VerifyWindow, "the pictures of the Verify page", "[.screenshots]")
{
    showWindow(*shell, {1440, 900});
    openExample("bdi");
    click(*shell, "Constants");
    QTest::keyClick(&named<QCheckBox>(*shell, "faulty"), Qt::Key_Space);
    QTest::keyClick(shell.get(), Qt::Key_Escape);
    named<QCheckBox>(*shell, "Keep going").setChecked(true);
    click(*shell, "Start Verifying");
    REQUIRE(says("The shortest way to a failure"));
    screenshot(*shell, "verify");
    click(*shell, "Bridge");
    click(*shell, "Start Verifying");
    REQUIRE(says("The scope misses something"));
    screenshot(*shell, "bridge");
    openExample("cleaning-robot");
    click(*shell, "Evolve");
    type(named<QSpinBox>(*shell, "Seed"), "1");
    click(*shell, "Start Evolving");
    REQUIRE(says("below the limit"));
    screenshot(*shell, "evolve");
}

} // namespace covey::test
