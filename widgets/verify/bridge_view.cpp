#include "widgets/verify/bridge_view.h"

#include "widgets/common/words.h"
#include "widgets/verify/result_table.h"
#include "widgets/verify/verdict_card.h"
#include "widgets/verify/way_panel.h"

#include <QGridLayout>
#include <QPainter>
#include <QPainterPath>
#include <QSplitter>

namespace covey {
namespace {

/// Joins two cards above to the one below.
class Brace final : public QWidget {
public:
    Brace() { setFixedHeight(space::large + space::tiny); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colors().faint, 1.5));
        const QPointF foot(width() / 2.0, height());
        for (const double x : {width() * 0.2, width() * 0.8}) {
            QPainterPath path({x, 0});
            path.cubicTo({x, height() * 0.8}, {foot.x(), height() * 0.2}, foot);
            painter.drawPath(path);
        }
    }
};

QString sizeWords(const SearchStatistics& statistics)
{
    return BridgeView::tr("%1 states, depth %2").arg(groupedNumber(statistics.states), groupedNumber(statistics.depth));
}

/// For a bridge with no issue.
QString conclusionOf(const Bridge& bridge)
{
    switch (bridge.verdict()) {
    case Verdict::Passed: return BridgeView::tr("The model holds, and the code kept to it wherever it was tried.");
    case Verdict::Inconclusive: return translated(bridge.why());
    case Verdict::Stopped: return BridgeView::tr("The search was stopped.");
    case Verdict::OutOfOrder: return translated(*bridge.problem());
    default: return BridgeView::tr("Nothing was found within the scope and the time that you set.");
    }
}

} // namespace

class BridgeView::Card final : public QFrame {
public:
    Card(const QString& heading, QString purpose)
        : m_purpose(std::move(purpose))
    {
        setAccessibleName(heading);
        setRole(this, "card");
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_detail->setWordWrap(true);
        m_detail->setAlignment(Qt::AlignTop);
        m_detail->setMinimumHeight(2 * m_detail->fontMetrics().lineSpacing());
        m_verdict->setWordWrap(true);
        QLayout* row = addParts(makeRow(), {m_icon, {m_verdict, 1}});
        addParts(makeColumn(this, space::medium, space::tiny),
                 {new ElidedLabel(heading, "section"), row, {m_detail, 1}});
    }

    /// With no detail, it says what it is for.
    void say(const StatusLook& look, const QString& detail = {})
    {
        m_icon->setIcon(look.iconName, look.tone);
        m_verdict->setText(look.name);
        setTone(m_verdict, look.tone);
        setTone(this, look.tone);
        m_detail->setText(detail.isEmpty() ? m_purpose : detail);
    }

private:
    QString m_purpose;
    IconLabel* m_icon = new IconLabel(18);
    QLabel* m_verdict = makeLabel({}, "heading");
    QLabel* m_detail = makeLabel({}, "caption");
};

BridgeView::BridgeView(WorkbenchContext& context)
    : m_issues(makeResultTable(tr("Issues"), {tr("Issue"), tr("Tests"), tr("Code"), tr("Model"), tr("Whole model")}, 0))
    , m_issuePanel(new Panel(tr("Issues"), m_issues))
    , m_noIssues(new EmptyState("compare", {}, {}))
    , m_way(new WayPanel(context, tr("Counterexample"), tr("Choose an issue, in the column of a check that found it.")))
{
    const QStringList purposes{tr("The agent chooses its steps, as in a run."),
                               tr("Every sequence within the scope, against the target."),
                               tr("The same sequences, without the target."), tr("Every state, at any depth.")};
    const QStringList differences{tr("Chosen or every sequence"), tr("Code or model"),
                                  tr("Within or beyond the scope")};
    const QStringList questions{tr("Shows whether the tests are too weak, or the scope too small."),
                                tr("Shows whether the model and the code differ."),
                                tr("Shows whether the scope misses something.")};
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(space::small);
    grid->setVerticalSpacing(0);
    for (int index = 0; index < static_cast<int>(bridgeChecks); ++index) {
        m_checks[index] = new Card(translated(titleOf(static_cast<BridgeCheck>(index))), purposes[index]);
        grid->addWidget(m_checks[index], 0, 2 * index, 1, 2);
        grid->setColumnStretch(2 * index, 1);
        grid->setColumnStretch(2 * index + 1, 1);
        if (index > 0) {
            m_comparisons[index - 1] = new Card(differences[index - 1], questions[index - 1]);
            grid->addWidget(new Brace, 1, 2 * index - 1, 1, 2);
            grid->addWidget(m_comparisons[index - 1], 2, 2 * index - 1, 1, 2);
        }
    }
    m_issuePanel->setEmptyState(m_noIssues);
    addParts(makeColumn(this),
             {grid, {makeSplitter("verify/bridge", Qt::Horizontal, {{m_issuePanel, 6}, {m_way, 5}}), 1}});
    connect(m_issues->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& cell) { showIssue(cell.row(), cell.column()); });
    connect(m_issues, &QTreeWidget::itemActivated, m_way, &WayPanel::openInReplay);
    clear();
}

void BridgeView::clear()
{
    m_issues->clear();
    m_bridge.reset();
    const StatusLook waiting{tr("Not yet"), "circle"};
    std::ranges::for_each(m_checks, [&](Card* card) { card->say(waiting); });
    std::ranges::for_each(m_comparisons, [&](Card* card) { card->say(waiting); });
    m_noIssues->setText(tr("From testing to proof"),
                        tr("Press F5 to make the four checks, and compare each with the next."));
    m_issuePanel->setCaption({});
    m_issuePanel->setEmpty(true);
    m_way->clear();
}

void BridgeView::showProgress(BridgeCheck check, const SearchStatistics& soFar)
{
    const auto present = static_cast<std::size_t>(check);
    std::ranges::for_each(std::span(m_checks).first(present), [](Card* card) { card->say({tr("Done"), "check"}); });
    m_checks[present]->say({tr("Searching"), "search", Tone::Accent},
                           check == BridgeCheck::Tests ? stepCount(soFar.transitions) : sizeWords(soFar));
    m_noIssues->setText(tr("Searching"), tr("Shift+F5 stops, and keeps what was found."));
}

void BridgeView::showResult(Result<Bridge> result)
{
    clear();
    if (!result) {
        return m_noIssues->setText(tr("Cannot be searched"), translated(result.error()));
    }
    m_bridge = std::move(*result);
    for (std::size_t check = 0; check < bridgeChecks; ++check) {
        showCheck(static_cast<BridgeCheck>(check));
        if (check > 0) {
            showComparison(check - 1);
        }
    }
    listIssues();
}

void BridgeView::showCheck(BridgeCheck check)
{
    Card& card = *m_checks[static_cast<std::size_t>(check)];
    const std::optional<Verification>& search = m_bridge->search(check);
    if (!search && check != BridgeCheck::Tests) {
        return card.say({tr("Not made"), "close"},
                        m_bridge->noModel ? translated(m_bridge->noModel->message) : tr("The search was stopped."));
    }
    const auto found = std::ranges::count_if(m_bridge->issues,
                                             [&](const BridgeIssue& issue) { return issue.in(check).has_value(); });
    const std::optional<Problem>& problem = search ? search->problem : m_bridge->tests.problem;
    if (problem && found == 0) {
        return card.say(lookOf(Verdict::OutOfOrder), translated(problem->message));
    }
    if (const Verdict verdict = m_bridge->verdictOf(check); found == 0 && verdict > Verdict::Bounded) {
        const Message shortfall = m_bridge->shortfallOf(check);
        const QString lacking = shortfall.empty() ? tr("Every assertion needs the target.") : translated(shortfall);
        return card.say(lookOf(verdict), verdict == Verdict::Stopped ? tr("The search was stopped.") : lacking);
    }
    const Bound bound = search ? search->statistics.bound : Bound::Depth;
    QString size = search ? sizeWords(search->statistics) : stepCount(m_bridge->tests.counts.steps);
    if (bound != Bound::Depth) {
        size += '\n' + (bound == Bound::None ? tr("The search was complete.") : translated(search->boundWords()));
    }
    card.say(found > 0 ? StatusLook{tr("%Ln issue(s)", nullptr, static_cast<int>(found)), "failed", Tone::Bad}
                       : StatusLook{tr("No issue"), "passed", Tone::Good},
             size);
}

void BridgeView::showComparison(std::size_t left)
{
    QStringList headlines;
    QStringList advice;
    for (const Conclusion& conclusion : m_bridge->comparisons[left]) {
        headlines << translated(conclusion.headline());
        advice << translated(conclusion.advice());
    }
    const Conclusion::Type type = m_bridge->comparisons[left].front().type;
    StatusLook look{headlines.join('\n'), "warning", Tone::Warning};
    if (type <= Conclusion::Type::AgreeInScope) {
        look = {headlines[0], "check", Tone::Good};
    } else if (type == Conclusion::Type::NotCompared) {
        look = {headlines[0], "close"};
    }
    m_comparisons[left]->say(
        look, type == Conclusion::Type::Agree ? tr("Neither finds what the other misses.") : advice.join(' '));
}

void BridgeView::listIssues()
{
    for (const BridgeIssue& issue : m_bridge->issues) {
        auto* row = new QTreeWidgetItem(m_issues);
        const Failure& failure = issue.in(issue.clearest())->failure;
        setCode(*row, 0, retranslated(failure.message).toStdString());
        for (int column = 1; const std::optional<Finding>& finding : issue.byCheck) {
            row->setText(column, finding ? stepCount(finding->trace.steps.size()) : "–");
            row->setIcon(column++, finding ? icon("failed", Tone::Bad) : QIcon());
        }
    }
    const Verdict verdict = m_bridge->verdict();
    m_noIssues->setText(verdict == Verdict::Passed ? tr("No issue") : lookOf(verdict).name, conclusionOf(*m_bridge));
    m_issuePanel->setCaption(tr("with the shortest way that each check found"));
    m_issuePanel->setEmpty(m_bridge->issues.empty());
    m_issues->setCurrentItem(m_issues->topLevelItem(0));
}

void BridgeView::showIssue(int row, int column)
{
    if (row < 0 || !m_bridge) {
        return m_way->clear();
    }
    const BridgeIssue& issue = m_bridge->issues[row];
    const BridgeCheck check
        = column > 0 && issue.byCheck[column - 1] ? static_cast<BridgeCheck>(column - 1) : issue.clearest();
    m_way->showWay(m_bridge->agentOf(check), *issue.in(check), translated(titleOf(check)));
}

} // namespace covey
