#include "widgets/explore/feedback_view.h"

#include "core/model/progress/feedback_progress.h"
#include "widgets/common/controls.h"
#include "widgets/common/words.h"
#include "widgets/views/chart.h"

#include <QFileInfo>

namespace covey {

FeedbackView::FeedbackView()
    : m_chart(new Chart)
    , m_place(new ElidedLabel({}, "strong"))
    , m_source(new ElidedLabel)
    , m_operands(new ElidedLabel({}, "caption"))
{
    m_chart->setAccessibleName(tr("Feedback"));
    m_obstacle = makeColumnWidget({m_place, m_source, m_operands}, space::small, 2);
    m_obstacle->hide();
    m_source->setFont(codeFont());
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_chart, 1);
    column->addWidget(m_obstacle);
}

QString FeedbackView::showRecord(const RunRecord& record)
{
    using Progress = FeedbackProgress::Point;
    const FeedbackProgress& feedback = *record.feedback();
    const Progress& present = feedback.curve.back();
    const auto curveOf = [&](std::uint64_t Progress::* count) {
        std::vector<Point> points{{1, 0}};
        for (const Progress& point : feedback.curve) {
            points.push_back({std::max<double>(point.step, 1), static_cast<double>(point.*count)});
        }
        return chartPoints(std::move(points));
    };
    std::vector<ChartSeries> series;
    QString caption = tr("corpus of %1").arg(groupedNumber(present.episodes));
    if (present.edges > 0) {
        series.push_back({tr("Edges of the code"), ChartSeries::Style::FilledSteps, 0, curveOf(&Progress::edges)});
        caption.prepend(tr("%Ln edge(s)", nullptr, static_cast<int>(present.edges)) + " · ");
    }
    series.push_back({tr("Episodes in the corpus"), ChartSeries::Style::Steps, 1, curveOf(&Progress::episodes)});
    m_chart->setAxes({.title = tr("Steps"), .unit = ChartAxis::Unit::Count, .logarithmic = true, .low = 1, .high = 100},
                     {.unit = ChartAxis::Unit::Count, .low = 0, .high = 4});
    m_chart->setSeries(std::move(series));

    m_obstacle->setVisible(feedback.obstacle.has_value());
    if (const auto& obstacle = feedback.obstacle) {
        const QString file = toQt(obstacle->file);
        m_place->setText(file.isEmpty() ? tr("Held up by a comparison")
                                        : tr("Held up at %1:%2").arg(QFileInfo(file).fileName()).arg(obstacle->line));
        m_source->setText(toQt(obstacle->source));
        m_source->setVisible(!obstacle->source.empty());
        m_operands->setText(tr("Never equal in %1 guesses; last %2 and %3")
                                .arg(groupedNumber(obstacle->tries), toQt(obstacle->seen), toQt(obstacle->wanted)));
    }
    return caption;
}

} // namespace covey
