#pragma once

#include "widgets/graph/graph_view.h"
#include "widgets/team/playhead.h"

namespace covey {

/// Every member's card, with the messages that move between them. A small team stands in a ring, a large one in rows.
class TeamMap final : public GraphView {
public:
    explicit TeamMap(Playhead& playhead);

    /// In the viewport.
    QRectF cardOf(team::MemberId member) const { return transform().mapRect(m_cards.at(member)); }

    QList<QStringList> table() const override;

protected:
    QRectF graphBounds() const override;
    std::vector<QRectF> nodeBoxes() const override { return m_cards; }
    QString tipAt(QPointF point) const override;
    void paintGraph(QPainter& painter, const Exposure& exposure) const override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();
    QPainterPath routeOf(const team::Event& message) const;
    void paintPastMessages(QPainter& painter) const;
    void paintMessage(QPainter& painter, const team::Event& message) const;

    Playhead& m_playhead;
    std::vector<QRectF> m_cards;
    bool m_isInRows = false;
};

} // namespace covey
