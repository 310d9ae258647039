#include "widgets/canvas/diagram.h"
#include "widgets/common/words.h"
#include "widgets/document/agent_document.h"

#include <QCoreApplication>

#include <map>

namespace covey {

Sketch Sketch::of(const AgentDocument& document)
{
    Sketch sketch;
    std::map<std::string, std::size_t> positions;
    for (const Json& mode : itemsOf(document.find("modes"))) {
        const std::string name = stringOf(mode.find("name"));
        const std::span<const Json> at = itemsOf(mode.find("at"));
        const auto within = [](const Json& number) { return std::clamp(number.number, -1e6, 1e6); };
        positions.try_emplace(name, sketch.modes.size());
        sketch.modes.push_back({toQt(name),
                                at.size() == 2 ? std::optional(QPointF(within(at[0]), within(at[1]))) : std::nullopt,
                                hasErrors(document.problemsIn(&mode))});
    }
    const std::size_t anyMode = sketch.ownModes = sketch.modes.size();
    const auto positionOf = [&](const std::string& name, std::size_t otherwise) {
        const auto found = positions.find(name);
        return found != positions.end() ? found->second : otherwise;
    };
    std::map<std::pair<std::size_t, std::size_t>, std::vector<Label>> arrows;
    const std::span<const Json> commands = anyMode > 0 ? itemsOf(document.find("commands")) : std::span<const Json>();
    for (std::size_t index = 0; index < commands.size(); ++index) {
        const Json& command = commands[index];
        std::set<std::size_t> starts;
        for (const std::string& name : stringsOf(command.find("from"))) {
            starts.insert(positionOf(name, anyMode));
        }
        for (const std::size_t from : starts.empty() ? std::set{anyMode} : starts) {
            arrows[{from, positionOf(stringOf(command.find("to")), from)}].push_back(
                {index, toQt(stringOf(command.find("name"))), command.find("condition") != nullptr,
                 hasErrors(document.problemsIn(&command))});
        }
    }
    for (auto& [ends, labels] : arrows) {
        sketch.arrows.push_back({ends.first, ends.second, std::move(labels)});
    }
    if (!sketch.arrows.empty() && sketch.arrows.back().from == anyMode) {
        sketch.modes.push_back({QCoreApplication::translate("Canvas", "any mode")});
    }
    return sketch;
}

} // namespace covey
