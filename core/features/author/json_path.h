#pragma once

#include "core/base/json.h"

#include <variant>

namespace covey {

/// The way from a document's root to one of its values: `JsonPath("commands") / 2 / "act"`.
class JsonPath {
public:
    using Step = std::variant<std::string, std::size_t>;

    JsonPath() = default;
    JsonPath(const char* key);

    JsonPath operator/(std::string_view key) const;
    JsonPath operator/(std::size_t index) const;
    bool operator==(const JsonPath&) const = default;

    std::size_t size() const { return m_steps.size(); }
    /// Empty where the step is an index, or the path is shorter.
    std::string_view key(std::size_t depth) const;
    std::string_view lastKey() const { return key(size() - 1); }
    /// Of a step that is an index.
    std::size_t index(std::size_t depth) const { return std::get<std::size_t>(m_steps[depth]); }
    bool endsInIndex() const { return !m_steps.empty() && std::holds_alternative<std::size_t>(m_steps.back()); }
    JsonPath first(std::size_t steps) const;
    JsonPath parent() const { return first(size() - 1); }
    /// "commands/2/act"
    std::string text() const;

    /// Null if there is no such value.
    const Json* in(const Json& root) const;
    /// To the innermost value or member that holds `offset`.
    static JsonPath at(const Json& root, std::size_t offset);

private:
    std::vector<Step> m_steps;
};

/// These read a value that may be absent or of another type, as it is while someone types.
std::span<const Json> itemsOf(const Json* array);
std::span<const Json> membersOf(const Json* object);
std::string stringOf(const Json* string);
/// The strings of a field that holds one or a list of them.
std::vector<const Json*> linesOf(const Json* field);
std::vector<std::string> stringsOf(const Json* field);
std::vector<std::string> keysOf(const Json* object);
/// The `name` of each item.
std::vector<std::string> namesOf(const Json* array);

} // namespace covey
