#include "core/features/draft/learn/views.h"

#include "core/features/draft/learn/calls.h"
#include "core/model/language/lexer.h"

#include <fmt/format.h>

namespace covey {
namespace {

constexpr int deepestView = 3;
constexpr std::size_t mostViews = 8;

/// The parts of a node or a record that may hold an item, and its key with its value.
Lines partsOf(const Value& value, const std::string& expression, const ApiDescription& api)
{
    Lines parts;
    std::string key;
    std::string held;
    const auto consider = [&](std::string_view name, const std::string& part) {
        if (isNamed(name, "(get)?(key|value|val|data|item|element|elem)")) {
            parts.push_back(part);
            (isNamed(name, "(get)?key") ? key : held) = part;
        }
    };
    if (const ApiClass* described = classOf(value, api)) {
        for (const ApiCallable& reader : described->readers) {
            consider(reader.word, on(callText(reader, {}, api.language), expression));
        }
    } else if (value.is(Kind::Map)) {
        for (const auto& [name, field] : value.asMap()) {
            if (name.is(Kind::String) && isValidName(name.asText()) && name.asText()[0] != '_') {
                consider(name.asText(), fmt::format("{}.{}", expression, name.asText()));
            }
        }
    }
    if (!key.empty() && !held.empty()) {
        parts.push_back(fmt::format("[{}, {}]", key, held));
    }
    return parts;
}

Lines unfold(const Value& value, const std::string& expression, const ApiDescription& api)
{
    Lines next = partsOf(value, expression, api);
    if (value.is(Kind::Handle) && next.empty() && !expression.starts_with("data(")) {
        next.push_back("data(" + expression + ")");
    } else if (value.is(Kind::Map) && next.empty()) {
        next.push_back("pairs_of(" + expression + ")");
    } else if (value.is(Kind::List) && !value.asList().empty()) {
        const Value& item = value.asList()[0];
        for (const std::string& part : item.is(Kind::Handle) ? unfold(item, "e", api) : partsOf(item, "e", api)) {
            next.push_back(fmt::format("{}.map(e, {})", expression, part));
        }
    }
    return next;
}

bool isTelling(const Sample& sample)
{
    const Value& got = sample["got"];
    return sample.error.empty() && !got.isNull() && !(got.is(Kind::List) && got.asList().empty())
        && !(got.is(Kind::Map) && got.asMap().empty());
}

} // namespace

std::vector<Lines> findViews(Prober& prober, const ApiDescription& api, const std::vector<ViewSearch>& searches)
{
    prober.define("pairs_of(m)", "m.keys().map(k, [k, m[k]])");
    std::vector<Lines> views(searches.size());
    std::vector<std::pair<std::size_t, std::string>> frontier;
    for (std::size_t search = 0; search < searches.size(); ++search) {
        for (const std::string& start : searches[search].starts) {
            frontier.emplace_back(search, start);
        }
    }
    for (int depth = 0; depth <= deepestView && !frontier.empty(); ++depth) {
        std::vector<ProbeScript> scripts;
        scripts.reserve(frontier.size());
        for (const auto& [search, expression] : frontier) {
            const bool readsResult = expression.find("$r") != std::string::npos;
            scripts.push_back({searches[search].lines
                               + Lines{readsResult ? "require(r.value != null)" : "require(r.ok)",
                                       "got = " + spliced(expression, {{"r", "r.value"}})}});
        }
        const std::vector<Samples> samples = prober.sample(scripts, 6);
        const auto tried = std::exchange(frontier, {});
        for (std::size_t index = 0; index < tried.size(); ++index) {
            const auto& [search, expression] = tried[index];
            const auto telling = std::ranges::find_if(samples[index], isTelling);
            if (telling == samples[index].end() || samples[index].hasDied) {
                continue;
            }
            const Lines next = unfold((*telling)["got"], expression, api);
            if (next.empty() && hasNoHandle((*telling)["got"]) && views[search].size() < mostViews) {
                views[search].push_back(expression);
            }
            for (const std::string& deeper : next) {
                frontier.emplace_back(search, deeper);
            }
        }
    }
    return views;
}

Lines visitedItems(bool arePairs)
{
    const Lines firsts{"f.calls.map(e, e[0])"};
    return arePairs ? firsts + Lines{"f.calls.map(e, [e[1], e[0]])", "f.calls.map(e, [e[0], e[1]])"} : firsts;
}

const ApiClass* classOf(const Value& value, const ApiDescription& api)
{
    if (!value.is(Kind::Handle)) {
        return nullptr;
    }
    const auto found = std::ranges::find(api.classes, value.asHandle().label(), &ApiClass::name);
    return found != api.classes.end() ? &*found : nullptr;
}

} // namespace covey
