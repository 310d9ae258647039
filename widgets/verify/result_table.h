#pragma once

#include <QTreeWidget>

namespace covey {

/// A flat list with a header. The column `wide` takes the room that the others leave.
QTreeWidget* makeResultTable(const QString& name, const QStringList& columns, int wide);
/// Text of the user's, as code, with all of it in a tooltip.
void setCode(QTreeWidgetItem& row, int column, std::string_view text);

} // namespace covey
