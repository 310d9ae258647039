#include "core/features/team/topics.h"

#include "core/base/text.h"
#include "core/features/author/json_path.h"
#include "core/model/code/code_goals.h"
#include "core/model/code/measured_code.h"

#include <cmath>
#include <filesystem>

namespace covey {
namespace {

std::string requirementTopic(const std::string& requirement)
{
    return "requirement " + requirement;
}

team::Topics requirementsMetIn(const RunReport& report)
{
    std::vector<std::string> met;
    for (std::size_t command = 0; command < report.counts.commands.size(); ++command) {
        if (report.counts.commands[command] > 0) {
            std::ranges::copy(report.agent->commands[command].requirements, std::back_inserter(met));
        }
    }
    return team::toTopics(std::move(met));
}

std::string expressionOf(const Goal& goal)
{
    std::vector<std::string> sources;
    std::ranges::transform(goal.expression, std::back_inserter(sources), &Line::source);
    return join(sources, " && ");
}

bool statesItsGoals(const Agent& agent)
{
    const Result<Json> root = parseJson(agent.source.text);
    return root && !itemsOf((JsonPath("purpose") / "goals").in(*root)).empty();
}

} // namespace

std::optional<std::string> fileOfTarget(const Agent& agent)
{
    for (const char* setting : {"library", "module"}) {
        std::error_code ignored;
        const auto path = std::filesystem::path(agent.source.folder) / stringOf(agent.target.settings.find(setting));
        if (is_regular_file(path, ignored)) {
            return weakly_canonical(path, ignored);
        }
    }
    return std::nullopt;
}

const GoalProgress* progressOf(const RunReport& report, std::size_t goal)
{
    const std::span<const Goal> goals = report.agent->goals;
    auto earlier = std::ranges::count(goals.first(goal), goals[goal].type, &Goal::type);
    const auto found = std::ranges::find_if(report.goals, [&](const GoalProgress& progress) {
        return progress.type == goals[goal].type && earlier-- == 0;
    });
    return found != report.goals.end() && goals[goal].type <= Goal::Type::Reach ? &*found : nullptr;
}

std::string TopicNamer::nameOfFile(const std::string& path) const
{
    return path.starts_with(m_workspace + "/") ? path.substr(m_workspace.size() + 1) : path;
}

std::string TopicNamer::targetOf(const Agent& agent) const
{
    if (agent.target.driver.empty()) {
        return {};
    }
    if (const std::optional<std::string> file = fileOfTarget(agent)) {
        return agent.target.driver + " " + nameOfFile(*file);
    }
    for (const char* setting : {"library", "sources", "module", "command", "start", "base_url"}) {
        if (const Json* value = agent.target.settings.find(setting)) {
            return agent.target.driver + " " + join(stringsOf(value), " ");
        }
    }
    return agent.target.driver;
}

std::string TopicNamer::reachTopic(const Agent& agent, const std::string& expression) const
{
    const std::string target = targetOf(agent);
    return expression + " (" + (target.empty() ? "model" : target) + ")";
}

team::Topics TopicNamer::touchedIn(const CodeCoverage& coverage) const
{
    std::vector<std::string> topics;
    for (const FileCoverage& file : coverage.files) {
        if (file.totals().linesHit == 0) {
            continue;
        }
        const std::string name = nameOfFile(file.path);
        topics.push_back(name);
        const std::size_t before = topics.size();
        for (const FunctionCount& function : file.functions) {
            if (function.count > 0) {
                topics.push_back(name + ":" + function.name);
            }
        }
        // The code of a file that is outside all functions counts as one.
        if (topics.size() == before) {
            topics.push_back(name + ":");
        }
    }
    return team::toTopics(std::move(topics));
}

team::Topics TopicNamer::touchedBy(const RunReport& report) const
{
    std::vector<std::string> topics = report.code ? touchedIn(report.code->coverage) : team::Topics();
    std::ranges::transform(requirementsMetIn(report), std::back_inserter(topics), requirementTopic);
    for (const GoalProgress& goal : report.goals) {
        if (goal.type == Goal::Type::Reach && goal.met) {
            topics.push_back(reachTopic(*report.agent, goal.expression));
        }
    }
    return team::toTopics(std::move(topics));
}

team::Topics TopicNamer::purposesOf(const Agent& agent, const team::Topics& touches) const
{
    std::vector<std::string> purposes;
    std::ranges::transform(agent.requirements, std::back_inserter(purposes), requirementTopic);
    for (const Goal& goal : agent.goals) {
        if (goal.type == Goal::Type::Reach) {
            purposes.push_back(reachTopic(agent, expressionOf(goal)));
        } else if (isCodeGoal(goal.type)) {
            const CodeScope scope = CodeScope::parse(goal.of, agent.source.folder);
            std::ranges::copy_if(touches, std::back_inserter(purposes), [&](const std::string& topic) {
                const std::optional<std::string> file = team::fileOfFunction(touches, topic);
                const bool isNamed = scope.function.empty() || topic.ends_with(":" + scope.function)
                    || topic.ends_with("." + scope.function);
                return file && isNamed && !scope.pick({(std::filesystem::path(m_workspace) / *file).native()}).empty();
            });
        }
    }
    return team::toTopics(std::move(purposes));
}

team::Topics TopicNamer::changedOf(const team::Topics& touches, std::span<const std::string> files) const
{
    team::Topics changed;
    std::ranges::copy_if(touches, std::back_inserter(changed), [&](const std::string& topic) {
        const std::optional<std::string> file = team::fileOfFunction(touches, topic);
        return file && std::ranges::any_of(files, [&](const std::string& other) {
                   return isSameSource((std::filesystem::path(m_workspace) / *file).native(), other);
               });
    });
    return changed;
}

void TopicNamer::addCodeGaps(Shortfall& shortfall, const RunReport& report, std::uint32_t goal,
                             const team::Topics& knownTopics) const
{
    const Goal& wanted = report.agent->goals[goal];
    const CodeCoverage scope = CodeScope::parse(wanted.of, report.agent->source.folder).of(report.code->coverage);
    const CodeUnit unit = wanted.type == Goal::Type::Lines ? CodeUnit::Lines : CodeUnit::Branches;
    for (const CodePoint& point : pointsOf(scope, unit, Reached::No)) {
        const std::string file = nameOfFile(point.file);
        const std::string function = file + ":" + point.function;
        const std::string name
            = file + ":" + std::to_string(point.line) + (point.branch > 0 ? "#" + std::to_string(point.branch) : "");
        shortfall.gaps.push_back({name, team::holds(knownTopics, function) ? function : file, goal});
        shortfall.gapTargets[name] = {.kind = GapTarget::Kind::Code, .point = point};
    }
}

Shortfall TopicNamer::shortfallOf(const RunReport& report, const team::Topics& knownTopics) const
{
    const Agent& agent = *report.agent;
    Shortfall shortfall;
    for (std::uint32_t index = 0; index < agent.goals.size(); ++index) {
        const Goal& goal = agent.goals[index];
        const GoalProgress* progress = progressOf(report, index);
        if (progress == nullptr || progress->met) {
            continue;
        }
        const auto total = static_cast<double>(progress->total);
        shortfall.distance += (total > 0 ? 1 - static_cast<double>(progress->covered) / total : 1)
            / static_cast<double>(agent.goals.size());
        const std::size_t before = shortfall.gaps.size();
        if (isCodeGoal(goal.type) && report.code) {
            addCodeGaps(shortfall, report, index, knownTopics);
        } else if (goal.type == Goal::Type::Requirements) {
            const team::Topics met = requirementsMetIn(report);
            for (const std::string& requirement : agent.requirements) {
                if (const std::string topic = requirementTopic(requirement); !team::holds(met, requirement)) {
                    shortfall.gaps.push_back({topic, topic, index});
                    shortfall.gapTargets[topic] = {.kind = GapTarget::Kind::Requirement, .subject = requirement};
                }
            }
        }
        for (team::Gap& gap : std::span(shortfall.gaps).subspan(before)) {
            gap.slack = static_cast<std::uint32_t>(std::floor(total * (1 - goal.atLeast) + 1e-9));
        }
        if (goal.type == Goal::Type::Reach) {
            const std::string name = "'" + progress->expression + "'";
            shortfall.gaps.push_back({name, reachTopic(agent, progress->expression), index});
            shortfall.gapTargets[name] = {.kind = GapTarget::Kind::Reach, .subject = progress->expression};
        } else if (shortfall.gaps.size() == before) {
            const std::string name
                = "'" + std::string(goalTypeName(goal.type)) + (goal.of.empty() ? "" : " ") + goal.of + "'";
            shortfall.gaps.push_back({name, agent.name + " " + name, index});
        }
    }
    // An agent that states no goals gets a default one, and missing that is no reason to ask for help or go out of
    // order.
    if (!shortfall.gaps.empty() && !statesItsGoals(agent)) {
        shortfall.gaps.clear();
    }
    return shortfall;
}

} // namespace covey
