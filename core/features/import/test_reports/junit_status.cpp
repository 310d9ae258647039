#include "core/features/import/test_reports/junit_status.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace covey {
namespace {

TestVerdict verdictOfStatus(QStringView status)
{
    const auto startsAs = [word = status.trimmed()](std::initializer_list<QStringView> stems) {
        return std::ranges::any_of(stems, [&](QStringView stem) { return word.startsWith(stem, Qt::CaseInsensitive); });
    };
    if (startsAs({u"fail"})) {
        return TestVerdict::Failed;
    }
    if (startsAs({u"error", u"broken", u"crash", u"abort", u"timeout", u"timed", u"interrupt"})) {
        return TestVerdict::Error;
    }
    const bool isSkipped
        = startsAs({u"skip", u"not", u"disable", u"ignore", u"pending", u"todo", u"untested", u"suppress", u"cancel"});
    return isSkipped ? TestVerdict::Skipped : TestVerdict::Passed;
}

} // namespace

TestVerdict verdictOfCase(const QXmlStreamAttributes& attributes)
{
    const QStringView result = attributes.value(QLatin1String("result"));
    // GoogleTest calls the tests that an environment skipped completed, but has no time at which they started.
    if (const QStringView started = attributes.value(QLatin1String("timestamp"));
        result == u"completed" && (started.startsWith(u"1970-01-01") || started.startsWith(u"1969-12-31"))) {
        return TestVerdict::Skipped;
    }
    const TestVerdict byStatus = verdictOfStatus(attributes.value(QLatin1String("status")));
    return byStatus != TestVerdict::Passed ? byStatus : verdictOfStatus(result);
}

bool isCtestSkip(std::string_view reason)
{
    return reason.empty() || reason.starts_with("SKIP_") || reason == "Disabled";
}

} // namespace covey
