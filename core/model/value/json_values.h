#pragma once

#include "core/base/text.h"
#include "core/model/value/value.h"

#include <functional>
#include <optional>

namespace covey {

// For putting together the documents that `--json` prints.

/// Takes any bytes, unlike Value::string().
inline Value jsonText(std::string_view text)
{
    return Value::string(toValidUtf8(text));
}

inline Value jsonTextOrNull(std::string_view text)
{
    return text.empty() ? Value() : jsonText(text);
}

inline Value jsonIntegerOrNull(std::optional<std::int64_t> number)
{
    return number ? Value::integer(*number) : Value();
}

template <typename Items, typename ToValue> Value jsonList(const Items& items, const ToValue& toValue)
{
    std::vector<Value> values;
    values.reserve(std::size(items));
    for (const auto& item : items) {
        values.push_back(std::invoke(toValue, item));
    }
    return Value::list(std::move(values));
}

inline void setJsonField(Value& object, std::string_view key, Value value)
{
    object.editMap().set(Value::string(key), std::move(value));
}

/// As an agent's fields are written: nothing for no line, and a plain string for one, unless it is `alwaysList`.
inline void setJsonLines(Value& object, std::string_view key, const std::vector<std::string>& lines,
                         bool alwaysList = false)
{
    if (!lines.empty()) {
        setJsonField(object, key, lines.size() == 1 && !alwaysList ? jsonText(lines[0]) : jsonList(lines, jsonText));
    }
}

} // namespace covey
