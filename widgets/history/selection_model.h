#pragma once

#include "core/base/verdict.h"
#include "core/features/ranking/selector.h"
#include "widgets/common/table_model.h"

#include <map>

namespace covey {

/// The selected tests in their order, and below them the skipped ones.
class SelectionModel final : public TableModel {
    Q_OBJECT
public:
    enum Column : std::uint8_t { Place, Test, Chance, Time };
    /// By name. A test that was skipped is inconclusive.
    using Outcomes = std::map<std::string, Verdict>;

    explicit SelectionModel(QObject* parent);

    const Selection& selection() const { return m_selection; }
    /// Forgets the outcomes.
    void setSelection(Selection selection);
    void setOutcomes(Outcomes outcomes);

private:
    std::size_t size() const override { return m_selection.selected.size() + m_selection.skipped.size(); }
    QVariant cellData(int row, int column, int role) const override;
    bool isSelected(int row) const { return row < std::ssize(m_selection.selected); }
    const RankedTest& at(int row) const;
    QString textOf(int row, int column) const;
    QVariant markOf(int row) const;

    Selection m_selection;
    Outcomes m_outcomes;
};

} // namespace covey
