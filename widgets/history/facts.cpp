#include "widgets/history/facts.h"

#include "widgets/common/controls.h"

namespace covey {

Facts::Facts()
    : m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setHorizontalSpacing(space::medium);
    m_grid->setVerticalSpacing(space::tiny);
}

void Facts::setRows(const QList<QStringList>& rows)
{
    clearLayout(m_grid);
    for (int column = 0; column < m_grid->columnCount(); ++column) {
        m_grid->setColumnStretch(column, 0);
    }
    for (int row = 0; const QStringList& cells : rows) {
        if (cells.mid(1).join("").isEmpty()) {
            continue;
        }
        m_grid->addWidget(makeLabel(cells[0], "muted"), row, 0);
        for (int column = 1; column < cells.size(); ++column) {
            auto* value = new ElidedLabel(cells[column], cells[0].isEmpty() ? "strong" : "");
            value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            m_grid->addWidget(value, row, column);
            m_grid->setColumnStretch(column, 1);
        }
        ++row;
    }
}

} // namespace covey
