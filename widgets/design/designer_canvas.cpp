#include "widgets/canvas/canvas.h"
#include "widgets/common/workbench_context.h"
#include "widgets/design/agent_designer.h"
#include "widgets/document/agent_document.h"
#include "widgets/forms/sections.h"

#include <QAction>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace covey {

QWidget* AgentDesigner::makeCanvasTab()
{
    m_canvas = new Canvas(m_document);
    auto* panel = new Panel(tr("Modes"), m_canvas);
    const auto showProgress = [this, panel] {
        m_actions.arrange->setIconText(m_canvas->isArranging() ? tr("Stop arranging") : tr("Arrange", "lay out"));
        panel->setCaption(m_canvas->isArranging() ? tr("Arranging…") : tr("Drag one onto another to make a command"));
    };
    showProgress();
    panel->addTool(makeButton(m_actions.addMode, "quiet"));
    panel->addTool(makeButton(m_actions.arrange, "quiet"));
    for (QAction* action : {m_actions.zoomOut, m_actions.zoomIn, m_actions.fit, m_actions.exportDiagram}) {
        panel->addTool(makeToolButton(action));
    }
    QAction* exporting = makeExportAction(this, *m_canvas, m_actions.exportDiagram->text(),
                                          WorkbenchContext::agentTitle(m_document.path()));
    connect(m_actions.exportDiagram, &QAction::triggered, exporting, &QAction::trigger);
    connect(m_canvas, &Canvas::arrangingChanged, this, showProgress);
    connect(m_canvas, &Canvas::selectionChanged, this, &AgentDesigner::inspectSelection);
    connect(m_canvas, &Canvas::namingWanted, this, [this] {
        if (m_inspected != nullptr) {
            startTypingIn(m_inspected);
        }
    });
    return panel;
}

void AgentDesigner::inspectSelection()
{
    auto* column = static_cast<QVBoxLayout*>(m_inspector->widget()->layout());
    if (m_inspector->isAncestorOf(window()->focusWidget())) {
        m_canvas->setFocus();
    }
    clearLayout(column);
    const Picked& picked = m_canvas->selection();
    const std::size_t count = picked.modes.size() + picked.commands.size();
    const bool isOneCommand = count == 1 && picked.modes.empty();
    m_inspected = nullptr;
    if (count > 1) {
        m_inspectorPanel->setTitle(tr("%1 selected").arg(count));
        m_inspected = makeLabel(tr("Drag them to move them together."), "muted");
    } else if (isOneCommand) {
        m_inspectorPanel->setTitle(tr("Command"));
        m_inspected = new CommandEditor(m_document, *picked.commands.begin(), m_actions.command, true);
    } else if (count == 1) {
        m_inspectorPanel->setTitle(tr("Mode"));
        m_inspected = makeModeForm(m_document, *picked.modes.begin());
    }
    if (m_inspected != nullptr) {
        column->addWidget(m_inspected);
        m_inspected->show();
        for (QAction* action : isOneCommand
                 ? QList<QAction*>()
                 : QList{m_actions.connectModes, m_actions.makeStart, m_actions.command.remove}) {
            column->addWidget(makeButton(action, "quiet"), 0, Qt::AlignLeft);
        }
        column->addStretch(1);
        // Enter in the name hands the keyboard back, to draw on.
        if (auto* name = m_inspected->findChild<QLineEdit*>()) {
            connect(name, &QLineEdit::returnPressed, m_canvas, qOverload<>(&QWidget::setFocus));
        }
    }
    m_actions.connectModes->setIconText(picked.modes.size() == 1 ? tr("Add a command that stays here")
                                                                 : tr("Connect them"));
    updateState();
}

void AgentDesigner::connectCanvasActions()
{
    const auto onCanvas = [this](QAction* action, std::function<void(Canvas&)> act) {
        connect(action, &QAction::triggered, this, [this, act = std::move(act)] {
            showSection(Section::Canvas);
            act(*m_canvas);
        });
    };
    onCanvas(m_actions.addMode, &Canvas::addMode);
    onCanvas(m_actions.connectModes, &Canvas::connectSelection);
    onCanvas(m_actions.makeStart, &Canvas::makeStart);
    onCanvas(m_actions.arrange, &Canvas::arrange);
    onCanvas(m_actions.fit, &Canvas::showAll);
    onCanvas(m_actions.zoomIn, [](Canvas& canvas) { canvas.zoomBy(1.25); });
    onCanvas(m_actions.zoomOut, [](Canvas& canvas) { canvas.zoomBy(0.8); });
}

} // namespace covey
