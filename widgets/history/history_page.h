#pragma once

#include "widgets/common/history_writer.h"
#include "widgets/common/page.h"

#include <QTimer>

class QPushButton;
class QStackedLayout;
class QTableView;

namespace covey {

class Banner;
class CoverageView;
class EmptyState;
class FailuresView;
class FilterBar;
class HistoryFiles;
class Panel;
class RunDetails;
class RunTableModel;
class Segments;
class SelectionView;
class TestsView;

/// The workspace's stored runs, its failures by cause, its coverage across runs, its tests, and which of them to run.
/// It follows other programs' writes.
class HistoryPage final : public Page {
    Q_OBJECT
public:
    explicit HistoryPage(WorkbenchContext& context);

    QWidget* makeTools() override;
    QList<QAction*> menuActions(Menu menu) const override;
    void open(const PageRequest& request) override;
    bool mayClose() override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum View : std::uint8_t { Runs, Failures, Coverage, Tests, ToRun };

    void makeActions();
    QWidget* makeRunsView();
    void showView(int view);
    /// `sameList` keeps as many rows as the user has scrolled through.
    void refresh(bool sameList = true);
    void refreshIfChanged();
    void takeRuns();
    void showSelection();
    RunFilter filter() const;
    std::vector<RunSummary> selectedRuns() const;
    std::vector<std::int64_t> selectedIds() const;
    void deleteSelected();
    void undoDelete();
    void commitDelete();

    std::string m_path;
    /// The sizes and times of the history's files when it was last read.
    QString m_stamp;
    /// To select once it has been read.
    std::optional<std::int64_t> m_wanted;
    /// Deleted runs are at first only hidden, so that it can be undone; then they are being removed.
    std::vector<std::int64_t> m_hidden;
    std::vector<std::int64_t> m_removing;

    Banner* m_banner;
    FilterBar* m_filters;
    Segments* m_segments;
    QStackedLayout* m_stack;
    RunTableModel* m_model;
    QTableView* m_table;
    Panel* m_listPanel = nullptr;
    EmptyState* m_empty;
    QPushButton* m_emptyButton = nullptr;
    RunDetails* m_details = nullptr;
    FailuresView* m_failures;
    CoverageView* m_coverage;
    HistoryFiles* m_files;
    QAction* m_import;
    TestsView* m_tests;
    SelectionView* m_selection;
    QAction* m_replay = nullptr;
    QAction* m_tag = nullptr;
    QAction* m_delete = nullptr;
    QAction* m_undo = nullptr;
    QAction* m_exportSelected = nullptr;
    QAction* m_exportListed = nullptr;
    QAction* m_merge = nullptr;
    QAction* m_check = nullptr;
    QList<QAction*> m_viewActions;
    QTimer m_watch;
    HistoryWriter m_writer;
    LatestJob m_choicesJob;
};

} // namespace covey
