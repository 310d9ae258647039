#pragma once

#include "core/engine/data/schema/picking.h"
#include "core/engine/data/schema/schema_validator.h"
#include "core/model/data/data_limits.h"

namespace covey {

/// Draws values that a schema accepts, and repairs those that it does not.
///
/// Branches of `anyOf` and `oneOf` are chosen before a value is drawn. `if`, dependencies and `not` are heeded only
/// once a draft breaks them; the draft is then repaired, keeping all of it that is still valid.
class DocumentMaker {
public:
    DocumentMaker(const Schema& schema, Random& random)
        : m_validator(schema)
        , m_random(random)
    {
    }

    /// One that all the nodes accept, as like `keep` as it can be. What is optional stops at about `size` values.
    std::optional<Value> make(const SchemaNodes& nodes, std::size_t size, const Value* keep = nullptr);
    /// Makes arrays and maps as long as `size` allows, and not just a few items long.
    void setFilling(bool fills) { m_fills = fills; }

    SchemaValidator& validator() { return m_validator; }
    /// Lasts as long as the maker.
    SchemaArena& arena() { return m_arena; }
    /// After a failure, the innermost node that could not be met, if it was not the size limit.
    const SchemaNode* obstacle() const { return m_obstacle; }
    bool wasTooLarge() const { return m_values > instanceSizeLimit; }

private:
    /// What one value must meet, with its branches chosen.
    struct Plan {
        SchemaNodes all;
        SchemaNodes none;
        TypeSet types = jsonType::any;
        /// How many of `all` have had their branches chosen.
        std::size_t settled = 0;
        /// Something was left to chance, so another try may succeed.
        bool hadChoice = false;
        /// Takes more branches than it must, since they may evaluate members that an `unevaluated` keyword would
        /// refuse.
        bool widens = false;
    };
    /// How many values may still be added here, and how deep in the document this is.
    struct Room {
        std::size_t size = 0;
        int depth = 0;
    };

    // document_maker.cpp
    std::optional<Value> value(const SchemaNodes& nodes, Room room, const Value* keep);
    std::optional<Value> optionalValue(const SchemaNodes& nodes, Room room, const Value* keep);
    void add(Plan& plan, const SchemaNode* given);
    void chooseBranches(Plan& plan, Room room, const Value* keep);
    void widen(Plan& plan, const SchemaNode& node);
    const SchemaNode* chooseBranch(const Plan& plan, const SchemaNodes& branches, Room room, const Value* keep);
    bool tighten(Plan& plan, const Value& draft);
    TypeSet chooseType(const Plan& plan, Room room, const Value* keep, bool isRetry);
    std::optional<Value> draft(Plan& plan, Room room, const Value* keep, bool isRetry);
    std::optional<Value> scalar(const Plan& plan, TypeSet type);

    // document_containers.cpp
    std::optional<Value> array(const SchemaNodes& nodes, Room room, const List* keep);
    std::vector<SchemaNodes> planItems(const SchemaNodes& nodes, Room room, const List* keep, CountRange& counts);
    std::optional<Value> object(const SchemaNodes& nodes, Room room, const Map* keep);
    void chooseMembers(const SchemaNodes& nodes, Room room, Map& wanted);
    std::optional<Value> freshName(const SchemaNodes& nodes, const SchemaNode::PatternMember* matching);
    bool allowsName(const SchemaNodes& nodes, const Value& name);
    std::size_t someCount(Room room, bool ofContainers);

    SchemaValidator m_validator;
    Random& m_random;
    SchemaArena m_arena;
    const SchemaNode* m_obstacle = nullptr;
    std::int64_t m_failuresLeft = 0;
    std::size_t m_values = 0;
    /// The chance that an optional property is there.
    double m_fullness = 0;
    bool m_fills = false;
};

} // namespace covey
