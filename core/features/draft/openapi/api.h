#pragma once

#include "core/features/draft/openapi/document.h"

#include <set>

namespace covey {

/// One method of one path, the same for every version of OpenAPI.
struct ApiOperation {
    struct Parameter {
        std::string name;
        /// "path", "query", "header", "cookie" or "formdata".
        std::string place;
        bool isRequired = false;
        ApiNode schema;
        /// What joins a list's items. Empty if the parameter is repeated.
        std::string separator;
    };

    /// Unique: its `operationId`, or else its method and path.
    std::string name;
    std::string method;
    std::string path;
    ApiNode node;
    std::vector<Parameter> parameters;
    /// Empty if it takes no body.
    std::string bodyType;
    ApiNode bodySchema;
    /// The first 2xx status that has a JSON body, and that body's schema.
    int replyStatus = 0;
    ApiNode replySchema;
    bool streams = false;

    bool documents(std::string_view status) const { return bool(node["responses"][status]); }
    /// The HTTP driver's option that sends its body: "json", "multipart", "form", or "body" if it has no fields.
    std::string bodyOption() const;
};

/// A kind of thing that the API creates, and then addresses by an id in the path.
struct ApiResource {
    /// The state's lists of those that exist, and of some that were deleted.
    std::string list;
    std::string deletedList;
    /// With `{}` for each parameter: "/owners/{}/pets/{}".
    std::string shape;
    /// For recognising its id elsewhere, as in "petId": "pet".
    std::string noun;
    const ApiOperation* creator = nullptr;
    /// The keys that lead to the id in the creator's reply, or else in its request.
    std::vector<std::string> idKeys;
    bool isIdInRequest = false;
    /// The property of the creator's body that may choose the id, if there is one.
    std::string bodyKey;
    /// The document does not say where the id is.
    bool isIdGuessed = false;
};

struct Api {
    std::vector<ApiOperation> operations;
    std::vector<ApiResource> resources;
    /// By method and shape.
    std::map<std::string, std::size_t> operationPlaces;

    /// The one whose items have that shape.
    const ApiResource* resourceAt(std::string_view shape) const;
    const ApiOperation* find(std::string_view method, std::string_view shape) const;
    /// Its GET, or else its HEAD.
    const ApiOperation* findReading(std::string_view shape) const;
    /// The GET where its items are posted.
    const ApiOperation* findListing(const ApiResource& resource) const;
};

Api readApi(const ApiNode& root);
/// A path with `{}` for each parameter, and no slash at its end.
std::string shapeOf(std::string_view path);
/// In lower case, with nothing but letters and digits, so that "pet_id" is "petId".
std::string bareName(std::string_view name);
/// Words as a name of the language: "Special Events" is "special_events".
std::string snakeName(std::string_view words);

} // namespace covey
