#include "core/features/author/agent_edits.h"
#include "widgets/canvas/canvas.h"
#include "widgets/design/agent_designer.h"
#include "widgets/design/agent_wizard.h"
#include "widgets/design/command_cards.h"
#include "widgets/design/trial_view.h"
#include "widgets/document/agent_document.h"
#include "widgets/document/follow_document.h"

#include <QAction>
#include <QLineEdit>
#include <QPushButton>

namespace covey {

QWidget* AgentDesigner::makeCommandsTab()
{
    m_cards = new CommandCards(m_document, m_actions.command);
    connect(m_cards, &CommandCards::openChanged, this, &AgentDesigner::updateState);
    QLineEdit* search = makeSearchField(tr("Filter the commands"), tr("Filter"));
    search->setMaximumWidth(200);
    connect(search, &QLineEdit::textChanged, m_cards, &CommandCards::setFilter);
    QLayout* tools = addParts(
        makeRow(), {makeButton(m_actions.command.add), makeButton(m_actions.command.discover), spareRoom(), search});
    auto* empty = new EmptyState(
        "list", tr("No commands yet"),
        tr("A command is one thing that the agent can do: when it may run, what it draws, what it calls, "
           "what must then be true, and how the model changes."));
    empty->addButton(tr("Add the first command"), "add", [this] { m_actions.command.add->trigger(); });
    empty->addButton(tr("Choose a target"), "target", [this] { showSection(Section::Target); });

    QWidget* tab = makeColumnWidget({tools, {m_cards->area(), 1}, {empty, 1}});
    followDocument(tab, m_document, [=, this] {
        const bool isEmpty = itemsOf(m_document.find("commands")).empty();
        m_cards->area()->setHidden(isEmpty);
        empty->setHidden(!isEmpty);
    });
    return tab;
}

CommandEditor* AgentDesigner::openCommand() const
{
    if (section() == Section::Canvas) {
        return qobject_cast<CommandEditor*>(m_inspected);
    }
    return section() == Section::Commands && m_cards != nullptr ? m_cards->editor() : nullptr;
}

void AgentDesigner::openCommand(std::size_t index)
{
    if (section() == Section::Canvas) {
        m_canvas->select({.commands = {index}});
    } else {
        m_cards->open(index);
    }
}

void AgentDesigner::connectCommandActions()
{
    const CommandActions& actions = m_actions.command;
    connect(actions.add, &QAction::triggered, this, [this] {
        showSection(Section::Commands);
        std::size_t added = 0;
        m_document.edit(tr("Add Command"), [&](JsonEditor& editor) { added = addCommand(editor); });
        openCommand(added);
        startTypingIn(openCommand());
    });
    connect(actions.discover, &QAction::triggered, this, [this] {
        showSection(Section::Commands);
        (new AgentWizard(m_document, this))->open();
    });
    connect(actions.tryOut, &QAction::triggered, this,
            [this] { openCommand()->trial().start(openCommand()->index()); });
    connect(actions.duplicate, &QAction::triggered, this, [this] {
        std::size_t index = openCommand()->index();
        m_document.edit(tr("Duplicate Command"), [&](JsonEditor& editor) { index = duplicateCommand(editor, index); });
        openCommand(index);
        startTypingIn(openCommand());
    });
    for (const auto& [action, step] : {std::pair(actions.moveUp, -1), {actions.moveDown, 1}}) {
        connect(action, &QAction::triggered, this, [this, step = step] {
            const std::size_t index = openCommand()->index();
            m_document.edit(tr("Move Command"),
                            [&](JsonEditor& editor) { editor.move("commands", index, index + step); });
            openCommand(index + step);
        });
    }
    connect(actions.remove, &QAction::triggered, this, [this] {
        if (section() == Section::Canvas) {
            m_canvas->deleteSelection();
        } else {
            const std::size_t index = openCommand()->index();
            m_document.edit(tr("Delete Command"),
                            [&](JsonEditor& editor) { editor.remove(JsonPath("commands") / index); });
        }
    });
}

} // namespace covey
