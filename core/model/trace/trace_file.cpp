#include "core/model/trace/trace_file.h"

#include "core/base/text.h"
#include "core/model/agent/field_reader.h"
#include "core/model/value/json_values.h"
#include "core/model/value/value_text.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace covey {
namespace {

constexpr int newestTraceFormat = 2;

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
            setJsonField(item, "item", *choice.item);
        }
    }
    return Value::list(std::move(items));
}

/// Text stays readable; anything else is in base64.
Value attachmentsJson(const std::vector<Attachment>& attachments)
{
    return jsonList(attachments, [](const Attachment& attachment) {
        const auto& [name, mediaType, bytes] = attachment;
        const bool isText = !findInvalidUtf8(bytes);
        return Value::record({{"name", jsonText(name)},
                              {"type", jsonText(mediaType)},
                              {isText ? "text" : "bytes", Value::string(isText ? bytes : toBase64(bytes))}});
    });
}

std::string sliceJson(const TimeSlice& slice)
{
    Value fields = Value::record(
        {{"thread", Value::unsignedInteger(slice.thread)}, {"points", Value::unsignedInteger(slice.points)}});
    if (!slice.place.empty()) {
        setJsonField(fields, "place", jsonText(slice.place));
    }
    return toJson(fields);
}

/// A JSON list with an item a line.
std::string linesJson(const auto& items, const auto& itemJson)
{
    std::vector<std::string> lines;
    std::ranges::transform(items, std::back_inserter(lines), itemJson);
    return lines.empty() ? "[]" : "[\n    " + join(lines, ",\n    ") + "\n  ]";
}

bool fitsFirstFormat(const Trace& trace)
{
    return checkIsSequential(trace) && trace.worker == 0 && trace.attachments.empty() && trace.earlier.empty()
        && std::ranges::all_of(trace.steps, [](const TraceStep& step) { return step.attachments.empty(); });
}

std::string stepJson(const TraceStep& step)
{
    std::string text = "{\"command\": " + quoteJson(step.command);
    text += step.lane == 0 ? "" : ", \"lane\": " + std::to_string(step.lane);
    text += step.draws.empty() ? "" : ", \"draws\": " + toJson(choicesJson(step.draws));
    text += step.note.empty() ? "" : ", \"note\": " + quoteJson(step.note);
    text += step.bookmarked ? ", \"bookmark\": true" : "";
    text += step.attachments.empty() ? "" : ", \"attachments\": " + toJson(attachmentsJson(step.attachments));
    return text + "}";
}

std::string earlierEpisodeJson(const Trace& episode)
{
    std::vector<std::string> steps;
    std::ranges::transform(episode.steps, std::back_inserter(steps), stepJson);
    return "{" + (episode.reset.empty() ? "" : "\"reset\": " + toJson(choicesJson(episode.reset)) + ", ")
        + "\"steps\": [" + join(steps, ", ") + "]"
        + (episode.teardown.empty() ? "" : ", \"teardown\": " + toJson(choicesJson(episode.teardown))) + "}";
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

/// 0 if the field is absent.
template <typename Number> Number readCount(FieldReader& fields, const Json* field)
{
    constexpr auto most = std::min<std::uint64_t>(std::numeric_limits<Number>::max(), INT64_MAX);
    if (field == nullptr) {
        return 0;
    }
    if (field->kind != Json::Kind::Int || field->integer < 0 || std::cmp_greater(field->integer, most)) {
        fields.error(message("'%1' must be a whole number from 0 to %2", field->key, most), field->span);
    }
    return static_cast<Number>(field->integer);
}

std::vector<Attachment> readAttachments(FieldReader& fields, const Json* list)
{
    std::vector<Attachment> attachments;
    for (const Json& object : fields.items(list)) {
        fields.checkObject(object, "attachment", {"name", "type"}, {"text", "bytes"});
        const Json* text = object.find("text");
        const Json* bytes = object.find("bytes");
        std::optional<std::string> content = text != nullptr ? fields.text(text) : fromBase64(fields.text(bytes));
        if (!content || (text == nullptr) == (bytes == nullptr)) {
            fields.error(message("an attachment has either 'text', or 'bytes' in base64"), object.span);
        }
        attachments.push_back(
            {fields.text(object.find("name")), fields.text(object.find("type")), std::move(content).value_or("")});
    }
    return attachments;
}

TraceStep readStep(FieldReader& fields, const Json& object)
{
    fields.checkObject(object, "step", {"command"}, {"draws", "note", "bookmark", "lane", "attachments"});
    const Json* bookmark = object.find("bookmark");
    return {.command = fields.text(object.find("command")),
            .draws = readChoices(fields, object.find("draws")),
            .note = fields.text(object.find("note")),
            .bookmarked = bookmark != nullptr && bookmark->boolean,
            .lane = readCount<std::uint32_t>(fields, object.find("lane")),
            .attachments = readAttachments(fields, object.find("attachments"))};
}

Trace readEpisode(FieldReader& fields, const Json& object)
{
    Trace episode{.reset = readChoices(fields, object.find("reset")),
                  .teardown = readChoices(fields, object.find("teardown"))};
    for (const Json& step : fields.items(object.find("steps"))) {
        episode.steps.push_back(readStep(fields, step));
    }
    return episode;
}

TimeSlice readSlice(FieldReader& fields, const Json& object)
{
    fields.checkObject(object, "schedule", {"thread", "points"}, {"place"});
    return {readCount<std::uint32_t>(fields, object.find("thread")),
            readCount<std::uint64_t>(fields, object.find("points")), fields.text(object.find("place"))};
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
    add("covey_trace", std::to_string(fitsFirstFormat(file.trace) ? 1 : newestTraceFormat));
    add("agent", quoteJson(file.agent));
    add("agent_file", quoteJson(file.agentFile));
    if (!file.overrides.empty()) {
        Value constants = Value::map();
        for (const auto& [name, value] : file.overrides) {
            setJsonField(constants, name, value);
        }
        add("constants", toJson(constants));
    }
    if (const std::optional<Failure>& failure = file.failure) {
        Value fields = Value::record({{"kind", Value::string(failureKindName(failure->kind))},
                                      {"command", failure->command ? Value::string(*failure->command) : Value()},
                                      {"message", Value::string(failure->message)},
                                      {"cause", Value::string(failure->cause)}});
        if (!failure->isRepeatable) {
            setJsonField(fields, "repeatable", Value::boolean(false));
        }
        add("failure", toJson(fields));
    }
    if (file.trace.worker != 0) {
        add("worker", std::to_string(file.trace.worker));
    }
    if (!file.trace.earlier.empty()) {
        add("earlier", linesJson(file.trace.earlier, earlierEpisodeJson));
    }
    if (!file.trace.reset.empty()) {
        add("reset", toJson(choicesJson(file.trace.reset)));
    }
    add("steps", linesJson(file.trace.steps, stepJson));
    if (!file.trace.teardown.empty()) {
        add("teardown", toJson(choicesJson(file.trace.teardown)));
    }
    if (!file.trace.schedule.empty()) {
        add("schedule", linesJson(file.trace.schedule, sliceJson));
    }
    if (!file.trace.attachments.empty()) {
        add("attachments", toJson(attachmentsJson(file.trace.attachments)));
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
        return fail(message("'covey_trace' must be the format version, %1, not %2", 1,
                            elide(text.substr(version->span.offset, version->span.length), 60)),
                    version->span);
    }
    if (version->integer < 1 || version->integer > newestTraceFormat) {
        return fail(message("this trace has format version %1, and this Covey reads up to %2; update Covey",
                            text.substr(version->span.offset, version->span.length), newestTraceFormat),
                    version->span);
    }
    FieldReader fields;
    fields.checkObject(*root, "trace", {"covey_trace", "steps"},
                       {"agent", "agent_file", "constants", "failure", "reset", "teardown", "worker", "earlier",
                        "schedule", "attachments"});
    TraceFile file{fields.text(root->find("agent")), fields.text(root->find("agent_file"))};
    for (const Json& constant : fields.members(root->find("constants"))) {
        file.overrides.push_back({constant.key, fromJson(constant)});
    }
    if (const Json* failure = root->find("failure")) {
        file.failure = readFailure(fields, *failure);
    }
    file.trace = readEpisode(fields, *root);
    for (const Json& episode : fields.items(root->find("earlier"))) {
        fields.checkObject(episode, "episode", {"steps"}, {"reset", "teardown"});
        file.trace.earlier.push_back(readEpisode(fields, episode));
    }
    for (const Json& slice : fields.items(root->find("schedule"))) {
        file.trace.schedule.push_back(readSlice(fields, slice));
    }
    file.trace.worker = readCount<std::uint32_t>(fields, root->find("worker"));
    file.trace.attachments = readAttachments(fields, root->find("attachments"));
    return fields.problems.empty() ? Result<TraceFile>(std::move(file)) : fail(fields.problems.front());
}

} // namespace covey
