#pragma once

#include "widgets/common/panel.h"
#include "widgets/data/data_watch.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace covey {

class Chart;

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
    QComboBox* m_method;
    QCheckBox* m_nearMisses;
    Chart* m_chart;
    QAction* m_export;
};

} // namespace covey
