#include "app/cli/history_commands.h"
#include "core/base/text.h"
#include "core/features/export/export_runs.h"

#include <fmt/format.h>

namespace covey {
namespace {

struct TagRun : HistoryCommand {
    std::string name;
    std::vector<std::string> tags;
    bool remove = false;

    Result<ExitStatus> run() const
    {
        Result<History> opened = open(HistoryAccess::Write);
        const auto runs = opened ? findRuns(*opened, {&name, 1}) : fail(opened.error());
        Result<> done = runs.map([](const auto&) {});
        for (const std::string& tag : tags) {
            done = done ? opened->setTag(*runs, tag, !remove) : done;
        }
        return done.and_then([&] { return opened->runs({.ids = *runs}, 1); }).map([&](const auto& tagged) {
            const std::vector<std::string>& now = tagged.at(0).tags;
            json ? printJson(summaryJson(tagged.at(0)))
                 : printLine(
                       fmt::format("Run {}: {}", runs->front(), now.empty() ? "no tags" : printable(join(now, ", "))));
            return ExitStatus::Fine;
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
        return open(HistoryAccess::Write)
            .and_then([&](History opened) {
                return opened.setMarks(session->run->summary.id, *recordingIndex, {{*step, mark}});
            })
            .map([&] {
                json ? printJson(markJson(*step, mark))
                     : printLine(fmt::format("Step {} is {}marked.", *step, mark == Mark() ? "not " : ""));
                return ExitStatus::Fine;
            });
    }
};

struct ShrinkFailure : HistoryCommand {
    std::string name;
    std::optional<std::uint64_t> failure;
    std::optional<double> seconds;

    Result<ExitStatus> run() const
    {
        constexpr double usualSeconds = 60;
        RunControl control;
        const Result<Session> session = openSession(name);
        const RecordingIndex recordingIndex = failure.value_or(1);
        const Result<Finding> shrunk = session
            ? shrinkStoredFailure(*session, recordingIndex, seconds.value_or(usualSeconds), control)
            : fail(session.error());
        return shrunk.map([&](const Finding& finding) {
            const std::size_t before = session->recordings[recordingIndex].recording->size() - 1;
            const std::size_t after = finding.trace.steps.size();
            json ? printJson(Value::record(
                       {{"steps_before", Value::unsignedInteger(before)}, {"steps", Value::unsignedInteger(after)}}))
                 : printLine(fmt::format("Shrunk from {} to {}.", counted(before, "step"), grouped(after)));
            return ExitStatus::Fine;
        });
    }
};

struct DeleteRuns : HistoryCommand {
    std::vector<std::string> names;

    Result<ExitStatus> run() const
    {
        Result<History> opened = open(HistoryAccess::Write);
        const auto runs = opened ? findRuns(*opened, names) : fail(opened.error());
        return runs.and_then([&](const auto& ids) { return opened->remove(ids); }).map([&](std::uint64_t deleted) {
            if (opened->countRuns({.ids = *runs}) != std::uint64_t{0}) {
                printWarning(message("a run that is still being recorded was not deleted"));
            }
            json ? printJson(Value::record({{"deleted", Value::unsignedInteger(deleted)}}))
                 : printLine(fmt::format("Deleted {}.", counted(deleted, "run")));
            return ExitStatus::Fine;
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
                          {"--remove", "Take the tags off", &tag->remove}},
                         [tag] { return tag->run(); }),
            historyChild("mark", "Put a bookmark or a note on a step", mark,
                         {runArgument(mark->name),
                          {"STEP", "Its number", &mark->step, "", true},
                          {"--note", "What to say of it", &mark->note, "TEXT"},
                          {"--bookmark", "Bookmark it as well as noting it", &mark->bookmark},
                          {"--remove", "Take its bookmark and note off", &mark->remove},
                          failureOption(mark->failure)},
                         [mark] { return mark->run(); }),
            historyChild("shrink", "Shrink a stored failure further, against the live target", shrink,
                         {runArgument(shrink->name),
                          {"--failure", "Which of the run's failures (1)", &shrink->failure, "N"},
                          {"--time", "For at most so many seconds (60)", &shrink->seconds, "S"}},
                         [shrink] { return shrink->run(); }),
            historyChild("delete", "Delete runs", remove, {{"RUN", "Their numbers", &remove->names, "", true}},
                         [remove] { return remove->run(); })};
}

} // namespace covey
