#pragma once

#include <QList>
#include <QWidget>

class QGridLayout;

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

} // namespace covey
