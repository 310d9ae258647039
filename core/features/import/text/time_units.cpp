#include "core/features/import/text/time_units.h"

#include "core/base/text.h"

#include <map>

namespace covey {

std::optional<double> secondsInUnit(std::string_view unit)
{
    // The micro sign and the Greek letter look alike, and both are in use.
    static const std::map<std::string, double> units{
        {"ns", 1e-9},      {"nsec", 1e-9}, {"nano", 1e-9},  {"nanosecond", 1e-9},  {"\u00b5s", 1e-6},
        {"\u03bcs", 1e-6}, {"us", 1e-6},   {"usec", 1e-6},  {"micro", 1e-6},       {"microsecond", 1e-6},
        {"ms", 1e-3},      {"msec", 1e-3}, {"milli", 1e-3}, {"millisecond", 1e-3}, {"s", 1},
        {"sec", 1},        {"second", 1},  {"m", 60},       {"min", 60},           {"minute", 60},
        {"h", 3600},       {"hr", 3600},   {"hour", 3600}};
    const std::string word = lowerCased(unit);
    auto found = units.find(word);
    if (found == units.end() && word.size() > 2 && word.ends_with('s')) {
        found = units.find(word.substr(0, word.size() - 1));
    }
    return found != units.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace covey
