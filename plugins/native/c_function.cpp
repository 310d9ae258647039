#include "plugins/native/c_function.h"

#include "plugins/native/leak_check.h"
#include "plugins/native/pointer.h"
#include "plugins/native/target_call.h"

#include <cxxabi.h>

#include <algorithm>

namespace covey {
namespace {

bool fitsRegister(const CType& type)
{
    return type.isInteger() || type.kind == CType::Kind::Pointer;
}

/// Whether nothing but floating point lies in the bytes `from` to `to` of a type that starts at `start`.
bool holdsOnlyReals(const CType& type, std::size_t start, std::size_t from, std::size_t to)
{
    if (start >= to || start + type.size <= from) {
        return true;
    }
    if (type.kind == CType::Kind::Array) {
        return holdsOnlyReals(*type.inner, start + (from - std::min(from, start)) / type.inner->size * type.inner->size,
                              from, to);
    }
    if (type.kind != CType::Kind::Struct) {
        return type.kind == CType::Kind::Real;
    }
    return std::ranges::all_of(type.members, [&](const CMember& field) {
        return holdsOnlyReals(*field.type, start + field.offset, from, to);
    });
}

/// What C promotes a variadic argument to.
const CType& variadicTypeOf(const Value& value)
{
    static const CType integer{.kind = CType::Kind::Signed, .name = "long", .size = sizeof(long)};
    static const CType natural{.kind = CType::Kind::Unsigned, .name = "unsigned long", .size = sizeof(long)};
    static const CType real{.kind = CType::Kind::Real, .name = "double", .size = sizeof(double)};
    static const CType nothing;
    static const CType pointer{.kind = CType::Kind::Pointer, .name = "void*", .size = sizeof(void*), .inner = &nothing};
    switch (value.kind()) {
    case Kind::Bool:
    case Kind::Int: return integer;
    case Kind::Uint: return natural;
    case Kind::Double: return real;
    default: return pointer;
    }
}

/// Some libraries hand out their objects as integers.
void noteIfAddress(const CType& type, std::int64_t bits)
{
    if (bits > INT32_MAX && type.isInteger() && type.size == sizeof(void*)) {
        noteGivenAddress(reinterpret_cast<const void*>(bits));
    }
}

/// For the C++ exception that is being handled.
tl::unexpected<Fault> caughtException()
{
    const char* mangled = abi::__cxa_current_exception_type()->name();
    const std::unique_ptr<char, void (*)(void*)> name(abi::__cxa_demangle(mangled, nullptr, nullptr, nullptr),
                                                      std::free);
    try {
        throw;
    } catch (const std::exception& error) {
        return thrown(name ? name.get() : mangled, error.what());
    } catch (...) {
        return thrown(name ? name.get() : mangled, "");
    }
}

} // namespace

struct CFunction::Frame {
    std::vector<std::max_align_t> scalars;
    std::vector<void*> addresses;
    /// For each parameter, the memory that an `out`, an `inout` or a struct has.
    std::vector<Value> blocks;
};

CFunction::CFunction(CMemory& memory, const CType& type, std::string name, void* address)
    : m_memory(memory)
    , m_type(type)
    , m_name(std::move(name))
    , m_address(address)
{
    m_fitsRegisters = sizeof(void*) == sizeof(std::int64_t) && type.members.size() <= registerCount && !type.isVariadic
        && (fitsRegister(*type.inner) || type.inner->kind == CType::Kind::Void);
    for (const CMember& parameter : type.members) {
        const CType& passed = *parameter.type;
        m_fitsRegisters = m_fitsRegisters && fitsRegister(passed) && parameter.direction == CMember::Direction::In;
        if (m_fitsRegisters && passed.isInteger() && passed.kind != CType::Kind::Bool) {
            const std::int64_t most = INT64_MAX >> (64 - passed.size * 8);
            m_ranges[m_inputs] = {passed.kind == CType::Kind::Signed ? -most - 1 : 0, most};
        }
        m_inputs += parameter.direction != CMember::Direction::Out ? 1 : 0;
        m_parameterTypes.push_back(ffiTypeOf(passed));
    }
    ffi_prep_cif(&m_interface, FFI_DEFAULT_ABI, m_parameterTypes.size(), ffiTypeOf(*type.inner),
                 m_parameterTypes.data());
}

Reply CFunction::call(const Request& request)
try {
    const std::span<const Value> arguments = request.arguments;
    if (request.keywords != nullptr || arguments.size() < m_inputs
        || (arguments.size() > m_inputs && !m_type.isVariadic)) [[unlikely]] {
        return misuse(request.keywords != nullptr
                          ? message("a C function takes no kwargs()")
                          : message("%1 takes %n argument(s), not %2%3", m_inputs, m_name, arguments.size(),
                                    m_inputs < m_type.members.size() ? "; 'out' parameters are left out" : ""));
    }
    if (!m_fitsRegisters) {
        return callWithFfi(arguments);
    }
    std::array<std::int64_t, registerCount> words{};
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const Value& argument = arguments[index];
        const CType& type = *m_type.members[index].type;
        if (argument.is(Kind::Int) && argument.asInt() >= m_ranges[index].least
            && argument.asInt() <= m_ranges[index].most) {
            words[index] = argument.asInt();
        } else if (const Pointer* pointer = NativeHandle::as<Pointer>(argument)) {
            if (&pointer->type() != type.inner || pointer->isGuarded()) {
                return callWithFfi(arguments);
            }
            words[index] = reinterpret_cast<std::int64_t>(pointer->address());
        } else if (m_memory.store(type, argument, &words[index])) {
            words[index] = readInteger(type, &words[index]);
        } else {
            return callWithFfi(arguments);
        }
    }
    using Word = std::int64_t;
    const Word result = (TargetCall(m_name.c_str()),
                         reinterpret_cast<Word (*)(Word, Word, Word, Word, Word, Word)>(m_address)(
                             words[0], words[1], words[2], words[3], words[4], words[5]));
    noteIfAddress(*m_type.inner, result);
    const CType& returned = *m_type.inner;
    if (returned.kind == CType::Kind::Void) {
        return Value();
    }
    return returned.isInteger() ? integerValue(returned, readInteger(returned, &result))
                                : m_memory.load(returned, &result);
} catch (...) {
    return caughtException();
}

Reply CFunction::callWithFfi(std::span<const Value> arguments)
{
    const std::size_t count = m_type.members.size() + arguments.size() - m_inputs;
    Frame frame;
    frame.scalars.resize(count + 1);
    frame.addresses.reserve(count);
    frame.blocks.resize(count);
    int position = 0;
    for (const CMember& parameter : m_type.members) {
        const bool isGiven = parameter.direction != CMember::Direction::Out;
        if (const auto passed = pass(parameter, isGiven ? arguments[position] : Value(), position, frame); !passed) {
            return tl::make_unexpected(passed.error());
        }
        position += isGiven ? 1 : 0;
    }
    ffi_cif interface = m_interface;
    std::vector<ffi_type*> types;
    if (m_type.isVariadic) {
        for (types = m_parameterTypes; position < std::ssize(arguments); ++position) {
            const CType& type = variadicTypeOf(arguments[position]);
            if (const auto passed = pass({.name = "...", .type = &type}, arguments[position], position, frame);
                !passed) {
                return tl::make_unexpected(passed.error());
            }
            types.push_back(ffiTypeOf(type));
        }
        ffi_prep_cif_var(&interface, FFI_DEFAULT_ABI, m_parameterTypes.size(), types.size(), m_interface.rtype,
                         types.data());
    }
    const CType& returned = *m_type.inner;
    const auto callInto = [&](void* room) {
        const TargetCall call(m_name.c_str());
        ffi_call(&interface, FFI_FN(m_address), room, frame.addresses.data());
    };
    Reply result;
    if (returned.kind == CType::Kind::Struct) {
        // libffi writes whole registers.
        std::vector<std::max_align_t> room(returned.size / sizeof(std::max_align_t) + 1);
        callInto(room.data());
        result = m_memory.allocate(returned, 1, returned.name);
        std::copy_n(reinterpret_cast<const char*>(room.data()), returned.size,
                    static_cast<char*>(NativeHandle::as<Pointer>(*result)->address()));
    } else {
        callInto(&frame.scalars.back());
        noteIfAddress(returned, *reinterpret_cast<const std::int64_t*>(&frame.scalars.back()));
        result = m_memory.load(returned, &frame.scalars.back());
    }
    return result ? collect(std::move(*result), arguments, frame) : result;
}

tl::expected<void, Fault> CFunction::pass(const CMember& parameter, const Value& argument, int position, Frame& frame)
{
    const CType& type = *parameter.type;
    Value& block = frame.blocks[frame.addresses.size()];
    void* address = &frame.scalars[frame.addresses.size()];
    Stored stored;
    if (parameter.direction == CMember::Direction::Out) {
        block = m_memory.allocate(*type.inner, std::max<std::size_t>(type.count, 1), type.inner->name);
    } else if (const Pointer* given = NativeHandle::as<Pointer>(argument);
               parameter.direction == CMember::Direction::InOut && given != nullptr
               && type.inner->kind != CType::Kind::Pointer) {
        block = argument;
    } else if (parameter.direction == CMember::Direction::InOut || type.kind == CType::Kind::Struct) {
        stored = m_memory
                     .allocateFor(type.kind == CType::Kind::Struct ? type : *type.inner, argument,
                                  std::max<std::size_t>(type.count, argument.is(Kind::List) ? 0 : 1))
                     .map([&](const Value& made) { block = made; });
    }
    if (stored && type.kind == CType::Kind::Struct) {
        address = NativeHandle::as<Pointer>(block)->address();
        stored = m_memory.store(type, argument, address);
    } else if (stored) {
        stored = m_memory.store(type, block.isNull() ? argument : block, address);
    }
    if (!stored) {
        return misuse(message("argument %1 of %2%3: %4", position + 1, m_name,
                              parameter.name.empty() ? "" : " (" + parameter.name + ")", stored.error()),
                      blameFor(argument, position));
    }
    frame.addresses.push_back(address);
    return {};
}

Reply CFunction::collect(Value result, std::span<const Value> arguments, const Frame& frame)
{
    for (const std::span<const Value> values : {arguments, std::span<const Value>(frame.blocks)}) {
        for (const Value& value : values) {
            if (const Pointer* pointer = NativeHandle::as<Pointer>(value); pointer != nullptr && pointer->isOverrun()) {
                return faultOf(Fault::Cause::Misbehaved,
                               message("%1 wrote past the end of the %2 bytes of <%3>", m_name, pointer->bytes(),
                                       pointer->label()));
            }
        }
    }
    Value outputs;
    const Value* next = arguments.data();
    for (std::size_t index = 0; index < m_type.members.size(); ++index) {
        const CMember& parameter = m_type.members[index];
        const Value* given = parameter.direction != CMember::Direction::Out ? next++ : nullptr;
        if (parameter.direction == CMember::Direction::In) {
            continue;
        }
        const Value& block = frame.blocks[index];
        const Pointer& pointer = *NativeHandle::as<Pointer>(block);
        const CType& item = *parameter.type->inner;
        const bool isMany = parameter.type->count > 0
            || (given != nullptr && (given->is(Kind::List) || (given->isText() && item.isByte())));
        const bool isCallers = given != nullptr && NativeHandle::as<Pointer>(*given) == &pointer;
        Reply output = block;
        if (!isCallers && isMany) {
            output = m_memory.loadItems(item, pointer.address(), pointer.bytes() / item.size, block, false);
        } else if (!isCallers && item.kind != CType::Kind::Struct) {
            output = m_memory.load(item, pointer.address(), block);
        }
        if (!output) {
            return output;
        }
        if (outputs.isNull()) {
            outputs = Value::record({{"result", result}});
        }
        outputs.editMap().set(Value::string(parameter.name), std::move(*output));
    }
    return outputs.isNull() ? std::move(result) : std::move(outputs);
}

ffi_type* CFunction::ffiTypeOf(const CType& type)
{
    if (type.isInteger()) {
        const bool isSigned = type.kind == CType::Kind::Signed;
        switch (type.size) {
        case 1: return isSigned ? &ffi_type_sint8 : &ffi_type_uint8;
        case 2: return isSigned ? &ffi_type_sint16 : &ffi_type_uint16;
        case 4: return isSigned ? &ffi_type_sint32 : &ffi_type_uint32;
        default: return isSigned ? &ffi_type_sint64 : &ffi_type_uint64;
        }
    }
    if (type.kind == CType::Kind::Real) {
        if (type.size == sizeof(float)) {
            return &ffi_type_float;
        }
        return type.size == sizeof(double) ? &ffi_type_double : &ffi_type_longdouble;
    }
    if (type.kind != CType::Kind::Struct) {
        return type.kind == CType::Kind::Void ? &ffi_type_void : &ffi_type_pointer;
    }
    auto& [described, elements] = m_structTypes.emplace_back();
    if (type.isIrregular) {
        // libffi knows only plain structs, so this is told as one that goes in the same registers.
        const std::size_t unit = std::min(type.alignment, sizeof(double));
        for (std::size_t offset = 0; offset < type.size; offset += unit) {
            const bool isReal = unit >= sizeof(float) && holdsOnlyReals(type, 0, offset, offset + unit);
            elements.push_back(ffiTypeOf({.kind = isReal ? CType::Kind::Real : CType::Kind::Unsigned, .size = unit}));
        }
    } else {
        for (const CMember& field : type.members) {
            addElements(*field.type, elements);
        }
    }
    elements.push_back(nullptr);
    described = {.type = FFI_TYPE_STRUCT, .elements = elements.data()};
    return &described;
}

void CFunction::addElements(const CType& type, std::vector<ffi_type*>& elements)
{
    if (type.kind != CType::Kind::Array) {
        elements.push_back(ffiTypeOf(type));
    }
    for (std::size_t index = 0; type.kind == CType::Kind::Array && index < type.count; ++index) {
        addElements(*type.inner, elements);
    }
}

} // namespace covey
