#include "app/workbench/workbench.h"
#include "core/base/files.h"
#include "tests/widgets/support/window_support.h"
#include "widgets/data/data_page.h"
#include "widgets/data/diagram_view.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QListView>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTreeWidget>

namespace covey::test {
namespace {

struct DataWindow {
    Folder folder;
    std::unique_ptr<Shell> shell = makeWorkbench();

    DataWindow()
    {
        shell->context().setWorkspace(QString::fromStdString(folder.path()));
        showWindow(*shell);
        shell->showPage("data");
    }
    void open(const std::string& schema) const
    {
        shell->findChild<DataPage*>()->openFile(QString::fromStdString(folder.write("order.schema.json", schema)));
    }
    bool says(const QString& words) const
    {
        return waitUntil([&] { return showsText(*shell, words); });
    }
    DiagramView& drawn(const QString& name) const
    {
        auto& view = named<DiagramView>(*shell, name);
        REQUIRE(waitUntil([&] { return !view.diagram().boxes.empty() && view.isLaidOut(); }));
        return view;
    }
    void clickCoverage(const QString& name) const
    {
        auto& tree = named<QTreeWidget>(*shell, "Coverage");
        REQUIRE(waitUntil([&] { return !tree.findItems(name, Qt::MatchRecursive).empty(); }));
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {},
                          tree.visualItemRect(tree.findItems(name, Qt::MatchRecursive)[0]).center());
    }
};

constexpr const char* orderSchema
    = R"({"type": "object", "required": ["count"], "properties": {"count": {"type": "integer", "minimum": 1}}})";

} // namespace

TEST_CASE_METHOD(DataWindow, "a typed specification is met, leads to its instance, and is saved beside the schema")
{
    open(orderSchema);
    CHECK(drawn("Metamodel").diagram().boxes[0].lines == std::vector<std::string>{"count: integer"});
    click(*shell, "Specifications");
    auto& editor = named<QPlainTextEdit>(*shell, "Specifications");
    QTest::keyClick(&editor, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&editor, R"({"bulk": "cont == 4321"})");
    REQUIRE(says("did you mean 'count'"));
    QTest::keyClick(&editor, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&editor, R"({"bulk": "count == 4321"})");
    clickCoverage("bulk");
    auto& graph = named<DiagramView>(*shell, "Graph");
    CHECK(waitUntil(
        [&] { return !graph.diagram().boxes.empty() && graph.diagram().boxes[0].lines[0] == "count = 4321"; }));
    click(*shell, "Text");
    CHECK(named<QPlainTextEdit>(*shell, "Text").toPlainText().contains("4321"));
    click(*shell, "Specifications");
    click(*shell, "Save");
    CHECK(readFile(folder / "order.spec.json") == R"({"bulk": "count == 4321"})");
}

TEST_CASE_METHOD(DataWindow, "the instances and the near misses that are shown are exported")
{
    open(orderSchema);
    auto& count = named<QSpinBox>(*shell, "Instances");
    count.selectAll();
    QTest::keyClicks(&count, "7");
    QTest::keyClick(&count, Qt::Key_Return);
    QTest::keyClick(&named<QCheckBox>(*shell, "Near misses"), Qt::Key_Space);
    const QAbstractItemModel& rows = *named<QListView>(*shell, "Instances").model();
    REQUIRE(waitUntil([&] { return rows.rowCount() == 7 + 4; }));
    click(*shell, "Export Instances…");
    auto* dialog = shell->findChild<QFileDialog*>();
    REQUIRE(dialog != nullptr);
    dialog->setDirectory(QString::fromStdString(folder.path()));
    static_cast<QDialog*>(dialog)->accept();
    REQUIRE(says("Wrote 11 files"));
    CHECK(readFile(folder / "order-007.json"));
    CHECK(readFile(folder / "near-misses/rules.txt").value_or("").find("#/required/count") != std::string::npos);
}

TEST_CASE_METHOD(DataWindow, "an unsatisfiable schema is explained, and generated from once its file is mended")
{
    open(R"({"type": "integer", "minimum": 5, "maximum": 4})");
    REQUIRE(says("unsatisfiable"));
    folder.write("order.schema.json", R"({"enum": [4, 5]})");
    CHECK(says("2 of 2"));
}

TEST_CASE_METHOD(DataWindow, "pictures of the Data page", "[.screenshots]")
{
    screenshot(*shell, "data-empty");
    click(*shell, "Try an example");
    drawn("Metamodel");
    screenshot(*shell, "data");
    clickCoverage("a charger hemmed in");
    drawn("Graph");
    screenshot(*shell, "data-graph");
}

} // namespace covey::test
