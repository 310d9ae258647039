#include "widgets/history/selection_model.h"

#include "widgets/common/list_table.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"

namespace covey {

SelectionModel::SelectionModel(QObject* parent)
    : TableModel({{"#", Qt::AlignRight},
                  {tr("Test, and why")},
                  {tr("Chance to fail"), Qt::AlignRight},
                  {tr("Time"), Qt::AlignRight}},
                 parent)
{
}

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
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, Time));
    }
}

const RankedTest& SelectionModel::at(int row) const
{
    return isSelected(row) ? m_selection.selected[row] : m_selection.skipped[row - m_selection.selected.size()];
}

QString SelectionModel::textOf(int row, int column) const
{
    const RankedTest& test = at(row);
    switch (column) {
    case Place: return isSelected(row) ? groupedNumber(row + 1) : QString("–");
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
    if (!isSelected(row)) {
        return icon("circle", &Colors::faint);
    }
    for (const auto& [isReason, name] : {std::pair(test.coversChange, "edit"), std::pair(test.isNew, "spark"),
                                         std::pair(test.isFlaky, "dice"), std::pair(test.isDue, "history")}) {
        if (isReason) {
            return icon(name, Tone::Accent);
        }
    }
    return icon("target", Tone::Accent);
}

QVariant SelectionModel::cellData(int row, int column, int role) const
{
    const bool isName = column == Test;
    const auto why = [&] { return translated(at(row).why); };
    switch (role) {
    case Qt::DisplayRole: return textOf(row, column);
    case remarkRole:
    case Qt::AccessibleDescriptionRole: return isName ? why() : QVariant();
    case Qt::ToolTipRole: return plainTip(toQt(at(row).name) + '\n' + why());
    case Qt::DecorationRole: return isName ? markOf(row) : QVariant();
    case Qt::ForegroundRole: return isSelected(row) && column != Place ? colors().text : colors().muted;
    default: return {};
    }
}

} // namespace covey
