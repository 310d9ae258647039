#include "core/model/value/value_bytes.h"

#include <algorithm>

namespace covey {
namespace {

constexpr int deepestStoredValue = 1024;
/// A handle that is compared by value: its nature, and then what any handle has.
constexpr int valueHandleTag = 14;
static_assert(valueHandleTag > static_cast<int>(Kind::Handle) && valueHandleTag < trueTag);

Value readHandle(ByteReader& in, Handle::Nature nature)
{
    const std::string_view label = in.text();
    return Value::recordedHandle(label, in.number(), nature);
}

/// data() of a Python dict with tuples for keys has lists for them.
bool canBeKey(const Value& key)
{
    if (key.is(Kind::List)) {
        return std::ranges::all_of(key.asList(), canBeKey);
    }
    return key.is(Kind::Map) ? std::ranges::all_of(key.asMap(), canBeKey, &Map::Entry::value) : !key.is(Kind::Unknown);
}

Value readNested(ByteReader& in, int depth)
{
    const int tag = in.byte();
    if (tag > trueTag) {
        return Value::integer(tag - zeroTag);
    }
    if (tag == trueTag) {
        return Value::boolean(true);
    }
    if (tag == valueHandleTag) {
        return readHandle(in, std::min(static_cast<Handle::Nature>(in.byte()), Handle::Nature::Integer));
    }
    if (depth > deepestStoredValue) {
        in.reject();
        return {};
    }
    switch (const auto kind = static_cast<Kind>(tag)) {
    case Kind::Null: return {};
    case Kind::Bool: return Value::boolean(false);
    case Kind::Int: return Value::integer(in.signedNumber());
    case Kind::Uint: return Value::unsignedInteger(in.number());
    case Kind::Unknown: return Value::unknown(in.number());
    case Kind::Double: return Value::real(std::bit_cast<double>(__builtin_bswap64(in.number())));
    case Kind::Type: return Value::type(std::min(static_cast<Kind>(in.byte()), Kind::Handle));
    case Kind::String: return Value::string(in.text());
    case Kind::Bytes: return Value::bytes(in.text());
    case Kind::Timestamp:
    case Kind::Duration: {
        const Time time{in.signedNumber(), static_cast<std::int32_t>(in.number() % 1'000'000'000)};
        return kind == Kind::Timestamp ? Value::timestamp(time) : Value::duration(time);
    }
    case Kind::Handle: return readHandle(in, Handle::Nature::Object);
    case Kind::List: {
        std::vector<Value> items;
        const std::size_t count = in.count();
        items.reserve(std::min<std::size_t>(count, 4096));
        while (items.size() < count && in.ok()) {
            items.push_back(readNested(in, depth + 1));
        }
        return Value::list(std::move(items));
    }
    case Kind::Map: {
        Value map = Value::map();
        for (std::size_t left = in.count(); left > 0 && in.ok(); --left) {
            Value key = readNested(in, depth + 1);
            if (!canBeKey(key)) {
                in.reject();
                break;
            }
            map.editMap().set(std::move(key), readNested(in, depth + 1));
        }
        return map;
    }
    }
    in.reject();
    return {};
}

} // namespace

void writeKindAndContents(ByteWriter& out, const Value& value)
{
    if (value.isValueHandle()) {
        out.byte(valueHandleTag);
        out.byte(static_cast<std::uint8_t>(value.asHandle().nature()));
    } else {
        out.byte(value.is(Kind::Bool) && value.asBool() ? trueTag : static_cast<std::uint8_t>(value.kind()));
    }
    switch (value.kind()) {
    case Kind::Null:
    case Kind::Bool: break;
    case Kind::Int: out.signedNumber(value.asInt()); break;
    case Kind::Uint:
    case Kind::Unknown: out.number(value.asUint()); break;
    // Swapped, the zeros at the end of a round number's mantissa take no room.
    case Kind::Double: out.number(__builtin_bswap64(value.asUint())); break;
    case Kind::Type: out.byte(static_cast<std::uint8_t>(value.asType())); break;
    case Kind::String:
    case Kind::Bytes: out.text(value.asText()); break;
    case Kind::Timestamp:
    case Kind::Duration:
        out.signedNumber(value.asTime().seconds);
        out.number(value.asTime().nanoseconds);
        break;
    case Kind::Handle:
        out.text(value.asHandle().label());
        out.number(value.asHandle().identity());
        break;
    case Kind::List:
        out.number(value.asList().size());
        for (const Value& item : value.asList()) {
            writeValue(out, item);
        }
        break;
    case Kind::Map:
        out.number(value.asMap().size());
        for (const auto& [key, item] : value.asMap()) {
            writeValue(out, key);
            writeValue(out, item);
        }
        break;
    }
}

Value readValue(ByteReader& in)
{
    return readNested(in, 0);
}

void skipValue(ByteReader& in)
{
    for (std::size_t left = 1; left > 0 && in.ok(); --left) {
        const int tag = in.byte();
        if (isTagOnly(tag)) [[likely]] {
            continue;
        }
        if (tag == valueHandleTag) {
            in.byte();
        }
        switch (tag == valueHandleTag ? Kind::Handle : static_cast<Kind>(tag)) {
        case Kind::String:
        case Kind::Bytes: in.text(); break;
        case Kind::List: left += in.count(); break;
        case Kind::Map: left += 2 * in.count(); break;
        case Kind::Handle: in.text(), in.number(); break;
        case Kind::Timestamp:
        case Kind::Duration: in.number(), in.number(); break;
        default: in.number();
        }
    }
}

} // namespace covey
