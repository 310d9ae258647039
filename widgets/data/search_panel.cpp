#include "widgets/data/search_panel.h"

#include "core/model/data/data_limits.h"
#include "widgets/common/words.h"

#include <QGridLayout>
#include <QSpinBox>
#include <QToolButton>

namespace covey {
namespace {

/// 0 leaves it to Covey.
QSpinBox* makeAmountBox(const QString& name, const QString& automatic, std::size_t most)
{
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setRange(0, static_cast<int>(most));
    box->setSpecialValueText(automatic);
    box->setKeyboardTracking(false);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

} // namespace

DataSearchPanel::DataSearchPanel()
    : DataSearchPanel(new QWidget)
{
}

DataSearchPanel::DataSearchPanel(QWidget* body)
    : Panel(tr("Search", "noun"), body)
    , m_count(makeAmountBox(tr("Instances"), tr("Fewest"), dataSuiteLimit))
    , m_objects(makeAmountBox(tr("Size"), tr("Usual"), instanceSizeLimit))
{
    m_method->setAccessibleName(tr("Method"));
    m_method->addItems({tr("Hill climbing"), tr("Simulated annealing"), tr("Tabu search"), tr("Genetic algorithm"),
                        tr("Evolution strategy"), tr("Particle swarm"), "NSGA-II", tr("Random search")});
    m_method->setCurrentIndex(static_cast<int>(DataOptions().method));
    m_method->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_nearMisses->setToolTip(tr("Also make instances that break exactly one rule each."));
    m_chart->setAccessibleName(tr("Progress"));
    auto* form = new QGridLayout;
    form->setHorizontalSpacing(space::small);
    form->setVerticalSpacing(2);
    int place = 0;
    for (QWidget* field : std::initializer_list<QWidget*>{m_count, m_objects, m_method}) {
        form->addWidget(new ElidedLabel(field->accessibleName(), "caption"), 0, place);
        form->addWidget(field, 1, place);
        form->setColumnStretch(place++, field == m_method ? 2 : 1);
    }
    addParts(makeColumn(body, space::small), {form, m_nearMisses, {m_chart, 1}});
    addTool(makeToolButton(m_export));
    connect(m_count, &QSpinBox::valueChanged, this, &DataSearchPanel::optionsChanged);
    connect(m_objects, &QSpinBox::valueChanged, this, &DataSearchPanel::optionsChanged);
    connect(m_method, &QComboBox::currentIndexChanged, this, &DataSearchPanel::optionsChanged);
    connect(m_nearMisses, &QCheckBox::toggled, this, &DataSearchPanel::optionsChanged);
}

DataOptions DataSearchPanel::options() const
{
    const auto amount = [](const QSpinBox* box) {
        return box->value() > 0 ? std::optional<std::size_t>(box->value()) : std::nullopt;
    };
    return {.count = amount(m_count),
            .objects = amount(m_objects),
            .method = static_cast<SearchMethod>(m_method->currentIndex()),
            .nearMisses = m_nearMisses->isChecked()};
}

void DataSearchPanel::plotSearch(const std::vector<DataSearchSample>& curve, std::uint64_t evaluations)
{
    std::vector<Point> met;
    std::vector<Point> distance;
    for (std::size_t index = 0; index <= curve.size() && !curve.empty(); ++index) {
        const DataSearchSample& sample = curve[std::min(index, curve.size() - 1)];
        const auto at = static_cast<double>(index < curve.size() ? sample.evaluations : evaluations);
        met.push_back({at, static_cast<double>(sample.met)});
        distance.push_back({at, sample.distance});
    }
    m_chart->setAxes({tr("Evaluations"), ChartAxis::Unit::Count, false, 0}, {{}, ChartAxis::Unit::Count, false, 0, 1});
    m_chart->setSeries({{tr("Specifications met"), ChartSeries::Style::FilledSteps, 0, chartPoints(met)},
                        {tr("Distance"), ChartSeries::Style::Steps, 1, chartPoints(distance)}});
}

void DataSearchPanel::showProgress(const DataWatch::Sample& sample)
{
    const QStringList phases{tr("Searching: %1 of %2"), tr("Covering: %1 of %2"), tr("Generating: %1 of %2"),
                             tr("Breaking rules: %1 of %2")};
    setCaption(phases[static_cast<int>(sample.progress.phase)].arg(groupedNumber(sample.progress.done),
                                                                   groupedNumber(sample.progress.total)),
               Tone::Accent);
    plotSearch(sample.curve, sample.progress.evaluations);
}

void DataSearchPanel::showSuite(const DataSuite* suite, std::uint64_t seed)
{
    setCaption(suite != nullptr ? tr("seed %1").arg(seed) : QString());
    m_chart->resetZoom();
    if (suite == nullptr) {
        return plotSearch({}, 0);
    }
    if (!suite->curve.empty()) {
        return plotSearch(suite->curve, suite->evaluations);
    }
    std::vector<Point> shares(suite->instances.size() + 1);
    const auto total = static_cast<double>(suite->tally().total);
    for (const DataSuite::Item& item : suite->coverage) {
        if (item.instance) {
            shares[*item.instance + 1].y += 1 / total;
        }
    }
    for (std::size_t index = 1; index < shares.size(); ++index) {
        shares[index] = {static_cast<double>(index), std::min(shares[index - 1].y + shares[index].y, 1.0)};
    }
    m_chart->setAxes({tr("Instances"), ChartAxis::Unit::Count, false, 0},
                     {tr("Covered"), ChartAxis::Unit::Share, false, 0, 1});
    m_chart->setSeries({{tr("Covered"), ChartSeries::Style::LineAndDots, 0, chartPoints(shares)}});
}

} // namespace covey
