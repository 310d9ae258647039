#pragma once

#include <QStringList>

class QWidget;

namespace covey {

class WorkbenchContext;

/// What the History page does for the rest of the window about tests.
class TestDesk {
public:
    virtual ~TestDesk() = default;
    virtual void importFiles(const QStringList& files) = 0;
    virtual void showTest(const QString& name, qint64 cycle) = 0;
};

/// Shows the History page of the window that `inside` is in. Null if there is none.
TestDesk* openTestDesk(WorkbenchContext& context, const QWidget& inside);
/// By its name, and for JSON its start: JUnit, CSV, coverage or benchmarks, and neither an agent nor a trace.
bool looksLikeReport(const QString& path);

} // namespace covey
