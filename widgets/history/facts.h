#pragma once

#include <QList>
#include <QWidget>

class QGridLayout;
class QTableView;

namespace covey {

/// Names and their values, a row each.
class Facts final : public QWidget {
public:
    Facts();

    /// Each row is a name and one value or more. A row whose values are all empty is left out; one with no name is a
    /// heading.
    void setRows(const QList<QStringList>& rows);

private:
    QGridLayout* m_grid;
};

/// The look and manners that this page's tables share. The last column takes the spare room.
void dressTable(QTableView& table, std::initializer_list<int> columnWidths);

} // namespace covey
