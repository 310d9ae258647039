#include "widgets/design/design_actions.h"

#include "widgets/common/controls.h"

#include <QAction>

namespace covey {

DesignActions::DesignActions(QObject* owner)
{
    const auto make
        = [owner](const QString& text, const char* iconName, const QKeySequence& keys = {}, const QString& brief = {}) {
              QAction* action = makeAction(owner, text, iconName, keys, {});
              action->setIconText(brief);
              return action;
          };
    save = make(tr("&Save"), "save", QKeySequence::Save);
    saveAll = make(tr("Save A&ll"), "", Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    revert = make(tr("Re&vert to Saved"), "");
    undo = make(tr("&Undo"), "undo", QKeySequence::Undo, tr("Undo"));
    redo = make(tr("&Redo"), "redo", {}, tr("Redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    find = make(tr("&Find"), "search", QKeySequence::Find);
    nextProblem = make(tr("Next &Problem"), "warning", Qt::Key_F8);
    tryTarget = make(tr("Try the Tar&get"), "play", {}, tr("Try the target"));
    help = make(tr("The Agent &Language"), "help", Qt::Key_F1);
    command = {.add = make(tr("Add &Command"), "add", Qt::CTRL | Qt::Key_K, tr("Add command")),
               .discover = make(tr("Add Commands from the &Target…"), "spark", {}, tr("From the target…")),
               .tryOut = make(tr("Try the &Command"), "play", Qt::CTRL | Qt::Key_T, tr("Try")),
               .duplicate = make(tr("&Duplicate Command"), "copy", Qt::CTRL | Qt::Key_D),
               .moveUp = make(tr("Move Command Up"), "chevron-up", Qt::ALT | Qt::Key_Up),
               .moveDown = make(tr("Move Command Down"), "chevron-down", Qt::ALT | Qt::Key_Down),
               .remove = make(tr("D&elete"), "trash", Qt::CTRL | Qt::SHIFT | Qt::Key_Delete)};
    addMode = make(tr("Add &Mode"), "add", Qt::CTRL | Qt::Key_M, tr("Add mode"));
    connectModes = make(tr("Co&nnect Selected Modes"), "arrow-right", Qt::CTRL | Qt::Key_L, tr("Connect"));
    makeStart = make(tr("Make Mode the &Start"), "flag", {}, tr("Make it the start"));
    arrange = make(tr("&Arrange Modes"), "graph", Qt::CTRL | Qt::SHIFT | Qt::Key_A, tr("Arrange", "lay out"));
    fit = make(tr("&Fit the Canvas"), "fit", Qt::CTRL | Qt::Key_0);
    zoomIn = make(tr("Zoom &In"), "zoom-in", QKeySequence::ZoomIn);
    zoomOut = make(tr("Zoom &Out"), "zoom-out", QKeySequence::ZoomOut);
    exportDiagram = make(tr("E&xport the Canvas…"), "export");
    for (const QString& title : {tr("Purpose"), tr("Target"), tr("State"), tr("Commands"), tr("Canvas"), tr("Checks"),
                                 tr("Willingness"), tr("JSON")}) {
        sections << make(title, "", QKeySequence(QString("Alt+%1").arg(sections.size() + 1)));
    }
}

} // namespace covey
