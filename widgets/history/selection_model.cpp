#include "widgets/history/selection_model.h"

#include "widgets/common/list_table.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"

namespace covey {

void SelectionModel::setSelection(Selection selection)
{
    // As the budget moves the rows stay as many, and a reset would scroll the list.
    if (std::ssize(selection.selected) + std::ssize(selection.skipped) == rowCount()) {
        m_selection = std::move(selection);
        return setOutcomes({});
    }
    beginResetModel();
    m_selection = std::move(selection);
    m_outcomes.clear();
    endResetModel();
}

void SelectionModel::setOutcomes(Outcomes outcomes)
{
    m_outcomes = std::move(outcomes);
    if (rowCount() > 0) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
}

int SelectionModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_selection.selected.size() + m_selection.skipped.size());
}

int SelectionModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

const RankedTest& SelectionModel::at(int row) const
{
    return isSelected(row) ? m_selection.selected[row] : m_selection.skipped[row - m_selection.selected.size()];
}

QString SelectionModel::textOf(const QModelIndex& cell) const
{
    const RankedTest& test = at(cell.row());
    switch (cell.column()) {
    case Place: return isSelected(cell.row()) ? groupedNumber(cell.row() + 1) : QString("–");
    case Test: return test.isAgent ? tr("%1 (agent)").arg(toQt(test.name)) : toQt(test.name);
    case Chance:
        return (test.chance < 0.001 ? "< " : "") + tr("%1%").arg(decimalNumber(std::max(100 * test.chance, 0.1), 1));
    default: return test.isNew ? QString("?") : shortDuration(test.seconds * 1e9);
    }
}

QVariant SelectionModel::markOf(int row) const
{
    const RankedTest& test = at(row);
    if (const auto outcome = m_outcomes.find(test.name); outcome != m_outcomes.end()) {
        const StatusLook look = statusLook(outcome->second);
        return icon(look.iconName, look.tone);
    }
    const char* name = test.coversChange ? "edit"
        : test.isNew                     ? "spark"
        : test.isFlaky                   ? "dice"
        : test.isDue                     ? "history"
                                         : "target";
    return isSelected(row) ? icon(name, Tone::Accent) : icon("circle", &Colors::faint);
}

QVariant SelectionModel::data(const QModelIndex& cell, int role) const
{
    if (!cell.isValid()) {
        return {};
    }
    const bool isName = cell.column() == Test;
    const auto why = [&] { return translated(at(cell.row()).why); };
    switch (role) {
    case Qt::DisplayRole: return textOf(cell);
    case remarkRole:
    case Qt::AccessibleDescriptionRole: return isName ? why() : QVariant();
    case Qt::ToolTipRole: return plainTip(toQt(at(cell.row()).name) + '\n' + why());
    case Qt::DecorationRole: return isName ? markOf(cell.row()) : QVariant();
    case Qt::TextAlignmentRole: return static_cast<int>(isName ? Qt::AlignLeft : Qt::AlignRight);
    case Qt::ForegroundRole: return isSelected(cell.row()) && cell.column() != Place ? colors().text : colors().muted;
    default: return {};
    }
}

QVariant SelectionModel::headerData(int column, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{"#", tr("Test, and why"), tr("Chance to fail"), tr("Time")}.value(column);
    }
    return role == Qt::TextAlignmentRole
        ? static_cast<int>((column == Test ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter)
        : QVariant();
}

} // namespace covey
