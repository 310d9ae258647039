#include "app/workbench/workbench.h"
#include "core/base/files.h"
#include "core/features/workspace/save_file.h"
#include "tests/widgets/support/window_support.h"
#include "widgets/team/sequence_view.h"
#include "widgets/team/team_map.h"
#include "widgets/team/team_page.h"
#include "widgets/views/chart.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSlider>
#include <QTableView>

namespace covey::test {
namespace {

/// The Team page, after a first run of the example.
struct TeamWindow {
    Folder folder;
    std::unique_ptr<Shell> shell = makeWorkbench();
    const TeamPage* page = nullptr;

    TeamWindow()
    {
        shell->context().setWorkspace(QString::fromStdString(folder.path()));
        showWindow(*shell);
        click(*shell, "Team");
        page = &named<TeamPage>(*shell, "Team");
        screenshot(*shell, "team-empty");
        click(*shell, "Try the example");
        awaitRun(1);
    }

    void awaitRun(std::int64_t id)
    {
        REQUIRE(waitUntil([&] { return cycle().id == id && !page->isBusy(); }));
        press(Qt::Key_End, Qt::ControlModifier);
    }
    void press(Qt::Key key, Qt::KeyboardModifier modifier = Qt::NoModifier)
    {
        QTest::keyClick(shell.get(), key, modifier);
    }
    const team::Cycle& cycle() const { return page->playhead().cycle(); }
    std::string fileOf(const std::string& agent) const
    {
        return std::ranges::find(cycle().members, agent, &team::Participant::name)->file;
    }
    team::LifeState stateOfLetters() const { return page->playhead().poseOf(2).state; }
    void stepTo(team::Act act)
    {
        while (page->playhead().current() == nullptr || page->playhead().current()->act != act) {
            REQUIRE(page->playhead().position() < cycle().events.size());
            press(Qt::Key_F10);
        }
        REQUIRE(waitUntil([&] { return page->playhead().progress() == 1; }));
    }
};

} // namespace

TEST_CASE_METHOD(TeamWindow, "a team's run is replayed message by message, and its evidence opens in Replay")
{
    REQUIRE(cycle().members.at(2).name == "letters");
    CHECK(cycle().members[2].standing.hasMetGoal());
    press(Qt::Key_Home, Qt::ControlModifier);
    stepTo(team::Act::CallForOffers);
    CHECK(stateOfLetters() == team::LifeState::Execute);
    stepTo(team::Act::Evidence);
    screenshot(*shell, "team");

    auto& map = named<TeamMap>(*shell, "Team map");
    const auto& sequence = named<SequenceView>(*shell, "Sequence diagram");
    const std::size_t allMessages = sequence.messageCount();
    QTest::mouseClick(map.viewport(), Qt::LeftButton, {}, map.cardOf(1).center().toPoint());
    CHECK(page->playhead().selected() == 1);
    CHECK(sequence.messageCount() < allMessages);

    auto& reasons = named<QTableView>(*shell, "Reasons");
    const std::size_t position = page->playhead().position();
    CHECK(reasons.currentIndex().siblingAtColumn(2).data().toString().contains("postage.c:12#1"));
    QTest::keyClick(&reasons, Qt::Key_Up);
    CHECK(page->playhead().position() < position);

    press(Qt::Key_End, Qt::ControlModifier);
    click(*shell, "Replay Evidence");
    CHECK(waitUntil([&] { return showsText(*shell, "add_weight"); }));
}

TEST_CASE_METHOD(TeamWindow, "an agent that nobody helps is regenerated in Design, and returns to Idle")
{
    std::string freight = *readFile(fileOf("freight"));
    REQUIRE(
        saveFile(fileOf("freight"), freight.replace(freight.find("\"give\": 0.5"), 11, "\"give\": 0"), Output::Agent));
    auto& changed = named<QLineEdit>(*shell, "Changed files");
    QTest::keyClicks(&changed, "postage.c");
    QTest::keyClick(&changed, Qt::Key_Return);
    awaitRun(2);
    press(Qt::Key_End, Qt::ControlModifier);
    CHECK(cycle().members[2].standing.state == team::LifeState::OutOfOrder);
    screenshot(*shell, "team-out-of-order");

    click(*shell, "Regenerate in Design");
    const QString lowering = "Lower the goal 'branches postage.c:postage' to the 87% that it reaches.";
    auto& value = named<QLineEdit>(*shell, lowering);
    screenshot(*shell, "design-regenerate");
    value.selectAll();
    QTest::keyClicks(&value, "0.8");
    click(*shell, "Accept: " + lowering);
    click(*shell, "Team");
    CHECK(waitUntil([&] { return stateOfLetters() == team::LifeState::Regenerate; }));

    click(*shell, "Design");
    press(Qt::Key_S, Qt::ControlModifier);
    CHECK(readFile(fileOf("letters"))->find("\"at_least\": 0.8}") != std::string::npos);
    click(*shell, "Team");
    CHECK(waitUntil([&] { return stateOfLetters() == team::LifeState::Idle; }));

    auto& runs = named<QComboBox>(*shell, "Stored runs");
    QTest::keyClick(&runs, Qt::Key_Down);
    CHECK(waitUntil([&] { return cycle().id == 1; }));
}

TEST_CASE_METHOD(TeamWindow, "a team's verdict is shown, and each member's in the list of agents")
{
    const auto verdictOf
        = [&](const std::string& agent) { return shell->context().lastVerdict(QString::fromStdString(fileOf(agent))); };
    CHECK(verdictOf("freight") == Verdict::Passed);
    std::string freight = *readFile(fileOf("freight"));
    const std::size_t assertion = freight.find("\"assert\": \"") + 11;
    REQUIRE(saveFile(fileOf("freight"), freight.insert(assertion, "1 == 2 && "), Output::Agent));
    REQUIRE(saveFile(fileOf("addresses"), R"({"name": "addresses"})", Output::Agent));
    press(Qt::Key_F5);
    awaitRun(2);
    CHECK(verdictOf("freight") == Verdict::Failed);
    CHECK(verdictOf("addresses") == Verdict::OutOfOrder);
    CHECK(showsText(*shell, "Failed · 2 of 3 ran"));
    screenshot(*shell, "team-failed");
}

TEST_CASE_METHOD(TeamWindow, "What if charts the cost of giving no help")
{
    click(*shell, "What if");
    const auto lastRows = [&] {
        REQUIRE(waitUntil([&] { return !page->isBusy(); }));
        return named<Chart>(*shell, "Out of order").table();
    };
    const QList<QStringList> before = lastRows();
    QTest::keyClick(&named<QSlider>(*shell, "Give"), Qt::Key_Home);
    CHECK(lastRows() != before);
    screenshot(*shell, "team-what-if");
    click(*shell, "Back to their own settings");
    CHECK(lastRows() == before);
}

} // namespace covey::test
