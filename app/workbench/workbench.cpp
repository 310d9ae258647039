#include "app/workbench/workbench.h"

#include "widgets/common/examples.h"
#include "widgets/data/data_page.h"
#include "widgets/design/design_page.h"
#include "widgets/explore/explore_page.h"
#include "widgets/history/history_page.h"
#include "widgets/plan/plan_page.h"
#include "widgets/replay/replay_page.h"
#include "widgets/shell/language.h"
#include "widgets/shell/welcome_page.h"
#include "widgets/team/team_page.h"
#include "widgets/timing/timing_page.h"
#include "widgets/verify/verify_page.h"

#include <QApplication>
#include <QFileInfo>
#include <QScreen>
#include <QSettings>

namespace covey {
namespace {

template <typename Type> Page* makePage(WorkbenchContext& context)
{
    return new Type(context);
}

/// In the order of the rail.
std::vector<PageEntry> workbenchPages()
{
    return {
        {"welcome", QObject::tr("Welcome"), "home", makePage<WelcomePage>, false, Qt::ALT | Qt::Key_Home},
        {"design", QObject::tr("Design"), "design", makePage<DesignPage>},
        {"explore", QObject::tr("Explore"), "explore", makePage<ExplorePage>},
        {"replay", QObject::tr("Replay"), "replay", makePage<ReplayPage>, false},
        {"team", QObject::tr("Team"), "team", makePage<TeamPage>, false},
        {"history", QObject::tr("History"), "history", makePage<HistoryPage>, false},
        {"timing", QObject::tr("Timing"), "timing", makePage<TimingPage>},
        {"verify", QObject::tr("Verify"), "verify", makePage<VerifyPage>, false},
        {"plan", QObject::tr("Plan"), "plan", makePage<PlanPage>, false},
        {"data", QObject::tr("Data"), "graph", makePage<DataPage>, false},
    };
}

Appearance preferredAppearance()
{
    const bool desktopIsDark = QApplication::palette().window().color().lightness() < 128;
    const bool dark = QSettings().value("appearance", desktopIsDark ? "dark" : "light") == "dark";
    return dark ? Appearance::Dark : Appearance::Light;
}

/// Where the user was last, or else the examples.
void restoreWorkspace(WorkbenchContext& context)
{
    const QString folder = WorkbenchContext::recentWorkspaces().value(0, examplesWorkspace());
    if (const Result<> copied = folder == examplesWorkspace() ? copyExamples() : Result<>(); !copied) {
        context.showProblem(copied.error());
    }
    context.setWorkspace(folder);
    if (const QString agent = QSettings().value("lastAgent", examplesWorkspace() + '/' + firstExample).toString();
        agent.startsWith(folder + '/') && QFileInfo::exists(agent)) {
        context.setCurrentAgent(agent);
    }
}

void showWithinScreen(Shell& shell)
{
    shell.resize(shell.size().boundedTo(shell.screen()->availableSize()));
    shell.show();
}

} // namespace

std::unique_ptr<Shell> makeWorkbench()
{
    auto shell = std::make_unique<Shell>(workbenchPages());
    shell->showPage("welcome");
    return shell;
}

void followLanguage(std::unique_ptr<Shell>& shell)
{
    const auto remake = [&shell](const QString& code) {
        QApplication::setQuitOnLastWindowClosed(false);
        if (shell->close()) {
            const QString workspace = shell->context().workspace();
            const QString agent = shell->context().currentAgent();
            const QString page = shell->currentPageId();
            shell.reset();
            setChosenLanguage(code);
            applyChosenLanguage();
            shell = makeWorkbench();
            shell->context().setWorkspace(workspace);
            shell->context().setCurrentAgent(agent);
            shell->showPage(page);
            followLanguage(shell);
            showWithinScreen(*shell);
        }
        QApplication::setQuitOnLastWindowClosed(true);
    };
    QObject::connect(shell.get(), &Shell::languageChosen, qApp, remake, Qt::QueuedConnection);
}

int runWorkbench(const QString& path)
{
    setAppearance(preferredAppearance());
    auto shell = makeWorkbench();
    if (path.isEmpty()) {
        restoreWorkspace(shell->context());
    } else {
        shell->showPage("explore");
        shell->context().openPath(path);
    }
    followLanguage(shell);
    showWithinScreen(*shell);
    return QApplication::exec();
}

} // namespace covey
