#pragma once

#include "plugins/native/c_memory.h"

namespace covey {

/// An address, with the type of what is there: a pointer that the target gave, a struct, or a buffer.
class Pointer final : public NativeHandle {
public:
    static constexpr Family family = Family::Pointer;
    /// The item of a buffer, which fits a pointer to anything.
    static const CType& rawByte();

    /// Into memory that is the target's, or `owner`'s.
    Pointer(CMemory& memory, const CType& type, std::string_view label, void* address, Value owner);
    /// To new memory of its own.
    Pointer(CMemory& memory, const CType& type, std::string_view label, std::size_t count, bool guarded);
    Pointer(const Pointer&) = delete;
    ~Pointer() override;

    void* address() const { return m_address; }
    const CType& type() const { return m_type; }
    /// Of its own memory.
    std::size_t bytes() const { return m_count * m_type.size; }
    bool pointsTo(const CType& wanted) const;
    bool isGuarded() const { return m_guarded; }
    /// Whether something was written past its end.
    bool isOverrun() const;

    std::string_view label() const override { return m_label; }
    std::uint64_t identity() const override { return reinterpret_cast<std::uint64_t>(m_address); }
    Reply perform(const Request& request) override;

private:
    Reply performOnField(const Request& request);
    Reply performOnItem(const Request& request);

    CMemory& m_memory;
    const CType& m_type;
    std::string_view m_label;
    void* m_address;
    Value m_owner;
    std::size_t m_count = 0;
    bool m_owns = false;
    bool m_guarded = false;
};

} // namespace covey
