#include "core/features/team/propose.h"

#include "core/features/author/json_path.h"
#include "core/features/team/protocol/member.h"
#include "core/features/team/regenerate.h"
#include "core/features/team/target_functions.h"
#include "core/features/team/topics.h"
#include "core/model/code/measured_code.h"
#include "core/model/value/value_text.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace covey {
namespace {

constexpr std::size_t mostGuesses = 2;
constexpr double leastSimilarity = 0.3;
constexpr double leastShareOfBest = 0.8;

std::set<std::string> letterPairs(std::string_view name)
{
    std::string letters = " ";
    for (const char letter : name) {
        if (letter != '_') {
            letters += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
        }
    }
    letters += ' ';
    std::set<std::string> pairs;
    for (std::size_t index = 0; index + 1 < letters.size(); ++index) {
        pairs.insert(letters.substr(index, 2));
    }
    return pairs;
}

/// From 0 to 1: how much of their spelling two names share.
double nameSimilarity(std::string_view first, std::string_view second)
{
    const std::set<std::string> some = letterPairs(first);
    const std::set<std::string> others = letterPairs(second);
    const auto shared = std::ranges::count_if(some, [&](const std::string& pair) { return others.contains(pair); });
    return 2.0 * static_cast<double>(shared) / static_cast<double>(some.size() + others.size());
}

/// The most similar first. If there is only one candidate, it is the guess however it is spelt.
std::vector<std::string> guessesFor(const std::string& name, std::vector<std::string> candidates)
{
    std::ranges::stable_sort(candidates, std::greater(),
                             [&](const std::string& candidate) { return nameSimilarity(name, candidate); });
    if (candidates.size() > 1) {
        const double least = std::max(leastSimilarity, leastShareOfBest * nameSimilarity(name, candidates[0]));
        std::erase_if(candidates,
                      [&](const std::string& candidate) { return nameSimilarity(name, candidate) < least; });
    }
    candidates.resize(std::min(candidates.size(), mostGuesses));
    return candidates;
}

class Proposer {
public:
    using Kind = team::ProposedEdit::Kind;

    explicit Proposer(const RunReport& report)
        : m_report(report)
        , m_agent(*report.agent)
        , m_root(parseJson(m_agent.source.text).value_or(Json()))
    {
    }

    std::vector<team::ProposedEdit> proposals;

    void add(Kind kind, const Message& summary, std::string subject = {}, std::string value = {})
    {
        team::ProposedEdit proposal{kind, summary.text(), std::move(subject), std::move(value)};
        if (std::ranges::count(proposals, proposal) == 0) {
            proposals.push_back(std::move(proposal));
        }
    }

    void repairTarget()
    {
        // Every driver words a missing function in this way.
        static const QRegularExpression missing(R"(has no (?:\w+ )*'(\w+)')");
        const QString problem = QString::fromStdString(m_report.problem.value_or(Problem()).message.text());
        const std::string function = missing.match(problem).captured(1).toStdString();
        if (mentionsFunction(m_root, function)) {
            replaceFunction(function);
        } else if (!fileOfTarget(m_agent)) {
            findMovedFile("library");
            findMovedFile("module");
        }
    }

    void repairGoal(std::uint32_t index)
    {
        const Goal& goal = m_agent.goals[index];
        const GoalProgress& progress = *progressOf(m_report, index);
        const std::string subject = toJson(fromJson(*(JsonPath("purpose") / "goals" / index).in(m_root)));
        const std::string name
            = std::string(goalTypeName(goal.type)) + (progress.expression.empty() ? "" : " ") + progress.expression;
        if (!goal.of.empty() && m_report.code) {
            callUnreachedCode(goal);
        }
        if (progress.total == 0) {
            std::ranges::for_each(m_report.warnings, [&](const Message& warning) { add(Kind::Advice, warning); });
        } else if (const std::uint64_t percent = 100 * progress.covered / progress.total; percent > 0) {
            add(Kind::LowerGoal, message("Lower the goal '%1' to the %2% that it reaches.", name, percent), subject,
                shortestDecimal(static_cast<double>(percent) / 100));
        }
        add(Kind::DropGoal, message("Drop the goal '%1'.", name), subject);
    }

    /// Puts the part in place of the offer's name in each proposal to add a command, or withdraws the proposal.
    void draftCommands()
    {
        std::set<std::string> wanted;
        for (const team::ProposedEdit& proposal : proposals) {
            if (proposal.kind == Kind::AddCommand) {
                wanted.insert(proposal.value);
            }
        }
        const std::map<std::string, Value> parts
            = wanted.empty() ? std::map<std::string, Value>() : m_functions->partsFor(wanted);
        std::erase_if(proposals, [&](const team::ProposedEdit& proposal) {
            return proposal.kind == Kind::AddCommand && !parts.contains(proposal.value);
        });
        for (team::ProposedEdit& proposal : proposals) {
            if (proposal.kind == Kind::AddCommand) {
                proposal.value = toJson(parts.at(proposal.value));
            }
        }
    }

private:
    const std::map<std::string, Offer>& functions()
    {
        return (m_functions ? *m_functions : m_functions.emplace(m_agent)).offers();
    }

    /// A method is offered as "Class.method", and called by its last part.
    static std::string calledName(const std::string& offered) { return offered.substr(offered.rfind('.') + 1); }

    void addCommandFor(const std::string& name)
    {
        for (const auto& [offered, offer] : functions()) {
            if (calledName(offered) == name && offer.isSuggested() && !mentionsFunction(m_root, name)) {
                return add(Kind::AddCommand, message("Add a command that calls '%1'.", name), name, offered);
            }
        }
    }

    void replaceFunction(const std::string& function)
    {
        std::vector<std::string> unused;
        for (const auto& [offered, offer] : functions()) {
            if (!mentionsFunction(m_root, calledName(offered))) {
                unused.push_back(calledName(offered));
            }
        }
        const std::vector<std::string> guesses = guessesFor(function, team::toTopics(std::move(unused)));
        for (const std::string& guess : guesses) {
            add(Kind::RenameFunction, message("Call '%2' instead of '%1', which is gone.", function, guess), function,
                guess);
        }
        add(Kind::RemoveFunction, message("Remove the commands that call '%1'.", function), function);
        std::ranges::for_each(guesses, [this](const std::string& guess) { addCommandFor(guess); });
    }

    void findMovedFile(const char* setting)
    {
        const QString named = QString::fromStdString(stringOf(m_agent.target.settings.find(setting)));
        const QFileInfo wanted(QDir(QString::fromStdString(m_agent.source.folder)), named);
        if (wanted.suffix().isEmpty()) {
            return;
        }
        std::vector<std::string> beside;
        for (const QString& file : wanted.dir().entryList({"*." + wanted.suffix()}, QDir::Files)) {
            beside.push_back(file.toStdString());
        }
        const std::string folder = named.chopped(wanted.fileName().size()).toStdString();
        for (const std::string& guess : guessesFor(wanted.fileName().toStdString(), std::move(beside))) {
            const std::string path = (folder.empty() ? "./" : folder) + guess;
            add(Kind::SetTarget, message("Load '%2' instead of '%1', which is gone.", named.toStdString(), path),
                setting, path);
        }
    }

    void callUnreachedCode(const Goal& goal)
    {
        CodeScope scope = CodeScope::parse(goal.of, m_agent.source.folder);
        const CodeCoverage within = scope.of(m_report.code->coverage);
        for (const FileCoverage& file : within.files) {
            for (const FunctionCount& function : file.functions) {
                if (function.count == 0) {
                    addCommandFor(calledName(function.name));
                }
            }
        }
        const std::string gone = std::exchange(scope.function, {});
        if (!within.files.empty() || gone.empty()) {
            return;
        }
        std::vector<std::string> names;
        for (const FileCoverage& file : scope.of(m_report.code->coverage).files) {
            std::ranges::transform(file.functions, std::back_inserter(names), &FunctionCount::name);
        }
        for (const std::string& guess : guessesFor(gone, std::move(names))) {
            add(Kind::RenameFunction, message("Cover '%2' instead of '%1', which is gone.", gone, guess), gone, guess);
        }
    }

    const RunReport& m_report;
    const Agent& m_agent;
    Json m_root;
    std::optional<TargetFunctions> m_functions;
};

void proposeOtherWillingness(Proposer& proposer, const team::Cycle& cycle, team::MemberId member)
{
    std::set<std::uint32_t> requests;
    for (const team::Event& event : cycle.events) {
        if (event.member == member && team::isRequestForWork(event.act)) {
            requests.insert(event.request);
        } else if (event.act == team::Act::Refuse && event.peer == member && requests.contains(event.request)) {
            proposer.add(
                Proposer::Kind::Advice,
                message("Let '%1' give more help: its runs touch that code.", cycle.members[event.member].name));
        }
    }
    const double usual = team::Sliders().ask;
    if (requests.empty() && cycle.members.size() > 1 && cycle.members[member].sliders.ask < usual) {
        proposer.add(Proposer::Kind::RaiseAsk, message("Raise its 'ask' to %1, so that it asks for help.", usual), {},
                     shortestDecimal(usual));
    }
}

} // namespace

std::vector<team::ProposedEdit> proposeEdits(const team::Cycle& cycle, team::MemberId member, const RunReport* report)
{
    const team::Standing& standing = cycle.members[member].standing;
    std::vector<team::ProposedEdit> proposals;
    if (report != nullptr) {
        Proposer proposer(*report);
        std::set<std::uint32_t> goals;
        std::ranges::transform(standing.gaps, std::inserter(goals, goals.end()), &team::Gap::goal);
        if (report->verdict == Verdict::OutOfOrder) {
            proposer.repairTarget();
        } else if (!goals.empty()) {
            proposeOtherWillingness(proposer, cycle, member);
        }
        for (const std::uint32_t goal : goals) {
            proposer.repairGoal(goal);
        }
        proposer.draftCommands();
        proposals = std::move(proposer.proposals);
    }
    if (proposals.empty()) {
        proposals.push_back({.summary = message("Mend the agent or its target, and run the team again.").text()});
    }
    return proposals;
}

} // namespace covey
