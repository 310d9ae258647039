#include "widgets/design/offer_tree.h"

#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QHeaderView>

namespace covey {

OfferTree::OfferTree()
{
    setAccessibleName(tr("What was found"));
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    m_afterTicks.startOn(this, &QTreeWidget::itemChanged);
}

void OfferTree::setOffers(std::vector<Offer> offers, bool ticked)
{
    clear();
    m_items.clear();
    m_offers = std::move(offers);
    std::ranges::stable_partition(m_offers, &Offer::isUsable);
    std::ranges::stable_partition(m_offers, &Offer::isSuggested);
    QHash<QString, QTreeWidgetItem*> groups;
    for (const Offer& offer : m_offers) {
        QString heading = offer.group.empty() ? tr("Functions") : toQt(offer.group);
        if (!offer.isSuggested()) {
            heading = offer.isUsable() ? tr("Only on request") : tr("Cannot be called");
        }
        QTreeWidgetItem*& group = groups[heading];
        if (group == nullptr) {
            group = new QTreeWidgetItem(this, {heading});
            group->setFont(0, textFont(13, QFont::DemiBold));
            // What is on request is ticked one by one, and never with its heading.
            group->setFlags(group->flags().setFlag(Qt::ItemIsAutoTristate, offer.isSuggested()));
            group->setExpanded(true);
        }
        const std::string owner
            = !offer.isSuggested() && offer.name.starts_with(offer.group + ".") ? offer.group + "." : "";
        auto* item = new QTreeWidgetItem({toQt(offer.signature.empty() ? offer.name : owner + offer.signature),
                                          offer.remark.empty() ? toQt(offer.summary) : retranslated(offer.remark)});
        item->setFont(0, codeFont());
        item->setForeground(1, offer.remark.empty() ? colors().muted : colors().warning);
        for (const int column : {0, 1}) {
            item->setToolTip(column, plainTip(item->text(0) + '\n' + item->text(1)));
        }
        if (offer.isUsable()) {
            item->setCheckState(0, ticked && offer.isSuggested() ? Qt::Checked : Qt::Unchecked);
        } else {
            item->setForeground(0, colors().muted);
        }
        group->addChild(item);
        m_items.push_back(item);
    }
}

std::vector<Offer> OfferTree::ticked() const
{
    std::vector<Offer> chosen;
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        if (m_items[index]->checkState(0) == Qt::Checked) {
            chosen.push_back(m_offers[index]);
        }
    }
    return chosen;
}

void OfferTree::setFilter(const QString& words)
{
    for (int row = 0; row < topLevelItemCount(); ++row) {
        topLevelItem(row)->setHidden(true);
    }
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        QTreeWidgetItem* item = m_items[index];
        const bool matches = toQt(m_offers[index].name).contains(words, Qt::CaseInsensitive);
        item->setHidden(!matches);
        if (matches) {
            item->parent()->setHidden(false);
        }
    }
}

void OfferTree::tickAll(bool ticked)
{
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        if (!m_items[index]->isHidden() && (ticked ? m_offers[index].isSuggested() : m_offers[index].isUsable())) {
            m_items[index]->setCheckState(0, ticked ? Qt::Checked : Qt::Unchecked);
        }
    }
}

std::vector<TargetFunction> functionsAmong(std::span<const Offer> offers)
{
    std::vector<TargetFunction> functions;
    for (const Offer& offer : offers) {
        const std::size_t point = offer.name.rfind('.');
        functions.push_back({offer.name.substr(point + 1), offer.signature, offer.summary, point != std::string::npos});
        if (point != std::string::npos) {
            functions.push_back({offer.name.substr(0, point)});
        }
    }
    return functions;
}

} // namespace covey
