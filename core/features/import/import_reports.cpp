#include "core/features/import/import_reports.h"

#include "core/base/files.h"
#include "core/features/import/coverage/coverage_report.h"
#include "core/features/import/report_files.h"
#include "core/features/import/same_named_tests.h"
#include "core/features/import/test_reports/results_csv.h"
#include "core/features/ranking/change.h"
#include "core/features/ranking/learning.h"
#include "core/features/workspace/load_agent.h"
#include "core/features/workspace/origin.h"
#include "core/history/code_store.h"
#include "core/history/cycle_writer.h"
#include "core/history/measurements.h"
#include "core/model/code/code_goals.h"
#include "core/results/unknown_time.h"

#include <QFileInfo>

namespace covey {
namespace {

/// Reports further apart than this are not of one build.
constexpr std::int64_t longestBuildMilliseconds = 12 * 3'600'000;

/// A JUnit report, kept compactly until all are read and can be sorted into cycles.
struct HeldReport {
    std::string digest;
    CycleOrigin origin;
    std::vector<StoredResult> results;
    std::map<std::size_t, std::string> messages;
};

/// An LCOV, Cobertura or JaCoCo file that has been read, and not yet stored.
struct CoverageImport {
    /// "lcov", "cobertura" or "jacoco".
    std::string kind;
    /// Each line once, however many records name it.
    CodeTotals totals;
    CoverageBatch batch;
};

Result<CoverageImport> readCoverageImport(const std::string& path)
{
    CoverageImport import;
    std::map<std::string, FileCoverage> whole;
    const Result<std::string> kind = readCoverageReport(path, [&](const std::string& test, FileCoverage file) {
        whole[file.path].merge(file, Combine::Sum);
        if (!test.empty()) {
            import.batch.add(CodeSubject::Kind::Test, test, std::move(file));
        }
    });
    if (!kind) {
        return fail(kind.error());
    }
    import.kind = *kind;
    // A later report in the same place succeeds this one.
    const std::string name
        = shortPath(QFileInfo(QFile::decodeName(path.c_str())).canonicalFilePath().toStdString(), workspaceOf(path));
    for (auto& [source, counts] : whole) {
        import.totals += counts.totals();
        counts.path = source;
        import.batch.add(CodeSubject::Kind::Report, name, std::move(counts));
    }
    return import;
}

Result<BenchmarkReport> readBenchmarkFile(const ReportFile& file)
{
    return readFile(file.path, std::size_t{256} << 20).and_then([&](const std::string& text) {
        return readBenchmarkReport(text).map_error(
            [&](const Problem& problem) { return located(problem, file.name, text); });
    });
}

class Importer {
public:
    Importer(CycleWriter& history, const ImportOptions& options, const Change& change)
        : m_history(history)
        , m_options(options)
        , m_change(change)
    {
    }

    Result<Import> run(std::span<const ReportFile> reports)
    {
        for (const ReportFile& report : reports) {
            m_allBytes += report.bytes;
        }
        for (const ReportFile& report : reports) {
            ImportedFile& imported = m_import.files.emplace_back(ImportedFile{.path = report.name});
            if (Result<> added = add(report, imported); !added) {
                added.error().file = report.name;
                return fail(added.error());
            }
            m_doneBytes += report.bytes;
        }
        storeHeldReports();
        if (m_options.learns && m_import.distinctTests > 0) {
            saveLearning(m_history);
        }
        return std::move(m_import);
    }

private:
    Result<> add(const ReportFile& report, ImportedFile& imported)
    {
        switch (report.kind) {
        case ReportFile::Kind::Junit: return addJunit(report, imported);
        case ReportFile::Kind::Csv: return addCsv(report, imported);
        case ReportFile::Kind::Coverage: return addCoverage(report, imported);
        default: return addBenchmarkReport(report, imported);
        }
    }

    ReadProgress progress() const
    {
        return [this](std::uint64_t bytes) {
            return !m_options.progress || m_options.progress(m_doneBytes + bytes, m_allBytes);
        };
    }

    /// This host, and the commit of the report's folder.
    const RunOrigin& placeOf(const ReportFile& report)
    {
        const std::string folder = QFileInfo(QString::fromStdString(report.name)).absolutePath().toStdString();
        const auto known = m_places.find(folder);
        return known != m_places.end() ? known->second : m_places[folder] = findOrigin(folder);
    }

    TestId idOfTest(std::string_view name, std::string_view file = {})
    {
        const TestId test = m_history.testId(name, file);
        m_isNamed.resize(std::max<std::size_t>(m_isNamed.size(), test + 1));
        m_import.distinctTests += std::exchange(m_isNamed[test], 1) == 0 ? 1 : 0;
        return test;
    }

    void finishCycles()
    {
        const AddedCycles added = m_history.finish();
        m_import.addedCycles += added.cycles;
        m_import.added += added.results;
    }

    Result<> addCsv(const ReportFile& report, ImportedFile& imported)
    {
        imported.kind = "csv";
        imported.wasImported = !m_history.noteReport(report.digest);
        TestCounts& counts = imported.tests.emplace();
        std::map<std::string, std::size_t, std::less<>> cycles;
        auto cycle = cycles.end();
        const auto take = [&](const ResultRow& row) {
            counts.add(row.verdict, row.seconds);
            const TestId test = idOfTest(row.test);
            if (imported.wasImported) {
                return;
            }
            if ((cycle == cycles.end() || cycle->first != row.cycle)
                && (cycle = cycles.find(row.cycle)) == cycles.end()) {
                const CycleOrigin origin{std::string(row.cycle), "csv", report.modified, "",
                                         m_options.commit.value_or(std::string(row.commit))};
                cycle
                    = cycles.emplace(origin.label, m_history.open({report.digest + ':' + origin.label, origin})).first;
            }
            m_history.add(cycle->second, {test, row.verdict, 0, static_cast<float>(row.seconds)}, row.message);
        };
        return readResultsCsv(report.path, take, progress()).map([this] { finishCycles(); });
    }

    Result<> addJunit(const ReportFile& report, ImportedFile& imported)
    {
        Result<TestCycle> cycle = readJunit(report.path, progress());
        if (!cycle) {
            return fail(cycle.error());
        }
        HeldReport held{report.digest + (m_options.cycle ? ':' + *m_options.cycle : ""), cycle->origin};
        imported.kind = "junit";
        imported.wasImported = !m_history.noteReport(held.digest);
        TestCounts& counts = imported.tests.emplace();
        if (std::ranges::any_of(cycle->results, [](const TestResult& result) { return !result.file.empty(); })) {
            (m_sameNamed ? *m_sameNamed : m_sameNamed.emplace(m_history.tests())).tellApart(cycle->results);
        }
        for (TestResult& result : cycle->results) {
            counts.add(result.verdict, result.seconds);
            if (!result.message.empty()) {
                held.messages[held.results.size()] = std::move(result.message);
            }
            held.results.push_back({idOfTest(result.test, result.file), result.verdict,
                                    m_change.nearnessOf(result.test, false, result.file).degree,
                                    static_cast<float>(result.seconds)});
        }
        if (!imported.wasImported) {
            held.origin.label = m_options.cycle.value_or("");
            // A report's time seldom has a zone. It must not lie in the future, or later reports would sort before it.
            held.origin.started
                = held.origin.started > 0 ? std::min(held.origin.started, report.modified) : report.modified;
            held.origin.commit = m_options.commit.value_or(placeOf(report).commit);
            m_held.push_back(std::move(held));
        }
        return {};
    }

    /// A build may leave many reports. The next one starts where a test comes again.
    void storeHeldReports()
    {
        std::ranges::stable_sort(m_held, {}, [](const HeldReport& report) { return report.origin.started; });
        std::vector<std::size_t> lastCycle(m_isNamed.size(), SIZE_MAX);
        std::size_t cycle = SIZE_MAX;
        std::int64_t lastStarted = 0;
        for (const HeldReport& report : m_held) {
            const auto isRepeat = [&](const StoredResult& result) { return lastCycle[result.test] == cycle; };
            const bool isNextBuild = report.origin.started - lastStarted > longestBuildMilliseconds
                || std::ranges::any_of(report.results, isRepeat);
            if (cycle == SIZE_MAX || (!m_options.cycle && isNextBuild)) {
                cycle = m_history.open({report.digest, report.origin, report.origin.started});
            }
            lastStarted = report.origin.started;
            for (std::size_t index = 0; const StoredResult& result : report.results) {
                const auto text = report.messages.find(index++);
                m_history.add(cycle, result, text == report.messages.end() ? "" : text->second);
                lastCycle[result.test] = cycle;
            }
        }
        finishCycles();
    }

    Result<> addCoverage(const ReportFile& report, ImportedFile& imported)
    {
        return readCoverageImport(report.path).map([&](const CoverageImport& coverage) {
            imported.kind = coverage.kind;
            imported.coverage = coverage.totals;
            imported.wasImported = !noteCoverageReport(m_history.database(), report.digest);
            if (!imported.wasImported) {
                coverage.batch.storeImported(m_history.database());
                ++m_import.added;
            }
        });
    }

    Result<> addBenchmarkReport(const ReportFile& file, ImportedFile& imported)
    {
        Result<BenchmarkReport> report = readBenchmarkFile(file);
        if (!report) {
            return fail(report.error());
        }
        const RunOrigin& here = placeOf(file);
        // A report that names no machine is taken to be of this one.
        const bool isLocal = report->machine.host.empty() && report->machine.hardware.empty();
        const auto machine = std::make_shared<Machine>(isLocal ? thisMachine() : report->machine);
        std::vector<TimeSeries> all;
        all.reserve(report->medianSeconds.size());
        for (const auto& [name, seconds] : report->medianSeconds) {
            const MeasuredTime time{.started = report->started.value_or(file.modified),
                                    .commit
                                    = m_options.commit.value_or(report->commit.empty() ? here.commit : report->commit),
                                    .medianNanoseconds = seconds * 1e9,
                                    .machine = machine};
            all.push_back({report->kind, name, "", "", {time}});
        }
        const std::size_t added = addBenchmarks(m_history.database(), file.digest, all);
        m_import.added += added;
        imported.wasImported = added < all.size();
        imported.kind = report->kind;
        imported.benchmarks = std::move(*report);
        return {};
    }

    CycleWriter& m_history;
    const ImportOptions& m_options;
    const Change& m_change;
    Import m_import;
    std::vector<HeldReport> m_held;
    std::optional<SameNamedTests> m_sameNamed;
    /// By test.
    std::vector<char> m_isNamed;
    std::map<std::string, RunOrigin> m_places;
    std::uint64_t m_allBytes = 0;
    std::uint64_t m_doneBytes = 0;
};

Result<> readThrough(const ReportFile& report)
{
    const auto drop = [](const auto&) {};
    switch (report.kind) {
    case ReportFile::Kind::Junit: return readJunit(report.path).map(drop);
    case ReportFile::Kind::Csv: return readResultsCsv(report.path, drop);
    case ReportFile::Kind::Coverage: return readCoverageImport(report.path).map(drop);
    default: return readBenchmarkFile(report).map(drop);
    }
}

/// A mistaken file should not leave an empty history behind, so the first is made only for reports that can be read.
/// Large ones are not worth reading twice for that.
Result<TestStore> openFor(const std::string& historyPath, std::span<const ReportFile> reports)
{
    constexpr std::uint64_t mostBytesReadTwice = 4 << 20;
    std::uint64_t bytes = 0;
    for (const ReportFile& report :
         QFileInfo::exists(QString::fromStdString(historyPath)) ? reports.first(0) : reports) {
        bytes += report.bytes;
        if (Result<> read = bytes <= mostBytesReadTwice ? readThrough(report) : Result<>(); !read) {
            read.error().file = report.name;
            return fail(read.error());
        }
    }
    return TestStore::open(historyPath, HistoryAccess::Write);
}

} // namespace

void TestCounts::add(TestVerdict verdict, double time)
{
    ++tests;
    untimed += isUnknownTime(time) ? 1 : 0;
    seconds += time;
    switch (verdict) {
    case TestVerdict::Failed: ++failed; break;
    case TestVerdict::Error: ++errors; break;
    case TestVerdict::Skipped: ++skipped; break;
    default: ++passed;
    }
}

void TestCounts::add(const TestCounts& other)
{
    tests += other.tests;
    passed += other.passed;
    failed += other.failed;
    errors += other.errors;
    skipped += other.skipped;
    untimed += other.untimed;
    seconds += other.seconds;
}

Result<Import> importReports(const std::string& historyPath, std::span<const std::string> paths,
                             const ImportOptions& options)
{
    const Result<std::vector<ReportFile>> reports = findReportFiles(paths);
    Result<TestStore> store = reports ? openFor(historyPath, *reports) : fail(reports.error());
    if (!store) {
        return fail(store.error());
    }
    const Result<CoveredCode> code
        = options.changedFiles.empty() ? Result<CoveredCode>() : readCoveredCode(historyPath);
    if (!code) {
        return fail(code.error());
    }
    const Change change(options.changedFiles, *code);
    Import imported;
    const Result<> written = store->write([&](CycleWriter& history) {
        return Importer(history, options, change).run(*reports).map([&](Import done) { imported = std::move(done); });
    });
    return written.map([&] { return std::move(imported); });
}

} // namespace covey
