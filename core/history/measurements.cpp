#include "core/history/measurements.h"

#include "core/agent/agent_secrets.h"
#include "core/history/database.h"
#include "core/history/stored_forms.h"

#include <QString>
#include <QSysInfo>

namespace covey {
namespace {

/// The rows come series by series.
std::vector<TimeSeries> readTimeSeries(Rows rows)
{
    std::vector<TimeSeries> all;
    const auto identity
        = [](const TimeSeries& series) { return std::tie(series.owner, series.name, series.host, series.overrides); };
    while (rows.next()) {
        TimeSeries series{rows.text(), rows.text(), rows.text(), rows.text()};
        if (all.empty() || identity(all.back()) != identity(series)) {
            all.push_back(std::move(series));
        }
        const std::int64_t run = rows.integer();
        all.back().times.push_back({run > 0 ? std::optional(run) : std::nullopt, rows.integer(), rows.text(),
                                    rows.real(), rows.real(), rows.real(), rows.flag(), rows.flag()});
    }
    return all;
}

} // namespace

Measurements::Measurements(std::unique_ptr<Database> database)
    : m_database(std::move(database))
{
}

Measurements::Measurements(Measurements&&) noexcept = default;
Measurements::~Measurements() = default;

Result<Measurements> Measurements::open(const std::string& path, HistoryAccess access)
{
    return Database::open(path, access).map([](std::unique_ptr<Database> database) {
        return Measurements(std::move(database));
    });
}

Result<std::vector<TimeSeries>> Measurements::commands(const std::optional<std::string>& agent, std::size_t runLimit)
{
    const std::string sql
        = std::string("SELECT r.agent, c.name, r.host, v.overrides, r.id, r.started, r.git_commit, c.median_ns,"
                      " c.p95_ns, reference_ns, r.verdict = 'passed',"
                      " EXISTS (SELECT 1 FROM tags WHERE run = r.id AND tag = ?1)"
                      " FROM (SELECT * FROM runs WHERE ")
        + (agent ? "agent = ?2" : "?2 = ''")
        + " AND +verdict IN ('passed', 'failed') AND strategy NOT IN ('replay', 'manual') ORDER BY started DESC LIMIT "
          "?3) AS r"
          " JOIN agent_versions AS v ON v.id = r.version JOIN commands AS c ON c.run = r.id"
          " LEFT JOIN machine_speeds AS m ON m.run = r.id WHERE c.count >= 5 AND c.median_ns > 0"
          " ORDER BY 1, 2, 3, 4, r.started, r.id";
    return m_database->read(
        [&] { return readTimeSeries(m_database->query(sql, {baselineTag, agent.value_or(""), runLimit})); });
}

Result<std::vector<TimeSeries>> Measurements::comparableWith(const Agent& agent, std::size_t runLimit, std::string host)
{
    return commands(agent.name, runLimit).map([&](std::vector<TimeSeries> all) {
        host = host.empty() ? QSysInfo::machineHostName().toStdString() : host;
        const std::string overrides = overridesText(concealedOverrides(agent));
        std::erase_if(all,
                      [&](const TimeSeries& series) { return series.host != host || series.overrides != overrides; });
        return all;
    });
}

Result<std::vector<TimeSeries>> Measurements::benchmarks()
{
    return m_database->read([&] {
        return readTimeSeries(
            m_database->query("SELECT source, name, host, '', 0, started, git_commit, median_ns, 0, 0, 1, 0"
                              " FROM benchmarks ORDER BY 1, 2, 3, started"));
    });
}

Result<std::vector<Block>> Measurements::blocks(std::int64_t run, std::uint64_t stepLimit)
{
    return m_database->read([&] {
        const std::uint64_t kept
            = m_database->integer("SELECT sum(steps) FROM blocks WHERE run = ? AND failure = 0", {run}).value_or(0);
        Rows rows = m_database->query("SELECT steps_before, steps, episodes_before, episodes, events FROM blocks"
                                      " WHERE run = ? AND failure = 0 AND number % ? = 0 ORDER BY number",
                                      {run, kept / (stepLimit + 1) + 1});
        std::vector<Block> found;
        while (rows.next()) {
            found.push_back({.stepsBefore = rows.count(),
                             .steps = rows.count(),
                             .episodesBefore = rows.count(),
                             .episodes = rows.count(),
                             .packed = rows.text()});
        }
        return found;
    });
}

Result<> Measurements::setMachineSpeed(std::int64_t run, double referenceNanoseconds)
{
    return m_database->write([&] {
        m_database->execute("INSERT OR REPLACE INTO machine_speeds SELECT id, ? FROM runs WHERE id = ?",
                            {referenceNanoseconds, run});
    });
}

std::size_t addBenchmarks(Database& database, const std::string& report, std::span<const TimeSeries> benchmarks)
{
    std::size_t added = 0;
    for (const TimeSeries& series : benchmarks) {
        const MeasuredTime& time = series.times.front();
        added += database.execute(
            "INSERT OR IGNORE INTO benchmarks (name, report, source, started, host, git_commit, median_ns) VALUES "
            "(?, ?, ?, ?, ?, ?, ?)",
            {series.name, report, series.owner, time.started, series.host, time.commit, time.medianNanoseconds});
    }
    return added;
}

} // namespace covey
