#include "core/history/team_inputs.h"

#include "core/base/json.h"
#include "core/base/text.h"

namespace covey {
namespace {

/// As pairs of a first position and a count, since members share long stretches.
std::string stretchesText(const team::InputIds& ids)
{
    std::vector<std::string> numbers;
    for (auto first = ids.begin(); first != ids.end();) {
        const auto last
            = std::adjacent_find(first, ids.end(), [](std::uint32_t id, std::uint32_t next) { return next != id + 1; });
        const auto end = last == ids.end() ? last : last + 1;
        numbers.insert(numbers.end(), {std::to_string(*first), std::to_string(end - first)});
        first = end;
    }
    return "[" + join(numbers, ",") + "]";
}

std::optional<team::InputIds> idsInStretches(const Json& stretches)
{
    constexpr std::int64_t mostIds = std::int64_t{1} << 24;
    team::InputIds ids;
    for (std::size_t place = 0; place + 1 < stretches.children.size(); place += 2) {
        const std::int64_t first = stretches.children[place].integer;
        const std::int64_t count = stretches.children[place + 1].integer;
        if (first < std::ssize(ids) || first > mostIds || count > mostIds) {
            return std::nullopt;
        }
        for (std::int64_t id = first; id < first + count; ++id) {
            ids.push_back(static_cast<std::uint32_t>(id));
        }
    }
    return ids.empty() ? std::nullopt : std::optional(std::move(ids));
}

/// Empty if one is of a kind that we do not know.
std::vector<team::Input> inputsInList(const Json& list)
{
    std::vector<team::Input> inputs;
    for (const Json& input : list.children) {
        const auto* kind
            = std::ranges::find(team::inputKindNames, input.children.size() == 3 ? input.children[0].string : "");
        if (kind == team::inputKindNames.end()) {
            return {};
        }
        inputs.push_back({static_cast<team::Input::Kind>(kind - team::inputKindNames.begin()), input.children[1].string,
                          input.children[2].string});
    }
    return inputs;
}

} // namespace

std::string touchesText(const team::Participant& member, const std::vector<team::Input>* list)
{
    std::vector<std::string> items;
    std::ranges::transform(*member.touches, std::back_inserter(items), quoteJson);
    if (member.inputs) {
        std::vector<std::string> inputs;
        for (const team::Input& input : list != nullptr ? std::span(*list) : std::span<const team::Input>()) {
            inputs.push_back("[" + quoteJson(team::inputKindNames.at(static_cast<std::size_t>(input.kind))) + ","
                             + quoteJson(input.path) + "," + quoteJson(input.digest) + "]");
        }
        items.push_back(R"({"inputs":)" + stretchesText(*member.inputs)
                        + (list != nullptr ? R"(,"list":[)" + join(inputs, ",") + "]}" : "}"));
    }
    return "[" + join(items, ",") + "]";
}

StoredTouches storedTouches(const std::string& json)
{
    const Result<Json> items = parseJson(json);
    if (!items || !items->isArray()) {
        throw Refusal{message("a stored run of the team is damaged")};
    }
    StoredTouches touches;
    for (const Json& item : items->children) {
        if (item.isString()) {
            touches.topics.push_back(item.string);
        } else if (const Json* inputs = item.find("inputs")) {
            touches.inputs = idsInStretches(*inputs);
            const Json* list = item.find("list");
            touches.list = list != nullptr ? inputsInList(*list) : std::vector<team::Input>();
        }
    }
    touches.topics = team::toTopics(std::move(touches.topics));
    return touches;
}

void forgetOlderTouches(Database& database)
{
    database.execute("WITH aged AS (SELECT m.rowid AS place, team_run, touches LIKE '%]]}]' AS has_list,"
                     " row_number() OVER (PARTITION BY name ORDER BY started DESC, id DESC) AS age"
                     " FROM team_members AS m JOIN team_runs ON id = team_run WHERE touches NOT NULL)"
                     " UPDATE team_members SET touches = NULL WHERE rowid IN (SELECT place FROM aged WHERE age > 1"
                     " AND NOT (has_list AND team_run IN (SELECT team_run FROM aged WHERE age = 1)))");
}

} // namespace covey
