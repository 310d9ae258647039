#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <memory>
#include <string_view>

namespace covey {

/// Appends bytes and variable-length numbers to its own memory, or to memory that it is lent.
class ByteWriter {
public:
    ByteWriter() = default;
    /// Once `capacity` is outgrown, the writer goes on in memory of its own.
    ByteWriter(char* memory, std::size_t capacity)
        : m_begin(memory)
        , m_end(memory)
        , m_limit(memory + capacity)
    {
    }

    void byte(std::uint8_t value)
    {
        reserve(1);
        *m_end++ = static_cast<char>(value);
    }
    void number(std::uint64_t value)
    {
        reserve(10);
        char* end = m_end;
        for (; value >= 0x80; value >>= 7) {
            *end++ = static_cast<char>(value | 0x80);
        }
        *end++ = static_cast<char>(value);
        m_end = end;
    }
    void signedNumber(std::int64_t value)
    {
        number(static_cast<std::uint64_t>(value) << 1 ^ static_cast<std::uint64_t>(value >> 63));
    }
    void raw(std::string_view bytes)
    {
        reserve(bytes.size());
        m_end = std::copy(bytes.begin(), bytes.end(), m_end);
    }
    void text(std::string_view bytes)
    {
        number(bytes.size());
        raw(bytes);
    }

    std::size_t size() const { return m_end - m_begin; }
    std::string_view view() const { return {m_begin, size()}; }
    void truncate(std::size_t size = 0) { m_end = m_begin + size; }

private:
    void reserve(std::size_t more)
    {
        if (static_cast<std::size_t>(m_limit - m_end) < more) [[unlikely]] {
            grow(more);
        }
    }
    void grow(std::size_t more);

    std::unique_ptr<char[]> m_owned;
    char* m_begin = nullptr;
    char* m_end = nullptr;
    char* m_limit = nullptr;
};

/// Reads what a ByteWriter wrote. Past the end it gives zeros and is no longer ok(), so callers check once.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes = {})
        : m_rest(bytes)
    {
    }

    std::uint8_t peek() const { return m_rest.empty() ? 0 : static_cast<std::uint8_t>(m_rest.front()); }
    std::uint8_t byte()
    {
        const std::uint8_t value = peek();
        raw(1);
        return value;
    }
    std::uint64_t number()
    {
        std::uint64_t value = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            const std::uint8_t part = byte();
            value |= static_cast<std::uint64_t>(part & 0x7F) << shift;
            if (part < 0x80) {
                break;
            }
        }
        return value;
    }
    std::int64_t signedNumber()
    {
        const std::uint64_t folded = number();
        return static_cast<std::int64_t>(folded >> 1 ^ (0 - (folded & 1)));
    }
    std::string_view raw(std::size_t size)
    {
        if (size > m_rest.size()) {
            reject();
            return {};
        }
        const std::string_view bytes = m_rest.substr(0, size);
        m_rest.remove_prefix(size);
        return bytes;
    }
    std::string_view text() { return raw(number()); }
    /// A number of items, each of which takes at least a byte.
    std::size_t count()
    {
        const std::uint64_t items = number();
        if (items > m_rest.size()) {
            reject();
        }
        return m_ok ? items : 0;
    }

    void reject()
    {
        m_ok = false;
        m_rest = {};
    }
    bool ok() const { return m_ok; }
    bool atEnd() const { return m_rest.empty(); }
    std::string_view rest() const { return m_rest; }

private:
    std::string_view m_rest;
    bool m_ok = true;
};

} // namespace covey
