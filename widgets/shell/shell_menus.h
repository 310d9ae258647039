#pragma once

#include "widgets/common/page.h"

#include <array>

class QMainWindow;
class QMenu;

namespace covey {

/// The window's own actions, and the menus that they share with the current page's.
class ShellMenus final : public QObject {
    Q_OBJECT
public:
    ShellMenus(QMainWindow& window, WorkbenchContext& context);

    void setPageActions(QList<QAction*> actions) { m_pageActions = std::move(actions); }
    void rebuild(const Page* page);

    QAction* runAction() const { return m_run; }
    QAction* stopAction() const { return m_stop; }
    QAction* sidebarAction() const { return m_sidebar; }
    QAction* darkAction() const { return m_dark; }

Q_SIGNALS:
    void languageChosen(const QString& code);

private:
    void makeFileActions();
    void makeLanguageMenu();
    void updateEnabled();
    void showAbout();

    QMainWindow& m_window;
    WorkbenchContext& m_context;
    std::array<QMenu*, 5> m_menus{};
    QList<QAction*> m_pageActions;
    QList<QAction*> m_fileActions;
    QAction* m_run;
    QAction* m_step;
    QAction* m_stop;
    QAction* m_sidebar;
    QAction* m_dark;
    QMenu* m_language = nullptr;
    QAction* m_about;
    QAction* m_quit;
};

} // namespace covey
