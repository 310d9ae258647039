#include "widgets/explore/suite_model.h"

#include "widgets/common/words.h"

#include <QSize>

namespace covey {

SuiteModel::SuiteModel(QObject* parent)
    : TableModel({{tr("Test")}, {tr("Verdict")}, {tr("Time"), Qt::AlignRight}, {tr("Lines"), Qt::AlignRight}}, parent)
{
}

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
    const QString waiting = m_isRunning ? tr("Waiting") : tr("Not run");
    if (outcome == nullptr) {
        return m_isRunning && row == std::ssize(m_run->results) ? statusLook(Unfinished::Running)
                                                                : StatusLook{waiting, "circle"};
    }
    switch (outcome->result.verdict) {
    case TestVerdict::Failed: return statusLook(Verdict::Failed);
    case TestVerdict::Skipped: return {tr("Skipped"), "remove"};
    case TestVerdict::Error:
        if (outcome->kind == FailureKind::Hang) {
            return {tr("Hung"), "warning", Tone::Bad};
        }
        return {outcome->kind == FailureKind::Crash ? tr("Crashed") : tr("Error"), "warning", Tone::Bad};
    default: return statusLook(Verdict::Passed);
    }
}

const SuiteResult* SuiteModel::checkedAt(int row) const
{
    const SuiteResult* outcome = resultAt(row);
    return outcome != nullptr && outcome->result.verdict != TestVerdict::Skipped ? outcome : nullptr;
}

QString SuiteModel::textAt(int row, int column) const
{
    const SuiteResult* checked = checkedAt(row);
    switch (column) {
    case NameColumn: return toQt(testAt(row));
    case VerdictColumn: return lookAt(row).name;
    case TimeColumn: return checked != nullptr ? shortDuration(checked->result.seconds * 1e9) : QString();
    default: return checked != nullptr ? groupedNumber(checked->code.linesHit) : QString();
    }
}

/// Failures, the slowest and the most lines come first, and what did not run comes last.
double SuiteModel::sortKeyAt(int row, int column) const
{
    const SuiteResult* checked = checkedAt(row);
    if (column == NameColumn) {
        return row;
    }
    if (checked == nullptr) {
        return 0;
    }
    if (column == VerdictColumn) {
        return isFailure(checked->result.verdict) ? -2 : -1;
    }
    return column == TimeColumn ? -checked->result.seconds : -static_cast<double>(checked->code.linesHit);
}

QVariant SuiteModel::cellData(int row, int column, int role) const
{
    switch (role) {
    case Qt::DisplayRole: return textAt(row, column);
    case sortRole: return sortKeyAt(row, column);
    case Qt::DecorationRole: return column == NameColumn ? icon(lookAt(row).iconName, lookAt(row).tone) : QVariant();
    case Qt::ForegroundRole:
        if (column == VerdictColumn) {
            return toneColor(lookAt(row).tone);
        }
        return checkedAt(row) != nullptr ? colors().text : colors().muted;
    case Qt::ToolTipRole: return column == NameColumn ? plainTip(toQt(testAt(row))) : QVariant();
    case Qt::SizeHintRole: return QSize(0, 28);
    default: return {};
    }
}

} // namespace covey
