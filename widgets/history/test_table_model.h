#pragma once

#include "core/features/ranking/test_overview.h"
#include "widgets/common/table_model.h"

namespace covey {

/// Absent: it was not in the cycle.
QString testVerdictText(std::optional<TestVerdict> verdict);

/// The tests of an overview that are of one kind and match a search. A cycle's age counts back from the newest.
class TestTableModel final : public TableModel {
    Q_OBJECT
public:
    enum Column : std::uint8_t { Name, Failures, Time, Cycles };
    enum class Kind : std::uint8_t { All, Failing, Flaky, Slow, Forgotten };

    explicit TestTableModel(QObject* parent);

    void setOverview(std::shared_ptr<const TestOverview> overview);
    void narrow(Kind kind, const QString& search);

    const TestOverview& overview() const { return *m_overview; }
    std::size_t countOf(Kind kind) const;
    const TestSummary& at(int row) const { return *m_rows[row]; }
    /// -1 if it is not listed.
    int rowOf(const std::string& name) const;
    int cycleCount() const;
    /// Null if the row's cycles do not reach so far back.
    const StoredCycle* cycleAt(int row, int age) const;
    QString cycleName(int age) const;
    QString describe(int row, int age) const;

    void sort(int column, Qt::SortOrder order) override;

private:
    std::size_t size() const override { return m_rows.size(); }
    QVariant cellData(int row, int column, int role) const override;
    void pickRows();
    QString textOf(int row, int column) const;

    std::shared_ptr<const TestOverview> m_overview = std::make_shared<TestOverview>();
    std::vector<const TestSummary*> m_rows;
    Kind m_kind = Kind::All;
    QString m_search;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace covey
