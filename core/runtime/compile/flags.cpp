#include "core/runtime/compile/flags.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace covey {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 5> searchOptions{"-I", "-L", "-isystem", "-iquote", "-idirafter"};

bool takesNextWord(std::string_view option)
{
    return std::ranges::count(searchOptions, option) > 0
        || isOneOf(option,
                   {"-D", "-U", "-l", "-x", "-o", "-MF", "-MT", "-MQ", "-include", "-include-pch", "-imacros",
                    "-isysroot", "--sysroot", "-target", "-mllvm", "-Xclang", "-Xlinker", "-Xpreprocessor", "--param"});
}

} // namespace

bool namesSearchFolder(const Flag& flag)
{
    return std::ranges::count(searchOptions, flag.option) > 0;
}

Flags readFlags(const Words& words, const fs::path& folder)
{
    Flags flags;
    flags.reserve(words.size());
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string& word = words[index];
        const auto* search
            = std::ranges::find_if(searchOptions, [&](std::string_view option) { return word.starts_with(option); });
        Flag flag{word};
        if (takesNextWord(word) && index + 1 < words.size()) {
            flag.operand = words[++index];
        } else if (search != searchOptions.end()) {
            flag = {std::string(*search), word.substr(search->size())};
        } else if (!word.starts_with('-') && !word.starts_with('@')) {
            flag = {"", word};
        }
        // A forced header that is not there is looked for as any other is.
        std::error_code ignored;
        flag.isPath = flag.option.empty() || namesSearchFolder(flag)
            || (isOneOf(flag.option, {"-include", "-imacros"}) && exists(folder / flag.operand, ignored));
        if (flag.isPath) {
            flag.operand = folder / flag.operand;
        }
        flags.push_back(std::move(flag));
    }
    return flags;
}

Words spellFlags(const Flags& flags, const SpellPath& spell)
{
    Words words;
    for (const Flag& flag : flags) {
        append(words, {flag.option, flag.isPath ? spell(flag.operand) : flag.operand});
    }
    std::erase(words, "");
    return words;
}

} // namespace covey
