#include "plugins/native/allocation_failure.h"

#include "plugins/native/imports.h"
#include "plugins/native/target_call.h"

#include <cerrno>
#include <new>

namespace covey {
namespace {

enum class Refusal : std::uint8_t { Null, Code, Exception };

bool isPreparedToFail = false;

/// Stands in for one allocating function. None of them has more than three parameters, and each is a word.
template <int Index, Refusal How> struct FallibleAllocator {
    static inline std::uintptr_t (*real)(std::uintptr_t, std::uintptr_t, std::uintptr_t) = nullptr;

    static std::uintptr_t allocate(std::uintptr_t first, std::uintptr_t second, std::uintptr_t third)
    {
        if (threadCalls.failing == 0 || --threadCalls.failing > 0) {
            return real(first, second, third);
        }
        threadCalls.hasFailed = true;
        if constexpr (How == Refusal::Exception) {
            throw std::bad_alloc();
        }
        errno = ENOMEM;
        return How == Refusal::Code ? ENOMEM : 0;
    }
};

constexpr std::pair<std::string_view, Refusal> fallibleAllocators[] = {
    {"malloc", Refusal::Null},
    {"calloc", Refusal::Null},
    {"realloc", Refusal::Null},
    {"reallocarray", Refusal::Null},
    {"strdup", Refusal::Null},
    {"strndup", Refusal::Null},
    {"aligned_alloc", Refusal::Null},
    {"posix_memalign", Refusal::Code},
    // The forms of operator new.
    {"_Znwm", Refusal::Exception},
    {"_Znam", Refusal::Exception},
    {"_ZnwmSt11align_val_t", Refusal::Exception},
    {"_ZnamSt11align_val_t", Refusal::Exception},
    {"_ZnwmRKSt9nothrow_t", Refusal::Null},
    {"_ZnamRKSt9nothrow_t", Refusal::Null},
};

template <int Index> void makeFallible(const link_map& library)
{
    using Allocator = FallibleAllocator<Index, fallibleAllocators[Index].second>;
    for (const auto& [name, real] :
         redirectImports(library, {{fallibleAllocators[Index].first, codeOf(Allocator::allocate)}})) {
        Allocator::real = reinterpret_cast<decltype(Allocator::real)>(real);
    }
    if constexpr (Index > 0) {
        makeFallible<Index - 1>(library);
    }
}

} // namespace

void prepareAllocationFailure(void* library)
{
    makeFallible<std::size(fallibleAllocators) - 1>(linkMapOf(library));
    isPreparedToFail = true;
}

std::optional<Reply> performOnAllocations(const Request& request)
{
    const bool asks = request.name == "allocation_failed";
    if (request.operation != Operation::CallMethod || (!asks && request.name != "fail_allocation")) {
        return std::nullopt;
    }
    if (!isPreparedToFail) {
        return misuse(message("%1 needs \"fail_allocations\": true in 'target'", request.name));
    }
    if (asks) {
        return Value::boolean(threadCalls.hasFailed);
    }
    if (request.arguments.size() != 1 || !request.arguments[0].is(Kind::Int) || request.arguments[0].asInt() < 0) {
        return misuse(message("fail_allocation takes the number of an allocation, from 1, or 0 for none"));
    }
    threadCalls.nextFailing = request.arguments[0].asUint();
    threadCalls.hasFailed = false;
    return Value();
}

} // namespace covey
