#include "core/base/random.h"
#include "core/model/agent/read_agent.h"
#include "tests/widgets/support/window_support.h"
#include "widgets/common/words.h"
#include "widgets/graph/state_graph.h"
#include "widgets/graph/state_machine.h"
#include "widgets/views/chart.h"
#include "widgets/views/pair_heat_map.h"
#include "widgets/views/state_view.h"

#include <QFile>
#include <QTextDocumentFragment>

#include <rapidcheck.h>

namespace covey::test {
namespace {

/// A ring of modes with further commands across it.
std::shared_ptr<const Agent> ringAgent(int modes, int commands)
{
    Random random(1);
    QStringList modeList;
    QStringList commandList;
    for (int index = 0; index < modes; ++index) {
        modeList << QString(R"({"name": "mode%1"})").arg(index);
    }
    for (int index = 0; index < commands; ++index) {
        const int to = index < modes ? (index + 1) % modes : static_cast<int>(random.below(modes));
        commandList << QString(R"({"name": "command%1", "from": "mode%2", "to": "mode%3"})")
                           .arg(index)
                           .arg(index % modes)
                           .arg(to);
    }
    const QString text
        = QString(
              R"({"covey": 1, "name": "ring", "state": {"items": [1, 2], "n": 0}, "modes": [%1], "commands": [%2]})")
              .arg(modeList.join(','), commandList.join(','));
    const auto agent = readAgent({.text = text.toStdString()}).agent;
    REQUIRE(agent);
    return agent;
}

} // namespace

TEST_CASE("every mode gets a place of its own within the view")
{
    const auto [modes, commands] = GENERATE(std::pair(4, 8), std::pair(30, 100));
    StateGraph graph;
    showWindow(graph, {800, 500});
    graph.setAgent(ringAgent(modes, commands));
    REQUIRE(waitUntil([&] { return graph.isSettled(); }));
    std::vector<QRectF> boxes;
    for (int mode = 0; mode < modes; ++mode) {
        const auto box = graph.nodeRect(QString("mode%1").arg(mode));
        REQUIRE(box);
        CHECK(QRectF(graph.rect()).contains(*box));
        CHECK(std::ranges::none_of(boxes, [&](const QRectF& other) { return other.intersects(*box); }));
        boxes.push_back(*box);
    }
    CHECK(graph.table().size() == commands + 1);
    screenshot(graph, QString("graph-%1").arg(modes));
}

TEST_CASE("a learned state from which one command has led to two others is shown to hide several")
{
    const CoverageCounts counts{.states = {{{0, {0, 1}}}, {{0, {0}}}, {{0, {1}}}},
                                .transitions = {{0, 0, 1, 5}, {0, 1, 2, 5}, {1, 0, 1, 3}, {1, 0, 0, 1}}};
    const StateMachine machine = learnedMachine(*ringAgent(1, 2), counts, statesWorthShowing(counts));
    CHECK(!machine.nodes[0].several);
    CHECK(machine.nodes[1].several);
    CHECK(machine.nodes[1].tip.contains("command0 has led from here to 2"));
}

TEST_CASE("states are named by their view, and those of one name are drawn as one")
{
    const auto agent = readAgent({.text = R"json({"covey": 1, "name": "tank", "state": {"n": 0},
        "commands": [{"name": "fill"}, {"name": "drain"}], "view": "n // the level"})json"})
                           .agent;
    REQUIRE(agent);
    CoverageCounts counts{.states = {{{0, {0}, {"'empty'"}}},
                                     {{0, {0}, {"'it\\'s filling'"}}},
                                     {{0, {0, 1}, {"'it\\'s filling'"}}},
                                     {{0, {1}, {"7"}}}},
                          .transitions = {{0, 0, 1, 5}, {1, 0, 2, 3}, {2, 0, 2, 4}, {2, 0, 3, 1}}};
    StateGraph graph;
    graph.setAgent(agent);
    graph.setCounts(counts);
    CHECK(graph.table().mid(1)
          == QList<QStringList>{{"empty", "fill", "it's filling", "5"},
                                {"it's filling", "fill", "it's filling", "7"},
                                {"it's filling", "fill", "n = 7", "1"}});
}

TEST_CASE("without Graphviz, the modes stand in a ring")
{
    const QByteArray path = qgetenv("PATH");
    qputenv("PATH", "/nonexistent");
    StateGraph graph;
    showWindow(graph, {800, 500});
    graph.setAgent(ringAgent(5, 5));
    const bool settled = waitUntil([&] { return graph.isSettled(); });
    qputenv("PATH", path);
    REQUIRE(settled);
    REQUIRE(graph.nodeRect("mode0"));
    CHECK_FALSE(graph.nodeRect("mode0")->intersects(*graph.nodeRect("mode1")));
}

TEST_CASE("the heat map tells a pair that ran from one never seen and one that cannot happen")
{
    PairHeatMap map;
    map.setCommands({"push", "=pop"});
    map.setFeasibility({.infeasiblePairs = {false, false, false, true}});
    map.setPairs(std::vector<PairCount>{{0, 1, 1200, 2, 4000}});
    showWindow(map, {400, 300});
    CHECK(map.describe(0, 1) == "push, then =pop\nRan 1,200 times, first at step 2 and last at step 4,000");
    CHECK(map.describe(0, 0).endsWith("Never seen"));
    CHECK(map.describe(1, 1).contains("Cannot happen"));

    std::vector<std::uint64_t> chosen;
    QObject::connect(&map, &PairHeatMap::pairChosen, [&](const PairCount& pair) { chosen.push_back(pair.count); });
    QTest::mouseClick(&map, Qt::LeftButton, {}, map.cellRect(0, 1).center());
    QTest::keyClick(&map, Qt::Key_Left);
    QTest::keyClick(&map, Qt::Key_Return);
    CHECK(chosen == std::vector<std::uint64_t>{1200, 0});

    const Folder folder;
    for (const QString suffix : {"csv", "svg", "png"}) {
        REQUIRE(exportView(map, toQt(folder / "pairs.") + suffix));
    }
    QFile csv(toQt(folder / "pairs.csv"));
    REQUIRE(csv.open(QIODevice::ReadOnly));
    CHECK(csv.readAll().contains("push,'=pop,1200,0\r\n"));
    CHECK(QImage(toQt(folder / "pairs.png")).size() == QSize(800, 600));
    CHECK_FALSE(exportView(map, toQt(folder / "missing/pairs.csv")));
}

TEST_CASE("a chart of many points shows a single spike, and a click finds it")
{
    std::vector<Point> points(200'000);
    for (std::size_t index = 0; index < points.size(); ++index) {
        points[index] = {static_cast<double>(index), 100.0 + index % 17};
    }
    points[123'456].y = 900;
    Chart chart;
    chart.setAxes({"Step", ChartAxis::Unit::Count}, {"Time", ChartAxis::Unit::Duration});
    chart.setSeries({{.name = "push", .style = ChartSeries::Style::Dots, .points = chartPoints(points)}});
    showWindow(chart, {700, 300});
    const QPoint spike = chart.positionOf(points[123'456]);
    CHECK(chart.grab().toImage().pixelColor(spike) != colors().surface);

    std::size_t clicked = 0;
    QObject::connect(&chart, &Chart::pointClicked, [&](int, std::size_t point) { clicked = point; });
    QTest::mouseClick(chart.windowHandle(), Qt::LeftButton, {}, spike);
    CHECK(clicked == 123'456);

    QTest::keyClick(chart.focusProxy(), Qt::Key_Plus);
    CHECK(chart.shownRange().first > 20'000);
    screenshot(chart, "chart");
    QTest::keyClick(chart.focusProxy(), Qt::Key_Home);
    CHECK(chart.shownRange().first <= 0);
}

TEST_CASE("the state view marks what a step changed")
{
    const auto agent = ringAgent(2, 2);
    const ModelState before{.variables = {Value::list({Value::integer(1)}), Value::integer(0)}};
    const ModelState after{.variables = {Value::list({Value::integer(1), Value::integer(7)}), Value::integer(0)}};
    StateView view;
    view.setState(*agent, after, &before);
    QTreeWidgetItem& items = *view.topLevelItem(1);
    CHECK(items.text(1) == "[1, 7]");
    CHECK(items.font(1).bold());
    CHECK_FALSE(view.topLevelItem(2)->font(1).bold());
    items.setExpanded(true);
    REQUIRE(items.childCount() == 2);
    CHECK_FALSE(items.child(0)->font(1).bold());
    CHECK(items.child(1)->font(1).bold());
}

TEST_CASE("a tooltip shows any text as it is")
{
    CHECK(rc::check([] {
        const QString text = toQt(*rc::gen::container<std::string>(rc::gen::elementOf(std::string("<>&;/'\"ab%1"))));
        RC_ASSERT(QTextDocumentFragment::fromHtml(plainTip(text)).toPlainText().toStdString() == text.toStdString());
    }));
}

} // namespace covey::test
