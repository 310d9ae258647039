#pragma once

#include "core/base/verdict.h"
#include "core/features/ranking/selector.h"

#include <QAbstractTableModel>

#include <map>

namespace covey {

/// The selected tests in their order, and below them the skipped ones.
class SelectionModel final : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column : std::uint8_t { Place, Test, Chance, Time, ColumnCount };
    /// By name. A test that was skipped is inconclusive.
    using Outcomes = std::map<std::string, Verdict>;

    using QAbstractTableModel::QAbstractTableModel;

    const Selection& selection() const { return m_selection; }
    /// Forgets the outcomes.
    void setSelection(Selection selection);
    void setOutcomes(Outcomes outcomes);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& cell, int role) const override;
    QVariant headerData(int column, Qt::Orientation orientation, int role) const override;

private:
    bool isSelected(int row) const { return row < std::ssize(m_selection.selected); }
    const RankedTest& at(int row) const;
    QString textOf(const QModelIndex& cell) const;
    QVariant markOf(int row) const;

    Selection m_selection;
    Outcomes m_outcomes;
};

} // namespace covey
