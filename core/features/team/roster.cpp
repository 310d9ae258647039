#include "core/features/team/roster.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/features/author/json_path.h"
#include "core/features/ranking/selector.h"
#include "core/features/run/make_runnable.h"
#include "core/features/team/protocol/priority.h"
#include "core/features/team/protocol/shards.h"
#include "core/features/workspace/agent_files.h"
#include "core/features/workspace/load_agent.h"
#include "core/history/code_store.h"
#include "core/history/stored_forms.h"
#include "core/history/team_store.h"
#include "core/model/trace/trace_file.h"
#include "core/runtime/inputs/input_check.h"

#include <algorithm>
#include <cassert>
#include <filesystem>

namespace covey {
namespace {

/// What a run is taken to last when there is neither a record nor a cap in seconds.
constexpr double guessedAgentSeconds = 10;
constexpr double guessedTestSeconds = 0.1;

/// All that is known of a member while the roster is built.
struct RosterEntry {
    MemberSetup setup;
    team::Member member;
    team::Participant participant;
    MemberMemory memory;
    RankedTest ranked{.chance = 0.5, .isNew = true};

    bool isTimed() const { return memory.seconds || (!ranked.isNew && !memory.hasRun); }
};

std::string canonicalPath(const std::string& path)
{
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
}

Value contextValue(const team::HelpContext& context)
{
    return Value::record({{"distance", Value::real(context.distance)},
                          {"budget_left", Value::real(context.budgetLeft)},
                          {"overlap", Value::real(context.overlap)},
                          {"changed", Value::boolean(context.touchesChange)},
                          {"work", Value::boolean(context.isForWork)},
                          {"escalated", Value::boolean(context.isEscalated)},
                          {"peer", Value::string(context.peer)},
                          {"peer_record", Value::real(context.record)},
                          {"peer_urgency", Value::real(context.peerUrgency)}});
}

/// Empty if the agent has no such rule. `lines` are its `ask_when` or its `give_when`.
team::Rule ruleOf(const std::shared_ptr<const Agent>& agent, const Code& lines)
{
    if (lines.empty()) {
        return {};
    }
    return [agent, lines](const team::HelpContext& context) -> Result<bool> {
        std::vector<Value> slots(std::max(agent->slots, agent->firstLocal() + 1));
        std::ranges::transform(agent->state, slots.begin(), &NamedValue::value);
        if (!agent->modes.empty()) {
            slots[agent->modeSlot()] = Value::string(agent->modes[0].name);
        }
        slots[agent->firstLocal()] = contextValue(context);
        Frame frame{slots.data()};
        try {
            return std::ranges::all_of(lines, [&](const Line& line) { return line.test(frame); });
        } catch (const EvaluationError& error) {
            return fail(error.message);
        } catch (const RequestFailed& failed) {
            return fail(failed.fault.message);
        }
    };
}

class RosterBuilder {
public:
    RosterBuilder(const TeamOptions& options, RunControl& control)
        : m_options(options)
        , m_control(control)
        , m_roster{TopicNamer(workspaceOf(options.folder))}
    {
        for (const std::string& file : options.changedFiles) {
            std::error_code ignored;
            m_changed.push_back(std::filesystem::exists(file, ignored)
                                    ? canonicalPath(file)
                                    : std::filesystem::path(file).lexically_normal().string());
        }
        m_check.emplace(InputDigests(workspaceOf(options.folder), options.historyPath.value_or("")), m_changed,
                        RunCaps{options.steps, options.seconds});
    }

    Result<Roster> assemble() &&
    {
        for (const std::string& file : agentFilesIn(m_options.folder)) {
            addAgentFile(file);
        }
        if (const Result<> distinct = checkNames(); !distinct) {
            return fail(distinct.error());
        }
        if (const Result<> recalled = m_options.historyPath ? recall(*m_options.historyPath) : Result<>(); !recalled) {
            warn(recalled.error());
        }
        estimateSeconds();
        keepShard();
        setBudget();
        std::map<std::string, team::MemberId> ids;
        for (const RosterEntry& entry : m_entries) {
            ids.emplace(entry.member.name, ids.size());
        }
        for (RosterEntry& entry : m_entries) {
            complete(entry, ids);
            m_roster.setups.push_back(std::move(entry.setup));
            m_roster.members.push_back(std::move(entry.member));
            m_roster.participants.push_back(std::move(entry.participant));
        }
        m_roster.settings.workers = m_options.workers;
        // A helper's recorded runs may have had lower caps than its run and its errand have now.
        m_roster.settings.graceSeconds += 2 * m_options.seconds.value_or(0);
        m_roster.settings.interaction = m_options.interaction;
        return std::move(m_roster);
    }

private:
    void warn(Problem problem)
    {
        problem.severity = Severity::Warning;
        m_roster.problems.push_back(std::move(problem));
    }

    void addAgentFile(const std::string& file)
    {
        const AgentCheck check = loadAgent(file);
        std::ranges::copy(check.problems, std::back_inserter(m_roster.problems));
        const std::string text = check.agent ? check.agent->source.text : readFile(file, agentSizeLimit).value_or("");
        RosterEntry entry{.setup = {check.agent},
                          .participant = {.file = canonicalPath(file), .digest = sha256Of(text)}};
        team::Member& member = entry.member;
        if (!check.agent) {
            const Json root = parseJson(text).value_or(Json());
            const std::string name = stringOf(root.find("name"));
            member.name = toValidUtf8(name.empty() ? std::filesystem::path(file).stem().stem().string() : name);
            member.problem = message("Its file has a mistake: %1", firstError(check.problems)->message);
            m_entries.push_back(std::move(entry));
            return;
        }
        const Willingness willingness = check.agent->willingness.value_or(Willingness());
        member = {.name = check.agent->name,
                  .sliders = {willingness.ask, willingness.give, willingness.urgency, willingness.dedication},
                  .askWhen = ruleOf(check.agent, willingness.askWhen),
                  .giveWhen = ruleOf(check.agent, willingness.giveWhen)};
        const Result<TestListing> listing = makeRunnable(check.agent, m_control)->listTests(false);
        if (listing && !listing->tests.empty()) {
            return addTests(entry, *listing);
        }
        if (listing) {
            member.target = m_roster.namer.targetOf(*check.agent);
        } else if (!m_control.isStopped()) {
            member.problem = message("Its tests cannot be listed: %1", listing.error().message);
        }
        m_entries.push_back(std::move(entry));
    }

    /// Each test is a member, with its suite's willingness.
    void addTests(const RosterEntry& suite, const TestListing& listing)
    {
        for (const std::string& test : listing.tests) {
            RosterEntry& added = m_entries.emplace_back(suite);
            added.setup.test = test;
            added.setup.sharesProcess = listing.sharesProcess;
            added.member.name += "/" + test;
            added.member.isTest = true;
        }
    }

    Result<> checkNames()
    {
        if (m_entries.empty()) {
            return fail({.message = message("there is no agent (NAME.agent.json) in this folder or below it"),
                         .file = m_options.folder});
        }
        std::map<std::string, const RosterEntry*> byName;
        for (const RosterEntry& entry : m_entries) {
            if (const auto [other, isNew] = byName.emplace(entry.member.name, &entry); !isNew) {
                return fail({.message = message("the name '%1' is also that of the agent in '%2'; rename one of them",
                                                entry.member.name, other->second->participant.file),
                             .file = entry.participant.file});
            }
        }
        for (const RosterEntry& entry : m_entries) {
            if (const std::string superior = superiorOf(entry);
                !superior.empty() && !byName.contains(superior) && !entry.member.isTest) {
                warn({.message = message("it reports to '%1', which is not in the team", superior),
                      .file = entry.participant.file});
            }
        }
        return {};
    }

    static std::string superiorOf(const RosterEntry& entry)
    {
        const std::shared_ptr<const Agent>& agent = entry.setup.agent;
        return agent && agent->willingness ? agent->willingness->reportsTo : "";
    }

    Result<> recall(const std::string& history)
    {
        auto memories = recallTeam(history);
        const auto measured = memories ? codeSubjects(history) : fail(memories.error());
        if (!measured) {
            return fail(measured.error());
        }
        std::set<std::pair<CodeSubject::Kind, std::string>> subjects;
        for (const CodeSubject& subject : *measured) {
            subjects.emplace(subject.kind, subject.name);
        }
        std::vector<std::string> agents;
        std::vector<std::string> tests;
        for (RosterEntry& entry : m_entries) {
            const bool isTest = entry.member.isTest;
            const std::string& name = isTest ? entry.setup.test : entry.member.name;
            const auto kind = isTest ? CodeSubject::Kind::Test : CodeSubject::Kind::Agent;
            (isTest ? tests : agents).push_back(name);
            entry.memory = std::move((*memories)[entry.member.name]);
            if (!entry.memory.touches && subjects.contains({kind, name})) {
                entry.memory.touches
                    = m_roster.namer.touchedIn(storedCoverage(history, kind, name).value_or(CodeCoverage()));
            }
        }
        const Result<Selector> ranked = Selector::load(history, {tests, agents, m_changed});
        if (!ranked) {
            return fail(ranked.error());
        }
        auto test = ranked->cases().begin();
        auto agent = test + std::ssize(tests);
        assert(ranked->cases().size() == m_entries.size());
        for (RosterEntry& entry : m_entries) {
            entry.ranked = entry.member.isTest ? *test++ : *agent++;
        }
        return {};
    }

    void estimateSeconds()
    {
        for (RosterEntry& entry : m_entries) {
            const double known = entry.ranked.seconds;
            const double forTest = known > 0 ? known : guessedTestSeconds;
            const double guess = entry.member.isTest ? forTest : m_options.seconds.value_or(guessedAgentSeconds);
            const double expected = entry.memory.seconds.value_or(entry.isTimed() ? known : guess);
            entry.member.seconds = entry.member.problem ? 0 : expected;
        }
    }

    void keepShard()
    {
        if (m_options.shard.count == 1) {
            return;
        }
        std::map<std::string, double> seconds;
        for (const RosterEntry& entry : m_entries) {
            seconds[entry.member.name] = entry.member.seconds;
        }
        if (m_options.historyPath) {
            seconds = joinShardRound(*m_options.historyPath, m_options.shard, seconds).value_or(seconds);
        }
        const std::map<std::string, std::uint32_t> plan = team::planShards(seconds, m_options.shard.count);
        std::vector<std::string> elsewhere;
        std::erase_if(m_entries, [&](const RosterEntry& entry) {
            const bool isElsewhere = plan.at(entry.member.name) != m_options.shard.index;
            if (isElsewhere) {
                const team::Topics touches = entry.memory.touches.value_or(team::Topics());
                elsewhere.insert(elsewhere.end(), touches.begin(), touches.end());
                m_roster.settings.hasUnknownElsewhere |= !entry.memory.touches;
            }
            return isElsewhere;
        });
        m_roster.settings.elsewhere = team::toTopics(std::move(elsewhere));
    }

    void setBudget()
    {
        double everything = 0;
        for (const RosterEntry& entry : m_entries) {
            everything += entry.member.seconds;
        }
        std::optional<double>& budget = m_roster.settings.budget;
        if (m_options.budget && !m_options.budget->isEverything()) {
            budget = m_options.budget->secondsOf(everything);
        }
        for (RosterEntry& entry : m_entries) {
            if (budget < everything && budget && !entry.isTimed() && !entry.member.isTest) {
                // Starting its target takes time too, and the last in line must still get its share.
                constexpr double shareForExploring = 0.7;
                entry.member.seconds *= *budget / everything;
                entry.setup.mostSeconds = shareForExploring * entry.member.seconds;
            }
        }
    }

    bool wasEdited(const RosterEntry& entry) const
    {
        const std::shared_ptr<const Agent>& agent = entry.setup.agent;
        const std::optional<std::string> loaded = agent ? fileOfTarget(*agent) : std::nullopt;
        return (!entry.memory.digest.empty() && entry.memory.digest != entry.participant.digest)
            || std::ranges::any_of(m_changed, [&](const std::string& file) {
                   return isSameSource(file, entry.participant.file)
                       || (loaded && entry.member.changed.empty() && isSameSource(file, *loaded));
               });
    }

    /// Absent if nothing that has changed can affect it.
    std::optional<Exposure> exposureOf(const RosterEntry& entry)
    {
        const MemberMemory& memory = entry.memory;
        if ((m_changed.empty() && !m_options.isUnchanged) || !entry.setup.agent) {
            return Exposure();
        }
        return memory.inputList ? m_check->exposureOf(*memory.inputList, memory.inputs, entry.setup.agent->source)
                                : Exposure{message("No run has shown all that it depends on.")};
    }

    /// Fills in what the history knows of a member and of its peers, and sets its priority.
    void complete(RosterEntry& entry, const std::map<std::string, team::MemberId>& ids)
    {
        team::Member& member = entry.member;
        const MemberMemory& memory = entry.memory;
        const team::Topics touches = memory.touches.value_or(team::Topics());
        const auto superior = ids.find(superiorOf(entry));
        member.superior = superior != ids.end() ? superior->second : team::nobody;
        member.touches = memory.touches;
        member.changed = m_roster.namer.changedOf(touches, m_changed);
        if (entry.setup.agent) {
            member.purposes = m_roster.namer.purposesOf(*entry.setup.agent, touches);
        }
        member.faulty = memory.faulty;
        member.distance = memory.distance;
        member.wasOutOfOrder = memory.wasOutOfOrder;
        for (const auto& [peer, record] : memory.records) {
            if (const auto id = ids.find(peer); id != ids.end()) {
                member.records[id->second] = record;
            }
        }
        for (const std::string& text : memory.evidence) {
            if (Result<TraceFile> file = readTraceFile(text)) {
                entry.setup.evidence.push_back(std::move(file->trace));
            }
        }
        if (MemberSetup& setup = entry.setup; setup.agent && !member.isTest && memory.inputList && m_options.measureCode
            && m_check->areCurrent(*memory.inputList, memory.inputs, setup.agent->source)) {
            std::ranges::transform(memory.inputs, std::back_inserter(setup.currentInputs),
                                   [&](std::uint32_t id) { return (*memory.inputList)[id]; });
        }
        const std::optional<Exposure> exposure = exposureOf(entry);
        team::setPriority(member,
                          {.chance = entry.ranked.chance,
                           .why = entry.ranked.why,
                           .isDue = entry.ranked.isDue,
                           .isNew = entry.ranked.isNew && !memory.hasRun,
                           .failedLast = memory.failedLast,
                           .wasEdited = wasEdited(entry),
                           .canRuleOutChange = !exposure,
                           .exposure = exposure ? exposure->why : Message(),
                           .usesChange = exposure && exposure->isCertain});
        team::Participant& participant = entry.participant;
        participant.name = member.name;
        participant.isTest = member.isTest;
        participant.sliders = member.sliders;
        participant.superior = member.superior;
        participant.target = member.target;
        participant.changed = member.changed;
        participant.purposes = member.purposes;
    }

    const TeamOptions& m_options;
    RunControl& m_control;
    Roster m_roster;
    std::vector<std::string> m_changed;
    std::vector<RosterEntry> m_entries;
    std::optional<InputCheck> m_check;
};

} // namespace

Result<Roster> assembleTeam(const TeamOptions& options, RunControl& control)
{
    if (std::error_code ignored; !std::filesystem::is_directory(options.folder, ignored)) {
        return fail({.message = message("this is not a folder"), .file = options.folder});
    }
    return RosterBuilder(options, control).assemble();
}

} // namespace covey
