#pragma once

#include "widgets/common/export_view.h"
#include "widgets/team/playhead.h"

#include <QAbstractScrollArea>

namespace covey {

/// A sequence diagram of a cycle's messages, or of the selected member's. A click goes to that message.
class SequenceView final : public QAbstractScrollArea, public Exportable {
public:
    explicit SequenceView(Playhead& playhead);

    void setBroadcastsShown(bool shown);
    std::size_t messageCount() const { return m_rows.size(); }

    /// Of a long diagram, the part that begins at the top of the view.
    QSize pictureSize() const override;
    void paintPicture(QPainter& painter) override;
    QList<QStringList> table() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void collect();
    void fitScrollBars();
    void follow();
    double pitch() const;
    double lifelineOf(team::MemberId member) const;
    std::optional<std::size_t> eventAt(QPoint point) const;
    void paintWithin(QPainter& painter, const QRect& shown) const;
    void paintLifelines(QPainter& painter, const QRect& shown, std::size_t firstRow, std::size_t endRow) const;
    void paintRow(QPainter& painter, const QRect& shown, std::size_t row) const;
    void paintNames(QPainter& painter, const QRect& shown) const;

    Playhead& m_playhead;
    bool m_showsBroadcasts = true;
    /// Positions among the cycle's events.
    std::vector<std::size_t> m_rows;
    /// Sorted.
    std::vector<team::MemberId> m_columns;
};

} // namespace covey
