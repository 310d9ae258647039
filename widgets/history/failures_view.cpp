#include "widgets/history/failures_view.h"

#include "core/base/text.h"
#include "core/features/history/browse.h"
#include "widgets/common/list_table.h"
#include "widgets/common/panel.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/history/facts.h"
#include "widgets/views/step_table.h"

#include <QPushButton>
#include <QSplitter>
#include <QTableWidget>

namespace covey {
namespace {

constexpr std::size_t causesShown = 500;

QString causeText(const FailureGroup& group)
{
    return toQt(group.cause.statement.empty() ? group.message : group.cause.statement).left(300).simplified();
}

QString placeText(const Cause& cause)
{
    const std::optional<FailureKind> kind = failureKindNamed(cause.kind);
    return kind ? failureTitle(*kind, cause.command) : toQt(cause.kind);
}

QString sighting(std::int64_t when, std::int64_t run, const std::string& commit)
{
    const QString text = FailuresView::tr("%1, run %2").arg(whenText(when)).arg(run);
    return commit.empty() ? text : FailuresView::tr("%1, at %2").arg(text, toQt(commit).left(7));
}

} // namespace

FailuresView::FailuresView(WorkbenchContext& context)
    : m_context(context)
    , m_table(new QTableWidget(0, 6))
    , m_message(makeParagraph({}, "code"))
    , m_facts(new Facts)
    , m_steps(new StepTable)
    , m_side(new QWidget)
    , m_listPanel(new Panel(tr("Failures by cause"), m_table))
    , m_stepsPanel(new Panel(tr("Latest trace"), m_steps))
{
    m_table->setHorizontalHeaderLabels(
        {tr("Cause"), tr("Agent"), tr("Status"), tr("Times"), tr("First seen"), tr("Last seen")});
    m_table->horizontalHeaderItem(3)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_table->setSelectionMode(QTableWidget::SingleSelection);
    dressTable(*m_table, 46, {0, 110, 150, 58, 100, 100});
    m_listPanel->setEmptyState(new EmptyState("passed", tr("No failures are stored"),
                                              tr("When an agent finds one, it is listed here with the others of the "
                                                 "same cause, and with when it was first and last seen.")));
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setTone(m_message, Tone::Bad);
    QPushButton* open = makeButton(tr("Replay"), "replay", "primary");
    QPushButton* runs = makeButton(tr("Show its runs"), "list");
    connect(open, &QPushButton::clicked, this, &FailuresView::replay);
    connect(m_table, &QTableWidget::activated, this, &FailuresView::replay);
    connect(m_table, &QTableWidget::itemSelectionChanged, this, &FailuresView::showSelected);
    connect(runs, &QPushButton::clicked, this, [this] {
        const FailureGroup& group = m_groups.at(m_table->currentRow());
        Q_EMIT runsWanted(group.cause, placeText(group.cause) + ": " + causeText(group));
    });

    QLayout* buttons = addParts(makeRow(nullptr, 0, space::tiny), {spareRoom(), runs, open});
    m_summaryPanel = new Panel({}, makeColumnWidget({m_message, m_facts, buttons}, space::small));
    addParts(makeColumn(m_side), {m_summaryPanel, {m_stepsPanel, 1}});
    m_side->setMinimumWidth(300);
    m_side->hide();
    makeColumn(this)->addWidget(makeSplitter("history-failures", Qt::Horizontal, {{m_listPanel, 68}, {m_side, 32}}));
}

void FailuresView::load(const std::string& path, const std::optional<std::string>& agent)
{
    m_path = path;
    m_groupsJob.start([path, agent] { return failuresByCause(path, agent, causesShown); },
                      [this](Result<std::vector<FailureGroup>> groups) {
                          groups ? showGroups(std::move(*groups)) : m_context.showProblem(groups.error());
                      });
}

void FailuresView::showGroups(std::vector<FailureGroup> groups)
{
    if (groups == m_groups && !groups.empty()) {
        return;
    }
    const int was = m_table->currentRow();
    const auto same = was < 0 ? groups.end() : std::ranges::find(groups, m_groups[was].cause, &FailureGroup::cause);
    const int selected = same == groups.end() ? 0 : static_cast<int>(same - groups.begin());
    {
        const QSignalBlocker quiet(m_table);
        m_groups = std::move(groups);
        m_table->setRowCount(static_cast<int>(m_groups.size()));
        for (int row = 0; const FailureGroup& group : m_groups) {
            const QStringList cells{placeText(group.cause),
                                    toQt(group.cause.agent),
                                    group.passedSince ? tr("Passed since") : tr("Still failing"),
                                    groupedNumber(group.failures),
                                    whenText(group.firstSeen),
                                    whenText(group.lastSeen)};
            for (int column = 0; column < cells.size(); ++column) {
                m_table->setItem(row, column, new QTableWidgetItem(cells[column]));
                m_table->item(row, column)->setToolTip(plainTip(column == 0 ? causeText(group) : cells[column]));
            }
            m_table->item(row, 2)->setIcon(group.passedSince ? icon("passed", Tone::Good) : icon("failed", Tone::Bad));
            m_table->item(row, 3)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            m_table->item(row++, 0)->setData(secondLineRole, causeText(group));
        }
        m_table->setCurrentCell(selected, 0);
    }
    m_listPanel->setEmpty(m_groups.empty());
    const QString count = m_groups.empty() ? QString() : groupedNumber(m_groups.size());
    m_listPanel->setCaption(m_groups.size() == causesShown ? tr("the latest %1").arg(causesShown) : count);
    showSelected();
}

void FailuresView::showSelected()
{
    const int row = m_table->currentRow();
    m_latest.reset();
    m_replayWhenRead = false;
    m_traceJob.cancel();
    m_side->setVisible(row >= 0);
    if (row < 0) {
        return;
    }
    const FailureGroup& group = m_groups[row];
    m_summaryPanel->setTitle(placeText(group.cause).left(60));
    m_summaryPanel->setCaption(toQt(group.cause.agent));
    m_message->setText(toQt(elide(retranslated(group.message).toStdString(), 240)));
    m_facts->setRows({{tr("First seen"), sighting(group.firstSeen, group.firstRun, group.firstCommit)},
                      {tr("Last seen"), sighting(group.lastSeen, group.lastRun, group.lastCommit)},
                      {tr("Times"), groupedNumber(group.failures)}});
    m_stepsPanel->setCaption(stepCount(group.steps));
    m_traceJob.start([path = m_path, group] { return latestFailureOf(path, group); },
                     [this, run = group.lastRun](Result<StoredFailure> failure) {
                         if (!failure) {
                             return m_steps->setSteps({});
                         }
                         m_latest = {failure->agent, std::move(failure->finding), run};
                         m_steps->setAgent(m_latest->agent);
                         m_steps->setSteps(m_latest->finding.details);
                         if (m_replayWhenRead) {
                             replay();
                         }
                     });
}

void FailuresView::replay()
{
    m_replayWhenRead = !m_latest;
    if (m_latest) {
        m_context.request(*m_latest);
    }
}

} // namespace covey
