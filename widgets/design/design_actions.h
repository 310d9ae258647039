#pragma once

#include "widgets/design/command_editor.h"

#include <QCoreApplication>
#include <QKeySequence>

namespace covey {

/// The Design page's entries in the menus. They outlive the view of any one agent, which connects to them.
struct DesignActions {
    explicit DesignActions(QObject* page);

    QObject* owner;
    QAction* save = make(tr("&Save"), "save", QKeySequence::Save);
    QAction* saveAll = make(tr("Save A&ll"), "", Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    QAction* revert = make(tr("Re&vert to Saved"), "");
    QAction* undo = make(tr("&Undo"), "undo", QKeySequence::Undo, tr("Undo"));
    QAction* redo = make(tr("&Redo"), "redo", {}, tr("Redo"));
    QAction* find = make(tr("&Find"), "search", QKeySequence::Find);
    QAction* nextProblem = make(tr("Next &Problem"), "warning", Qt::Key_F8);
    QAction* tryTarget = make(tr("Try the Tar&get"), "play", {}, tr("Try the target"));
    QAction* help = make(tr("The Agent &Language"), "help", Qt::Key_F1);
    CommandActions command{.add = make(tr("Add &Command"), "add", Qt::CTRL | Qt::Key_K, tr("Add command")),
                           .discover = make(tr("Add Commands from the &Target…"), "spark", {}, tr("From the target…")),
                           .tryOut = make(tr("Try the &Command"), "play", Qt::CTRL | Qt::Key_T, tr("Try")),
                           .duplicate = make(tr("&Duplicate Command"), "copy", Qt::CTRL | Qt::Key_D),
                           .moveUp = make(tr("Move Command Up"), "chevron-up", Qt::ALT | Qt::Key_Up),
                           .moveDown = make(tr("Move Command Down"), "chevron-down", Qt::ALT | Qt::Key_Down),
                           .remove = make(tr("D&elete"), "trash", Qt::CTRL | Qt::SHIFT | Qt::Key_Delete)};
    QAction* addMode = make(tr("Add &Mode"), "add", Qt::CTRL | Qt::Key_M, tr("Add mode"));
    QAction* connectModes = make(tr("Co&nnect Selected Modes"), "arrow-right", Qt::CTRL | Qt::Key_L, tr("Connect"));
    QAction* makeStart = make(tr("Make Mode the &Start"), "flag", {}, tr("Make it the start"));
    QAction* arrange = make(tr("&Arrange Modes"), "graph", Qt::CTRL | Qt::SHIFT | Qt::Key_A, tr("Arrange", "lay out"));
    QAction* fit = make(tr("&Fit the Canvas"), "fit", Qt::CTRL | Qt::Key_0);
    QAction* zoomIn = make(tr("Zoom &In"), "zoom-in", QKeySequence::ZoomIn);
    QAction* zoomOut = make(tr("Zoom &Out"), "zoom-out", QKeySequence::ZoomOut);
    QAction* exportDiagram = make(tr("E&xport the Canvas…"), "export");
    /// In the order of the tabs.
    QList<QAction*> sections;

    Q_DECLARE_TR_FUNCTIONS(DesignActions)
    QAction* make(const QString& text, const char* iconName, const QKeySequence& keys = {},
                  const QString& brief = {}) const;
};

} // namespace covey
