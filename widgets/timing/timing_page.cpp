#include "widgets/timing/timing_page.h"

#include "core/features/timing/trends/baselines.h"
#include "widgets/common/panel.h"
#include "widgets/common/words.h"
#include "widgets/timing/timing_list.h"
#include "widgets/timing/timing_words.h"

#include <QAction>
#include <QComboBox>
#include <QDateTime>
#include <QPushButton>
#include <QSplitter>
#include <QStackedLayout>
#include <QToolButton>

namespace covey {
namespace {

QString momentText(std::int64_t milliseconds)
{
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(milliseconds),
                              TimingPage::tr("d MMM HH:mm", "date format"));
}

QToolButton* makeLogToggle(const QString& text, const QString& name)
{
    QToolButton* button = makeToolButton({}, name);
    setRole(button, "segment");
    button->setText(text);
    button->setCheckable(true);
    return button;
}

/// The latest change that is neither accepted nor the machine's: its size, its confidence and its commits.
QString openChange(const Trend& trend)
{
    const auto last = std::ranges::find_if(trend.changes.rbegin(), trend.changes.rend(), &TimeChange::isOpen);
    if (last == trend.changes.rend()) {
        return trend.series.times.size() < pointsToShowSmallChange
            ? TimingPage::tr("A small change takes about twelve runs to show")
            : QString();
    }
    const QString from = toQt(trend.series.times[last->index - 1].commit).left(8);
    const QString to = toQt(trend.series.times[last->last].commit).left(8);
    return TimingPage::tr("%1 → %2, %3% sure")
               .arg(shortDuration(last->before), shortDuration(last->after),
                    decimalNumber(std::min(100 * last->confidence, 99.9), 1))
        + (from == to ? QString() : QString(" · %1..%2").arg(from, to));
}

} // namespace

void TimingPage::ChartPanel::show(Plot plot) const
{
    panel->setEmpty(plot.series.empty());
    chart->setAxes(std::move(plot.x), std::move(plot.y));
    chart->setSeries(std::move(plot.series), std::move(plot.markers));
}

TimingPage::TimingPage(WorkbenchContext& context)
    : Page(context)
    , m_run(new QComboBox)
    , m_other(new QComboBox)
    , m_against(new QComboBox)
    , m_logX(makeLogToggle(tr("log x"), tr("Logarithmic x axis")))
    , m_logY(makeLogToggle(tr("log y"), tr("Logarithmic time axis")))
    , m_accept(makeAction(this, tr("&Accept as Baseline"), "check", {}, [this] { acceptChange(); }))
    , m_list(new TimingList)
    , m_badge(makeLabel({}, "badge"))
    , m_name(new ElidedLabel({}, "heading"))
    , m_remark(new ElidedLabel({}, "muted"))
    , m_empty(new EmptyState("timing", {}, {}))
    , m_stack(new QStackedLayout(this))
{
    m_accept->setToolTip(tr("Take the latest times as the ones to hold later runs to"));
    m_empty->addButton(tr("Run the agent"), "play",
                       [&context] { context.request(ExploreAgent{.path = context.currentAgent()}); });
    m_stack->addWidget(m_empty);
    m_stack->addWidget(makeContent());
    connectCharts();

    connect(&context, &WorkbenchContext::currentAgentChanged, this, [this] {
        m_wantedRun.reset();
        m_wantedRow.clear();
        m_wantedAgainst.clear();
        m_other->setCurrentIndex(0);
        m_otherTimes.clear();
        m_timings.reset();
        m_stack->setCurrentWidget(m_empty);
        reload();
    });
    connect(&context, &WorkbenchContext::runStarted, this, [this] { m_wantedRun.reset(); });
    connect(&context, &WorkbenchContext::runFinished, this, &TimingPage::reload);
    connect(&m_live, &QTimer::timeout, this, [this, &context] {
        if (context.runningAgent().isEmpty()) {
            m_live.stop();
        } else if (context.runningAgent() == context.currentAgent() && !m_wantedRun && !isBusy()) {
            reload();
        }
    });
    connect(&context, &WorkbenchContext::runStarted, &m_live, qOverload<>(&QTimer::start));
    m_live.start(400);
    connect(m_run, &QComboBox::activated, this, [this](int index) {
        m_wantedRun = index == 0 ? std::nullopt : std::optional(m_run->currentData().toLongLong());
        reload();
    });
    connect(m_other, &QComboBox::activated, this, &TimingPage::compare);
    connect(m_list, &QListWidget::currentRowChanged, this, [this] {
        m_wantedRow = row() != nullptr ? toQt(row()->name) : QString();
        m_calls.chart->resetZoom();
        m_distribution.chart->resetZoom();
        showRow();
    });
    connect(m_against, &QComboBox::textActivated, this, [this](const QString& text) {
        m_wantedAgainst = text.trimmed();
        plotChosenCalls();
    });
    connect(m_logX, &QToolButton::toggled, this, &TimingPage::showCalls);
    connect(m_logY, &QToolButton::toggled, this, &TimingPage::showCalls);
}

TimingPage::ChartPanel TimingPage::makeChartPanel(const QString& title, const QString& stem, const QString& ifEmpty)
{
    auto* chart = new Chart;
    auto* panel = new Panel(title, chart);
    panel->setEmptyState(new EmptyState("chart", {}, ifEmpty));
    m_exports << makeExportAction(this, *chart, tr("Export “%1”…").arg(title), stem);
    return {chart, panel};
}

QWidget* TimingPage::makeContent()
{
    m_calls = makeChartPanel(tr("Within the run"), "calls", {});
    m_distribution = makeChartPanel(tr("Distribution"), "distribution", {});
    m_trend = makeChartPanel(tr("Across runs"), "trend", tr("Run the agent again, and each run adds its median here."));
    m_memory = makeChartPanel(tr("Memory"), "memory", tr("A run notes the target's resident memory."));
    m_against->setAccessibleName(tr("Plot against"));
    m_against->setToolTip(tr("What to plot the time against: the step, or any expression over the state"));
    m_against->setEditable(true);
    m_against->setCompleter(nullptr);
    m_against->setFont(codeFont());
    m_against->setFixedWidth(180);
    m_against->setProperty("compact", true);
    m_logY->setChecked(true);
    m_calls.panel->addTool(makeLabel(tr("against") + ' ', "caption"));
    for (QWidget* tool : std::initializer_list<QWidget*>{m_against, m_logX, m_logY}) {
        m_calls.panel->addTool(tool);
    }
    for (int index = 0; const ChartPanel& each : {m_calls, m_distribution, m_trend, m_memory}) {
        each.panel->addTool(makeToolButton(m_exports[index++]));
    }

    QFrame* verdict = makeFrame("panel");
    QHBoxLayout* line = makeRow(verdict);
    line->setContentsMargins(space::medium, space::tiny, space::tiny, space::tiny);
    m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addParts(line, {m_badge, m_name, {m_remark, 1}, makeButton(m_accept, "quiet")});
    QSplitter* lower = makeSplitter("timing/lower", Qt::Horizontal, {{m_distribution.panel, 42}, {m_trend.panel, 58}});
    QSplitter* rows = makeSplitter("timing/charts", Qt::Vertical, {{m_calls.panel, 56}, {lower, 44}});
    QWidget* charts = makeColumnWidget({verdict, {rows, 1}});
    auto* commands = new Panel(tr("Commands"), m_list);
    commands->setCaption(tr("Worst first"));
    commands->setMinimumWidth(220);
    QSplitter* left = makeSplitter("timing/left", Qt::Vertical, {{commands, 59}, {m_memory.panel, 41}});
    return makeSplitter("timing/columns", Qt::Horizontal, {{left, 25}, {charts, 75}});
}

void TimingPage::connectCharts()
{
    const auto stepOf = [this](int series, std::size_t point) {
        return series == callSeries && m_callSteps ? static_cast<std::uint64_t>(m_callSteps->at(point)) : 0;
    };
    m_calls.chart->setDescriber([this, stepOf](int series, std::size_t point) {
        const std::uint64_t step = stepOf(series, point);
        return step > 0 && m_timings->runId ? tr("Click to replay step %1").arg(groupedNumber(step)) : QString();
    });
    connect(m_calls.chart, &Chart::pointClicked, this, [this, stepOf](int series, std::size_t point) {
        if (const std::uint64_t step = stepOf(series, point); step > 0 && m_timings->runId) {
            context().request(ReplayRun{*m_timings->runId, step});
        }
    });
    m_trend.chart->setDescriber([this](int, std::size_t point) {
        const MeasuredTime& time = row()->trend->series.times.at(point);
        QString words = (momentText(time.started) + "  " + toQt(time.commit).left(10)).trimmed();
        if (time.run) {
            words += '\n' + tr("Click to open run %1").arg(*time.run);
        } else if (time.cycle) {
            words += '\n' + tr("Click to open cycle %1").arg(toQt(time.cycleName));
        }
        return words;
    });
    connect(m_trend.chart, &Chart::pointClicked, this, [this](int, std::size_t point) {
        const MeasuredTime time = row()->trend->series.times.at(point);
        const QString name = toQt(row()->name);
        if (time.run) {
            context().request(ShowRunInHistory{*time.run});
        } else if (time.cycle) {
            context().request(ShowTestInHistory{name, *time.cycle});
        }
    });
}

QWidget* TimingPage::makeTools()
{
    m_run->setAccessibleName(tr("Run to show"));
    m_other->setAccessibleName(tr("Run to compare with"));
    for (QComboBox* box : {m_run, m_other}) {
        box->setFixedWidth(210);
        box->setFocusPolicy(Qt::TabFocus);
    }
    return makeRowWidget({m_run, m_other});
}

QList<QAction*> TimingPage::menuActions(Menu menu) const
{
    switch (menu) {
    case Menu::File: return m_exports;
    case Menu::Edit: return {m_accept};
    default: return {};
    }
}

void TimingPage::open(const PageRequest& request)
{
    const auto& wanted = std::get<ShowTiming>(request);
    m_wantedRun = wanted.runId;
    m_wantedRow = wanted.command;
    reload();
}

void TimingPage::showEvent(QShowEvent* /*event*/)
{
    reload();
}

const TimingRow* TimingPage::row() const
{
    return m_list->rowAt(m_list->currentRow());
}

void TimingPage::reload()
{
    if (!isVisible()) {
        return;
    }
    if (!m_timings) {
        m_empty->setText(tr("Reading the times…"), {});
        m_empty->findChild<QPushButton*>()->hide();
    }
    const LiveRun live = context().liveRun().value_or(LiveRun());
    m_loading.start(
        [history = context().historyPath().toStdString(), agent = context().currentAgent(), run = m_wantedRun,
         live](const Voided& voided) {
            return loadTimingOverview({history, agentNameAt(agent), run, live.agent, live.blocks}, voided);
        },
        [this](const Result<std::shared_ptr<const TimingOverview>>& loaded) {
            m_empty->findChild<QPushButton*>()->setHidden(context().currentAgent().isEmpty());
            showTimings(loaded.value_or(std::make_shared<TimingOverview>()));
            m_empty->setText(loaded ? tr("Nothing is timed yet") : tr("The times could not be read"),
                             loaded ? tr("Every run times every command. This page then shows what each time follows, "
                                         "and in which run it changed.")
                                    : translated(loaded.error()));
        });
}

void TimingPage::showTimings(std::shared_ptr<const TimingOverview> timings)
{
    const bool sameRuns = m_timings && m_timings->runs == timings->runs;
    m_timings = std::move(timings);
    if (!sameRuns) {
        const QVariant other = m_other->currentData();
        for (QComboBox* box : {m_run, m_other}) {
            box->clear();
            box->addItem(box == m_run ? tr("Latest run") : tr("Compare with…"));
            for (const RunSummary& run : m_timings->runs) {
                box->addItem(tr("Run %1 · %2").arg(run.id).arg(momentText(run.started)), qlonglong{run.id});
            }
            box->setEnabled(box->count() > 1);
        }
        m_other->setCurrentIndex(std::max(m_other->findData(other), 0));
    }
    m_run->setCurrentIndex(m_wantedRun ? m_run->findData(qlonglong{*m_wantedRun}) : 0);
    m_list->setTimings(m_timings, m_wantedRow);
    m_stack->setCurrentIndex(m_timings->rows.empty() ? 0 : 1);
    m_memory.show(m_timings->samples.resident.empty() ? Plot() : plotMemory(m_timings->samples));
    showRow();
}

void TimingPage::showRow()
{
    const TimingRow* shown = row();
    const bool hasTrend = shown != nullptr && shown->trend;
    m_accept->setEnabled(hasTrend && baselineToAccept(*m_timings, *shown));
    m_trend.show(hasTrend && shown->trend->series.times.size() > 1 ? plotTrend(*shown->trend) : Plot());
    m_trend.panel->setCaption(hasTrend ? openChange(*shown->trend) : QString());
    // What was imported has one time for each report, and that chart takes the room of the others.
    for (Panel* panel : {m_calls.panel, m_distribution.panel, m_memory.panel}) {
        panel->setHidden(shown != nullptr && !shown->command && (panel != m_memory.panel || !m_timings->agent));
    }
    if (shown != nullptr) {
        m_badge->setText(badgeOf(*shown));
        setTone(m_badge, toneOf(*shown));
        m_name->setText(toQt(shown->name));
        m_remark->setText(remarkOf(*shown));
    }
    showDistribution();
    plotChosenCalls();
}

void TimingPage::plotChosenCalls()
{
    const TimingRow* shown = row();
    m_against->setEnabled(shown != nullptr && shown->command);
    if (!m_against->isEnabled()) {
        m_plotting.cancel();
        m_callsPlot = {};
        m_calls.panel->setCaption({});
        showCalls();
        return;
    }
    const QString follows = shown->timing.follows.empty() ? "step" : toQt(shown->timing.follows);
    const QString against = m_wantedAgainst.isEmpty() ? follows : m_wantedAgainst;
    if (!m_against->hasFocus()) {
        m_against->clear();
        m_against->addItem("step");
        for (const std::string& measure : m_timings->samples.measures) {
            m_against->addItem(toQt(measure));
        }
        m_against->setCurrentText(against);
    }
    m_plotting.start([timings = m_timings, shown, against](
                         const Voided& voided) { return plotCalls(*timings, *shown, against.toStdString(), voided); },
                     [this, shown](Result<Plot> plot) {
                         if (!plot) {
                             m_calls.panel->setCaption(translated(plot.error()), Tone::Bad);
                             return;
                         }
                         m_callSteps = {m_timings, &m_timings->samples.commands[*shown->command].steps};
                         m_calls.panel->setCaption(tr("%Ln call(s)", nullptr, static_cast<int>(m_callSteps->size())));
                         m_callsPlot = std::move(*plot);
                         showCalls();
                     });
}

void TimingPage::showCalls()
{
    Plot plot = m_callsPlot;
    plot.x.logarithmic = m_logX->isChecked();
    plot.y.logarithmic = m_logY->isChecked();
    m_calls.show(std::move(plot));
}

void TimingPage::showDistribution()
{
    const TimingRow* shown = row();
    if (shown == nullptr || !shown->command) {
        m_distribution.show({});
        return;
    }
    const auto other = m_otherTimes.find(shown->name);
    m_distribution.show(plotDistribution(
        m_timings->times[*shown->command], m_timings->runId ? tr("Run %1").arg(*m_timings->runId) : tr("This run"),
        other == m_otherTimes.end() ? nullptr : &other->second, tr("Run %1").arg(m_other->currentData().toLongLong())));
}

void TimingPage::compare()
{
    using Times = std::map<std::string, TimeHistogram>;
    m_comparing.start(
        [path = context().historyPath().toStdString(), run = m_other->currentData().toLongLong()] {
            return run > 0 ? loadRunTimes(path, run) : Times();
        },
        [this](const Result<Times>& times) {
            if (!times) {
                context().showProblem(times.error());
            }
            m_otherTimes = times.value_or(Times());
            showDistribution();
        });
}

void TimingPage::acceptChange()
{
    const bool isCycle = row()->isTest();
    const std::int64_t id = *baselineToAccept(*m_timings, *row());
    m_accepting.start([path = context().historyPath().toStdString(),
                       which = (isCycle ? "cycle:" : "") + std::to_string(id)] { return acceptBaseline(path, which); },
                      [this, isCycle, id](const Result<>& accepted) {
                          if (!accepted) {
                              return context().showProblem(accepted.error());
                          }
                          if (!isCycle) {
                              context().showNotice(
                                  Tone::Good,
                                  tr("Run %1 is the new baseline. To undo that, take its tag “%2” off in History.")
                                      .arg(id)
                                      .arg(baselineTag));
                          }
                          reload();
                      });
}

} // namespace covey
