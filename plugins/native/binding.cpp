#include "plugins/native/binding.h"

#include "core/model/value/value_text.h"
#include "include/covey/target.hpp"
#include "plugins/native/leak_check.h"
#include "plugins/native/target_call.h"

#include <algorithm>
#include <forward_list>

namespace covey {

class Binding::Object final : public NativeHandle {
public:
    static constexpr Family family = Family::Object;

    Object(Binding& binding, const wire::Value& value, Value lender)
        : NativeHandle(family)
        , m_binding(binding)
        , m_value(value)
        , m_label(binding.m_table.typeName(value.type))
        , m_release(binding.m_table.release)
        , m_lender(std::move(lender))
    {
        noteGivenAddress(value.object);
        noteGivenAddress(value.owner, true);
    }
    Object(const Object&) = delete;
    ~Object() override { m_release(m_value.owner); }

    using Storage = std::forward_list<std::vector<wire::Value>>;
    /// A value that C++ cannot take becomes null, and clears `fits`.
    static wire::Value toWire(const Value& value, Storage& storage, bool& fits);

    std::string_view label() const override { return m_label; }
    std::uint64_t identity() const override { return reinterpret_cast<std::uint64_t>(m_value.object); }
    Nature nature() const override { return Nature::Value; }
    std::uint32_t type() const { return m_value.type; }
    Reply perform(const Request& request) override { return m_binding.performOnObject(request, m_value.type); }

private:
    Binding& m_binding;
    wire::Value m_value;
    std::string_view m_label;
    void (*m_release)(void*);
    /// The object from which a reference came.
    Value m_lender;
};

class Binding::Class final : public NativeHandle {
public:
    Class(Binding& binding, std::uint32_t type)
        : m_binding(binding)
        , m_type(type)
    {
    }
    std::string_view label() const override { return m_binding.m_table.typeName(m_type); }
    Reply perform(const Request& request) override
    {
        if (request.operation != Operation::CallMethod) {
            return unsupported(request, "native");
        }
        const Members& overloads = m_binding.findCached(m_type, wire::Role::Function, request);
        if (overloads.empty()) {
            return misuse(
                message("the binding of '%1' has no constructor or static function '%2'", label(), request.name));
        }
        return m_binding.call(overloads, nullptr, request.arguments);
    }

private:
    Binding& m_binding;
    std::uint32_t m_type;
};

wire::Value Binding::Object::toWire(const Value& value, Storage& storage, bool& fits)
{
    wire::Value out;
    switch (value.kind()) {
    case Kind::Null: return out;
    case Kind::Bool: out.kind = wire::Kind::Bool; break;
    case Kind::Int: out.kind = wire::Kind::Int; break;
    case Kind::Uint: out.kind = wire::Kind::Uint; break;
    case Kind::Double:
        out.kind = wire::Kind::Real;
        out.real = value.asDouble();
        return out;
    case Kind::String:
    case Kind::Bytes:
        out.kind = value.is(Kind::String) ? wire::Kind::String : wire::Kind::Bytes;
        out.text = value.asText().data();
        out.size = value.asText().size();
        return out;
    case Kind::List:
    case Kind::Map: {
        std::vector<wire::Value>& items = storage.emplace_front();
        if (value.is(Kind::List)) {
            for (const Value& item : value.asList()) {
                items.push_back(toWire(item, storage, fits));
            }
        } else {
            for (const auto& [key, item] : value.asMap()) {
                items.insert(items.end(), {toWire(key, storage, fits), toWire(item, storage, fits)});
            }
        }
        out.kind = value.is(Kind::List) ? wire::Kind::List : wire::Kind::Map;
        out.items = items.data();
        out.size = items.size();
        return out;
    }
    default: {
        const Object* object = as<Object>(value);
        fits = fits && object != nullptr;
        return object != nullptr ? object->m_value : out;
    }
    }
    out.integer = value.asInt();
    return out;
}

Binding::Members Binding::find(std::uint32_t type, wire::Role role, std::string_view name) const
{
    Members found;
    for (const wire::Member& member : std::span(m_table.members, m_table.memberCount)) {
        if (member.type == type && member.role == role && member.name == name) {
            found.push_back(&member);
        }
    }
    return found;
}

const Binding::Members& Binding::findCached(std::uint32_t type, wire::Role role, const Request& request)
{
    auto& entries = slotFor(m_cache, request.nameId);
    const std::uint64_t key = std::uint64_t{type} << 32 | static_cast<std::uint32_t>(role);
    for (const auto& [cached, members] : entries) {
        if (cached == key) {
            return members;
        }
    }
    return entries.emplace_back(key, find(type, role, request.name)).second;
}

std::vector<std::string> Binding::namesOf(std::uint32_t type) const
{
    std::vector<std::string> found;
    for (const wire::Member& member : std::span(m_table.members, m_table.memberCount)) {
        const std::string_view name = member.name;
        if (member.type == type && !name.ends_with("()") && std::ranges::count(found, name) == 0) {
            found.emplace_back(name);
        }
    }
    return found;
}

std::vector<std::string> Binding::names() const
{
    std::vector<std::string> found = namesOf(wire::noType);
    for (std::uint32_t type = 0; type < m_table.typeCount; ++type) {
        found.emplace_back(m_table.typeName(type));
    }
    return found;
}

std::optional<Reply> Binding::performOnRoot(const Request& request)
{
    const bool isCall = request.operation == Operation::CallMethod;
    if (const Members& found = findCached(wire::noType, isCall ? wire::Role::Function : wire::Role::Constant, request);
        !found.empty()) {
        return call(found, nullptr, request.arguments);
    }
    for (std::uint32_t type = 0; type < m_table.typeCount; ++type) {
        if (m_table.typeName(type) == request.name) {
            const Members constructors = isCall ? find(type, wire::Role::Function, "new") : Members();
            return constructors.empty() ? Value::makeHandle<Class>(*this, type)
                                        : call(constructors, nullptr, request.arguments);
        }
    }
    return std::nullopt;
}

Reply Binding::performOnObject(const Request& request, std::uint32_t type)
{
    const Value& object = *request.receiver;
    const char* special = nullptr;
    switch (request.operation) {
    case Operation::HasField: return Value::boolean(!findCached(type, wire::Role::Getter, request).empty());
    case Operation::Call: special = "()"; break;
    case Operation::GetItem: special = "[]"; break;
    case Operation::SetItem: special = "[]="; break;
    case Operation::Contains: special = "in"; break;
    case Operation::Size: special = "size()"; break;
    case Operation::Compare: return compare(request);
    case Operation::Data:
        if (!request.name.empty() && !findCached(type, wire::Role::Method, request).empty()) {
            return Value::boolean(true);
        }
        special = "data()";
        break;
    case Operation::CallMethod: return performOnMember(request, type, wire::Role::Method);
    case Operation::GetField: return performOnMember(request, type, wire::Role::Getter);
    default: return performOnMember(request, type, wire::Role::Setter);
    }
    if (const Members found = find(type, wire::Role::Method, special); !found.empty()) {
        return call(found, &object, request.arguments);
    }
    return request.operation == Operation::Data ? copyFields(object, type) : unsupported(request, "native");
}

Reply Binding::performOnMember(const Request& request, std::uint32_t type, wire::Role role)
{
    if (const Members& found = findCached(type, role, request); !found.empty()) {
        return call(found, request.receiver, request.arguments);
    }
    const std::vector<std::string> known = namesOf(type);
    return std::ranges::count(known, request.name) > 0
        ? unsupported(request, "native")
        : noSuchName("<" + std::string(request.receiver->asHandle().label()) + ">", request.name, known);
}

Reply Binding::compare(const Request& request)
{
    const Value& object = *request.receiver;
    const Value& other = request.arguments[0];
    const std::string symbol(request.arguments[1].asText());
    if (std::optional<Reply> direct = applyOperator(object, symbol, other)) {
        return std::move(*direct);
    }
    std::string mirrored = symbol;
    if (symbol != "==") {
        mirrored[0] = symbol[0] == '<' ? '>' : '<';
    }
    if (std::optional<Reply> direct = applyOperator(other, mirrored, object)) {
        return std::move(*direct);
    }
    if (symbol == "==") {
        return Value::boolean(object == other);
    }
    // As in the standard library, `<` is enough: `a <= b` is `!(b < a)`.
    std::optional<Reply> opposite;
    if (symbol == "<=" || symbol == ">=") {
        opposite = symbol == "<=" ? applyOperator(other, "<", object) : applyOperator(object, "<", other);
    }
    if (!opposite) {
        return misuse(message("<%1> has no '%2' for %3; bind one with .method(\"%2\", ...)", object.asHandle().label(),
                              symbol, toDisplay(other, 60)));
    }
    return opposite->map([](const Value& holds) { return Value::boolean(!holds.asBool()); });
}

std::optional<Reply> Binding::applyOperator(const Value& left, const std::string& symbol, const Value& right)
{
    const Object* object = NativeHandle::as<Object>(left);
    if (object == nullptr) {
        return std::nullopt;
    }
    // What the binding names comes before what the header found by itself.
    Members overloads = find(object->type(), wire::Role::Method, symbol);
    std::ranges::copy(find(wire::noType, wire::Role::Method, symbol + "()"), std::back_inserter(overloads));
    if (overloads.empty()) {
        return std::nullopt;
    }
    Reply holds = call(overloads, &left, {&right, 1});
    if (!holds) {
        return holds.error().cause == Fault::Cause::Misused ? std::nullopt : std::optional(holds);
    }
    return Value::boolean(*holds != Value::boolean(false) && *holds != Value::integer(0));
}

Reply Binding::copyFields(const Value& object, std::uint32_t type)
{
    Value fields = Value::map();
    for (const wire::Member& member : std::span(m_table.members, m_table.memberCount)) {
        if (member.type == type && member.role == wire::Role::Getter) {
            Reply field = call({&member}, &object, {});
            if (!field) {
                return field;
            }
            fields.editMap().set(Value::string(member.name), std::move(*field));
        }
    }
    return fields.asMap().empty() ? unsupported({.operation = Operation::Data, .receiver = &object}, "native")
                                  : Reply(fields);
}

Reply Binding::call(const Members& overloads, const Value* object, std::span<const Value> arguments)
{
    const int first = object != nullptr ? 1 : 0;
    const std::size_t count = first + arguments.size();
    Object::Storage storage;
    std::array<wire::Value, 4> few;
    wire::Value* values = count <= few.size() ? few.data() : storage.emplace_front(count).data();
    bool fits = true;
    for (std::size_t index = 0; index < count; ++index) {
        values[index] = Object::toWire(std::cmp_less(index, first) ? *object : arguments[index - first], storage, fits);
        if (!fits) {
            return misuse(message("C++ cannot take %1", toDisplay(arguments[index - first], 60)),
                          static_cast<int>(index) - first);
        }
    }
    std::optional<tl::unexpected<Fault>> mismatch;
    for (const wire::Member* member : overloads) {
        if (member->arity != count) {
            continue;
        }
        wire::Outcome outcome;
        const wire::Status status = (TargetCall(member->name), member->call(member->context, values, &outcome));
        if (status == wire::Status::Returned) {
            std::size_t bytes = 0;
            return fromWire(outcome.value, object, bytes, 0);
        }
        if (status == wire::Status::Threw) {
            return thrown(outcome.type, outcome.message);
        }
        const int position = outcome.argument - first;
        mismatch = misuse(message("argument %1 of %2: %3 does not fit '%4'", position + 1, member->name,
                                  toDisplay(position < 0 ? *object : arguments[position], 60), outcome.type),
                          position < 0 ? -1 : blameFor(arguments[position], position));
    }
    return mismatch ? *mismatch
                    : misuse(message("%1 takes %n argument(s), not %2", overloads[0]->arity - first, overloads[0]->name,
                                     arguments.size()));
}

Reply Binding::fromWire(const wire::Value& value, const Value* lender, std::size_t& bytes, int depth)
{
    switch (value.kind) {
    case wire::Kind::Null: return Value();
    case wire::Kind::Bool: return Value::boolean(value.integer != 0);
    case wire::Kind::Int: return Value::integer(value.integer);
    case wire::Kind::Uint: return Value::unsignedInteger(value.integer);
    case wire::Kind::Real: return Value::real(value.real);
    case wire::Kind::Object:
        return Value::makeHandle<Object>(*this, value, lender != nullptr && value.owner == nullptr ? *lender : Value());
    case wire::Kind::String:
    case wire::Kind::Bytes:
        return (bytes += value.size) > targetValueLimit ? Reply(tooLarge()) : textOrBytes({value.text, value.size});
    default: break;
    }
    if ((bytes += value.size * sizeof(Value)) > targetValueLimit || depth >= nestingLimit) {
        return depth >= nestingLimit ? tooDeep() : tooLarge();
    }
    std::vector<Value> items;
    items.reserve(value.size);
    for (const wire::Value& item : std::span(value.items, value.size)) {
        Reply converted = fromWire(item, lender, bytes, depth + 1);
        if (!converted) {
            return converted;
        }
        items.push_back(std::move(*converted));
    }
    if (value.kind == wire::Kind::List) {
        return Value::list(std::move(items));
    }
    Value map = Value::map();
    for (std::size_t index = 0; index + 1 < items.size(); index += 2) {
        map.editMap().set(std::move(items[index]), std::move(items[index + 1]));
    }
    return map;
}

} // namespace covey
