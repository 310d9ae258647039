#include "widgets/common/table_model.h"

namespace covey {

TableModel::TableModel(std::vector<TableColumn> columns, QObject* parent)
    : QAbstractTableModel(parent)
    , m_columns(std::move(columns))
{
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(size());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant TableModel::data(const QModelIndex& cell, int role) const
{
    if (!cell.isValid() || cell.row() >= rowCount()) {
        return {};
    }
    return role == Qt::TextAlignmentRole ? headerData(cell.column(), Qt::Horizontal, role)
                                         : cellData(cell.row(), cell.column(), role);
}

QVariant TableModel::headerData(int column, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || column < 0 || column >= columnCount()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole: return m_columns[column].title;
    case Qt::TextAlignmentRole: return static_cast<int>(m_columns[column].alignment | Qt::AlignVCenter);
    default: return {};
    }
}

} // namespace covey
