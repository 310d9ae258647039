#include "widgets/history/run_details.h"

#include "core/base/text.h"
#include "core/features/history/browse.h"
#include "core/features/replay/differences.h"
#include "widgets/common/panel.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/history/facts.h"
#include "widgets/views/pair_heat_map.h"

#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#include <set>

namespace covey {
namespace {

std::vector<PairCount> pairsOfSide(const PairComparison& comparison, std::size_t run)
{
    const std::size_t side = comparison.commands.size();
    std::vector<PairCount> pairs;
    for (std::size_t cell = 0; cell < side * side; ++cell) {
        if (const std::uint64_t count = comparison.counts[run][cell]; count > 0) {
            pairs.push_back({static_cast<CommandId>(cell / side), static_cast<CommandId>(cell % side), count});
        }
    }
    return pairs;
}

QList<QStringList> factsOf(std::span<const RunSummary* const> runs)
{
    QList<QStringList> rows{{QString()},
                            {RunDetails::tr("Verdict")},
                            {RunDetails::tr("Started")},
                            {RunDetails::tr("Steps")},
                            {RunDetails::tr("Strategy")},
                            {RunDetails::tr("Commit")},
                            {RunDetails::tr("Host")}};
    for (const RunSummary* run : runs) {
        const bool isAlone = runs.size() == 1;
        const QString steps
            = RunDetails::tr("%1 in %2").arg(groupedNumber(run->steps), shortDuration(run->seconds * 1e9));
        const bool isCut = isAlone && run->isFinished() && run->keptSteps < run->steps;
        rows[0] << (isAlone ? QString() : RunDetails::tr("Run %1").arg(run->id));
        rows[1] << statusLook(run->status).name;
        rows[2] << whenText(run->started);
        rows[3] << (isCut ? RunDetails::tr("%1; %2 kept").arg(steps, groupedNumber(run->keptSteps)) : steps);
        rows[4] << (run->strategy == "replay"
                        ? toQt(run->strategy)
                        : RunDetails::tr("%1, seed %2").arg(toQt(run->strategy), QString::number(run->seed)));
        rows[5] << (toQt(run->commit).left(10) + "  " + toQt(run->branch)).trimmed();
        rows[6] << toQt(run->host);
    }
    return rows;
}

} // namespace

RunDetails::RunDetails(WorkbenchContext& context, QAction* replay, QAction* remove)
    : m_facts(new Facts)
    , m_message(makeParagraph({}, "code"))
    , m_tags(makeRow(nullptr, 0, space::tiny))
    , m_newTag(makeLineEdit(tr("Add a tag"), tr("Add a tag")))
    , m_heatMap(new PairHeatMap)
    , m_export(makeExportAction(this, *m_heatMap, tr("Export the Pairs…"), "pairs"))
    , m_pairsPanel(new Panel(tr("Pairs"), m_heatMap))
    , m_noPairs(new EmptyState("compare", {}, {}))
{
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_newTag->addAction(icon("tag"), QLineEdit::LeadingPosition);
    m_newTag->setMaxLength(100);
    connect(m_newTag, &QLineEdit::returnPressed, this, [this] {
        if (const QString tag = m_newTag->text().trimmed(); !tag.isEmpty()) {
            m_newTag->clear();
            Q_EMIT tagChanged(tag, true);
        }
    });
    connect(m_heatMap, &PairHeatMap::pairChosen, this, [this, &context](const PairCount& pair) {
        if (m_runs.size() == 1 && pair.count > 0) {
            context.request(ReplayRun{m_runs[0].id, pair.firstStep});
        }
    });

    QLayout* last = addParts(makeRow(nullptr, 0, space::tiny), {{m_newTag, 1}, makeButton(replay, "primary")});
    m_summaryPanel = new Panel({}, makeColumnWidget({m_message, m_facts, m_tags, last}, space::small));
    m_summaryPanel->addTool(makeToolButton(remove));
    m_pairsPanel->addTool(makeToolButton(m_export));
    m_pairsPanel->setEmptyState(m_noPairs);
    addParts(makeColumn(this), {m_summaryPanel, {m_pairsPanel, 1}});
    setMinimumWidth(300);
    setRuns({}, {});
}

void RunDetails::setRuns(const std::string& path, const std::vector<RunSummary>& runs)
{
    if (runs == m_runs && !runs.empty()) {
        return;
    }
    m_runs = runs;
    m_summaryPanel->setHidden(runs.empty());
    showFacts();
    showTags();
    m_job.cancel();
    if (runs.empty() || runs.size() > 2) {
        m_noPairs->setText({}, tr("Select a run to see what it covered, or two to compare them."));
        return showPairs({});
    }
    std::vector<std::int64_t> ids;
    std::ranges::transform(runs, std::back_inserter(ids), &RunSummary::id);
    m_job.start([path, ids] { return loadRuns(path, ids); },
                [this](const Result<std::vector<StoredRun>>& loaded) {
                    if (!loaded) {
                        m_noPairs->setText(tr("This run cannot be read"), translated(loaded.error().message));
                    }
                    showPairs(loaded.value_or(std::vector<StoredRun>()));
                });
}

void RunDetails::beginTag()
{
    m_newTag->setFocus();
}

void RunDetails::showFacts()
{
    const bool isOne = m_runs.size() == 1;
    m_message->setVisible(isOne && !m_runs[0].headline.empty());
    m_facts->setVisible(m_runs.size() <= 2);
    if (isOne) {
        const RunSummary& run = m_runs[0];
        m_summaryPanel->setTitle(tr("Run %1").arg(run.id));
        m_summaryPanel->setCaption(toQt(run.agent));
        m_message->setText(toQt(elide(toValidUtf8(run.headline), 160)));
        setTone(m_message, statusLook(run.status).tone);
        m_facts->setRows(factsOf(std::array{&run}));
    } else if (m_runs.size() == 2) {
        const RunSummary& before = m_runs[1];
        const RunSummary& after = m_runs[0];
        m_summaryPanel->setTitle(tr("Two runs compared"));
        m_summaryPanel->setCaption(
            toQt(before.agent == after.agent ? after.agent : before.agent + " · " + after.agent));
        m_facts->setRows(factsOf(std::array{&before, &after}));
    } else {
        m_summaryPanel->setTitle(tr("%Ln run(s)", nullptr, static_cast<int>(m_runs.size())));
        m_summaryPanel->setCaption({});
    }
}

void RunDetails::showTags()
{
    constexpr std::size_t tagsShown = 6;
    clearLayout(m_tags);
    std::set<std::string> tags;
    for (const RunSummary& run : m_runs) {
        tags.insert(run.tags.begin(), run.tags.end());
    }
    for (std::size_t shown = 0; const std::string& name : tags) {
        const QString tag = toQt(name);
        QPushButton* chip = makeButton(plainCaption(toQt(elide(name, 24))), "close", "chip");
        chip->setAccessibleName(tr("Remove the tag %1").arg(tag));
        chip->setToolTip(plainTip(chip->accessibleName()));
        chip->setMinimumWidth(40);
        connect(chip, &QPushButton::clicked, this, [this, tag] { Q_EMIT tagChanged(tag, false); });
        m_tags->addWidget(chip);
        if (++shown == tagsShown) {
            break;
        }
    }
    m_tags->addStretch();
}

void RunDetails::showPairs(const std::vector<StoredRun>& runs)
{
    m_pairsPanel->setEmpty(runs.empty());
    m_export->setEnabled(!runs.empty());
    m_pairsPanel->setTitle(runs.size() == 2 ? tr("Difference") : tr("Pairs"));
    m_pairsPanel->setCaption({});
    if (runs.size() == 1) {
        const auto& [summary, report] = runs[0];
        m_heatMap->setAgent(*report.agent);
        m_heatMap->setFeasibility(report.feasibility);
        m_heatMap->setPairs(report.counts.pairs);
        if (summary.isFinished()) {
            m_pairsPanel->setCaption(tr("%1 of %2").arg(summary.pairsCovered).arg(summary.pairsTotal));
        }
    } else if (runs.size() == 2) {
        const PairComparison comparison = comparePairs(runs[1].report, runs[0].report);
        QStringList names;
        std::ranges::transform(comparison.commands, std::back_inserter(names), toQt);
        m_heatMap->setCommands(names);
        if (runs[0].report.agent->commands.size() == comparison.commands.size()) {
            m_heatMap->setFeasibility(runs[0].report.feasibility);
        }
        m_heatMap->setDifference(pairsOfSide(comparison, 0), pairsOfSide(comparison, 1));
        m_pairsPanel->setCaption(tr("run %1 gained %2, lost %3")
                                     .arg(runs[0].summary.id)
                                     .arg(comparison.onlyIn(1).size())
                                     .arg(comparison.onlyIn(0).size()));
    }
}

} // namespace covey
