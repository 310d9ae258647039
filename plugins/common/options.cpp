#include "plugins/common/options.h"

#include "core/model/value/value_text.h"
#include "plugins/common/driver_support.h"

#include <algorithm>

namespace covey {

Reply optionsOf(const Request& request, std::size_t required, const std::vector<std::string>& known,
                std::string_view usage)
{
    const std::size_t count = request.arguments.size();
    Value options = request.keywords != nullptr ? *request.keywords : Value::map();
    if (count > required) {
        options = request.arguments[required];
    }
    if (count < required || count > required + (known.empty() ? 0 : 1) || !options.is(Kind::Map)) {
        return misuse(message("call it as %1", usage));
    }
    for (const Map::Entry& option : options.asMap()) {
        if (const std::string name = plainText(option.key); std::ranges::count(known, name) == 0) {
            return noSuchName("the map of options", name, known);
        }
    }
    return options;
}

std::string plainText(const Value& value)
{
    return value.isText() ? std::string(value.asText()) : toJson(value);
}

} // namespace covey
