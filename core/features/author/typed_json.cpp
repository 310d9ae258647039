#include "core/features/author/typed_json.h"

#include "core/base/text.h"
#include "core/model/language/compiler.h"
#include "core/model/value/json_values.h"
#include "core/model/value/value_text.h"

namespace covey {
namespace {

Result<Value> typedContainer(const Json& body, bool isMap)
{
    Value container = isMap ? Value::map() : Value::list();
    for (const Json& item : body.children) {
        if (isMap && (!item.isArray() || item.children.size() != 2)) {
            return fail(message("an entry of a typed map is [key, value]"), item.span);
        }
        Result<Value> key = isMap ? fromTypedJson(item.children[0]) : Value();
        Result<Value> value = fromTypedJson(isMap ? item.children[1] : item);
        if (!key || !value) {
            return fail((key ? value : key).error());
        }
        if (isMap) {
            container.editMap().set(std::move(*key), std::move(*value));
        } else {
            container.editList().append(std::move(*value));
        }
    }
    return container;
}

} // namespace

Value toTypedJson(const Value& value)
{
    const auto typedEntry
        = [](const Map::Entry& entry) { return Value::list({toTypedJson(entry.key), toTypedJson(entry.value)}); };
    switch (value.kind()) {
    case Kind::Null: return Value::record({{"null", {}}});
    case Kind::Int:
    case Kind::Uint: return Value::record({{kindName(value.kind()), Value::string(toJson(value))}});
    case Kind::Timestamp: return Value::record({{"timestamp", value}});
    case Kind::Duration: return Value::record({{"duration", value}});
    case Kind::List: return Value::record({{"list", jsonList(value.asList(), toTypedJson)}});
    case Kind::Map: return Value::record({{"map", jsonList(value.asMap(), typedEntry)}});
    default: return Value::record({{kindName(value.kind()), value}});
    }
}

Result<Value> fromTypedJson(const Json& json)
{
    const Json& body = json.isObject() && json.children.size() == 1 ? json.children[0] : json;
    const std::string type = &body == &json ? "" : body.key;
    if (type == "null" || (type == "bool" && body.kind == Json::Kind::Bool) || (type == "string" && body.isString())) {
        return type == "null" ? Value() : fromJson(body);
    }
    if ((type == "list" || type == "map") && body.isArray()) {
        return typedContainer(body, type == "map");
    }
    if (const std::optional<std::string> bytes = fromBase64(body.string); type == "bytes" && body.isString() && bytes) {
        return Value::bytes(*bytes);
    }
    if (isOneOf(type, {"int", "uint", "double", "timestamp", "duration"})) {
        return evaluateExpression(type + "(text)", std::vector<NamedValue>{{"text", fromJson(body)}});
    }
    if (Result<Value> named = evaluateExpression(type == "type" ? body.string : ""); named && named->is(Kind::Type)) {
        return named;
    }
    return fail(message("a typed value is written like {\"int\": \"1\"}"), json.span);
}

} // namespace covey
