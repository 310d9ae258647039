#include "widgets/plan/plan_view.h"

#include "core/base/text.h"
#include "widgets/common/words.h"

#include <QHeaderView>
#include <QSplitter>

namespace covey {
namespace {

QTreeWidget* makePlanTree(const QString& name)
{
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(name);
    tree->setColumnCount(3);
    tree->setFont(codeFont());
    tree->setRootIsDecorated(false);
    tree->setUniformRowHeights(true);
    tree->setAllColumnsShowFocus(true);
    tree->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    tree->header()->setFont(textFont(11));
    tree->header()->setMinimumSectionSize(28);
    return tree;
}

QTreeWidgetItem* makePlanRow(const QStringList& cells)
{
    auto* row = new QTreeWidgetItem(cells);
    for (int column = 0; column < cells.size(); ++column) {
        row->setToolTip(column, cells[column].size() > 20 ? plainTip(cells[column]) : QString());
    }
    return row;
}

void fitColumns(QTreeWidget& tree)
{
    constexpr int widest = 220;
    for (const int column : {0, 1}) {
        tree.resizeColumnToContents(column);
        tree.setColumnWidth(column, std::min(tree.columnWidth(column) + space::small, widest));
    }
}

QString obstaclesText(const PlanReport& report)
{
    constexpr std::size_t most = 4;
    QStringList lines;
    for (const planning::Obstacle& obstacle :
         std::span(report.obstacles).first(std::min(most, report.obstacles.size()))) {
        lines << toQt(planning::listed(obstacle.goals)) + ": " + translated(obstacle.why) + '.';
    }
    if (report.obstacles.size() > most) {
        lines << PlanView::tr("And %1 more.").arg(report.obstacles.size() - most);
    }
    return lines.join("\n\n");
}

} // namespace

PlanView::PlanView()
    : m_calls(makePlanTree(tr("Calls")))
    , m_state(makePlanTree(tr("State")))
{
    m_callsPanel->setEmptyState(m_empty);
    m_state->setHeaderHidden(true);
    m_state->setSelectionMode(QAbstractItemView::NoSelection);
    makeColumn(this)->addWidget(makeSplitter("plan/steps", Qt::Vertical, {{m_callsPanel, 2}, {m_statePanel, 1}}));
    const auto showState = [this] { showStateAt(m_calls->currentIndex().row()); };
    connect(m_calls, &QTreeWidget::currentItemChanged, this, showState);
    onAppearanceChanged(this, showState);
}

void PlanView::showAdvice(const QString& title, const QString& advice)
{
    showRows({}, {}, false);
    m_empty->setText(title, advice);
    m_callsPanel->setEmpty(true);
}

void PlanView::showBusy()
{
    m_callsPanel->setCaption(tr("Searching… Shift+F5 stops"));
}

void PlanView::showRows(const QStringList& headers, const QString& caption, bool withState)
{
    m_report = {};
    m_calls->clear();
    m_calls->setHeaderLabels(headers);
    m_callsPanel->setCaption(caption);
    m_callsPanel->setEmpty(false);
    m_statePanel->setVisible(withState);
}

void PlanView::showPlan(const PlanReport& report, const planning::Limits& limits)
{
    if (!report.solved()) {
        return showAdvice(translated(outcomeMessage(report.outcome, limits)),
                          report.obstacles.empty()
                              ? tr("Try a nearer goal, a rule, or the heuristic planner without Shortest.")
                              : obstaclesText(report));
    }
    showRows({"#", tr("Call"), tr("Changes")},
             report.rows.empty()
                 ? tr("The goal holds from the start")
                 : tr("%1, found in %2").arg(stepCount(report.rows.size()), shortDuration(report.searchSeconds * 1e9)),
             true);
    m_report = report;
    QList<QTreeWidgetItem*> rows{makePlanRow({"0", tr("start"), {}})};
    for (const PlanRow& row : report.rows) {
        rows << makePlanRow({QString::number(rows.size()), toQt(row.call), toQt(report.changesText(row))});
        rows.back()->setFont(1, codeFont(12, QFont::DemiBold));
    }
    m_calls->addTopLevelItems(rows);
    fitColumns(*m_calls);
    m_calls->setCurrentItem(rows.back());
}

void PlanView::showMethods(const std::vector<std::pair<std::string, PlanReport>>& plans, const planning::Limits& limits)
{
    const auto solved = std::ranges::count_if(plans, [](const auto& plan) { return plan.second.solved(); });
    showRows({tr("Method"), tr("Steps"), tr("Calls")},
             tr("%1 of %2 methods can be called").arg(solved).arg(plans.size()), false);
    for (const auto& [method, plan] : plans) {
        const QString why = plan.obstacles.empty() ? translated(outcomeMessage(plan.outcome, limits))
                                                   : translated(plan.obstacles[0].why);
        QTreeWidgetItem* row = makePlanRow({toQt(method), plan.solved() ? QString::number(plan.calls.size()) : "–",
                                            plan.solved() ? toQt(elide(join(plan.calls, " → "), 400)) : why});
        row->setIcon(0, plan.solved() ? icon("passed", Tone::Good) : icon("failed", Tone::Bad));
        m_calls->addTopLevelItem(row);
    }
    fitColumns(*m_calls);
}

void PlanView::showStateAt(int row)
{
    m_state->clear();
    if (row < 0 || row > std::ssize(m_report.rows)) {
        return;
    }
    auto values = m_report.start;
    std::vector<std::string> before(values.size());
    for (int step = 0; step < row; ++step) {
        for (const auto& [variable, value] : m_report.rows[step].changes) {
            const std::string old = std::exchange(values[variable].second, value);
            before[variable] = step + 1 == row ? old : "";
        }
    }
    QTreeWidgetItem* firstChanged = nullptr;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const bool isChanged = !before[index].empty();
        QTreeWidgetItem* item = makePlanRow({toQt(values[index].first), toQt(values[index].second),
                                             isChanged ? tr("was %1").arg(toQt(before[index])) : QString()});
        item->setForeground(0, isChanged ? colors().text : colors().muted);
        item->setForeground(1, isChanged ? colors().accentText : colors().text);
        item->setForeground(2, colors().muted);
        item->setFont(1, codeFont(12, isChanged ? QFont::DemiBold : QFont::Normal));
        m_state->addTopLevelItem(item);
        firstChanged = firstChanged == nullptr && isChanged ? item : firstChanged;
    }
    fitColumns(*m_state);
    if (firstChanged != nullptr) {
        m_state->scrollToItem(firstChanged);
    }
    m_statePanel->setCaption(row == 0 ? tr("at the start")
                                      : tr("after step %1, %2").arg(row).arg(toQt(m_report.rows[row - 1].call)));
}

} // namespace covey
