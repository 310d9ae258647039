#include "plugins/node/channel.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace covey {
namespace {

constexpr std::int64_t largestExactInteger = std::int64_t{1} << 53;
constexpr std::size_t shortStringLimit = 32;

class NodeHandle final : public Handle {
public:
    NodeHandle(NodeChannel& channel, std::uint32_t number, std::string_view label, Nature nature)
        : m_channel(channel)
        , m_number(number)
        , m_nature(nature)
        , m_label(label)
    {
    }
    ~NodeHandle() override { m_channel.released.push_back(m_number); }
    std::string_view label() const override { return m_label; }
    std::uint64_t identity() const override { return m_number; }
    Nature nature() const override { return m_nature; }

private:
    NodeChannel& m_channel;
    std::uint32_t m_number;
    Nature m_nature;
    std::string_view m_label;
};

Value numberValue(double number)
{
    if (std::abs(number) <= static_cast<double>(largestExactInteger)) {
        if (const auto whole = static_cast<std::int64_t>(number); static_cast<double>(whole) == number) {
            return Value::integer(whole);
        }
    }
    return Value::real(number);
}

} // namespace

std::uint32_t objectNumber(const Value& handle)
{
    return static_cast<const NodeHandle&>(handle.asHandle()).identity();
}

void NodeChannel::writeText(Tag tag, std::string_view text)
{
    writeSlot(tag, static_cast<double>(text.size()));
    if (m_byte + text.size() <= memory.byteCount) {
        std::ranges::copy(text, memory.bytes + m_byte);
    }
    m_byte += text.size();
}

bool NodeChannel::write(const Value& value)
{
    switch (value.kind()) {
    case Kind::Null: writeSlot(Tag::Null, 0); return true;
    case Kind::Bool: writeSlot(Tag::Bool, value.asBool() ? 1 : 0); return true;
    case Kind::Double: writeNumber(value.asDouble()); return true;
    case Kind::Int:
        if (!value.isAlternate() && value.asInt() >= -largestExactInteger && value.asInt() <= largestExactInteger) {
            writeNumber(static_cast<double>(value.asInt()));
        } else {
            writeText(Tag::BigInt, std::to_string(value.asInt()));
        }
        return true;
    case Kind::Uint: writeText(Tag::BigInt, std::to_string(value.asUint())); return true;
    case Kind::String:
        if (value.asText().size() <= shortStringLimit) {
            const std::size_t place = value.hash() % m_shortStrings.size();
            const bool isKnown = m_shortStrings[place] == value;
            writeSlot(isKnown ? Tag::KnownString : Tag::ShortString, static_cast<double>(place));
            if (isKnown) {
                return true;
            }
            m_shortStrings[place] = value;
        }
        writeText(Tag::String, value.asText());
        return true;
    case Kind::Bytes: writeText(Tag::Bytes, value.asText()); return true;
    case Kind::Handle: writeSlot(Tag::Handle, objectNumber(value)); return true;
    case Kind::List:
        writeSlot(Tag::List, static_cast<double>(value.asList().size()));
        return std::ranges::all_of(value.asList(), [this](const Value& item) { return write(item); });
    case Kind::Map:
        writeSlot(Tag::Map, static_cast<double>(value.asMap().size()));
        return std::ranges::all_of(value.asMap(),
                                   [this](const Map::Entry& entry) { return write(entry.key) && write(entry.value); });
    default: return false;
    }
}

Value NodeChannel::read()
{
    const auto tag = static_cast<Tag>(memory.tags[m_slot]);
    const double number = readNumber();
    if (tag == Tag::Number) {
        return numberValue(number);
    }
    return tag == Tag::Null ? Value() : readOther(tag, number);
}

std::string_view NodeChannel::readText(double length)
{
    const std::string_view text(memory.bytes + m_byte, static_cast<std::size_t>(length));
    m_byte += text.size();
    return text;
}

Value NodeChannel::readOther(Tag tag, double number)
{
    switch (tag) {
    case Tag::Bool: return Value::boolean(number != 0);
    case Tag::String: return Value::string(readText(number));
    case Tag::Bytes: return Value::bytes(readText(number));
    case Tag::Handle: {
        const std::string& label = *labels[static_cast<std::size_t>(readNumber())];
        return Value::makeHandle<NodeHandle>(*this, static_cast<std::uint32_t>(number), label,
                                             static_cast<Handle::Nature>(readNumber()));
    }
    case Tag::BigInt: {
        const std::string_view digits = readText(number);
        std::int64_t whole = 0;
        if (std::from_chars(digits.begin(), digits.end(), whole).ec == std::errc()) {
            Value big = Value::integer(whole);
            big.markAlternate();
            return big;
        }
        std::uint64_t natural = 0;
        std::from_chars(digits.begin(), digits.end(), natural);
        return Value::unsignedInteger(natural);
    }
    case Tag::List: {
        std::vector<Value> items;
        items.reserve(static_cast<std::size_t>(number));
        for (auto left = static_cast<std::size_t>(number); left > 0; --left) {
            items.push_back(read());
        }
        return Value::list(std::move(items));
    }
    case Tag::Map: {
        Value map = Value::map();
        for (auto left = static_cast<std::size_t>(number); left > 0; --left) {
            Value key = read();
            map.editMap().set(std::move(key), read());
        }
        return map;
    }
    default: return {};
    }
}

} // namespace covey
