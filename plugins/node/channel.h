#pragma once

#include "core/model/value/request.h"

#include <algorithm>
#include <array>
#include <memory>

namespace covey {

/// Memory that the engine shares with JavaScript, so that a value crosses without a call of Node-API.
/// A value is one slot, a tag and a number, followed by those of its items. Texts lie in a row in `bytes`.
/// channel.cjs is the other end.
class NodeChannel {
public:
    enum class Tag : std::uint8_t {
        Number,
        Null,
        Bool,
        String,
        Bytes,
        List,
        Map,
        Handle,
        BigInt,
        ShortString,
        KnownString
    };
    struct Memory {
        std::uint8_t* tags = nullptr;
        double* numbers = nullptr;
        std::size_t slotCount = 0;
        char* bytes = nullptr;
        std::size_t byteCount = 0;
    };

    Memory memory;
    /// The types' names, as JavaScript numbered them.
    std::vector<std::unique_ptr<std::string>> labels;
    /// JavaScript's objects that the engine has let go of.
    std::vector<std::uint32_t> released;

    void rewind() { m_slot = m_byte = 0; }
    /// There is always room for this much.
    void beginRequest(std::uint8_t operation, const std::array<std::uint32_t, 5>& header)
    {
        std::ranges::copy(header, memory.numbers);
        m_slot = header.size();
        m_byte = 0;
        memory.tags[0] = operation;
    }
    /// Past the end of the memory, writing only counts.
    void writeSlot(Tag tag, double number)
    {
        if (m_slot < memory.slotCount) [[likely]] {
            memory.tags[m_slot] = static_cast<std::uint8_t>(tag);
            memory.numbers[m_slot] = number;
        }
        ++m_slot;
    }
    void writeNumber(double number) { writeSlot(Tag::Number, number); }
    void writeText(Tag tag, std::string_view text);
    /// False for a value that JavaScript has none for.
    bool write(const Value& value);
    bool hasOverflowed() const { return m_slot > memory.slotCount || m_byte > memory.byteCount; }
    std::pair<std::size_t, std::size_t> roomUsed() const { return {m_slot, m_byte}; }
    /// For when what was written will not be read.
    void forgetStrings() { m_shortStrings.fill({}); }

    double readNumber() { return memory.numbers[m_slot++]; }
    Value read();
    /// Valid until the next request.
    std::string_view readString() { return readText(readNumber()); }

private:
    Value readOther(Tag tag, double number);
    std::string_view readText(double length);

    std::size_t m_slot = 0;
    std::size_t m_byte = 0;
    /// JavaScript keeps the same strings in the same places, which spares it decoding and hashing them again.
    std::array<Value, 1024> m_shortStrings;
};

/// Its number in JavaScript's table.
std::uint32_t objectNumber(const Value& handle);

} // namespace covey
