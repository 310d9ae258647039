#include "core/history/team_rows.h"

#include "core/base/text.h"
#include "core/history/team_inputs.h"
#include "core/model/value/value_text.h"
#include "core/results/stored_run.h"

#include <filesystem>

namespace covey {
namespace {

[[noreturn]] void refuseTeamRows()
{
    throw Refusal{message("a stored run of the team is damaged")};
}

template <typename Enum> Enum enumNamed(std::span<const char* const> names, std::string_view name)
{
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        refuseTeamRows();
    }
    return static_cast<Enum>(found - names.begin());
}

/// Absent for no name.
std::optional<Verdict> memberVerdictNamed(std::string_view name)
{
    if (name.empty()) {
        return std::nullopt;
    }
    const RunStatus status = runStatusNamed(name).value_or(Unfinished::Interrupted);
    if (!std::holds_alternative<Verdict>(status)) {
        refuseTeamRows();
    }
    return std::get<Verdict>(status);
}

std::vector<Json> storedItems(const std::string& json)
{
    Result<Json> list = parseJson(json);
    if (!list || !list->isArray()) {
        refuseTeamRows();
    }
    return std::move(list->children);
}

const Json& storedField(const Json& object, std::string_view key)
{
    const Json* found = object.find(key);
    if (found == nullptr) {
        refuseTeamRows();
    }
    return *found;
}

std::vector<std::string> stringsIn(std::span<const Json> items)
{
    std::vector<std::string> strings;
    std::ranges::transform(items, std::back_inserter(strings), &Json::string);
    return strings;
}

template <typename Item, typename Spell> std::string arrayText(const std::vector<Item>& items, const Spell& spell)
{
    std::vector<std::string> spelt;
    std::ranges::transform(items, std::back_inserter(spelt), spell);
    return "[" + join(spelt, ",") + "]";
}

std::string stringsText(const std::vector<std::string>& strings)
{
    return arrayText(strings, quoteJson);
}

std::string gapsText(const team::Gaps& gaps)
{
    return arrayText(gaps, [](const team::Gap& gap) {
        return R"({"name":)" + quoteJson(gap.name) + R"(,"topic":)" + quoteJson(gap.topic) + R"(,"goal":)"
            + std::to_string(gap.goal) + R"(,"slack":)" + std::to_string(gap.slack) + "}";
    });
}

team::Gaps storedGaps(const std::string& json)
{
    team::Gaps gaps;
    std::ranges::transform(storedItems(json), std::back_inserter(gaps), [](const Json& gap) {
        return team::Gap{storedField(gap, "name").string, storedField(gap, "topic").string,
                         static_cast<std::uint32_t>(storedField(gap, "goal").integer),
                         static_cast<std::uint32_t>(storedField(gap, "slack").integer)};
    });
    return gaps;
}

std::string proposalsText(const std::vector<team::ProposedEdit>& proposals)
{
    return arrayText(proposals, [](const team::ProposedEdit& proposal) {
        return R"({"kind":)" + quoteJson(team::proposalKindNames.at(static_cast<std::size_t>(proposal.kind)))
            + R"(,"summary":)" + quoteJson(proposal.summary) + R"(,"subject":)" + quoteJson(proposal.subject)
            + R"(,"value":)" + quoteJson(proposal.value) + "}";
    });
}

std::vector<team::ProposedEdit> storedProposals(const std::string& json)
{
    std::vector<team::ProposedEdit> proposals;
    std::ranges::transform(storedItems(json), std::back_inserter(proposals), [](const Json& proposal) {
        return team::ProposedEdit{
            enumNamed<team::ProposedEdit::Kind>(team::proposalKindNames, storedField(proposal, "kind").string),
            storedField(proposal, "summary").string, storedField(proposal, "subject").string,
            storedField(proposal, "value").string};
    });
    return proposals;
}

std::string scoreText(const team::WillingnessScore& score)
{
    Value factors = Value::record({{"level", Value::real(score.level)}});
    for (std::size_t index = 0; index < team::factorNames.size(); ++index) {
        factors.editMap().set(Value::string(team::factorNames[index]), Value::real(score.factors[index]));
    }
    return toJson(factors);
}

std::optional<team::WillingnessScore> storedScore(const std::string& json)
{
    if (json.empty()) {
        return std::nullopt;
    }
    const Json factors = parseJson(json).value_or(Json());
    team::WillingnessScore score{storedField(factors, "level").number};
    for (std::size_t index = 0; index < team::factorNames.size(); ++index) {
        score.factors[index] = storedField(factors, team::factorNames[index]).number;
    }
    return score;
}

std::string evidenceText(const std::vector<team::Evidence>& evidence)
{
    return arrayText(evidence, [](const team::Evidence& piece) {
        return R"({"closes":)" + stringsText(piece.closes) + R"(,"trace":)" + quoteJson(piece.trace) + "}";
    });
}

Cell memberCell(team::MemberId member)
{
    return member == team::nobody ? Cell(nullptr) : Cell(member);
}

/// If the file does not exist, `origin` came from another checkout, and the path from its folder holds here too.
std::string storedMemberFile(const std::string& file, Database& database, Database& origin)
{
    std::error_code ignored;
    const std::filesystem::path path = file;
    return path.lexically_proximate(exists(path, ignored) ? database.folder() : origin.folder());
}

void insertMember(Database& database, std::int64_t id, std::size_t number, const team::Participant& member,
                  Database& origin)
{
    const team::Standing& standing = member.standing;
    const team::Sliders& sliders = member.sliders;
    Rows run = origin.query("SELECT uuid FROM runs WHERE id = ?", {member.run.value_or(0)});
    database.execute("INSERT INTO team_members VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
                     {id,
                      number,
                      toValidUtf8(member.name),
                      storedMemberFile(member.file, database, origin),
                      member.digest,
                      member.isTest,
                      sliders.ask,
                      sliders.give,
                      sliders.urgency,
                      sliders.dedication,
                      memberCell(member.superior),
                      member.target,
                      stringsText(member.changed),
                      stringsText(member.purposes),
                      member.touches ? Cell(stringsText(*member.touches)) : Cell(nullptr),
                      team::lifeStateNames.at(static_cast<std::size_t>(standing.state)),
                      standing.ending ? Cell(verdictName(*standing.ending)) : Cell(nullptr),
                      toValidUtf8(standing.why),
                      standing.ownSeconds,
                      standing.seconds,
                      gapsText(standing.missed),
                      gapsText(standing.gaps),
                      standing.ownDistance,
                      standing.distance,
                      standing.wasCutShort,
                      stringsText(standing.faults),
                      proposalsText(member.proposals),
                      run.next() ? Cell(run.text()) : Cell(nullptr),
                      member.touches && member.inputs ? Cell(inputIdsText(*member.inputs)) : Cell(nullptr)});
    for (const auto& [helper, record] : standing.records) {
        database.execute("INSERT INTO team_help VALUES (?, ?, ?, ?, ?)",
                         {id, number, helper, record.asked, record.helped});
    }
}

void selectMembers(Database& database, team::Cycle& cycle)
{
    Rows rows = database.query(
        "SELECT name, m.file, digest, is_test, ask, give, urgency, dedication, ifnull(superior, -1), target, changed,"
        " purposes, touches, inputs, state, m.verdict, why, own_seconds, m.seconds, missed, gaps, own_distance,"
        " distance, cut_short, faults, proposals, runs.id FROM team_members AS m LEFT JOIN runs ON uuid = run"
        " WHERE team_run = ? ORDER BY number",
        {cycle.id});
    const std::filesystem::path folder = database.folder();
    while (rows.next()) {
        team::Participant member{rows.text(),
                                 (folder / rows.text()).lexically_normal(),
                                 rows.text(),
                                 rows.flag(),
                                 {rows.real(), rows.real(), rows.real(), rows.real()},
                                 static_cast<team::MemberId>(rows.integer()),
                                 rows.text(),
                                 team::toTopics(storedStrings(rows.text())),
                                 team::toTopics(storedStrings(rows.text()))};
        if (const std::string touches = rows.text(); !touches.empty()) {
            member.touches = team::toTopics(storedStrings(touches));
        }
        member.inputs = storedInputIds(rows.text());
        const auto state = enumNamed<team::LifeState>(team::lifeStateNames, rows.text());
        const std::string verdict = rows.text();
        member.standing = {state,
                           memberVerdictNamed(verdict),
                           rows.text(),
                           rows.real(),
                           rows.real(),
                           storedGaps(rows.text()),
                           storedGaps(rows.text()),
                           rows.real(),
                           rows.real(),
                           rows.flag(),
                           storedStrings(rows.text())};
        member.proposals = storedProposals(rows.text());
        if (const std::int64_t run = rows.integer(); run > 0) {
            member.run = run;
        }
        cycle.members.push_back(std::move(member));
    }
}

team::MemberId memberIn(const team::Cycle& cycle, std::int64_t number)
{
    if (number < 0 || number >= std::ssize(cycle.members)) {
        refuseTeamRows();
    }
    return static_cast<team::MemberId>(number);
}

void selectEvents(Database& database, team::Cycle& cycle)
{
    Rows rows = database.query("SELECT time, kind, form, member, ifnull(peer, -1), request, state, ask, give, why, "
                               "about, seconds, factors, ifnull(evidence, '[]') FROM team_events WHERE team_run = ? "
                               "ORDER BY number",
                               {cycle.id});
    while (rows.next()) {
        const double time = rows.real();
        const std::string kind = rows.text();
        const std::optional<team::Act> act = team::actNamed(kind, rows.text());
        const team::MemberId member = memberIn(cycle, rows.integer());
        const std::int64_t peer = rows.integer();
        if (!act || (isMessage(*act) && !isBroadcast(*act) && peer < 0)) {
            refuseTeamRows();
        }
        cycle.events.push_back({time, *act, member, peer < 0 ? team::nobody : memberIn(cycle, peer),
                                static_cast<std::uint32_t>(rows.integer()),
                                enumNamed<team::LifeState>(team::lifeStateNames, rows.text()), rows.real(), rows.real(),
                                rows.text(), storedStrings(rows.text()), rows.real(), storedScore(rows.text()),
                                storedEvidence(rows.text())});
    }
}

} // namespace

std::vector<std::string> storedStrings(const std::string& json)
{
    return stringsIn(storedItems(json));
}

std::vector<team::Evidence> storedEvidence(const std::string& json)
{
    std::vector<team::Evidence> evidence;
    std::ranges::transform(storedItems(json), std::back_inserter(evidence), [](const Json& piece) {
        return team::Evidence{storedField(piece, "trace").string, stringsIn(storedField(piece, "closes").children)};
    });
    return evidence;
}

std::int64_t insertTeamRun(Database& database, const team::Cycle& cycle, const std::string& uuid, Database& origin)
{
    database.execute("INSERT INTO team_runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     {uuid, cycle.started, cycle.seconds, cycle.budget, cycle.spent, cycle.shard.index,
                      cycle.shard.count, cycle.interaction, cycle.wasStopped, stringsText(cycle.changedFiles),
                      inputListText(cycle.inputs)});
    const std::int64_t id = database.connection().getLastInsertRowid();
    for (std::size_t number = 0; const team::Participant& member : cycle.members) {
        insertMember(database, id, number++, member, origin);
    }
    for (std::size_t number = 0; const team::Event& event : cycle.events) {
        database.execute("INSERT INTO team_events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                         {id, number++, event.time, nameOf(event.act).kind, nameOf(event.act).form, event.member,
                          memberCell(event.peer), event.request,
                          team::lifeStateNames.at(static_cast<std::size_t>(event.state)), event.ask, event.give,
                          toValidUtf8(event.why), stringsText(event.about), event.seconds,
                          event.score ? Cell(scoreText(*event.score)) : Cell(nullptr),
                          event.evidence.empty() ? Cell(nullptr) : Cell(evidenceText(event.evidence))});
    }
    forgetOlderTouches(database);
    return id;
}

team::CycleSummary readTeamRun(Rows& row)
{
    team::CycleSummary summary{row.integer(), row.integer(), row.real()};
    const bool hasBudget = row.flag();
    const double budget = row.real();
    summary.budget = hasBudget ? std::optional(budget) : std::nullopt;
    summary.spent = row.real();
    summary.shard = {static_cast<std::uint32_t>(row.integer()), static_cast<std::uint32_t>(row.integer())};
    summary.interaction = row.flag();
    summary.wasStopped = row.flag();
    summary.changedFiles = storedStrings(row.text());
    return summary;
}

team::CycleTally selectTally(Database& database, const team::CycleSummary& run)
{
    team::CycleTally tally{.wasStopped = run.wasStopped};
    Rows rows = database.query("SELECT state, verdict, iif(why = ?, why, ''), is_test, count(*) FROM team_members"
                               " WHERE team_run = ? GROUP BY 1, 2, 3, 4",
                               {team::ruledOutReason().text(), run.id});
    while (rows.next()) {
        const team::Standing standing{enumNamed<team::LifeState>(team::lifeStateNames, rows.text()),
                                      memberVerdictNamed(rows.text()), rows.text()};
        const bool isTest = rows.flag();
        tally.add(standing, isTest, rows.count());
    }
    return tally;
}

team::Cycle selectTeamRun(Database& database, std::int64_t id, TeamDetail detail)
{
    Rows row = database.query(std::string("SELECT ") + teamRunColumns + ", inputs FROM team_runs WHERE id = ?", {id});
    if (!row.next()) {
        throw Refusal{message("there is no run %1 of the team", id)};
    }
    team::Cycle cycle{readTeamRun(row)};
    cycle.inputs = storedInputList(row.text());
    selectMembers(database, cycle);
    for (const team::Participant& member : cycle.members) {
        if (member.superior != team::nobody) {
            memberIn(cycle, member.superior);
        }
    }
    for (Rows help = database.query("SELECT asker, helper, asked, helped FROM team_help WHERE team_run = ?", {id});
         help.next();) {
        team::HelpRecords& records = cycle.members[memberIn(cycle, help.integer())].standing.records;
        team::HelpRecord& record = records[memberIn(cycle, help.integer())];
        record = {static_cast<std::uint32_t>(help.integer()), static_cast<std::uint32_t>(help.integer())};
    }
    if (detail == TeamDetail::Events) {
        selectEvents(database, cycle);
    }
    return cycle;
}

} // namespace covey
