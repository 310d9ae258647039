#include "plugins/native/c_memory.h"

#include "core/model/value/value_text.h"
#include "plugins/native/leak_check.h"
#include "plugins/native/pointer.h"

#include <algorithm>
#include <cstring>

namespace covey {
namespace {

constexpr std::size_t keptLimit = std::size_t{256} << 20;
constexpr std::size_t keptOverhead = 128;

template <typename T> T readAs(const void* address)
{
    T value;
    std::memcpy(&value, address, sizeof value);
    return value;
}

template <typename T> void writeAs(void* address, T value)
{
    std::memcpy(address, &value, sizeof value);
}

tl::unexpected<Message> doesNotFit(const Value& value, std::string_view type)
{
    return tl::make_unexpected(message("%1 does not fit '%2'", toDisplay(value, 60), type));
}

std::optional<std::uint64_t> integerBits(const CType& type, unsigned width, const Value& value)
{
    if (value.is(Kind::Bool)) {
        return value.asBool() ? 1 : 0;
    }
    if (value.isText() && type.isByte() && value.asText().size() == 1) {
        return value.asText()[0];
    }
    const bool isSigned = type.kind == CType::Kind::Signed;
    const std::uint64_t most = type.kind == CType::Kind::Bool ? 1 : UINT64_MAX >> (64 - width) >> (isSigned ? 1 : 0);
    const bool fits = value.is(Kind::Int) && value.asInt() < 0
        ? isSigned && ~value.asUint() <= most
        : (value.is(Kind::Int) || value.is(Kind::Uint)) && value.asUint() <= most;
    return fits ? std::optional(value.asUint()) : std::nullopt;
}

} // namespace

std::int64_t readInteger(const CType& type, const void* address)
{
    const bool isSigned = type.kind == CType::Kind::Signed;
    switch (type.size) {
    case 1: return isSigned ? std::int64_t{readAs<std::int8_t>(address)} : readAs<std::uint8_t>(address);
    case 2: return isSigned ? std::int64_t{readAs<std::int16_t>(address)} : readAs<std::uint16_t>(address);
    case 4: return isSigned ? std::int64_t{readAs<std::int32_t>(address)} : readAs<std::uint32_t>(address);
    default: return readAs<std::int64_t>(address);
    }
}

Value CMemory::allocate(const CType& type, std::size_t count, std::string_view label)
{
    while (m_keptBytes > keptLimit) {
        // It may hold the only pointer to one of the target's blocks.
        endLeakEpisode();
        m_keptBytes -= NativeHandle::as<Pointer>(m_kept.front())->bytes() + keptOverhead;
        m_kept.pop_front();
    }
    m_keptBytes += type.size * count + keptOverhead;
    return m_kept.emplace_back(Value::makeHandle<Pointer>(*this, type, label, count, m_guarded));
}

tl::expected<Value, Message> CMemory::allocateFor(const CType& type, const Value& contents, std::size_t atLeast)
{
    const bool isText = contents.isText() && type.isByte();
    const bool isMany = isText || contents.is(Kind::List);
    std::size_t count = contents.is(Kind::List) ? contents.asList().size() : 1;
    if (isText) {
        count = contents.asText().size() + (type.isChar() || contents.is(Kind::String) ? 1 : 0);
    }
    Value block = allocate(type, std::max(count, atLeast), type.name);
    void* address = NativeHandle::as<Pointer>(block)->address();
    return (isMany ? storeItems(type, count, contents, address) : store(type, contents, address)).map([&] {
        return block;
    });
}

Reply CMemory::makeBuffer(const Value& contents)
{
    if (contents.is(Kind::Int) && contents.asUint() <= targetValueLimit) {
        return allocate(Pointer::rawByte(), contents.asInt(), "buffer");
    }
    if (!contents.isText()) {
        return misuse(message("buffer() takes bytes, a string, or a size from 0 to %1, not %2", targetValueLimit,
                              toDisplay(contents, 60)),
                      0);
    }
    const std::string_view text = contents.asText();
    Value buffer = allocate(Pointer::rawByte(), text.size() + (contents.is(Kind::String) ? 1 : 0), "buffer");
    std::ranges::copy(text, static_cast<char*>(NativeHandle::as<Pointer>(buffer)->address()));
    return buffer;
}

std::vector<std::span<const char>> CMemory::blocks() const
{
    std::vector<std::span<const char>> all;
    for (const Value& kept : m_kept) {
        const Pointer& block = *NativeHandle::as<Pointer>(kept);
        all.emplace_back(static_cast<const char*>(block.address()), block.bytes());
    }
    return all;
}

void CMemory::endEpisode()
{
    m_kept.clear();
    m_keptBytes = 0;
}

Reply CMemory::load(const CType& type, const void* address, const Value& owner, bool deeply)
{
    switch (type.kind) {
    case CType::Kind::Bool:
    case CType::Kind::Signed:
    case CType::Kind::Unsigned: return integerValue(type, readInteger(type, address));
    case CType::Kind::Real:
        if (type.size == sizeof(float)) {
            return Value::real(readAs<float>(address));
        }
        return Value::real(type.size == sizeof(double) ? readAs<double>(address)
                                                       : static_cast<double>(readAs<long double>(address)));
    case CType::Kind::Pointer: {
        char* target = readAs<char*>(address);
        if (target == nullptr) {
            return Value();
        }
        noteGivenAddress(target);
        if (type.isString()) {
            const std::size_t length = strnlen(target, targetValueLimit + 1);
            return length > targetValueLimit ? Reply(tooLarge()) : textOrBytes({target, length});
        }
        return Value::makeHandle<Pointer>(*this, *type.inner, type.name, target, Value());
    }
    case CType::Kind::Array:
        if (type.count == 0) {
            return Value::makeHandle<Pointer>(*this, *type.inner, type.name, const_cast<void*>(address), owner);
        }
        return loadItems(*type.inner, address, type.count, owner, deeply);
    case CType::Kind::Struct: {
        if (!deeply) {
            return Value::makeHandle<Pointer>(*this, type, type.name, const_cast<void*>(address), owner);
        }
        Value fields = Value::map();
        for (const CMember& field : type.members) {
            Reply value = loadField(field, address, owner, true);
            if (!value) {
                return value;
            }
            fields.editMap().set(Value::string(field.name), std::move(*value));
        }
        return fields;
    }
    default: return Value();
    }
}

Reply CMemory::loadItems(const CType& type, const void* address, std::size_t count, const Value& owner, bool deeply)
{
    const char* bytes = static_cast<const char*>(address);
    const bool isBytes = type.size == 1 && type.kind == CType::Kind::Unsigned;
    if (count * (isBytes || type.isChar() ? 1 : sizeof(Value)) > targetValueLimit) {
        return tooLarge();
    }
    if (type.isChar()) {
        return textOrBytes({bytes, strnlen(bytes, count)});
    }
    if (isBytes) {
        return Value::bytes({bytes, count});
    }
    std::vector<Value> items;
    items.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        Reply item = load(type, bytes + index * type.size, owner, deeply);
        if (!item) {
            return item;
        }
        items.push_back(std::move(*item));
    }
    return Value::list(std::move(items));
}

Reply CMemory::loadField(const CMember& field, const void* object, const Value& owner, bool deeply)
{
    const char* address = static_cast<const char*>(object) + field.offset;
    if (field.bits == 0) {
        return load(*field.type, address, owner, deeply);
    }
    const std::uint64_t top = static_cast<std::uint64_t>(readInteger(*field.type, address))
        << (64 - field.shift - field.bits);
    const unsigned rest = 64 - field.bits;
    return integerValue(*field.type,
                        field.type->kind == CType::Kind::Signed ? static_cast<std::int64_t>(top) >> rest
                                                                : static_cast<std::int64_t>(top >> rest));
}

Stored CMemory::store(const CType& type, const Value& value, void* address)
{
    if (type.isInteger()) {
        const std::optional<std::uint64_t> bits = integerBits(type, type.size * 8, value);
        if (!bits) {
            return doesNotFit(value, type.name);
        }
        std::memcpy(address, &*bits, type.size);
        return {};
    }
    switch (type.kind) {
    case CType::Kind::Pointer: return storePointer(type, value, address);
    case CType::Kind::Struct: return storeStruct(type, value, address);
    case CType::Kind::Array: return storeItems(*type.inner, type.count, value, address);
    default: break;
    }
    if (type.kind != CType::Kind::Real || !value.isNumber()) {
        return doesNotFit(value, type.name);
    }
    if (type.size == sizeof(float)) {
        writeAs(address, static_cast<float>(value.toDouble()));
    } else if (type.size == sizeof(double)) {
        writeAs(address, value.toDouble());
    } else {
        writeAs(address, static_cast<long double>(value.toDouble()));
    }
    return {};
}

Stored CMemory::storeField(const CMember& field, const Value& value, void* object)
{
    char* address = static_cast<char*>(object) + field.offset;
    if (field.bits == 0) {
        return store(*field.type, value, address);
    }
    const std::optional<std::uint64_t> bits = integerBits(*field.type, field.bits, value);
    if (!bits) {
        return doesNotFit(value, field.type->name + " : " + std::to_string(field.bits));
    }
    const std::uint64_t mask = UINT64_MAX >> (64 - field.bits) << field.shift;
    const std::uint64_t unit = (readInteger(*field.type, address) & ~mask) | (*bits << field.shift & mask);
    std::memcpy(address, &unit, field.type->size);
    return {};
}

Stored CMemory::storePointer(const CType& type, const Value& value, void* address)
{
    if (const Pointer* pointer = NativeHandle::as<Pointer>(value);
        value.isNull() || (pointer != nullptr && pointer->pointsTo(*type.inner))) {
        writeAs(address, pointer != nullptr ? pointer->address() : nullptr);
        return {};
    }
    const CType& item = type.inner->kind == CType::Kind::Void ? Pointer::rawByte() : *type.inner;
    const bool isData = value.isText()
        ? item.isByte()
        : item.size > 0 && (value.is(Kind::List) || (value.is(Kind::Map) && item.kind == CType::Kind::Struct));
    if (!isData) {
        return doesNotFit(value, type.name);
    }
    // C programs are lax about `const` on text and on argv.
    if (!type.innerIsConst && !value.isText() && !item.isString()) {
        return tl::make_unexpected(message(
            "the target may write to '%1', so mark it const or inout, or pass a buffer() or a new()", type.name));
    }
    return allocateFor(item, value, type.count).map([&](const Value& block) {
        writeAs(address, NativeHandle::as<Pointer>(block)->address());
    });
}

Stored CMemory::storeItems(const CType& type, std::size_t room, const Value& value, void* address)
{
    char* bytes = static_cast<char*>(address);
    const bool isText = value.isText() && type.isByte();
    if ((!isText && !value.is(Kind::List)) || (isText ? value.asText().size() : value.asList().size()) > room) {
        return doesNotFit(value, type.name + "[" + std::to_string(room) + "]");
    }
    std::memset(bytes, 0, room * type.size);
    if (isText) {
        std::ranges::copy(value.asText(), bytes);
        return {};
    }
    for (const Value& item : value.asList()) {
        if (Stored stored = store(type, item, std::exchange(bytes, bytes + type.size)); !stored) {
            return stored;
        }
    }
    return {};
}

Stored CMemory::storeStruct(const CType& type, const Value& value, void* address)
{
    if (const Pointer* pointer = NativeHandle::as<Pointer>(value); pointer != nullptr && &pointer->type() == &type) {
        std::memmove(address, pointer->address(), type.size);
        return {};
    }
    if (!value.is(Kind::Map)) {
        return doesNotFit(value, type.name);
    }
    std::memset(address, 0, type.size);
    for (const auto& [key, item] : value.asMap()) {
        const auto field = std::ranges::find(type.members, key.is(Kind::String) ? key.asText() : "", &CMember::name);
        if (field == type.members.end()) {
            return tl::make_unexpected(message("'%1' has no field %2", type.name, toDisplay(key, 60)));
        }
        if (Stored stored = storeField(*field, item, address); !stored) {
            return stored;
        }
    }
    return {};
}

} // namespace covey
