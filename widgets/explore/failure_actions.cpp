#include "widgets/explore/failure_actions.h"

#include "core/features/workspace/traces.h"
#include "core/model/trace/trace_file.h"
#include "core/results/broken_law.h"
#include "widgets/common/controls.h"
#include "widgets/common/test_export.h"
#include "widgets/common/words.h"
#include "widgets/views/step_table.h"

#include <QAction>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace covey {

FailureActions::FailureActions(QWidget& page, WorkbenchContext& context)
    : QObject(&page)
    , m_page(page)
    , m_context(context)
{
    m_actions << makeAction(this, tr("&Inspect the Failure"), "replay", Qt::CTRL | Qt::Key_R, [this] { inspect(); });
    m_actions.last()->setIconText(tr("Inspect"));
    m_actions << makeAction(this, tr("Save the Failure's &Trace…"), "save", {}, [this] { saveTrace(); });
    m_actions << makeAction(this, tr("E&xport the Failure as a Test…"), "code", {}, [this] { saveTest(); });
    m_needSteps = m_actions.last(2);
    m_actions << makeAction(this, tr("&Copy the Failure"), "copy", Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                            [this] { copy(); });
    m_actions << makeAction(this, tr("Show the Failing &Line in Design"), "design", {}, [this] {
        m_context.request(DesignAgent{m_context.currentAgent(), finding().failure.place});
    });
}

void FailureActions::setFinding(std::shared_ptr<const RunReport> report, int index)
{
    m_report = std::move(report);
    m_index = index;
    for (QAction* action : std::as_const(m_actions)) {
        const bool found = m_report && index < std::ssize(m_report->findings);
        action->setEnabled(found && (!finding().details.empty() || !m_needSteps.contains(action)));
    }
}

void FailureActions::inspect()
{
    const Failure& failure = finding().failure;
    const bool measured = failure.kind == FailureKind::Timing || failure.kind == FailureKind::Statistic;
    if (measured) {
        m_context.request(ShowTiming{m_report->runId, toQt(failure.command.value_or(""))});
    } else {
        m_context.request(ReplayFinding{m_report->agent, finding(), m_report->runId});
    }
}

void FailureActions::saveTrace()
{
    // The dialog has an event loop, in which another run may end.
    const auto report = m_report;
    const Finding& saved = finding();
    const AgentSource& source = report->agent->source;
    const QString agentPath = QDir(toQt(source.folder)).filePath(QFileInfo(toQt(source.file)).fileName());
    const QString path = QFileDialog::getSaveFileName(
        &m_page, tr("Save Trace"),
        QDir(toQt(source.folder)).filePath(WorkbenchContext::agentTitle(agentPath) + ".trace.json"),
        tr("Traces (*.json)"));
    if (path.isEmpty()) {
        return;
    }
    if (const Result<> written = covey::saveTrace(path.toStdString(), *report->agent, saved.trace, saved.failure)) {
        m_context.showStatus(tr("Saved %1").arg(QFileInfo(path).fileName()));
    } else {
        m_context.showProblem(written.error());
    }
}

void FailureActions::saveTest()
{
    exportTestFrom(
        m_page, m_report->agent,
        [file = TraceFile{.failure = finding().failure, .trace = finding().trace}] { return file; },
        [this](Tone tone, const QString& words) { m_context.showNotice(tone, words); });
}

void FailureActions::copy() const
{
    QStringList lines{toQt(m_report->agent->name) + ": " + toQt(explainedMessage(finding()))};
    for (const StepDetail& step : finding().details) {
        lines << QString("%1  %2  %3")
                     .arg(step.number, 4)
                     .arg(stepName(*m_report->agent, step), stepValues(*m_report->agent, step));
    }
    lines << toQt(finding().failure.stack);
    QGuiApplication::clipboard()->setText(lines.join('\n'));
    m_context.showStatus(tr("Copied the failure and its steps"));
}

} // namespace covey
