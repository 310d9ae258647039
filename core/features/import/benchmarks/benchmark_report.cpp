#include "core/features/import/benchmarks/benchmark_report.h"

#include "core/base/foreign_json.h"
#include "core/base/statistics/robust.h"
#include "core/base/text.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

#include <algorithm>
#include <map>
#include <set>

namespace covey {
namespace {

/// In any unit. It stays finite in nanoseconds.
constexpr double greatestBenchmarkTime = 1e100;

/// A null where there is no such member, so that look-ups can be chained.
const Json& memberOf(const Json& object, std::string_view name)
{
    static const Json absent;
    const Json* found = object.find(name);
    return found != nullptr ? *found : absent;
}

/// Absent if the report gives none.
Result<std::optional<std::int64_t>> momentOf(const Json& holder, std::string_view member)
{
    const Json* text = holder.find(member);
    if (text == nullptr) {
        return std::nullopt;
    }
    const QString spelled = QString::fromStdString(text->string).trimmed();
    QDateTime moment = QDateTime::fromString(spelled, Qt::ISODateWithMs);
    // As older releases of Google Benchmark spell it; the second on Windows.
    moment = moment.isValid() ? moment : QDateTime::fromString(spelled, "yyyy/MM/dd-HH:mm:ss");
    moment = moment.isValid() ? moment : QDateTime::fromString(spelled, "MM/dd/yy HH:mm:ss").addYears(100);
    if (!moment.isValid()) {
        return fail(message("\"%1\" is not a date that can be read; write it as 2024-03-31T10:00:00+00:00", member),
                    text->span);
    }
    if (moment.timeSpec() == Qt::LocalTime) {
        moment.setTimeZone(QTimeZone::utc());
    }
    return moment.toMSecsSinceEpoch();
}

Result<double> timeIn(const Json& entry, const Json& holder, std::string_view member)
{
    const Json& time = memberOf(holder, member);
    if (!time.isNumber() || time.number < 0 || time.number > greatestBenchmarkTime) {
        return fail(message("this benchmark needs \"%1\", a finite number that is not negative", member),
                    time.span.length > 0 ? time.span : entry.span);
    }
    return time.number;
}

/// Gathers repetitions by name.
struct BenchmarkTimes {
    std::vector<std::string> order;
    std::map<std::string, std::vector<double>> byName;
    std::set<std::string> errors;

    Result<> add(const Json& entry, const std::string& name, const Result<double>& seconds)
    {
        if (name.empty()) {
            return fail(message("this benchmark has no name"), entry.span);
        }
        return seconds.map([&](double time) {
            if (!byName.contains(name)) {
                order.push_back(name);
            }
            byName[name].push_back(time);
        });
    }

    BenchmarkReport into(BenchmarkReport report) const
    {
        for (const std::string& name : order) {
            if (!errors.contains(name)) {
                report.medianSeconds.emplace_back(name, median(byName.at(name)));
            }
        }
        report.inError.assign(errors.begin(), errors.end());
        return report;
    }
};

Result<> addGoogleBenchmark(BenchmarkTimes& times, const Json& entry)
{
    static const std::map<std::string, double> units{{"", 1e-9}, {"ns", 1e-9}, {"us", 1e-6}, {"ms", 1e-3}, {"s", 1}};
    const Json& runName = memberOf(entry, "run_name");
    const std::string& name = (runName.isString() ? runName : memberOf(entry, "name")).string;
    if (memberOf(entry, "error_occurred").boolean || memberOf(entry, "skipped").boolean) {
        times.errors.insert(name);
        return {};
    }
    // A report of aggregates alone has no repetitions to take the median of.
    if (memberOf(entry, "run_type").string == "aggregate"
        && (memberOf(entry, "aggregate_name").string != "median" || times.byName.contains(name))) {
        return {};
    }
    const Json& unit = memberOf(entry, "time_unit");
    if (!units.contains(unit.string)) {
        return fail(message("'%1' is no unit of time; it should be ns, us, ms or s", unit.string), unit.span);
    }
    return times.add(entry, name,
                     timeIn(entry, entry, "real_time").map([&](double time) { return time * units.at(unit.string); }));
}

Result<> addPytestBenchmark(BenchmarkTimes& times, const Json& entry)
{
    return times.add(entry, memberOf(entry, "fullname").string, timeIn(entry, memberOf(entry, "stats"), "median"));
}

Result<> addHyperfineResult(BenchmarkTimes& times, const Json& entry)
{
    const std::string& name = memberOf(entry, "command").string;
    if (std::ranges::any_of(memberOf(entry, "exit_codes").children,
                            [](const Json& code) { return !code.isNumber() || code.number != 0; })) {
        times.errors.insert(name);
    }
    return times.add(entry, name, timeIn(entry, entry, "median"));
}

std::string processorsText(const Json& count)
{
    return count.isNumber() ? shortestDecimal(count.number) + " CPUs" : "";
}

std::string hardwareText(std::vector<std::string> parts)
{
    std::erase(parts, "");
    return join(parts, ", ");
}

/// It does not name the processor, so the sizes of the caches stand for that.
Machine googleMachine(const Json& context)
{
    std::vector<std::string> parts{processorsText(memberOf(context, "num_cpus"))};
    for (const Json& cache : memberOf(context, "caches").children) {
        parts.push_back("L" + shortestDecimal(memberOf(cache, "level").number) + " "
                        + shortestDecimal(memberOf(cache, "size").number / 1024) + " KiB");
    }
    return {memberOf(context, "host_name").string, hardwareText(std::move(parts)),
            memberOf(context, "mhz_per_cpu").number};
}

Machine pytestMachine(const Json& machine)
{
    const Json& cpu = memberOf(machine, "cpu");
    const std::string processors = hardwareText(
        {memberOf(cpu, "brand_raw").string, memberOf(cpu, "brand").string, processorsText(memberOf(cpu, "count"))});
    return {memberOf(machine, "node").string,
            processors.empty()
                ? ""
                : hardwareText({processors, memberOf(machine, "machine").string, memberOf(machine, "system").string})};
}

/// Google Benchmark writes a counter that is no number as a bare word, which JSON does not allow. The empty list that
/// takes its place is no number either, and is as long, so that problems keep their place.
std::string withoutBareWords(std::string_view text)
{
    static const QRegularExpression word(R"((?<=[^\\]": )(-?NaN|-?Infinity)(?=\s*[,}]))");
    std::string plain(text);
    for (const QRegularExpressionMatch& found : word.globalMatch(QString::fromLatin1(QByteArrayView(text)))) {
        plain.replace(found.capturedStart(), found.capturedLength(),
                      "[]" + std::string(found.capturedLength() - 2, ' '));
    }
    return plain;
}

} // namespace

Result<BenchmarkReport> readBenchmarkReport(std::string_view text)
{
    const Result<Json> root = parseForeignJson(withoutBareWords(text));
    if (!root) {
        return fail(root.error());
    }
    const Json& context = memberOf(*root, "context");
    const Json& machine = memberOf(*root, "machine_info");
    const bool hyperfine = memberOf(*root, "results").isArray();
    const Json& entries = memberOf(*root, hyperfine ? "results" : "benchmarks");
    if (!entries.isArray()) {
        return fail(message("this is not the JSON of Google Benchmark, pytest-benchmark or hyperfine: it has neither "
                            "\"benchmarks\" nor \"results\""),
                    root->span);
    }
    const auto addBenchmark = machine.isObject() ? addPytestBenchmark : addGoogleBenchmark;
    const auto add = hyperfine ? addHyperfineResult : addBenchmark;
    BenchmarkTimes times;
    for (const Json& entry : entries.children) {
        if (const Result<> added = add(times, entry); !added) {
            return fail(added.error());
        }
    }
    if (hyperfine) {
        return times.into({"hyperfine"});
    }
    const auto started = machine.isObject() ? momentOf(*root, "datetime") : momentOf(context, "date");
    if (!started) {
        return fail(started.error());
    }
    if (machine.isObject()) {
        const std::string& commit = memberOf(memberOf(*root, "commit_info"), "id").string;
        const bool isHash = commit.find_first_not_of("0123456789abcdef") == std::string::npos;
        return times.into({"pytest-benchmark", *started, pytestMachine(machine), isHash ? commit : ""});
    }
    return times.into({"google-benchmark", *started, googleMachine(context)});
}

} // namespace covey
