#pragma once

#include "widgets/common/page.h"
#include "widgets/common/panel.h"

#include <QKeySequence>
#include <QMainWindow>
#include <QStackedWidget>

namespace covey {

class ShellMenus;

struct PageEntry {
    QString id;
    QString title;
    QString iconName;
    std::function<Page*(WorkbenchContext&)> make;
    /// The page is about the current agent: the list of agents and the Run button are beside it.
    bool showsAgents = true;
    /// Those that have none get Ctrl+1 and up.
    QKeySequence keys;
};

/// The main window: the rail of pages, the list of agents, the bar above the page, the menus and the status bar.
class Shell final : public QMainWindow {
    Q_OBJECT
public:
    explicit Shell(std::vector<PageEntry> pages);
    ~Shell() override;

    WorkbenchContext& context() { return m_context; }
    /// Makes it if need be. Null if there is no such page.
    Page* showPage(const QString& id);
    QString currentPageId() const { return m_current < 0 ? QString() : m_slots[m_current].entry.id; }

Q_SIGNALS:
    /// Whoever owns the window makes it anew. The code is empty for the system's language.
    void languageChosen(const QString& code);

protected:
    bool focusNextPrevChild(bool next) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct PageSlot {
        PageEntry entry;
        QAction* action = nullptr;
        Page* page = nullptr;
        QWidget* tools = nullptr;
    };

    QWidget* makeRail();
    QWidget* makePageArea();
    void makeStatusBar();
    void answer(const PageRequest& request);
    bool saveEdits();
    void updateChrome();

    WorkbenchContext m_context;
    std::vector<PageSlot> m_slots;
    int m_current = -1;
    ShellMenus* m_menus;
    QWidget* m_sidebar = makeFrame("rail");
    QWidget* m_bar = new QWidget;
    QLabel* m_title = new ElidedLabel({}, "title");
    QLabel* m_subtitle = new ElidedLabel({}, "muted");
    QWidget* m_tools = new QWidget;
    QPushButton* m_runButton = nullptr;
    QPushButton* m_stopButton = nullptr;
    Banner* m_banner = new Banner;
    QStackedWidget* m_pages = new QStackedWidget;
};

} // namespace covey
