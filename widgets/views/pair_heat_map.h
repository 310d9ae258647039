#pragma once

#include "core/model/progress/coverage.h"
#include "widgets/common/export_view.h"

#include <QWidget>

namespace covey {

/// How often each command (a row) was followed by each other (a column). The wheel zooms, a drag pans.
class PairHeatMap final : public QWidget, public Exportable {
    Q_OBJECT
public:
    PairHeatMap();

    /// Starts afresh.
    void setAgent(const Agent& agent);
    void setCommands(QStringList names);
    void setFeasibility(const Feasibility& feasibility);
    void setPairs(std::span<const PairCount> pairs);
    /// Shows how each pair's share of its run changed, and marks those that only one run has.
    /// Both number the commands as setCommands() did.
    void setDifference(std::span<const PairCount> before, std::span<const PairCount> after);
    /// Outlines the pair that ran last.
    void setCurrent(std::optional<std::pair<CommandId, CommandId>> pair);

    QRect cellRect(CommandId first, CommandId second) const;
    /// As in its tooltip.
    QString describe(CommandId first, CommandId second) const;

    QSize pictureSize() const override { return size(); }
    void paintPicture(QPainter& painter) override;
    QList<QStringList> table() const override;

Q_SIGNALS:
    /// By a click or by Enter. A pair that never ran has a count of 0.
    void pairChosen(const covey::PairCount& pair);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    static constexpr double legendHeight = 26;
    static constexpr double labelledCell = 11;

    using Cell = std::pair<CommandId, CommandId>;
    struct Geometry {
        /// What is visible of the cells, and where the first of them starts.
        QRectF view;
        QPointF origin;
        QSizeF cell;
        bool labelled = false;
        bool slanted = false;
    };

    Geometry geometry() const;
    std::optional<Cell> cellAt(QPointF position) const;
    std::size_t indexOf(Cell cell) const { return std::size_t{cell.first} * m_names.size() + cell.second; }
    bool isInfeasible(std::size_t index) const { return index < m_infeasible.size() && m_infeasible[index]; }
    PairCount pairAt(Cell cell) const;
    QColor cellColor(std::size_t index) const;
    QString cellText(std::size_t index) const;
    void changed();
    void zoomBy(double factor, QPointF around);
    void paintCells(QPainter& painter, const Geometry& at) const;
    void paintFineCells(QPainter& painter, const Geometry& at) const;
    void paintNames(QPainter& painter, const Geometry& at) const;
    void paintLegend(QPainter& painter) const;

    QStringList m_names;
    int m_nameWidth = 0;
    std::vector<PairCount> m_pairs;
    std::vector<std::uint64_t> m_counts;
    /// Empty unless a difference is shown.
    std::vector<std::uint64_t> m_before;
    double m_total = 0;
    double m_beforeTotal = 0;
    std::uint64_t m_least = 0;
    std::uint64_t m_most = 0;
    std::vector<bool> m_infeasible;
    std::optional<Cell> m_current;
    std::optional<Cell> m_selected;
    std::optional<Cell> m_hovered;
    double m_zoom = 1;
    QPointF m_scroll;
    QPointF m_dragFrom;
    bool m_dragged = false;
    QPixmap m_cache;
};

} // namespace covey
