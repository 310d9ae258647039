#include "widgets/team/what_if_view.h"

#include "widgets/common/panel.h"
#include "widgets/common/words.h"
#include "widgets/team/team_words.h"
#include "widgets/views/chart.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

namespace covey {
namespace {

/// From 0 to 100, under its name and its value.
QSlider* addPercentSlider(QVBoxLayout& column, const QString& name, const std::function<QString(int)>& spell)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, 100);
    slider->setSingleStep(5);
    slider->setAccessibleName(name);
    QLabel* value = makeLabel(spell(0), "muted");
    QObject::connect(slider, &QSlider::valueChanged, value, [=](int percent) { value->setText(spell(percent)); });
    QBoxLayout* row = addParts(makeRow(), {{makeLabel(name), 1}, value});
    column.addLayout(row);
    column.addWidget(slider);
    return slider;
}

QString percentText(double share, int decimals)
{
    return decimalNumber(100 * share, decimals) + '%';
}

} // namespace

WhatIfView::WhatIfView()
    : m_member(new QComboBox)
    , m_interaction(new QCheckBox(tr("Agents interact")))
    , m_cycles(new QSpinBox)
{
    m_figures = {makeFigure(tr("Coverage"), "what-if-coverage"), makeFigure(tr("Faults found"), "what-if-faults"),
                 makeFigure(tr("Cost"), "what-if-cost"), makeFigure(tr("Out of order"), "what-if-out-of-order")};
    auto* settings = new Panel(tr("What if"), makeScrollArea(makeSettings()));
    settings->setFixedWidth(270);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(space::small);
    grid->addWidget(settings, 0, 0, 2, 1);
    for (int index = 0; index < 4; ++index) {
        grid->addWidget(m_figures.at(index).panel, index / 2, 1 + index % 2);
        grid->setColumnStretch(1 + index % 2, 1);
    }
}

WhatIfView::Figure WhatIfView::makeFigure(const QString& title, const QString& stem)
{
    auto* chart = new Chart;
    chart->setAccessibleName(title);
    auto* panel = new Panel(title, chart);
    m_exports << makeExportAction(this, *chart, tr("Export “%1”…").arg(title), stem);
    panel->addTool(makeToolButton(m_exports.back()));
    return {chart, panel};
}

QWidget* WhatIfView::makeSettings()
{
    auto* settings = new QWidget;
    QVBoxLayout* column = makeColumn(settings, space::small, 6);
    m_member->setAccessibleName(tr("Agent"));
    m_member->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    column->addWidget(m_member);
    for (std::size_t index = 0; index < m_sliders.size(); ++index) {
        m_sliders[index] = addPercentSlider(*column, sliderName(index),
                                            [](int percent) { return decimalNumber(percent / 100.0, 2); });
        connect(m_sliders[index], &QSlider::valueChanged, this,
                [this, index](int percent) { setSlider(index, percent / 100.0); });
    }
    m_interaction->setChecked(true);
    column->addWidget(m_interaction);
    QPushButton* reset = makeButton(tr("Back to their own settings"), "undo", "quiet");
    column->addWidget(reset, 0, Qt::AlignLeft);
    column->addWidget(makeRule());
    m_budget = addPercentSlider(*column, tr("Budget"), [](int percent) { return percentText(percent / 100.0, 0); });
    m_budget->setMinimum(5);
    m_budget->setValue(100);
    m_cycles->setRange(10, team::mostForecastCycles);
    m_cycles->setSingleStep(50);
    m_cycles->setValue(team::usualForecastCycles);
    m_cycles->setAccessibleName(tr("Cycles"));
    QBoxLayout* cycles = addParts(makeRow(), {{makeLabel(tr("Cycles")), 1}, m_cycles});
    column->addLayout(cycles);
    QLabel* note = makeLabel(tr("Both lines meet the same made-up changes and faults, at the rates of the stored runs. "
                                "No target runs, and no file changes."),
                             "caption");
    note->setWordWrap(true);
    column->addSpacing(space::small);
    column->addWidget(note);
    column->addStretch();

    connect(m_member, &QComboBox::activated, this, &WhatIfView::showSliders);
    connect(m_interaction, &QCheckBox::toggled, this, &WhatIfView::simulate);
    connect(m_budget, &QSlider::valueChanged, this, &WhatIfView::simulate);
    connect(m_cycles, &QSpinBox::valueChanged, this, &WhatIfView::simulate);
    connect(reset, &QPushButton::clicked, this, [this] {
        m_scenario = team::presentScenario(*m_model);
        m_interaction->setChecked(true);
        showSliders();
        simulate();
    });
    return settings;
}

void WhatIfView::setModel(std::shared_ptr<const team::TeamModel> model)
{
    const auto nameOf = [](const team::MemberModel& learned) { return learned.member.name; };
    const bool isUntouched = m_scenario.sliders == team::presentScenario(*m_model).sliders;
    const bool isSameTeam = std::ranges::equal(model->members, m_model->members, {}, nameOf, nameOf);
    m_model = std::move(model);
    if (!isSameTeam) {
        m_member->clear();
        m_member->addItem(tr("All agents"));
        for (const team::MemberModel& learned : m_model->members) {
            m_member->addItem(toQt(learned.member.name));
        }
    }
    if (!isSameTeam || isUntouched) {
        m_scenario = team::presentScenario(*m_model);
    }
    showSliders();
    simulate();
}

/// For all agents, their mean.
void WhatIfView::showSliders()
{
    std::span<const team::Sliders> chosen = m_scenario.sliders;
    chosen = m_member->currentIndex() > 0 ? chosen.subspan(m_member->currentIndex() - 1, 1) : chosen;
    m_isShowingSliders = true;
    for (std::size_t index = 0; index < m_sliders.size(); ++index) {
        double mean = 0;
        for (const team::Sliders& sliders : chosen) {
            mean += sliders.*team::sliderFields.at(index).second / static_cast<double>(chosen.size());
        }
        m_sliders[index]->setValue(qRound(100 * mean));
    }
    m_isShowingSliders = false;
}

void WhatIfView::setSlider(std::size_t slider, double value)
{
    if (m_isShowingSliders) {
        return;
    }
    for (int index = 0; team::Sliders & sliders : m_scenario.sliders) {
        if (++index == m_member->currentIndex() || m_member->currentIndex() == 0) {
            sliders.*team::sliderFields.at(slider).second = value;
        }
    }
    simulate();
}

void WhatIfView::simulate()
{
    m_scenario.budgetShare = m_budget->value() < 100 ? std::optional(m_budget->value() / 100.0) : std::nullopt;
    m_scenario.interaction = m_interaction->isChecked();
    m_job.start([model = m_model, scenario = m_scenario, cycles = m_cycles->value()](
                    const Voided& voided) { return team::compareScenario(*model, scenario, cycles, 1, voided); },
                [this](const team::ForecastPair& forecasts) { showForecasts(forecasts); });
}

void WhatIfView::showForecasts(const team::ForecastPair& forecasts)
{
    if (forecasts.present.empty()) {
        return;
    }
    using Unit = ChartAxis::Unit;
    const std::array<ChartAxis, 4> axes = {{{tr("Goals reached, mean so far"), Unit::Share, false, {}, 1},
                                            {tr("Faults"), Unit::Count, false, 0, 1},
                                            {tr("Time"), Unit::Duration, false, 0},
                                            {tr("Times"), Unit::Count, false, 0, 1}}};
    std::array<std::array<std::vector<Point>, 2>, 4> points;
    for (std::size_t side = 0; side < 2; ++side) {
        double covered = 0;
        for (double cycle = 0; const team::Forecast& forecast : side == 0 ? forecasts.present : forecasts.whatIf) {
            covered += forecast.coverage;
            ++cycle;
            points[0][side].push_back({cycle, covered / cycle});
            points[1][side].push_back({cycle, static_cast<double>(forecast.faultsFound)});
            points[2][side].push_back({cycle, forecast.seconds * 1e9});
            points[3][side].push_back({cycle, static_cast<double>(forecast.outOfOrder)});
        }
    }
    for (std::size_t index = 0; index < m_figures.size(); ++index) {
        const auto spell = [&](double value) {
            switch (axes.at(index).unit) {
            case Unit::Share: return percentText(value, 1);
            case Unit::Duration: return shortDuration(value);
            default: return groupedNumber(static_cast<std::uint64_t>(value));
            }
        };
        const double before = points[index][0].back().y;
        const double after = points[index][1].back().y;
        const bool isSame = spell(before) == spell(after);
        const bool isBetter = (after > before) == (index < 2);
        const Tone tone = isBetter ? Tone::Good : Tone::Warning;
        m_figures[index].panel->setCaption(isSame ? spell(before) : spell(before) + " → " + spell(after),
                                           isSame ? Tone::Neutral : tone);
        m_figures[index].chart->setAxes({tr("Cycle"), Unit::Count}, axes.at(index));
        m_figures[index].chart->setSeries(
            {{tr("What if"), ChartSeries::Style::Line, 0, chartPoints(std::move(points[index][1]))},
             {tr("As it is"), ChartSeries::Style::Dashed, 1, chartPoints(std::move(points[index][0]))}});
    }
}

} // namespace covey
