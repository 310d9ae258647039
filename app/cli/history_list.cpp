#include "app/cli/history_commands.h"
#include "core/base/text.h"
#include "core/features/history/browse.h"
#include "core/features/history/export_runs.h"
#include "core/features/replay/differences.h"
#include "core/model/value/json_values.h"

#include <fmt/format.h>

namespace covey {
namespace {

struct ListRuns : HistoryCommand {
    FilterOptions picked;
    std::optional<std::uint64_t> limit;

    Result<ExitStatus> run() const
    {
        constexpr std::size_t screenful = 30;
        const Result<RunFilter> filter = existingPath().and_then([this](const auto&) { return picked.filter(); });
        const Result<RunList> list = filter.and_then([&](const RunFilter& wanted) {
            return listRuns(path(), wanted, limit.value_or(json ? SIZE_MAX : screenful));
        });
        if (!list) {
            return fail(list.error());
        }
        if (json) {
            printLine(summariesJson(list->runs));
        } else if (list->total == 0) {
            printLine(fmt::format("No such runs in {}. 'covey run AGENT' stores one.", printable(path())));
        } else {
            print(list->runs, list->total);
        }
        return ExitStatus::Fine;
    }

    static void print(std::span<const RunSummary> runs, std::uint64_t total)
    {
        auto rows = headings({"Run", "Started", "Agent", "Verdict", "Steps", "Pairs", "Commit", ""});
        for (const RunSummary& run : runs) {
            const std::string tags = run.tags.empty() ? "" : "[" + join(run.tags, ", ") + "] ";
            rows.push_back({std::to_string(run.id), localTimeText(run.started), tableCell(run.agent, 30),
                            statusText(run.status), grouped(run.steps),
                            run.isFinished() ? fmt::format("{}/{}", run.pairsCovered, run.pairsTotal) : "",
                            tableCell(run.commit.substr(0, 8)), tableCell(tags + run.headline)});
        }
        printTable(rows);
        if (total > runs.size()) {
            printLine(fmt::format("and {} more; --limit N shows them", grouped(total - runs.size())));
        }
    }
};

struct ListFailures : HistoryCommand {
    std::optional<std::string> agent;

    Result<ExitStatus> run() const
    {
        const auto groups
            = existingPath().and_then([&](const std::string& path) { return failuresByCause(path, agent, SIZE_MAX); });
        if (!groups) {
            return fail(groups.error());
        }
        Value causes = Value::list();
        auto rows = headings({"Agent", "Kind", "Command", "Times", "First seen", "Last seen", "Run", "Cause"});
        for (const FailureGroup& group : *groups) {
            const Cause& cause = group.cause;
            causes.editList().append(Value::record({{"agent", Value::string(cause.agent)},
                                                    {"kind", Value::string(cause.kind)},
                                                    {"command", jsonTextOrNull(cause.command)},
                                                    {"cause", Value::string(cause.statement)},
                                                    {"message", Value::string(group.message)},
                                                    {"count", Value::unsignedInteger(group.failures)},
                                                    {"first_seen", Value::string(utcText(group.firstSeen))},
                                                    {"last_seen", Value::string(utcText(group.lastSeen))},
                                                    {"first_run", Value::integer(group.firstRun)},
                                                    {"last_run", Value::integer(group.lastRun)},
                                                    {"passed_since", Value::boolean(group.passedSince)}}));
            rows.push_back({tableCell(cause.agent, 30), tableCell(cause.kind), tableCell(cause.command, 30),
                            grouped(group.failures), localTimeText(group.firstSeen), localTimeText(group.lastSeen),
                            std::to_string(group.lastRun),
                            tableCell(cause.statement.empty() ? group.message : cause.statement)
                                + (group.passedSince ? styled(" (has passed since)", Style::Good) : "")});
        }
        if (json) {
            printJson(Value::record({{"causes", causes}}));
        } else {
            groups->empty() ? printLine("No failures are stored.") : printTable(rows);
        }
        return ExitStatus::Fine;
    }
};

struct ShowCoverage : HistoryCommand {
    FilterOptions picked;
    std::optional<std::uint64_t> limit;

    Result<ExitStatus> run() const
    {
        const Result<RunFilter> filter = picked.agent ? picked.filter() : fail(message("name an agent with --agent"));
        const Result<std::string> stored = filter ? existingPath() : fail(filter.error());
        const auto all = stored ? pairsOverRuns(*stored, *filter, limit) : fail(stored.error());
        if (!all || all->runs.empty()) {
            return all ? fail(message("no such runs of '%1' are stored", *picked.agent)) : fail(all.error());
        }
        Value runs = Value::list();
        auto rows = headings({"Run", "Started", "Verdict", "Pairs", "With those before"});
        for (std::size_t index = 0; const RunSummary& run : all->runs) {
            const std::uint64_t soFar = all->coveredSoFar[index++];
            Value fields = summaryJson(run);
            setJsonField(fields, "pairs_so_far", Value::unsignedInteger(soFar));
            runs.editList().append(fields);
            rows.push_back({std::to_string(run.id), localTimeText(run.started), statusText(run.status),
                            fmt::format("{}/{}", run.pairsCovered, run.pairsTotal), grouped(soFar)});
        }
        json ? printJson(Value::record({{"runs", runs}})) : printTable(rows);
        return ExitStatus::Fine;
    }
};

struct CompareRuns : HistoryCommand {
    std::string first;
    std::string second;

    Result<ExitStatus> run() const
    {
        const auto runs
            = runsNamed(std::array{first, second}).and_then([&](const auto& ids) { return loadRuns(path(), ids); });
        return runs.map([&](const std::vector<StoredRun>& both) {
            (json ? printDocument : print)(both[0].summary, both[1].summary,
                                           comparePairs(both[0].report, both[1].report));
            return ExitStatus::Fine;
        });
    }

    static void printDocument(const RunSummary& a, const RunSummary& b, const PairComparison& pairs)
    {
        Value cells = Value::list();
        const std::size_t side = pairs.commands.size();
        for (std::size_t cell = 0; cell < side * side; ++cell) {
            if (pairs.counts[0][cell] + pairs.counts[1][cell] > 0) {
                cells.editList().append(Value::record({{"first", Value::string(pairs.commands[cell / side])},
                                                       {"second", Value::string(pairs.commands[cell % side])},
                                                       {"before", Value::unsignedInteger(pairs.counts[0][cell])},
                                                       {"after", Value::unsignedInteger(pairs.counts[1][cell])},
                                                       {"share_change", Value::real(pairs.shareChange(cell))}}));
            }
        }
        printJson(Value::record({{"before", summaryJson(a)}, {"after", summaryJson(b)}, {"pairs", cells}}));
    }

    static void print(const RunSummary& a, const RunSummary& b, const PairComparison& pairs)
    {
        constexpr std::size_t pairsNamed = 20;
        auto rows = headings({"Run", "Started", "Agent", "Verdict", "Steps", "Pairs", "Commit"});
        for (const RunSummary* run : {&a, &b}) {
            rows.push_back({std::to_string(run->id), localTimeText(run->started), tableCell(run->agent, 30),
                            statusText(run->status), grouped(run->steps),
                            fmt::format("{}/{}", run->pairsCovered, run->pairsTotal),
                            tableCell(run->commit.substr(0, 8))});
        }
        printTable(rows);
        const std::size_t side = pairs.commands.size();
        for (const std::size_t which : {0, 1}) {
            const std::vector<std::size_t> only = pairs.onlyIn(which);
            printLine(fmt::format("\n{} only in run {}", counted(only.size(), "pair"), (which == 0 ? a : b).id));
            for (const std::size_t cell : std::span(only).first(std::min(only.size(), pairsNamed))) {
                printLine("  " + tableCell(pairs.commands[cell / side]) + " → "
                          + tableCell(pairs.commands[cell % side]));
            }
            if (only.size() > pairsNamed) {
                printLine("  …");
            }
        }
    }
};

} // namespace

std::vector<Subcommand> historyListCommands()
{
    const auto list = std::make_shared<ListRuns>();
    const auto failures = std::make_shared<ListFailures>();
    const auto coverage = std::make_shared<ShowCoverage>();
    const auto compare = std::make_shared<CompareRuns>();
    return {
        historyChild("list", "List the runs, newest first", list,
                     list->picked.after({{"--limit", "At most so many (30, or all with --json)", &list->limit, "N"}})),
        historyChild("failures", "List the failures by cause, with when each was first and last seen", failures,
                     {{"--agent", "Only this agent's", &failures->agent, "NAME"}}),
        historyChild("coverage", "Show the pairs that an agent's runs covered, alone and together", coverage,
                     coverage->picked.after({{"--limit", "Its newest so many (500)", &coverage->limit, "N"}})),
        historyChild(
            "compare", "Set two runs and the pairs that they covered side by side", compare,
            {{"BEFORE", "A run", &compare->first, "", true}, {"AFTER", "Another", &compare->second, "", true}})};
}

} // namespace covey
