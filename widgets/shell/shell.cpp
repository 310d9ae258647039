#include "widgets/shell/shell.h"

#include "core/features/workspace/load_agent.h"
#include "widgets/common/words.h"
#include "widgets/shell/agent_list.h"
#include "widgets/shell/shell_menus.h"
#include "widgets/shell/tab_order.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QDir>
#include <QFile>
#include <QMimeData>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QSplitter>
#include <QStatusBar>
#include <QToolButton>

namespace covey {
namespace {

/// By its name, and for JSON its start: JUnit, CSV, coverage or benchmarks, and neither an agent nor a trace.
bool looksLikeReport(const QString& path)
{
    static const QRegularExpression suffix(R"(\.(xml|csv|tsv|info|lcov)$)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression benchmarks(R"re(\A\s*\{\s*"(context|machine_info|benchmarks|results)")re");
    QFile file(path);
    return suffix.match(path).hasMatch()
        || (path.endsWith(".json") && file.open(QFile::ReadOnly) && benchmarks.match(file.read(256)).hasMatch());
}

} // namespace

Shell::Shell(std::vector<PageEntry> pages)
    : m_menus(new ShellMenus(*this, m_context))
{
    int numbered = 0;
    auto* group = new QActionGroup(this);
    for (PageEntry& entry : pages) {
        const QKeySequence keys = entry.keys.isEmpty() ? QString("Ctrl+%1").arg(++numbered) : entry.keys;
        QAction* action = makeAction(this, entry.title, entry.iconName, keys, [this, id = entry.id] { showPage(id); });
        action->setCheckable(true);
        group->addAction(action);
        m_slots.push_back({.entry = std::move(entry), .action = action});
    }
    m_menus->setPageActions(group->actions());
    m_context.attachShell([this] { return saveEdits(); });

    m_sidebar->setMinimumWidth(150);
    makeColumn(m_sidebar, space::small)->addWidget(makeAgentList(m_context));
    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_sidebar);
    splitter->addWidget(makePageArea());
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({QSettings().value("layout/sidebar", 188).toInt(), 1000});
    connect(splitter, &QSplitter::splitterMoved, this,
            [](int width) { QSettings().setValue("layout/sidebar", width); });
    setCentralWidget(new QWidget);
    addParts(makeRow(centralWidget(), 0, 0), {makeRail(), {splitter, 1}});
    makeStatusBar();

    connect(&m_context, &WorkbenchContext::pageWanted, this, &Shell::showPage);
    connect(&m_context, &WorkbenchContext::requested, this, &Shell::answer);
    connect(&m_context, &WorkbenchContext::noticeGiven, m_banner, &Banner::say);
    connect(&m_context, &WorkbenchContext::workspaceChanged, this, &Shell::updateChrome);
    connect(&m_context, &WorkbenchContext::currentAgentChanged, this, &Shell::updateChrome);
    connect(&m_context, &WorkbenchContext::runStarted, this, &Shell::updateChrome);
    connect(&m_context, &WorkbenchContext::runFinished, this, &Shell::updateChrome);
    connect(m_menus, &ShellMenus::languageChosen, this, &Shell::languageChosen);
    connect(m_menus->sidebarAction(), &QAction::toggled, this, &Shell::updateChrome);

    setAcceptDrops(true);
    setWindowIcon(icon("logo"));
    resize(1440, 900);
    restoreGeometry(QSettings().value("layout/window").toByteArray());
    m_menus->rebuild(nullptr);
    updateChrome();
}

Shell::~Shell()
{
    // Pages refer to the context, which as a member would go before them.
    m_context.blockSignals(true);
    delete takeCentralWidget();
}

QWidget* Shell::makeRail()
{
    QFrame* rail = makeFrame("rail");
    rail->setAccessibleName(tr("Pages"));
    QVBoxLayout* column = makeColumn(rail, 0, space::tiny);
    column->setContentsMargins(space::tiny + 2, space::small, space::tiny + 2, space::small);
    for (const PageSlot& slot : m_slots) {
        QToolButton* button = makeToolButton(slot.action);
        setRole(button, "rail");
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({20, 20});
        button->setMinimumWidth(60);
        button->setMaximumHeight(52);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
        column->addWidget(button, 100);
    }
    column->addStretch(1);
    column->addWidget(makeToolButton(m_menus->sidebarAction()), 0, Qt::AlignHCenter);
    column->addWidget(makeToolButton(m_menus->darkAction()), 0, Qt::AlignHCenter);
    return rail;
}

QWidget* Shell::makePageArea()
{
    m_subtitle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    makeRow(m_tools);
    m_runButton = makeButton(m_menus->runAction(), "primary");
    m_stopButton = makeButton(m_menus->stopAction());
    m_runButton->setMinimumWidth(80);
    m_stopButton->setMinimumWidth(80);
    m_bar->setMinimumHeight(34);
    QHBoxLayout* bar = makeRow(m_bar);
    bar->setContentsMargins(space::tiny, 0, 0, 0);
    addParts(bar, {m_title, {m_subtitle, 1}, m_tools, m_runButton, m_stopButton});

    auto* area = new QWidget;
    QVBoxLayout* column = makeColumn(area);
    column->setContentsMargins(space::medium, space::small, space::medium, space::medium);
    addParts(column, {m_bar, m_banner, {m_pages, 1}});
    return area;
}

void Shell::makeStatusBar()
{
    auto* status = new ElidedLabel({}, "caption");
    status->setObjectName("status");
    status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    status->setContentsMargins(space::small, 0, 0, 0);
    QLabel* problems = makeLabel({}, "caption");
    problems->setContentsMargins(0, 0, space::small, 0);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(status, 1);
    statusBar()->addPermanentWidget(problems);
    connect(&m_context, &WorkbenchContext::statusGiven, status, &QLabel::setText);
    connect(&m_context, &WorkbenchContext::currentAgentChanged, problems, &QLabel::clear);
    connect(&m_context, &WorkbenchContext::problemsCounted, problems, [problems](int errors, int warnings) {
        const int all = errors + warnings;
        problems->setText(all == 0 ? tr("No problems") : tr("%Ln problem(s)", nullptr, all));
        const Tone worst = errors > 0 ? Tone::Bad : Tone::Warning;
        setTone(problems, all == 0 ? Tone::Neutral : worst);
    });
}

Page* Shell::showPage(const QString& id)
{
    const auto slot = std::ranges::find(m_slots, id, [](const PageSlot& each) { return each.entry.id; });
    if (slot == m_slots.end()) {
        return nullptr;
    }
    if (id == currentPageId()) {
        return slot->page;
    }
    m_banner->hide();
    // Hide the old parts before showing the new, or the window would grow to hold both and stay so.
    if (m_current >= 0) {
        m_slots[m_current].page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_bar->hide();
        m_sidebar->setVisible(m_sidebar->isVisibleTo(this) && slot->entry.showsAgents);
    }
    if (slot->page == nullptr) {
        slot->page = slot->entry.make(m_context);
        slot->page->setAccessibleName(slot->entry.title);
        m_pages->addWidget(slot->page);
        slot->tools = slot->page->makeTools();
        if (slot->tools != nullptr) {
            m_tools->layout()->addWidget(slot->tools);
        }
    }
    m_current = static_cast<int>(slot - m_slots.begin());
    for (const PageSlot& each : m_slots) {
        if (each.tools != nullptr) {
            each.tools->setVisible(&each == &*slot);
        }
    }
    slot->action->setChecked(true);
    m_pages->setFocus();
    slot->page->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    m_pages->setCurrentWidget(slot->page);
    m_menus->rebuild(slot->page);
    updateChrome();
    return slot->page;
}

void Shell::answer(const PageRequest& request)
{
    if (const auto* run = std::get_if<ExploreAgent>(&request)) {
        if (!saveEdits()) {
            return;
        }
        if (QFileInfo::exists(run->path)) {
            m_context.setCurrentAgent(run->path);
        }
    } else if (const auto* design = std::get_if<DesignAgent>(&request)) {
        m_context.setCurrentAgent(design->path);
    }
    if (Page* page = showPage(std::visit([](const auto& each) { return each.page; }, request))) {
        page->open(request);
    }
}

bool Shell::saveEdits()
{
    return std::ranges::all_of(m_slots, [](const PageSlot& slot) { return !slot.page || slot.page->saveEdits(); });
}

void Shell::updateChrome()
{
    const QString agent = WorkbenchContext::agentTitle(m_context.currentAgent());
    const QString workspace = QDir(m_context.workspace()).dirName();
    QStringList names{agent, m_context.workspace().isEmpty() ? QString() : workspace, tr("Covey")};
    names.removeAll(QString());
    setWindowTitle(names.join(" – "));
    if (m_current < 0) {
        return;
    }
    const PageSlot& slot = m_slots[m_current];
    const bool aboutAgent = slot.entry.showsAgents;
    const bool running = !m_context.runningAgent().isEmpty();
    m_title->setText(aboutAgent && !agent.isEmpty() ? agent : slot.entry.title);
    m_subtitle->setText(aboutAgent && !agent.isEmpty() ? slot.entry.title : QString());
    m_bar->setVisible(aboutAgent || slot.tools != nullptr);
    m_sidebar->setVisible(aboutAgent && m_menus->sidebarAction()->isChecked());
    m_runButton->setVisible(aboutAgent && !running);
    m_stopButton->setVisible(running);
}

bool Shell::focusNextPrevChild(bool next)
{
    return focusNextInReadingOrder(*this, next);
}

void Shell::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        m_context.rescanAgents();
    }
    QMainWindow::changeEvent(event);
}

void Shell::closeEvent(QCloseEvent* event)
{
    if (!std::ranges::all_of(m_slots, [](const PageSlot& slot) { return !slot.page || slot.page->mayClose(); })) {
        event->ignore();
        return;
    }
    QSettings settings;
    settings.setValue("layout/window", saveGeometry());
    settings.setValue("lastAgent", m_context.currentAgent());
    Q_EMIT m_context.stopWanted();
}

void Shell::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void Shell::dropEvent(QDropEvent* event)
{
    QStringList files;
    std::ranges::transform(event->mimeData()->urls(), std::back_inserter(files), &QUrl::toLocalFile);
    if (!looksLikeReport(files.value(0))) {
        return m_context.openPath(files.value(0));
    }
    if (m_context.workspace().isEmpty()) {
        m_context.setWorkspace(toQt(workspaceOf(files[0].toStdString())));
    }
    m_context.request(ImportReportFiles{files});
}

} // namespace covey
