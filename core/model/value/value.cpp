#include "core/model/value/value.h"

#include "core/base/random.h"

#include <algorithm>
#include <array>
#include <limits>

namespace covey {
namespace {

class RecordedHandle final : public Handle {
public:
    RecordedHandle(std::string_view label, std::uint64_t identity, Nature nature)
        : m_label(label)
        , m_identity(identity)
        , m_nature(nature)
    {
    }
    std::string_view label() const override { return m_label; }
    std::uint64_t identity() const override { return m_identity; }
    Nature nature() const override { return m_nature; }

private:
    std::string m_label;
    std::uint64_t m_identity;
    Nature m_nature;
};

/// Holds every int, uint and double without rounding.
long double exactly(const Value& number)
{
    static_assert(std::numeric_limits<long double>::digits >= 64);
    switch (number.kind()) {
    case Kind::Int: return static_cast<long double>(number.asInt());
    case Kind::Uint: return static_cast<long double>(number.asUint());
    default: return number.asDouble();
    }
}

} // namespace

std::string_view kindName(Kind kind)
{
    constexpr std::array names{"null_type",
                               "bool",
                               "int",
                               "uint",
                               "double",
                               "google.protobuf.Timestamp",
                               "google.protobuf.Duration",
                               "type",
                               "unknown",
                               "string",
                               "bytes",
                               "list",
                               "map",
                               "handle"};
    return names.at(static_cast<std::size_t>(kind));
}

Value Value::ofText(Kind kind, std::string_view text)
{
    if (text.size() > inlineCapacity) {
        return {kind, new Text(text)};
    }
    std::array<std::uint64_t, 2> words{};
    std::ranges::copy(text, reinterpret_cast<char*>(words.data()));
    Value value(kind, words[0]);
    value.m_tag |= words[1] | text.size() << lengthShift;
    return value;
}

Value Value::ofTime(Kind kind, Time time)
{
    Value value(kind, static_cast<std::uint64_t>(time.seconds));
    value.m_tag |= static_cast<std::uint32_t>(time.nanoseconds);
    return value;
}

Value Value::list(std::vector<Value> items)
{
    return {Kind::List, new List(std::move(items))};
}

Value Value::map()
{
    return {Kind::Map, new Map};
}

Value Value::record(std::initializer_list<std::pair<std::string_view, Value>> fields)
{
    Value result = map();
    Map& entries = result.editMap();
    entries.reserve(fields.size());
    for (const auto& [name, value] : fields) {
        entries.set(string(name), value);
    }
    return result;
}

Value Value::recordedHandle(std::string_view label, std::uint64_t identity, Handle::Nature nature)
{
    return makeHandle<RecordedHandle>(label, identity, nature);
}

void Value::release(Shared* shared)
{
    if (shared->add(UINT32_MAX) == 0) {
        delete shared;
    }
}

void Value::detach()
{
    Shared* copy = is(Kind::List) ? static_cast<Shared*>(new List(asList())) : new Map(asMap());
    release(shared());
    m_payload = reinterpret_cast<std::uint64_t>(copy);
}

double Value::toDouble() const
{
    switch (kind()) {
    case Kind::Int: return static_cast<double>(asInt());
    case Kind::Uint: return static_cast<double>(asUint());
    default: return asDouble();
    }
}

bool Value::equalsSlowly(const Value& other) const
{
    if (is(Kind::Unknown) || other.is(Kind::Unknown)) {
        throw UnknownNeeded{is(Kind::Unknown) ? m_payload : other.m_payload};
    }
    if (kind() != other.kind()) {
        return isNumber() && other.isNumber() && exactly(*this) == exactly(other);
    }
    switch (kind()) {
    case Kind::Null: return true;
    case Kind::Double: return asDouble() == other.asDouble();
    case Kind::Timestamp:
    case Kind::Duration: return asTime() == other.asTime();
    case Kind::String:
    case Kind::Bytes: return asText() == other.asText();
    case Kind::List: return std::ranges::equal(asList(), other.asList());
    case Kind::Map:
        return asMap().size() == other.asMap().size() && std::ranges::all_of(asMap(), [&](const Map::Entry& entry) {
                   const Value* twin = other.asMap().find(entry.key);
                   return twin != nullptr && *twin == entry.value;
               });
    case Kind::Handle: return asHandle().identity() == other.asHandle().identity();
    default: return m_payload == other.m_payload;
    }
}

std::uint64_t Value::hash() const
{
    std::uint64_t sum = 0;
    switch (kind()) {
    case Kind::Null: return 0;
    case Kind::Unknown: throw UnknownNeeded{m_payload};
    case Kind::Double:
        if (const double number = asDouble(); number >= -0x1p63 && number < 0x1p64) {
            const std::uint64_t whole = number < 0 ? static_cast<std::uint64_t>(static_cast<std::int64_t>(number))
                                                   : static_cast<std::uint64_t>(number);
            if (number == __builtin_trunc(number)) {
                return mix(whole);
            }
        }
        return mix(m_payload);
    case Kind::String:
    case Kind::Bytes:
        return isShared() ? std::hash<std::string_view>{}(asText()) : mix(m_payload + mix(m_tag & ~fromTargetBit));
    case Kind::List:
        for (const Value& item : asList()) {
            sum = mix(sum + item.hash() + 1);
        }
        return sum;
    case Kind::Map:
        for (const auto& [key, value] : asMap()) {
            sum += mix(key.hash() + 3 * value.hash() + 1);
        }
        return sum;
    case Kind::Handle: return mix(asHandle().identity());
    default: return mix(m_payload);
    }
}

std::partial_ordering compare(const Value& a, const Value& b)
{
    if (a.isNumber() && b.isNumber()) {
        return a.is(Kind::Int) && b.is(Kind::Int) ? std::partial_ordering(a.asInt() <=> b.asInt())
                                                  : exactly(a) <=> exactly(b);
    }
    switch (a.kind() == b.kind() ? a.kind() : Kind::Null) {
    case Kind::Bool: return a.asBool() <=> b.asBool();
    case Kind::String:
    case Kind::Bytes: return a.asText() <=> b.asText();
    case Kind::Timestamp:
    case Kind::Duration: return a.asTime() <=> b.asTime();
    default: return std::partial_ordering::unordered;
    }
}

} // namespace covey
