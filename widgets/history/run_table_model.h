#pragma once

#include "core/results/stored_run.h"
#include "widgets/common/latest_job.h"
#include "widgets/common/table_model.h"

namespace covey {

/// The runs that match a filter, newest first, read a page at a time on another thread.
class RunTableModel final : public TableModel {
    Q_OBJECT
public:
    enum Column : std::uint8_t { Id, Status, AgentName, Started, Steps, Pairs, Commit, Remarks };

    explicit RunTableModel(QObject* parent);

    /// Rows that are still there afterwards stay selected and in view.
    void load(std::string path, RunFilter filter, bool sameList);
    const RunSummary& at(int row) const { return m_runs[row]; }
    /// -1 if it has not been read.
    int rowOf(std::int64_t run) const;
    std::uint64_t total() const { return m_total; }
    bool hasRunning() const;
    bool hasCommits() const;
    bool isLoading() const { return m_job.isBusy(); }

    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

Q_SIGNALS:
    void loaded();
    void problemFound(const covey::Problem& problem);

private:
    std::size_t size() const override { return m_runs.size(); }
    QVariant cellData(int row, int column, int role) const override;
    void replace(const std::vector<RunSummary>& runs);

    std::string m_path;
    RunFilter m_filter;
    std::vector<RunSummary> m_runs;
    std::uint64_t m_total = 0;
    LatestJob m_job;
};

} // namespace covey
