#include "tests/widgets/support/window_support.h"
#include "widgets/common/controls.h"
#include "widgets/shell/shell.h"

#include <QSemaphore>
#include <QThreadPool>

namespace covey::test {
namespace {

struct ShellProbe {
    int made = 0;
    int steps = 0;
    bool saves = true;
    std::vector<PageRequest> requests;
};

class ProbedPage final : public Page {
public:
    ProbedPage(WorkbenchContext& context, ShellProbe& probe)
        : Page(context)
        , m_probe(probe)
        , m_step(makeAction(this, "Step", {}, Qt::Key_F10, [&probe] { ++probe.steps; }))
    {
        ++probe.made;
    }
    QList<QAction*> menuActions(Menu menu) const override
    {
        return menu == Menu::Run ? QList{m_step} : QList<QAction*>();
    }
    void open(const PageRequest& request) override { m_probe.requests.push_back(request); }
    bool saveEdits() override { return m_probe.saves; }

private:
    ShellProbe& m_probe;
    QAction* m_step;
};

struct ProbedShell {
    ShellProbe design;
    ShellProbe explore;
    Shell shell{
        {{"design", "Design", "design", [this](auto& context) { return new ProbedPage(context, design); }},
         {"explore", "Explore", "explore", [this](auto& context) { return new ProbedPage(context, explore); }}}};
};

} // namespace

TEST_CASE_METHOD(ProbedShell, "a page is made when it is first shown, and its shortcuts then win")
{
    showWindow(shell);
    QTest::keyClick(&shell, Qt::Key_2, Qt::ControlModifier);
    CHECK(shell.currentPageId() == "explore");
    CHECK(design.made == 0);
    click(shell, "Design");
    click(shell, "Explore");
    CHECK(explore.made == 1);
    QTest::keyClick(&shell, Qt::Key_F10);
    CHECK(explore.steps == 1);
    CHECK(design.steps == 0);
}

TEST_CASE_METHOD(ProbedShell, "F5 runs the current agent, unless its edits cannot be saved")
{
    const Folder folder;
    const QString agent = QString::fromStdString(folder.write("deep/a.agent.json", "{}"));
    folder.write("node_modules/b.agent.json", "{}");
    shell.context().openPath(QString::fromStdString(folder.path()));
    shell.showPage("design");
    showWindow(shell);
    REQUIRE(waitUntil([&] { return shell.context().currentAgent() == agent; }));
    CHECK(shell.context().agents() == QStringList{agent});

    design.saves = false;
    QTest::keyClick(&shell, Qt::Key_F5);
    CHECK(explore.requests.empty());
    design.saves = true;
    QTest::keyClick(&shell, Qt::Key_F5);
    REQUIRE(explore.requests.size() == 1);
    CHECK(std::get<ExploreAgent>(explore.requests[0]).path == agent);
}

TEST_CASE_METHOD(ProbedShell, "a path that does not exist is named in the banner, as text")
{
    showWindow(shell);
    shell.context().openPath("<b>gone</b>");
    CHECK(showsText(shell, "There is no file or folder “<b>gone</b>”."));
}

TEST_CASE("a newer job voids an older one")
{
    const auto started = std::make_shared<QSemaphore>();
    const auto gate = std::make_shared<QSemaphore>();
    std::vector<int> results;
    const auto keep = [&](int result) { results.push_back(result); };
    LatestJob job;
    job.start(
        [=] {
            started->release();
            gate->acquire();
            return 1;
        },
        keep);
    started->acquire();
    job.start([] { return 2; }, keep);
    gate->release();
    QThreadPool::globalInstance()->waitForDone();
    REQUIRE(waitUntil([&] { return !job.isBusy(); }));
    CHECK(results == std::vector{2});
}

} // namespace covey::test
