#include "core/features/author/agent_layout.h"

#include "core/base/text.h"
#include "core/model/value/value_text.h"

#include <algorithm>
#include <array>

namespace covey {
namespace {

constexpr std::size_t layoutWidth = 96;

bool holdsUsersNames(const JsonPath& path)
{
    const std::string_view top = path.key(0);
    return top == "state" || top == "constants" || top == "definitions" || (top == "target" && path.size() > 1);
}

/// What grows field by field gets a line for each from the start, so that later edits make small diffs.
bool alwaysTakesLines(const JsonPath& path)
{
    const std::string_view top = path.key(0);
    return path.size() == 0 || (path.size() == 1 && (top == "modes" || top == "commitments" || top == "purpose"))
        || (path.size() <= 2 && top == "commands");
}

} // namespace

TextStyle TextStyle::of(std::string_view text, const Json& root)
{
    const std::size_t feed = text.find('\n', root.span.offset);
    if (feed >= root.span.end()) {
        return root.children.empty() ? TextStyle() : TextStyle{"", ""};
    }
    const std::size_t end = std::min(text.find_first_not_of(" \t", feed + 1), text.size());
    return {text[feed - 1] == '\r' ? "\r\n" : "\n",
            end == feed + 1 ? "  " : std::string(text.substr(feed + 1, end - feed - 1))};
}

std::size_t fieldRank(const JsonPath& object, std::string_view key)
{
    static constexpr auto order = std::to_array<std::string_view>(
        {"$schema",    "covey",       "name",        "summary",    "description", "purpose",      "target",
         "driver",     "constants",   "definitions", "state",      "modes",       "reset",        "teardown",
         "commands",   "expect",      "from",        "to",         "weight",      "requirements", "goals",
         "condition",  "arrange",     "act",         "assert",     "adapt",       "timing",       "at",
         "invariants", "commitments", "view",        "afterwards", "willingness", "when",         "then",
         "within",     "unless",      "ask",         "give",       "urgency",     "dedication",   "ask_when",
         "give_when",  "reports_to"});
    return holdsUsersNames(object) ? order.size() : std::ranges::find(order, key) - order.begin();
}

std::string layOut(const Value& value, const JsonPath& path, const TextStyle& style, const std::string& margin)
{
    const std::string inner = margin + style.indent;
    std::vector<std::string> parts;
    if (value.is(Kind::List)) {
        for (const Value& item : value.asList()) {
            parts.push_back(layOut(item, path / parts.size(), style, inner));
        }
    } else if (value.is(Kind::Map)) {
        std::vector<Map::Entry> entries(value.asMap().begin(), value.asMap().end());
        std::ranges::stable_sort(entries, {}, [&](const Map::Entry& one) { return fieldRank(path, one.key.asText()); });
        for (const auto& [key, item] : entries) {
            parts.push_back(quoteJson(key.asText()) + ": " + layOut(item, path / key.asText(), style, inner));
        }
    } else {
        return toJson(value);
    }
    std::string inside = join(parts, ", ");
    if (!style.newline.empty() && !parts.empty()
        && (alwaysTakesLines(path) || inner.size() + inside.size() > layoutWidth
            || inside.find('\n') != std::string::npos)) {
        inside = style.newline + inner + join(parts, "," + style.newline + inner) + style.newline + margin;
    }
    return value.is(Kind::List) ? "[" + inside + "]" : "{" + inside + "}";
}

} // namespace covey
