#include "widgets/team/cycle_view.h"

#include "core/features/team/evidence.h"
#include "core/features/workspace/save_file.h"
#include "core/results/team/tally.h"
#include "widgets/common/enlarge.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/common/workbench_context.h"
#include "widgets/team/play_bar.h"
#include "widgets/team/reason_list.h"
#include "widgets/team/sequence_view.h"
#include "widgets/team/team_map.h"
#include "widgets/team/team_words.h"
#include "widgets/team/willingness_panel.h"

#include <QAction>
#include <QPushButton>
#include <QSplitter>
#include <QTableView>
#include <QToolButton>

namespace covey {
namespace {

/// The latest evidence that has been sent, to or by the selected member if there is one; null if none has.
const team::Event* latestEvidence(const Playhead& playhead)
{
    const auto past = std::span(playhead.cycle().events).first(playhead.position());
    const team::MemberId selected = playhead.selected();
    const auto found = std::find_if(past.rbegin(), past.rend(), [&](const team::Event& event) {
        return !event.evidence.empty() && !event.evidence[0].trace.empty()
            && (selected == team::nobody || event.member == selected || event.peer == selected);
    });
    return found != past.rend() ? &*found : nullptr;
}

/// The first of those with the worst verdict, unless that is a pass or a skip.
auto worstMember(const std::vector<team::Participant>& members)
{
    const auto severity = [](const team::Participant& member) {
        const Verdict verdict = team::verdictOf(member.standing).value_or(Verdict::Passed);
        return verdict == Verdict::Stopped || (verdict == Verdict::Inconclusive && member.isTest) ? Verdict::Passed
                                                                                                  : verdict;
    };
    const auto worst = std::ranges::max_element(members, {}, severity);
    return worst != members.end() && severity(*worst) != Verdict::Passed ? worst : members.end();
}

} // namespace

CycleView::CycleView(Playhead& playhead, WorkbenchContext& context)
    : m_playhead(playhead)
    , m_context(context)
    , m_playBar(new PlayBar(playhead))
    , m_news(new Banner)
    , m_willingness(new WillingnessPanel(playhead))
    , m_replayEvidence(makeAction(this, tr("Replay Evidence"), "replay", {}, [this] { replayEvidence(); }))
{
    auto* map = new TeamMap(playhead);
    auto* sequence = new SequenceView(playhead);
    m_mapPanel = new Panel(tr("Agents"), map);
    m_reasonsPanel = new Panel(tr("Reasons"), makeReasonList(playhead));
    auto* messages = new Panel(tr("Messages"), sequence);
    messages->setEmptyState(new EmptyState("team", {}, tr("No message has been sent.")));
    m_exports = {makeExportAction(this, *map, tr("Export “%1”…").arg(tr("Agents")), "team"),
                 makeExportAction(this, *sequence, tr("Export “%1”…").arg(tr("Messages")), "messages"),
                 m_willingness->exportAction()};
    QToolButton* broadcasts = makeToolButton({}, tr("Broadcasts"));
    setRole(broadcasts, "segment");
    broadcasts->setText(tr("Broadcasts"));
    broadcasts->setCheckable(true);
    broadcasts->setChecked(true);
    m_mapPanel->addTool(makeToolButton(m_exports[0]));
    messages->addTool(broadcasts);
    messages->addTool(makeToolButton(m_exports[1]));
    m_reasonsPanel->addTool(makeButton(m_replayEvidence, "quiet"));

    QSplitter* left = makeSplitter("team/left", Qt::Vertical, {{m_mapPanel, 66}, {m_reasonsPanel, 34}});
    QSplitter* right = makeSplitter("team/right", Qt::Vertical, {{messages, 62}, {m_willingness, 38}});
    addParts(makeColumn(this),
             {m_news, m_playBar, {makeSplitter("team/columns", Qt::Horizontal, {{left, 61}, {right, 39}}), 1}});
    for (Panel* panel : std::initializer_list<Panel*>{m_mapPanel, m_reasonsPanel, messages, m_willingness}) {
        addEnlargeButton(*panel, *this);
    }

    const auto countMessages = [sequence, messages] {
        messages->setCaption(groupedNumber(sequence->messageCount()));
        messages->setEmpty(sequence->messageCount() == 0);
    };
    connect(broadcasts, &QToolButton::toggled, this, [sequence, countMessages](bool shown) {
        sequence->setBroadcastsShown(shown);
        countMessages();
    });
    for (const auto changed : {&Playhead::cycleChanged, &Playhead::selectionChanged}) {
        connect(&playhead, changed, this, [this, countMessages] {
            countMessages();
            showNews();
            showMoment();
        });
    }
    connect(&playhead, &Playhead::positionChanged, this, &CycleView::showMoment);
}

QList<QAction*> CycleView::playActions() const
{
    return m_playBar->menuActions() + QList{m_replayEvidence};
}

void CycleView::showMoment()
{
    const team::Cycle& cycle = m_playhead.cycle();
    const team::Event* event = m_playhead.current();
    const bool isExplained = event != nullptr && event->score;
    m_reasonsPanel->setCaption(isExplained ? descriptionOf(cycle, *event).section('\n', 2) : QString());
    m_replayEvidence->setEnabled(latestEvidence(m_playhead) != nullptr);
    const team::CycleTally tally = team::tallyOf(cycle);
    const QString spent = shortDuration(cycle.spent * 1e9);
    const bool isOver = !m_playhead.isLive() && !cycle.members.empty();
    const QString verdict = isOver ? statusLook(tally.verdict()).name + " · " : QString();
    m_mapPanel->setCaption(
        verdict + tr("%1 of %2 ran").arg(groupedNumber(tally.ran), groupedNumber(cycle.members.size())) + " · "
        + (cycle.budget ? tr("%1 of %2").arg(spent, shortDuration(*cycle.budget * 1e9)) : spent));
}

/// Of the selected member, or else of the one that ended worst, or else of the whole.
void CycleView::showNews()
{
    const std::vector<team::Participant>& members = m_playhead.cycle().members;
    const auto member
        = m_playhead.selected() != team::nobody ? members.begin() + m_playhead.selected() : worstMember(members);
    if (members.empty() || m_playhead.isLive()) {
        return m_news->hide();
    }
    if (member == members.end()) {
        const team::CycleTally tally = team::tallyOf(m_playhead.cycle());
        const Tone tone = statusLook(tally.verdict()).tone;
        if (tally.wasStopped) {
            return m_news->say(tone, tr("The team was stopped before it had checked everything."));
        }
        return tally.why().empty() ? m_news->hide() : m_news->say(tone, retranslated(tally.why().text()));
    }
    const team::Standing& standing = member->standing;
    const QString name = toQt(member->name);
    const auto design = [this, file = toQt(member->file)] { m_context.request(DesignAgent{file}); };
    if (standing.state == team::LifeState::OutOfOrder) {
        m_news->say(Tone::Warning, tr("%1 is out of order. %2").arg(name, retranslated(standing.why)));
        m_news->addButton(tr("Regenerate in Design"), design);
    } else if (!standing.faults.empty()) {
        m_news->say(Tone::Bad,
                    tr("%1 found a fault: %2").arg(name, toQt(standing.faults[0]).section('\n', 0, 0).left(200)));
    } else {
        m_news->say(standing.ending == Verdict::Inconclusive ? Tone::Warning : Tone::Neutral,
                    name + ": " + retranslated(standing.why));
        m_news->addButton(tr("Open in Design"), design);
    }
    if (member->run && !member->isTest && standing.ending != Verdict::OutOfOrder) {
        m_news->addButton(tr("Replay its run"), [this, run = *member->run] { m_context.request(ReplayRun{run}); });
    }
}

void CycleView::replayEvidence()
{
    const team::Event& event = *latestEvidence(m_playhead);
    const QTemporaryDir& folder = m_evidenceFolder ? *m_evidenceFolder : m_evidenceFolder.emplace();
    const QString path = folder.filePath(QString("evidence-%1.trace.json").arg(event.request));
    const Result<> saved
        = traceOfEvidence(m_playhead.cycle().members[event.member], event.evidence[0])
              .and_then([&](const TraceFile& trace) { return saveFile(path.toStdString(), writeTraceFile(trace)); });
    saved ? m_context.request(ReplayTraceFile{path}) : m_context.showProblem(saved.error());
}

} // namespace covey
