#pragma once

#include "core/results/run_report.h"
#include "widgets/common/panel.h"

class QPlainTextEdit;
class QStackedWidget;

namespace covey {

class MarkEditor;
class StepTable;

/// The steps as they happen and, after a failure, the shrunk steps, the stack and the target's output.
class StepLog final : public Panel {
    Q_OBJECT
public:
    StepLog();

    void reset(const std::shared_ptr<const Agent>& agent);
    void append(std::span<const StepDetail> steps);
    /// `finding` may be null.
    void showOutcome(const RunReport& report, const Finding* finding);
    /// False if the log does not have that step.
    bool showStep(std::uint64_t number);
    StepTable& runTable() const { return *m_log; }
    /// Under that table.
    MarkEditor& markEditor() const { return *m_markEditor; }

Q_SIGNALS:
    /// `before` is null for the first. A shrunk step is not one of the run's own.
    void stepChosen(const covey::StepDetail& step, const covey::StepDetail* before);

private:
    explicit StepLog(QStackedWidget* views);
    void choose(const StepTable& table, int row);

    Segments* m_tabs;
    StepTable* m_log;
    MarkEditor* m_markEditor;
    StepTable* m_shrunk;
    QPlainTextEdit* m_stack;
    QPlainTextEdit* m_output;
    std::optional<std::uint64_t> m_lastNumber;
};

} // namespace covey
