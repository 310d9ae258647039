#include "core/history/team_inputs.h"

#include "core/base/json.h"
#include "core/base/text.h"

namespace covey {

std::string inputIdsText(const team::InputIds& ids)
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

std::optional<team::InputIds> storedInputIds(const std::string& json)
{
    const Json stretches = parseJson(json).value_or(Json());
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

std::string inputListText(std::span<const team::Input> inputs)
{
    std::vector<std::string> items;
    for (const auto& [kind, path, digest] : inputs) {
        items.push_back("[" + quoteJson(team::inputKindNames.at(static_cast<std::size_t>(kind))) + "," + quoteJson(path)
                        + "," + quoteJson(digest) + "]");
    }
    return "[" + join(items, ",") + "]";
}

std::vector<team::Input> storedInputList(const std::string& json)
{
    const Json list = parseJson(json).value_or(Json());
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

void forgetOlderTouches(Database& database)
{
    database.execute("WITH aged AS (SELECT m.rowid AS place,"
                     " row_number() OVER (PARTITION BY name ORDER BY started DESC, id DESC) AS age"
                     " FROM team_members AS m JOIN team_runs ON id = team_run WHERE touches NOT NULL)"
                     " UPDATE team_members SET touches = NULL, inputs = NULL"
                     " WHERE rowid IN (SELECT place FROM aged WHERE age > 1)");
    database.execute("UPDATE team_runs SET inputs = NULL WHERE inputs NOT NULL"
                     " AND id NOT IN (SELECT team_run FROM team_members WHERE touches NOT NULL AND inputs NOT NULL)");
}

} // namespace covey
