#include "core/history/measurements.h"

#include "core/base/text.h"
#include "core/history/database.h"
#include "core/history/like_machines.h"
#include "core/history/stored_forms.h"
#include "core/model/agent/agent_secrets.h"

#include <tuple>

namespace covey {
namespace {

/// The columns of a run's setting: its constants, instruments, host and hardware.
constexpr const char* settingColumns
    = "(SELECT overrides FROM agent_versions WHERE id = version) AS overrides,"
      " rtrim(iif(EXISTS (SELECT 1 FROM run_code WHERE run = runs.id), 'coverage, ', '')"
      " || coalesce(runs.instruments, ''), ', ') AS instruments, host, hardware";

/// The rows come thing by thing, oldest first.
std::vector<TimeSeries> readTimeSeries(Rows rows)
{
    std::vector<TimeSeries> all;
    std::map<std::tuple<std::string, std::string, double>, std::shared_ptr<const Machine>> machines;
    const auto identity = [](const TimeSeries& series) {
        return std::tie(series.owner, series.name, series.overrides, series.instruments);
    };
    TimeSeries open;
    const auto close = [&] { std::ranges::move(splitByMachine(std::move(open)), std::back_inserter(all)); };
    while (rows.next()) {
        TimeSeries series{rows.text(), rows.text(), rows.text(), rows.text()};
        if (identity(open) != identity(series)) {
            close();
            open = std::move(series);
        }
        const Machine read{rows.text(), rows.text(), rows.real()};
        std::shared_ptr<const Machine>& machine = machines[{read.host, read.hardware, read.megahertz}];
        if (!machine) {
            machine = std::make_shared<Machine>(read);
        }
        const std::int64_t run = rows.integer();
        open.times.push_back({run > 0 ? std::optional(run) : std::nullopt, rows.integer(), rows.text(), rows.real(),
                              rows.real(), rows.real(), rows.flag(), rows.flag(), machine});
    }
    close();
    return all;
}

/// Reports of one moment keep the order in which they were imported.
std::int64_t freeMoment(Database& database, const std::string& benchmark, std::int64_t moment)
{
    for (Rows taken = database.query(
             "SELECT DISTINCT started FROM benchmarks WHERE name = ? AND started >= ? ORDER BY 1", {benchmark, moment});
         taken.next() && taken.integer() == moment;) {
        ++moment;
    }
    return moment;
}

} // namespace

RunSetting settingHere(const Agent& agent, bool measuresCode, const std::set<std::string>& instruments)
{
    std::vector<std::string> all(instruments.begin(), instruments.end());
    if (measuresCode) {
        all.insert(all.begin(), "coverage");
    }
    return {overridesText(concealedOverrides(agent)), join(all, ", "), thisMachine()};
}

Result<std::vector<TimeSeries>> Measurements::commands(const std::optional<std::string>& agent, std::size_t runLimit)
{
    const std::string sql
        = std::string(
              "SELECT r.agent, c.name, overrides, instruments, host, hardware, 0, r.id, r.started, r.git_commit,"
              " c.median_ns, c.p95_ns, reference_ns, r.verdict <> 'failed',"
              " EXISTS (SELECT 1 FROM tags WHERE run = r.id AND tag = ?1)"
              " FROM (SELECT id, agent, started, git_commit, verdict, ")
        + settingColumns + " FROM runs WHERE " + (agent ? "agent = ?2" : "?2 = ''")
        + " AND +verdict IN ('passed', 'failed', 'stopped') AND strategy NOT IN ('replay', 'manual')"
          " AND coalesce(instruments, '') NOT LIKE '%a second target%'"
          " ORDER BY started DESC LIMIT ?3) AS r JOIN commands AS c ON c.run = r.id"
          " LEFT JOIN machine_speeds AS m ON m.run = r.id WHERE c.count >= 5 AND c.median_ns > 0"
          " ORDER BY 1, 2, 3, 4, r.started, r.id";
    return m_database->read(
        [&] { return readTimeSeries(m_database->query(sql, {baselineTag, agent.value_or(""), runLimit})); });
}

Result<RunSetting> Measurements::settingOf(std::int64_t run)
{
    return m_database->read([&] {
        Rows row = m_database->query(std::string("SELECT ") + settingColumns + " FROM runs WHERE id = ?", {run});
        return row.next() ? RunSetting{row.text(), row.text(), {row.text(), row.text()}} : RunSetting();
    });
}

Result<std::vector<TimeSeries>> Measurements::benchmarks()
{
    return m_database->read([&] {
        return readTimeSeries(
            m_database->query("SELECT source, name, '', '', host, hardware, megahertz, 0, started, git_commit,"
                              " median_ns, 0, 0, 1, 0 FROM benchmarks ORDER BY 1, 2, started"));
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
        return rows.all([](Rows& row) {
            return Block{.stepsBefore = row.count(),
                         .steps = row.count(),
                         .episodesBefore = row.count(),
                         .episodes = row.count(),
                         .packed = row.text()};
        });
    });
}

Result<> Measurements::setConditions(std::int64_t run, const std::set<std::string>& instruments,
                                     double referenceNanoseconds)
{
    return m_database->write([&] {
        m_database->execute(
            "UPDATE runs SET hardware = ?, instruments = ? WHERE id = ?",
            {thisMachine().hardware, join(std::vector(instruments.begin(), instruments.end()), ", "), run});
        m_database->execute("INSERT OR REPLACE INTO machine_speeds SELECT id, ?1 FROM runs WHERE id = ?2 AND ?1 > 0",
                            {referenceNanoseconds, run});
    });
}

std::size_t addBenchmarks(Database& database, const std::string& report, std::span<const TimeSeries> benchmarks)
{
    std::size_t added = 0;
    const std::int64_t started
        = benchmarks.empty() ? 0 : freeMoment(database, benchmarks[0].name, benchmarks[0].times[0].started);
    for (const TimeSeries& series : benchmarks) {
        const MeasuredTime& time = series.times.front();
        const Machine& machine = *time.machine;
        added += database.execute("INSERT OR IGNORE INTO benchmarks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                                  {series.name, report, series.owner, started, machine.host, time.commit,
                                   time.medianNanoseconds, machine.hardware, machine.megahertz});
    }
    return added;
}

} // namespace covey
