#include "core/features/team/roster.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/features/author/json_path.h"
#include "core/features/ranking/test_history.h"
#include "core/features/suite/suite.h"
#include "core/features/team/protocol/priority.h"
#include "core/features/team/protocol/shards.h"
#include "core/features/team/rules.h"
#include "core/features/workspace/agent_files.h"
#include "core/features/workspace/load_agent.h"
#include "core/history/code_store.h"
#include "core/history/team_store.h"
#include "core/model/trace/trace_file.h"
#include "core/runtime/inputs/input_check.h"

#include <QCryptographicHash>

#include <filesystem>

namespace covey {
namespace {

/// What a run is taken to last when there is neither a record nor a cap in seconds.
constexpr double guessedAgentSeconds = 10;
constexpr double guessedTestSeconds = 0.1;

struct Applicant {
    Recruit recruit;
    team::Member member;
    team::Participant participant;
    MemberMemory memory;
    TestCase testCase{.chance = 0.5, .isNew = true};

    bool isTimed() const { return memory.seconds || (!testCase.isNew && !memory.hasRun); }
};

std::string canonicalPath(const std::string& path)
{
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
}

class Assembler {
public:
    Assembler(const TeamOptions& options, RunControl& control)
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
            enlist(file);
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
        for (const Applicant& applicant : m_applicants) {
            ids.emplace(applicant.member.name, ids.size());
        }
        for (Applicant& applicant : m_applicants) {
            brief(applicant, ids);
            m_roster.recruits.push_back(std::move(applicant.recruit));
            m_roster.members.push_back(std::move(applicant.member));
            m_roster.participants.push_back(std::move(applicant.participant));
        }
        m_roster.terms.workers = m_options.workers;
        // A helper's recorded runs may have had lower caps than its run and its errand have now.
        m_roster.terms.graceSeconds += 2 * m_options.seconds.value_or(0);
        m_roster.terms.interaction = m_options.interaction;
        return std::move(m_roster);
    }

private:
    void warn(Problem problem)
    {
        problem.severity = Severity::Warning;
        m_roster.problems.push_back(std::move(problem));
    }

    void enlist(const std::string& file)
    {
        const AgentCheck check = loadAgent(file);
        std::ranges::copy(check.problems, std::back_inserter(m_roster.problems));
        const std::string text = check.agent ? check.agent->source.text : readFile(file, agentSizeLimit).value_or("");
        Applicant applicant{.recruit = {check.agent},
                            .participant = {.file = canonicalPath(file), .digest = digestOfAgentText(text)}};
        team::Member& member = applicant.member;
        if (!check.agent) {
            const Json root = parseJson(text).value_or(Json());
            const std::string name = stringOf(root.find("name"));
            member.name = toValidUtf8(name.empty() ? std::filesystem::path(file).stem().stem().string() : name);
            member.breakdown = message("Its file has a mistake: %1",
                                       std::ranges::find(check.problems, Severity::Error, &Problem::severity)->message);
            m_applicants.push_back(std::move(applicant));
            return;
        }
        const Willingness willingness = check.agent->willingness.value_or(Willingness());
        member = {.name = check.agent->name,
                  .sliders = {willingness.ask, willingness.give, willingness.urgency, willingness.dedication},
                  .askWhen = ruleOf(check.agent, willingness.askWhen),
                  .giveWhen = ruleOf(check.agent, willingness.giveWhen),
                  .target = m_roster.namer.targetOf(*check.agent)};
        const auto tests = isSuite(*check.agent) ? listSuite(*check.agent, m_control) : std::vector<std::string>();
        if (!tests && !m_control.isStopped()) {
            member.breakdown = message("Its tests cannot be listed: %1", tests.error().message);
        }
        if (!tests || !isSuite(*check.agent)) {
            m_applicants.push_back(std::move(applicant));
            return;
        }
        for (const std::string& test : *tests) {
            Applicant& added = m_applicants.emplace_back(applicant);
            added.recruit.test = test;
            added.member.name += "/" + test;
            added.member.isTest = true;
        }
    }

    Result<> checkNames()
    {
        if (m_applicants.empty()) {
            return fail({.message = message("there is no agent (NAME.agent.json) in this folder or below it"),
                         .file = m_options.folder});
        }
        std::map<std::string, const Applicant*> byName;
        for (const Applicant& applicant : m_applicants) {
            if (const auto [other, isNew] = byName.emplace(applicant.member.name, &applicant); !isNew) {
                return fail({.message = message("the name '%1' is also that of the agent in '%2'; rename one of them",
                                                applicant.member.name, other->second->participant.file),
                             .file = applicant.participant.file});
            }
        }
        for (const Applicant& applicant : m_applicants) {
            if (const std::string superior = superiorOf(applicant);
                !superior.empty() && !byName.contains(superior) && !applicant.member.isTest) {
                warn({.message = message("it reports to '%1', which is not in the team", superior),
                      .file = applicant.participant.file});
            }
        }
        return {};
    }

    static std::string superiorOf(const Applicant& applicant)
    {
        const std::shared_ptr<const Agent>& agent = applicant.recruit.agent;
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
        for (Applicant& applicant : m_applicants) {
            const bool isTest = applicant.member.isTest;
            const std::string& name = isTest ? applicant.recruit.test : applicant.member.name;
            const auto kind = isTest ? CodeSubject::Kind::Test : CodeSubject::Kind::Agent;
            (isTest ? tests : agents).push_back(name);
            applicant.memory = std::move((*memories)[applicant.member.name]);
            if (!applicant.memory.touches && subjects.contains({kind, name})) {
                applicant.memory.touches
                    = m_roster.namer.touchedIn(storedCoverage(history, kind, name).value_or(CodeCoverage()));
            }
        }
        const auto ofAgents = agentCases(history, agents, m_changed);
        const auto ofTests = ofAgents && !tests.empty() ? testCases(history, tests, m_changed) : ofAgents;
        if (!ofTests) {
            return fail(ofTests.error());
        }
        auto agent = ofAgents->begin();
        auto test = ofTests->begin();
        for (Applicant& applicant : m_applicants) {
            applicant.testCase = applicant.member.isTest ? *test++ : *agent++;
        }
        return {};
    }

    void estimateSeconds()
    {
        for (Applicant& applicant : m_applicants) {
            const double known = applicant.testCase.seconds;
            const double guess = !applicant.member.isTest ? m_options.seconds.value_or(guessedAgentSeconds)
                : known > 0                               ? known
                                                          : guessedTestSeconds;
            applicant.member.seconds = applicant.member.breakdown
                ? 0
                : applicant.memory.seconds.value_or(applicant.isTimed() ? known : guess);
        }
    }

    void keepShard()
    {
        if (m_options.shard.count == 1) {
            return;
        }
        std::map<std::string, double> seconds;
        for (const Applicant& applicant : m_applicants) {
            seconds[applicant.member.name] = applicant.member.seconds;
        }
        if (m_options.historyPath) {
            seconds = joinShardRound(*m_options.historyPath, m_options.shard, seconds).value_or(seconds);
        }
        const std::map<std::string, std::uint32_t> plan = team::planShards(seconds, m_options.shard.count);
        std::vector<std::string> elsewhere;
        std::erase_if(m_applicants, [&](const Applicant& applicant) {
            const bool isElsewhere = plan.at(applicant.member.name) != m_options.shard.index;
            if (isElsewhere) {
                const team::Topics touches = applicant.memory.touches.value_or(team::Topics());
                elsewhere.insert(elsewhere.end(), touches.begin(), touches.end());
                m_roster.terms.hasStrangersElsewhere |= !applicant.memory.touches;
            }
            return isElsewhere;
        });
        m_roster.terms.elsewhere = team::toTopics(std::move(elsewhere));
    }

    void setBudget()
    {
        double everything = 0;
        for (const Applicant& applicant : m_applicants) {
            everything += applicant.member.seconds;
        }
        std::optional<double>& budget = m_roster.terms.budget;
        budget = m_options.budgetShare ? *m_options.budgetShare * everything : m_options.budgetSeconds;
        for (Applicant& applicant : m_applicants) {
            if (budget < everything && budget && !applicant.isTimed() && !applicant.member.isTest) {
                // Starting its target takes time too, and the last in line must still get its share.
                constexpr double shareForExploring = 0.7;
                applicant.member.seconds *= *budget / everything;
                applicant.recruit.mostSeconds = shareForExploring * applicant.member.seconds;
            }
        }
    }

    bool wasEdited(const Applicant& applicant) const
    {
        const std::shared_ptr<const Agent>& agent = applicant.recruit.agent;
        const std::optional<std::string> loaded = agent ? fileOfTarget(*agent) : std::nullopt;
        return (!applicant.memory.digest.empty() && applicant.memory.digest != applicant.participant.digest)
            || std::ranges::any_of(m_changed, [&](const std::string& file) {
                   return isSameSource(file, applicant.participant.file)
                       || (loaded && applicant.member.changed.empty() && isSameSource(file, *loaded));
               });
    }

    /// Absent if nothing that has changed can affect it.
    std::optional<Exposure> exposureOf(const Applicant& applicant)
    {
        const MemberMemory& memory = applicant.memory;
        if ((m_changed.empty() && !m_options.isUnchanged) || !applicant.recruit.agent) {
            return Exposure();
        }
        return memory.inputList ? m_check->exposureOf(*memory.inputList, memory.inputs, applicant.recruit.agent->source)
                                : Exposure{message("No run has shown all that it depends on.")};
    }

    /// Tells a member what it knows of itself and of its peers.
    void brief(Applicant& applicant, const std::map<std::string, team::MemberId>& ids)
    {
        team::Member& member = applicant.member;
        const MemberMemory& memory = applicant.memory;
        const team::Topics touches = memory.touches.value_or(team::Topics());
        const auto superior = ids.find(superiorOf(applicant));
        member.superior = superior != ids.end() ? superior->second : team::nobody;
        member.touches = memory.touches;
        member.changed = m_roster.namer.changedOf(touches, m_changed);
        if (applicant.recruit.agent) {
            member.purposes = m_roster.namer.purposesOf(*applicant.recruit.agent, touches);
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
                applicant.recruit.evidence.push_back(std::move(file->trace));
            }
        }
        if (Recruit& recruit = applicant.recruit; recruit.agent && !member.isTest && memory.inputList
            && m_options.measureCode && m_check->areCurrent(*memory.inputList, memory.inputs, recruit.agent->source)) {
            std::ranges::transform(memory.inputs, std::back_inserter(recruit.currentInputs),
                                   [&](std::uint32_t id) { return (*memory.inputList)[id]; });
        }
        const std::optional<Exposure> exposure = exposureOf(applicant);
        team::setPriority(member,
                          {.chance = applicant.testCase.chance,
                           .why = applicant.testCase.why,
                           .isDue = applicant.testCase.isDue,
                           .isNew = applicant.testCase.isNew && !memory.hasRun,
                           .failedLast = memory.failedLast,
                           .wasEdited = wasEdited(applicant),
                           .canRuleOutChange = !exposure,
                           .exposure = exposure ? exposure->why : Message(),
                           .usesChange = exposure && exposure->isCertain});
        team::Participant& participant = applicant.participant;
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
    std::vector<Applicant> m_applicants;
    std::optional<InputCheck> m_check;
};

} // namespace

Result<Roster> assembleTeam(const TeamOptions& options, RunControl& control)
{
    if (std::error_code ignored; !std::filesystem::is_directory(options.folder, ignored)) {
        return fail({.message = message("this is not a folder"), .file = options.folder});
    }
    return Assembler(options, control).assemble();
}

std::string digestOfAgentText(std::string_view text)
{
    return QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha256).toHex().toStdString();
}

} // namespace covey
