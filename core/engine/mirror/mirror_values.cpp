#include "core/engine/mirror/mirror_values.h"

#include "core/base/text.h"
#include "core/model/value/value_bytes.h"
#include "core/model/value/value_text.h"

namespace covey {
namespace {

/// Values may hold one another in a circle.
constexpr int deepestContents = 4;

enum class MirroredForm : std::uint8_t { Plain, List, Map, Handle };

/// Two sets that are equal may iterate in different orders.
Value inOrderOfText(const Value& list)
{
    std::multimap<std::string, Value> byText;
    for (const Value& item : list.asList()) {
        const bool hasContents = item.is(Kind::Handle) && MirrorHandle::of(item).contents;
        byText.emplace(toSource(hasContents ? *MirrorHandle::of(item).contents : item), item);
    }
    Value sorted = Value::list();
    for (const auto& [text, item] : byText) {
        sorted.editList().append(item);
    }
    return sorted;
}

} // namespace

MirrorHandle::~MirrorHandle()
{
    if (released != nullptr) {
        released->push_back(inner.asHandle().identity());
    }
}

Value withLeavesChanged(const Value& value, const std::function<Value(const Value&)>& change)
{
    if (value.is(Kind::List)) {
        std::vector<Value> items;
        items.reserve(value.asList().size());
        for (const Value& item : value.asList()) {
            items.push_back(withLeavesChanged(item, change));
        }
        Value list = Value::list(std::move(items));
        list.markAlternate(value.isAlternate());
        return list;
    }
    if (value.is(Kind::Map)) {
        Value map = Value::map();
        for (const auto& [key, item] : value.asMap()) {
            Value changedKey = withLeavesChanged(key, change);
            map.editMap().set(std::move(changedKey), withLeavesChanged(item, change));
        }
        return map;
    }
    return change(value);
}

Reply AnswerReader::perform(const Request& request)
{
    Reply reply = ask(request);
    return reply && reply->kind() >= Kind::List ? wrapped(*reply, request.receiver, 0) : reply;
}

/// The numbers are our own, since we ask for names that the agent does not have.
Reply AnswerReader::ask(Request request)
{
    auto known = m_nameIds.find(request.name);
    if (known == m_nameIds.end()) {
        known = m_nameIds.emplace(request.name, m_nameIds.size()).first;
    }
    request.name = known->first;
    request.nameId = known->second;
    return m_driver.perform(request);
}

Value AnswerReader::wrapped(const Value& value, const Value* receiver, int depth)
{
    return withLeavesChanged(value, [&](const Value& leaf) {
        if (!leaf.is(Kind::Handle)) {
            return leaf;
        }
        Value handle = Value::makeHandle<MirrorHandle>(leaf);
        // Reading an object that returns itself, as a cache may, could change it.
        const bool isReceiver = receiver != nullptr && receiver->asHandle().identity() == leaf.asHandle().identity();
        if (leaf.isValueHandle() && !isReceiver && depth < deepestContents) {
            MirrorHandle::of(handle).contents = contentsOf(leaf, depth + 1);
        }
        return handle;
    });
}

std::optional<Value> AnswerReader::contentsOf(const Value& handle, int depth)
{
    const auto askIt = [&](Operation operation, std::string_view name = {}) {
        return ask({.operation = operation, .receiver = &handle, .name = name, .attempted = true});
    };
    const Reply data = askIt(Operation::Data);
    const bool hidesItsFields = data && data->is(Kind::Map) && data->asMap().empty() && !askIt(Operation::Size);
    if (data && !data->is(Kind::Handle) && !hidesItsFields) {
        const Value contents = wrapped(*data, &handle, depth);
        const bool isSet = contents.is(Kind::List) && isOneOf(handle.asHandle().label(), {"set", "frozenset"});
        return isSet ? inOrderOfText(contents) : contents;
    }
    // A decimal, a date or a huge integer has no data, and tells its value as text.
    for (const std::string_view method : {"toISOString", "toString", "__str__"}) {
        if (askIt(Operation::HasField, method).value_or(Value()) == Value::boolean(true)) {
            const Value text = askIt(Operation::CallMethod, method).value_or(Value());
            const bool tellsValue = text.is(Kind::String) && text.asText().find(" object at 0x") == std::string::npos;
            return tellsValue ? std::optional(text) : std::nullopt;
        }
    }
    return std::nullopt;
}

void writeMirrored(ByteWriter& out, const Value& value, const std::function<std::uint64_t(const Value&)>& nameOf,
                   bool withContents)
{
    const auto begin = [&](MirroredForm form) {
        out.byte(static_cast<std::uint8_t>(2 * static_cast<int>(form) + (value.isAlternate() ? 1 : 0)));
    };
    if (value.is(Kind::List)) {
        begin(MirroredForm::List);
        out.number(value.asList().size());
        for (const Value& item : value.asList()) {
            writeMirrored(out, item, nameOf, withContents);
        }
    } else if (value.is(Kind::Map)) {
        begin(MirroredForm::Map);
        out.number(value.asMap().size());
        for (const auto& [key, item] : value.asMap()) {
            writeMirrored(out, key, nameOf, withContents);
            writeMirrored(out, item, nameOf, withContents);
        }
    } else if (value.is(Kind::Handle)) {
        begin(MirroredForm::Handle);
        out.text(value.asHandle().label());
        out.number(nameOf(value));
        const std::optional<Value> contents = withContents ? MirrorHandle::of(value).contents : std::nullopt;
        out.byte(contents ? 1 : 0);
        if (contents) {
            writeMirrored(out, *contents, nameOf, true);
        }
    } else {
        begin(MirroredForm::Plain);
        writeValue(out, value);
    }
}

Value readMirrored(ByteReader& in, std::vector<std::uint64_t>* released)
{
    const int tag = in.byte();
    Value value;
    switch (static_cast<MirroredForm>(tag / 2)) {
    case MirroredForm::List:
        value = Value::list();
        for (std::size_t left = in.count(); left > 0 && in.ok(); --left) {
            value.editList().append(readMirrored(in, released));
        }
        break;
    case MirroredForm::Map:
        value = Value::map();
        for (std::size_t left = in.count(); left > 0 && in.ok(); --left) {
            Value key = readMirrored(in, released);
            value.editMap().set(std::move(key), readMirrored(in, released));
        }
        break;
    case MirroredForm::Handle: {
        const std::string_view label = in.text();
        value = Value::makeHandle<MirrorHandle>(Value::recordedHandle(label, in.number()));
        MirrorHandle::of(value).released = released;
        if (in.byte() != 0) {
            MirrorHandle::of(value).contents = readMirrored(in, released);
        }
        break;
    }
    default: value = readValue(in);
    }
    value.markAlternate(tag % 2 == 1);
    return value;
}

} // namespace covey
