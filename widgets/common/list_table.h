#pragma once

#include <QList>

class QTableView;

namespace covey {

/// A line of code under a cell's text.
inline constexpr int secondLineRole = Qt::UserRole;
/// Or one of words.
inline constexpr int remarkRole = Qt::UserRole + 1;

/// The look and behaviour that the pages' tables share. A column of width 0 takes the spare room.
void dressTable(QTableView& table, int rowHeight, std::initializer_list<int> columnWidths);

} // namespace covey
