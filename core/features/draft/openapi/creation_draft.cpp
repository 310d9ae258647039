#include "core/features/draft/openapi/creation_draft.h"

#include "core/features/draft/openapi/pattern_draws.h"

#include <fmt/format.h>

namespace covey {
namespace {

/// Otherwise the step has only the answer that said no.
void sendIf(const Creation& creation, CommandLines& lines, const std::string& isVacant)
{
    lines.act.push_back("vacant = " + isVacant);
    lines.act.push_back("r = vacant ? " + creation.request + " : before");
    for (std::string& assertion : lines.assertions) {
        assertion.insert(0, "if vacant: ");
    }
    lines.assertions.emplace_back("before.status < 500");
}

std::string isInListing(const std::string& key, const std::string& id)
{
    return "is_listed(listing, " + celString(key) + ", " + id + ")";
}

std::string entryIn(const Creation& creation, const std::string& reply)
{
    const ApiResource& resource = creation.resource;
    if (resource.isIdGuessed) {
        return fmt::format("guess_entry({}, {}, {})", reply, creation.start, resource.bodyKey.empty() ? "null" : "id");
    }
    return fmt::format("entry_for({}, {})", resource.isIdInRequest ? "id" : withKeys(reply + ".json", resource.idKeys),
                       creation.start);
}

void draftPut(const Creation& creation, CommandLines& lines)
{
    lines.act = {"before = " + creation.read("path")};
    sendIf(creation, lines,
           "before.status in [404, 410] || " + creation.resource.list + ".exists(other, other.path == path)");
    lines.adapt.emplace_back(
        "made = vacant && r.status / 100 == 2 && !(id in ['', '.', '..']) ? [{'id': id, 'path': path}] : []");
}

void draftPost(const Creation& creation, CommandLines& lines)
{
    const ApiResource& resource = creation.resource;
    const bool isNamed = !resource.bodyKey.empty();
    const bool looksFirst = isNamed && (creation.read || !creation.listing.empty());
    const bool lists = !creation.listing.empty() && !(resource.isIdInRequest && creation.read);
    lines.act.clear();
    if (lists) {
        lines.act.push_back("listing = " + creation.listing);
    }
    if (isNamed) {
        lines.arrange.push_back(fmt::format("id = {0} in body ? body[{0}] : null", celString(resource.bodyKey)));
    }
    if (looksFirst && creation.read) {
        lines.act.push_back("before = id != null ? " + creation.read(creation.start + " + segment(id)")
                            + " : {'status': 404}");
        sendIf(creation, lines, "before.status in [404, 410] || " + resource.list + ".exists(other, other.id == id)");
    } else if (looksFirst) {
        lines.act.emplace_back("before = listing");
        sendIf(creation, lines, "id == null || before.status == 200 && !" + isInListing(resource.bodyKey, "id"));
    } else {
        lines.act.push_back("r = " + creation.request);
    }
    const std::string sent = looksFirst ? "vacant && " : "";
    lines.adapt.push_back("made = " + sent + "r.status / 100 == 2 ? " + entryIn(creation, "r") + " : []");
    if (resource.isIdInRequest && looksFirst) {
        return;
    }
    std::string isNew = "r.status == 201";
    const ApiOperation& creator = *resource.creator;
    const bool mayAnswer200 = !creator.documents("201") || creator.documents("200") || creator.documents("2XX");
    if (mayAnswer200) {
        // What only finds a record gives the same one again; what creates gives another, or refuses.
        lines.act.push_back("if " + sent + "r.status == 200: again = " + creation.request);
        lines.adapt.push_back("if again != null && again.status / 100 == 2: made = (made + "
                              + entryIn(creation, "again") + ").distinct()");
        isNew += " || size(made) == 2 || again != null && again.status in [400, 409, 422]";
    }
    if (lists) {
        isNew = "(" + isNew + ") && !" + isInListing(resource.idKeys.back(), "other.id");
    }
    lines.adapt.push_back(std::string("made = made.filter(other, ") + (looksFirst ? "other.id == id || " : "") + isNew
                          + ")");
}

} // namespace

void draftCreation(const Creation& creation, CommandLines& lines)
{
    const ApiResource& resource = creation.resource;
    lines.conditions.push_back("size(" + resource.list + ") < most");
    resource.creator->method == "put" ? draftPut(creation, lines) : draftPost(creation, lines);
    lines.adapt.push_back(fmt::format("{0} = ({0} + made).distinct()", resource.list));
    lines.adapt.push_back(fmt::format("{0} = {0}.filter(other, !(other in made))", resource.deletedList));
}

} // namespace covey
