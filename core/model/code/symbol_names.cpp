#include "core/model/code/symbol_names.h"

#include <cxxabi.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace covey {

std::string plainFunctionName(const std::string& symbol)
{
    const std::unique_ptr<char, void (*)(void*)> demangled(
        symbol.starts_with("_Z") ? abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr) : nullptr, std::free);
    if (!demangled) {
        return symbol;
    }
    std::string name;
    int depth = 0;
    bool hasParameters = false;
    for (std::string_view rest = demangled.get(); !rest.empty();) {
        std::size_t used = 1;
        if (constexpr std::string_view unnamed = "(anonymous namespace)::"; rest.starts_with(unnamed)) {
            used = unnamed.size();
        } else if (depth == 0 && rest.starts_with("operator") && (name.empty() || name.ends_with(':'))) {
            // Its own brackets and spaces are part of the name.
            used = std::min(rest.find('(', rest.starts_with("operator()") ? 10 : 8), rest.size());
            name += rest.substr(0, std::min(used, rest.find(" <")));
        } else if (rest[0] == '(' || rest[0] == '<' || rest[0] == '[') {
            hasParameters = hasParameters || (depth == 0 && rest[0] == '(');
            ++depth;
        } else if (rest[0] == ')' || rest[0] == '>' || rest[0] == ']') {
            depth = std::max(depth - 1, 0);
        } else if (depth == 0 && rest[0] == ' ' && hasParameters) {
            // A qualifier, such as const.
            used = std::min(rest.find("::"), rest.size());
        } else if (depth == 0 && rest[0] == ' ') {
            name.clear();
        } else if (depth == 0) {
            name += rest[0];
        }
        rest.remove_prefix(used);
    }
    return name.empty() ? symbol : name;
}

} // namespace covey
