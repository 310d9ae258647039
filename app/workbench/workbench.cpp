#include "app/workbench/workbench.h"

#include "widgets/shell/plain_agent_list.h"

#include <QApplication>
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
    std::vector<PageEntry> pages;
    // welcome

    // design

    // explore

    // replay

    // history

    // timing
    return pages;
}

Appearance preferredAppearance()
{
    const bool desktopIsDark = QApplication::palette().window().color().lightness() < 128;
    const bool dark = QSettings().value("appearance", desktopIsDark ? "dark" : "light") == "dark";
    return dark ? Appearance::Dark : Appearance::Light;
}

} // namespace

std::unique_ptr<Shell> makeWorkbench()
{
    auto shell = std::make_unique<Shell>(workbenchPages(), makePlainAgentList);
    shell->showPage("welcome");
    return shell;
}

int runWorkbench(const QString& path)
{
    setAppearance(preferredAppearance());
    const auto shell = makeWorkbench();
    if (!path.isEmpty()) {
        shell->context().openPath(path);
    }
    shell->show();
    return QApplication::exec();
}

} // namespace covey
