#include "tests/widgets/window/designing.h"
#include "widgets/explore/explore_page.h"
#include "widgets/graph/state_graph.h"

#include <QTreeWidget>

#include <filesystem>

namespace covey::test {

TEST_CASE_METHOD(Designing, "the tutorial works as it is written", "[screenshots]")
{
    const auto runToFailure = [&](const QString& title) {
        press(Qt::Key_F5);
        // Not "Shrunk from": now and then a seed meets the failure by the shortest way.
        named(*shell, "Shrunk steps");
        REQUIRE(waitUntil([&] { return showsText(*shell, title); }));
    };
    std::filesystem::copy(std::string(sourceRoot()) + "/docs/examples/tutorial", folder.path());
    shell->context().rescanAgents();

    press(Qt::Key_N, Qt::ControlModifier);
    REQUIRE(waitUntil([&] { return QApplication::activeWindow() == &named(*shell, "New Agent"); }));
    type("cache.py\n");
    REQUIRE(named<QTreeWidget>(*shell, "What was found").topLevelItemCount() > 0);
    click(*shell, "Probe");
    named<QTreeWidget>(*shell, "What was learned");
    screenshot(named(*shell, "New Agent"), "tutorial-wizard");
    finishWizard();

    runToFailure("Cache.put");
    REQUIRE(waitUntil([&] { return named<StateGraph>(*shell, "State machine").isSettled(); }));
    screenshot(*shell, "tutorial-failure");
    click(*shell, "Inspect");
    REQUIRE(waitUntil([&] { return findNamed(*shell, "Timeline", [](QWidget*) { return true; }) != nullptr; }));

    shell->showPage("design");
    pickItem("Agents", "model");
    showTab("Commands");
    openCard(1);
    screenshot(*shell, "tutorial-card");
    runToFailure("An assertion failed in get");
}

} // namespace covey::test
