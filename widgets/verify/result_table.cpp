#include "widgets/verify/result_table.h"

#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QHeaderView>

namespace covey {

QTreeWidget* makeResultTable(const QString& name, const QStringList& columns, int wide)
{
    auto* table = new QTreeWidget;
    table->setAccessibleName(name);
    table->setHeaderLabels(columns);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(wide, QHeaderView::Stretch);
    return table;
}

void setCode(QTreeWidgetItem& row, int column, std::string_view text)
{
    row.setText(column, toQt(text).simplified());
    row.setFont(column, codeFont());
    row.setToolTip(column, plainTip(toQt(text)));
}

} // namespace covey
