#include "widgets/common/run_words.h"

#include "widgets/common/words.h"

#include <QDateTime>
#include <QLocale>
#include <QObject>

namespace covey {

StatusLook statusLook(RunStatus status)
{
    if (status == Unfinished::Running) {
        return {QObject::tr("Running"), "play", Tone::Accent};
    }
    if (status == Unfinished::Interrupted) {
        return {QObject::tr("Interrupted"), "stop", Tone::Neutral};
    }
    switch (std::get<Verdict>(status)) {
    case Verdict::Passed: return {QObject::tr("Passed"), "passed", Tone::Good};
    case Verdict::Bounded: return {QObject::tr("Bounded"), "passed", Tone::Good};
    case Verdict::Inconclusive: return {QObject::tr("Inconclusive"), "info", Tone::Warning};
    case Verdict::Stopped: return {QObject::tr("Stopped"), "stop", Tone::Neutral};
    case Verdict::Failed: return {QObject::tr("Failed"), "failed", Tone::Bad};
    default: return {QObject::tr("Out of order"), "warning", Tone::Warning};
    }
}

QString runCount(std::uint64_t runs)
{
    return QObject::tr("%Ln run(s)", nullptr, static_cast<int>(runs));
}

QString whenText(std::int64_t milliseconds)
{
    const QDateTime moment = QDateTime::fromMSecsSinceEpoch(milliseconds);
    const QDate today = QDate::currentDate();
    if (moment.date() == today) {
        return QObject::tr("Today %1").arg(moment.toString("HH:mm"));
    }
    return QLocale().toString(moment,
                              moment.date().year() == today.year() ? QObject::tr("d MMM HH:mm", "date format")
                                                                   : QObject::tr("d MMM yyyy", "date format"));
}

QString failureTitle(FailureKind kind, const std::string& command)
{
    const QString where = !command.empty() ? toQt(command) : QObject::tr("the reset or the teardown");
    switch (kind) {
    case FailureKind::Assertion: return QObject::tr("An assertion failed in %1").arg(where);
    case FailureKind::Invariant: return QObject::tr("An invariant broke after %1").arg(where);
    case FailureKind::Commitment: return QObject::tr("A commitment was not kept after %1").arg(where);
    case FailureKind::Exception: return QObject::tr("The target threw in %1").arg(where);
    case FailureKind::Crash: return QObject::tr("The target crashed in %1").arg(where);
    case FailureKind::Hang: return QObject::tr("The target hung in %1").arg(where);
    case FailureKind::Timing: return QObject::tr("%1 is slower than expected").arg(where);
    case FailureKind::Statistic: return QObject::tr("An assertion on the whole run failed");
    case FailureKind::Difference: return QObject::tr("The targets differ in %1").arg(where);
    case FailureKind::Leak: return QObject::tr("The target leaked memory");
    default: return QObject::tr("The run failed in %1").arg(where);
    }
}

} // namespace covey
