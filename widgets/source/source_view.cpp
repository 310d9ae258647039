#include "widgets/source/source_view.h"

#include "core/features/history/stored_code.h"
#include "core/model/code/code_goals.h"
#include "widgets/common/panel.h"
#include "widgets/common/words.h"
#include "widgets/source/share_list.h"
#include "widgets/source/source_text.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>
#include <QStackedLayout>
#include <QToolButton>

namespace covey {
namespace {

/// Of a file: its index. Of a function: its first line. Of a coverer: its kind.
constexpr int itemKeyRole = Qt::UserRole;
/// In the chooser, in place of an index into the subjects.
constexpr int thisRun = -2;
constexpr int everything = -1;

QIcon subjectIcon(CodeSubject::Kind kind)
{
    switch (kind) {
    case CodeSubject::Kind::Test: return icon("check");
    case CodeSubject::Kind::Agent: return icon("explore");
    default: return icon("import");
    }
}

/// The folder that all the files are in.
std::string commonFolder(const CodeCoverage& coverage)
{
    const std::string& first = coverage.files.front().path;
    const std::string shared(first.begin(), std::ranges::mismatch(first, coverage.files.back().path).in1);
    return shared.substr(0, shared.find('/') == std::string::npos ? 0 : shared.rfind('/'));
}

} // namespace

SourceView::SourceView(WorkbenchContext& context)
    : m_context(context)
    , m_stack(new QStackedLayout(this))
    , m_empty(new EmptyState("code", tr("No code has been measured yet"),
                             tr("Run an agent or a suite with coverage, or import an LCOV, Cobertura or JaCoCo report. "
                                "C and C++ must be built with --coverage, and Python needs coverage.py.")))
    , m_noSource(new EmptyState("file", {}, {}))
    , m_subject(new QComboBox)
    , m_filter(makeLineEdit(tr("Find a file"), tr("Find a file")))
    , m_files(new ShareList(tr("File")))
    , m_coverers(new ShareList(tr("Name")))
    , m_text(new SourceText)
    , m_lineWords(new ElidedLabel({}, "muted"))
{
    m_coverers->setAccessibleName(tr("Covered by"));
    m_coverers->setRootIsDecorated(false);
    m_coverers->setHeaderHidden(true);
    m_coverersPanel = new Panel(tr("Covered by"), m_coverers);
    m_coverersPanel->hide();
    connect(m_coverers, &QTreeWidget::itemClicked, m_coverers, &QTreeWidget::itemActivated);
    connect(m_coverers, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        showSubject(static_cast<CodeSubject::Kind>(item->data(0, itemKeyRole).toInt()), item->text(0));
    });
    QSplitter* left = makeSplitter("source/lists", Qt::Vertical, {{makeFilesPanel(), 70}, {m_coverersPanel, 30}});
    m_stack->addWidget(m_empty);
    m_stack->addWidget(makeSplitter("source/columns", Qt::Horizontal, {{left, 33}, {makeSourcePanel(), 67}}));
}

QWidget* SourceView::makeFilesPanel()
{
    m_subject->setAccessibleName(tr("Coverage of"));
    m_subject->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_subject->setMaxVisibleItems(20);
    m_filter->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_files->setAccessibleName(tr("Files"));
    m_files->sortByColumn(0, Qt::AscendingOrder);

    connect(m_subject, &QComboBox::activated, this, [this] {
        const int index = m_subject->currentData().toInt();
        m_chosen = index >= 0 ? std::optional(m_subjects.at(index)) : std::nullopt;
        m_wantsEverything = index == everything;
        loadChosen();
    });
    connect(m_filter, &QLineEdit::textChanged, this, &SourceView::filterFiles);
    connect(m_files, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* item) { listFunctions(*item); });
    connect(m_files, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        showFile(item != nullptr && item->parent() != nullptr ? item->data(0, itemKeyRole).toUInt() : 0);
    });

    QLayout* choosers = addParts(makeColumn(nullptr, space::tiny, space::tiny), {m_subject, m_filter});
    m_filesPanel = new Panel(tr("Files"), makeColumnWidget({choosers, {m_files, 1}}, 0, space::tiny));
    m_filesPanel->setMinimumWidth(280);
    return m_filesPanel;
}

QWidget* SourceView::makeSourcePanel()
{
    m_nextGap
        = makeAction(this, tr("Next Gap in the Coverage"), "chevron-down", Qt::Key_F4, [this] { m_text->goToGap(1); });
    m_previousGap = makeAction(this, tr("Previous Gap in the Coverage"), "chevron-up", Qt::SHIFT | Qt::Key_F4,
                               [this] { m_text->goToGap(-1); });
    addActions({m_nextGap, m_previousGap});
    m_replay = makeButton({}, "replay", "quiet");
    m_replay->setToolTip(tr("The step by which this line had first run"));
    m_replay->hide();
    connect(m_replay, &QPushButton::clicked, this,
            [this] { m_context.request(ReplayRun{*m_run.runId, m_evidenceStep}); });
    connect(m_text, &QPlainTextEdit::cursorPositionChanged, this, &SourceView::showLine);

    QWidget* footer = makeRowWidget({{m_lineWords, 1}, m_replay});
    footer->setFixedHeight(32);
    footer->layout()->setContentsMargins(space::small, 0, 0, 0);
    m_sourcePanel = new Panel(tr("Source"), makeColumnWidget({{m_text, 1}, makeRule(), footer}, 0, 0));
    m_sourcePanel->setEmptyState(m_noSource);
    m_sourcePanel->addTool(makeToolButton(m_previousGap));
    m_sourcePanel->addTool(makeToolButton(m_nextGap));
    return m_sourcePanel;
}

bool SourceView::showsRun() const
{
    return m_run.code && !m_run.code->coverage.files.empty() && !m_chosen && !m_wantsEverything;
}

void SourceView::setRun(Run run)
{
    const Run before = std::exchange(m_run, std::move(run));
    const bool isOther = before.agent != m_run.agent;
    if (isOther) {
        m_chosen.reset();
        m_wantsEverything = false;
    }
    if (isVisible()
        && (isOther || before.isFinished != m_run.isFinished || (showsRun() && m_subject->findData(thisRun) < 0))) {
        refresh();
    } else if (isVisible() && showsRun() && before.code != m_run.code) {
        showCode(m_run.code);
    }
}

void SourceView::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void SourceView::showSubject(CodeSubject::Kind kind, const QString& name)
{
    m_chosen = {kind, name.toStdString()};
    refresh();
}

void SourceView::refresh()
{
    listSubjects();
    loadChosen();
    m_listing.start([history = m_context.historyPath().toStdString()] { return measuredSubjects(history); },
                    [this](std::vector<CodeSubject> subjects) {
                        m_subjects = std::move(subjects);
                        listSubjects();
                    });
}

void SourceView::listSubjects()
{
    m_subject->clear();
    if (m_run.code && !m_run.code->coverage.files.empty()) {
        m_subject->addItem(icon("play"), tr("This run"), thisRun);
    }
    m_subject->addItem(icon("history"), tr("All that is stored"), everything);
    int current = showsRun() ? 0 : m_subject->count() - 1;
    for (int index = 0; const CodeSubject& subject : m_subjects) {
        if (m_chosen && m_chosen->kind == subject.kind && m_chosen->name == subject.name) {
            m_chosen = subject;
            current = m_subject->count();
        }
        m_subject->addItem(subjectIcon(subject.kind), toQt(subject.name), index++);
    }
    m_subject->setCurrentIndex(current);
}

void SourceView::loadChosen()
{
    if (showsRun()) {
        m_loading.cancel();
        return showCode(m_run.code);
    }
    m_loading.start(
        [history = m_context.historyPath().toStdString(), chosen = m_chosen] { return codeCoveredBy(history, chosen); },
        [this](Result<CodeCoverage> coverage) {
            if (!coverage) {
                m_context.showProblem(coverage.error());
            }
            showCode(std::make_shared<MeasuredCode>(MeasuredCode{std::move(coverage).value_or(CodeCoverage())}));
        });
}

void SourceView::showCode(std::shared_ptr<const MeasuredCode> code)
{
    const std::shared_ptr<const MeasuredCode> before = std::exchange(m_code, std::move(code));
    const std::vector<FileCoverage>& files = m_code->coverage.files;
    m_stack->setCurrentIndex(files.empty() && !m_chosen && !m_wantsEverything ? 0 : 1);
    m_filesPanel->setCaption(ShareList::describe(m_code->coverage.totals()));
    const QSignalBlocker quiet(m_files);
    m_files->setSortingEnabled(false);
    if (!before || !std::ranges::equal(before->coverage.files, files, {}, &FileCoverage::path, &FileCoverage::path)) {
        listFiles();
    }
    for (int row = 0; row < m_files->topLevelItemCount(); ++row) {
        QTreeWidgetItem& item = *m_files->topLevelItem(row);
        ShareList::setTotals(item, fileOf(&item)->totals());
        if (item.isExpanded()) {
            listFunctions(item);
        }
    }
    m_files->setSortingEnabled(true);
    showFile(0);
}

/// Opens the file that was open, or else one that a goal names, or else the one with most left to cover.
void SourceView::listFiles()
{
    m_files->clear();
    const CodeCoverage& coverage = m_code->coverage;
    const std::string folder = coverage.files.empty() ? "" : commonFolder(coverage);
    const auto interest = [this](const FileCoverage& file) {
        const bool isGoal = m_run.agent && std::ranges::any_of(m_run.agent->goals, [&](const Goal& goal) {
                                return isCodeGoal(goal.type) && isSameSource(file.path, CodeScope::parse(goal.of).file);
                            });
        return std::tuple(toQt(file.path) == m_open.named, isGoal, file.totals().linesFound - file.totals().linesHit);
    };
    const auto first = std::ranges::max_element(coverage.files, {}, interest);
    for (int index = 0; const FileCoverage& file : coverage.files) {
        QTreeWidgetItem* item = m_files->addItem(toQt(shortPath(file.path, folder)));
        item->setData(0, itemKeyRole, index++);
        item->setChildIndicatorPolicy(file.functions.empty() ? QTreeWidgetItem::DontShowIndicator
                                                             : QTreeWidgetItem::ShowIndicator);
        if (&file == &*first) {
            m_files->setCurrentItem(item);
            item->setExpanded(coverage.files.size() < 5);
        }
    }
    constexpr std::size_t fewFiles = 8;
    m_filter->setVisible(coverage.files.size() > fewFiles || !m_filter->text().isEmpty());
    filterFiles();
}

void SourceView::listFunctions(QTreeWidgetItem& item)
{
    const FileCoverage& file = *fileOf(&item);
    QMultiHash<std::uint32_t, QTreeWidgetItem*> listed;
    for (int row = 0; row < item.childCount(); ++row) {
        listed.insert(item.child(row)->data(0, itemKeyRole).toUInt(), item.child(row));
    }
    for (const FunctionCount& function : file.functions) {
        QTreeWidgetItem* child = listed.take(function.firstLine);
        child = child != nullptr ? child : m_files->addItem({}, &item);
        child->setText(0, toQt(function.name));
        child->setToolTip(0, plainTip(child->text(0)));
        child->setFont(0, codeFont());
        child->setData(0, itemKeyRole, function.firstLine);
        ShareList::setTotals(*child, file.totals(function.firstLine, function.lastLine));
    }
    qDeleteAll(listed);
}

void SourceView::filterFiles()
{
    for (int row = 0; row < m_files->topLevelItemCount(); ++row) {
        QTreeWidgetItem& item = *m_files->topLevelItem(row);
        item.setHidden(!item.text(0).contains(m_filter->text().trimmed(), Qt::CaseInsensitive));
    }
}

const FileCoverage* SourceView::fileOf(const QTreeWidgetItem* item) const
{
    item = item != nullptr && item->parent() != nullptr ? item->parent() : item;
    return item != nullptr ? &m_code->coverage.files.at(item->data(0, itemKeyRole).toUInt()) : nullptr;
}

void SourceView::showFile(std::uint32_t line)
{
    const QTreeWidgetItem* item = m_files->currentItem();
    const FileCoverage* file = fileOf(item);
    if (file == nullptr) {
        m_reading.cancel();
        m_noSource->setText(tr("No code has been measured yet"), {});
        m_sourcePanel->setEmpty(true);
        return;
    }
    findCoverers({file->path, item->parent() != nullptr ? item->text(0).toStdString() : ""});
    m_reading.start([path = toQt(file->path), workspace = m_context.workspace(),
                     known = m_open](const Voided& voided) { return readSourceFile(path, workspace, known, voided); },
                    [this, line](SourceFile source) { showSource(std::move(source), line); });
}

void SourceView::showSource(SourceFile source, std::uint32_t line)
{
    const FileCoverage& file = *fileOf(m_files->currentItem());
    const bool isNew = source.named != m_open.named || source.written != m_open.written;
    m_open = std::move(source);
    const bool isStale = m_chosen && m_chosen->measured > 0 && m_open.written > m_chosen->measured;
    m_sourcePanel->setTitle(m_open.named.section('/', -1));
    m_sourcePanel->setCaption(isStale ? tr("It has changed since it was measured") : ShareList::describe(file.totals()),
                              isStale ? Tone::Warning : Tone::Neutral);
    m_noSource->setText(tr("The source is not here"),
                        tr("%1 is not in this workspace, or is too large to show.").arg(m_open.named));
    m_sourcePanel->setEmpty(!m_open.text);
    if (isNew) {
        m_text->setSource(m_open.named, m_open.text.value_or(QString()));
    }
    // While a run goes on its counts lag, and some tools tell only whether a line ran.
    m_text->setCounts(file,
                      (!showsRun() || m_run.isFinished)
                          && std::ranges::any_of(file.lines, [](const LineCount& each) { return each.count > 1; }));
    if (line > 0) {
        m_text->goToLine(line);
    } else if (isNew || (showsRun() && m_text->currentLine() == m_firstGap)) {
        m_text->goToLine(1);
        m_text->goToGap(1);
        m_firstGap = m_text->currentLine();
    }
    m_nextGap->setEnabled(m_text->hasGaps());
    m_previousGap->setEnabled(m_text->hasGaps());
    showLine();
}

void SourceView::showLine()
{
    const std::uint32_t line = m_text->currentLine();
    m_lineWords->setText(m_text->describe(line));
    const bool canReplay = showsRun() && m_run.runId;
    const std::optional<CodeEvidence> evidence
        = canReplay ? m_code->evidenceFor({m_open.named.toStdString(), "", line, line}, *m_run.agent) : std::nullopt;
    m_evidenceStep = evidence ? evidence->step : 0;
    m_replay->setText(tr("Replay step %1").arg(groupedNumber(m_evidenceStep)));
    m_replay->setVisible(m_evidenceStep > 0);
}

void SourceView::findCoverers(CodeScope scope)
{
    if (showsRun() && !m_run.isFinished) {
        m_asking.cancel();
        return m_coverersPanel->hide();
    }
    const QString name = scope.function.empty() ? toQt(scope.file).section('/', -1) : toQt(scope.function);
    m_asking.start([history = m_context.historyPath().toStdString(),
                    scope = std::move(scope)] { return whoCovers(history, scope); },
                   [this, name](const Result<std::vector<Coverer>>& found) {
                       m_coverers->clear();
                       for (const auto& [subject, totals] : found.value_or(std::vector<Coverer>())) {
                           QTreeWidgetItem* item = m_coverers->addItem(toQt(subject.name));
                           item->setIcon(0, subjectIcon(subject.kind));
                           item->setData(0, itemKeyRole, static_cast<int>(subject.kind));
                           ShareList::setTotals(*item, totals);
                       }
                       m_coverersPanel->setCaption(name);
                       m_coverersPanel->setVisible(m_coverers->topLevelItemCount() > 1);
                   });
}

} // namespace covey
