#include "widgets/explore/step_log.h"

#include "widgets/common/words.h"
#include "widgets/views/mark_editor.h"
#include "widgets/views/step_table.h"

#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QToolButton>

namespace covey {
namespace {

enum LogTab : std::uint8_t { RunTab, ShrunkTab, StackTab, OutputTab };

QPlainTextEdit* makeTextView(const QString& name)
{
    auto* view = new QPlainTextEdit;
    setRole(view, "plain");
    view->setAccessibleName(name);
    view->setFont(codeFont());
    view->setReadOnly(true);
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    return view;
}

} // namespace

StepLog::StepLog()
    : StepLog(new QStackedWidget)
{
}

StepLog::StepLog(QStackedWidget* views)
    : Panel(tr("Steps"), views)
    , m_tabs(new Segments(tr("Steps to show"), {tr("Log"), tr("Shrunk"), tr("Stack"), tr("Output")}))
    , m_log(new StepTable)
    , m_markEditor(new MarkEditor)
    , m_shrunk(new StepTable)
    , m_stack(makeTextView(tr("Stack trace")))
    , m_output(makeTextView(tr("The target's output")))
{
    m_log->setAccessibleName(tr("Step log"));
    m_shrunk->setAccessibleName(tr("Shrunk steps"));
    views->addWidget(makeColumnWidget({{m_log, 1}, m_markEditor}, 0, 0));
    views->addWidget(m_shrunk);
    for (StepTable* table : {m_log, m_shrunk}) {
        connect(table, &StepTable::stepChosen, this, [this, table](int row) { choose(*table, row); });
    }
    views->addWidget(m_stack);
    views->addWidget(m_output);
    connect(m_tabs, &Segments::currentChanged, views, &QStackedWidget::setCurrentIndex);
    addTool(m_tabs);
    setEmptyState(new EmptyState("list", {}, tr("Each step shows here, with its values and its result.")));
}

void StepLog::reset(const std::shared_ptr<const Agent>& agent)
{
    m_log->setAgent(agent);
    m_shrunk->setAgent(agent);
    m_tabs->setCurrent(RunTab);
    m_tabs->hide();
    m_lastNumber.reset();
    setCaption({});
    setEmpty(true);
}

void StepLog::append(std::span<const StepDetail> steps)
{
    if (steps.empty()) {
        return;
    }
    if (m_lastNumber && steps.back().number > *m_lastNumber + steps.size()) {
        setCaption(tr("A sample, at this speed"));
    }
    m_lastNumber = steps.back().number;
    setEmpty(false);
    m_log->append(steps);
}

void StepLog::showOutcome(const RunReport& report, const Finding* finding)
{
    QString output = report.outputDropped ? tr("(Earlier output was dropped.)") + '\n' : QString();
    for (const OutputPiece& piece : report.output) {
        output += toQt(piece.text);
    }
    m_output->setPlainText(output);
    m_stack->setPlainText(finding != nullptr ? toQt(finding->failure.message + "\n\n" + finding->failure.stack)
                                             : QString());
    m_shrunk->setSteps(finding != nullptr ? finding->details : std::vector<StepDetail>());
    const bool hasSteps = m_shrunk->stepCount() > 0;
    const bool hasStack = finding != nullptr && !finding->failure.stack.empty();
    m_tabs->button(ShrunkTab)->setVisible(hasSteps);
    m_tabs->button(StackTab)->setVisible(hasStack);
    m_tabs->button(OutputTab)->setVisible(!output.isEmpty());
    if (hasSteps || hasStack || !output.isEmpty()) {
        m_tabs->show();
        const LogTab unshrunk = m_log->stepCount() > 0 ? RunTab : OutputTab;
        m_tabs->setCurrent(hasSteps ? ShrunkTab : unshrunk);
        setCaption({});
        setEmpty(false);
    }
    if (hasSteps) {
        m_shrunk->scrollToBottom();
        choose(*m_shrunk, m_shrunk->stepCount() - 1);
    }
}

bool StepLog::showStep(std::uint64_t number)
{
    for (int row = 0; row < m_log->stepCount(); ++row) {
        if (m_log->stepAt(row)->number == number) {
            m_tabs->setCurrent(RunTab);
            m_log->selectStep(row);
            choose(*m_log, row);
            return true;
        }
    }
    return false;
}

void StepLog::choose(const StepTable& table, int row)
{
    const auto step = table.stepAt(row);
    const auto before = table.stepAt(row - 1);
    Q_EMIT stepChosen(*step, before && before->number + 1 == step->number ? before.get() : nullptr);
}

} // namespace covey
