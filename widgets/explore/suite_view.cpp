#include "widgets/explore/suite_view.h"

#include "widgets/common/panel.h"
#include "widgets/common/words.h"
#include "widgets/explore/suite_model.h"

#include <QAction>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QToolButton>
#include <QTreeView>

namespace covey {

SuiteView::SuiteView(QAction* runAction)
    : m_model(new SuiteModel(this))
    , m_sorted(new QSortFilterProxyModel(this))
    , m_list(new QTreeView)
    , m_output(new QPlainTextEdit)
    , m_name(makeParagraph({}, "strong"))
    , m_message(makeParagraph({}, "code"))
    , m_listPanel(new Panel(tr("Tests"), m_list))
{
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(SuiteModel::sortRole);
    m_sorted->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_list->setAccessibleName(tr("Tests"));
    m_list->setModel(m_sorted);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setSelectionMode(QTreeView::ExtendedSelection);
    m_list->sortByColumn(SuiteModel::VerdictColumn, Qt::AscendingOrder);
    m_list->setSortingEnabled(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setDefaultSectionSize(76);
    m_list->header()->resizeSection(SuiteModel::VerdictColumn, 108);
    m_list->header()->setSectionResizeMode(SuiteModel::NameColumn, QHeaderView::Stretch);
    QLineEdit* filter = makeSearchField(tr("Find a test"), tr("Find a test"));
    filter->setFixedWidth(170);

    m_runChosen = makeAction(this, tr("Run the Chosen Tests"), "play", {}, [this] {
        Q_EMIT runWanted(testsWhere([this](int row) {
            return m_list->selectionModel()->isSelected(m_sorted->mapFromSource(m_model->index(row, 0)));
        }));
    });
    m_runFailed = makeAction(this, tr("Run the Failed Tests Again"), "refresh", {}, [this] {
        Q_EMIT runWanted(testsWhere([this](int row) { return m_model->lookAt(row).tone == Tone::Bad; }));
    });
    m_showCoverage = makeAction(this, tr("Show What It Covers"), "code", {},
                                [this] { Q_EMIT coverageWanted(toQt(m_model->testAt(chosenRow()))); });
    auto* notRun = new EmptyState("list", tr("No test has run yet"),
                                  tr("Each test appears here with its verdict and its time."));
    notRun->addButton(tr("Run the suite"), "play", [runAction] { runAction->trigger(); });
    m_listPanel->setEmptyState(notRun);
    m_listPanel->addTool(filter);
    m_listPanel->addTool(makeToolButton(m_runFailed));
    makeColumn(this)->addWidget(
        makeSplitter("explore/suite", Qt::Horizontal, {{m_listPanel, 56}, {makeDetails(), 44}}));

    connect(filter, &QLineEdit::textChanged, m_sorted, &QSortFilterProxyModel::setFilterFixedString);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &SuiteView::showChosen);
}

QWidget* SuiteView::makeDetails()
{
    m_output->setAccessibleName(tr("Output"));
    m_output->setReadOnly(true);
    m_output->setFont(codeFont());
    m_output->setLineWrapMode(QPlainTextEdit::NoWrap);
    setRole(m_output, "plain");
    for (QLabel* label : {m_name, m_message}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    m_detailsPanel
        = new Panel(tr("Test"), makeColumnWidget({m_name, m_message, makeRule(), {m_output, 1}}, space::small));
    m_detailsPanel->setEmptyState(new EmptyState("terminal", {}, tr("Choose a test to see how it went.")));
    m_detailsPanel->addTool(makeToolButton(m_showCoverage));
    m_detailsPanel->addTool(makeToolButton(m_runChosen));
    return m_detailsPanel;
}

void SuiteView::setRecord(const RunRecord& record)
{
    const std::shared_ptr<const SuiteRun> run = record.suite();
    m_isStored = run && run->cycle;
    m_model->setRun(run, record.isRunning());
    m_listPanel->setEmpty(m_model->rowCount() == 0 && !record.isRunning());
    m_list->setColumnHidden(
        SuiteModel::LinesColumn,
        !run || std::ranges::all_of(run->results, [](const SuiteResult& each) { return each.code.linesHit == 0; }));
    const bool hasFailures = record.report && !record.report->findings.empty();
    m_runFailed->setEnabled(hasFailures);
    if (hasFailures && chosenRow() < 0) {
        m_list->setCurrentIndex(m_sorted->mapFromSource(m_model->index(record.report->findings[0].foundAtStep - 1, 0)));
    }
    showChosen();
}

int SuiteView::chosenRow() const
{
    return m_list->selectionModel()->hasSelection() ? m_sorted->mapToSource(m_list->currentIndex()).row() : -1;
}

std::vector<std::string> SuiteView::testsWhere(const std::function<bool(int row)>& isWanted) const
{
    std::vector<std::string> tests;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (isWanted(row)) {
            tests.push_back(m_model->testAt(row));
        }
    }
    return tests;
}

void SuiteView::showChosen()
{
    constexpr int shownLines = 8;
    constexpr int shownCharacters = 600;
    const int row = chosenRow();
    const SuiteResult* outcome = m_model->resultAt(row);
    const StatusLook look = row >= 0 ? m_model->lookAt(row) : StatusLook();
    m_runChosen->setEnabled(row >= 0);
    m_showCoverage->setEnabled(outcome != nullptr && outcome->code.linesHit > 0 && m_isStored
                               && outcome->result.verdict <= TestVerdict::Failed);
    m_detailsPanel->setEmpty(row < 0);
    m_detailsPanel->setCaption(look.name, look.tone);
    m_name->setText(row >= 0 ? toQt(m_model->testAt(row)) : QString());
    m_message->setText(
        outcome != nullptr
            ? retranslated(outcome->result.message).section('\n', 0, shownLines - 1).left(shownCharacters)
            : QString());
    m_message->setVisible(!m_message->text().isEmpty() && outcome->result.message != outcome->output);
    m_output->setPlaceholderText(tr("Output is kept of the tests that fail."));
    if (const QString output = outcome != nullptr ? toQt(outcome->output) : QString();
        output != m_output->toPlainText()) {
        m_output->setPlainText(output);
    }
}

} // namespace covey
