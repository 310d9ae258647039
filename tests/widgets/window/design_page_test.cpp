#include "core/features/plan/plan_agent.h"
#include "core/features/workspace/load_agent.h"
#include "tests/widgets/window/designing.h"

#include <QLineEdit>
#include <sys/resource.h>

#include <csignal>

namespace covey::test {
namespace {

constexpr auto alarmAgent = R"json({"covey": 1, "name": "alarm", "modes": [{"name": "Armed"}, {"name": "Alarm sounds"}],
  "commands": [{"name": "trip", "from": "Armed", "to": "Alarm sounds"}, {"name": "wait"}, {"name": "look"}]})json";

/// While it lives, no file can grow past a few bytes.
class FullDisk {
public:
    FullDisk()
    {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit full{8, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_usual); }

private:
    rlimit m_usual{};
};

} // namespace

TEST_CASE_METHOD(Designing, "saving to a full disk keeps the file and the edits, and says so")
{
    openAgent("alarm", alarmAgent);
    named(*shell, "Command cards");
    document().edit("Rename", [](JsonEditor& editor) { editor.set("name", Value::string("siren")); });
    {
        const FullDisk disk;
        press(Qt::Key_S, Qt::ControlModifier);
    }
    CHECK(readFile(folder / "alarm.agent.json").value() == alarmAgent);
    CHECK(showsText(*shell, "cannot write the file"));
    CHECK(showsText(*shell, "Not saved"));
    screenshot(*shell, "design-full-disk");
    press(Qt::Key_S, Qt::ControlModifier);
    CHECK_THAT(readFile(folder / "alarm.agent.json").value(), Catch::Contains("siren"));
}

TEST_CASE_METHOD(Designing, "a card that the filter hides leaves no mark")
{
    const auto filtered = [&](const std::string& name, const std::string& commands) {
        openAgent(name, R"({"covey": 1, "name": "a", "commands": [)" + commands + "]}");
        named<QLineEdit>(*shell, "Filter the commands").setFocus();
        type("kept");
        return named(*shell, "Command cards").grab().toImage();
    };
    const QImage alone = filtered("alone", R"({"name": "kept one"}, {"name": "kept two"})");
    CHECK(
        alone
        == filtered(
            "among",
            R"({"name": "first"}, {"name": "kept one"}, {"name": "second"}, {"name": "kept two"}, {"name": "third"})"));
    screenshot(*shell, "design-filter");
}

TEST_CASE("each mode that is offered as a goal has its whole name")
{
    const std::shared_ptr<const Agent> agent = checkAgentText(alarmAgent, "alarm.agent.json").agent;
    CHECK(suggestedGoals(*agent) == std::vector<std::string>{"mode == 'Armed'", "mode == 'Alarm sounds'"});
}

} // namespace covey::test
