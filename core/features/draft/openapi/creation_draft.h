#pragma once

#include "core/features/draft/openapi/api.h"
#include "core/features/draft/openapi/command_lines.h"

#include <functional>

namespace covey {

/// The expressions with which a resource is created.
struct Creation {
    const ApiResource& resource;
    /// The POST or the PUT. A PUT's id and path are in `id` and `path`.
    std::string request;
    /// An item's path without its id.
    std::string start;
    /// Gives the request that reads the item at a path. Null if the API has none.
    std::function<std::string(const std::string& path)> read;
    /// The request that lists the collection. Empty if the API has none.
    std::string listing;
};

/// Makes the command send the request only where it overwrites nothing, and take an item for its own only on evidence
/// that it was not there before. The assertions in `lines` are about the reply, `r`.
void draftCreation(const Creation& creation, CommandLines& lines);

} // namespace covey
