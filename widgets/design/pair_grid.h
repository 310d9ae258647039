#pragma once

#include <QImage>
#include <QWidget>

namespace covey {

/// Which command (a column) can follow which (a row): a filled cell can, an empty one cannot.
class PairGrid final : public QWidget {
    Q_OBJECT
public:
    PairGrid();

    /// `infeasible` is as in Feasibility.
    void setPairs(QStringList names, std::vector<bool> infeasible);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// 0 if there is no room for names.
    int nameWidth() const;
    QRectF cells() const;
    bool isPossible(qsizetype first, qsizetype second) const;
    QString tipAt(QPoint place) const;
    void paintNamed(QPainter& painter) const;

    QStringList m_names;
    std::vector<bool> m_infeasible;
    /// A pixel for each pair, for when there are too many to name.
    QImage m_picture;
};

} // namespace covey
