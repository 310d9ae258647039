#include "core/features/draft/learn/container_traits.h"

#include "core/features/draft/learn/calls.h"
#include "core/model/value/value_text.h"

#include <fmt/format.h>

namespace covey {
namespace {

/// A trait stands although a fault breaks it now and then.
constexpr double usually = 0.7;

std::int64_t sizeOfModel(const Samples& samples)
{
    return samples.empty() || !samples[0]["model"].is(Kind::List) ? -1 : std::ssize(samples[0]["model"].asList());
}

std::int64_t roomiest(const Container& container)
{
    return container.construction.capacities.empty() ? largestCapacity : container.construction.capacities.back();
}

/// Adds `fill`, and reads the model.
ProbeScript scriptToFill(const Container& container, std::int64_t capacity, std::int64_t span, const std::string& fill,
                         Lines tests = {})
{
    return {
        container.construction.setup
            + Lines{fmt::format("capacity = {}", capacity), fmt::format("span = {}", span), "tie = 3", "fill = " + fill}
            + container.build("self", "fill") + Lines{"model = " + on(container.contents)},
        std::move(tests)};
}

/// So many entries with different keys, from `first` on.
std::string countedEntries(const Container& container, std::int64_t first, std::int64_t count)
{
    std::string key = fmt::format("k + {}", first);
    if (container.hasTextItems) {
        key = container.reading == Container::Reading::Scanned ? "words[(" + key + ") % size(words)]"
                                                               : "string(" + key + ")";
    }
    return fmt::format("lists.range({}).map(k, {})", count,
                       container.isMap ? fmt::format("[{}, {}]", key, container.valueFor("k + 1")) : key);
}

/// Empty if it has none.
std::string sizeCall(const ProbeSubject& subject)
{
    const auto size = std::ranges::find_if(subject.members, [](const Member& one) {
        return requiredCount(one) == 0 && isNamed(one.word, "size|length|len");
    });
    return size == subject.members.end() ? "" : on(callText(*size, {}, subject.api.language));
}

/// Whether 0 can be an item and a value, and whether items can be as large as the capacity.
void learnRanges(Prober& prober, const ProbeSubject& subject, Container& container)
{
    const std::string counts = sizeCall(subject).empty() ? "size(model) == 1" : sizeCall(subject) + " == 1";
    const std::vector<std::int64_t>& capacities = container.construction.capacities;
    const auto middling = std::ranges::lower_bound(capacities, 8);
    const std::int64_t capacity = middling != capacities.end() ? *middling : roomiest(container);
    const std::string far = countedEntries(container, capacity + 70, 1);
    const std::vector<Samples> samples = prober.sample(
        {scriptToFill(container, roomiest(container), 9, countedEntries(container, 0, 1), {"model == fill", counts}),
         scriptToFill(container, roomiest(container), 9,
                      countedEntries(container, 1, 1) + ".map(e, [e[0], " + container.valueFor("0") + "])",
                      {"model == fill", counts}),
         scriptToFill(container, capacity, capacity + 70, far, {"model == fill"}),
         scriptToFill(container, roomiest(container), 9,
                      countedEntries(container, 1, 2) + ".map(e, [e[0], " + container.valueFor("7") + "])",
                      {"size(model) == 1"}),
         scriptToFill(container, roomiest(container), largestSpan, countedEntries(container, largestSpan, 1),
                      {"model == fill"})},
        1);
    container.leastItem = samples[0].shareHolding(0) == 1 ? 0 : 1;
    container.leastValue = samples[1].shareHolding(0) == 1 ? 0 : 1;
    container.greatestItem = samples[4].shareHolding(0) == 1 ? largestSpan : 100;
    container.hasUniqueValues = container.isMap && samples[3].shareHolding(0) == 1;
    container.hasUniverse = !capacities.empty() && !container.hasTextItems && samples[2].shareHolding(0) < 1;
    container.losesZero = !container.hasUniverse && container.reading != Container::Reading::Drained
        && (container.isMap ? container.leastValue == 1 && samples[1].shareHolding(1) == 1
                            : container.leastItem == 1 && samples[0].shareHolding(1) == 1);
    if (container.hasUniverse && !container.hasFixedCapacity) {
        std::erase_if(container.construction.capacities,
                      [&](std::int64_t one) { return one < 2 || (one == largestCapacity && capacities.size() > 1); });
        container.construction.capacities.push_back(70);
    }
}

void learnBound(Prober& prober, Container& container)
{
    std::vector<std::int64_t> capacities = container.construction.capacities;
    std::erase_if(capacities, [&](std::int64_t one) {
        return one == largestCapacity || container.hasUniverse
            || (one > 16 && container.reading == Container::Reading::Drained);
    });
    std::vector<ProbeScript> scripts;
    for (const std::int64_t capacity : capacities) {
        for (const std::int64_t count : {capacity, 2 * capacity + 5}) {
            scripts.push_back(scriptToFill(container, capacity, count, countedEntries(container, 1, count),
                                           {"fill.last() in model"}));
        }
    }
    const std::vector<Samples> samples = prober.sample(scripts, 1);
    bool isEarly = false;
    bool isExact = true;
    bool loses = false;
    for (std::size_t index = 0; index < capacities.size(); ++index) {
        const std::int64_t kept = sizeOfModel(samples[2 * index + 1]);
        isEarly |= sizeOfModel(samples[2 * index]) < capacities[index];
        isExact &= kept == capacities[index];
        if (kept < 2 * capacities[index] + 5) {
            loses = true;
            container.evicts |= samples[2 * index + 1].shareHolding(0) == 1;
        }
    }
    if (isEarly) {
        container.bound = Container::Bound::Early;
    } else if (loses) {
        container.bound = isExact ? Container::Bound::Exact : Container::Bound::Loose;
    }
}

/// A bound that no parameter sets is kept clear of. If there is none, the largest capacity stands for the default.
void learnMostItems(Prober& prober, const ProbeSubject& subject, std::span<const Construction> constructions,
                    Container& container)
{
    if (container.hasUniverse || container.hasFixedCapacity) {
        return;
    }
    std::int64_t count = container.greatestItem < largestSpan ? container.greatestItem : 2 * container.mostItems + 10;
    count = container.reading == Container::Reading::Drained ? 40 : count;
    Container plain = container;
    const auto unsized = std::ranges::find_if(constructions, [&](const Construction& one) {
        return one.capacities.empty() && one.setup == container.construction.setup && requiredCount(one.callable) == 0;
    });
    plain.make = unsized != constructions.end() ? unsized->call(subject.api.language) : plain.make;
    const std::string fill = countedEntries(container, 1, count);
    const std::vector<Samples> samples = prober.sample({scriptToFill(container, roomiest(container), count, fill),
                                                        scriptToFill(plain, roomiest(container), count, fill)},
                                                       1);
    if (const std::int64_t kept = sizeOfModel(samples[0]); kept < std::min(count, roomiest(container))) {
        container.mostItems = std::max<std::int64_t>(kept / 2, 8);
    } else if (plain.make != container.make && sizeOfModel(samples[1]) == count
               && roomiest(container) == largestCapacity) {
        container.make = fmt::format("(capacity == {} ? {} : {})", largestCapacity, plain.make, container.make);
    }
}

/// Asking for each key cannot show one twice, but the size does.
bool hidesRepeats(Prober& prober, const ProbeSubject& subject, const Container& container)
{
    const std::string size = sizeCall(subject);
    if (size.empty() || container.reading != Container::Reading::Scanned || container.hasUniverse) {
        return false;
    }
    const std::string once = countedEntries(container, 1, 2);
    return prober.sampleOne(scriptToFill(container, roomiest(container), 9, once + " + " + once, {size + " == 4"}), 1)
               .shareHolding(0)
        == 1;
}

/// On up to `largest` entries.
bool learnOrder(Prober& prober, const ProbeSubject& subject, std::int64_t largest, Container& container)
{
    const bool isNarrow = container.hasUniverse || container.reading == Container::Reading::Scanned;
    const std::int64_t most = std::min<std::int64_t>({largest, container.mostItems, roomiest(container) / 2});
    const auto within
        = [&](std::int64_t span) { return container.hasUniverse ? std::min(span, roomiest(container) - 1) : span; };
    const std::string fill
        = fmt::format("any.list({}, {}, {})", std::min<std::int64_t>(most, 5), most, container.drawEntry());
    const std::string keys = container.keysOf("model");
    const std::string distinct = fmt::format("{}.distinct()", container.keysOf("fill"));
    const std::string once = container.isMap ? "cel.bind(all, " + fill + ", keys_of(all).distinct().map(k, [k, "
            + container.valueFor("keys_of(all).indexOf(k) + 1") + "]))"
                                             : fill + ".distinct()";
    const std::vector<Samples> samples
        = prober.sample({scriptToFill(container, roomiest(container), container.hasTextItems ? 1 : within(4), fill,
                                      {"size(model) == size(" + distinct + ")", "size(model) == size(fill)",
                                       container.sorted("model") + " == " + container.sorted("fill"),
                                       "model == fill || model == fill.reverse()"}),
                         scriptToFill(container, roomiest(container),
                                      container.hasTextItems ? 5 : within(isNarrow ? 40 : container.greatestItem), once,
                                      {container.sorted("model") + " == " + container.sorted("fill"), "model == fill",
                                       "model == fill.reverse()", keys + " == sorted(" + keys + ")"})},
                        40);
    container.isUnique = samples[0].shareHolding(0) > samples[0].shareHolding(1);
    const bool keepsRepeats = samples[0].shareHolding(2) >= usually;
    if (!container.isUnique && !keepsRepeats) {
        return false;
    }
    if (container.reading == Container::Reading::Scanned) {
        return samples[1].shareHolding(0) >= usually;
    }
    // A small hash table often looks ordered, so an order has to hold nearly always.
    constexpr double nearlyAlways = 0.9;
    // A bag may put equal items together.
    const bool groups = keepsRepeats && samples[0].shareHolding(3) < usually;
    const double enough = subject.ownClass->isUnordered ? std::numeric_limits<double>::infinity() : nearlyAlways;
    if (samples[1].shareHolding(1) >= enough && !groups) {
        container.order = Container::Order::Insertion;
    } else if (samples[1].shareHolding(2) >= enough && !groups) {
        container.order = Container::Order::Reversed;
    } else if (samples[1].shareHolding(3) >= enough) {
        container.order = Container::Order::Sorted;
    } else {
        container.contents = container.sorted(container.contents);
    }
    return samples[1].shareHolding(0) >= usually;
}

/// It keeps as many entries as it is given, whatever it makes of them.
bool keepsCount(Prober& prober, const Container& container)
{
    const std::int64_t count = std::min<std::int64_t>({12, container.mostItems, roomiest(container) / 2});
    const ProbeScript script = scriptToFill(container, roomiest(container), count, countedEntries(container, 1, count));
    return sizeOfModel(prober.sampleOne(script, 1)) == count;
}

/// A key function under which different items tie shows whether equal ones keep their order.
void learnTies(Prober& prober, const ProbeSubject& subject, Container& container)
{
    const ApiLanguage& language = subject.api.language;
    const std::vector<ApiParameter>& parameters = container.construction.callable.parameters;
    const auto key = std::ranges::find_if(
        parameters, [](const ApiParameter& one) { return isNamed(one.name, "(sort)?key(func|fn)?"); });
    if (key == parameters.end() || container.order != Container::Order::Sorted || container.isUnique || container.isMap
        || container.hasTextItems) {
        return;
    }
    prober.define("by_key(items, tie)", "items.sortBy(e, e / tie)");
    Container tied = container;
    tied.hasTies = true;
    tied.construction.arguments[key - parameters.begin()] = spliced(functionText(language, "coarse"), {{"n", "tie"}});
    tied.make = tied.construction.call(language);
    if (prober
            .sampleOne(
                scriptToFill(tied, roomiest(tied), 9, "any.list(4, 12, any.int(0, 9))", {"model == by_key(fill, tie)"}),
                20)
            .shareHolding(0)
        >= usually) {
        container = std::move(tied);
    }
}

} // namespace

bool learnTraits(Prober& prober, const ProbeSubject& subject, std::span<const Construction> constructions,
                 Container& container)
{
    learnRanges(prober, subject, container);
    learnBound(prober, container);
    learnMostItems(prober, subject, constructions, container);
    if (hidesRepeats(prober, subject, container)) {
        return false;
    }
    if (const Container unordered = container; !learnOrder(prober, subject, 24, container)) {
        // What is right about a few entries and spoils more has a fault in growing.
        container = unordered;
        if (!keepsCount(prober, container) || !learnOrder(prober, subject, 4, container)) {
            return false;
        }
    }
    learnTies(prober, subject, container);
    container.stalls = std::ranges::all_of(prober.sample(std::vector(2, ProbeScript{container.fresh(0, "20")}), 30),
                                           &Samples::hasDied);
    return true;
}

} // namespace covey
