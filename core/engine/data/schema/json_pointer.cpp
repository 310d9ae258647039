#include "core/engine/data/schema/json_pointer.h"

#include "core/base/text.h"

namespace covey {

std::string pointerStep(std::string_view name)
{
    return "/" + replaceAll(replaceAll(name, "~", "~0"), "/", "~1");
}

std::vector<std::string> pointerNames(std::string_view pointer)
{
    const std::vector<std::string_view> steps = split(pointer, '/');
    std::vector<std::string> names;
    for (const std::string_view step : std::span(steps).subspan(1)) {
        names.push_back(replaceAll(replaceAll(step, "~1", "/"), "~0", "~"));
    }
    return names;
}

} // namespace covey
