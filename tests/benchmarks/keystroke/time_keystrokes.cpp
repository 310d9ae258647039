#include "app/workbench/workbench.h"
#include "widgets/design/agent_designer.h"
#include "widgets/design/design_page.h"
#include "widgets/document/agent_document.h"
#include "widgets/shell/shell.h"

#include <QApplication>
#include <QtTest/qtestkeyboard.h>
#include <QtWidgets/qtestsupport_widgets.h>

#include <ctime>
#include <iostream>

using namespace covey;

namespace {

double threadMilliseconds()
{
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

} // namespace

/// Usage: time_keystrokes AGENT form|text. Types into the middle command's assertion, and prints for each key the
/// window's CPU time until all is painted, and how many problems it then shows.
int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("covey");
    setAppearance(Appearance::Light);
    const auto shell = makeWorkbench();
    shell->context().openPath(argv[1]);
    shell->resize(1440, 900);
    shell->show();
    auto* page = static_cast<DesignPage*>(shell->showPage("design"));
    if (!QTest::qWaitForWindowActive(shell.get())) {
        return 1;
    }
    const AgentDocument& document = *page->document();
    const std::span<const Json> commands = itemsOf(document.find("commands"));
    auto* designer = page->findChild<AgentDesigner*>();
    designer->showSection(std::string_view(argv[2]) == "text" ? Section::Json : Section::Commands);
    designer->reveal({commands[commands.size() / 2].find("assert")->span.end() - 1, 0});
    QTest::qWait(500);
    const std::string_view typed = " && size(model) >= count - 1";
    for (std::size_t key = 0; key < 6 * typed.size(); ++key) {
        const double start = threadMilliseconds();
        QTest::keyClick(QApplication::focusWidget(), key / typed.size() % 2 == 0 ? typed[key % typed.size()] : '\b');
        for (int pass = 0; pass < 4; ++pass) {
            QApplication::processEvents();
        }
        std::cout << threadMilliseconds() - start << ' ' << document.check().problems.size() << '\n';
        QTest::qWait(20);
    }
    return 0;
}
