#pragma once

#include "core/results/finding_groups.h"
#include "widgets/explore/run_record.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QProgressBar;

namespace covey {

/// What failed, how far shrinking has come, and what can be done about it. Hidden while nothing has failed.
class FailureCard final : public QFrame {
    Q_OBJECT
public:
    /// The first action is the primary one.
    explicit FailureCard(const QList<QAction*>& actions);

    void setRecord(const RunRecord& record);
    /// Among the report's findings. It offers one for each cause.
    int chosen() const;

Q_SIGNALS:
    void chosenChanged();

private:
    void showFailure(const Failure& failure);
    void showFinding();

    std::shared_ptr<const RunReport> m_report;
    std::vector<FindingGroup> m_groups;
    QLabel* m_title;
    QComboBox* m_findings;
    QLabel* m_facts;
    QLabel* m_law;
    QLabel* m_message;
    QLabel* m_evidence;
    QProgressBar* m_progress;
    QWidget* m_buttons;
};

} // namespace covey
