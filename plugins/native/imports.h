#pragma once

#include <link.h>

#include <map>
#include <string_view>

namespace covey {

using FunctionsByName = std::map<std::string_view, void*>;

template <typename Function> void* codeOf(Function* function)
{
    return reinterpret_cast<void*>(function);
}

/// Of what dlopen() gave.
const link_map& linkMapOf(void* library);

/// Has the library call other functions than those that it imports. It goes through the library's relocations, so no
/// other library is touched, and any allocator will do. Gives the functions that it called until now.
FunctionsByName redirectImports(const link_map& library, const FunctionsByName& replacements);

} // namespace covey
