#pragma once

#include "core/results/suite_run.h"
#include "widgets/common/run_words.h"

#include <QAbstractTableModel>

namespace covey {

/// A row for each test that a run has planned.
class SuiteModel final : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column : std::uint8_t { NameColumn, VerdictColumn, TimeColumn, LinesColumn, Columns };
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// `run` may be null.
    void setRun(std::shared_ptr<const SuiteRun> run, bool isRunning);
    const std::string& testAt(int row) const { return m_run->planned->at(row); }
    /// Null until it has run.
    const SuiteResult* resultAt(int row) const;
    StatusLook lookAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : Columns; }
    QVariant data(const QModelIndex& cell, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const SuiteRun> m_run;
    bool m_isRunning = false;
};

} // namespace covey
