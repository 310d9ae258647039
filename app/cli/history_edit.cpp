#include "app/cli/history_commands.h"
#include "core/base/text.h"
#include "core/features/history/browse.h"
#include "core/features/history/edit.h"
#include "core/features/history/export_runs.h"
#include "core/results/run_observer.h"

#include <fmt/format.h>

namespace covey {
namespace {

struct TagRun : HistoryCommand {
    std::string name;
    std::vector<std::string> tags;
    bool remove = false;

    Result<ExitStatus> run() const
    {
        const auto runs = runsNamed({&name, 1});
        const Result<> done = runs.and_then([&](const auto& ids) { return tagRuns(path(), ids, tags, !remove); });
        return done.and_then([&] { return runsPage(path(), {.ids = *runs}, 1); }).map([&](const auto& tagged) {
            const std::vector<std::string>& now = tagged.at(0).tags;
            return printAnswer(
                json, summaryJson(tagged.at(0)),
                fmt::format("Run {}: {}", runs->front(), now.empty() ? "no tags" : printable(join(now, ", "))));
        });
    }
};

struct MarkStep : HistoryCommand {
    std::string name;
    std::optional<std::uint64_t> step;
    std::optional<std::string> note;
    std::optional<std::uint64_t> failure;
    bool bookmark = false;
    bool remove = false;

    Result<ExitStatus> run() const
    {
        const Result<Session> session = openSession(name);
        const Result<RecordingIndex> recordingIndex
            = session ? recordingIndexOf(*session, failure) : fail(session.error());
        if (!recordingIndex) {
            return fail(recordingIndex.error());
        }
        const SessionRecording& line = session->recordings[*recordingIndex];
        if (*step == 0 || !line.recording->positionOfStep(*step)) {
            return fail(message("run %1 has no step %2 stored", session->run->summary.id, *step));
        }
        Mark mark = line.marks.contains(*step) ? line.marks.at(*step) : Mark();
        mark = remove ? Mark() : Mark{note.value_or(mark.note), mark.bookmarked || bookmark || !note};
        return markSteps(path(), session->run->summary.id, *recordingIndex, {{*step, mark}}).map([&] {
            return printAnswer(json, markJson(*step, mark),
                               fmt::format("Step {} is {}marked.", *step, mark == Mark() ? "not " : ""));
        });
    }
};

struct ShrinkFailure : HistoryCommand {
    std::string name;
    std::optional<std::uint64_t> failure;
    std::optional<double> seconds;

    Result<ExitStatus> run() const
    {
        RunControl control;
        const Result<Session> session = openSession(name);
        const RecordingIndex recordingIndex = failure.value_or(1);
        const Result<Finding> shrunk = session
            ? shrinkStoredFailure(*session, recordingIndex, seconds.value_or(RunOptions().shrinkSeconds), control)
            : fail(session.error());
        return shrunk.map([&](const Finding& finding) {
            const std::size_t before = session->recordings[recordingIndex].recording->size() - 1;
            const std::size_t after = finding.trace.steps.size();
            return printAnswer(json,
                               Value::record({{"steps_before", Value::unsignedInteger(before)},
                                              {"steps", Value::unsignedInteger(after)}}),
                               fmt::format("Shrunk from {} to {}.", counted(before, "step"), grouped(after)));
        });
    }
};

struct DeleteRuns : HistoryCommand {
    std::vector<std::string> names;

    Result<ExitStatus> run() const
    {
        const Result<Removal> removal
            = runsNamed(names).and_then([&](const auto& ids) { return deleteRuns(path(), ids); });
        return removal.map([&](const Removal& runs) {
            if (runs.kept > 0) {
                printWarning(message("a run that is still being recorded was not deleted"));
            }
            return printAnswer(json, Value::record({{"deleted", Value::unsignedInteger(runs.removed)}}),
                               fmt::format("Deleted {}.", counted(runs.removed, "run")));
        });
    }
};

} // namespace

std::vector<Subcommand> historyEditCommands()
{
    const auto tag = std::make_shared<TagRun>();
    const auto mark = std::make_shared<MarkStep>();
    const auto shrink = std::make_shared<ShrinkFailure>();
    const auto remove = std::make_shared<DeleteRuns>();
    return {historyChild("tag", "Tag a run, which also keeps it from being pruned", tag,
                         {runArgument(tag->name),
                          {"TAG", "Any text", &tag->tags, "", true},
                          {"--remove", "Take the tags off", &tag->remove}}),
            historyChild("mark", "Put a bookmark or a note on a step", mark,
                         {runArgument(mark->name),
                          {"STEP", "Its number", &mark->step, "", true},
                          {"--note", "What to say of it", &mark->note, "TEXT"},
                          {"--bookmark", "Bookmark it as well as noting it", &mark->bookmark},
                          {"--remove", "Take its bookmark and note off", &mark->remove},
                          failureOption(mark->failure)}),
            historyChild("shrink", "Shrink a stored failure further, against the live target", shrink,
                         {runArgument(shrink->name),
                          {"--failure", "Which of the run's failures (1)", &shrink->failure, "N"},
                          {"--time", "For at most so many seconds (60)", &shrink->seconds, "S"}}),
            historyChild("delete", "Delete runs", remove, {{"RUN", "Their numbers", &remove->names, "", true}})};
}

} // namespace covey
