#pragma once

#include "core/runtime/c_interface/c_type.h"
#include "plugins/native/native_handle.h"

#include <deque>

namespace covey {

using Stored = tl::expected<void, Message>;

/// Reads and writes C values, and allocates for them.
///
/// A target may keep any pointer that it is given, so what is allocated here lasts until the episode ends,
/// or until 256 MB more have been allocated and no handle is left.
class CMemory {
public:
    /// Under AddressSanitizer, allocations have no guard bytes of ours, so that it sees the first byte too many.
    explicit CMemory(bool guarded)
        : m_guarded(guarded)
    {
    }

    /// A Pointer to `count` zeroed items. `label` outlives it.
    Value allocate(const CType& type, std::size_t count, std::string_view label);
    /// A Pointer to a copy of a list's items, of a text and a zero after it, or of any other one value.
    tl::expected<Value, Message> allocateFor(const CType& type, const Value& contents, std::size_t atLeast = 0);
    /// `buffer(size or bytes)`
    Reply makeBuffer(const Value& contents);
    /// What is allocated here.
    std::vector<std::span<const char>> blocks() const;
    void endEpisode();

    /// A struct comes as a handle into the memory, which `owner` keeps alive; or, `deeply`, as a map.
    Reply load(const CType& type, const void* address, const Value& owner = {}, bool deeply = false);
    Reply loadItems(const CType& type, const void* address, std::size_t count, const Value& owner, bool deeply);
    Reply loadField(const CMember& field, const void* object, const Value& owner, bool deeply = false);
    Stored store(const CType& type, const Value& value, void* address);
    Stored storeField(const CMember& field, const Value& value, void* object);

private:
    Stored storePointer(const CType& type, const Value& value, void* address);
    Stored storeItems(const CType& type, std::size_t room, const Value& value, void* address);
    Stored storeStruct(const CType& type, const Value& value, void* address);

    bool m_guarded;
    std::deque<Value> m_kept;
    std::size_t m_keptBytes = 0;
};

inline Reply replyOf(const Stored& stored, int argument)
{
    return stored ? Reply() : misuse(stored.error(), argument);
}

/// Sign or zero extended.
std::int64_t readInteger(const CType& type, const void* address);
inline Value integerValue(const CType& type, std::int64_t bits)
{
    if (type.kind == CType::Kind::Bool) {
        return Value::boolean(bits != 0);
    }
    return type.kind == CType::Kind::Unsigned && bits < 0 ? Value::unsignedInteger(bits) : Value::integer(bits);
}

} // namespace covey
