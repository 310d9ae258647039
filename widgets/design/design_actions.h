#pragma once

#include "widgets/design/command_editor.h"

#include <QCoreApplication>

namespace covey {

/// The Design page's entries in the menus. They outlive the view of any one agent, which connects to them.
struct DesignActions {
    explicit DesignActions(QObject* owner);

    QAction* save;
    QAction* saveAll;
    QAction* revert;
    QAction* undo;
    QAction* redo;
    QAction* find;
    QAction* nextProblem;
    QAction* tryTarget;
    QAction* help;
    CommandActions command;
    QAction* addMode;
    QAction* connectModes;
    QAction* makeStart;
    QAction* arrange;
    QAction* fit;
    QAction* zoomIn;
    QAction* zoomOut;
    QAction* exportDiagram;
    /// In the order of the tabs.
    QList<QAction*> sections;

    Q_DECLARE_TR_FUNCTIONS(DesignActions)
};

} // namespace covey
