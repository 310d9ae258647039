#include "widgets/data/coverage_tree.h"

#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QHeaderView>

namespace covey {
namespace {

QString aspectLabel(const Aspect& aspect)
{
    const bool isAbsence = aspect.type == Aspect::Type::Optional && aspect.name.starts_with('!');
    QString name = toQt(aspect.name).mid(isAbsence ? 1 : 0);
    if (aspect.type != Aspect::Type::Specification && name.startsWith("#/")) {
        name = name.mid(1).replace("/properties/", "/").replace("/definitions/", "/").replace("/$defs/", "/").mid(1);
    }
    return isAbsence ? DataCoverageTree::tr("without %1").arg(name) : name;
}

} // namespace

DataCoverageTree::DataCoverageTree()
{
    setAccessibleName(tr("Coverage"));
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    setFrameShape(QFrame::NoFrame);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemExpanded, this, &DataCoverageTree::fill);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr && item->data(1, Qt::UserRole).isValid()) {
            Q_EMIT instanceChosen(item->data(1, Qt::UserRole).toULongLong());
        }
    });
}

void DataCoverageTree::showSuite(std::shared_ptr<const DataSuite> suite)
{
    clear();
    m_suite = std::move(suite);
    const QStringList titles{tr("Specifications"), tr("Classes"),        tr("References"), tr("Alternatives"),
                             tr("Enum values"),    tr("Optional parts"), tr("Boundaries")};
    bool hasOpened = false;
    for (int type = 0; m_suite && type < titles.size(); ++type) {
        const auto [covered, total] = m_suite->tally(static_cast<Aspect::Type>(type));
        if (total == 0) {
            continue;
        }
        auto* group = new QTreeWidgetItem(
            this, {titles[type], tr("%1 of %2").arg(groupedNumber(covered), groupedNumber(total))});
        group->setIcon(0, covered == total ? icon("passed", Tone::Good) : icon("warning", Tone::Warning));
        group->setFont(0, textFont(13, QFont::DemiBold));
        group->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        group->setData(0, Qt::UserRole, type);
        group->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        constexpr std::size_t few = 12;
        if (type == 0 || (!hasOpened && total <= few)) {
            hasOpened = true;
            fill(group);
            group->setExpanded(true);
        }
    }
}

void DataCoverageTree::fill(QTreeWidgetItem* group)
{
    if (group->childCount() > 0) {
        return;
    }
    const auto type = static_cast<Aspect::Type>(group->data(0, Qt::UserRole).toInt());
    QList<QTreeWidgetItem*> missing;
    QList<QTreeWidgetItem*> met;
    for (const DataSuite::Item& item : m_suite->coverage) {
        if (item.aspect.type != type) {
            continue;
        }
        const bool isPossible = item.aspect.obstacle.empty();
        auto* row = new QTreeWidgetItem({aspectLabel(item.aspect), isPossible ? tr("not met") : tr("cannot occur")});
        row->setIcon(0, icon("close", isPossible ? Tone::Warning : Tone::Neutral));
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        QStringList tip{row->text(0)};
        if (!item.source.empty()) {
            tip << toQt(item.source);
        }
        if (item.instance) {
            row->setText(1, "#" + QString::number(*item.instance + 1));
            row->setIcon(0, icon("check", Tone::Good));
            row->setData(1, Qt::UserRole, static_cast<qulonglong>(*item.instance));
        } else {
            tip << translated(item.why);
        }
        row->setToolTip(0, plainTip(tip.join('\n')));
        row->setToolTip(1, row->toolTip(0));
        (item.instance ? met : missing) << row;
    }
    group->addChildren(missing + met);
}

} // namespace covey
