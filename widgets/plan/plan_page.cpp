#include "widgets/plan/plan_page.h"

#include "core/base/install_folder.h"
#include "widgets/code/highlighting.h"
#include "widgets/common/words.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSettings>
#include <QSplitter>
#include <QToolButton>

namespace covey {
namespace {

constexpr planning::Limits limitsOfPage{.seconds = 60, .megabytes = 1024};
constexpr qsizetype longestPreview = 200'000;

} // namespace

PlanPage::PlanPage(WorkbenchContext& context)
    : Page(context)
{
    setAcceptDrops(true);
    makeActions();
    addParts(makeColumn(this), {m_banner, {m_stack, 1}});
    m_stack->addWidget(makeWelcome());
    m_stack->addWidget(
        makeSplitter("plan/columns", Qt::Horizontal, {{makeGoalPanel(), 26}, {m_view, 34}, {makePreviewPanel(), 42}}));

    m_pause.startOn(m_goal, &GoalEditor::changed);
    m_pause.startOn(m_rules, &QLineEdit::textChanged);
    connect(m_shortest, &QCheckBox::toggled, this, &PlanPage::plan);
    connect(m_planner, &QComboBox::currentIndexChanged, this, &PlanPage::plan);
    connect(m_aim, &Segments::currentChanged, this, &PlanPage::plan);
    connect(m_junit, &Segments::currentChanged, this, [this](int index) {
        QSettings().setValue("plan/junit", 4 + index);
        plan();
    });
    connect(m_subjects, &QComboBox::activated, this, [this] {
        const QStringList chosen = m_subjects->currentData().toStringList();
        openSubject(chosen.value(0), chosen.value(1));
    });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
        // An editor that saves by renaming leaves no file for a moment.
        QTimer::singleShot(100, this, [this, path] { openSubject(path, m_subjectKey.section('\n', 1)); });
    });
    connect(&context, &WorkbenchContext::agentsChanged, this, &PlanPage::listSubjects);
    connect(&context, &WorkbenchContext::stopWanted, this, &PlanPage::stop);
    listSubjects();
    if (const QStringList last = QSettings().value("plan/subject").toStringList(); QFileInfo::exists(last.value(0))) {
        openSubject(last.value(0), last.value(1));
    }
}

PlanPage::~PlanPage()
{
    if (m_control) {
        m_control->stop();
    }
}

void PlanPage::makeActions()
{
    m_open = makeAction(this, tr("Open Class or Agent…"), "folder", Qt::CTRL | Qt::SHIFT | Qt::Key_J,
                        [this] { askForSubject(); });
    m_save = makeAction(this, tr("Save…"), "save", QKeySequence::Save,
                        [this] { m_subject.agent ? saveAgentTrace() : saveTest(); });
    m_copy = makeAction(this, tr("Copy the Preview"), "copy", {}, [this] {
        QGuiApplication::clipboard()->setText(toQt(m_product.preview));
        context().showStatus(tr("Copied."));
    });
    m_convert = makeAction(this, tr("Save as Agent…"), "export", {}, [this] { saveAsAgent(); });
    m_run = makeAction(this, tr("Run the Plan"), "play", Qt::Key_F5, [this] { runOnTarget(); });
    for (QAction* action : {m_save, m_copy, m_convert, m_run}) {
        action->setEnabled(false);
    }
}

QList<QAction*> PlanPage::menuActions(Menu menu) const
{
    switch (menu) {
    case Menu::File: return {m_open, m_save, m_convert};
    case Menu::Edit: return {m_copy};
    case Menu::Run: return {m_run};
    default: return {};
    }
}

QWidget* PlanPage::makeTools()
{
    m_subjects->setAccessibleName(tr("Class or agent"));
    m_subjects->setPlaceholderText(tr("Choose a class or an agent"));
    m_subjects->setMinimumWidth(240);
    return makeRowWidget({m_subjects, makeButton(m_open), spareRoom(), makeButton(m_convert, "quiet")});
}

QWidget* PlanPage::makeWelcome()
{
    auto* empty = new EmptyState("plan", tr("Name a state; get the calls that reach it"),
                                 tr("Open or drop a Java class whose Javadoc has tags such as @before:opened=true and "
                                    "@after:hasRead=true, or choose an agent above."));
    empty->addButton(tr("Open…"), "folder", [this] { askForSubject(); });
    empty->addButton(tr("Try an example"), "spark", [this] {
        const QString example = toQt(installFolder()) + "/share/covey/planning/Uploader.java";
        m_goalsAndRules[example + "\nexample.Uploader"].first = "sent=4, committed=true, link=CLOSED";
        openSubject(example);
    });
    return empty;
}

QWidget* PlanPage::makeGoalPanel()
{
    m_planner->setAccessibleName(tr("Planner"));
    m_planner->addItems({tr("Heuristic search"), tr("Random search"), tr("GraphPlan"), tr("Partial order")});
    m_shortest->setToolTip(tr("Prove that no plan is shorter. That can take much longer."));
    m_rules->setFont(codeFont());
    m_rules->setToolTip(tr("Rules that the plan keeps to, with ; between them:\nafter A only B, C\nafter A until B "
                           "never C\nnever A\nfirst A"));
    auto* body = new QWidget;
    QVBoxLayout* column = makeColumn(body, space::small);
    column->addWidget(m_aim, 0, Qt::AlignLeft);
    addParts(
        column,
        {{m_goal, 1}, makeLabel(tr("Rules"), "caption"), m_rules, addParts(makeRow(), {{m_planner, 1}, m_shortest})});
    return new Panel(tr("Goal"), body);
}

QWidget* PlanPage::makePreviewPanel()
{
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setReadOnly(true);
    m_preview->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_preview->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_preview->setFont(codeFont());
    setRole(m_preview, "plain");
    highlightLines(m_preview->document(), javaFormats);
    m_junit->setCurrent(QSettings().value("plan/junit").toInt() == 5 ? 1 : 0);
    m_runButton = makeButton(m_run);
    m_previewPanel = new Panel(tr("Test"), m_preview);
    m_previewPanel->setEmptyState(m_noPreview);
    for (QWidget* tool :
         std::initializer_list<QWidget*>{m_junit, m_runButton, makeToolButton(m_copy), makeButton(m_save, "primary")}) {
        m_previewPanel->addTool(tool);
    }
    return m_previewPanel;
}

void PlanPage::listSubjects()
{
    m_subjects->clear();
    for (const std::string& name : m_java.classes) {
        m_subjects->addItem(icon("code"), toQt(name), QStringList{m_java.path, toQt(name)});
    }
    QStringList agents = context().agents();
    if (m_subject.agent && !agents.contains(m_subject.path)) {
        agents << m_subject.path;
    }
    for (const QString& path : agents) {
        m_subjects->addItem(icon("box"), WorkbenchContext::agentTitle(path), QStringList{path, {}});
    }
    m_subjects->setCurrentIndex(m_subjects->findData(m_subjectKey.split('\n')));
}

void PlanPage::openSubject(const QString& path, const QString& className)
{
    if (!m_watcher.files().isEmpty()) {
        m_watcher.removePaths(m_watcher.files());
    }
    if (QFileInfo(path).isFile()) {
        m_watcher.addPath(path);
    }
    m_loading.start([path, name = className.toStdString()] { return loadPlanSubject(path, name); },
                    [this](Result<PlanSubject> subject) {
                        if (subject) {
                            return takeSubject(std::move(*subject));
                        }
                        m_banner->say(Tone::Bad, translated(subject.error()));
                        listSubjects();
                    });
}

void PlanPage::takeSubject(PlanSubject subject)
{
    m_goalsAndRules[m_subjectKey] = {m_goal->goal(), m_rules->text()};
    m_subject = std::move(subject);
    m_banner->hide();
    QString className;
    if (const auto& annotated = m_subject.annotated) {
        m_java = m_subject;
        className = toQt((annotated->package.empty() ? "" : annotated->package + '.') + annotated->nestedName);
        m_goal->offerFields(annotated->contract);
        if (!annotated->warnings.empty()) {
            m_banner->say(Tone::Warning, translated(annotated->warnings.front()));
        }
    } else {
        m_goal->offerExpressions(*m_subject.agent);
    }
    m_subjectKey = m_subject.path + '\n' + className;
    QSettings().setValue("plan/subject", QStringList{m_subject.path, className});
    m_goal->setGoal(m_goalsAndRules[m_subjectKey].first);
    m_rules->setText(m_goalsAndRules[m_subjectKey].second);
    const bool isClass = m_subject.annotated != nullptr;
    for (QWidget* forClasses : std::initializer_list<QWidget*>{m_aim, m_junit, m_planner}) {
        forClasses->setVisible(isClass);
    }
    m_runButton->setVisible(!isClass);
    m_convert->setEnabled(isClass);
    m_previewPanel->setTitle(isClass ? tr("Test") : tr("Trace"));
    m_stack->setCurrentIndex(1);
    listSubjects();
    plan();
}

void PlanPage::plan()
{
    m_pause.stop();
    m_planning.cancel();
    if (m_subjectKey.isEmpty()) {
        return;
    }
    const bool isClass = m_subject.annotated != nullptr;
    PlanRequest request{.goal = m_goal->goal().toStdString(),
                        .everyMethod = isClass && m_aim->current() == 1,
                        .options = {.planner = static_cast<planning::Planner>(isClass ? m_planner->currentIndex() : 0),
                                    .limits = limitsOfPage},
                        .junitVersion = 4 + m_junit->current()};
    m_shortest->setEnabled(request.options.planner == planning::Planner::Heuristic);
    request.options.optimal = m_shortest->isEnabled() && m_shortest->isChecked();
    for (const QString& rule : m_rules->text().split(';')) {
        if (!rule.trimmed().isEmpty()) {
            request.options.rules.push_back(rule.trimmed().toStdString());
        }
    }
    m_goal->setEnabled(!request.everyMethod);
    if (request.goal.empty() && !request.everyMethod) {
        m_busyNotice.stop();
        m_product = {};
        m_goal->showMistake({});
        m_view->showAdvice(tr("Tick a goal"), tr("The calls that reach it appear here, with the state after each."));
        return showPreview(tr("Nothing to write yet"), tr("Each plan becomes a test that you can save."));
    }
    m_busyNotice.start();
    m_planning.start(
        [subject = m_subject, request](const Voided& voided) {
            PlanRequest stoppable = request;
            stoppable.options.limits.stop = &voided;
            return makePlans(subject, stoppable);
        },
        [this](Result<PlanProduct> product) { takeProduct(std::move(product)); });
}

void PlanPage::takeProduct(Result<PlanProduct> product)
{
    m_busyNotice.stop();
    const bool isInGoal = !product && product.error().message.pattern == message("in the goal: %1", "").pattern;
    m_goal->showMistake(isInGoal ? translated(product.error().message.arguments.front().inner.front()) : QString());
    m_product = product ? std::move(*product) : PlanProduct();
    if (!product) {
        m_view->showAdvice(tr("Cannot plan yet"),
                           isInGoal ? tr("There is a mistake in the goal.") : translated(product.error()));
    } else if (m_product.methods.empty()) {
        m_view->showPlan(m_product.report, limitsOfPage);
    } else {
        m_view->showMethods(m_product.methods, limitsOfPage);
    }
    showPreview(tr("Nothing to write"),
                m_product.test ? tr("A test needs a plan.") : translated(m_product.test.error()));
}

void PlanPage::showPreview(const QString& title, const QString& advice)
{
    QString text = toQt(m_product.preview);
    if (text.size() > longestPreview) {
        text = text.left(text.lastIndexOf('\n', longestPreview) + 1) + tr("// The rest is in the saved file.");
    }
    const int scrolled = m_preview->verticalScrollBar()->value();
    m_preview->setPlainText(text);
    m_preview->verticalScrollBar()->setValue(scrolled);
    m_noPreview->setText(title, advice);
    m_previewPanel->setEmpty(text.isEmpty());
    m_save->setEnabled(!text.isEmpty());
    m_copy->setEnabled(!text.isEmpty());
    m_run->setEnabled(!text.isEmpty() && m_subject.agent && !m_running.isBusy());
}

void PlanPage::stop()
{
    if (m_control) {
        m_control->stop();
    }
    if (m_planning.isBusy()) {
        m_planning.cancel();
        takeProduct(PlanProduct{{{planning::Outcome::Stopped}}});
    }
}

} // namespace covey
