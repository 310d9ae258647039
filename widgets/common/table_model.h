#pragma once

#include <QAbstractTableModel>

#include <vector>

namespace covey {

struct TableColumn {
    QString title;
    Qt::Alignment alignment = Qt::AlignLeft;
};

/// A flat table with fixed columns. It answers for the header and for alignment; a subclass gives the cells.
class TableModel : public QAbstractTableModel {
public:
    TableModel(std::vector<TableColumn> columns, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const final;
    int columnCount(const QModelIndex& parent = {}) const final;
    QVariant data(const QModelIndex& cell, int role = Qt::DisplayRole) const final;
    QVariant headerData(int column, Qt::Orientation orientation, int role) const final;

protected:
    virtual std::size_t size() const = 0;
    /// Asked only of cells that exist.
    virtual QVariant cellData(int row, int column, int role) const = 0;

private:
    std::vector<TableColumn> m_columns;
};

} // namespace covey
