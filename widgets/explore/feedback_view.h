#pragma once

#include "widgets/explore/run_record.h"

#include <QWidget>

class QLabel;

namespace covey {

class Chart;
class ElidedLabel;

/// What the feedback is doing: new code and the corpus against steps, and the comparison that is in the way.
class FeedbackView final : public QWidget {
    Q_OBJECT
public:
    FeedbackView();

    /// Gives a caption. The record has feedback.
    QString showRecord(const RunRecord& record);
    Chart& chart() const { return *m_chart; }

private:
    Chart* m_chart;
    QWidget* m_obstacle;
    ElidedLabel* m_place;
    ElidedLabel* m_source;
    ElidedLabel* m_operands;
};

} // namespace covey
