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

/// `readFile` is asked for each file that the agent's source does not have yet.
std::vector<Problem> openEachUse(Agent& agent, const FileSource& readFile)
{
    const FileSource files = [&kept = agent.source.metamodels, &readFile](const std::string& path) -> Result<Value> {
        if (const auto found = std::ranges::find(kept, path, &NamedValue::name); found != kept.end()) {
            return found->value;
        }
        return readFile(path).map(
            [&](const Value& contents) { return kept.emplace_back(NamedValue{path, contents}).value; });
    };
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
    // This entry tells reopenInstanceUses() that the agent was opened, even if all its schemas are constants.
    agent.source.metamodels = {NamedValue()};
    return openEachUse(agent, readFile);
}

std::vector<Problem> reopenInstanceUses(Agent& agent)
{
    const FileSource noFiles = [](const std::string&) { return fail(Message()); };
    return agent.source.metamodels.empty() ? std::vector<Problem>() : openEachUse(agent, noFiles);
}

} // namespace covey
