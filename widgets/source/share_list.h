#pragma once

#include "core/model/code/code_coverage.h"

#include <QTreeWidget>

namespace covey {

/// A list of things that have coverage: each with its name, and its shares of lines and of branches as bars.
class ShareList final : public QTreeWidget {
    Q_OBJECT
public:
    explicit ShareList(const QString& firstHeading);

    /// Under `parent`, or at the top.
    QTreeWidgetItem* addItem(const QString& name, QTreeWidgetItem* parent = nullptr);
    static void setTotals(QTreeWidgetItem& item, const CodeTotals& totals);
    /// "12 of 16 lines · 3 of 4 branches"
    static QString describe(const CodeTotals& totals);
};

} // namespace covey
