#include "core/model/value/value_text.h"
#include "tests/widgets/window/designing.h"
#include "widgets/design/command_cards.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTreeWidget>

namespace covey::test {
namespace {

const std::string dequeOfTheManual = R"j({
  "covey": 1,
  "name": "deque",
  "purpose": {
    "summary": "A bounded deque returns what was put in, in order.",
    "goals": [{"cover": "pairs"}, {"reach": "size(model) == capacity"}]
  },
  "target": {"driver": "python", "module": "collections"},
  "constants": {"capacity": 8},
  "state": {"q": null, "model": []},
  "reset": "q = sut.deque([], capacity)",
  "commands": [
    {
      "name": "push",
      "condition": "size(model) < capacity",
      "arrange": "x = any.int(-9, 9)",
      "act": "q.append(x)",
      "assert": "size(q) == size(model) + 1",
      "adapt": "model += [x]",
      "timing": {"expect": "constant"}
    },
    {
      "name": "pop",
      "condition": "size(model) > 0",
      "act": "got = q.pop()",
      "assert": "got == model.last()",
      "adapt": "model = model.slice(0, size(model) - 1)"
    },
    {
      "name": "pop_empty",
      "condition": "size(model) == 0",
      "act": "r = attempt(q.pop())",
      "assert": "r.error == 'IndexError'"
    }
  ],
  "invariants": ["data(q) == model"],
  "willingness": {"ask": 0.5, "give": 0.5}
}
)j";

struct DesigningDeque : Designing {
    DesigningDeque() { openAgent("deque", dequeOfTheManual); }

    std::vector<std::string> commandNames() const { return namesOf(document().find("commands")); }
};

} // namespace

TEST_CASE_METHOD(Designing, "the deque agent is built from nothing with the mouse and the keyboard, and passes")
{
    screenshot(*shell, "design-nothing");
    makeBlankAgent("deque");
    choose("Driver", "Python module");
    fill("Module", "collections");
    click(*shell, "Try the target");
    REQUIRE(waitUntil([&] { return showsText(*shell, "The target started"); }));
    screenshot(*shell, "design-target");

    showTab("State");
    click(*shell, "Add variable");
    type("q");
    click(*shell, "Add variable");
    type("model\t[]");
    click(*shell, "Add constant");
    type("capacity\t8");
    fill("Reset", "q = sut.deque([], capacity)");
    screenshot(*shell, "design-state");

    showTab("Commands");
    click(*shell, "Add the first command");
    type("push\tsize(model) < capacity\tx = any.int(-9, 9)\tq.append(x)\tsize(q) == size(model) + 1\tmodel += [x]");
    choose("Timing", "Stays constant");
    click(*shell, "Add command");
    type("pop\tsize(model) > 0\t\tgot = q.pop()\tgot == model.last()\tmodel = model.slice(0, size(model) - 1)");
    press(Qt::Key_K, Qt::ControlModifier);
    type("pop_empty\tsize(model) == 0\t\tr = attempt(q.pop())\tr.error == 'IndexError'");

    showTab("Checks");
    fill("Invariants", "data(q) == model");
    screenshot(*shell, "design-checks");
    showTab("Purpose");
    fill("Summary", "A bounded deque returns what was put in, in order.");
    click(*shell, "Add goal");
    click(*shell, "Add goal");
    choose("Goal", "Reach a state where");
    fill("State to reach", "size(model) == capacity");
    screenshot(*shell, "design-purpose");
    showTab("Willingness");
    for (const char* slider : {"Ask", "Give"}) {
        QTest::keyClick(&named<QSlider>(*shell, slider), Qt::Key_Right);
        QTest::keyClick(&named<QSlider>(*shell, slider), Qt::Key_Left);
    }
    screenshot(*shell, "design-willingness");

    const Json report = saveAndRun();
    CHECK(readFile(folder / "deque.agent.json").value() == dequeOfTheManual);
    CHECK(stringOf(report.find("verdict")) == "passed");
    CHECK(report.find("goal_met")->boolean);
}

TEST_CASE_METHOD(DesigningDeque, "an error shows under its field while typing, and Ctrl+Z takes the typing back")
{
    openCard(1);
    fill("Assert", "got == modle.last()");
    CHECK_THAT(named(*shell, "Assert").accessibleDescription().toStdString(), Catch::Contains("modle"));
    CHECK(named<QPlainTextEdit>(*shell, "Assert").extraSelections().at(0).cursor.selectedText() == "modle");
    screenshot(*shell, "design-error");

    showTab("Purpose");
    press(Qt::Key_F8);
    CHECK(QApplication::focusWidget() == &named(*shell, "Assert"));
    while (document().isModified()) {
        const std::string before = document().text();
        press(Qt::Key_Z, Qt::ControlModifier);
        REQUIRE(document().text() != before);
    }
    CHECK(named<QPlainTextEdit>(*shell, "Assert").toPlainText() == "got == model.last()");
}

TEST_CASE_METHOD(DesigningDeque, "code is completed, its signature is hinted, and F1 explains it")
{
    openCard(0);
    fill("Adapt", "model = mod\t.s");
    screenshot(*shell, "design-completion");
    type("li\n0, ");
    CHECK(stored(JsonPath("commands") / std::size_t{0} / "adapt") == "\"model = model.slice(0, \"");
    CHECK_THAT(named<QLabel>(*shell, "Signature").text().toStdString(), Catch::Contains(">to</b>"));
    screenshot(*shell, "design-signature");
    for (int back = 0; back < 6; ++back) {
        press(Qt::Key_Left);
    }
    press(Qt::Key_F1);
    CHECK(named<QTextEdit>(*shell, "Language reference").toPlainText().contains("list.slice(from, to)"));
    named<QLineEdit>(*shell, "Search the built-ins").clear();
    screenshot(named(*shell, "languageHelp"), "design-help");
}

TEST_CASE_METHOD(DesigningDeque, "renaming in a table or with F2 updates every use")
{
    showTab("State");
    fill("Constant", "q");
    CHECK(showsText(*shell, "The name 'q' is taken"));
    type("uota");
    fill("Reset", "q");
    press(Qt::Key_Z, Qt::ControlModifier);
    press(Qt::Key_Home);
    press(Qt::Key_F2);
    type("queue\n");
    CHECK(stored("reset") == "\"queue = sut.deque([], quota)\"");
    CHECK(document().check().problems.empty());
    CHECK(document().text().find("capacity") == std::string::npos);
}

TEST_CASE_METHOD(DesigningDeque, "cards are dragged, duplicated, moved and deleted")
{
    auto& cards = named<CommandCards>(*shell, "Command cards");
    QApplication::processEvents();
    drag(cards, cards.cardRect(0).topLeft() + QPoint(20, 15), cards.cardRect(2).topLeft() + QPoint(20, 2));
    CHECK(commandNames() == std::vector<std::string>{"pop", "push", "pop_empty"});
    openCard(1);
    press(Qt::Key_D, Qt::ControlModifier);
    type("again");
    press(Qt::Key_Up, Qt::AltModifier);
    CHECK(commandNames() == std::vector<std::string>{"pop", "again", "push", "pop_empty"});
    click(*shell, "Delete");
    CHECK(commandNames() == std::vector<std::string>{"pop", "push", "pop_empty"});
    CHECK(cards.editor() == nullptr);
}

TEST_CASE_METHOD(DesigningDeque, "a command is tried against the live target, from a state that enables it")
{
    openCard(1);
    click(*shell, "Try");
    CHECK_THAT(named<QLabel>(*shell, "Locals").text().toStdString(), Catch::StartsWith("got = "));
    CHECK(named<QLabel>(*shell, "After").text() == "push");
    CHECK(showsText(*shell, "pop passed"));
    screenshot(*shell, "design-try");
    fill("Assert", "got == 99");
    click(*shell, "Try");
    CHECK(waitUntil([&] { return showsText(*shell, "pop failed: got == 99"); }));
}

TEST_CASE_METHOD(DesigningDeque, "the preview follows the model as it is typed")
{
    CHECK(waitUntil([&] { return showsText(*shell, "7 of 9 are possible"); }));
    CHECK(named<QLabel>(*shell, "Enabled at the start").text() == "push, pop_empty");
    openCard(1);
    fill("Condition", "size(model) > 8");
    CHECK(waitUntil([&] { return named<QLabel>(*shell, "Can never run").text() == "pop"; }));
    CHECK(named<QLabel>(*shell, "Dead ends").text().startsWith("1; the nearest is after push → push"));
}

TEST_CASE_METHOD(Designing, "the JSON is the same document, and keeps its line ends and byte order mark")
{
    const auto lamp = [](const std::string& name) {
        return "\xEF\xBB\xBF{\r\n  \"covey\": 1, \"commands\": [{\"name\": \"😀\xC2\xA0\"}],\r\n  " + name + "\r\n}";
    };
    openAgent("lamp", lamp(R"("name": "lamp")"));
    showTab("JSON");
    named(*shell, "JSON text").setFocus();
    press(Qt::Key_End, Qt::ControlModifier);
    press(Qt::Key_Left);
    press(Qt::Key_Left);
    type(",\n\"view\": ");
    CHECK_FALSE(document().isStructured());
    screenshot(*shell, "design-json");
    showTab("Checks");
    CHECK_FALSE(named(*shell, "View").isEnabled());
    showTab("JSON");
    named(*shell, "JSON text").setFocus();
    type("\"1\"");
    showTab("Checks");
    CHECK(named<QPlainTextEdit>(*shell, "View").toPlainText() == "1");
    CHECK(document().text() == lamp("\"name\": \"lamp\",\r\n  \"view\": \"1\""));
}

TEST_CASE_METHOD(DesigningDeque, "agents are duplicated, renamed, searched, deleted and brought back")
{
    pickItem("Agents", "deque");
    auto& list = named<QListWidget>(*shell, "Agents");
    list.actions().at(0)->trigger();
    pickItem("Agents", "deque-copy");
    press(Qt::Key_F2);
    type("ring\n");
    pickItem("Agents", "ring");
    CHECK(stored("name") == "\"ring\"");
    CHECK_FALSE(readFile(folder / "deque-copy.agent.json"));
    const std::string text = readFile(folder / "ring.agent.json").value();
    CHECK(text == document().text());

    press(Qt::Key_Delete);
    CHECK_FALSE(readFile(folder / "ring.agent.json"));
    click(*shell, "Undo delete");
    CHECK(readFile(folder / "ring.agent.json").value() == text);
    REQUIRE(waitUntil([&] { return list.count() == 2; }));
    fill("Search the agents", "RIN");
    // The folder may not have been read again since the file came back.
    CHECK(waitUntil([&] { return list.count() == 1; }));
}

TEST_CASE_METHOD(Designing, "the wizard drafts what is ticked, and more can be added later")
{
    folder.write("stats.py",
                 "def mean(values: list[int]):\n    '''The average.'''\n    return sum(values) / len(values)\n"
                 "def total(values: list[float]): return sum(values)\ndef show(view: memoryview): pass\n");
    click(*shell, "New agent…");
    REQUIRE(waitUntil([&] { return QApplication::activeWindow() == &named(*shell, "New Agent"); }));
    type("stats.py\n");
    auto& offers = named<QTreeWidget>(*shell, "What was found");
    CHECK(offers.topLevelItem(1)->child(0)->text(1) == "no draw makes a memoryview");
    screenshot(named(*shell, "New Agent"), "design-wizard");
    fill("Filter what was found", "mean");
    click(*shell, "None");
    click(*shell, "Probe");
    finishWizard();
    CHECK(namesOf(document().find("commands")) == std::vector<std::string>{"total"});
    CHECK(stringOf(saveAndRun().find("verdict")) == "passed");

    click(*shell, "From the target…");
    click(*shell, "All");
    click(*shell, "Probe");
    finishWizard("Add");
    CHECK(namesOf(document().find("commands")) == std::vector<std::string>{"total", "mean"});
    CHECK(stringOf((JsonPath("failure") / "command").in(saveAndRun())) == "mean");
}

TEST_CASE_METHOD(Designing, "the wizard finds a C library from the agent's folder, and confines the draft")
{
    folder.write("number.h", "typedef int number;");
    folder.write("twice.h", "#include <number.h>\nnumber twice(number n);\nint tidy(void);");
    folder.write("twice.c",
                 "int rmdir(const char*); int twice(int n) { return 2 * n; } int tidy() { return rmdir(\"\"); }");
    REQUIRE(QProcess::execute("cc", {"-shared", "-fPIC", toQt(folder / "twice.c"), "-o", toQt(folder / "libtwice.so")})
            == 0);
    click(*shell, "New agent…");
    REQUIRE(waitUntil([&] { return QApplication::activeWindow() == &named(*shell, "New Agent"); }));
    pickItem("Start from", "C or C++");
    fill("File", "twice.h");
    fill("Library", "libtwice.so");
    fill("Compiler flags", "-I.");
    click(*shell, "Discover");
    REQUIRE(waitUntil([&] { return showsText(*shell, "1 of 2 ticked"); }));
    auto& offers = named<QTreeWidget>(*shell, "What was found");
    CHECK(offers.topLevelItem(1)->text(0) == "Only on request");
    CHECK_FALSE(offers.topLevelItem(1)->data(0, Qt::CheckStateRole).isValid());
    screenshot(named(*shell, "New Agent"), "design-wizard-c");
    click(*shell, "Probe");
    REQUIRE(waitUntil([&] { return named<QTreeWidget>(*shell, "What was learned").isVisible(); }));
    screenshot(named(*shell, "New Agent"), "design-wizard-c-probed");
    finishWizard();
    CHECK(namesOf(document().find("commands")) == std::vector<std::string>{"twice"});
    CHECK(stringOf(document().find(JsonPath("target") / "library")) == "./libtwice.so");
    CHECK(document().find(JsonPath("target") / "confined")->boolean);
    CHECK(stringOf(saveAndRun().find("verdict")) == "passed");
}

TEST_CASE_METHOD(Designing, "the wizard takes a C++ source file, and its draft finds a wrong result")
{
    folder.write("queue.cpp", R"(#include <deque>
class Queue {
    std::deque<int> m_items;
public:
    using value_type = int;
    auto begin() const { return m_items.begin(); }
    auto end() const { return m_items.end(); }
    void push_back(int item) { m_items.push_back(item); }
    int front() const { return m_items.back(); }
};)");
    click(*shell, "New agent…");
    REQUIRE(waitUntil([&] { return QApplication::activeWindow() == &named(*shell, "New Agent"); }));
    pickItem("Start from", "C or C++");
    screenshot(named(*shell, "New Agent"), "design-wizard-cpp-empty");
    fill("File", "queue.cpp");
    click(*shell, "Discover");
    REQUIRE(waitUntil([&] { return showsText(*shell, "ticked"); }, 120));
    screenshot(named(*shell, "New Agent"), "design-wizard-cpp");
    click(*shell, "Probe");
    REQUIRE(waitUntil([&] { return named<QTreeWidget>(*shell, "What was learned").isVisible(); }, 120));
    finishWizard();
    CHECK(stringOf((JsonPath("failure") / "command").in(saveAndRun())) == "Queue.front");
}

TEST_CASE_METHOD(Designing, "the wizard takes a command line, and a folder of tests")
{
    folder.write("test_sums.py", "def test_sum():\n    assert 1 + 1 == 2\n");
    const auto [source, field, text, found, driver]
        = GENERATE(std::tuple("Command line", "Command", "sort", "1 of 1 ticked", "shell"),
                   std::tuple("Test suite", "Tests", "test_sums.py", "Tests of pytest", "suite"));
    click(*shell, "New agent…");
    REQUIRE(waitUntil([&] { return QApplication::activeWindow() == &named(*shell, "New Agent"); }));
    pickItem("Start from", source);
    fill(field, text);
    click(*shell, "Discover");
    REQUIRE(waitUntil([&, found = found] { return showsText(*shell, found); }));
    screenshot(named(*shell, "New Agent"), QString("design-wizard-") + driver);
    finishWizard();
    CHECK(stringOf(document().find(JsonPath("target") / "driver")) == driver);
}

TEST_CASE_METHOD(DesigningDeque, "the picture of a card", "[.screenshots]")
{
    shell->resize(1440, 900);
    openCard(1);
    click(*shell, "Try");
    REQUIRE(waitUntil([&] { return showsText(*shell, "pop passed"); }));
    screenshot(*shell, "design");
}

} // namespace covey::test
