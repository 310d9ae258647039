// Usage: window_benchmark chart | watched AGENT SECONDS | unwatched AGENT SECONDS. Prints a line of JSON.
#include "app/workbench/workbench.h"
#include "core/base/random.h"
#include "core/base/statistics/robust.h"
#include "core/features/run/run_agent.h"
#include "core/features/workspace/load_agent.h"
#include "widgets/views/chart.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QSettings>
#include <QTimer>

#include <fmt/format.h>

namespace covey {
namespace {

double threadMilliseconds()
{
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

/// A frame is one painting of the window. Its cost is all the processor time since the frame before.
class FrameCounter final : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override
    {
        const bool frame = receiver == window && event->type() == QEvent::UpdateRequest;
        const bool handled = QApplication::notify(receiver, event);
        if (frame) {
            const double now = threadMilliseconds();
            costs.push_back(now - std::exchange(m_last, now));
        }
        return handled;
    }

    void start(QWidget* watched)
    {
        window = watched;
        m_last = threadMilliseconds();
        m_clock.start();
    }

    void report(double stepsPerSecond) const
    {
        fmt::print(R"({{"frames_per_second": {}, "median_ms": {}, "p99_ms": {}, "steps_per_second": {}}})"
                   "\n",
                   costs.size() * 1000.0 / m_clock.elapsed(), median(costs), quantile(costs, 0.99), stepsPerSecond);
    }

    QWidget* window = nullptr;
    std::vector<double> costs;

private:
    double m_last = 0;
    QElapsedTimer m_clock;
};

void measureChart(FrameCounter& frames)
{
    Random random(1);
    std::vector<Point> points(1'000'000);
    for (std::size_t index = 0; index < points.size(); ++index) {
        points[index]
            = {static_cast<double>(index), (100 + index / 1e4) * (1 + random.unit()) * (random.chance(1e-4) ? 20 : 1)};
    }
    Chart chart;
    chart.setAxes({"Step", ChartAxis::Unit::Count}, {"Time", ChartAxis::Unit::Duration, true});
    chart.setSeries({{.name = "push", .style = ChartSeries::Style::Dots, .points = chartPoints(std::move(points))}});
    chart.resize(1100, 480);
    chart.show();
    QEventLoop settling;
    QTimer::singleShot(200, &settling, &QEventLoop::quit);
    settling.exec();
    frames.start(&chart);
    for (int round = 0; round < 8; ++round) {
        for (const Qt::Key key : {Qt::Key_Plus, Qt::Key_Right, Qt::Key_Left, Qt::Key_Minus}) {
            for (int press = 0; press < 12; ++press) {
                QKeyEvent event(QEvent::KeyPress, key, {});
                QApplication::sendEvent(chart.focusProxy(), &event);
                QApplication::processEvents();
            }
        }
    }
    frames.report(0);
}

void measureWatched(FrameCounter& frames, const QString& path, const RunOptions& options)
{
    const auto shell = makeWorkbench();
    shell->context().openPath(path);
    shell->show();
    QTimer::singleShot(1000, shell.get(),
                       [&] { shell->context().request(ExploreAgent{.path = path, .options = options}); });
    QObject::connect(&shell->context(), &WorkbenchContext::runStarted, [&] { frames.start(shell.get()); });
    QObject::connect(&shell->context(), &WorkbenchContext::runFinished,
                     [&](const std::shared_ptr<const RunReport>& report) {
                         frames.report(report->counts.steps / report->seconds);
                         QApplication::quit();
                     });
    QApplication::exec();
}

void measureUnwatched(const std::string& path, const RunOptions& options)
{
    RunObserver nobody;
    RunControl control;
    const RunReport report = runAgent(loadAgent(path).agent, options, defaultHistoryPath(path), nobody, control);
    fmt::print("{{\"steps_per_second\": {}}}\n", report.counts.steps / report.seconds);
}

} // namespace
} // namespace covey

int main(int argc, char** argv)
{
    covey::FrameCounter frames(argc, argv);
    QApplication::setOrganizationName("covey");
    covey::setAppearance(covey::Appearance::Light);
    const QStringList arguments = QApplication::arguments();
    const covey::RunOptions options{.explore = {.seconds = arguments.value(3).toDouble()}};
    if (arguments.value(1) == "watched") {
        covey::measureWatched(frames, arguments.value(2), options);
    } else if (arguments.value(1) == "unwatched") {
        covey::measureUnwatched(arguments.value(2).toStdString(), options);
    } else {
        covey::measureChart(frames);
    }
}
