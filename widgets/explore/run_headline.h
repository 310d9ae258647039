#pragma once

#include "widgets/common/theme.h"
#include "widgets/explore/run_record.h"

#include <QFrame>

namespace covey {

/// The strip at the top of Explore: where the run is in its life, its figures, its goals, and what it is aiming at.
class RunHeadline final : public QFrame {
public:
    RunHeadline();

    void setRecord(const RunRecord& record);
    /// "Exploring", "Passed"...
    QString headline() const { return m_headline; }
    /// The aim while it runs, and the outcome afterwards.
    QString sentence() const { return m_sentence; }

private:
    class Canvas;
    struct Figure {
        QString name;
        QString value;
        /// For a goal.
        std::optional<double> progress;
        bool met = false;
    };

    void describePhase(const RunRecord& record);
    void describeOutcome(const RunRecord& record);
    void countTests(const RunRecord& record);
    void describeSuite(const RunRecord& record);
    void paintLifecycle(QPainter& painter) const;
    void paintFigures(QPainter& painter, int width) const;

    QWidget* m_canvas;
    QString m_headline;
    QString m_iconName;
    Tone m_tone = Tone::Neutral;
    /// How many of start, explore, shrink and confirm have begun.
    int m_stage = 0;
    /// In place of the stages: how many of how many tests have run.
    std::optional<std::pair<std::size_t, std::size_t>> m_suiteDone;
    bool m_moving = false;
    std::vector<Figure> m_figures;
    QString m_sentence;
    QString m_sentenceIcon;
    QString m_goalsTip;
};

} // namespace covey
