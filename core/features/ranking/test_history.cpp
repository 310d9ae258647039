#include "core/features/ranking/test_history.h"

#include "core/features/ranking/change.h"
#include "core/features/ranking/learning.h"
#include "core/features/workspace/origin.h"
#include "core/history/cycle_writer.h"

#include <QDateTime>
#include <QUuid>

namespace covey {

Result<std::int64_t> recordCycle(const std::string& historyPath, const TestCycle& cycle)
{
    Result<TestStore> store = TestStore::open(historyPath, HistoryAccess::Write);
    if (!store) {
        return fail(store.error());
    }
    CycleOrigin origin = cycle.origin;
    const RunOrigin here = findOrigin(store->folder());
    origin.started = QDateTime::currentMSecsSinceEpoch();
    origin.host = here.host;
    origin.commit = here.commit;
    std::int64_t number = 0;
    const Result<> written = store->write([&](CycleWriter& history) {
        const std::size_t open
            = history.open({QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString(), origin, origin.started});
        for (const TestResult& result : cycle.results) {
            history.add(
                open, {history.testId(result.test, result.file), result.verdict, 0, static_cast<float>(result.seconds)},
                result.message);
        }
        number = history.finish().last;
        saveLearning(history);
        return Result<>();
    });
    return written.map([&] { return number; });
}

Result<> noteChange(const std::string& historyPath, std::int64_t cycle, std::span<const std::string> changedFiles)
{
    const Result<CoveredCode> code = readCoveredCode(historyPath);
    Result<TestStore> store = code ? TestStore::open(historyPath, HistoryAccess::Write) : fail(code.error());
    if (!store) {
        return fail(store.error());
    }
    const Change change(changedFiles, *code);
    return store->write([&](CycleWriter& history) {
        const KnownTests known = history.tests();
        history.setNearness(
            cycle, [&](TestId test) { return change.nearnessOf(known.names[test], false, known.files[test]).degree; });
        saveLearning(history);
        return Result<>();
    });
}

Result<> catchUpLearning(const std::string& historyPath)
{
    return TestStore::open(historyPath, HistoryAccess::Write).and_then([](TestStore store) {
        return store.write([](CycleWriter& history) {
            saveLearning(history);
            return Result<>();
        });
    });
}

} // namespace covey
