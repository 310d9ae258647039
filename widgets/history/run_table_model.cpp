#include "widgets/history/run_table_model.h"

#include "core/history/history.h"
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
    case RunTableModel::Verdict: return statusLook(run.status).name;
    case RunTableModel::AgentName: return toQt(run.agent);
    case RunTableModel::Started: return whenText(run.started);
    case RunTableModel::Steps: return groupedNumber(run.steps);
    case RunTableModel::Pairs:
        return run.pairsTotal > 0 ? QString("%1/%2").arg(run.pairsCovered).arg(run.pairsTotal) : QString();
    case RunTableModel::Commit: return toQt(run.commit).left(7);
    default: return remarksOf(run);
    }
}

int runCellAlignment(int column)
{
    const bool isFigure
        = column == RunTableModel::Id || column == RunTableModel::Steps || column == RunTableModel::Pairs;
    return static_cast<int>(Qt::AlignVCenter | (isFigure ? Qt::AlignRight : Qt::AlignLeft));
}

} // namespace

void RunTableModel::load(std::string path, RunFilter filter, bool sameList)
{
    using Listing = std::pair<std::vector<RunSummary>, std::uint64_t>;
    m_path = std::move(path);
    m_filter = std::move(filter);
    const std::size_t limit = std::max(runsInPage, sameList ? m_runs.size() : 0);
    m_job.start(
        [path = m_path, filter = m_filter, limit]() -> Result<Listing> {
            Result<History> history = History::open(path);
            auto runs = history ? history->runs(filter, limit) : fail(history.error());
            if (!runs) {
                return fail(runs.error());
            }
            const Result<std::uint64_t> total = runs->size() < limit ? runs->size() : history->countRuns(filter);
            return total.map([&](std::uint64_t count) { return Listing(std::move(*runs), count); });
        },
        [this](const Result<Listing>& listing) {
            m_total = listing ? listing->second : 0;
            replace(listing ? listing->first : std::vector<RunSummary>());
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
            Q_EMIT dataChanged(index(first, 0), index(first, Columns - 1));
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
    return std::ranges::count(m_runs, RunStatus::Running, &RunSummary::status) > 0;
}

bool RunTableModel::hasCommits() const
{
    return std::ranges::any_of(m_runs, [](const RunSummary& run) { return !run.commit.empty(); });
}

int RunTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_runs.size());
}

int RunTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : Columns;
}

QVariant RunTableModel::data(const QModelIndex& cell, int role) const
{
    if (!cell.isValid()) {
        return {};
    }
    const RunSummary& run = m_runs[cell.row()];
    const int column = cell.column();
    switch (role) {
    case Qt::DisplayRole: return runCellText(run, column);
    case Qt::TextAlignmentRole: return runCellAlignment(column);
    case Qt::DecorationRole: {
        const StatusLook look = statusLook(run.status);
        return column == Verdict ? icon(look.iconName, look.tone) : QVariant();
    }
    case Qt::ForegroundRole: return column == Id || column >= Commit ? colors().muted : colors().text;
    case Qt::FontRole: return column == Commit ? codeFont() : QVariant();
    case Qt::ToolTipRole:
        return column == Started                       ? QLocale().toString(QDateTime::fromMSecsSinceEpoch(run.started))
            : column == Remarks || column == AgentName ? plainTip(runCellText(run, column))
                                                       : QVariant();
    default: return {};
    }
}

QVariant RunTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{tr("Run", "noun"), tr("Verdict"), tr("Agent"),  tr("Started"),
                           tr("Steps"),       tr("Pairs"),   tr("Commit"), tr("Tags and failure")}
            .value(section);
    }
    return role == Qt::TextAlignmentRole ? runCellAlignment(section) : QVariant();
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
        [path = m_path, filter = m_filter, last = m_runs.back()] {
            return History::open(path).and_then(
                [&](History history) { return history.runs(filter, runsInPage, &last); });
        },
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
