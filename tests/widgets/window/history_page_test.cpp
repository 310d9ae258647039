#include "core/history/history.h"
#include "tests/widgets/window/stored_runs.h"
#include "widgets/history/run_table_model.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QProcess>
#include <QTableWidget>

namespace covey {
namespace {

bool listsRuns(const QTableView& table, const QStringList& ids)
{
    return test::waitUntil([&] {
        QStringList shown;
        for (int row = 0; row < table.model()->rowCount(); ++row) {
            shown << table.model()->index(row, RunTableModel::Id).data().toString();
        }
        return shown == ids;
    });
}

void clickRow(QTableView& table, int row, Qt::KeyboardModifiers modifiers = {})
{
    QTest::mouseClick(table.viewport(), Qt::LeftButton, modifiers,
                      table.visualRect(table.model()->index(row, 2)).center());
}

bool comesToSay(const QWidget& window, const QString& words)
{
    return test::waitUntil([&] { return test::showsText(window, words); });
}

} // namespace

TEST_CASE("runs are filtered, compared, tagged, exported and deleted")
{
    test::StoredRuns runs;
    runs.run({.steps = 100, .skip = {"add"}});
    runs.run({.steps = 100});
    runs.setFaulty(true);
    runs.run({.steps = 100});
    Shell& window = runs.open("History");
    auto& table = test::named<QTableView>(window, "Runs");
    const QAbstractItemModelTester tester(table.model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    REQUIRE(listsRuns(table, {"3", "2", "1"}));
    CHECK(comesToSay(window, "0 != 3"));

    auto& verdict = test::named<QComboBox>(window, "Verdict");
    QTest::keyClick(&verdict, Qt::Key_Down);
    REQUIRE(listsRuns(table, {"2", "1"}));
    clickRow(table, 0);
    clickRow(table, 1, Qt::ControlModifier);
    CHECK(comesToSay(window, "run 2 gained 3, lost 0"));
    test::typeAndEnter(test::named<QLineEdit>(window, "Add a tag"), "<i>a&b</i>");
    test::named(window, "Remove the tag <i>a&b</i>");
    CHECK(History::open(runs.history)->countRuns({.tag = "<i>a&b</i>"}) == std::uint64_t{2});
    test::withFileChosen(runs.folder / "two.db", [&] { test::trigger(window, "Export the Selected Runs…"); });
    CHECK(comesToSay(window, "Exported 2 runs"));

    test::typeAndEnter(test::named<QLineEdit>(window, "Commit"), "abc");
    test::click(window, "Clear the filters");
    REQUIRE(listsRuns(table, {"3", "2", "1"}));
    clickRow(table, 1);
    QTest::keyClick(&table, Qt::Key_Delete);
    REQUIRE(listsRuns(table, {"3", "1"}));
    test::click(window, "Undo");
    REQUIRE(listsRuns(table, {"3", "2", "1"}));
    clickRow(table, 1);
    test::click(window, "Delete the Selected Runs");
    test::click(window, "Failures");
    CHECK(test::waitUntil([&] { return History::open(runs.history)->countRuns({}) == std::uint64_t{2}; }));

    test::click(window, "Runs");
    test::withFileChosen(runs.folder / "two.db", [&] { test::click(window, "Merge…"); });
    CHECK(comesToSay(window, "Added 1 run; 1 already here"));
    CHECK(listsRuns(table, {"3", "4", "1"}));
    test::click(window, "Check");
    CHECK(comesToSay(window, "sound: 3 runs"));
}

TEST_CASE("failures are grouped by cause, and lead to their runs and their replay")
{
    test::StoredRuns runs;
    runs.setFaulty(true);
    runs.run({.steps = 100});
    runs.run({.steps = 100});
    runs.setFaulty(false);
    runs.run({.steps = 100});
    Shell& window = runs.open("History");
    test::click(window, "Failures");
    auto& causes = test::named<QTableWidget>(window, "Failures by cause");
    REQUIRE(test::waitUntil([&] { return causes.rowCount() == 1; }));
    CHECK(causes.item(0, 2)->text() == "Passed since");
    CHECK(causes.item(0, 3)->text() == "2");
    test::click(window, "Show its runs");
    auto& table = test::named<QTableView>(window, "Runs");
    CHECK(listsRuns(table, {"2", "1"}));
    test::click(window, "Show all runs");

    test::click(window, "Coverage");
    CHECK(comesToSay(window, "4 of 4 pairs"));
    test::click(window, "Runs");
    REQUIRE(listsRuns(table, {"3", "2", "1"}));
    clickRow(table, 2);
    QTest::keyClick(&table, Qt::Key_Return);
    CHECK(test::waitUntil([&] { return window.currentPageId() == "replay"; }));
    auto& picker = test::named<QComboBox>(window, "Run to replay");
    CHECK(test::waitUntil([&] { return picker.currentText().contains("run 1"); }));
}

TEST_CASE("the open page follows eight writers, and none of them is refused")
{
    test::StoredRuns runs;
    Shell& window = runs.open("History");
    CHECK(comesToSay(window, "No runs yet"));
    test::screenshot(window, "history-empty");
    std::array<QProcess, 8> writers;
    for (QProcess& writer : writers) {
        writer.start(QString(test::buildRoot()) + "/bin/covey",
                     {"run", QString::fromStdString(runs.folder / "tally.agent.json"), "--steps", "20000"});
    }
    for (QProcess& writer : writers) {
        REQUIRE(test::waitUntil([&] { return writer.state() == QProcess::NotRunning; }, 300));
        CHECK(writer.exitCode() == 0);
        CHECK(QString(writer.readAllStandardError()) == "");
    }
    const QAbstractItemModel& model = *test::named<QTableView>(window, "Runs").model();
    CHECK(test::waitUntil(
        [&] { return model.match(model.index(0, RunTableModel::Status), Qt::DisplayRole, "Passed", -1).size() == 8; }));
}

TEST_CASE("a file that is no history is named on both pages")
{
    test::StoredRuns runs;
    runs.run({.steps = 1});
    runs.folder.write(".covey/history.db", std::string(5000, 'x'));
    Shell& window = runs.open("History");
    CHECK(comesToSay(window, "not a Covey history"));
    test::click(window, "Replay");
    CHECK(comesToSay(window, "not a Covey history"));
}

} // namespace covey
