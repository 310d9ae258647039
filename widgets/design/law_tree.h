#pragma once

#include "core/features/draft/discovery/discovery.h"

#include <QTreeWidget>

namespace covey {

/// What probing learned, with a tick for each law. What is unchecked or was left out is there too.
class LawTree final : public QTreeWidget {
    Q_OBJECT
public:
    LawTree();

    void setLearned(const Discovery& learned);
    /// The offers that have a part, without the laws that are not ticked.
    std::vector<Offer> offers() const;
    bool hasCommands() const;
    /// "41 of 43 laws ticked · 1 likely finding"
    QString summary() const;
    /// The current law as the agent will have it; empty for any other row.
    QString currentLine() const;

Q_SIGNALS:
    void ticksChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct LawRow {
        QTreeWidgetItem* item = nullptr;
        LearnedLaw law;
        /// Indices of those that bring it.
        std::vector<std::size_t> offers;
    };

    void addSubject(const std::string& name, const std::vector<std::size_t>& offers, const Discovery& learned);
    void addLaw(QTreeWidgetItem* parent, const LearnedLaw& law, std::size_t offer);
    void addLeftOut(const Discovery& learned);
    void summarize(QTreeWidgetItem* parent);

    std::vector<Offer> m_offers;
    std::vector<LawRow> m_laws;
};

} // namespace covey
