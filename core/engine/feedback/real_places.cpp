#include "core/engine/feedback/real_places.h"

#include <unistd.h>

namespace covey {

bool namesRealPlace(const Value& value, const std::string& agentFolder)
{
    // Chance draws the shortest ones anyway.
    constexpr std::size_t shortest = 3;
    const std::string_view text = value.isText() ? value.asText() : "";
    if (text.size() < shortest) {
        return false;
    }
    if (text.starts_with("~/") || (text.find("://") != std::string_view::npos && !text.ends_with("://"))) {
        return true;
    }
    const auto exists = [&](std::string_view part) {
        const std::string path(part);
        return access(path.c_str(), F_OK) == 0 || access((agentFolder + "/" + path).c_str(), F_OK) == 0;
    };
    // A route such as `/admin` is in the root, which says nothing.
    const std::size_t slash = text.rfind('/');
    const bool hasFolder = slash != std::string_view::npos && text.find_first_not_of('/') < slash;
    return (text[0] != '\0' && exists(text)) || (hasFolder && exists(text.substr(0, slash)));
}

} // namespace covey
