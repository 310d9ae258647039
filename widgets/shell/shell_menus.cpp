#include "widgets/shell/shell_menus.h"

#include "widgets/common/controls.h"
#include "widgets/common/words.h"
#include "widgets/shell/language.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

namespace covey {

ShellMenus::ShellMenus(QMainWindow& window, WorkbenchContext& context)
    : QObject(&window)
    , m_window(window)
    , m_context(context)
    , m_run(makeAction(this, tr("&Run"), "play", Qt::Key_F5,
                       [this] { m_context.request(ExploreAgent{.path = m_context.currentAgent()}); }))
    , m_step(makeAction(this, tr("Run Step by S&tep"), "step", Qt::Key_F10,
                        [this] { m_context.request(ExploreAgent{.path = m_context.currentAgent(), .paused = true}); }))
    , m_stop(makeAction(this, tr("&Stop"), "stop", Qt::SHIFT | Qt::Key_F5, [this] { Q_EMIT m_context.stopWanted(); }))
    , m_sidebar(makeAction(this, tr("&List of Agents"), "sidebar", Qt::CTRL | Qt::Key_B,
                           [this] { QSettings().setValue("layout/showAgents", m_sidebar->isChecked()); }))
    , m_dark(makeAction(this, tr("Switch Light and &Dark"), "contrast", Qt::CTRL | Qt::SHIFT | Qt::Key_L,
                        [] {
                            const bool dark = appearance() == Appearance::Light;
                            QSettings().setValue("appearance", dark ? "dark" : "light");
                            setAppearance(dark ? Appearance::Dark : Appearance::Light);
                        }))
    , m_about(makeAction(this, tr("&About Covey"), {}, {}, [this] { showAbout(); }))
    , m_quit(makeAction(this, tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q, [this] { m_window.close(); }))
{
    const std::array titles{tr("&File"), tr("&Edit"), tr("&View"), tr("&Run"), tr("&Help")};
    std::ranges::transform(titles, m_menus.begin(),
                           [&](const QString& title) { return window.menuBar()->addMenu(title); });
    m_sidebar->setCheckable(true);
    m_sidebar->setChecked(QSettings().value("layout/showAgents", true).toBool());
    makeFileActions();
    makeLanguageMenu();
    connect(&context, &WorkbenchContext::currentAgentChanged, this, &ShellMenus::updateEnabled);
    connect(&context, &WorkbenchContext::runStarted, this, &ShellMenus::updateEnabled);
    connect(&context, &WorkbenchContext::runFinished, this, &ShellMenus::updateEnabled);
    updateEnabled();
}

void ShellMenus::makeFileActions()
{
    const auto open = [this](const QString& path) {
        if (!path.isEmpty()) {
            m_context.openPath(path);
        }
    };
    m_fileActions << makeAction(this, tr("&New Agent…"), "add", QKeySequence::New,
                                [this] { m_context.request(DesignNewAgent{}); });
    m_fileActions << makeAction(this, tr("&Open Agent or Trace…"), "file", QKeySequence::Open, [this, open] {
        open(QFileDialog::getOpenFileName(&m_window, tr("Open"), m_context.workspace(),
                                          tr("Agents and traces (*.json *.trace);;All files (*)")));
    });
    m_fileActions << makeAction(this, tr("Open &Folder…"), "folder", Qt::CTRL | Qt::SHIFT | Qt::Key_O, [this, open] {
        open(QFileDialog::getExistingDirectory(&m_window, tr("Open Folder"), m_context.workspace()));
    });
    auto* recent = new QMenu(tr("Open &Recent"), &m_window);
    connect(recent, &QMenu::aboutToShow, this, [this, recent, open] {
        recent->clear();
        for (const QString& folder : WorkbenchContext::recentWorkspaces()) {
            connect(recent->addAction(plainCaption(folder)), &QAction::triggered, this, [=] { open(folder); });
        }
    });
    m_fileActions << recent->menuAction();
}

void ShellMenus::makeLanguageMenu()
{
    m_language = new QMenu(tr("Lan&guage"), &m_window);
    m_language->setIcon(icon("globe"));
    connect(m_language, &QMenu::aboutToShow, this, [this] {
        m_language->clear();
        std::vector<Language> languages = availableLanguages();
        languages.insert(languages.begin(), {QString(), tr("As the System")});
        for (const Language& language : languages) {
            QAction* action = m_language->addAction(language.name);
            action->setCheckable(true);
            action->setChecked(language.code == chosenLanguage());
            connect(action, &QAction::triggered, this, [this, code = language.code] { Q_EMIT languageChosen(code); });
        }
    });
}

void ShellMenus::rebuild(const Page* page)
{
    std::array<QList<QAction*>, 5> theirs;
    QList<QKeySequence> taken;
    for (std::size_t index = 0; page != nullptr && index < theirs.size(); ++index) {
        theirs.at(index) = page->menuActions(static_cast<Menu>(index));
        for (const QAction* action : theirs.at(index)) {
            taken << (action != nullptr ? action->shortcuts() : QList<QKeySequence>());
        }
    }
    const auto ours = [&](QList<QAction*> actions) {
        actions.removeIf(
            [&](const QAction* action) { return action != nullptr && taken.contains(action->shortcut()); });
        return actions;
    };
    const QList<QAction*> gap{nullptr};
    const std::array<QList<QAction*>, 5> contents{
        ours(m_fileActions) + gap + theirs[0] + gap + QList{m_quit},
        theirs[1],
        m_pageActions + gap + theirs[2] + gap + ours({m_sidebar, m_dark, m_language->menuAction()}),
        ours({m_run, m_stop, m_step}) + gap + theirs[3],
        theirs[4] + gap + QList{m_about},
    };
    for (std::size_t index = 0; index < contents.size(); ++index) {
        QMenu* menu = m_menus.at(index);
        menu->clear();
        for (QAction* action : contents.at(index)) {
            if (action != nullptr) {
                menu->addAction(action);
            } else {
                menu->addSeparator();
            }
        }
        menu->menuAction()->setEnabled(!menu->isEmpty());
    }
}

void ShellMenus::updateEnabled()
{
    m_run->setEnabled(!m_context.currentAgent().isEmpty());
    m_step->setEnabled(m_run->isEnabled() && m_context.runningAgent().isEmpty());
    // Another language takes a new window, which would end the run.
    m_language->menuAction()->setEnabled(m_context.runningAgent().isEmpty());
}

void ShellMenus::showAbout()
{
    QMessageBox::about(
        &m_window, tr("About Covey"),
        tr("Covey %1\nTest agents that explore real software.\n\nCovey's source is under the MIT licence. "
           "This program uses Qt %2 and Qt Charts, and so is under the GPL, version 3.")
            .arg(QCoreApplication::applicationVersion(), qVersion()));
}

} // namespace covey
