#include "core/base/text.h"
#include "tests/widgets/window/designing.h"

#include <QTreeWidget>

namespace covey::test {
namespace {

constexpr auto stackModule = R"python(
class Stack:
    def __init__(self): self._items = []
    def __len__(self): return len(self._items)
    def __iter__(self): return iter(self._items)
    def push(self, x: int): self._items.append(x)
    def pop(self): return self._items.pop()

class Sealed:
    def __init__(self): raise RuntimeError("no licence")
    def peek(self): return 1
)python";

struct Probing : Designing {
    QWidget& wizard() const { return named(*shell, "New Agent"); }
    void discover(const QString& module) const
    {
        click(*shell, "New agent…");
        REQUIRE(waitUntil([&] { return QApplication::activeWindow() == &wizard(); }));
        fill("Module", module + "\n");
        named<QTreeWidget>(*shell, "What was found");
    }
    QTreeWidget& probe() const
    {
        click(*shell, "Probe");
        return named<QTreeWidget>(*shell, "What was learned");
    }
    static QTreeWidgetItem& row(const QTreeWidget& tree, const QString& start)
    {
        const QList<QTreeWidgetItem*> found = tree.findItems(start, Qt::MatchStartsWith | Qt::MatchRecursive);
        INFO(start.toStdString());
        REQUIRE(found.size() == 1);
        return *found.front();
    }
    /// Gives the law's line, as it is shown.
    std::string untick(QTreeWidget& tree, QTreeWidgetItem* law) const
    {
        REQUIRE(law != nullptr);
        tree.scrollToItem(law);
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualItemRect(law).center());
        press(Qt::Key_Space);
        CHECK(law->checkState(0) == Qt::Unchecked);
        return named<QLabel>(*shell, "The law's line").text().toStdString();
    }
    static bool hasLaw(const Json* checks, const std::string& line)
    {
        return std::ranges::any_of(stringsOf(checks),
                                   [&](const std::string& each) { return each.starts_with(line + " //"); });
    }
    const Json* assertionsOf(const std::string& method) const
    {
        for (const Json& command : document().find("commands")->children) {
            if (stringOf(command.find("name")).ends_with(method)) {
                return command.find("assert");
            }
        }
        FAIL("there is no command for " << method);
        return nullptr;
    }
};

} // namespace

TEST_CASE_METHOD(Probing, "the draft has the laws that are left ticked")
{
    folder.write("stack.py", stackModule);
    discover("stack.py");
    QTreeWidget& laws = probe();
    CHECK_FALSE(row(laws, "Stack").text(1).isEmpty());
    CHECK(row(laws, "Sealed.peek").parent()->text(0) == "Left out");
    CHECK(row(laws, "Sealed.peek").text(1).contains("no licence"));
    CHECK(row(laws, "push").child(0)->text(1).startsWith("held in "));

    const std::string ofPush = untick(laws, row(laws, "push").child(0));
    const std::string shared = untick(laws, row(laws, "After every call").child(0));
    laws.setCurrentItem(row(laws, "pop").child(0));
    const std::string ofPop = named<QLabel>(*shell, "The law's line").text().toStdString();
    screenshot(wizard(), "design-wizard-laws");
    finishWizard();
    CHECK(hasLaw(assertionsOf("pop"), ofPop));
    CHECK_FALSE(hasLaw(assertionsOf("push"), ofPush));
    CHECK_FALSE(hasLaw(document().find("invariants"), shared));
    CHECK(stringOf(saveAndRun().find("verdict")) == "passed");
}

TEST_CASE_METHOD(Probing, "a law that failed in some probes is marked as a likely finding")
{
    folder.write(
        "stack.py",
        replaceAll(stackModule, "return len(self._items)", "return len(self._items) + (len(self._items) == 5)"));
    discover("stack.py");
    CHECK_FALSE(probe().findItems("a likely finding", Qt::MatchEndsWith | Qt::MatchRecursive, 1).isEmpty());
    CHECK(showsText(*shell, "likely finding"));
    screenshot(wizard(), "design-wizard-finding");
    finishWizard();
    CHECK(stringOf(saveAndRun().find("verdict")) == "failed");
}

TEST_CASE_METHOD(Probing, "probing shows its progress, can be stopped, and starts again from other ticks")
{
    folder.write("slow.py",
                 "import time\ndef quick(n: int): return n\n"
                 "def crawl(n: int):\n    until = time.monotonic() + 0.05\n    while time.monotonic() < until: pass\n");
    discover("slow.py");
    click(*shell, "All");
    click(*shell, "Probe");
    auto& log = named<QListWidget>(*shell, "What probing has done");
    REQUIRE(waitUntil([&] { return log.count() > 0; }));
    CHECK(log.item(0)->text().startsWith("Functions: "));
    click(*shell, "Stop");

    fill("Filter what was found", "crawl");
    click(*shell, "None");
    row(probe(), "quick");
    click(*shell, "Back");
    CHECK(showsText(*shell, "1 of 2 ticked"));
    probe();
    finishWizard();
    CHECK(namesOf(document().find("commands")) == std::vector<std::string>{"quick"});
}

TEST_CASE_METHOD(Probing, "commands that are added leave the agent's own names alone")
{
    folder.write("stack.py", stackModule);
    openAgent("own", R"json({"covey": 1, "name": "own", "target": {"driver": "python", "module": "./stack.py"},
      "constants": {"span": "wide"}, "state": {"model": "mine", "stack": 7}, "reset": "stack = 8",
      "commands": [{"name": "idle"}], "invariants": "model == 'mine' && stack == 8"})json");
    showTab("Commands");
    click(*shell, "From the target…");
    click(*shell, "All");
    probe();
    finishWizard("Add");
    CHECK(assertionsOf("pop") != nullptr);
    CHECK(stored(JsonPath("target") / "confined") == "true");
    CHECK(stringOf(saveAndRun().find("verdict")) == "passed");
}

} // namespace covey::test
