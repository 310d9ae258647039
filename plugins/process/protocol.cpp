#include "plugins/process/protocol.h"

#include "core/base/text.h"
#include "core/model/value/value_text.h"
#include "plugins/common/driver_support.h"
#include "plugins/common/json_reader.h"
#include "plugins/common/options.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

const char* wordFor(Operation operation)
{
    switch (operation) {
    case Operation::CallMethod: return "call";
    case Operation::Call: return "invoke";
    case Operation::GetField: return "get";
    case Operation::SetField: return "set";
    case Operation::HasField: return "has";
    case Operation::GetItem: return "get_item";
    case Operation::SetItem: return "set_item";
    case Operation::Contains: return "contains";
    case Operation::Size: return "size";
    case Operation::Data: return "data";
    case Operation::Global: return "global";
    case Operation::Ref: return "ref";
    case Operation::Callback: return "callback";
    case Operation::Recorder: return "recorder";
    default: return "buffer";
    }
}

void encodeValue(const Value& value, std::string& line);

void encodeItems(std::span<const Value> items, std::string& line)
{
    line += '[';
    for (const Value& item : items) {
        line += &item != items.data() ? "," : "";
        encodeValue(item, line);
    }
    line += ']';
}

void encodeMap(const Map& map, std::string& line)
{
    constexpr std::array<std::string_view, 4> reserved = {"$handle", "$bytes", "$double", "$map"};
    const bool isObject = std::ranges::all_of(map, [&](const Map::Entry& entry) {
        return entry.key.is(Kind::String) && std::ranges::count(reserved, entry.key.asText()) == 0;
    });
    line += isObject ? "{" : R"({"$map":[)";
    for (const Map::Entry& entry : map) {
        line += &entry != map.begin() ? "," : "";
        line += isObject ? "" : "[";
        encodeValue(entry.key, line);
        line += isObject ? ':' : ',';
        encodeValue(entry.value, line);
        line += isObject ? "" : "]";
    }
    line += isObject ? "}" : "]}";
}

void encodeValue(const Value& value, std::string& line)
{
    if (value.is(Kind::List)) {
        encodeItems({value.asList().begin(), value.asList().end()}, line);
    } else if (value.is(Kind::Map)) {
        encodeMap(value.asMap(), line);
    } else if (value.is(Kind::Handle)) {
        line += R"({"$handle":)" + std::to_string(static_cast<std::int64_t>(value.asHandle().identity())) + "}";
    } else if (value.is(Kind::Bytes)) {
        line += R"({"$bytes":")" + toBase64(value.asText()) + "\"}";
    } else if (value.is(Kind::Double) && std::isnan(value.asDouble())) {
        line += R"({"$double":"NaN"})";
    } else if (value.is(Kind::Double) && std::isinf(value.asDouble())) {
        line += value.asDouble() > 0 ? R"({"$double":"Infinity"})" : R"({"$double":"-Infinity"})";
    } else {
        line += toJson(value);
    }
}

/// Replaces the objects that stand for what JSON lacks. False if one is malformed.
bool decodeValue(Value& value)
{
    if (value.is(Kind::List)) {
        return std::ranges::all_of(value.editList().items(), decodeValue);
    }
    if (!value.is(Kind::Map)) {
        return true;
    }
    const Value object = std::exchange(value, Value::map());
    if (const Value* number = object.asMap().find("$handle")) {
        const Value* type = object.asMap().find("type");
        value = Value::recordedHandle(type != nullptr && type->is(Kind::String) ? type->asText() : "object",
                                      number->asInt());
        return number->is(Kind::Int);
    }
    if (const Value* text = object.asMap().find("$bytes")) {
        const std::optional<std::string> bytes = text->isText() ? fromBase64(text->asText()) : std::nullopt;
        value = Value::bytes(bytes.value_or(""));
        return bytes.has_value();
    }
    if (const Value* name = object.asMap().find("$double")) {
        const std::string text = plainText(*name);
        value = Value::real(std::strtod(text.c_str(), nullptr));
        return isOneOf(text, {"NaN", "Infinity", "-Infinity"});
    }
    const auto add = [&](Value key, Value item) {
        const bool isSound = decodeValue(key) && decodeValue(item);
        value.editMap().set(std::move(key), std::move(item));
        return isSound;
    };
    if (const Value* pairs = object.asMap().find("$map")) {
        return pairs->is(Kind::List) && std::ranges::all_of(pairs->asList(), [&](const Value& pair) {
                   return pair.is(Kind::List) && pair.asList().size() == 2 && add(pair.asList()[0], pair.asList()[1]);
               });
    }
    return std::ranges::all_of(object.asMap(), [&](const Map::Entry& entry) { return add(entry.key, entry.value); });
}

} // namespace

std::string encodeRequest(const Request& request)
{
    std::string line = R"("op":")" + std::string(wordFor(request.operation)) + '"';
    if (request.receiver != nullptr) {
        line += R"(,"on":)" + std::to_string(static_cast<std::int64_t>(request.receiver->asHandle().identity()));
    }
    if (!request.name.empty()) {
        line += R"(,"name":)" + quoteJson(request.name);
    }
    encodeItems(request.arguments, line += R"(,"args":)");
    if (request.keywords != nullptr) {
        encodeValue(*request.keywords, line += R"(,"kwargs":)");
    }
    return line;
}

Reply decodeReply(std::string_view line, std::int64_t id)
{
    const auto malformed = [&](const Message& why) {
        return faultOf(Fault::Cause::Misbehaved,
                       message("the program's reply cannot be used, since %1: %2", why,
                               elide(toValidUtf8(line.substr(0, 400)), 100)));
    };
    Reply parsed = readJsonValue(line, nestingLimit + 1);
    if (!parsed) {
        return parsed.error().cause == Fault::Cause::Misused ? malformed(parsed.error().message) : parsed;
    }
    const Value* answered = parsed->is(Kind::Map) ? parsed->asMap().find("id") : nullptr;
    if (answered == nullptr || *answered != Value::integer(id)) {
        return malformed(message("it is not an object with the \"id\" %1", id));
    }
    Map& reply = parsed->editMap();
    if (const Value* why = reply.find("refused"); why != nullptr && !why->isNull()) {
        return misuse({"%1", {plainText(*why)}});
    }
    if (const Value* error = reply.find("error"); error != nullptr && !error->isNull()) {
        const auto part = [&](std::string_view name, const std::string& otherwise) {
            const Value* found = error->is(Kind::Map) ? error->asMap().find(name) : nullptr;
            return found != nullptr && !found->isNull() ? plainText(*found) : otherwise;
        };
        return thrown(part("type", "Error"), part("message", error->is(Kind::Map) ? "" : plainText(*error)),
                      part("stack", ""));
    }
    Value* value = reply.find(Value::string("value"));
    if (value != nullptr && !decodeValue(*value)) {
        return malformed(message("a $handle, $bytes, $double or $map in it is malformed"));
    }
    return value != nullptr ? std::move(*value) : Value();
}

} // namespace covey
