#include "core/features/author/json_path.h"

#include <algorithm>

namespace covey {

JsonPath::JsonPath(const char* key)
    : m_steps{std::string(key)}
{
}

JsonPath JsonPath::operator/(std::string_view key) const
{
    JsonPath longer = *this;
    longer.m_steps.emplace_back(std::string(key));
    return longer;
}

JsonPath JsonPath::operator/(std::size_t index) const
{
    JsonPath longer = *this;
    longer.m_steps.emplace_back(index);
    return longer;
}

std::string_view JsonPath::key(std::size_t depth) const
{
    const std::string* name = depth < size() ? std::get_if<std::string>(&m_steps[depth]) : nullptr;
    return name != nullptr ? std::string_view(*name) : std::string_view();
}

JsonPath JsonPath::first(std::size_t steps) const
{
    JsonPath shorter = *this;
    shorter.m_steps.resize(std::min(steps, size()));
    return shorter;
}

std::string JsonPath::text() const
{
    std::string joined;
    for (const Step& step : m_steps) {
        joined += joined.empty() ? "" : "/";
        joined += step.index() == 0 ? std::get<0>(step) : std::to_string(std::get<1>(step));
    }
    return joined;
}

const Json* JsonPath::in(const Json& root) const
{
    const Json* value = &root;
    for (auto step = m_steps.begin(); step != m_steps.end() && value != nullptr; ++step) {
        if (const auto* position = std::get_if<std::size_t>(&*step)) {
            value = *position < itemsOf(value).size() ? &value->children[*position] : nullptr;
        } else {
            value = value->find(std::get<std::string>(*step));
        }
    }
    return value;
}

JsonPath JsonPath::at(const Json& root, std::size_t offset)
{
    JsonPath path;
    for (const Json* value = &root;;) {
        const auto child
            = std::ranges::partition_point(value->children, [&](const Json& one) { return one.span.end() <= offset; });
        if (child == value->children.end() || (value->isObject() ? child->keySpan : child->span).offset > offset) {
            return path;
        }
        path = value->isObject() ? path / child->key : path / static_cast<std::size_t>(child - value->children.begin());
        value = &*child;
    }
}

std::span<const Json> itemsOf(const Json* array)
{
    return array != nullptr && array->isArray() ? std::span(array->children) : std::span<const Json>();
}

std::span<const Json> membersOf(const Json* object)
{
    return object != nullptr && object->isObject() ? std::span(object->children) : std::span<const Json>();
}

std::string stringOf(const Json* string)
{
    return string != nullptr ? string->string : std::string();
}

std::vector<const Json*> linesOf(const Json* field)
{
    if (field != nullptr && field->isString()) {
        return {field};
    }
    std::vector<const Json*> lines;
    for (const Json& item : itemsOf(field)) {
        if (item.isString()) {
            lines.push_back(&item);
        }
    }
    return lines;
}

std::vector<std::string> stringsOf(const Json* field)
{
    std::vector<std::string> strings;
    std::ranges::transform(linesOf(field), std::back_inserter(strings), &Json::string);
    return strings;
}

std::vector<std::string> keysOf(const Json* object)
{
    std::vector<std::string> keys;
    std::ranges::transform(membersOf(object), std::back_inserter(keys), &Json::key);
    return keys;
}

std::vector<std::string> namesOf(const Json* array)
{
    std::vector<std::string> names;
    for (const Json& item : itemsOf(array)) {
        names.push_back(stringOf(item.find("name")));
    }
    return names;
}

} // namespace covey
