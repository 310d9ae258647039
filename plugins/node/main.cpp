// The engine is synchronous and JavaScript has to await, so the engine runs on a stack of its own.
// `resume()` switches to it, and returns when it has written its next request. It never calls JavaScript itself.

#include "plugins/common/serve_target.h"
#include "plugins/node/hang_stack.h"
#include "plugins/node/node_driver.h"
#include "plugins/node/pending_work.h"

#include <boost/context/fiber.hpp>
#include <boost/context/protected_fixedsize_stack.hpp>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/common_interface_defs.h>
#endif

namespace {

using boost::context::fiber;

constexpr std::size_t engineStackSize = std::size_t{16} << 20;
/// In place of an operation, with the exit status as its number.
constexpr std::uint8_t finished = 255;

struct Engine {
    covey::NodeChannel channel;
    /// Whichever of the two stacks is not running.
    fiber other;
    const void* otherBottom = nullptr;
    std::size_t otherSize = 0;
};

// Never destroyed, since a target may call process.exit() in the middle of a step.
Engine& engine = *new Engine;

// AddressSanitizer has to know which stack is running.
void leaveStack()
{
#ifdef __SANITIZE_ADDRESS__
    __sanitizer_start_switch_fiber(nullptr, engine.otherBottom, engine.otherSize);
#endif
}

void enterStack()
{
#ifdef __SANITIZE_ADDRESS__
    __sanitizer_finish_switch_fiber(nullptr, &engine.otherBottom, &engine.otherSize);
#endif
}

void switchStacks()
{
    leaveStack();
    engine.other = std::move(engine.other).resume();
    enterStack();
}

fiber serve(fiber&& javaScript)
{
    enterStack();
    engine.other = std::move(javaScript);
    using covey::NodeDriver;
    const int status = covey::serveTarget(
        [](const covey::Agent& agent) { return NodeDriver::load(agent, engine.channel, switchStacks); },
        [](covey::Driver& driver, const covey::Request& request) {
            return static_cast<NodeDriver&>(driver).performInInspector(request);
        });
    engine.channel.rewind();
    engine.channel.writeSlot(static_cast<covey::NodeChannel::Tag>(finished), status);
    leaveStack();
    return std::move(engine.other);
}

napi_value resume(napi_env /*environment*/, napi_callback_info /*call*/)
{
    switchStacks();
    return nullptr;
}

/// attach(tags, numbers, bytes)
napi_value attach(napi_env environment, napi_callback_info call)
{
    std::array<napi_value, 3> arrays{};
    std::array<void*, 3> starts{};
    std::array<std::size_t, 3> lengths{};
    std::size_t count = arrays.size();
    napi_get_cb_info(environment, call, &count, arrays.data(), nullptr, nullptr);
    for (std::size_t index = 0; index < arrays.size(); ++index) {
        napi_get_typedarray_info(environment, arrays[index], nullptr, &lengths[index], &starts[index], nullptr,
                                 nullptr);
    }
    engine.channel.memory = {static_cast<std::uint8_t*>(starts[0]), static_cast<double*>(starts[1]), lengths[0],
                             static_cast<char*>(starts[2]), lengths[2]};
    return nullptr;
}

/// addLabel(name)
napi_value addLabel(napi_env environment, napi_callback_info call)
{
    napi_value name = nullptr;
    std::size_t count = 1;
    std::array<char, 128> text{};
    napi_get_cb_info(environment, call, &count, &name, nullptr, nullptr);
    napi_get_value_string_utf8(environment, name, text.data(), text.size(), nullptr);
    engine.channel.labels.push_back(std::make_unique<std::string>(text.data()));
    return nullptr;
}

/// hasPendingWork(waited, hasImmediates)
napi_value hasPendingWork(napi_env environment, napi_callback_info call)
{
    std::array<napi_value, 2> arguments{};
    std::size_t count = arguments.size();
    double waited = 0;
    bool hasImmediates = false;
    napi_value answer = nullptr;
    napi_get_cb_info(environment, call, &count, arguments.data(), nullptr, nullptr);
    napi_get_value_double(environment, arguments[0], &waited);
    napi_get_value_bool(environment, arguments[1], &hasImmediates);
    napi_get_boolean(environment, covey::hasPendingNodeWork(environment, waited, hasImmediates), &answer);
    return answer;
}

} // namespace

NAPI_MODULE_INIT() // NOLINT(readability-identifier-naming)
{
    boost::context::protected_fixedsize_stack stacks(engineStackSize);
    const boost::context::stack_context stack = stacks.allocate();
    engine.otherBottom = static_cast<char*>(stack.sp) - stack.size;
    engine.otherSize = stack.size;
    engine.other = fiber(std::allocator_arg, boost::context::preallocated(stack.sp, stack.size, stack), stacks, serve);
    covey::reportStackOnSignal(env);
    const std::array<napi_property_descriptor, 4> functions = {{{"resume", nullptr, resume},
                                                                {"attach", nullptr, attach},
                                                                {"addLabel", nullptr, addLabel},
                                                                {"hasPendingWork", nullptr, hasPendingWork}}};
    napi_define_properties(env, exports, functions.size(), functions.data());
    return exports;
}
