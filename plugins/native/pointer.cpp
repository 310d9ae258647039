#include "plugins/native/pointer.h"

#include "core/model/value/value_text.h"
#include "plugins/native/c_function.h"

#include <algorithm>
#include <cstring>

namespace covey {
namespace {

constexpr std::size_t guardSize = 32;
constexpr char guardByte = '\xA5';

void* zeroedMemory(std::size_t bytes, std::size_t alignment)
{
    if (alignment <= alignof(std::max_align_t)) {
        return std::calloc(1, bytes);
    }
    void* memory = nullptr;
    return posix_memalign(&memory, alignment, bytes) == 0 ? std::memset(memory, 0, bytes) : nullptr;
}

} // namespace

const CType& Pointer::rawByte()
{
    static const CType type{.kind = CType::Kind::Unsigned, .name = "byte", .size = 1};
    return type;
}

Pointer::Pointer(CMemory& memory, const CType& type, std::string_view label, void* address, Value owner)
    : NativeHandle(family)
    , m_memory(memory)
    , m_type(type)
    , m_label(label)
    , m_address(address)
    , m_owner(std::move(owner))
{
}

Pointer::Pointer(CMemory& memory, const CType& type, std::string_view label, std::size_t count, bool guarded)
    : Pointer(memory, type, label, zeroedMemory(type.size * count + (guarded ? guardSize : 0), type.alignment), Value())
{
    m_count = count;
    m_owns = true;
    m_guarded = guarded;
    std::memset(static_cast<char*>(m_address) + bytes(), guardByte, guarded ? guardSize : 0);
}

Pointer::~Pointer()
{
    if (m_owns) {
        std::free(m_address);
    }
}

bool Pointer::pointsTo(const CType& wanted) const
{
    using Kind = CType::Kind;
    if (&m_type == &rawByte() || m_type.kind == Kind::Void || wanted.kind == Kind::Void) {
        return true;
    }
    // A struct also stands for its first member, which is how C spells inheritance.
    for (const CType* type = &m_type;; type = type->members.front().type) {
        if (type == &wanted || (wanted.isByte() && type->isByte())
            || (type->kind != Kind::Struct && type->kind == wanted.kind && type->size == wanted.size)) {
            return true;
        }
        if (type->kind != Kind::Struct || type->members.empty()) {
            return false;
        }
    }
}

bool Pointer::isOverrun() const
{
    const std::string_view guard(static_cast<const char*>(m_address) + bytes(), m_guarded ? guardSize : 0);
    return guard.find_first_not_of(guardByte) != std::string_view::npos;
}

Reply Pointer::perform(const Request& request)
{
    switch (request.operation) {
    case Operation::GetField:
    case Operation::SetField:
    case Operation::HasField:
    case Operation::CallMethod: return performOnField(request);
    case Operation::GetItem:
    case Operation::SetItem: return performOnItem(request);
    case Operation::Call:
        if (m_type.kind == CType::Kind::Function) {
            return CFunction(m_memory, m_type, std::string(m_label), m_address).call(request);
        }
        break;
    case Operation::Size:
        if (m_owns) {
            return Value::integer(static_cast<std::int64_t>(m_count));
        }
        break;
    case Operation::Data:
        if (!request.name.empty() && std::ranges::count(m_type.members, request.name, &CMember::name) > 0) {
            return Value::boolean(true);
        }
        if (m_owns && (m_count != 1 || &m_type == &rawByte())) {
            return m_memory.loadItems(m_type, m_address, m_count, *request.receiver, true);
        }
        if (!m_owns && m_type.isByte()) {
            const char* text = static_cast<const char*>(m_address);
            return m_memory.loadItems(m_type, text, strnlen(text, targetValueLimit + 1), {}, true);
        }
        if (m_type.size > 0) {
            return m_memory.load(m_type, m_address, *request.receiver, true);
        }
        break;
    default: break;
    }
    return unsupported(request, "native");
}

Reply Pointer::performOnField(const Request& request)
{
    const auto field = std::ranges::find(m_type.members, request.name, &CMember::name);
    const bool exists = m_type.kind == CType::Kind::Struct && field != m_type.members.end();
    if (request.operation == Operation::HasField) {
        return Value::boolean(exists);
    }
    if (!exists) {
        if (m_type.kind == CType::Kind::Struct && m_type.size == 0) {
            return misuse(
                message("'%1' has no known fields such as '%2'; define it in 'types'", m_type.name, request.name));
        }
        std::vector<std::string> known;
        std::ranges::transform(m_type.members, std::back_inserter(known), &CMember::name);
        return noSuchName("<" + std::string(m_label) + ">", request.name, known);
    }
    if (request.operation == Operation::SetField) {
        return replyOf(m_memory.storeField(*field, request.arguments[0], m_address), 0);
    }
    Reply value = m_memory.loadField(*field, m_address, *request.receiver);
    if (request.operation == Operation::GetField || !value) {
        return value;
    }
    const Pointer* function = as<Pointer>(*value);
    if (function == nullptr || function->m_type.kind != CType::Kind::Function) {
        return value->isNull()
            ? faultOf(Fault::Cause::Misbehaved, message("the function pointer '%1' is null", field->name))
            : unsupported(request, "native");
    }
    return CFunction(m_memory, function->m_type, field->name, function->m_address).call(request);
}

Reply Pointer::performOnItem(const Request& request)
{
    const Value& index = request.arguments[0];
    if (m_type.size == 0) {
        return unsupported(request, "native");
    }
    if (!index.is(Kind::Int) || index.asUint() >= (m_owns ? m_count : UINT32_MAX)) {
        return misuse(message("<%1> has no item %2", m_label, toDisplay(index, 60)), 0);
    }
    char* item = static_cast<char*>(m_address) + index.asUint() * m_type.size;
    return request.operation == Operation::GetItem ? m_memory.load(m_type, item, *request.receiver)
                                                   : replyOf(m_memory.store(m_type, request.arguments[1], item), 1);
}

} // namespace covey
