#include "widgets/history/verdict_grid.h"

#include "widgets/common/controls.h"
#include "widgets/common/list_table.h"
#include "widgets/common/painting.h"
#include "widgets/common/words.h"
#include "widgets/history/test_table_model.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace covey {
namespace {

constexpr int gridMargin = 6;
constexpr int narrowestPitch = 3;
constexpr int widestPitch = 21;

/// Each verdict has its own height or shape as well as its colour.
void paintVerdict(QPainter& painter, const QRectF& cell, std::optional<TestVerdict> verdict)
{
    const auto box = [&](double height) {
        return QRectF(cell.left() + 0.5, cell.center().y() - height / 2, cell.width() - (cell.width() > 6 ? 2 : 1),
                      height);
    };
    const double radius = cell.width() > 8 ? 2.5 : 0.5;
    if (!verdict) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors().strongBorder);
        painter.drawEllipse(box(2).center(), 0.9, 0.9);
    } else if (verdict == TestVerdict::Skipped) {
        paintBox(painter, box(8).adjusted(0.5, 0, -0.5, 0), radius, Qt::NoBrush, colors().faint);
    } else if (verdict == TestVerdict::Passed) {
        paintBox(painter, box(9), radius, blend(colors().surface, colors().good, 0.42));
    } else {
        const QColor color = verdict == TestVerdict::Flaky ? colors().warning : colors().bad;
        paintBox(painter, box(verdict == TestVerdict::Flaky ? 13 : 18), radius, color);
        const QPointF at = box(0).center();
        painter.setPen(cell.width() > 8 ? QPen(inkOn(color), 1.3, Qt::SolidLine, Qt::RoundCap) : Qt::NoPen);
        if (verdict == TestVerdict::Failed) {
            painter.drawLine(at + QPointF(-2, -2), at + QPointF(2, 2));
            painter.drawLine(at + QPointF(-2, 2), at + QPointF(2, -2));
        } else if (verdict == TestVerdict::Error) {
            painter.drawLine(at + QPointF(0, -4), at + QPointF(0, 1));
            painter.drawPoint(at + QPointF(0, 4));
        } else {
            painter.drawLine(at + QPointF(-2, 2), at + QPointF(2, -2));
        }
    }
}

class VerdictSample final : public QWidget {
public:
    explicit VerdictSample(std::optional<TestVerdict> verdict)
        : m_verdict(verdict)
    {
        setFixedSize(13, 20);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintVerdict(painter, rect(), m_verdict);
    }

private:
    std::optional<TestVerdict> m_verdict;
};

} // namespace

class VerdictGrid::Header final : public QHeaderView {
public:
    explicit Header(VerdictGrid& grid)
        : QHeaderView(Qt::Horizontal, &grid)
        , m_grid(grid)
    {
    }

protected:
    void paintSection(QPainter* painter, const QRect& section, int column) const override
    {
        painter->save();
        QHeaderView::paintSection(painter, section, column);
        painter->restore();
        if (column == TestTableModel::Cycles) {
            m_grid.paintCycleNames(*painter, section);
        }
    }

private:
    VerdictGrid& m_grid;
};

VerdictGrid::VerdictGrid(TestTableModel& model)
    : m_model(model)
    , m_bar(new QScrollBar(Qt::Horizontal, this))
{
    setHorizontalHeader(new Header(*this));
    setModel(&model);
    dressTable(*this, 26, {270, 72, 78, 0});
    setSelectionMode(SingleSelection);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->setSectionsClickable(true);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    m_bar->setAccessibleName(tr("Cycles"));
    m_bar->setInvertedAppearance(true);
    m_bar->setInvertedControls(false);
    connect(m_bar, &QScrollBar::valueChanged, this, [this] {
        viewport()->update();
        horizontalHeader()->viewport()->update();
    });
}

int VerdictGrid::cyclesInView() const
{
    return std::max((columnWidth(TestTableModel::Cycles) - 2 * gridMargin) / m_pitch, 1);
}

int VerdictGrid::newestAgeInView() const
{
    return m_bar->value();
}

QRect VerdictGrid::cellRect(int row, int age) const
{
    const int places = std::min(cyclesInView(), m_model.cycleCount());
    return {columnViewportPosition(TestTableModel::Cycles) + gridMargin
                + (places - 1 - age + newestAgeInView()) * m_pitch,
            rowViewportPosition(row), m_pitch, rowHeight(row)};
}

int VerdictGrid::ageAt(int x) const
{
    const int fromRight = cellRect(0, newestAgeInView()).right() - x;
    const int places = std::min(cyclesInView(), m_model.cycleCount());
    return fromRight >= 0 && fromRight / m_pitch < places ? newestAgeInView() + fromRight / m_pitch : -1;
}

void VerdictGrid::setAge(int age)
{
    m_age = std::clamp(age, 0, std::max(m_model.cycleCount() - 1, 0));
    m_bar->setValue(std::clamp(m_bar->value(), m_age - cyclesInView() + 1, m_age));
    viewport()->update();
    Q_EMIT ageChanged();
}

void VerdictGrid::updateGeometries()
{
    QTableView::updateGeometries();
    m_bar->setRange(0, std::max(m_model.cycleCount() - cyclesInView(), 0));
    m_bar->setPageStep(cyclesInView());
    m_bar->setEnabled(m_bar->maximum() > 0);
}

void VerdictGrid::zoom(int steps)
{
    m_pitch = std::clamp(m_pitch + 2 * steps, narrowestPitch, widestPitch);
    updateGeometries();
    viewport()->update();
    horizontalHeader()->viewport()->update();
}

void VerdictGrid::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const int oldest = std::min(newestAgeInView() + cyclesInView(), m_model.cycleCount());
    for (int row = std::max(rowAt(0), 0); row < m_model.rowCount() && rowViewportPosition(row) < viewport()->height();
         ++row) {
        for (int age = newestAgeInView(); age < oldest; ++age) {
            if (const StoredCycle* cycle = m_model.cycleAt(row, age)) {
                const StoredResult* result = cycle->find(m_model.at(row).id);
                paintVerdict(painter, cellRect(row, age), result ? std::optional(result->verdict) : std::nullopt);
            }
        }
    }
    if (currentIndex().isValid() && m_age >= newestAgeInView() && m_age < oldest) {
        paintBox(painter, QRectF(cellRect(currentIndex().row(), m_age)).adjusted(-1, 2, 0, -2), 3.5, Qt::NoBrush,
                 QPen(colors().accent, 1.5));
    }
}

void VerdictGrid::paintCycleNames(QPainter& painter, const QRect& section) const
{
    painter.setFont(textFont(10));
    painter.setPen(colors().muted);
    const QFontMetrics metrics = painter.fontMetrics();
    const int oldest = std::min(newestAgeInView() + cyclesInView(), m_model.cycleCount());
    int free = section.right();
    for (int age = newestAgeInView(); age < oldest; ++age) {
        const QString name = metrics.elidedText(m_model.cycleName(age), Qt::ElideMiddle, 80);
        const int centre = cellRect(0, age).center().x();
        const int width = metrics.horizontalAdvance(name);
        const int right = std::min(centre + width / 2 + 1, section.right());
        if (right <= free && right - width > section.left() && !name.isEmpty()) {
            painter.drawText(QRect(right - width - 1, section.top(), width + 2, section.height() - 4), Qt::AlignCenter,
                             name);
            painter.drawLine(centre, section.bottom() - 3, centre, section.bottom() - 1);
            free = right - width - 2 * space::large;
        }
    }
}

void VerdictGrid::mousePressEvent(QMouseEvent* event)
{
    QTableView::mousePressEvent(event);
    if (const int age = ageAt(event->pos().x()); age >= 0) {
        setAge(age);
    }
}

void VerdictGrid::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Left: return setAge(m_age + 1);
    case Qt::Key_Right: return setAge(m_age - 1);
    case Qt::Key_Plus: return zoom(1);
    case Qt::Key_Minus: return zoom(-1);
    default: QTableView::keyPressEvent(event);
    }
}

void VerdictGrid::wheelEvent(QWheelEvent* event)
{
    const QPoint turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoom(turn.y() > 0 ? 1 : -1);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(turn.x()) > std::abs(turn.y())) {
        m_bar->setValue(m_bar->value() + (turn.x() + turn.y()) / 20);
    } else {
        QTableView::wheelEvent(event);
    }
}

bool VerdictGrid::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto& help = *static_cast<QHelpEvent*>(event);
        const int row = rowAt(help.y());
        if (const int age = ageAt(help.x()); row >= 0 && age >= 0) {
            QToolTip::showText(help.globalPos(), plainTip(m_model.describe(row, age)), viewport(), cellRect(row, age));
            return true;
        }
    }
    return QTableView::viewportEvent(event);
}

void VerdictGrid::paintPicture(QPainter& painter)
{
    painter.fillRect(rect(), colors().surface);
    render(&painter);
}

QList<QStringList> VerdictGrid::table() const
{
    QList<QStringList> rows{{tr("Test")}};
    for (int age = m_model.cycleCount() - 1; age >= 0; --age) {
        rows[0] << m_model.cycleName(age);
    }
    for (int row = 0; row < m_model.rowCount(); ++row) {
        QStringList& cells = rows.emplace_back(toQt(m_model.at(row).name));
        for (int age = m_model.cycleCount() - 1; age >= 0; --age) {
            const StoredCycle* cycle = m_model.cycleAt(row, age);
            const StoredResult* result = cycle ? cycle->find(m_model.at(row).id) : nullptr;
            cells << (result ? toQt(testVerdictName(result->verdict)) : QString());
        }
    }
    return rows;
}

QWidget* makeVerdictLegend()
{
    auto* legend = new QWidget;
    QHBoxLayout* row = makeRow(legend, 0, space::tiny);
    using enum TestVerdict;
    for (const auto verdict :
         std::initializer_list<std::optional<TestVerdict>>{Passed, Failed, Error, Flaky, Skipped, {}}) {
        addParts(row, {new VerdictSample(verdict), makeLabel(testVerdictText(verdict), "caption")});
        row->addSpacing(space::tiny);
    }
    return legend;
}

} // namespace covey
