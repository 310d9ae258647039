#include "app/cli/overrides.h"

#include "core/value/value_text.h"

namespace covey {

Result<std::vector<NamedValue>> readOverrides(const std::vector<std::string>& settings)
{
    std::vector<NamedValue> overrides;
    for (const std::string& setting : settings) {
        const std::size_t equals = setting.find('=');
        const Result<Json> value
            = parseJson(equals == std::string::npos ? "" : std::string_view(setting).substr(equals + 1));
        if (!value) {
            return fail(message("--set takes NAME=JSON, such as size=8 or 'word=\"text\"', not '%1'", setting));
        }
        const std::string name = setting.substr(0, equals);
        std::erase_if(overrides, [&](const NamedValue& earlier) { return earlier.name == name; });
        overrides.push_back({name, fromJson(*value)});
    }
    return overrides;
}

} // namespace covey
