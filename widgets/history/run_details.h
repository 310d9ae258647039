#pragma once

#include "core/results/stored_run.h"
#include "widgets/common/workbench_context.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QLineEdit;

namespace covey {

class EmptyState;
class Facts;
class PairHeatMap;
class Panel;

/// What is selected in the list: one run with its heat map, or two with the difference of theirs.
class RunDetails final : public QWidget {
    Q_OBJECT
public:
    /// The actions become its buttons.
    RunDetails(WorkbenchContext& context, QAction* replay, QAction* remove);

    /// Newest first.
    void setRuns(const std::string& path, const std::vector<RunSummary>& runs);
    void beginTag();
    QAction* exportAction() const { return m_export; }

Q_SIGNALS:
    void tagChanged(const QString& tag, bool present);

private:
    void showFacts();
    void showTags();
    void showPairs(const std::vector<StoredRun>& runs);

    std::vector<RunSummary> m_runs;
    Facts* m_facts;
    QLabel* m_message;
    QHBoxLayout* m_tags;
    QLineEdit* m_newTag;
    PairHeatMap* m_heatMap;
    QAction* m_export;
    Panel* m_summaryPanel;
    Panel* m_pairsPanel;
    EmptyState* m_noPairs;
    LatestJob m_job;
};

} // namespace covey
