// Usage: time_pages replay|history|watch WORKSPACE. Prints milliseconds as JSON, each from the request to the painted
// page. `watch` only keeps the History page open.
#include "app/workbench/workbench.h"
#include "widgets/history/run_table_model.h"
#include "widgets/replay/session_view.h"
#include "widgets/views/step_table.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QRandomGenerator>

#include <cstdio>
#include <ctime>

namespace covey {
namespace {

/// By the clock, and on the processor, as a JSON list.
std::string millisecondsUntil(QWidget& window, const std::function<void()>& request,
                              const std::function<bool()>& isThere)
{
    QElapsedTimer clock;
    clock.start();
    const std::clock_t used = std::clock();
    request();
    while (!isThere()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::sendPostedEvents(&window, QEvent::UpdateRequest);
    QApplication::processEvents();
    return QString("[%1, %2]")
        .arg(clock.nsecsElapsed() / 1e6)
        .arg(1e3 * (std::clock() - used) / CLOCKS_PER_SEC)
        .toStdString();
}

void timeReplay(Shell& window)
{
    constexpr int jumps = 200;
    SessionView* view = nullptr;
    StepTable* table = nullptr;
    const auto isShown = [&] {
        return view->moment() && view->moment()->position == view->position()
            && table->stepAt(table->currentIndex().row());
    };
    const auto open = [&] {
        window.context().request(ReplayRun{1});
        view = window.findChild<SessionView*>();
        table = view->findChild<StepTable*>();
    };
    std::printf(R"({"open": %s, "jumps": [)", millisecondsUntil(window, open, isShown).c_str());
    const auto recording = openStoredSession(window.context().historyPath().toStdString(), 1)->recordings[0].recording;
    QRandomGenerator random(1);
    for (int jump = 0; jump < jumps; ++jump) {
        const Position to = recording->positionAt(random.bounded(quint64{recording->size()}));
        std::printf("%s%s", jump == 0 ? "" : ", ", millisecondsUntil(window, [&] { view->goTo(to); }, isShown).c_str());
    }
    std::printf("]}\n");
}

void timeHistory(Shell& window)
{
    const std::string open = millisecondsUntil(
        window, [&] { window.showPage("history"); },
        [&] { return window.findChild<RunTableModel*>()->rowCount() > 0; });
    std::printf("{\"open\": %s}\n", open.c_str());
}

} // namespace
} // namespace covey

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    covey::setAppearance(covey::Appearance::Light);
    const auto window = covey::makeWorkbench();
    window->context().setWorkspace(arguments.value(2));
    window->showPage("welcome");
    window->show();
    for (int round = 0; round < 10; ++round) {
        QApplication::processEvents();
    }
    if (arguments.value(1) == "watch") {
        window->showPage("history");
        return QApplication::exec();
    }
    arguments.value(1) == "replay" ? covey::timeReplay(*window) : covey::timeHistory(*window);
}
