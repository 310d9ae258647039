#pragma once

#include "core/engine/data/schema/schema.h"

namespace covey {

/// Checks values against a compiled schema: generated data, a model's attributes and a target's settings.
class SchemaValidator {
public:
    explicit SchemaValidator(const Schema& schema)
        : m_schema(schema)
    {
    }

    Fit fit(const SchemaNode& node, const Value& value);
    bool accepts(const SchemaNode& node, const Value& value) { return fit(node, value) == Fit::Yes; }
    bool acceptsAll(const SchemaNodes& nodes, const Value& value);
    /// `nodes`, which accept the value, with all those that they apply to it.
    SchemaNodes applying(SchemaNodes nodes, const Value& value);

    /// From now on `standIn` is checked in place of `node`. A near miss is made so, with one rule relaxed.
    void replace(const SchemaNode* node, const SchemaNode* standIn) { m_replacement = {node, standIn}; }
    bool replaces() const { return m_replacement.first != nullptr; }
    const SchemaNode& resolve(const SchemaNode& node) const
    {
        return &node == m_replacement.first ? *m_replacement.second : node;
    }

private:
    /// Which members or items some keyword has evaluated. Null if no `unevaluated` keyword needs to know.
    using Evaluated = std::vector<bool>;

    Fit check(const SchemaNode& given, const Value& value, Evaluated* evaluated);
    Fit checkBranch(const SchemaNode& node, const Value& value, Evaluated* evaluated);
    Fit checkType(const SchemaNode& node, const Value& value) const;
    Fit checkOwnKeywords(const SchemaNode& node, const Value& value, Evaluated* evaluated);
    Fit checkString(const SchemaNode& node, std::string_view text) const;
    Fit checkArray(const SchemaNode& node, const List& items, Evaluated* evaluated);
    Fit checkObject(const SchemaNode& node, const Value& value, Evaluated* evaluated);
    Fit checkCombinators(const SchemaNode& node, const Value& value, Evaluated* evaluated);

    const Schema& m_schema;
    std::pair<const SchemaNode*, const SchemaNode*> m_replacement;
    std::int64_t m_steps = 0;
    int m_depth = 0;
};

} // namespace covey
