#include "core/features/draft/learn/find_container.h"

#include "core/features/draft/learn/calls.h"
#include "core/features/draft/learn/container_traits.h"
#include "core/features/draft/learn/views.h"

#include <fmt/format.h>

namespace covey {
namespace {

constexpr std::size_t mostAdders = 5;
constexpr std::size_t mostReadings = 3;
constexpr std::size_t mostTriedConstructions = 3;

/// Where the first of the patterns that fits the word is; past the last if none does.
std::size_t rankAmong(const std::string& word, std::initializer_list<const char*> patterns)
{
    return std::ranges::find_if(patterns, [&](const char* pattern) { return isNamed(word, pattern); })
        - patterns.begin();
}

std::size_t adderRank(const Member& member)
{
    return rankAmong(member.word,
                     {"append|push|pushback|addlast|enqueue|heappush|insort", "add|offer|put",
                      "set|setelement|setvalue|setitem", "insert",
                      "(add|push|insert|put|enq|append|prepend|unshift|cons|conj|assoc|insort).*"});
}

bool takesItem(const ApiParameter& parameter)
{
    return parameter.type <= ApiParameter::Type::Text
        || (!parameter.isDeclared && parameter.type != ApiParameter::Type::Function);
}

/// The ways to call the members whose names speak of adding, with an item or with a key and a value.
std::vector<Container> adderCandidates(const ProbeSubject& subject, const Construction& construction)
{
    constexpr std::size_t unnamed = 5;
    std::vector<Member> adders;
    std::ranges::copy_if(subject.members, std::back_inserter(adders), [](const Member& member) {
        return adderRank(member) < unnamed && !member.parameters.empty() && takesItem(member.parameters[0])
            && (member.parameters[0].place.empty() || member.contract.empty()) && requiredCount(member) <= 2
            && member.call.find("$self") != std::string::npos;
    });
    std::ranges::stable_sort(adders, {}, adderRank);
    // A map's own way to write is `set`, and its `add` may keep several values.
    std::ranges::stable_partition(
        adders, [&](const Member& member) { return requiredCount(adders[0]) < 2 || member.word == "set"; });
    adders.resize(std::min(adders.size(), mostAdders));

    std::vector<Container> candidates;
    for (const Member& adder : adders) {
        const bool mayTakeValue = adder.parameters.size() > 1 && takesItem(adder.parameters[1]);
        const bool takesValue
            = requiredCount(adder) == 2 || (mayTakeValue && isNamed(adder.parameters[1].name, "v|val|value|data|obj"));
        const bool wantsText = adder.parameters[0].type == ApiParameter::Type::Text;
        // A queue by priority holds items, each given itself as its priority.
        const bool hasPriority = adder.parameters.size() > 1 && isPriority(adder.parameters[1]) && !wantsText
            && isNamed(subject.name, ".*(queue|heap|pq)");
        if (hasPriority) {
            candidates.push_back({.construction = construction,
                                  .make = construction.call(subject.api.language),
                                  .adder = adder,
                                  .add = callText(adder, {"$1", "$1"}, subject.api.language)});
        }
        for (const bool isMap : {takesValue, !takesValue}) {
            for (const bool hasTextItems : {wantsText, !wantsText}) {
                if ((isMap ? mayTakeValue : requiredCount(adder) < 2 || !adder.parameters[1].isDeclared)
                    && (hasTextItems == wantsText || !adder.parameters[0].isDeclared
                        || adder.parameters[0].type == ApiParameter::Type::Any)) {
                    candidates.push_back(
                        {.construction = construction,
                         .make = construction.call(subject.api.language),
                         .adder = adder,
                         .add = callText(adder, isMap ? Lines{"$1", "$2"} : Lines{"$1"}, subject.api.language),
                         .isMap = isMap,
                         .hasTextItems = hasTextItems,
                         .hasTextValues = isMap && adder.parameters[1].type == ApiParameter::Type::Text});
                }
            }
        }
    }
    return candidates;
}

/// Five entries in no order, and room for them.
Lines knownEntries(const Container& container)
{
    std::string keys = container.hasTextItems ? "['b', 'ba', 'a', 'ab', 'bb']" : "[5, 9, 2, 7, 3]";
    if (container.hasFixedCapacity) {
        keys += container.hasUniverse ? ".map(k, k % capacity).distinct()"
                                      : fmt::format(".slice(0, {})", std::min<std::int64_t>(5, container.mostItems));
    }
    return container.construction.setup
        + Lines{fmt::format("capacity = {}",
                            container.construction.capacities.empty() ? 0 : container.construction.capacities.back()),
                "span = 12", "ks = " + keys,
                container.isMap
                    ? "fill = ks.map(k, [k, " + container.valueFor("[61, 28, 95, 44, 73][ks.indexOf(k)]") + "])"
                    : "fill = ks"};
}

/// Keeps those whose adder takes its arguments, and notes which of them give a new object.
std::vector<Container> keepAccepting(Prober& prober, std::vector<Container> candidates)
{
    std::vector<ProbeScript> scripts;
    for (const Container& one : candidates) {
        const std::string call
            = spliced(one.add, {{"self", "self"}, {"1", one.isMap ? "fill[0][0]" : "fill[0]"}, {"2", "fill[0][1]"}});
        scripts.push_back({knownEntries(one) + Lines{"self = " + one.make, "r = attempt(" + call + ")"}});
    }
    const std::vector<Samples> samples = prober.sample(scripts, 1);
    std::vector<Container> accepting;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        if (samples[index].share(&Sample::isOk) == 1) {
            const Handle& object = samples[index][0]["self"].asHandle();
            const Value& result = samples[index][0].result();
            Container& container = accepting.emplace_back(std::move(candidates[index]));
            container.label = object.label();
            container.isPersistent = result.is(Kind::Handle) && result.asHandle().label() == object.label()
                && result.asHandle().identity() != object.identity();
        }
    }
    return accepting;
}

/// A small capacity that is part of its type: the most that it says it holds, or for one whose items are indices, as a
/// bit set's are, its size when new.
void learnFixedCapacity(Prober& prober, const ProbeSubject& subject, std::vector<Container>& candidates)
{
    for (Container& container : candidates) {
        const bool takesIndices = !container.adder.parameters[0].place.empty();
        const auto most = std::ranges::find(subject.members, takesIndices ? "size" : "max_size", &Member::word);
        if (most == subject.members.end() || !container.construction.capacities.empty()) {
            continue;
        }
        const Samples samples = prober.sampleOne(
            {container.construction.setup
             + Lines{"self = " + container.make, "most = " + on(callText(*most, {}, subject.api.language))}},
            1);
        const Value& said = samples.empty() ? Value() : samples[0]["most"];
        if (!said.is(Kind::Int) || said.asInt() <= 0 || said.asInt() >= 3 * container.mostItems) {
            continue;
        }
        container.hasFixedCapacity = true;
        container.hasUniverse = takesIndices;
        if (takesIndices) {
            container.construction.capacities = {said.asInt()};
        } else {
            container.mostItems = std::min(container.mostItems, said.asInt());
        }
    }
}

/// A method that makes an array is the simplest, and so the likeliest to be right.
std::size_t listerRank(const Member& member)
{
    const std::size_t rank
        = rankAmong(member.word,
                    {"toarray", "iterate|items|entries", "(to|as)?(array|list|seq)|values|keys|elements",
                     "(traverse)?inorder.*|foreach|each"});
    return member.isField ? 5 : rank;
}

/// Expressions of `$self` that may list it, each with its member's word.
std::vector<std::pair<std::string, std::string>> listings(Prober& prober, const ProbeSubject& subject,
                                                          const Container& container)
{
    std::vector<Member> listers;
    std::ranges::copy_if(subject.members, std::back_inserter(listers), [](const Member& member) {
        const bool visits = requiredCount(member) == 1 && isNamed(member.word, ".*(each|traverse|visit|walk|order).*");
        return (requiredCount(member) == 0 || visits) && member.call.find("$self") != std::string::npos
            && !isNamed(member.word, ".*(copy|clone|pop|clear|drain|revers|desc).*");
    });
    std::ranges::stable_sort(listers, {}, listerRank);
    std::vector<ViewSearch> searches;
    Lines calls;
    // A flag may make it show more, such as all the values of a key.
    for (std::size_t index = 0, count = listers.size(); index < count; ++index) {
        if (const std::vector<ApiParameter>& flags = listers[index].parameters;
            flags.size() == 1 && flags[0].type == ApiParameter::Type::Bool) {
            Member flagged = listers[index];
            flagged.call = callText(flagged, {"true"}, subject.api.language);
            flagged.parameters.clear();
            listers.push_back(std::move(flagged));
        }
    }
    for (const Member& lister : listers) {
        const bool visits = requiredCount(lister) == 1;
        calls.push_back(callText(lister, visits ? Lines{"f"} : Lines(), subject.api.language));
        searches.push_back({knownEntries(container) + container.build("self", "fill")
                                + (visits ? Lines{"f = recorder()"} : Lines())
                                + Lines{"r = attempt(" + on(calls.back()) + ")"},
                            visits ? visitedItems(container.isMap) : Lines{"$r"}});
    }
    std::vector<std::pair<std::string, std::string>> found;
    const std::vector<Lines> views = findViews(prober, subject.api, searches);
    for (std::size_t index = 0; index < listers.size(); ++index) {
        for (const std::string& view : views[index]) {
            found.emplace_back(requiredCount(listers[index]) == 1
                                   ? fmt::format("cel.bind(f, recorder(), cel.bind(done, {}, {}))", calls[index], view)
                                   : spliced(view, {{"r", calls[index]}}),
                               listers[index].word);
        }
    }
    return found;
}

/// The container with each way to read it, the best first.
std::vector<Container> readingCandidates(Prober& prober, const ProbeSubject& subject, const Container& container)
{
    std::vector<Container> candidates;
    const auto add = [&](Container::Reading reading, std::string contents, const std::string& word) {
        Container& candidate = candidates.emplace_back(container);
        candidate.reading = reading;
        candidate.contents = std::move(contents);
        candidate.listedBy = word;
    };
    const auto callsNamed = [&](const char* pattern, const Lines& arguments) {
        Lines calls;
        for (const Member& member : subject.members) {
            if (isNamed(member.word, pattern) && requiredCount(member) <= arguments.size()
                && member.parameters.size() >= arguments.size()) {
                calls.push_back(callText(member, arguments, subject.api.language));
            }
        }
        return calls;
    };
    const Lines getters = callsNamed("peek", {"k"}) + callsNamed("get|find|lookup|search", {"k"});
    const auto lists = listings(prober, subject, container);
    for (const auto& [contents, word] : lists) {
        add(Container::Reading::Listed, contents, word);
    }
    for (const auto& [keys, word] : lists) {
        for (const auto& [values, other] : lists) {
            if (container.isMap && word == "keys" && other == "values") {
                add(Container::Reading::Listed, fmt::format("zipped({}, {})", keys, values), word);
            }
        }
        if (container.isMap && !getters.empty()) {
            add(Container::Reading::Listed, fmt::format("{}.map(k, [k, {}])", keys, getters[0]), word);
        }
    }
    for (const std::string& call :
         container.isMap ? getters : callsNamed("has|contains|includes|test|search|get", {"k"})) {
        add(Container::Reading::Scanned,
            fmt::format(fmt::runtime(container.isMap ? "{}.map(k, [k, attempt({}).value]).filter(e, e[1] != null)"
                                                     : "{}.filter(k, attempt({}).value in [true, 1])"),
                        container.allKeys(), call),
            "");
    }
    for (const std::string& call :
         callsNamed("(pop|shift|dequeue|deq|poll|take|extract|remove|delete|get|heappop)(left|"
                    "first|front|min|max|root|top|nowait)?",
                    {})) {
        if (!container.isMap && !container.isPersistent) {
            add(Container::Reading::Drained,
                fmt::format("drained_by(lists.range({}).map(k, attempt({}).value))", mostDrained, call), "");
        }
    }
    return candidates;
}

/// Those that give back what was added, once or for good. First come those that show a key twice if it was added twice,
/// with its adder or with one of the `others`, since they hide the least.
std::vector<Container> findReadings(Prober& prober, const ProbeSubject& subject, const Container& container,
                                    std::span<const Container> others)
{
    std::vector<Container> candidates;
    const std::vector<Container> readings = readingCandidates(prober, subject, container);
    for (const Container& other : others) {
        for (const Container& reading : readings) {
            const bool isOwn = &other == others.data();
            if (isOwn
                || (reading.reading == Container::Reading::Listed && other.isMap == container.isMap
                    && other.hasTextItems == container.hasTextItems && other.isPersistent == container.isPersistent
                    && isNamed(other.adder.word, "add|insert|append"))) {
                candidates.push_back(reading);
                candidates.back().adder = other.adder;
                candidates.back().add = other.add;
            }
        }
    }
    std::vector<ProbeScript> scripts;
    for (const Container& one : candidates) {
        const bool drains = one.reading == Container::Reading::Drained;
        const std::string twice = one.isMap ? "fill + [[fill[0][0], " + one.valueFor("17") + "]]" : "fill + [fill[0]]";
        scripts.push_back(
            {knownEntries(one) + Lines{"empty = " + one.make, "more = " + twice} + one.build("self", "fill")
                 + one.build("other", "more") + Lines{"few = fill.slice(0, math.least(2, size(fill)))"}
                 + one.build("small", "few") + Lines{"model = " + on(one.contents)},
             // One that spoils an entry as it grows is still right about a few.
             {fmt::format("({} == {} || (size(model) == size(fill) && {} == {})) && {} == [] && {} == {}",
                          one.sorted("model"), one.sorted("fill"), one.sorted(on(one.contents, "small")),
                          one.sorted("few"), on(one.contents, "empty"), on(one.contents), drains ? "[]" : "model"),
              fmt::format("{} == {}", one.sorted(on(one.contents, "other")), one.sorted("more"))}});
    }
    const std::vector<Samples> samples = prober.sample(scripts, 2);
    std::vector<Container> found;
    for (const bool showsTwice : {true, false}) {
        for (std::size_t index = 0; index < candidates.size(); ++index) {
            const bool isListed = candidates[index].reading == Container::Reading::Listed;
            if (samples[index].shareHolding(0) == 1
                && (isListed && samples[index].shareHolding(1) == 1) == showsTwice) {
                found.push_back(std::move(candidates[index]));
            }
        }
    }
    return found;
}

std::optional<Container> firstReadable(Prober& prober, const ProbeSubject& subject,
                                       std::span<const Construction> constructions, std::span<const Container> adders)
{
    // These are for when no adder's entries can be listed.
    std::vector<Container> unlisted;
    for (std::size_t index = 0; index < adders.size(); ++index) {
        std::size_t listed = 0;
        for (Container& container : findReadings(prober, subject, adders[index], adders.subspan(index))) {
            if (container.reading != Container::Reading::Listed) {
                unlisted.push_back(std::move(container));
            } else if (++listed <= mostReadings && learnTraits(prober, subject, constructions, container)) {
                return std::move(container);
            }
        }
    }
    for (Container& container : std::span(unlisted).first(std::min(unlisted.size(), mostReadings))) {
        if (learnTraits(prober, subject, constructions, container)) {
            return std::move(container);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Container> findContainer(Prober& prober, const ProbeSubject& subject,
                                       std::span<const Construction> constructions)
{
    // These answer with a chance of error, on purpose.
    if (isNamed(subject.name, ".*(bloom|cuckoo|xorfilter|sketch|hyperlog|reservoir).*")) {
        return std::nullopt;
    }
    prober.define("keys_of(pairs)", "pairs.map(e, e[0])");
    prober.define("zipped(keys, values)",
                  "size(keys) == size(values) ? lists.range(size(keys)).map(k, [keys[k], values[k]]) : null");
    prober.define(
        "words",
        "['a', 'aa', 'aaa', 'aab', 'ab', 'aba', 'abab', 'abb', 'b', 'ba', 'baa', 'bab', 'bb', 'bba', 'bbab', 'c']");
    prober.define("sorted(items)", "items.sort()");
    prober.define("by_first(pairs)", "pairs.sortBy(e, e[0])");
    prober.define("sorted_pairs(pairs)", "pairs.sortBy(e, e[1]).sortBy(e, e[0])");
    prober.define("drained_by(taken)", "taken.filter(e, type(e) in [int, string])");
    std::optional<Container> stalling;
    for (const Construction& construction :
         constructions.first(std::min(constructions.size(), mostTriedConstructions))) {
        std::vector<Container> adders = adderCandidates(subject, construction);
        learnFixedCapacity(prober, subject, adders);
        adders = keepAccepting(prober, std::move(adders));
        while (std::optional<Container> container = firstReadable(prober, subject, constructions, adders)) {
            if (!container->stalls) {
                return container;
            }
            // Its adder may be meant to wait for room, and another not.
            std::erase_if(adders, [&](const Container& one) { return one.adder.offer == container->adder.offer; });
            stalling = stalling ? stalling : container;
        }
        if (stalling) {
            break;
        }
    }
    return stalling;
}

} // namespace covey
