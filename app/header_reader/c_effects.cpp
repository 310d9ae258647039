#include "app/header_reader/c_effects.h"

#include "app/header_reader/call_plan.h"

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

/// Making and writing files is not among these, since a draft's confinement holds that in.
const RE2& actingCalls()
{
    static const RE2 acting(
        "_*(unlink(at)?|remove|rmdir|rename(at2?)?|truncate|[fl]?ch(mod|own)(at)?|[fl]?utime(s|sat|ns|nsat)?"
        "|[fl]?(set|remove)xattr|mknod(at)?|f?chdir|chroot|pivot_root|u?mount2?|swapo(n|ff)|sync|reboot|acct|klogctl"
        "|(init|finit|delete)_module|set(host|domain)name|sethostid|settimeofday|clock_(set|adj)time|adjtimex?"
        "|kill(pg)?|tgkill|sigqueue|pidfd_send_signal|ptrace|process_vm_writev|setpriority|prlimit|sched_set.*"
        "|set(e|re|res|fs)?[ug]id|setgroups|setns|unshare|(gcov_|v)?fork|forkpty|clone|daemon|f?exec[lv].*|system|popen"
        "|posix_spawnp?|wordexp|connect|bind|sendto|sendm?msg|getaddrinfo|gethostbyname.*|(shm|sem|mq)_(open|unlink)"
        "|(shm|sem|msg)(ctl|get)|ioperm|iopl|vhangup)(64)?"
        "|_ZN(?:St|St3__14__fs)10filesystem[0-9]+_*(remove|rename|permissions|resize_file).*");
    return acting;
}

std::string firstMatch(const std::set<std::string>& names, const RE2& pattern)
{
    const auto found
        = std::ranges::find_if(names, [&](const std::string& name) { return RE2::FullMatch(name, pattern); });
    return found != names.end() ? *found : "";
}

bool takesDescriptor(const HeaderFunction& function, const RuntimeCalls& calls)
{
    static const RE2 onDescriptor("_*(p?(read|write)v?|close|dup[23]?|v?dprintf|fdopen|f(data)?sync|ftruncate|fallocate"
                                  "|lseek|fcntl|flock|ioctl|send|recv|sendfile|shutdown|tcsetattr)(64)?(_chk)?");
    const auto isHandle = [](const CParameter& one) { return one.type.base == HeaderType::Base::Record; };
    // Behind a handle, the descriptors that helpers use are the handle's own.
    const bool usesOne
        = !firstMatch(std::ranges::any_of(function.parameters, isHandle) ? calls.direct : calls.all, onDescriptor)
               .empty();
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

std::string systemEffectOf(const HeaderFunction& function, const void* code, CallGraph& graph)
{
    if (isInRuntime(code)) {
        return onlyComputes(function.name) || isInMathLibrary(code) ? "" : "it is the system's own, and may act on it";
    }
    const RuntimeCalls calls = graph.callsOf(code);
    // Deep in a library these two are mostly its locks, and its asking whether it writes to a terminal.
    static const RE2 actingIfDirect("syscall|ioctl");
    if (const std::string call = firstMatch(calls.all, actingCalls()); !call.empty()) {
        return "it may act on the system, through " + call;
    }
    if (const std::string call = firstMatch(calls.direct, actingIfDirect); !call.empty()) {
        return "it may act on the system, through " + call;
    }
    if (takesDescriptor(function, calls)) {
        return "it takes a file descriptor, and a drawn one may be in use";
    }
    if (hasWord(function.name,
                R"(kill|killpg|v?fork|spawn|popen|system|daemon(ize)?|reboot|chmod|chown|u?mount|rmdir)")) {
        return "its name says that it acts on the system";
    }
    return calls.isPartial ? "what it calls is not known: that takes objdump, and libraries of at most 32 MB" : "";
}

} // namespace covey
