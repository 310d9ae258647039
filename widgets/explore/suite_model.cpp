#include "widgets/explore/suite_model.h"

#include "widgets/common/words.h"

#include <QSize>

namespace covey {

void SuiteModel::setRun(std::shared_ptr<const SuiteRun> run, bool isRunning)
{
    const bool goesOn = run && m_run && run->planned == m_run->planned;
    const int firstChanged = goesOn ? static_cast<int>(m_run->results.size()) : 0;
    if (!goesOn) {
        beginResetModel();
    }
    m_run = std::move(run);
    m_isRunning = isRunning;
    if (!goesOn) {
        endResetModel();
    } else if (firstChanged < rowCount()) {
        const int last = isRunning ? std::min<int>(m_run->results.size(), rowCount() - 1) : rowCount() - 1;
        Q_EMIT dataChanged(index(firstChanged, 0), index(last, Columns - 1));
    }
}

const SuiteResult* SuiteModel::resultAt(int row) const
{
    return m_run && row >= 0 && row < std::ssize(m_run->results) ? &m_run->results[row] : nullptr;
}

StatusLook SuiteModel::lookAt(int row) const
{
    const SuiteResult* outcome = resultAt(row);
    if (outcome == nullptr) {
        return m_isRunning && row == std::ssize(m_run->results)
            ? statusLook(RunStatus::Running)
            : StatusLook{m_isRunning ? tr("Waiting") : tr("Not run"), "circle"};
    }
    switch (outcome->result.verdict) {
    case TestVerdict::Failed: return statusLook(RunStatus::Failed);
    case TestVerdict::Skipped: return {tr("Skipped"), "remove"};
    case TestVerdict::Error:
        return {outcome->kind == FailureKind::Hang        ? tr("Hung")
                    : outcome->kind == FailureKind::Crash ? tr("Crashed")
                                                          : tr("Error"),
                "warning", Tone::Bad};
    default: return statusLook(RunStatus::Passed);
    }
}

int SuiteModel::rowCount(const QModelIndex& parent) const
{
    return m_run && !parent.isValid() ? static_cast<int>(m_run->planned->size()) : 0;
}

QVariant SuiteModel::data(const QModelIndex& cell, int role) const
{
    if (!cell.isValid()) {
        return {};
    }
    const int row = cell.row();
    const int column = cell.column();
    const SuiteResult* outcome = resultAt(row);
    const bool ran = outcome != nullptr && outcome->result.verdict != TestVerdict::Skipped;
    switch (role) {
    case Qt::DisplayRole:
        return column == NameColumn   ? toQt(testAt(row))
            : column == VerdictColumn ? lookAt(row).name
            : !ran                    ? QString()
            : column == TimeColumn    ? shortDuration(outcome->result.seconds * 1e9)
                                      : groupedNumber(outcome->code.linesHit);
    case sortRole:
        return column == NameColumn   ? row
            : column == VerdictColumn ? (ran ? isFailure(outcome->result.verdict) ? 0 : 1 : 2)
            : !ran                    ? 0
            : column == TimeColumn    ? -outcome->result.seconds
                                      : -static_cast<double>(outcome->code.linesHit);
    case Qt::DecorationRole: return column == NameColumn ? icon(lookAt(row).iconName, lookAt(row).tone) : QVariant();
    case Qt::ForegroundRole:
        return column == VerdictColumn ? toneColor(lookAt(row).tone) : ran ? colors().text : colors().muted;
    case Qt::ToolTipRole: return column == NameColumn ? plainTip(toQt(testAt(row))) : QVariant();
    case Qt::TextAlignmentRole: return headerData(column, Qt::Horizontal, role);
    case Qt::SizeHintRole: return QSize(0, 28);
    default: return {};
    }
}

QVariant SuiteModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>((section >= TimeColumn ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    }
    return role == Qt::DisplayRole ? QStringList{tr("Test"), tr("Verdict"), tr("Time"), tr("Lines")}.value(section)
                                   : QVariant();
}

} // namespace covey
