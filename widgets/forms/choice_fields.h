#pragma once

#include "widgets/forms/field.h"

namespace covey {

struct Alternative {
    /// Empty leaves the field out.
    std::string value;
    QString title;

    bool operator==(const Alternative&) const = default;
};

struct ChoiceBinding {
    std::function<std::vector<Alternative>()> alternatives;
    /// By default the field holds the value as a string.
    std::function<std::string(const Json*)> read;
    std::function<void(JsonEditor&, const std::string&)> write;
};

Field* makeChoiceField(AgentDocument& document, FieldPath where, const QString& name, const ChoiceBinding& binding);
/// Any number of the agent's modes.
Field* makeModesField(AgentDocument& document, FieldPath where, const QString& name);
/// From 0 to 1.
Field* makeSliderField(AgentDocument& document, FieldPath where, const QString& name, double byDefault);

} // namespace covey
