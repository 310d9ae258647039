#include "core/features/draft/learn/container.h"

#include "core/features/draft/learn/calls.h"

#include <fmt/format.h>

namespace covey {

std::string Container::drawItem() const
{
    if (hasTextItems && reading == Reading::Scanned) {
        return "any.of(words)";
    }
    return hasTextItems ? "any.string(1, span, 'abc')" : fmt::format("any.int({}, span)", leastItem);
}

std::string Container::drawValue() const
{
    return valueFor(fmt::format("any.int({}, 99)", leastValue));
}

std::string Container::drawEntry() const
{
    return isMap ? fmt::format("[{}, {}]", drawItem(), drawValue()) : drawItem();
}

Lines Container::drawSizes() const
{
    std::string span = fmt::format("any.of([9, 3, 40, {}])", greatestItem);
    if (hasUniverse) {
        span = "capacity - 1";
    } else if (hasTextItems) {
        span = "any.of([2, 1, 3, 5])";
    } else if (reading == Reading::Scanned) {
        span = "any.of([9, 3, 40])";
    }
    return construction.setup + construction.drawCapacity() + Lines{"span = " + span};
}

Lines Container::build(const std::string& variable, const std::string& entries) const
{
    const std::string call
        = spliced(add, {{"self", isPersistent ? "c" : variable}, {"1", isMap ? "e[0]" : "e"}, {"2", "e[1]"}});
    if (isPersistent) {
        return {fmt::format("{} = {}.fold(c, {}, e, {})", variable, entries, make, call)};
    }
    return {fmt::format("{} = {}", variable, make), fmt::format("{}.map(e, attempt({}))", entries, call)};
}

std::string Container::filling() const
{
    const std::string call
        = spliced(add, {{"self", isPersistent ? "d" : "c"}, {"1", isMap ? "e[0]" : "e"}, {"2", "e[1]"}});
    return fmt::format(
        fmt::runtime(isPersistent ? "entries.fold(d, c, e, {})" : "cel.bind(done, entries.map(e, attempt({})), c)"),
        call);
}

Lines Container::fresh(int least, const std::string& most) const
{
    const Lines made = drawSizes()
        + Lines{"tie = 1", fmt::format("fill = any.list({}, {}, {})", least, most, drawEntry())}
        + build("self", "fill");
    if (reading == Reading::Drained) {
        return made + build("drained", "fill") + Lines{"model = " + on(contents, "drained")};
    }
    return made + Lines{"model = " + on(contents)};
}

std::string Container::keysOf(const std::string& entries) const
{
    return isMap ? "keys_of(" + entries + ")" : entries;
}

std::string Container::sorted(const std::string& entries) const
{
    return fmt::format("{}({})", isMap ? "sorted_pairs" : "sorted", entries);
}

std::string Container::arranged(const std::string& entries) const
{
    if (order == Order::None) {
        return sorted(entries);
    }
    if (order != Order::Sorted) {
        return entries;
    }
    if (hasTies) {
        return "by_key(" + entries + ", tie)";
    }
    return fmt::format("{}({})", isMap ? "by_first" : "sorted", entries);
}

std::string Container::hasRoomFor(const std::string& count) const
{
    const char* limit = bound == Bound::Early ? "capacity / 2" : "capacity";
    return count == "1" ? fmt::format("size(model) < {}", limit) : fmt::format("size(model) + {} <= {}", count, limit);
}

std::string Container::kind() const
{
    std::string noun = isUnique ? "set" : "bag";
    if (isMap) {
        noun = isUnique ? "map" : "multimap";
    }
    const bool isInSequence = order == Order::Insertion || order == Order::Reversed;
    if (isCache()) {
        noun = "cache";
    } else if (hasUniverse && !isMap) {
        noun = "bit set";
    } else if (!isMap && !isUnique && isInSequence) {
        noun = reading == Reading::Drained && order == Order::Reversed ? "stack" : "sequence";
    } else if (isInSequence) {
        noun += " in order of insertion";
    }
    return fmt::format("a {}{}{}{}", isPersistent ? "persistent " : "",
                       bound != Bound::None && !isCache() ? "bounded " : "", order == Order::Sorted ? "sorted " : "",
                       noun);
}

} // namespace covey
