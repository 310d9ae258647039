#include "app/header_reader/common/names.h"

#include <re2/re2.h>

#include <map>

namespace covey {

bool hasWord(std::string name, const std::string& words, const std::string& after)
{
    static const RE2 hump("([a-z])([A-Z])");
    static std::map<std::string, RE2> patterns;
    RE2::GlobalReplace(&name, hump, "\\1_\\2");
    const std::string pattern = "(?i)(.*_)?(" + words + ")" + after;
    return RE2::FullMatch(name, patterns.try_emplace(pattern, pattern).first->second);
}

bool isLengthName(const std::string& name)
{
    return hasWord(name, "n|n?len|length|n?bytes?|size|sz|count|cap|capacity|num|nmemb")
        || hasWord(name, R"(\w+(len|size))");
}

bool isPathName(const std::string& name)
{
    return hasWord(name, "path|pathname|file|filename|fname|filepath|dir|dirname|directory|folder|dbname");
}

bool soundsLikeDestroyer(const std::string& name)
{
    return hasWord(name,
                   R"(\w*close|[a-z]*free|destroy|finalize|delete|del|release|finish|dispose|unref|decref|deinit|fini|)"
                   "cleanup|end",
                   R"((_v?\d+|_[a-z])?)");
}

} // namespace covey
