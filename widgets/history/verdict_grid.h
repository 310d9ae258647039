#pragma once

#include "widgets/common/export_view.h"

#include <QTableView>

class QScrollBar;

namespace covey {

class TestTableModel;

/// Tests down, cycles across, the newest at the right. Left and Right walk the cycles; Ctrl and the wheel zoom.
class VerdictGrid final : public QTableView, public Exportable {
    Q_OBJECT
public:
    explicit VerdictGrid(TestTableModel& model);

    /// It moves the cycles; the owner puts it below the grid.
    QScrollBar* cycleBar() const { return m_bar; }
    /// The chosen cycle, counted back from the newest.
    int age() const { return m_age; }
    void setAge(int age);
    /// In the viewport.
    QRect cellRect(int row, int age) const;

    QSize pictureSize() const override { return size(); }
    void paintPicture(QPainter& painter) override;
    QList<QStringList> table() const override;

Q_SIGNALS:
    void ageChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void updateGeometries() override;

private:
    class Header;

    int cyclesInView() const;
    int newestAgeInView() const;
    /// -1 beside the cycles.
    int ageAt(int x) const;
    void paintCycleNames(QPainter& painter, const QRect& section) const;
    void zoom(int steps);

    TestTableModel& m_model;
    QScrollBar* m_bar;
    int m_pitch = 13;
    int m_age = 0;
};

/// What each mark means.
QWidget* makeVerdictLegend();

} // namespace covey
