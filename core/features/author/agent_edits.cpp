#include "core/features/author/agent_edits.h"

#include "core/model/agent/agent.h"

#include "core/base/text.h"
#include <algorithm>

namespace covey {

std::string blankAgent(const std::string& name)
{
    return layOut(Value::record({{"covey", Value::integer(agentFormatVersion)},
                                 {"name", Value::string(name)},
                                 {"commands", Value::list()}}))
        + "\n";
}

std::string unusedName(const std::string& wanted, const std::vector<std::string>& taken)
{
    const std::set<std::string> names(taken.begin(), taken.end());
    std::string name = wanted;
    for (int suffix = 2; names.contains(name); ++suffix) {
        name = wanted + "_" + std::to_string(suffix);
    }
    return name;
}

std::size_t addCommand(JsonEditor& editor, const std::string& from, const std::string& to)
{
    const std::vector<std::string> names = namesOf(editor.find("commands"));
    const std::string arrowName = from == to ? "stay" : "to_" + to;
    const Value name = Value::string(unusedName(to.empty() ? "command" : arrowName, names));
    editor.append("commands",
                  to.empty()
                      ? Value::record({{"name", name}})
                      : Value::record({{"name", name}, {"from", Value::string(from)}, {"to", Value::string(to)}}));
    return names.size();
}

std::size_t duplicateCommand(JsonEditor& editor, std::size_t index)
{
    const std::vector<std::string> names = namesOf(editor.find("commands"));
    std::vector<std::size_t> order;
    for (std::size_t position = 0; position < names.size(); ++position) {
        order.insert(order.end(), position == index ? 2 : 1, position);
    }
    editor.rearrange("commands", order);
    editor.set(JsonPath("commands") / (index + 1) / "name", Value::string(unusedName(names.at(index), names)));
    return index + 1;
}

std::size_t addMode(JsonEditor& editor)
{
    const std::vector<std::string> names = namesOf(editor.find("modes"));
    editor.append("modes",
                  Value::record({{"name", Value::string(unusedName(names.empty() ? "start" : "mode", names))}}));
    return names.size();
}

void removeModesAndCommands(JsonEditor& editor, const std::set<std::size_t>& modes,
                            const std::set<std::size_t>& commands)
{
    const std::vector<std::string> names = namesOf(editor.find("modes"));
    std::set<std::string> gone;
    std::vector<std::size_t> keptModes;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (modes.contains(index)) {
            gone.insert(names[index]);
        } else {
            keptModes.push_back(index);
        }
    }
    std::vector<std::size_t> keptCommands;
    for (std::size_t index = 0; index < itemsOf(editor.find("commands")).size(); ++index) {
        const JsonPath command = JsonPath("commands") / index;
        std::vector<std::string> from = stringsOf(editor.find(command / "from"));
        const bool lostSome = std::erase_if(from, [&](const std::string& mode) { return gone.contains(mode); }) > 0;
        if (!commands.contains(index) && !(lostSome && from.empty())
            && !gone.contains(stringOf(editor.find(command / "to")))) {
            keptCommands.push_back(index);
            editor.setLines(command / "from", from);
        }
    }
    editor.rearrange("commands", keptCommands);
    if (keptModes.empty() && !names.empty()) {
        editor.remove("modes");
    } else {
        editor.rearrange("modes", keptModes);
    }
}

void setDriver(JsonEditor& editor, const std::string& driver)
{
    if (driver.empty()) {
        editor.remove("target");
        return;
    }
    std::vector<std::size_t> kept;
    const std::span<const Json> settings = membersOf(editor.find("target"));
    for (std::size_t index = 0; index < settings.size(); ++index) {
        if (isOneOf(settings[index].key, {"driver", "timeout_s", "env", "directory", "exclusive", "confined"})) {
            kept.push_back(index);
        }
    }
    editor.rearrange("target", kept);
    editor.set(JsonPath("target") / "driver", Value::string(driver));
}

void mergePart(JsonEditor& editor, const Value& part, const JsonPath& path)
{
    const Json* present = editor.find(path);
    if (present == nullptr) {
        editor.set(path, part);
    } else if (part.is(Kind::Map) && present->isObject() && path.key(0) != "purpose") {
        for (const auto& [key, value] : part.asMap()) {
            mergePart(editor, value, path / key.asText());
        }
    } else if (part.is(Kind::List) && path == "commands") {
        const std::vector<std::string> names = namesOf(present);
        for (const Value& command : part.asList()) {
            if (std::ranges::count(names, command.asMap().find("name")->asText()) == 0) {
                editor.append(path, command);
            }
        }
    } else if (part.is(Kind::List) && path.key(0) != "state") {
        std::vector<std::string> lines = stringsOf(present);
        for (const Value& line : part.asList()) {
            if (line.is(Kind::String) && std::ranges::count(lines, line.asText()) == 0) {
                lines.emplace_back(line.asText());
            }
        }
        editor.setLines(path, lines, true);
    }
}

} // namespace covey
