#include "core/base/random.h"
#include "core/features/author/agent_edits.h"
#include "tests/widgets/window/designing.h"
#include "widgets/canvas/canvas.h"

#include <QImage>

namespace covey::test {
namespace {

QPoint pointOfMode(const Canvas& canvas, std::size_t mode)
{
    return canvas.transform().map(canvas.diagram().boxes.at(mode).center()).toPoint();
}

/// A ring of 30 modes, and 70 more commands: loops, parallel ones, and jumps ahead or back.
std::string tangledAgent(std::uint64_t seed)
{
    JsonEditor editor(blankAgent("tangle"));
    Random random(seed);
    const auto mode = [](std::uint64_t index) { return Value::string("screen_" + std::to_string(index % 30)); };
    for (std::uint64_t index = 0; index < 100; ++index) {
        const std::uint64_t from = index < 30 ? index : random.below(30);
        const std::uint64_t to = from
            + (index < 30       ? 1
                   : index < 45 ? 0
                   : index < 90 ? 27 + random.below(7)
                                : random.below(30));
        editor.append(
            "commands",
            Value::record(
                {{"name", Value::string("action_" + std::to_string(index))}, {"from", mode(from)}, {"to", mode(to)}}));
        if (index < 30) {
            editor.append("modes", Value::record({{"name", mode(index)}}));
        }
    }
    return editor.text();
}

} // namespace

TEST_CASE_METHOD(Designing, "a machine of three modes is drawn on the canvas, and runs")
{
    makeBlankAgent("light");
    showTab("Canvas");
    auto& canvas = named<Canvas>(*shell, "Canvas");
    screenshot(*shell, "design-canvas-empty");
    for (const auto& [name, point] :
         {std::pair("red\n", QPoint(140, 130)), {"green\n", {500, 130}}, {"amber\n", {320, 380}}}) {
        QTest::mouseDClick(canvas.viewport(), Qt::LeftButton, {}, point);
        type(name);
    }
    drag(*canvas.viewport(), pointOfMode(canvas, 0), pointOfMode(canvas, 1));
    type("go\n");
    const QPoint rim(0, 26);
    drag(*canvas.viewport(), pointOfMode(canvas, 1) + rim, pointOfMode(canvas, 2));
    type("warn\n");
    drag(*canvas.viewport(), pointOfMode(canvas, 0) - rim, pointOfMode(canvas, 0));
    type("wait\n");
    drag(*canvas.viewport(), pointOfMode(canvas, 2), pointOfMode(canvas, 0));
    type("stop");
    screenshot(*shell, "design-canvas");
    CHECK(canvas.table().mid(1)
          == QList<QStringList>{
              {"red", "wait", "red"}, {"red", "go", "green"}, {"green", "warn", "amber"}, {"amber", "stop", "red"}});

    const Json report = saveAndRun();
    CHECK(stringOf(report.find("verdict")) == "passed");
    CHECK((JsonPath("coverage") / "commands" / "covered").in(report)->integer == 4);

    const QPoint green = pointOfMode(canvas, 1);
    const QPoint amber = pointOfMode(canvas, 2);
    drag(*canvas.viewport(), {20, 20}, {620, 200});
    CHECK(canvas.selection().modes == std::set<std::size_t>{0, 1});
    drag(*canvas.viewport(), pointOfMode(canvas, 0), pointOfMode(canvas, 0) + QPoint(0, 50));
    CHECK((pointOfMode(canvas, 1) == green + QPoint(0, 50) && pointOfMode(canvas, 2) == amber));
    QTest::mouseClick(canvas.viewport(), Qt::LeftButton, {}, amber);
    screenshot(*shell, "design-mode");
    press(Qt::Key_Delete);
    CHECK(namesOf(document().find("commands")) == std::vector<std::string>{"go", "wait"});
    press(Qt::Key_Z, Qt::ControlModifier);
    press(Qt::Key_Z, Qt::ControlModifier);
    CHECK_FALSE(document().isModified());
}

TEST_CASE_METHOD(Designing, "with 30 modes and 100 commands, no label covers another or a mode")
{
    const int seed = GENERATE(1, 2, 3);
    openAgent("tangle", tangledAgent(seed));
    showTab("Canvas");
    auto& canvas = named<Canvas>(*shell, "Canvas");
    REQUIRE(waitUntil([&] { return !canvas.isArranging(); }));
    CHECK_FALSE(document().isModified());
    std::vector<QRectF> rects = canvas.diagram().boxes;
    int overlaps = 0;
    for (const Diagram::Route& route : canvas.diagram().routes) {
        overlaps += static_cast<int>(
            std::ranges::count_if(rects, [&](const QRectF& other) { return other.intersects(route.label); }));
        rects.push_back(route.label);
    }
    CHECK(overlaps == 0);
    if (seed == 1) {
        const QString pictures = toQt(folder.path());
        REQUIRE(exportView(canvas, pictures + "/tangle.png"));
        REQUIRE(exportView(canvas, pictures + "/tangle.svg"));
        CHECK(QImage(pictures + "/tangle.png").width() >= canvas.diagram().bounds.width());
        CHECK_THAT(readFile(pictures.toStdString() + "/tangle.svg").value(), Catch::Contains("action_99"));
        click(*shell, "Arrange");
        CHECK(waitUntil([&] { return stored(JsonPath("modes") / 29 / "at") != "nothing"; }));
    }
}

TEST_CASE_METHOD(Designing, "the picture of the canvas", "[.screenshots]")
{
    shell->resize(1440, 900);
    openAgent("screens", tangledAgent(1));
    showTab("Canvas");
    REQUIRE(waitUntil([&] { return !named<Canvas>(*shell, "Canvas").isArranging(); }));
    screenshot(*shell, "design-tangle");
}

} // namespace covey::test
