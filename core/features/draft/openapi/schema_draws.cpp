#include "core/features/draft/openapi/schema_draws.h"

#include "core/base/text.h"
#include "core/features/draft/openapi/pattern_draws.h"
#include "core/model/value/value_text.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

/// Past these, only what is required is drawn; past the last two, a schema that requires itself is cut off.
constexpr int optionalDepth = 3;
constexpr int optionalBudget = 150;
constexpr int deepestSchema = 12;
constexpr int wholeBudget = 2000;
constexpr double usualSpread = 99;

constexpr std::pair<std::string_view, std::string_view> formatDraws[]
    = {{"date", "'2031-0' + string(any.int(1, 9)) + '-' + string(any.int(10, 28))"},
       {"date-time", "'2031-0' + string(any.int(1, 9)) + '-' + string(any.int(10, 28)) + 'T12:00:00Z'"},
       {"time", "string(any.int(10, 23)) + ':30:00Z'"},
       {"duration", "'P' + string(any.int(1, 9)) + 'D'"},
       {"uuid", "any.string(8, 8, '0123456789abcdef') + '-0000-4000-8000-000000000000'"},
       {"email", "any.string(1, 8, letters) + '@example.com'"},
       {"hostname", "any.string(1, 8, letters) + '.invalid'"},
       {"uri", "'https://example.invalid/' + any.string(0, 8, letters)"},
       {"url", "'https://example.invalid/' + any.string(0, 8, letters)"},
       {"ipv4", "'192.0.2.' + string(any.int(1, 254))"},
       {"ipv6", "'2001:db8::' + string(any.int(1, 9999))"},
       {"byte", "any.string(8, 8, letters)"}};

std::string wholeNumber(double number)
{
    return std::to_string(static_cast<std::int64_t>(std::clamp(number, -9e18, 9e18)));
}

class SchemaDrawer {
public:
    std::string draw(const ApiSchema& schema, int depth, const PropertyChoice& choose, bool mayBranch = true)
    {
        if (depth > deepestSchema || ++m_drawn > wholeBudget) {
            return "null";
        }
        if (const ApiNode constant = schema["const"]) {
            return toSource(constant.value());
        }
        if (const Value choices = schema["enum"].value(); choices.is(Kind::List) && !choices.asList().empty()) {
            return choices.asList().size() == 1 ? toSource(choices.asList()[0]) : "any.of(" + toSource(choices) + ")";
        }
        if (const ApiNode branches = schema["oneOf"] ? schema["oneOf"] : schema["anyOf"];
            mayBranch && !branches.items().empty()) {
            return drawBranch(schema, branches, depth, choose);
        }
        const std::string type = schema.type();
        if (type == "object") {
            return drawObject(schema, depth, choose);
        }
        if (type == "array") {
            return drawArray(schema, depth);
        }
        if (type == "integer" || type == "number") {
            return drawNumber(schema, type == "integer");
        }
        if (type == "boolean") {
            return "any.bool()";
        }
        return type == "null" ? type : drawString(schema);
    }

private:
    bool hasRoom(int depth) const { return depth < optionalDepth && m_drawn < optionalBudget; }

    std::string drawBranch(const ApiSchema& schema, const ApiNode& branches, int depth, const PropertyChoice& choose)
    {
        const ApiNode discriminator = schema["discriminator"];
        std::vector<std::string> choices;
        for (const ApiNode& branch : branches.items()) {
            if (!choices.empty() && (!hasRoom(depth) || choices.size() == 8)) {
                break;
            }
            const std::string tag = discriminatorTag(discriminator, branch);
            ApiSchema merged = schema;
            merged.add(branch);
            const auto chooseWithTag = [&](const std::string& name, bool isRequired) -> std::optional<std::string> {
                if (!tag.empty() && name == discriminator["propertyName"].text()) {
                    return celString(tag);
                }
                return choose ? choose(name, isRequired) : std::nullopt;
            };
            const bool branchesAgain = branch["oneOf"] || branch["anyOf"];
            if (std::string drawn = draw(branchesAgain ? ApiSchema(branch) : merged, depth + (branchesAgain ? 1 : 0),
                                         chooseWithTag, branchesAgain);
                drawn != "null") {
                choices.push_back(std::move(drawn));
            }
        }
        if (choices.size() > 1) {
            return "any.of([" + join(choices, ", ") + "])";
        }
        return choices.empty() ? "null" : choices[0];
    }

    std::string drawObject(const ApiSchema& schema, int depth, const PropertyChoice& choose)
    {
        std::set<std::string> required = schema.required();
        std::vector<std::pair<std::string, std::string>> least;
        std::vector<std::pair<std::string, std::string>> all;
        for (const auto& [name, property] : schema.properties()) {
            const bool isRequired = required.erase(name) > 0;
            if (ApiSchema(property)["readOnly"].isTrue()) {
                continue;
            }
            const std::optional<std::string> chosen = choose ? choose(name, isRequired) : std::nullopt;
            if (chosen ? chosen->empty() : !isRequired && !hasRoom(depth)) {
                continue;
            }
            all.emplace_back(name, chosen ? *chosen : draw(ApiSchema(property), depth + 1, {}));
            if (isRequired || chosen) {
                least.push_back(all.back());
            }
        }
        const ApiNode others = schema["additionalProperties"];
        for (std::size_t index = least.size() + required.size();
             static_cast<double>(index) < std::min(schema["minProperties"].number().value_or(0), 20.0)
             && schema.properties().empty();
             ++index) {
            required.insert("key" + std::to_string(index));
        }
        for (const std::string& name : required) {
            least.push_back(all.emplace_back(name, draw(ApiSchema(others), depth + 1, {})));
        }
        if (all.empty() && others.value().is(Kind::Map) && hasRoom(depth)) {
            all.emplace_back("key", draw(ApiSchema(others), depth + 1, {}));
        }
        return depth == 0 && !least.empty() && least.size() < all.size()
            ? "(any.bool() ? " + celMap(all) + " : " + celMap(least) + ")"
            : celMap(all);
    }

    std::string drawArray(const ApiSchema& schema, int depth)
    {
        if (schema["prefixItems"]) {
            std::vector<std::string> items;
            for (const ApiNode& item : schema["prefixItems"].items()) {
                items.push_back(draw(ApiSchema(item), depth + 1, {}));
            }
            return "[" + join(items, ", ") + "]";
        }
        const double least = std::max(schema["minItems"].number().value_or(depth == 0 ? 1 : 0), 0.0);
        const double most = std::max(
            std::min(schema["maxItems"].number().value_or(HUGE_VAL), hasRoom(depth) ? least + 2 : least), 0.0);
        if (most == 0) {
            return "[]";
        }
        const ApiSchema item(schema["items"]);
        const bool isUnique = schema["uniqueItems"].isTrue();
        if (const Value choices = item["enum"].value(); isUnique && choices.is(Kind::List)) {
            return toSource(choices) + ".slice(0, any.int("
                + wholeNumber(std::min<double>(least, choices.asList().size())) + ", "
                + wholeNumber(std::min<double>(most, choices.asList().size())) + "))";
        }
        const std::string drawn = draw(item, depth + 1, {});
        if (isUnique && least > 1) {
            // Ample draws, of which the first few that differ are kept.
            return "cel.bind(unique, any.list(" + wholeNumber(least * 10) + ", " + wholeNumber(least * 10) + ", "
                + drawn + ").distinct(), unique.slice(0, math.least(size(unique), " + wholeNumber(most) + ")))";
        }
        return "any.list(" + wholeNumber(std::min(least, most)) + ", " + wholeNumber(most) + ", " + drawn + ")"
            + (isUnique ? ".distinct()" : "");
    }

    static std::string drawNumber(const ApiSchema& schema, bool isWhole)
    {
        // In 3.1 an exclusive bound is a number of its own, and before that a flag on the other.
        const auto bound = [&](const char* inclusive, const char* exclusive) {
            const std::optional<double> open = schema[exclusive].number();
            return std::pair(open ? open : schema[inclusive].number(), open || schema[exclusive].isTrue());
        };
        const auto [minimum, isOpenBelow] = bound("minimum", "exclusiveMinimum");
        const auto [maximum, isOpenAbove] = bound("maximum", "exclusiveMaximum");
        const double usualLow = maximum && *maximum <= 1 ? *maximum - usualSpread : 1;
        const double low = minimum && *minimum > -1e9 ? *minimum : usualLow;
        const double high = std::max(
            low, maximum && *maximum < 1e9 ? *maximum : std::min(low + usualSpread, maximum.value_or(HUGE_VAL)));
        const double step = std::max(schema["multipleOf"].number().value_or(0), isWhole ? 1.0 : 0.0);
        if (step == 0) {
            const double margin = (high - low) / 1000;
            return "any.double(" + toSource(Value::real(low + (isOpenBelow ? margin : 0))) + ", "
                + toSource(Value::real(high - (isOpenAbove ? margin : 0))) + ")";
        }
        const double first = isOpenBelow ? std::floor(low / step) + 1 : std::ceil(low / step);
        const double last = std::max(first, isOpenAbove ? std::ceil(high / step) - 1 : std::floor(high / step));
        const std::string count = "any.int(" + wholeNumber(first) + ", " + wholeNumber(last) + ")";
        if (step != std::floor(step)) {
            return "double(" + count + ") / " + toSource(Value::real(1 / step));
        }
        return step == 1 ? count : count + " * " + wholeNumber(step);
    }

    static std::string drawString(const ApiSchema& schema)
    {
        const double most = std::clamp(schema["maxLength"].number().value_or(1e6), 0.0, 1e6);
        const double least = std::clamp(schema["minLength"].number().value_or(1), std::min(most, 1.0), most);
        if (const ApiNode pattern = schema["pattern"]) {
            if (const auto drawn
                = drawMatching(pattern.text(), static_cast<std::size_t>(least), static_cast<std::size_t>(most))) {
                return *drawn;
            }
            std::vector<ApiNode> examples = schema["examples"].items();
            examples.insert(examples.end(), {schema["example"], schema["default"]});
            if (const auto example = std::ranges::find_if(examples, &ApiNode::operator bool);
                example != examples.end()) {
                return celString(example->text());
            }
        }
        const std::string format = schema["format"].text();
        if (format == "binary" || schema.type() == "file") {
            return "any.bytes(1, 16)";
        }
        if (const auto* found
            = std::ranges::find(formatDraws, format, &std::pair<std::string_view, std::string_view>::first);
            found != std::end(formatDraws)) {
            return std::string(found->second);
        }
        return "any.string(" + wholeNumber(least) + ", " + wholeNumber(std::min(most, least + 7)) + ", letters)";
    }

    int m_drawn = 0;
};

} // namespace

void ApiSchema::add(const ApiNode& node, int depth)
{
    for (const ApiNode& part :
         depth < deepestSchema && m_parts.size() < 100 ? node.keyword("allOf").items() : std::vector<ApiNode>()) {
        add(part, depth + 1);
    }
    m_parts.push_back(node);
}

ApiNode ApiSchema::operator[](std::string_view keyword) const
{
    for (auto part = m_parts.rbegin(); part != m_parts.rend(); ++part) {
        if (ApiNode found = part->keyword(keyword)) {
            return found;
        }
    }
    return {};
}

std::string ApiSchema::type() const
{
    const ApiNode given = (*this)["type"];
    for (const ApiNode& one : given.items()) {
        if (one && one.text() != "null") {
            return one.text();
        }
    }
    if (!given.text().empty()) {
        return lowerCased(given.text());
    }
    for (const auto& [keyword, implied] : {std::pair("properties", "object"),
                                           {"additionalProperties", "object"},
                                           {"items", "array"},
                                           {"minimum", "number"},
                                           {"maximum", "number"}}) {
        if ((*this)[keyword]) {
            return implied;
        }
    }
    return "";
}

std::vector<std::pair<std::string, ApiNode>> ApiSchema::properties() const
{
    std::vector<std::pair<std::string, ApiNode>> all;
    std::map<std::string, std::size_t> places;
    for (const ApiNode& part : m_parts) {
        for (const auto& property : part.keyword("properties").members()) {
            const auto [place, isNew] = places.emplace(property.first, all.size());
            (isNew ? all.emplace_back() : all[place->second]) = property;
        }
    }
    return all;
}

std::set<std::string> ApiSchema::required() const
{
    std::set<std::string> names;
    for (const ApiNode& part : m_parts) {
        for (const ApiNode& name : part.keyword("required").items()) {
            names.insert(name.text());
        }
    }
    for (const auto& [name, property] : properties()) {
        if (property["required"].isTrue()) {
            names.insert(name);
        }
    }
    return names;
}

std::string discriminatorTag(const ApiNode& discriminator, const ApiNode& branch)
{
    std::string tag = branch.referredName();
    for (const auto& [name, target] : discriminator["mapping"].members()) {
        tag = target.text().ends_with("/" + branch.referredName()) ? name : tag;
    }
    return tag;
}

std::string drawFor(const ApiNode& schema, const PropertyChoice& choose)
{
    return SchemaDrawer().draw(ApiSchema(schema), 0, choose);
}

std::string celMap(const std::vector<std::pair<std::string, std::string>>& entries)
{
    std::vector<std::string> parts;
    parts.reserve(entries.size());
    for (const auto& [key, expression] : entries) {
        parts.push_back(celString(key) + ": " + expression);
    }
    return "{" + join(parts, ", ") + "}";
}

} // namespace covey
