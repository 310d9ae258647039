#pragma once

#include "plugins/native/native_handle.h"

namespace covey {

namespace wire {
struct Member;
struct Table;
struct Value;
enum class Role : std::uint32_t;
} // namespace wire

/// The classes and functions that a library exposes with covey/target.hpp.
class Binding {
public:
    explicit Binding(const wire::Table& table)
        : m_table(table)
    {
    }

    /// A request on `sut`. Nothing if the binding lacks the name.
    std::optional<Reply> performOnRoot(const Request& request);
    /// Those of `sut`.
    std::vector<std::string> names() const;

private:
    class Class;
    class Object;
    using Members = std::vector<const wire::Member*>;

    Members find(std::uint32_t type, wire::Role role, std::string_view name) const;
    const Members& findCached(std::uint32_t type, wire::Role role, const Request& request);
    std::vector<std::string> namesOf(std::uint32_t type) const;
    Reply performOnObject(const Request& request, std::uint32_t type);
    Reply performOnMember(const Request& request, std::uint32_t type, wire::Role role);
    Reply compare(const Request& request);
    /// Nothing if the class has no such operator for these two.
    std::optional<Reply> applyOperator(const Value& left, const std::string& symbol, const Value& right);
    Reply copyFields(const Value& object, std::uint32_t type);
    /// Calls the first of `overloads` that fits. `object` is null for a function.
    Reply call(const Members& overloads, const Value* object, std::span<const Value> arguments);
    Reply fromWire(const wire::Value& value, const Value* lender, std::size_t& bytes, int depth);

    const wire::Table& m_table;
    /// By name, then by type and role.
    std::vector<std::vector<std::pair<std::uint64_t, Members>>> m_cache;
};

} // namespace covey
