#include "core/features/draft/openapi/creation_draft.h"

#include "core/features/draft/openapi/pattern_draws.h"

#include <fmt/format.h>

namespace covey {
namespace {

class CreationDrafter {
public:
    CreationDrafter(const Creation& creation, CommandLines& lines)
        : m_creation(creation)
        , m_resource(creation.resource)
        , m_lines(lines)
    {
    }

    void draft()
    {
        m_lines.conditions.push_back("size(" + m_resource.list + ") < most");
        m_resource.creator->method == "put" ? draftPut() : draftPost();
        m_lines.adapt.push_back(fmt::format("{0} = ({0} + made).distinct()", m_resource.list));
        m_lines.adapt.push_back(fmt::format("{0} = {0}.filter(other, !(other in made))", m_resource.deletedList));
    }

private:
    void draftPut()
    {
        m_lines.act = {"before = " + m_creation.read("path")};
        sendIf("before.status in [404, 410] || " + m_resource.list + ".exists(other, other.path == path)");
        m_lines.adapt.emplace_back(
            "made = vacant && r.status / 100 == 2 && !(id in ['', '.', '..']) ? [{'id': id, 'path': path}] : []");
    }

    void draftPost()
    {
        const bool isNamed = !m_resource.bodyKey.empty();
        const bool looksFirst = isNamed && (m_creation.read || !m_creation.listing.empty());
        const bool lists = !m_creation.listing.empty() && !(m_resource.isIdInRequest && m_creation.read);
        m_lines.act.clear();
        if (lists) {
            m_lines.act.push_back("listing = " + m_creation.listing);
        }
        if (isNamed) {
            m_lines.arrange.push_back(
                fmt::format("id = {0} in body ? body[{0}] : null", celString(m_resource.bodyKey)));
        }
        if (looksFirst && m_creation.read) {
            m_lines.act.push_back("before = id != null ? " + m_creation.read(m_creation.start + " + segment(id)")
                                  + " : {'status': 404}");
            sendIf("before.status in [404, 410] || " + m_resource.list + ".exists(other, other.id == id)");
        } else if (looksFirst) {
            m_lines.act.emplace_back("before = listing");
            sendIf("id == null || before.status == 200 && !" + isListed(m_resource.bodyKey, "id"));
        } else {
            m_lines.act.push_back("r = " + m_creation.request);
        }
        const std::string sent = looksFirst ? "vacant && " : "";
        m_lines.adapt.push_back("made = " + sent + "r.status / 100 == 2 ? " + entryIn("r") + " : []");
        if (m_resource.isIdInRequest && looksFirst) {
            return;
        }
        std::string isNew = "r.status == 201";
        if (mayAnswer200()) {
            // What only finds a record gives the same one again; what creates gives another, or refuses.
            m_lines.act.push_back("if " + sent + "r.status == 200: again = " + m_creation.request);
            m_lines.adapt.push_back("if again != null && again.status / 100 == 2: made = (made + " + entryIn("again")
                                    + ").distinct()");
            isNew += " || size(made) == 2 || again != null && again.status in [400, 409, 422]";
        }
        if (lists) {
            isNew = "(" + isNew + ") && !" + isListed(m_resource.idKeys.back(), "other.id");
        }
        m_lines.adapt.push_back(std::string("made = made.filter(other, ") + (looksFirst ? "other.id == id || " : "")
                                + isNew + ")");
    }

    /// Otherwise the step has only the answer that said no.
    void sendIf(const std::string& isVacant)
    {
        m_lines.act.push_back("vacant = " + isVacant);
        m_lines.act.push_back("r = vacant ? " + m_creation.request + " : before");
        for (std::string& assertion : m_lines.assertions) {
            assertion.insert(0, "if vacant: ");
        }
        m_lines.assertions.emplace_back("before.status < 500");
    }

    static std::string isListed(const std::string& key, const std::string& id)
    {
        return "is_listed(listing, " + celString(key) + ", " + id + ")";
    }

    std::string entryIn(const std::string& reply) const
    {
        if (m_resource.isIdGuessed) {
            return fmt::format("guess_entry({}, {}, {})", reply, m_creation.start,
                               m_resource.bodyKey.empty() ? "null" : "id");
        }
        return fmt::format("entry_for({}, {})",
                           m_resource.isIdInRequest ? "id" : withKeys(reply + ".json", m_resource.idKeys),
                           m_creation.start);
    }

    bool mayAnswer200() const
    {
        const ApiOperation& creator = *m_resource.creator;
        return !creator.documents("201") || creator.documents("200") || creator.documents("2XX");
    }

    const Creation& m_creation;
    const ApiResource& m_resource;
    CommandLines& m_lines;
};

} // namespace

void draftCreation(const Creation& creation, CommandLines& lines)
{
    CreationDrafter(creation, lines).draft();
}

} // namespace covey
