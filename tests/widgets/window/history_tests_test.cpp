#include "core/features/import/import_reports.h"
#include "tests/widgets/window/stored_runs.h"
#include "widgets/history/selection_model.h"
#include "widgets/history/verdict_grid.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QSlider>

#include <random>

namespace covey {
namespace {

/// 60 builds of a shop. `tax` is broken now, `sync` is flaky, `legacy` has not run for long, and `import` has slowed.
std::string shopResults()
{
    std::string rows = "cycle,test,duration_s,verdict,commit,message\n";
    std::mt19937 noise(4);
    for (int cycle = 1; cycle <= 60; ++cycle) {
        for (int number = 0;
             const std::string file : {"cart", "import", "legacy", "login", "search", "stock", "sync", "tax"}) {
            for (const std::string name : {"empty", "large_order", "rounding", "twice"}) {
                const bool fails = (file == "tax" && name != "empty" && (cycle > 57 || cycle / 3 == 10))
                    || (file == "sync" && name == "twice" && noise() % 4 == 0)
                    || (file == "cart" && name > "r" && cycle / 2 == 22)
                    || (file == "stock" && name == "empty" && cycle % 19 == 12);
                const double usual = (++number * 7 % 11 + 1) * 0.2
                    * (file == "import" && name == "large_order" ? (cycle > 38 ? 26 : 20) : 1);
                if (file != "legacy" || cycle < 45) {
                    rows += QString("%1,tests/test_%2.py::test_%3,%4,%5,%6,%7\n")
                                .arg(400 + cycle)
                                .arg(file.c_str(), name.c_str())
                                .arg(usual * (1 + noise() % 60 / 1000.0))
                                .arg(fails                                                   ? "fail"
                                         : file == "search" && name == "twice" && cycle > 52 ? "skip"
                                                                                             : "pass")
                                .arg(0x1000000 + cycle * 2654435, 0, 16)
                                .arg(fails ? "assert 19.99 == 20.0" : "")
                                .toStdString();
                }
            }
        }
    }
    return rows;
}

void dropFileOn(QWidget& window, const std::string& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QString::fromStdString(path))});
    QDragEnterEvent enter({600, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({600, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &drop);
}

bool soonSays(const QWidget& window, const QString& words)
{
    return test::waitUntil([&] { return test::showsText(window, words); });
}

struct ShopHistory : test::StoredRuns {
    ShopHistory()
    {
        folder.write("shop.csv", shopResults());
        REQUIRE(importReports(history, std::array{folder / "shop.csv"}));
    }
};

} // namespace

TEST_CASE("a dropped report is imported, and its tests are sorted into kinds")
{
    test::StoredRuns runs;
    runs.folder.write("shop.csv", shopResults());
    runs.folder.write("bad.xml", "<testsuite>");
    Shell& window = runs.open("Timing");
    dropFileOn(window, runs.folder / "shop.csv");
    CHECK(soonSays(window, "Imported 60 cycles"));
    auto& grid = test::named<VerdictGrid>(window, "Verdicts");
    const QAbstractItemModelTester tester(grid.model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    REQUIRE(grid.model()->rowCount() == 32);
    const auto first = [&] { return grid.model()->index(0, 0).data().toString(); };

    test::click(window, "Flaky");
    CHECK(first() == "tests/test_sync.py::test_twice");
    test::click(window, "Slow");
    CHECK(first() == "tests/test_import.py::test_large_order");
    test::click(window, "Forgotten");
    CHECK(grid.model()->rowCount() == 4);
    test::click(window, "All");
    QTest::keyClicks(&test::named<QLineEdit>(window, "Find a test"), "TAX.py::test_round");
    REQUIRE(grid.model()->rowCount() == 1);
    QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.cellRect(0, 2).center());
    CHECK((soonSays(window, "458") && test::showsText(window, "assert 19.99 == 20.0")));
    QTest::keyClick(&grid, Qt::Key_Left);
    CHECK((soonSays(window, "457") && !test::showsText(window, "assert 19.99")));
    CHECK(grid.table()[1].mid(57) == QStringList{"pass", "fail", "fail", "fail"});

    dropFileOn(window, runs.folder / "shop.csv");
    CHECK(soonSays(window, "add nothing"));
    dropFileOn(window, runs.folder / "bad.xml");
    CHECK(soonSays(window, "ends too soon"));
}

TEST_CASE("the budget moves the selection, which is copied and run")
{
    ShopHistory runs;
    Shell& window = runs.open("History");
    test::click(window, "Selection");
    const auto& model = *qobject_cast<SelectionModel*>(test::named<QTableView>(window, "Selected tests").model());
    CHECK(model.selection().selected.at(0).name.starts_with("tests/test_tax.py"));
    CHECK(model.selection().selected.size() < 28);
    CHECK(soonSays(window, "Failing cycles caught"));
    QTest::keyClick(&test::named<QSlider>(window, "Budget"), Qt::Key_End);
    REQUIRE(test::waitUntil([&] { return model.selection().selected.size() == 28; }));
    test::trigger(window, "Copy the Arguments for pytest");
    CHECK(QApplication::clipboard()->text().count("'tests/") == 28);

    runs.setFaulty(true);
    runs.folder.write("CTestTestfile.cmake", "add_test(holds true)\nadd_test(breaks false)\n");
    runs.folder.write(
        "unit.agent.json",
        R"({"covey": 1, "name": "unit", "target": {"driver": "suite", "framework": "ctest", "path": "."}})");
    window.context().rescanAgents();
    REQUIRE(test::waitUntil([&] { return window.context().agents().size() == 2; }));
    test::click(window, "Run selection");
    CHECK(soonSays(window, "3 tests ran, and 2 failed."));
    test::click(window, "Tests");
    CHECK(soonSays(window, "61 cycles"));
}

TEST_CASE("with no suite, running the selection offers to set a runner up, and then gives its verdict")
{
    ShopHistory runs;
    runs.folder.write("CTestTestfile.cmake", "add_test(holds true)\nadd_test(breaks false)\n");
    Shell& window = runs.open("History");
    test::click(window, "Selection");
    test::click(window, "Run selection");
    CHECK(soonSays(window, "Nothing ran"));
    test::screenshot(window, "selection-no-runner");
    test::click(window, "Set up a runner…");
    auto& path = test::named<QLineEdit>(window, "Path");
    CHECK(test::named<QComboBox>(window, "Framework").currentText() == "CTest");
    QTest::keyClicks(&path, "/absent");
    test::click(window, "Create and run");
    CHECK(soonSays(window, "no file or folder './absent'"));
    test::screenshot(*path.window(), "runner-dialog");
    path.selectAll();
    QTest::keyClicks(&path, ".\r");
    CHECK(soonSays(window, "Failed · "));
    CHECK(soonSays(window, "ran, and 1 failed."));
    CHECK(test::waitUntil([&] { return window.context().agents().size() == 2; }));
    test::screenshot(window, "selection-ran");

    runs.folder.write("CTestTestfile.cmake", "add_test(off false)\nset_tests_properties(off PROPERTIES DISABLED ON)");
    test::click(window, "Run selection");
    CHECK(soonSays(window, "Inconclusive · "));
    CHECK(soonSays(window, "every test was skipped"));
    test::screenshot(window, "selection-inconclusive");
}

TEST_CASE("a test that has slowed is first on the Timing page, until that is accepted")
{
    ShopHistory runs;
    Shell& window = runs.open("Timing");
    CHECK(test::named<QListWidget>(window, "Commands by time").item(0)->text()
          == "tests/test_import.py::test_large_order");
    CHECK(soonSays(window, "longer than it used to"));
    test::trigger(window, "&Accept as Baseline");
    CHECK(soonSays(window, "is a test, timed in 60 cycles"));
}

TEST_CASE("pictures of tests and their selection", "[.screenshots]")
{
    ShopHistory runs;
    Shell& window = runs.open("Timing");
    REQUIRE(soonSays(window, "longer than it used to"));
    test::screenshot(window, "timing-test");
    test::click(window, "History");
    test::click(window, "Tests");
    REQUIRE(soonSays(window, "60 cycles"));
    test::screenshot(window, "tests");
    test::click(window, "Selection");
    REQUIRE(soonSays(window, "Failing cycles caught"));
    test::screenshot(window, "selection");
}

} // namespace covey
