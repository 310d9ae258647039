#include "app/header_reader/c_effects.h"

#include "app/header_reader/common/names.h"

#include <dlfcn.h>
#include <re2/re2.h>

#include <algorithm>

namespace covey {
namespace {

/// Of the runtime's thousands of functions, those that only compute are the fewer.
bool onlyComputes(const std::string& name)
{
    static const RE2 computing(
        "_*(str|stp|mem|rawmem|wcs|wcp|wmem|mb|wc[rt]|ato[fil]|[qefg]+cvt|[de]?[jlmns]?rand|inet_|hto[nlb]|ntoh|argz_"
        "|envz_|reg(comp|exec|error|free)|(is|to)w?(al|asc|blank|cntrl|digit|graph|lower|print|punct|space|upper|"
        "xdigit)"
        "|sig(emptyset|fillset|addset|delset|ismember|isemptyset)).*"
        "|(l*|imax)(abs|div)|ffsl*|r?index|b(cmp|copy|zero|search)|qsort|swab|a64l|l64a|btowc|fnmatch|basename|dirname"
        "|(gm|local|asc|c|mk|diff)time(_r)?|timegm|(frexp|ldexp|modf|copysign|scalbn|isnan|isinf|finite)[fl]?");
    return RE2::FullMatch(name, computing);
}

bool isInMathLibrary(const void* code)
{
    Dl_info found{};
    return dladdr(code, &found) != 0 && std::string_view(found.dli_fname).find("/libm.so") != std::string_view::npos;
}

bool takesDescriptor(const HeaderFunction& function, const RuntimeCalls& calls)
{
    static const RE2 onDescriptor("_*(p?(read|write)v?|close|dup[23]?|v?dprintf|fdopen|f(data)?sync|ftruncate|fallocate"
                                  "|lseek|fcntl|flock|ioctl|send|recv|sendfile|shutdown|tcsetattr)(64)?(_chk)?");
    const auto isHandle = [](const CParameter& one) { return one.type.base == HeaderType::Base::Record; };
    // Behind a handle, the descriptors that helpers use are the handle's own.
    const bool usesOne
        = std::ranges::any_of(std::ranges::any_of(function.parameters, isHandle) ? calls.direct : calls.all,
                              [](const std::string& name) { return RE2::FullMatch(name, onDescriptor); });
    const bool speaksOfOne = hasWord(function.name, R"(\w*fd|\w*dopen)")
        || RE2::PartialMatch(function.comment, R"((?i)file descriptor|\bfd\b|\bsocket\b)");
    return std::ranges::any_of(function.parameters, [&](const CParameter& one) {
        const bool isInt
            = one.type.base == HeaderType::Base::Integer && one.type.bytes == 4 && one.type.enumerators.empty();
        const bool isQuantity
            = hasWord(one.name, "val|value|key|id|count|num|n|len|length|size|flags?|mode|level|index|offset|whence");
        return isInt
            && (hasWord(one.name, R"(\w*fds?|fd\w+|file?des|descriptor|fileno|sock|socket)")
                || (one.type.pointers == 0 && !isQuantity && (usesOne || speaksOfOne)));
    });
}

} // namespace

std::string systemEffectOf(const HeaderFunction& function, CXCursor declaration, EffectSearch& search)
{
    if (const void* code = search.codeOf(declaration); code != nullptr && isInRuntime(code)) {
        return onlyComputes(function.name) || isInMathLibrary(code) ? "" : "it is the system's own, and may act on it";
    }
    const RuntimeCalls calls = search.callsOf(declaration);
    const std::string effect = effectOf(function.name, calls);
    return effect.empty() && takesDescriptor(function, calls)
        ? "it takes a file descriptor, and a drawn one may be in use"
        : effect;
}

} // namespace covey
