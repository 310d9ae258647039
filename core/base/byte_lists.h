#pragma once

#include "core/base/bytes.h"

#include <bit>
#include <optional>
#include <vector>

namespace covey {

// Lists, optional numbers and floats, for a ByteWriter and a ByteReader. Histories hold these forms.

void writeList(ByteWriter& out, const auto& items, const auto& writeOne)
{
    out.number(items.size());
    for (const auto& item : items) {
        writeOne(item);
    }
}

template <typename Item> std::vector<Item> readList(ByteReader& in, const auto& readOne)
{
    std::vector<Item> items(in.count());
    std::generate(items.begin(), items.end(), [&] { return Item(readOne()); });
    return items;
}

void writeNumbers(ByteWriter& out, const auto& numbers)
{
    writeList(out, numbers, [&](std::uint64_t number) { out.number(number); });
}

template <typename Number = std::uint64_t> std::vector<Number> readNumbers(ByteReader& in)
{
    return readList<Number>(in, [&] { return in.number(); });
}

inline void writeOptional(ByteWriter& out, std::optional<std::uint64_t> number)
{
    out.number(number ? *number + 1 : 0);
}

inline std::optional<std::uint64_t> readOptional(ByteReader& in)
{
    const std::uint64_t number = in.number();
    return number == 0 ? std::nullopt : std::optional(number - 1);
}

/// Four bytes, little-endian.
inline void writeFloat(ByteWriter& out, float number)
{
    for (int shift = 0; shift < 32; shift += 8) {
        out.byte(std::bit_cast<std::uint32_t>(number) >> shift);
    }
}

inline float readFloat(ByteReader& in)
{
    std::uint32_t bits = 0;
    for (int shift = 0; const char byte : in.raw(4)) {
        bits |= std::uint32_t{static_cast<std::uint8_t>(byte)} << shift;
        shift += 8;
    }
    return std::bit_cast<float>(bits);
}

} // namespace covey
