#pragma once

#include "widgets/forms/field.h"

namespace covey {

/// How a field's lines are stored.
enum class Lines : std::uint8_t {
    /// A string, or a list of them; with none, the field is left out.
    Any,
    List,
    /// One string, which is left out if it is empty.
    One,
    /// One string, which stays even if it is empty.
    Needed,
};

Field* makeCodeField(AgentDocument& document, FieldPath where, const QString& name, const QString& placeholder,
                     Lines shape = Lines::Any);
/// Like a code field, for words or for another language.
Field* makeTextField(AgentDocument& document, FieldPath where, const QString& name, const QString& placeholder,
                     Lines shape = Lines::One, bool monospaced = false);
/// What is typed is `scale` times what is stored. Empty leaves the field out.
Field* makeNumberField(AgentDocument& document, FieldPath where, const QString& name, const QString& placeholder,
                       double scale = 1);
/// Any value, typed as JSON or as the agent language spells it.
Field* makeValueField(AgentDocument& document, FieldPath where, const QString& name);

using Renamer = std::function<Result<>(JsonEditor&, const std::string& newName)>;
/// Renames at each keystroke that leaves a name that can be had. `where` is a string, or with `isKey` a member.
Field* makeNameField(AgentDocument& document, FieldPath where, const QString& name, bool isKey, Renamer rename);

} // namespace covey
