#pragma once

#include <QFrame>

class QAction;

namespace covey {

class AgentDocument;
class TrialView;

/// What can be done to the current command, from the menus and from its card.
struct CommandActions {
    QAction* add;
    QAction* discover;
    QAction* tryOut;
    QAction* duplicate;
    QAction* moveUp;
    QAction* moveDown;
    QAction* remove;
};

/// A command's card when it is open.
class CommandEditor final : public QFrame {
    Q_OBJECT
public:
    CommandEditor(AgentDocument& document, std::size_t index, const CommandActions& actions, bool narrow);

    std::size_t index() const { return m_index; }
    TrialView& trial() const { return *m_trial; }

private:
    std::size_t m_index;
    TrialView* m_trial;
};

} // namespace covey
