#pragma once

#include "widgets/common/panel.h"
#include "widgets/data/data_watch.h"
#include "widgets/views/chart.h"

#include <QCheckBox>
#include <QComboBox>

class QSpinBox;

namespace covey {

/// How to generate, and how that is going.
class DataSearchPanel final : public Panel {
    Q_OBJECT
public:
    DataSearchPanel();

    DataOptions options() const;
    void showProgress(const DataWatch::Sample& sample);
    /// With no specifications to search for, the chart shows how coverage grows with the instances.
    void showSuite(const DataSuite* suite, std::uint64_t seed);
    QAction* exportAction() const { return m_export; }

Q_SIGNALS:
    void optionsChanged();

private:
    explicit DataSearchPanel(QWidget* body);
    void plotSearch(const std::vector<DataSearchSample>& curve, std::uint64_t evaluations);

    QSpinBox* m_count;
    QSpinBox* m_objects;
    QComboBox* m_method = new QComboBox;
    QCheckBox* m_nearMisses = new QCheckBox(tr("Near misses"));
    Chart* m_chart = new Chart;
    QAction* m_export = makeExportAction(this, *m_chart, tr("Export Chart…"), "search");
};

} // namespace covey
