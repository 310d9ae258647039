#pragma once

#include "core/features/team/protocol/what_if.h"
#include "widgets/common/latest_job.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSlider;
class QSpinBox;

namespace covey {

class Chart;
class Panel;

/// Simulates cycles like the stored ones under other willingness, beside the team as it is.
class WhatIfView final : public QWidget {
public:
    WhatIfView();

    /// Keeps what the user has set, if the members are the same.
    void setModel(std::shared_ptr<const team::TeamModel> model);
    const QList<QAction*>& exportActions() const { return m_exports; }
    bool isBusy() const { return m_job.isBusy(); }

private:
    struct Figure {
        Chart* chart = nullptr;
        Panel* panel = nullptr;
    };

    QWidget* makeSettings();
    Figure makeFigure(const QString& title, const QString& stem);
    void showSliders();
    void setSlider(std::size_t slider, double value);
    void simulate();
    void showForecasts(const team::ForecastPair& forecasts);

    std::shared_ptr<const team::TeamModel> m_model = std::make_shared<team::TeamModel>();
    team::Scenario m_scenario;
    QComboBox* m_member;
    std::array<QSlider*, 4> m_sliders{};
    QSlider* m_budget = nullptr;
    QCheckBox* m_interaction;
    QSpinBox* m_cycles;
    std::array<Figure, 4> m_figures;
    QList<QAction*> m_exports;
    bool m_isShowingSliders = false;
    LatestJob m_job;
};

} // namespace covey
