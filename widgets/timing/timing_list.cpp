#include "widgets/timing/timing_list.h"

#include "widgets/common/painting.h"
#include "widgets/common/words.h"
#include "widgets/timing/timing_words.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace covey {
namespace {

QString rowTimes(const TimingRow& row)
{
    return row.command
        ? QObject::tr("%1 · p95 %2").arg(shortDuration(row.medianNanoseconds), shortDuration(row.p95Nanoseconds))
        : shortDuration(row.medianNanoseconds);
}

class TimingDelegate final : public QStyledItemDelegate {
public:
    explicit TimingDelegate(TimingList& list)
        : QStyledItemDelegate(&list)
        , m_list(list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {100, 52};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const TimingRow& row = *m_list.rowAt(index.row());
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(colors().selection) : Qt::NoPen);
        const QColor unselected = option.state.testFlag(QStyle::State_MouseOver) ? colors().hover : colors().surface;
        painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? colors().accentSoft : unselected);
        painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 7, 7);

        const QRect top = option.rect.adjusted(space::small, 7, -space::small, -27);
        const QRect bottom = top.translated(0, 20);
        paintText(*painter, top, badgeOf(row), textFont(11, QFont::DemiBold), toneColor(toneOf(row)), Qt::AlignRight);
        const int room = top.width() - painter->fontMetrics().horizontalAdvance(badgeOf(row)) - space::small;
        painter->setFont(codeFont(12, QFont::DemiBold));
        painter->setPen(colors().text);
        painter->drawText(top, Qt::AlignVCenter | Qt::TextSingleLine,
                          elidedName(toQt(row.name), painter->fontMetrics(), room));
        paintText(*painter, bottom, rowTimes(row), textFont(11), colors().muted);

        if (row.spark.size() > 1) {
            const QRectF area = bottom.adjusted(std::max(bottom.width() - 76, 128), 2, 0, -1);
            const double highest = std::max(std::ranges::max(row.spark), 1e-9);
            QPolygonF line;
            for (const double value : row.spark) {
                line << QPointF(area.left() + area.width() * line.size() / (row.spark.size() - 1),
                                area.bottom() - area.height() * value / highest);
            }
            const QColor color = toneOf(row) == Tone::Good ? colors().faint : toneColor(toneOf(row));
            painter->setPen(Qt::NoPen);
            painter->setBrush(withAlpha(color, 0.14));
            painter->drawPolygon(line + QList{area.bottomRight(), area.bottomLeft()});
            painter->setPen(QPen(color, 1.3));
            painter->drawPolyline(line);
        }
    }

private:
    TimingList& m_list;
};

} // namespace

TimingList::TimingList()
{
    setAccessibleName(QObject::tr("Commands by time"));
    setItemDelegate(new TimingDelegate(*this));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void TimingList::setTimings(std::shared_ptr<const TimingOverview> timings, const QString& wanted)
{
    const QSignalBlocker quiet(this);
    m_timings = std::move(timings);
    while (count() > std::ssize(m_timings->rows)) {
        delete takeItem(count() - 1);
    }
    int chosen = 0;
    for (int index = 0; const TimingRow& row : m_timings->rows) {
        QListWidgetItem* entry = index < count() ? item(index) : new QListWidgetItem(this);
        entry->setText(toQt(row.name));
        entry->setData(Qt::AccessibleDescriptionRole, badgeOf(row) + ", " + rowTimes(row));
        entry->setToolTip(plainTip(toQt(row.name) + ' ' + remarkOf(row)));
        chosen = toQt(row.name) == wanted ? index : chosen;
        ++index;
    }
    setCurrentRow(chosen);
    viewport()->update();
}

const TimingRow* TimingList::rowAt(int row) const
{
    return m_timings && row >= 0 && row < std::ssize(m_timings->rows) ? &m_timings->rows[row] : nullptr;
}

} // namespace covey
