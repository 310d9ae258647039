#pragma once

#include "core/base/message.h"
#include "core/model/value/value.h"

#include <tl/expected.hpp>

namespace covey {

/// One value from a target may be this large and `nestingLimit` deep. An item of a container counts 16 bytes.
inline constexpr std::size_t targetValueLimit = std::size_t{64} << 20;

enum class Operation : std::uint8_t {
    CallMethod, ///< `h.name(arguments)`; this is also how `C.new(...)` arrives
    Call, ///< `h(arguments)`
    GetField, ///< `h.name`
    SetField, ///< `h.name = arguments[0]`
    HasField, ///< `has(h.name)`
    GetItem, ///< `h[arguments[0]]`
    SetItem, ///< `h[arguments[0]] = arguments[1]`
    Contains, ///< `arguments[0] in h`
    Size, ///< `size(h)`
    Data, ///< `data(h)`. With a `name` it is for that macro, and gives true instead if `h` has a method of that name
    Compare, ///< `h == arguments[0]`, or the `<`, `<=`, `>` or `>=` of `arguments[1]`; null if there is no such order
    // The rest have no receiver.
    Global, ///< `global(arguments[0])`
    Ref, ///< `ref(arguments[0])`
    Callback, ///< `callback(arguments[0])`
    Recorder, ///< `recorder()`
    Buffer, ///< `buffer(arguments[0])`
    Environment, ///< `env(arguments[0])`. The engine answers this and the next; no driver sees them
    Sleep, ///< `sleep(arguments[0])`
};

/// What an agent asks of its target.
struct Request {
    Operation operation = Operation::Call;
    /// A handle that this driver made.
    const Value* receiver = nullptr;
    std::string_view name;
    /// Small, and the same for each use of a name while the worker lives, so that a driver can cache by it.
    std::uint32_t nameId = 0;
    std::span<const Value> arguments;
    /// The map of a last argument `kwargs({...})`.
    const Value* keywords = nullptr;
    /// `attempt` will catch what it throws, so nobody needs the stack trace, which is slow to make.
    bool attempted = false;
};

/// Why a request has no result.
struct Fault {
    enum class Cause : std::uint8_t {
        Threw, ///< The target raised, threw or rejected. `attempt` catches only this
        Misused, ///< The agent asked for what cannot be done; it is out of order, unless the target gave the argument
        Misbehaved, ///< The target's answer is unusable (too large, endless, malformed): a failure
        Crashed, ///< A process that the driver started ended during the call
        Hung, ///< The driver knows that the call will never end
    };

    Cause cause = Cause::Threw;
    /// The exception's type name.
    std::string type;
    Message message;
    std::string stack;
    /// For Misused: the argument at fault, if it is one.
    int argument = -1;
};

using Reply = tl::expected<Value, Fault>;

inline tl::unexpected<Fault> misuse(Message why, int argument = -1)
{
    return tl::make_unexpected(Fault{.cause = Fault::Cause::Misused, .message = std::move(why), .argument = argument});
}

} // namespace covey
