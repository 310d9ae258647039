#pragma once

#include "core/features/author/completion.h"
#include "core/features/draft/discovery/discovery.h"

#include "widgets/common/delay.h"
#include <QTreeWidget>

namespace covey {

/// What discovery found, to tick. What cannot be called is there too, with the reason.
class OfferTree final : public QTreeWidget {
    Q_OBJECT
public:
    OfferTree();

    void setOffers(std::vector<Offer> offers, bool ticked);
    std::vector<Offer> ticked() const;
    void setFilter(const QString& words);
    /// Of those in view; ticking passes over those that are only on request.
    void tickAll(bool ticked);

Q_SIGNALS:
    void ticksChanged();

private:
    std::vector<Offer> m_offers;
    std::vector<QTreeWidgetItem*> m_items;
    /// Ticking a group changes each of its items in turn.
    Delay m_afterTicks{0, [this] { Q_EMIT ticksChanged(); }};
};

std::vector<TargetFunction> functionsAmong(std::span<const Offer> offers);

} // namespace covey
