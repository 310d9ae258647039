#include "app/workbench/workbench.h"
#include "core/base/files.h"
#include "tests/widgets/support/window_support.h"
#include "widgets/plan/plan_page.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace covey::test {
namespace {

constexpr const char* gateSource = R"(class Gate {
    boolean opened, passed, locked;
    /** @after:opened=true */ void open() {}
    /** @before:opened=true @after:passed=true */ void pass() {}
})";

struct PlanWindow {
    Folder folder;
    std::unique_ptr<Shell> shell = makeWorkbench();

    PlanWindow()
    {
        shell->context().setWorkspace(QString::fromStdString(folder.path()));
        showWindow(*shell);
        shell->showPage("plan");
    }
    void open(const std::string& name, const std::string& text) const
    {
        shell->findChild<PlanPage*>()->openSubject(QString::fromStdString(folder.write(name, text)));
    }
    void tick(int row) const
    {
        auto& goals = named<QTreeWidget>(*shell, "Goals to tick");
        const QRect cell = goals.visualItemRect(goals.topLevelItem(row));
        QTest::mouseClick(goals.viewport(), Qt::LeftButton, {}, {cell.left() + 10, cell.center().y()});
    }
    bool previews(const QString& words) const
    {
        return waitUntil([&] { return named<QPlainTextEdit>(*shell, "Preview").toPlainText().contains(words); });
    }
    bool says(const QString& words) const
    {
        return waitUntil([&] { return showsText(*shell, words); });
    }
};

} // namespace

TEST_CASE_METHOD(PlanWindow, "a ticked field gives a plan, the state after each call, and a test to save")
{
    open("Gate.java", gateSource);
    tick(1);
    CHECK(named<QLineEdit>(*shell, "Goal").text() == "passed=true");
    REQUIRE(previews("subject.pass();"));
    auto& calls = named<QTreeWidget>(*shell, "Calls");
    auto& state = named<QTreeWidget>(*shell, "State");
    CHECK(state.topLevelItem(1)->text(1) == "true");
    QTest::keyClick(&calls, Qt::Key_Up);
    CHECK(state.topLevelItem(0)->text(1) == "true");
    CHECK(state.topLevelItem(1)->text(1) == "false");

    click(*shell, "JUnit 5");
    REQUIRE(previews("org.junit.jupiter"));
    click(*shell, "Save…");
    auto* dialog = shell->findChild<QFileDialog*>();
    REQUIRE(dialog != nullptr);
    dialog->setDirectory(QString::fromStdString(folder.path()));
    static_cast<QDialog*>(dialog)->accept();
    REQUIRE(says("Saved GatePlanTest.java"));
    CHECK_THAT(readFile(folder / "GatePlanTest.java").value(), Catch::Contains("org.junit.jupiter"));
}

TEST_CASE_METHOD(PlanWindow, "the Plan page explains a goal out of reach, and follows the file as it is edited")
{
    open("Gate.java", gateSource);
    auto& goal = named<QLineEdit>(*shell, "Goal");
    QTest::keyClicks(&goal, "lockd");
    CHECK(says("did you mean 'locked'?"));
    goal.clear();
    tick(2);
    CHECK(says("nothing brings about locked=true"));
    folder.write("Gate.java", "class Gate { boolean locked; /** @after:locked */ void lock() {} }");
    CHECK(previews("subject.lock();"));
}

TEST_CASE_METHOD(PlanWindow, "an agent's plan can be run from the Plan page")
{
    open("count.agent.json", R"({"covey": 1, "name": "count", "purpose": {"goals": [{"reach": "n == 3"}]},
        "state": {"n": 0}, "commands": [{"name": "up", "condition": "n < 5", "adapt": "n += 1"}]})");
    tick(0);
    REQUIRE(previews("\"up\""));
    CHECK(named<QTreeWidget>(*shell, "Calls").topLevelItemCount() == 4);
    click(*shell, "Run the Plan");
    CHECK(says("reached the goal"));
}

TEST_CASE_METHOD(PlanWindow, "the picture of the Plan page", "[.screenshots]")
{
    showWindow(*shell, {1440, 900});
    click(*shell, "Try an example");
    REQUIRE(previews("subject.commit();"));
    auto& calls = named<QTreeWidget>(*shell, "Calls");
    calls.setCurrentItem(calls.topLevelItem(7));
    screenshot(*shell, "plan");
}

} // namespace covey::test
