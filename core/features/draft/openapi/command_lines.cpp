#include "core/features/draft/openapi/command_lines.h"

#include "core/base/text.h"
#include "core/features/draft/openapi/pattern_draws.h"
#include "core/model/value/json_values.h"
#include "core/model/value/value_text.h"

namespace covey {
namespace {

/// Each calls only later ones.
constexpr std::pair<std::string_view, std::string_view> draftDefinitions[] = {
    {"guess_entry(reply, start, named)",
     "type(reply.json) == map && has(reply.json.id) ? entry_for(reply.json.id, start) : "
     "has(reply.headers.location) && reply.headers.location.contains(start) ? "
     "[reply.headers.location.split('?')[0].split(start).last().split('/')[0]].map(part, !(part in ['', '.', '..']), "
     "{'id': part, 'path': start + part}) : entry_for(named, start)"},
    // Such an id would lead to the whole collection.
    {"entry_for(named, start)",
     "named in [null, '', '.', '..'] ? [] : [{'id': named, 'path': start + segment(named)}]"},
    // The driver encodes the other characters.
    {"segment(part)",
     "string(part).replace('%', '%25').replace('/', '%2F').replace('?', '%3F').replace(';', '%3B')"
     ".replace('+', '%2B')"},
    {"is_listed(reply, key, named)",
     "(type(reply.json) == map ? [reply.json] + reply.json.values().filter(part, type(part) == map) : "
     "[{'rows': reply.json}]).exists(part, string(named) in part || part.values().exists(rows, type(rows) == list && "
     "rows.exists(row, cel.bind(other, type(row) == map && key in row ? row[key] : row, "
     "other == named || type(other) == int && string(other) == named))))"},
};

} // namespace

Value CommandLines::toValue(const std::string& name, const std::string& description) const
{
    Value command = Value::record({{"name", Value::string(name)}});
    if (!description.empty()) {
        setJsonField(command, "description", Value::string(description));
    }
    if (!conditions.empty()) {
        setJsonLines(command, "condition", {join(conditions, " && ")});
    }
    setJsonLines(command, "arrange", arrange);
    setJsonLines(command, "act", act);
    setJsonLines(command, "assert", assertions);
    setJsonLines(command, "adapt", adapt);
    return command;
}

Value definitionsFor(const Value& commands)
{
    Value definitions = Value::map();
    std::string code = toJson(commands);
    for (const auto& [head, body] : draftDefinitions) {
        if (code.find(head.substr(0, head.find('(') + 1)) != std::string::npos) {
            setJsonField(definitions, head, Value::string(body));
            code += body;
        }
    }
    return definitions;
}

std::string withKeys(std::string holder, const std::vector<std::string>& keys)
{
    for (const std::string& key : keys) {
        holder += key == "id" ? ".id" : "[" + celString(key) + "]";
    }
    return holder;
}

} // namespace covey
