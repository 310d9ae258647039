#include "widgets/team/willingness_panel.h"

#include "widgets/common/words.h"
#include "widgets/team/team_words.h"
#include "widgets/views/chart.h"

#include <QToolButton>

namespace covey {
namespace {

/// With none selected, the first that had to decide whether to ask for work.
team::MemberId memberToPlot(const Playhead& playhead)
{
    if (playhead.selected() != team::nobody) {
        return playhead.selected();
    }
    const std::vector<team::Event>& events = playhead.cycle().events;
    const auto asking = std::ranges::find_if(events, [](const team::Event& event) {
        return (event.act == team::Act::Ask || event.act == team::Act::Refrain) && event.peer == team::nobody;
    });
    return asking != events.end() ? asking->member : 0;
}

} // namespace

WillingnessPanel::WillingnessPanel(Playhead& playhead)
    : WillingnessPanel(playhead, new Chart)
{
}

WillingnessPanel::WillingnessPanel(Playhead& playhead, Chart* chart)
    : Panel(tr("Willingness"), chart)
    , m_playhead(playhead)
    , m_chart(chart)
    , m_span(new Segments(tr("Span of time"), {tr("This run"), tr("All runs")}))
    , m_export(makeExportAction(this, *chart, tr("Export “%1”…").arg(tr("Willingness")), "willingness"))
{
    chart->setAccessibleName(tr("Willingness"));
    addTool(m_span);
    addTool(makeToolButton(m_export));
    for (const auto changed : {&Playhead::positionChanged, &Playhead::selectionChanged}) {
        connect(&playhead, changed, this, &WillingnessPanel::plot);
    }
    connect(m_span, &Segments::currentChanged, this, [this] {
        m_chart->resetZoom();
        plot();
    });
}

void WillingnessPanel::setStoredCycles(std::shared_ptr<const std::vector<team::Cycle>> cycles)
{
    m_stored = std::move(cycles);
    plot();
}

void WillingnessPanel::plot()
{
    const team::Cycle& cycle = m_playhead.cycle();
    if (cycle.members.empty()) {
        return m_chart->setSeries({});
    }
    const team::MemberId member = memberToPlot(m_playhead);
    const std::string& name = cycle.members[member].name;
    std::vector<Point> asks;
    std::vector<Point> gives;
    const auto add = [&](auto x, double ask, double give) {
        asks.push_back({static_cast<double>(x), ask});
        gives.push_back({static_cast<double>(x), give});
    };
    const bool isAcrossRuns = m_span->current() == 1;
    if (isAcrossRuns) {
        for (const team::Cycle& stored : *m_stored) {
            const auto last = std::find_if(stored.events.rbegin(), stored.events.rend(), [&](const team::Event& event) {
                return stored.members[event.member].name == name;
            });
            if (last != stored.events.rend()) {
                add(stored.id, last->ask, last->give);
            }
        }
    } else {
        for (std::size_t index = 0; index < m_playhead.position(); ++index) {
            if (const team::Event& event = cycle.events[index]; event.member == member) {
                add(index + 1, event.ask, event.give);
            }
        }
        if (!asks.empty()) {
            add(m_playhead.position(), asks.back().y, gives.back().y);
        }
    }
    setCaption(toQt(name));
    m_chart->setAxes(isAcrossRuns ? ChartAxis{tr("Run", "noun"), ChartAxis::Unit::Count}
                                  : ChartAxis{tr("Step"), ChartAxis::Unit::Count, false, 0, cycle.events.size()},
                     {tr("Willingness"), ChartAxis::Unit::Number, false, 0, 1});
    const auto style = isAcrossRuns ? ChartSeries::Style::LineAndDots : ChartSeries::Style::Steps;
    m_chart->setSeries({{sliderName(0), style, 0, chartPoints(std::move(asks))},
                        {sliderName(1), style, 1, chartPoints(std::move(gives))}});
}

} // namespace covey
