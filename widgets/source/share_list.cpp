#include "widgets/source/share_list.h"

#include "widgets/common/painting.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace covey {
namespace {

/// From 0 to 1; absent if there is nothing to cover.
constexpr int shareRole = Qt::UserRole + 1;

class ShareItem final : public QTreeWidgetItem {
public:
    bool operator<(const QTreeWidgetItem& other) const override
    {
        const int column = treeWidget()->sortColumn();
        const auto share = [&](const QTreeWidgetItem& item) {
            return item.data(column, shareRole).isValid() ? item.data(column, shareRole).toDouble() : 2;
        };
        if (column > 0) {
            return share(*this) < share(other);
        }
        // Functions keep the order of their file.
        return parent() != nullptr ? data(0, Qt::UserRole).toUInt() < other.data(0, Qt::UserRole).toUInt()
                                   : text(0) < other.text(0);
    }
};

class ShareDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& cell) const override
    {
        QStyledItemDelegate::paint(painter, option, cell);
        const QVariant share = cell.data(shareRole);
        if (!share.isValid()) {
            return;
        }
        const QRectF track(option.rect.left() + space::small, option.rect.bottom() - 4,
                           option.rect.width() - space::medium, 3);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        paintBox(*painter, track, 1.5, colors().border);
        paintBox(*painter, track.adjusted(0, 0, track.width() * (share.toDouble() - 1), 0), 1.5,
                 share.toDouble() == 1 ? colors().good : colors().accent);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& cell) const override
    {
        return {QStyledItemDelegate::sizeHint(option, cell).width(), 28};
    }
};

} // namespace

ShareList::ShareList(const QString& firstHeading)
{
    setHeaderLabels({firstHeading, tr("Lines"), tr("Branches")});
    setItemDelegate(new ShareDelegate(this));
    setUniformRowHeights(true);
    setIndentation(space::large);
    setTextElideMode(Qt::ElideMiddle);
    setFrameShape(QFrame::NoFrame);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const int column : {1, 2}) {
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        setColumnWidth(column, std::max(64, fontMetrics().horizontalAdvance(headerItem()->text(column)) + 20));
    }
}

QTreeWidgetItem* ShareList::addItem(const QString& name, QTreeWidgetItem* parent)
{
    auto* item = new ShareItem;
    item->setText(0, name);
    item->setToolTip(0, plainTip(name));
    (parent != nullptr ? parent : invisibleRootItem())->addChild(item);
    return item;
}

void ShareList::setTotals(QTreeWidgetItem& item, const CodeTotals& totals)
{
    for (int column = 1; const auto& [hit, found] :
                         {std::pair(totals.linesHit, totals.linesFound), {totals.branchesHit, totals.branchesFound}}) {
        // Rounded down, so that 100% means all.
        item.setText(column, found > 0 ? tr("%1%").arg(hit * 100 / found) : "–");
        item.setData(column, shareRole, found > 0 ? QVariant(static_cast<double>(hit) / found) : QVariant());
        item.setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        item.setToolTip(column++, describe(totals));
    }
}

QString ShareList::describe(const CodeTotals& totals)
{
    const QString lines = tr("%1 of %2 lines").arg(groupedNumber(totals.linesHit), groupedNumber(totals.linesFound));
    return totals.branchesFound == 0 ? lines
                                     : lines + " · "
            + tr("%1 of %2 branches").arg(groupedNumber(totals.branchesHit), groupedNumber(totals.branchesFound));
}

} // namespace covey
