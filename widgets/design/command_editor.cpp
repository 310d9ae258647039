#include "widgets/design/command_editor.h"

#include "widgets/common/controls.h"
#include "widgets/design/trial_view.h"
#include "widgets/forms/sections.h"

#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace covey {

CommandEditor::CommandEditor(AgentDocument& document, std::size_t index, const CommandActions& actions, bool narrow)
    : m_index(index)
    , m_trial(new TrialView(document))
{
    setRole(this, narrow ? "" : "card");
    setTone(this, Tone::Accent);
    setAccessibleName(tr("Open command"));
    Field* name = makeCommandNameField(document, index);
    setFocusProxy(name);
    QToolButton* more = makeToolButton("more", tr("More for this command"));
    more->setMenu(new QMenu(more));
    more->menu()->addActions({actions.duplicate, actions.moveUp, actions.moveDown, actions.remove});
    name->row()->addSpacing(space::tiny);
    name->row()->addWidget(makeButton(actions.tryOut));
    if (!narrow) {
        QLabel* grip = makeIconLabel("grip");
        grip->setCursor(Qt::OpenHandCursor);
        name->row()->insertWidget(0, grip);
        name->row()->addWidget(makeToolButton(actions.duplicate));
        name->row()->addWidget(makeToolButton(actions.remove));
    }
    name->row()->addWidget(more);
    addParts(makeColumn(this, narrow ? 0 : space::medium - 1),
             {name, m_trial, makeCommandForm(document, index, narrow)});
    // Tab leads from the name straight into the code.
    for (QAbstractButton* button : name->findChildren<QAbstractButton*>()) {
        button->setFocusPolicy(Qt::NoFocus);
    }
}

} // namespace covey
