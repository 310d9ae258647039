#pragma once

#include "core/base/problem.h"
#include "core/model/value/value.h"

#include <map>

namespace covey::graphwalker {

/// JavaScript converts between types as it goes and CEL does not, so the translation has to know them.
enum class ScriptType : std::uint8_t { Unknown, Bool, Int, Double, String, List };

struct ScriptVariable {
    /// In the agent's state.
    std::string name;
    ScriptType type = ScriptType::Unknown;
    bool assigned = false;

    Value initialValue() const;
};

/// Translates the JavaScript of guards and actions. Each model has variables of its own, and shares `global.NAME`.
/// Types are learned from assignments, so translate all the actions a few times before keeping any result.
class ScriptTranslator {
public:
    Result<std::string> guard(std::string_view script, std::size_t model);
    /// One statement each.
    Result<std::vector<std::string>> actions(std::string_view script, std::size_t model);

    /// In the order of their first use.
    const std::vector<ScriptVariable>& variables() const { return m_variables; }
    ScriptVariable& variable(const std::string& name, std::size_t model);

private:
    std::vector<ScriptVariable> m_variables;
    std::map<std::pair<std::size_t, std::string>, std::size_t> m_positions;
};

} // namespace covey::graphwalker
