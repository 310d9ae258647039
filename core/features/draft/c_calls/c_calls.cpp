#include "core/features/draft/c_calls/c_calls.h"

#include "core/model/value/json_values.h"

#include <algorithm>

namespace covey {
namespace {

// Both ends are of one build, so a struct travels as the list of its fields.

auto fieldsIn(CObject& it)
{
    return std::tie(it.type, it.local, it.definition, it.isConst, it.fate, it.fateIf);
}

auto fieldsIn(CDraw& it)
{
    return std::tie(it.local, it.expression, it.role);
}

auto fieldsIn(CCall& it)
{
    return std::tie(it.name, it.signature, it.comment, it.resultType, it.declarator, it.objects, it.draws, it.call,
                    it.result, it.returned, it.gives, it.given, it.givesAway, it.givesConst, it.soundsLikeMaker,
                    it.soundsLikeGetter, it.soundsLikeRemover, it.destroys, it.soundsLikeFree, it.initialises, it.guard,
                    it.guardCalls, it.precondition, it.release, it.releaser, it.doubt, it.effect, it.caution,
                    it.obstacle);
}

auto fieldsIn(CLibrary& it)
{
    return std::tie(it.calls, it.words, it.allocated, it.isInstalled);
}

template <typename T> Value packed(T& item)
{
    Value list = Value::list();
    if constexpr (std::is_same_v<T, std::string>) {
        return jsonText(item);
    } else if constexpr (std::is_scalar_v<T>) {
        return Value::integer(static_cast<std::int64_t>(item));
    } else if constexpr (std::ranges::range<T>) {
        std::ranges::for_each(item, [&](auto& one) { list.editList().append(packed(one)); });
    } else {
        std::apply([&](auto&... fields) { (list.editList().append(packed(fields)), ...); }, fieldsIn(item));
    }
    return list;
}

template <typename T> void unpack(const Value& value, T& item)
{
    if constexpr (std::is_same_v<T, std::string>) {
        item = value.asText();
    } else if constexpr (std::is_scalar_v<T>) {
        item = static_cast<T>(value.asInt());
    } else if constexpr (std::ranges::range<T>) {
        for (const Value& one : value.asList()) {
            unpack(one, item.emplace_back());
        }
    } else {
        std::size_t next = 0;
        std::apply([&](auto&... fields) { (unpack(value.asList()[next++], fields), ...); }, fieldsIn(item));
    }
}

} // namespace

bool CCall::takes(const std::string& type) const
{
    return std::ranges::count(objects, type, &CObject::type) > 0;
}

Value describeCLibrary(CLibrary library)
{
    return packed(library);
}

CLibrary readCLibrary(const Value& description)
{
    CLibrary library;
    unpack(description, library);
    return library;
}

} // namespace covey
