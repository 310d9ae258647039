#include "app/cli/select_options.h"
#include "core/features/import/import_reports.h"
#include "core/features/ranking/past_selection.h"
#include "core/features/timing/judge_timing.h"
#include "core/features/workspace/save_file.h"
#include "core/model/value/json_values.h"
#include "core/model/value/value_text.h"

#include <QTemporaryDir>
#include <fmt/format.h>

#include <charconv>
#include <filesystem>
#include <numeric>

namespace covey {
namespace {

std::string orderLine(const StoredCycle& cycle, std::span<const std::string_view> order)
{
    const std::string name = cycle.name();
    std::int64_t number = 0;
    std::from_chars(name.data(), name.data() + name.size(), number);
    const Value label = std::to_string(number) == name ? Value::integer(number) : Value::string(name);
    return toJson(Value::record({{"cycle", label}, {"order", jsonList(order, Value::string)}})) + '\n';
}

std::string shareOf(double part, double whole)
{
    return fmt::format("{:.0f}%", whole > 0 ? 100 * part / whole : 0);
}

std::uint64_t reachedBy(std::span<const std::uint64_t> steps, std::size_t percent)
{
    return std::accumulate(steps.begin(), steps.begin() + percent, std::uint64_t{0});
}

Value backtestJson(const BacktestScore& score)
{
    std::vector<Value> curve;
    curve.reserve(BacktestScore::curveSteps);
    for (std::size_t percent = 1; percent <= BacktestScore::curveSteps; ++percent) {
        curve.push_back(Value::unsignedInteger(reachedBy(score.failuresByTime, percent)));
    }
    return Value::record({{"cycles", Value::unsignedInteger(score.cycles)},
                          {"failing_cycles", Value::unsignedInteger(score.failingCycles)},
                          {"failing_cycles_caught", Value::unsignedInteger(score.failingCyclesCaught)},
                          {"failures", Value::unsignedInteger(score.failures)},
                          {"failures_caught", Value::unsignedInteger(score.failuresCaught)},
                          {"napfd", score.failingCycles > 0 ? Value::real(score.napfd()) : Value()},
                          {"seconds", Value::real(score.secondsSpent)},
                          {"total_seconds", Value::real(score.seconds)},
                          {"curve", Value::list(curve)}});
}

void printBacktest(const BacktestScore& score)
{
    const auto row = [](const char* what, std::uint64_t part, std::uint64_t whole) {
        return std::vector<std::string>{what, fmt::format("{} of {}", grouped(part), grouped(whole)),
                                        shareOf(part, whole)};
    };
    printLine(styled(fmt::format("Over {}, selection would have had:", counted(score.cycles, "cycle")), Style::Bold));
    printTable({row("Failing cycles caught", score.failingCyclesCaught, score.failingCycles),
                row("Failures caught", score.failuresCaught, score.failures),
                {"Time spent", timeText(score.secondsSpent * 1e9) + " of " + timeText(score.seconds * 1e9),
                 shareOf(score.secondsSpent, score.seconds)},
                {"NAPFD", score.failingCycles > 0 ? fmt::format("{:.3f}", score.napfd()) : "-", ""}},
               "  ");
    if (score.failures == 0) {
        return;
    }
    std::vector<std::vector<std::string>> rows{{"Of a cycle's time"}, {"Failing cycles"}, {"Failures"}};
    for (const std::size_t percent : {5, 10, 25, 50, 75}) {
        rows[0].push_back(fmt::format("{}%", percent));
        rows[1].push_back(shareOf(reachedBy(score.firstFailuresByTime, percent), score.failingCycles));
        rows[2].push_back(shareOf(reachedBy(score.failuresByTime, percent), score.failures));
    }
    printLine(styled("Running on in the same order:", Style::Bold));
    printTable(rows, "  ");
}

/// A file is imported into a history of its own.
Result<std::string> historyToReplay(const SelectOptions& options, const QTemporaryDir& scratch)
{
    if (std::error_code ignored;
        options.backtest == ownHistory && !std::filesystem::is_regular_file(ownHistory, ignored)) {
        return options.existingPath();
    }
    if (!scratch.isValid()) {
        return fail(message("cannot write the file: %1", scratch.errorString().toStdString()));
    }
    std::string path = scratch.filePath("backtest.db").toStdString();
    return importReports(path, std::array{*options.backtest}, {.learns = false}).map([&](const Import&) {
        return std::move(path);
    });
}

} // namespace

Result<ExitStatus> runBacktest(const SelectOptions& options, const TimeBudget& budget)
{
    const QTemporaryDir scratch;
    const Result<std::string> history = historyToReplay(options, scratch);
    if (!history) {
        return fail(history.error());
    }
    BacktestScore score;
    const auto replay = [&](const WritePiece& write) {
        const auto take = [&](const StoredCycle& cycle, std::span<const std::string_view> order) {
            if (write) {
                write(orderLine(cycle, order));
            }
            printProgress("Cycle " + tableCell(cycle.name()));
            return true;
        };
        return backtestHistory(*history, budget,
                               options.feedback == "selected" ? BacktestFeedback::Selected : BacktestFeedback::All,
                               take)
            .and_then([&](const BacktestScore& found) {
                score = found;
                return found.cycles > 0 ? Result<>() : fail(message("there are no results of tests to replay"));
            });
    };
    const Result<> replayed = options.orders ? savePieces(*options.orders, replay) : replay({});
    printProgress("");
    return replayed.map([&] {
        options.json ? printJson(backtestJson(score)) : printBacktest(score);
        return ExitStatus::Fine;
    });
}

} // namespace covey
