#pragma once

#include "core/base/json.h"

#include <optional>

namespace covey {

/// Takes typed fields out of JSON. A field that is wrong is noted as a problem and read as absent,
/// so that one pass finds every mistake.
class FieldReader {
public:
    using Names = std::initializer_list<std::string_view>;

    std::vector<Problem> problems;

    void error(Message why, Span span) { problems.push_back({std::move(why), span}); }
    void warn(Message why, Span span) { problems.push_back({std::move(why), span, Severity::Warning}); }

    /// Whether it is an object. Notes fields that are unknown or missing. `what` is its name in messages.
    bool checkObject(const Json& json, std::string_view what, Names required, Names optional);
    /// Each of these takes a field, or null if that is absent.
    std::span<const Json> members(const Json* field);
    std::span<const Json> items(const Json* field);
    /// A string, or a list of strings.
    std::vector<const Json*> strings(const Json* field);
    std::string text(const Json* field);
    std::optional<double> number(const Json* field, double least, double greatest);
    /// The index of the one that the field names.
    std::optional<std::size_t> oneOf(const Json* field, std::string_view what, std::span<const std::string> names);

private:
    void wrongType(const Json& value, std::string_view name, const Message& wanted);
};

} // namespace covey
