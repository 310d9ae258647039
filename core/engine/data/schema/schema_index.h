#pragma once

#include "core/base/json.h"
#include "core/engine/data/schema/schema.h"

#include <map>
#include <unordered_map>

namespace covey {

enum class SchemaDraft : std::uint8_t { Four, Six, Seven, Of2019, Of2020, Unstated };

/// The documents of a schema, and where each `$ref` leads. It throws located Problems.
class SchemaIndex {
public:
    struct Origin {
        std::size_t document = 0;
        SchemaDraft draft = SchemaDraft::Unstated;
        /// The URI against which its references resolve.
        std::string base;
        std::string place;
    };

    SchemaIndex(Schema& schema, const SchemaLoader& load)
        : m_schema(schema)
        , m_load(load)
    {
    }

    const Json& add(Schema::Document document);
    /// Of an object or a boolean.
    const Origin& originOf(const Json& json) const { return m_origins.at(&json); }
    /// `where` is the place for a problem.
    const Json& resolve(const std::string& reference, const Origin& from, Span where);
    /// `$dynamicRef` or `$recursiveRef`, where every path to it gives the same target.
    const Json& resolveDynamic(const Json& keyword, const Origin& from);
    [[noreturn]] void refuse(std::size_t document, Message why, Span where) const;

private:
    /// Records the origin and the ids of all that is in `json`. In data, such as an `enum`, an `$id` means nothing.
    void scan(const Json& json, Origin origin, bool isSchema, bool isData);
    /// Takes in the `$schema`, the id and the anchors of one schema.
    void enter(const Json& object, Origin& origin);
    const Json* findWithin(const Json& resource, const std::string& fragment) const;

    Schema& m_schema;
    const SchemaLoader& m_load;
    std::list<Json> m_roots;
    std::unordered_map<const Json*, Origin> m_origins;
    /// By file, by URI, and by URI with an anchor.
    std::map<std::string, const Json*> m_named;
    std::multimap<std::string, const Json*> m_dynamicAnchors;
};

} // namespace covey
