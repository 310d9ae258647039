#include "widgets/shell/plain_agent_list.h"

#include "widgets/common/controls.h"

#include <QListWidget>

namespace covey {

QWidget* makePlainAgentList(WorkbenchContext& context)
{
    auto* list = new QListWidget;
    list->setAccessibleName(QObject::tr("Agents"));
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto refill = [list, &context] {
        const QSignalBlocker quiet(list);
        list->clear();
        for (const QString& path : context.agents()) {
            const auto verdict = context.lastVerdict(path);
            const QIcon mark = path == context.runningAgent() ? icon("play", Tone::Accent)
                : !verdict                                    ? icon("circle")
                : verdict == Verdict::Passed                  ? icon("passed", Tone::Good)
                : verdict == Verdict::Failed                  ? icon("failed", Tone::Bad)
                                                              : icon("warning", Tone::Warning);
            list->addItem(new QListWidgetItem(mark, WorkbenchContext::agentTitle(path)));
        }
        list->setCurrentRow(static_cast<int>(context.agents().indexOf(context.currentAgent())));
    };
    for (const auto changed :
         {&WorkbenchContext::agentsChanged, &WorkbenchContext::currentAgentChanged, &WorkbenchContext::runStarted}) {
        QObject::connect(&context, changed, list, refill, Qt::QueuedConnection);
    }
    QObject::connect(&context, &WorkbenchContext::runFinished, list, refill);
    QObject::connect(list, &QListWidget::currentRowChanged, list,
                     [&context](int row) { context.setCurrentAgent(context.agents().value(row)); });

    auto* sidebar = new QWidget;
    QVBoxLayout* column = makeColumn(sidebar);
    QLabel* heading = makeLabel(QObject::tr("AGENTS"), "section");
    heading->setContentsMargins(space::small, space::small, 0, 0);
    column->addWidget(heading);
    column->addWidget(list);
    return sidebar;
}

} // namespace covey
