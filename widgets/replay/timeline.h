#pragma once

#include "core/results/recording/recording.h"

#include <QWidget>

namespace covey {

/// A recording from end to end, with what is worth going to. A click or a drag scrubs, and the wheel zooms.
/// Places are the recording's indexes.
class Timeline final : public QWidget {
    Q_OBJECT
public:
    enum class Kind : std::uint8_t { NewPair, Slow, Mark, Difference, Failure };
    struct Landmark {
        std::size_t index = 0;
        Kind kind = Kind::NewPair;
        QString tip;
    };

    Timeline();

    /// Starts afresh. `nameAt` labels the steps when they are wide enough; it may give nothing yet.
    void setRecording(std::shared_ptr<const Recording> recording, std::function<QString(std::size_t)> nameAt);
    void setLandmarks(std::vector<Landmark> landmarks);
    /// In order.
    void setMatches(std::vector<std::size_t> matches);
    /// Brings it into view.
    void setCurrent(std::size_t index);
    void zoomBy(double factor);

    /// It is zoomed in so far that each step is a cell.
    bool showsSteps() const;
    const std::vector<Landmark>& landmarks() const { return m_landmarks; }
    /// The middle of a step, in the lane of that kind of landmark.
    QPoint pointOf(std::size_t index, Kind kind = Kind::Failure) const;

Q_SIGNALS:
    void chosen(std::size_t index);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF laneOf(Kind kind) const;
    QRectF overview() const;
    double xOf(double index) const;
    std::size_t indexAt(double x) const;
    const Landmark* landmarkNear(QPointF point) const;
    QString tipAt(QPointF point) const;
    void zoomAround(double factor, double index);
    void scrollTo(double first);

    void paintEpisodes(QPainter& painter) const;
    void paintSteps(QPainter& painter) const;
    void paintMatches(QPainter& painter) const;
    void paintGaps(QPainter& painter) const;
    void paintAxis(QPainter& painter) const;
    void paintLandmarks(QPainter& painter) const;
    void paintCursor(QPainter& painter) const;

    std::shared_ptr<const Recording> m_recording;
    std::function<QString(std::size_t)> m_nameAt;
    std::vector<Landmark> m_landmarks;
    std::vector<std::size_t> m_matches;
    std::size_t m_size = 0;
    std::size_t m_current = 0;
    /// What is in view, in steps.
    double m_first = 0;
    double m_span = 1;
    int m_labelWidth = 0;
    bool m_draggingOverview = false;
};

} // namespace covey
