#pragma once

#include "core/features/draft/openapi/document.h"

#include <functional>
#include <set>

namespace covey {

/// A schema with its `allOf` folded in.
class ApiSchema {
public:
    explicit ApiSchema(const ApiNode& node) { add(node, 0); }
    void add(const ApiNode& node, int depth = 0);

    /// From the last part that has the keyword.
    ApiNode operator[](std::string_view keyword) const;
    /// As given, or as the other keywords imply.
    std::string type() const;
    std::vector<std::pair<std::string, ApiNode>> properties() const;
    std::set<std::string> required() const;

private:
    std::vector<ApiNode> m_parts;
};

/// What the discriminating property holds in that branch; empty if the branch has no name.
std::string discriminatorTag(const ApiNode& discriminator, const ApiNode& branch);

/// Given a property of the outermost object and whether it is required: an expression for it, nothing to have it
/// drawn, or an empty one to leave it out.
using PropertyChoice = std::function<std::optional<std::string>(const std::string& name, bool isRequired)>;

/// An expression that draws values which the schema allows in a request.
std::string drawFor(const ApiNode& schema, const PropertyChoice& choose = {});

/// `{'a': x, 'b': y}`
std::string celMap(const std::vector<std::pair<std::string, std::string>>& entries);

} // namespace covey
