#include "tests/widgets/support/window_support.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/graph/graph_layout.h"
#include "widgets/graph/graph_view.h"

#include <QApplication>
#include <QScrollBar>
#include <QToolTip>
#include <QWheelEvent>

#include <rapidcheck.h>

#include <cmath>

namespace covey::test {
namespace {

/// Red boxes, of which the one under the pointer is blue.
class BoxesView final : public GraphView {
public:
    explicit BoxesView(Options options = {})
        : GraphView("Boxes", options)
    {
        showWindow(*this, {400, 300});
    }

    using GraphView::redraw;
    using GraphView::reveal;

    const std::vector<QRectF> boxes{{0, 0, 100, 50}, {250, 950, 100, 50}};
    mutable int paintings = 0;

    QRectF shown(std::size_t box) const { return transform().mapRect(boxes[box]); }
    bool shows(std::size_t box) const { return QRectF(rect()).contains(shown(box)); }
    QColor colorOf(std::size_t box) { return grab().toImage().pixelColor(shown(box).center().toPoint()); }
    void turnWheel(QPointF place, int angle)
    {
        QWheelEvent event(place, mapToGlobal(place), {}, {0, angle}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(viewport(), &event);
    }
    QList<QStringList> table() const override { return {}; }

private:
    QRectF graphBounds() const override { return boxes[0] | boxes[1]; }
    std::vector<QRectF> nodeBoxes() const override { return boxes; }
    QString tipAt(QPointF point) const override { return nodeAt(point) ? "<b>box</b>" : ""; }
    void paintGraph(QPainter& painter, const Exposure& exposure) const override
    {
        ++paintings;
        for (std::size_t box = 0; box < boxes.size(); ++box) {
            painter.fillRect(boxes[box], exposure.hovered == box ? Qt::blue : Qt::red);
        }
    }
};

bool isNearPoint(QPointF one, QPointF other, double reach = 0.01)
{
    return QLineF(one, other).length() < reach;
}

} // namespace

TEST_CASE("a graph view shows all until the user moves it, and again after Home or a double click")
{
    BoxesView view;
    view.resize(300, 200);
    CHECK(waitUntil([&] { return view.shows(0) && view.shows(1); }));
    const QRectF fitted = view.shown(1);

    QTest::keyClick(&view, Qt::Key_Right);
    CHECK(isNearPoint(view.shown(1).center(), fitted.center() - QPointF(60, 0)));
    QTest::keyClick(&view, Qt::Key_Plus);
    CHECK(view.shown(1).width() > fitted.width());
    QTest::keyClick(&view, Qt::Key_Home);
    CHECK(view.shown(1) == fitted);

    QTest::mousePress(view.viewport(), Qt::LeftButton, {}, {10, 10});
    QTest::mouseMove(view.viewport(), {40, 30});
    QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, {40, 30});
    CHECK(isNearPoint(view.shown(1).center(), fitted.center() + QPointF(30, 20)));
    QTest::mouseDClick(view.viewport(), Qt::LeftButton);
    QTest::mouseRelease(view.viewport(), Qt::LeftButton);
    CHECK(view.shown(1) == fitted);
}

TEST_CASE("the wheel keeps the point under the pointer in place, and zooms within limits")
{
    BoxesView view;
    CHECK(rc::check([&] {
        const auto within = [](int low, int high) { return *rc::gen::resize(100, rc::gen::inRange(low, high)); };
        const QPointF pointer(within(0, 400), within(0, 300));
        const QPointF point = view.transform().inverted().map(pointer);
        const double before = view.transform().m11();
        const int angle = within(-2000, 2000);
        view.turnWheel(pointer, angle);
        RC_ASSERT(isNearPoint(view.transform().map(point), pointer));
        RC_ASSERT(view.transform().m11() == std::clamp(before * std::pow(1.0015, angle), 0.05, 4.0));
    }));
}

TEST_CASE("a graph view marks the node under the pointer, and shows its tooltip as plain text")
{
    BoxesView view;
    const QPoint place = view.shown(1).center().toPoint();
    QTest::mouseMove(view.windowHandle(), place);
    CHECK(waitUntil([&] { return view.colorOf(1) == Qt::blue; }));
    CHECK(view.colorOf(0) == Qt::red);
    QHelpEvent help(QEvent::ToolTip, place, view.mapToGlobal(place));
    QApplication::sendEvent(view.viewport(), &help);
    CHECK(QToolTip::text() == plainTip("<b>box</b>"));
    QToolTip::hideText();

    const Folder folder;
    REQUIRE(exportView(view, toQt(folder / "boxes.png")));
    const QImage picture(toQt(folder / "boxes.png"));
    CHECK(picture.pixelColor((view.boxes[1].center().toPoint() + QPoint(space::large, space::large)) * 2) == Qt::red);
}

TEST_CASE("a frame that changes only the overlay does not paint the graph again")
{
    BoxesView view;
    view.repaint();
    const int paintings = view.paintings;
    view.viewport()->repaint();
    CHECK(view.paintings == paintings);
    view.redraw();
    view.viewport()->repaint();
    CHECK(view.paintings == paintings + 1);
}

TEST_CASE("a graph view that scrolls keeps its scale")
{
    BoxesView view({.scrolls = true});
    view.turnWheel({10, 10}, -120);
    CHECK(view.verticalScrollBar()->value() > 0);
    CHECK(view.shown(0).size() == view.boxes[0].size());
    CHECK_FALSE(view.shows(1));
    view.reveal(view.boxes[1]);
    CHECK(view.shows(1));
    CHECK(view.colorOf(1) == Qt::red);
}

TEST_CASE("each edge that Graphviz routes joins its own two nodes")
{
    const GraphShape shape{.nodes = {{80, 40}, {120, 40}, {60, 60}},
                           .edges = {{2, 0, {50, 14}}, {0, 1}, {1, 1}, {1, 2, {30, 14}}, {1, 0}}};
    std::optional<Result<GraphLayout>> result;
    GraphLayouter layouter;
    layouter.start(shape, {600, 400}, [&](Result<GraphLayout> layout) { result = std::move(layout); });
    REQUIRE(waitUntil([&] { return result.has_value(); }));
    REQUIRE(*result);
    const GraphLayout& layout = **result;
    for (std::size_t index = 0; const auto& [from, to, label] : shape.edges) {
        const EdgeRoute& route = layout.routes.at(index++);
        CHECK(layout.boxes[from].adjusted(-3, -3, 3, 3).contains(route.path.pointAtPercent(0)));
        CHECK(layout.boxes[to].adjusted(-3, -3, 3, 3).contains(route.path.pointAtPercent(1)));
        CHECK(route.label.size() == label);
        CHECK(route.isAt(route.path.pointAtPercent(0.3), 2));
        CHECK_FALSE(route.isAt(layout.boxes[from].center(), 2));
    }
}

} // namespace covey::test
