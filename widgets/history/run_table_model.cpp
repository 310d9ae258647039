#include "widgets/history/run_table_model.h"

#include "core/features/history/browse.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"

#include <QDateTime>
#include <QLocale>

namespace covey {
namespace {

constexpr std::size_t runsInPage = 200;

bool isNewer(const RunSummary& a, const RunSummary& b)
{
    return std::pair(a.started, a.id) > std::pair(b.started, b.id);
}

QString remarksOf(const RunSummary& run)
{
    QStringList parts;
    for (const std::string& tag : run.tags) {
        parts << '#' + toQt(tag);
    }
    if (run.strategy == "manual" || run.strategy == "replay") {
        parts << (run.strategy == "manual" ? RunTableModel::tr("by hand") : RunTableModel::tr("replay"));
    }
    if (!run.headline.empty()) {
        parts << toQt(run.headline).left(300).simplified();
    }
    return parts.join(" · ");
}

QString runCellText(const RunSummary& run, int column)
{
    switch (column) {
    case RunTableModel::Id: return QString::number(run.id);
    case RunTableModel::Status: return statusLook(run.status).name;
    case RunTableModel::AgentName: return toQt(run.agent);
    case RunTableModel::Started: return whenText(run.started);
    case RunTableModel::Steps: return groupedNumber(run.steps);
    case RunTableModel::Pairs:
        return run.pairsTotal > 0 ? QString("%1/%2").arg(run.pairsCovered).arg(run.pairsTotal) : QString();
    case RunTableModel::Commit: return toQt(run.commit).left(7);
    default: return remarksOf(run);
    }
}

} // namespace

RunTableModel::RunTableModel(QObject* parent)
    : TableModel({{tr("Run", "noun"), Qt::AlignRight},
                  {tr("Verdict")},
                  {tr("Agent")},
                  {tr("Started")},
                  {tr("Steps"), Qt::AlignRight},
                  {tr("Pairs"), Qt::AlignRight},
                  {tr("Commit")},
                  {tr("Tags and failure")}},
                 parent)
{
}

void RunTableModel::load(std::string path, RunFilter filter, bool sameList)
{
    m_path = std::move(path);
    m_filter = std::move(filter);
    const std::size_t limit = std::max(runsInPage, sameList ? m_runs.size() : 0);
    m_job.start([path = m_path, filter = m_filter, limit] { return listRuns(path, filter, limit); },
                [this](const Result<RunList>& listing) {
                    m_total = listing ? listing->total : 0;
                    replace(listing ? listing->runs : std::vector<RunSummary>());
                    listing ? Q_EMIT loaded() : Q_EMIT problemFound(listing.error());
                });
}

void RunTableModel::replace(const std::vector<RunSummary>& runs)
{
    // Both lists are in the same order, so they differ by stretches that go and stretches that come.
    for (std::size_t row = 0; row < std::max(runs.size(), m_runs.size());) {
        const auto isAhead = [row](const std::vector<RunSummary>& other) {
            return [&other, row](const RunSummary& run) { return row >= other.size() || isNewer(run, other[row]); };
        };
        const auto first = static_cast<int>(row);
        const auto gone = std::find_if_not(m_runs.begin() + first, m_runs.end(), isAhead(runs)) - m_runs.begin();
        const auto come = std::find_if_not(runs.begin() + first, runs.end(), isAhead(m_runs)) - runs.begin();
        if (gone > first) {
            beginRemoveRows({}, first, static_cast<int>(gone) - 1);
            m_runs.erase(m_runs.begin() + first, m_runs.begin() + gone);
            endRemoveRows();
        } else if (come > first) {
            beginInsertRows({}, first, static_cast<int>(come) - 1);
            m_runs.insert(m_runs.begin() + first, runs.begin() + first, runs.begin() + come);
            endInsertRows();
            row = come;
        } else if (++row; std::exchange(m_runs[first], runs[first]) != runs[first]) {
            Q_EMIT dataChanged(index(first, 0), index(first, Remarks));
        }
    }
}

int RunTableModel::rowOf(std::int64_t run) const
{
    const auto found = std::ranges::find(m_runs, run, &RunSummary::id);
    return found == m_runs.end() ? -1 : static_cast<int>(found - m_runs.begin());
}

bool RunTableModel::hasRunning() const
{
    return std::ranges::any_of(m_runs, [](const RunSummary& run) { return run.status == Unfinished::Running; });
}

bool RunTableModel::hasCommits() const
{
    return std::ranges::any_of(m_runs, [](const RunSummary& run) { return !run.commit.empty(); });
}

QVariant RunTableModel::cellData(int row, int column, int role) const
{
    const RunSummary& run = m_runs[row];
    switch (role) {
    case Qt::DisplayRole: return runCellText(run, column);
    case Qt::DecorationRole: {
        const StatusLook look = statusLook(run.status);
        return column == Status ? icon(look.iconName, look.tone) : QVariant();
    }
    case Qt::ForegroundRole: return column == Id || column >= Commit ? colors().muted : colors().text;
    case Qt::FontRole: return column == Commit ? codeFont() : QVariant();
    case Qt::ToolTipRole:
        if (column == Started) {
            return QLocale().toString(QDateTime::fromMSecsSinceEpoch(run.started));
        }
        return column == Remarks || column == AgentName ? plainTip(runCellText(run, column)) : QVariant();
    default: return {};
    }
}

bool RunTableModel::canFetchMore(const QModelIndex& parent) const
{
    return !parent.isValid() && !m_runs.empty() && m_runs.size() < m_total && !m_job.isBusy();
}

void RunTableModel::fetchMore(const QModelIndex& parent)
{
    if (!canFetchMore(parent)) {
        return;
    }
    m_job.start(
        [path = m_path, filter = m_filter, last = m_runs.back()] { return runsPage(path, filter, runsInPage, &last); },
        [this](const Result<std::vector<RunSummary>>& runs) {
            if (!runs || runs->empty()) {
                m_total = m_runs.size();
                return;
            }
            beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(runs->size()) - 1);
            m_runs.insert(m_runs.end(), runs->begin(), runs->end());
            endInsertRows();
        });
}

} // namespace covey
