#pragma once

#include "core/results/run_observer.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSlider;

namespace covey {

/// The controls above the Explore page: pause and step, speed, strategy, seed, and the options behind a button.
class RunTools final : public QWidget {
    Q_OBJECT
public:
    RunTools(QWidget* views, const QList<QAction*>& buttons);

    /// With a fresh seed, unless one is typed. Fails on a field that holds no number.
    Result<RunOptions> options() const;
    /// Hides what is about steps.
    void setForTests(bool hasTests);
    void setMeasuresCode(bool measures);
    bool usesHistory() const;
    /// See RunRequest::against.
    std::optional<std::string> against() const;
    /// As a hint in the empty field.
    void showSeed(std::uint64_t seed);
    QAction* optionsAction() const { return m_optionsAction; }

    /// Steps a second; 0 is full speed.
    double speed() const;
    void changeSpeed(int notches);
    /// Goes from a crawl to full speed in a few seconds, unless the user takes the slider.
    void rampUp();
    /// Holds the speed where it is or, at the end of a run, lets it jump to full.
    void endRamp(bool toFullSpeed);

Q_SIGNALS:
    void speedChanged(double stepsPerSecond);

private:
    QWidget* makeOptions();

    QSlider* m_speed;
    QLabel* m_speedText;
    QComboBox* m_strategy;
    QLineEdit* m_seed;
    QAction* m_optionsAction = nullptr;
    QLineEdit* m_steps = nullptr;
    QLineEdit* m_seconds = nullptr;
    QLineEdit* m_episodeSteps = nullptr;
    QLineEdit* m_shrinkSeconds = nullptr;
    QLineEdit* m_jobs = nullptr;
    QLineEdit* m_against = nullptr;
    QCheckBox* m_untilGoal = nullptr;
    QCheckBox* m_keepGoing = nullptr;
    QCheckBox* m_coverage = nullptr;
    QCheckBox* m_history = nullptr;
    QList<QWidget*> m_forSteps;
    QTimer m_ramp;
};

} // namespace covey
