#include "core/model/agent/field_reader.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

Message describeJson(const Json& value)
{
    switch (value.kind) {
    case Json::Kind::Null: return message("null");
    case Json::Kind::Bool: return value.boolean ? message("true") : message("false");
    case Json::Kind::Int: return message("the number %1", value.integer);
    case Json::Kind::Double: return message("the number %1", value.number);
    case Json::Kind::String: return message("the string '%1'", elide(value.string, 40));
    case Json::Kind::Array: return message("a list");
    default: return message("an object");
    }
}

Message describeRange(double least, double greatest)
{
    if (std::isfinite(greatest)) {
        return message("a number from %1 to %2", least, greatest);
    }
    return std::isfinite(least) ? message("a number of %1 or more", least) : message("a number");
}

} // namespace

void FieldReader::wrongType(const Json& value, std::string_view name, const Message& wanted)
{
    error(message("'%1' must be %2, not %3", name, wanted, describeJson(value)), value.span);
}

bool FieldReader::checkObject(const Json& json, std::string_view what, Names required, Names optional)
{
    if (!json.isObject()) {
        wrongType(json, what, message("an object"));
        return false;
    }
    std::vector<std::string> suggested;
    for (const Json& member : json.children) {
        if (std::ranges::count(required, member.key) + std::ranges::count(optional, member.key) > 0) {
            continue;
        }
        std::vector<std::string> known(required.begin(), required.end());
        known.insert(known.end(), optional.begin(), optional.end());
        if (const std::optional<std::string> nearest = nearestName(member.key, known)) {
            error(message("unknown field '%1'; did you mean '%2'?", elide(member.key, 60), *nearest), member.keySpan);
            suggested.push_back(*nearest);
        } else {
            error(message("unknown field '%1'; '%2' can have %3", elide(member.key, 60), what, join(known, ", ")),
                  member.keySpan);
        }
    }
    for (const std::string_view name : required) {
        if (json.find(name) == nullptr && std::ranges::count(suggested, name) == 0) {
            error(message("the field '%1' is missing; add it", name), {json.span.offset, 1});
        }
    }
    return true;
}

std::span<const Json> FieldReader::members(const Json* field)
{
    if (field != nullptr && !field->isObject()) {
        wrongType(*field, field->key, message("an object"));
    }
    return field != nullptr && field->isObject() ? field->children : std::span<const Json>();
}

std::span<const Json> FieldReader::items(const Json* field)
{
    if (field != nullptr && !field->isArray()) {
        wrongType(*field, field->key, message("a list"));
    }
    return field != nullptr && field->isArray() ? field->children : std::span<const Json>();
}

std::vector<const Json*> FieldReader::strings(const Json* field)
{
    std::vector<const Json*> found;
    if (field == nullptr) {
        return found;
    }
    for (const Json& item : field->isArray() ? field->children : std::span(field, 1)) {
        if (item.isString()) {
            found.push_back(&item);
        } else {
            wrongType(item, field->key, message("a string or a list of strings"));
        }
    }
    return found;
}

std::string FieldReader::text(const Json* field)
{
    if (field != nullptr && !field->isString()) {
        wrongType(*field, field->key, message("a string"));
    }
    return field != nullptr ? field->string : "";
}

std::optional<double> FieldReader::number(const Json* field, double least, double greatest)
{
    if (field == nullptr) {
        return std::nullopt;
    }
    if (field->isNumber() && field->number >= least && field->number <= greatest) {
        return field->number;
    }
    wrongType(*field, field->key, describeRange(least, greatest));
    return std::nullopt;
}

std::optional<std::size_t> FieldReader::oneOf(const Json* field, std::string_view what,
                                              std::span<const std::string> names)
{
    const std::string name = text(field);
    if (field == nullptr || !field->isString()) {
        return std::nullopt;
    }
    if (const auto found = std::ranges::find(names, name); found != names.end()) {
        return found - names.begin();
    }
    if (const std::optional<std::string> nearest = nearestName(name, names)) {
        error(message("unknown %1 '%2'; did you mean '%3'?", what, elide(name, 60), *nearest), field->span);
    } else if (names.empty()) {
        error(message("unknown %1 '%2'; none is declared", what, elide(name, 60)), field->span);
    } else {
        error(message("unknown %1 '%2'; choose from %3", what, elide(name, 60), elide(join(names, ", "), 200)),
              field->span);
    }
    return std::nullopt;
}

} // namespace covey
