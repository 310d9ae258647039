#include "widgets/common/run_words.h"

#include "widgets/common/words.h"

#include <QDateTime>
#include <QLocale>
#include <QObject>

namespace covey {

StatusLook statusLook(RunStatus status)
{
    switch (status) {
    case RunStatus::Passed: return {QObject::tr("Passed"), "passed", Tone::Good};
    case RunStatus::Failed: return {QObject::tr("Failed"), "failed", Tone::Bad};
    case RunStatus::OutOfOrder: return {QObject::tr("Out of order"), "warning", Tone::Warning};
    case RunStatus::Running: return {QObject::tr("Running"), "play", Tone::Accent};
    default: return {QObject::tr("Interrupted"), "stop", Tone::Neutral};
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

} // namespace covey
