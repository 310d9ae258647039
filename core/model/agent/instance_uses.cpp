#include "core/model/agent/instance_uses.h"

#include "core/engine/data/metamodel.h"

#include <algorithm>

namespace covey {

void openInstanceUses(Agent& agent, MetamodelReader readMetamodel, FieldReader& fields)
{
    std::vector<NamedValue>& kept = agent.source.metamodels;
    if (agent.instanceUses.empty() || (readMetamodel == nullptr && kept.empty())) {
        return;
    }
    if (readMetamodel != nullptr) {
        // One with no name tells a worker to open schemas that are constants, too.
        kept = {NamedValue()};
    }
    const FileSource files = [&](const std::string& path) -> Result<Value> {
        if (const auto found = std::ranges::find(kept, path, &NamedValue::name); found != kept.end()) {
            return found->value;
        }
        Result<Value> read = readMetamodel != nullptr ? readMetamodel(path) : fail(Message());
        if (read) {
            kept.push_back({path, *read});
        }
        return read;
    };
    const auto fromFolder = [&](const Value& file) {
        return !file.isText() || file.asText().starts_with('/') || agent.source.folder.empty()
            ? file
            : Value::string(agent.source.folder + "/" + std::string(file.asText()));
    };
    Map firstUses;
    for (std::size_t index = 0; index < agent.instanceUses.size(); ++index) {
        InstanceUse& use = *agent.instanceUses[index];
        const Value arguments = Value::list({use.metamodel, use.specification});
        if (const Value* first = firstUses.find(arguments)) {
            use.source = agent.instanceUses[first->asUint()]->source;
            continue;
        }
        firstUses.set(arguments, Value::unsignedInteger(index));
        const auto opened = openMetamodel(fromFolder(use.metamodel), fromFolder(use.specification), files);
        if (opened) {
            use.source = makeInstanceSource(*opened);
            std::ranges::for_each((*opened)->warnings, [&](const Message& warning) { fields.warn(warning, use.span); });
        } else if (const Problem& problem = opened.error(); problem.file.empty()) {
            fields.error(problem.message, use.span);
        } else {
            const std::string line
                = problem.line > 0 ? ":" + std::to_string(problem.line) + ":" + std::to_string(problem.column) : "";
            fields.error(message("in '%1': %2", problem.file + line, problem.message), use.span);
        }
    }
}

} // namespace covey
