#include "core/model/trace/trace_file.h"

#include "core/base/text.h"
#include "core/model/agent/field_reader.h"
#include "core/model/value/value_text.h"

#include <cmath>

namespace covey {
namespace {

const std::vector<std::string>& drawKeys()
{
    static const std::vector<std::string> keys{"int", "double", "bool", "of", "string", "bytes", "length", "instance"};
    return keys;
}

bool survivesJson(const Value& item)
{
    return item.kind() <= Kind::Int || item.is(Kind::String)
        || (item.is(Kind::Double) && std::isfinite(item.asDouble()));
}

Value choicesJson(const std::vector<Choice>& choices)
{
    std::vector<Value> items;
    for (const Choice& choice : choices) {
        Value& item = items.emplace_back(Value::record({{drawKeys()[static_cast<int>(choice.kind)], choice.value}}));
        if (choice.item && survivesJson(*choice.item)) {
            item.editMap().set(Value::string("item"), *choice.item);
        }
    }
    return Value::list(std::move(items));
}

std::string stepJson(const TraceStep& step)
{
    std::string text = "{\"command\": " + quoteJson(step.command);
    text += step.draws.empty() ? "" : ", \"draws\": " + toJson(choicesJson(step.draws));
    text += step.note.empty() ? "" : ", \"note\": " + quoteJson(step.note);
    return text + (step.bookmarked ? ", \"bookmark\": true}" : "}");
}

std::optional<Value> drawnValue(DrawKind kind, const Json& json)
{
    switch (kind) {
    case DrawKind::Double: return json.isNumber() ? std::optional(Value::real(json.number)) : std::nullopt;
    case DrawKind::Bool: return json.kind == Json::Kind::Bool ? std::optional(fromJson(json)) : std::nullopt;
    case DrawKind::String: return json.isString() ? std::optional(fromJson(json)) : std::nullopt;
    case DrawKind::Instance: return fromJson(json);
    case DrawKind::Bytes: {
        const std::optional<std::string> bytes = fromBase64(json.string);
        return json.isString() && bytes ? std::optional(Value::bytes(*bytes)) : std::nullopt;
    }
    default: return json.kind == Json::Kind::Int ? std::optional(fromJson(json)) : std::nullopt;
    }
}

std::vector<Choice> readChoices(FieldReader& fields, const Json* list)
{
    std::vector<Choice> choices;
    for (const Json& object : fields.items(list)) {
        const std::size_t before = choices.size();
        for (std::size_t kind = 0; kind < drawKeys().size(); ++kind) {
            const Json* drawn = object.find(drawKeys()[kind]);
            if (const auto value = drawn != nullptr ? drawnValue(static_cast<DrawKind>(kind), *drawn) : std::nullopt) {
                const Json* item = object.find("item");
                choices.push_back({static_cast<DrawKind>(kind), *value,
                                   item != nullptr ? std::optional(fromJson(*item)) : std::nullopt});
            }
        }
        if (choices.size() != before + 1) {
            fields.error(message("a draw is written like {\"int\": 5}, with one of %1 and a value of that type",
                                 join(drawKeys(), ", ")),
                         object.span);
        }
    }
    return choices;
}

Failure readFailure(FieldReader& fields, const Json& object)
{
    fields.checkObject(object, "failure", {"kind"}, {"command", "message", "cause", "repeatable"});
    const Json* repeatable = object.find("repeatable");
    const std::optional<FailureKind> kind = failureKindNamed(fields.text(object.find("kind")));
    const Json* command = object.find("command");
    if (!kind) {
        fields.error(message("unknown kind of failure"), object.span);
    }
    return {.kind = kind.value_or(FailureKind::Assertion),
            .command = command != nullptr && command->isString() ? std::optional(command->string) : std::nullopt,
            .message = fields.text(object.find("message")),
            .cause = fields.text(object.find("cause")),
            .isRepeatable = repeatable == nullptr || repeatable->boolean};
}

} // namespace

std::string writeTraceFile(const TraceFile& file)
{
    std::vector<std::string> lines;
    const auto add
        = [&](std::string_view key, const std::string& json) { lines.push_back("  " + quoteJson(key) + ": " + json); };
    add("covey_trace", std::to_string(traceFormatVersion));
    add("agent", quoteJson(file.agent));
    add("agent_file", quoteJson(file.agentFile));
    if (!file.overrides.empty()) {
        Value constants = Value::map();
        for (const auto& [name, value] : file.overrides) {
            constants.editMap().set(Value::string(name), value);
        }
        add("constants", toJson(constants));
    }
    if (const std::optional<Failure>& failure = file.failure) {
        Value fields = Value::record({{"kind", Value::string(failureKindName(failure->kind))},
                                      {"command", failure->command ? Value::string(*failure->command) : Value()},
                                      {"message", Value::string(failure->message)},
                                      {"cause", Value::string(failure->cause)}});
        if (!failure->isRepeatable) {
            fields.editMap().set(Value::string("repeatable"), Value::boolean(false));
        }
        add("failure", toJson(fields));
    }
    if (!file.trace.reset.empty()) {
        add("reset", toJson(choicesJson(file.trace.reset)));
    }
    std::vector<std::string> steps;
    std::ranges::transform(file.trace.steps, std::back_inserter(steps), stepJson);
    add("steps", steps.empty() ? "[]" : "[\n    " + join(steps, ",\n    ") + "\n  ]");
    if (!file.trace.teardown.empty()) {
        add("teardown", toJson(choicesJson(file.trace.teardown)));
    }
    return "{\n" + join(lines, ",\n") + "\n}\n";
}

Result<TraceFile> readTraceFile(std::string_view text)
{
    const Result<Json> root = parseJson(text);
    if (!root) {
        return fail(root.error());
    }
    const Json* version = root->find("covey_trace");
    if (version == nullptr) {
        return fail(message("this is not a trace: the field 'covey_trace' is missing"), {root->span.offset, 1});
    }
    if (version->kind != Json::Kind::Int) {
        return fail(message("'covey_trace' must be the format version, %1, not %2", traceFormatVersion,
                            elide(text.substr(version->span.offset, version->span.length), 60)),
                    version->span);
    }
    if (version->integer != traceFormatVersion) {
        return fail(message("this trace has format version %1, and this Covey reads up to %2; update Covey",
                            text.substr(version->span.offset, version->span.length), traceFormatVersion),
                    version->span);
    }
    FieldReader fields;
    fields.checkObject(*root, "trace", {"covey_trace", "steps"},
                       {"agent", "agent_file", "constants", "failure", "reset", "teardown"});
    TraceFile file{fields.text(root->find("agent")), fields.text(root->find("agent_file"))};
    for (const Json& constant : fields.members(root->find("constants"))) {
        file.overrides.push_back({constant.key, fromJson(constant)});
    }
    if (const Json* failure = root->find("failure")) {
        file.failure = readFailure(fields, *failure);
    }
    file.trace.reset = readChoices(fields, root->find("reset"));
    file.trace.teardown = readChoices(fields, root->find("teardown"));
    for (const Json& step : fields.items(root->find("steps"))) {
        fields.checkObject(step, "step", {"command"}, {"draws", "note", "bookmark"});
        const Json* bookmark = step.find("bookmark");
        file.trace.steps.push_back({fields.text(step.find("command")), readChoices(fields, step.find("draws")),
                                    fields.text(step.find("note")), bookmark != nullptr && bookmark->boolean});
    }
    return fields.problems.empty() ? Result<TraceFile>(std::move(file)) : fail(fields.problems.front());
}

} // namespace covey
