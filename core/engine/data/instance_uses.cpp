#include "core/engine/data/instance_uses.h"

#include <algorithm>

namespace covey {
namespace {

/// A problem of the metamodel, as one of the `any.instance` that names it.
Problem problemOfUse(const Problem& problem, Span use)
{
    if (problem.file.empty()) {
        return {problem.message, use};
    }
    const std::string line
        = problem.line > 0 ? ":" + std::to_string(problem.line) + ":" + std::to_string(problem.column) : "";
    return {message("in '%1': %2", problem.file + line, problem.message), use};
}

std::vector<Problem> openEachUse(const Agent& agent, const FileSource& files)
{
    const auto fromFolder = [&](const Value& file) {
        const bool isRelative = file.isText() && !file.asText().starts_with('/') && !agent.source.folder.empty();
        return isRelative ? Value::string(agent.source.folder + "/" + std::string(file.asText())) : file;
    };
    std::vector<Problem> problems;
    Map firstUses;
    for (std::size_t index = 0; index < agent.instanceUses.size(); ++index) {
        InstanceUse& use = *agent.instanceUses[index];
        const Value arguments = Value::list({use.metamodel, use.specification});
        if (const Value* first = firstUses.find(arguments)) {
            use.source = agent.instanceUses[first->asUint()]->source;
            continue;
        }
        firstUses.set(arguments, Value::unsignedInteger(index));
        const Result<Metamodel> opened = openMetamodel(fromFolder(use.metamodel), fromFolder(use.specification), files);
        if (!opened) {
            problems.push_back(problemOfUse(opened.error(), use.span));
            continue;
        }
        use.source = makeInstanceSource(*opened);
        for (const Message& warning : opened->warnings) {
            problems.push_back({warning, use.span, Severity::Warning});
        }
    }
    return problems;
}

} // namespace

std::vector<Problem> openInstanceUses(Agent& agent, const FileSource& readFile)
{
    std::vector<NamedValue>& kept = agent.source.metamodels;
    // This entry tells reopenInstanceUses() that the agent was opened, even if all its schemas are constants.
    kept = {NamedValue()};
    return openEachUse(agent, [&](const std::string& path) -> Result<Value> {
        if (const auto found = std::ranges::find(kept, path, &NamedValue::name); found != kept.end()) {
            return found->value;
        }
        return readFile(path).map(
            [&](const Value& contents) { return kept.emplace_back(NamedValue{path, contents}).value; });
    });
}

std::vector<Problem> reopenInstanceUses(Agent& agent)
{
    const std::vector<NamedValue>& kept = agent.source.metamodels;
    if (kept.empty()) {
        return {};
    }
    return openEachUse(agent, [&](const std::string& path) -> Result<Value> {
        const auto found = std::ranges::find(kept, path, &NamedValue::name);
        return found != kept.end() ? Result<Value>(found->value) : fail(Message());
    });
}

} // namespace covey
