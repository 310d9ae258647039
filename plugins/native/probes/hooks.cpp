// Linked into each library that Covey builds. The compiler calls these for -fsanitize-coverage, and the linker's --wrap
// sends the library's comparisons of text and its allocations here. A C library has no C++ runtime, so nothing here may
// need one.
#include "core/model/step/code_probes.h"

#include <bit>
#include <string>

using covey::CodeProbes;

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {
/// Null until a worker wants feedback.
[[gnu::visibility("default")]] CodeProbes* covey_code_probes = nullptr;

int __real_strcmp(const char*, const char*);
int __real_strcasecmp(const char*, const char*);
int __real_strncmp(const char*, const char*, std::size_t);
int __real_strncasecmp(const char*, const char*, std::size_t);
int __real_memcmp(const char*, const char*, std::size_t);
char* __real_strstr(const char*, const char*);
void* __real_malloc(std::size_t);
void* __real_realloc(void*, std::size_t);
/// The two forms of operator new.
[[gnu::weak]] void* __real__Znwm(std::size_t);
[[gnu::weak]] void* __real__Znam(std::size_t);
/// Two forms of std::string::compare.
[[gnu::weak]] int __real__ZNKSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE7compareERKS4_(const std::string&,
                                                                                              const std::string&);
[[gnu::weak]] int __real__ZNKSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE7compareEPKc(const std::string&,
                                                                                            const char*);
}

namespace {

/// The same wherever the library is loaded.
std::uint64_t hashOf(const void* caller, std::uint64_t variant = 0)
{
    const auto offset = reinterpret_cast<std::uintptr_t>(caller) - reinterpret_cast<std::uintptr_t>(&covey_code_probes);
    return (offset + (variant << 32)) * 0x9E3779B97F4A7C15 >> 48;
}

std::uint16_t siteOf(const void* caller, std::uint64_t variant = 0)
{
    return hashOf(caller, variant) % CodeProbes::siteSlots;
}

bool isLogging()
{
    return covey_code_probes != nullptr && covey_code_probes->isLogging;
}

void noteAllocation(std::size_t size)
{
    if (covey_code_probes != nullptr) {
        covey_code_probes->work += std::min<std::size_t>(size, UINT32_MAX) / 16;
    }
}

std::uintptr_t placeOf(const void* caller)
{
    return reinterpret_cast<std::uintptr_t>(caller);
}

template <typename Number>
[[gnu::always_inline]] inline void compare(const void* caller, Number left, Number right, bool isRightConstant)
{
    CodeProbes* probes = covey_code_probes;
    // Addresses differ from run to run, and a seed has to repeat one.
    const auto isAddress = [](std::uint64_t number) { return number >> 40 != 0 && number >> 47 == 0; };
    if (probes == nullptr || isAddress(left) || (!isRightConstant && isAddress(right))) {
        return;
    }
    const std::uint16_t site = siteOf(caller);
    probes->approach(site, std::min<Number>(left - right, right - left));
    if (probes->isLogging) [[unlikely]] {
        probes->log({left, right, site, sizeof(Number), isRightConstant}, placeOf(caller));
    }
}

void compareReals(const void* caller, double left, double right)
{
    if (isLogging()) {
        covey_code_probes->log(
            {std::bit_cast<std::uint64_t>(left), std::bit_cast<std::uint64_t>(right), siteOf(caller), 0, false},
            placeOf(caller));
    }
}

/// The real function comes first, since it is the one to report a bad pointer.
template <typename Real>
[[gnu::always_inline]] inline auto compareTexts(const void* caller, const char* left, const char* right,
                                                std::size_t most, bool endsAtZero, const Real& real)
{
    if (!isLogging()) {
        return real();
    }
    const auto result = real();
    const bool isMatch = std::is_pointer_v<decltype(result)> == static_cast<bool>(result);
    if (isMatch) {
        covey_code_probes->pass(siteOf(caller));
        return result;
    }
    CodeProbes::TextComparison& logged = covey_code_probes->logTexts(siteOf(caller), placeOf(caller));
    for (std::size_t side = 0; const char* text : {left, right}) {
        std::size_t size = 0;
        // A text need not end in a zero if it differs before its end, so the next page may not be there.
        constexpr std::uintptr_t page = 4096;
        for (; size < std::min(most, CodeProbes::longestText)
             && (!endsAtZero
                 || ((size == 0 || reinterpret_cast<std::uintptr_t>(text + size) % page != 0) && text[size] != 0));
             ++size) {
            // Volatile, or this would become a call that a sanitizer checks.
            logged.texts[side][size] = *static_cast<const volatile char*>(text + size);
        }
        logged.sizes[side++] = size;
    }
    return result;
}

} // namespace

#define CALLER __builtin_return_address(0)

#define COMPARISON_HOOKS(bytes, Number)                                                                                \
    void __sanitizer_cov_trace_cmp##bytes(Number left, Number right)                                                   \
    {                                                                                                                  \
        compare(CALLER, left, right, false);                                                                           \
    }                                                                                                                  \
    void __sanitizer_cov_trace_const_cmp##bytes(Number constant, Number value)                                         \
    {                                                                                                                  \
        compare(CALLER, value, constant, true);                                                                        \
    }

extern "C" {

void __sanitizer_cov_trace_pc()
{
    if (CodeProbes* probes = covey_code_probes) {
        probes->enter(hashOf(CALLER));
    }
}

COMPARISON_HOOKS(1, std::uint8_t)
COMPARISON_HOOKS(2, std::uint16_t)
COMPARISON_HOOKS(4, std::uint32_t)
COMPARISON_HOOKS(8, std::uint64_t)

void __sanitizer_cov_trace_cmpf(float left, float right)
{
    compareReals(CALLER, left, right);
}

void __sanitizer_cov_trace_cmpd(double left, double right)
{
    compareReals(CALLER, left, right);
}

/// `cases` has their number, their width in bits, and then each.
void __sanitizer_cov_trace_switch(std::uint64_t value, const std::uint64_t* cases)
{
    for (std::uint64_t index = 0; isLogging() && index < std::min<std::uint64_t>(cases[0], 256); ++index) {
        const std::uint64_t mask = UINT64_MAX >> (64 - cases[1]);
        covey_code_probes->log({value & mask, cases[2 + index] & mask, siteOf(CALLER, index + 1),
                                static_cast<std::uint8_t>((cases[1] + 7) / 8), true},
                               placeOf(CALLER));
    }
}

// All wrappers are weak, since tests often have their own.
[[gnu::weak]] void* __wrap_malloc(std::size_t size)
{
    noteAllocation(size);
    return __real_malloc(size);
}

[[gnu::weak]] void* __wrap__Znwm(std::size_t size)
{
    noteAllocation(size);
    return __real__Znwm(size);
}

[[gnu::weak]] void* __wrap__Znam(std::size_t size)
{
    noteAllocation(size);
    return __real__Znam(size);
}

[[gnu::weak]] void* __wrap_realloc(void* block, std::size_t size)
{
    noteAllocation(size);
    return __real_realloc(block, size);
}

[[gnu::weak]] int __wrap_strcmp(const char* left, const char* right)
{
    return compareTexts(CALLER, left, right, SIZE_MAX, true, [&] { return __real_strcmp(left, right); });
}

[[gnu::weak]] int __wrap_strcasecmp(const char* left, const char* right)
{
    return compareTexts(CALLER, left, right, SIZE_MAX, true, [&] { return __real_strcasecmp(left, right); });
}

[[gnu::weak]] int __wrap_strncmp(const char* left, const char* right, std::size_t most)
{
    return compareTexts(CALLER, left, right, most, true, [&] { return __real_strncmp(left, right, most); });
}

[[gnu::weak]] int __wrap_strncasecmp(const char* left, const char* right, std::size_t most)
{
    return compareTexts(CALLER, left, right, most, true, [&] { return __real_strncasecmp(left, right, most); });
}

[[gnu::weak]] int __wrap_memcmp(const char* left, const char* right, std::size_t size)
{
    return compareTexts(CALLER, left, right, size, false, [&] { return __real_memcmp(left, right, size); });
}

[[gnu::weak]] char* __wrap_strstr(const char* text, const char* wanted)
{
    return compareTexts(CALLER, text, wanted, SIZE_MAX, true, [&] { return __real_strstr(text, wanted); });
}

[[gnu::weak]] int __wrap__ZNKSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE7compareEPKc(const std::string& left,
                                                                                            const char* right)
{
    return compareTexts(CALLER, left.data(), right, SIZE_MAX, true, [&] {
        return __real__ZNKSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE7compareEPKc(left, right);
    });
}

[[gnu::weak]] int __wrap__ZNKSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE7compareERKS4_(const std::string& left,
                                                                                              const std::string& right)
{
    return compareTexts(CALLER, left.data(), right.data(), SIZE_MAX, true, [&] {
        return __real__ZNKSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE7compareERKS4_(left, right);
    });
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
