#include "app/workbench/workbench.h"
#include "tests/widgets/support/window_support.h"
#include "widgets/common/words.h"
#include "widgets/explore/run_headline.h"
#include "widgets/source/share_list.h"
#include "widgets/source/source_text.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QProcess>
#include <QPushButton>

namespace covey::test {
namespace {

constexpr auto postageSource = R"c(/* What a parcel costs to send, in cents. */
#include <stdbool.h>

static int by_weight(int grams)
{
    int cents = 495;
    for (int over = grams - 2000; over > 0; over -= 5000)
        cents += 350;
    return cents;
}

int postage(int grams, int zone, bool express)
{
    if (grams <= 0 || grams > 31500)
        return -1;
    int cents = by_weight(grams);
    switch (zone) {
    case 1: break;
    case 2: cents += 900; break;
    case 3: cents *= 3; break;
    default:
        // Not served.
        return -1;
    }
    if (express && zone == 1)
        cents += 600;
    return cents;
}

int refund(int cents, int days_late)
{
    if (days_late < 3)
        return 0;
    return days_late > 10 ? cents : cents / 2;
}
)c";

constexpr auto postageAgent = R"json({"covey": 1, "name": "postage",
  "purpose": {"goals": [{"cover": "branches", "of": "postage.c:postage"}, {"cover": "lines", "of": "postage.c"}]},
  "target": {"driver": "native", "library": "./libpostage.so",
             "functions": ["int postage(int grams, int zone, bool express)"]},
  "commands": [{"name": "quote", "act": "sut.postage(any.int(1, 40000), any.int(1, 3), any.bool())"}]})json";

constexpr auto postageTests = R"cmake(add_test(quotes/home ./quote 500 1)
add_test(quotes/abroad ./quote 9000 2)
add_test([[refunds <late>]] sh -c [[echo "refund(990, 11) is 495, not 990"; test -e mended]])
add_test(labels/print sh -c [[kill -SEGV $$]])
add_test(labels/colour false)
set_tests_properties(labels/colour PROPERTIES DISABLED ON)
)cmake";

struct PostageWindow {
    Folder folder;
    std::unique_ptr<Shell> shell = makeWorkbench();

    PostageWindow()
    {
        folder.write("postage.c", postageSource);
        folder.write("quote.c",
                     "#include <stdlib.h>\nint postage(int, int, _Bool);\nint main(int n, char** words)\n{\n"
                     "    return postage(atoi(words[1]), atoi(words[2]), 0) < 0;\n}\n");
        folder.write("CTestTestfile.cmake", postageTests);
        folder.write("postage.agent.json", postageAgent);
        folder.write(
            "tests.agent.json",
            R"({"covey": 1, "name": "tests", "target": {"driver": "suite", "framework": "ctest", "path": "."}})");
        REQUIRE(QProcess::execute("sh",
                                  {"-c",
                                   "cd \"$0\" && cc --coverage -shared -fPIC -o libpostage.so postage.c"
                                   " && cc --coverage -o quote quote.c postage.c",
                                   toQt(folder.path())})
                == 0);
        showWindow(*shell);
    }

    void open(const std::string& agent) { shell->context().openPath(toQt(folder / (agent + ".agent.json"))); }
    bool waitFor(const QString& headline)
    {
        return waitUntil([&] { return named<RunHeadline>(*shell, "Run").headline() == headline; });
    }
    bool shows(const QString& words)
    {
        return waitUntil([&] { return showsText(*shell, words); });
    }
    static void clickRow(QAbstractItemView& list, const QString& name)
    {
        QModelIndexList found;
        REQUIRE(waitUntil([&] {
            found = list.model()->match(list.model()->index(0, 0), Qt::DisplayRole, name, 1,
                                        Qt::MatchExactly | Qt::MatchRecursive);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            return !found.isEmpty() && list.indexAt(list.visualRect(found[0]).center()) == found[0];
        }));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(found[0]).center());
    }
};

} // namespace

TEST_CASE_METHOD(PostageWindow, "the source shows what a run missed, and leads to the step that reached a line")
{
    open("postage");
    click(*shell, "Source");
    REQUIRE(shows("No code has been measured yet"));
    screenshot(*shell, "source-empty");
    click(*shell, "Run with coverage");
    REQUIRE(waitFor("Passed"));
    auto& text = named<SourceText>(*shell, "Source");
    REQUIRE(shows("3 of 4 branches"));
    CHECK(text.currentLine() == 14);

    std::vector<std::uint32_t> gaps;
    for (int jump = 0; jump < 4; ++jump) {
        QTest::keyClick(shell.get(), Qt::Key_F4);
        gaps.push_back(text.currentLine());
    }
    CHECK(gaps == std::vector<std::uint32_t>{17, 21, 30, 14});
    screenshot(*shell, "source");

    clickRow(named<ShareList>(*shell, "Files"), "refund");
    CHECK(shows("Line 30 never ran"));
    clickRow(named<ShareList>(*shell, "Files"), "by_weight");
    REQUIRE(shows("Line 4 ran"));
    const auto buttons = shell->findChildren<QPushButton*>();
    const auto replay
        = std::ranges::find_if(buttons, [](const QPushButton* each) { return each->text().startsWith("Replay step"); });
    REQUIRE(replay != buttons.end());
    click(*shell, (*replay)->text());
    CHECK(waitUntil([&] { return !text.isVisible(); }));
}

TEST_CASE_METHOD(PostageWindow, "a suite runs, says why tests failed, runs them again, and shows what each covers")
{
    open("tests");
    REQUIRE(shows("No test has run yet"));
    screenshot(*shell, "suite-empty");
    click(*shell, "Source");
    click(*shell, "Run with coverage");
    REQUIRE(waitFor("Failed"));
    click(*shell, "Tests");
    auto& tests = named<QTreeView>(*shell, "Tests");
    CHECK(named<QPlainTextEdit>(*shell, "Output").toPlainText() == "refund(990, 11) is 495, not 990");
    CHECK(tests.model()->rowCount() == 5);
    screenshot(*shell, "suite");

    clickRow(tests, "quotes/home");
    click(*shell, "Show What It Covers");
    REQUIRE(waitUntil([&] { return named<QComboBox>(*shell, "Coverage of").currentText() == "quotes/home"; }));
    auto& text = named<SourceText>(*shell, "Source");
    CHECK(waitUntil([&] { return text.describe(19) == "Line 19 never ran"; }));
    clickRow(named<ShareList>(*shell, "Covered by"), "quotes/abroad");
    CHECK(waitUntil([&] { return text.describe(19) == "Line 19 ran"; }));
    screenshot(*shell, "source-of-test");

    folder.write("mended", "");
    click(*shell, "Tests");
    click(*shell, "Run the Failed Tests Again");
    REQUIRE(waitUntil([&] { return tests.model()->rowCount() == 2; }));
    REQUIRE(waitFor("Failed"));
    CHECK(tests.model()->index(1, 0).data().toString() == "refunds <late>");
    CHECK(tests.model()->index(1, 1).data().toString() == "Passed");
}

TEST_CASE_METHOD(PostageWindow, "History shows a report's source, though it was measured on another machine")
{
    const std::string report = folder.write("ci.info", "SF:/ci/build/postage.c\nDA:6,7\nDA:8,0\nend_of_record\n");
    open("postage");
    REQUIRE(QProcess::execute(toQt(buildRoot()) + "/bin/covey",
                              {"history", "import", toQt(report), "--history", shell->context().historyPath()})
            == 0);
    shell->context().showPage("history");
    click(*shell, "Coverage");
    click(*shell, "Source");
    CHECK(shows("Line 8 never ran"));
    CHECK(named<SourceText>(*shell, "Source").toPlainText() == postageSource);
    screenshot(*shell, "source-in-history");
}

} // namespace covey::test
