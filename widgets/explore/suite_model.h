#pragma once

#include "core/results/suite_run.h"
#include "widgets/common/run_words.h"
#include "widgets/common/table_model.h"

namespace covey {

/// A row for each test that a run has planned.
class SuiteModel final : public TableModel {
    Q_OBJECT
public:
    enum Column : std::uint8_t { NameColumn, VerdictColumn, TimeColumn, LinesColumn, Columns };
    static constexpr int sortRole = Qt::UserRole;

    explicit SuiteModel(QObject* parent);

    /// `run` may be null.
    void setRun(std::shared_ptr<const SuiteRun> run, bool isRunning);
    const std::string& testAt(int row) const { return m_run->planned->at(row); }
    /// Null until it has run.
    const SuiteResult* resultAt(int row) const;
    StatusLook lookAt(int row) const;

private:
    std::size_t size() const override { return m_run ? m_run->planned->size() : 0; }
    QVariant cellData(int row, int column, int role) const override;
    QString textAt(int row, int column) const;
    double sortKeyAt(int row, int column) const;
    /// Null unless it has run and was not skipped.
    const SuiteResult* checkedAt(int row) const;

    std::shared_ptr<const SuiteRun> m_run;
    bool m_isRunning = false;
};

} // namespace covey
