#pragma once

#include "widgets/common/export_view.h"
#include "widgets/team/playhead.h"

#include <QAbstractScrollArea>

class QPainterPath;

namespace covey {

/// Every member's card, with the messages that move between them. A small team stands in a ring, a large one in rows.
class TeamMap final : public QAbstractScrollArea, public Exportable {
public:
    explicit TeamMap(Playhead& playhead);

    /// In the viewport.
    QRectF cardOf(team::MemberId member) const;

    QSize pictureSize() const override;
    void paintPicture(QPainter& painter) override;
    QList<QStringList> table() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void arrange();
    team::MemberId memberAt(QPointF point) const;
    QPainterPath routeOf(const team::Event& message) const;
    void paintWithin(QPainter& painter, const QRectF& shown) const;
    void paintPastMessages(QPainter& painter) const;
    void paintMessage(QPainter& painter, const team::Event& message) const;

    Playhead& m_playhead;
    std::vector<QRectF> m_cards;
    bool m_isInRows = false;
};

} // namespace covey
