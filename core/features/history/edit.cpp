#include "core/features/history/edit.h"

#include "core/features/history/browse.h"
#include "core/features/ranking/test_history.h"
#include "core/history/history.h"

#include <QDateTime>

namespace covey {
namespace {

PruneRule ruleOf(PruneRequest request)
{
    constexpr double longestDays = 1e6;
    constexpr double millisecondsInDay = 86'400'000;
    if (!request.olderThanDays && !request.keepNewest) {
        request.olderThanDays = 30;
        request.keepNewest = 100;
    }
    PruneRule rule{INT64_MAX, request.keepNewest.value_or(0), std::move(request.agent)};
    if (request.olderThanDays) {
        const double age = std::min(*request.olderThanDays, longestDays) * millisecondsInDay;
        rule.startedBefore = QDateTime::currentMSecsSinceEpoch() - static_cast<std::int64_t>(age);
    }
    return rule;
}

} // namespace

Result<> tagRuns(const std::string& historyPath, std::span<const std::int64_t> runs, std::span<const std::string> tags,
                 bool present)
{
    return History::open(historyPath, HistoryAccess::Write).and_then([&](History history) {
        Result<> done;
        for (auto tag = tags.begin(); done && tag != tags.end(); ++tag) {
            done = history.setTag(runs, *tag, present);
        }
        return done;
    });
}

Result<> markSteps(const std::string& historyPath, std::int64_t run, RecordingIndex recordingIndex, const Marks& marks)
{
    return History::open(historyPath, HistoryAccess::Write).and_then([&](History history) {
        return history.setMarks(run, recordingIndex, marks);
    });
}

Result<Removal> deleteRuns(const std::string& historyPath, std::span<const std::int64_t> runs)
{
    Result<History> history = History::open(historyPath, HistoryAccess::Write);
    const Result<std::uint64_t> removed = history ? history->remove(runs) : fail(history.error());
    if (!removed) {
        return fail(removed.error());
    }
    return history->countRuns({.ids = {runs.begin(), runs.end()}}).map([&](std::uint64_t kept) {
        return Removal{*removed, kept};
    });
}

Result<Removal> pruneHistory(const std::string& historyPath, const PruneRequest& request, const Progress& progress)
{
    if (!checkHistoryExists(historyPath)) {
        return {};
    }
    const PruneRule rule = ruleOf(request);
    Result<History> history = History::open(historyPath, request.isDryRun ? HistoryAccess::Read : HistoryAccess::Write);
    const auto runs = history ? history->prunable(rule) : fail(history.error());
    if (!runs) {
        return fail(runs.error());
    }
    if (request.isDryRun) {
        return history->countRuns({}).map([&](std::uint64_t all) { return Removal{runs->size(), all - runs->size()}; });
    }
    const Result<std::uint64_t> removed = history->remove(*runs, progress);
    return removed.and_then([&](std::uint64_t) { return history->pruneParts(rule); })
        .and_then([&] { return history->countRuns({}); })
        .map([&](std::uint64_t kept) { return Removal{*removed, kept}; });
}

Result<MergeCounts> mergeHistories(const std::string& historyPath, std::span<const std::string> sources,
                                   const Progress& progress)
{
    for (const std::string& source : sources) {
        if (const Result<History> opened = checkHistoryExists(source).and_then([&] { return History::open(source); });
            !opened) {
            return fail(opened.error());
        }
    }
    Result<History> target = History::open(historyPath, HistoryAccess::Write);
    MergeCounts all;
    for (const std::string& source : sources) {
        Result<History> opened = target ? History::open(source) : fail(target.error());
        const Result<MergeCounts> counts = opened ? target->merge(*opened, {}, progress) : fail(opened.error());
        if (!counts) {
            return fail(counts.error());
        }
        all.added += counts->added;
        all.alreadyThere += counts->alreadyThere;
        all.running += counts->running;
        std::ranges::copy(counts->problems, std::back_inserter(all.problems));
    }
    return catchUpLearning(historyPath).map([&] { return all; });
}

Result<HistoryCheck> checkHistory(const std::string& historyPath, const Progress& progress)
{
    return History::open(historyPath).and_then([&](History history) { return history.check(progress); });
}

} // namespace covey
