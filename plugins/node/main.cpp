// The engine is synchronous and JavaScript has to await, so the engine runs on a stack of its own.
// `resume()` switches to it, and returns when it has written its next request. It never calls JavaScript itself.

#include "core/model/step/driver.h"
#include "plugins/common/serve_target.h"
#include "plugins/node/hang_stack.h"
#include "plugins/node/node_driver.h"

#include <boost/context/fiber.hpp>
#include <boost/context/protected_fixedsize_stack.hpp>
#include <uv.h>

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

bool isWorthWaitingFor(uv_handle_t* handle, double waited)
{
    // Its callback comes in the next turn; that of a child process's last pipe tells the target that it has ended.
    if (uv_is_closing(handle) != 0) {
        return true;
    }
    if (uv_is_active(handle) == 0) {
        return false;
    }
    const bool keepsAlive = uv_has_ref(handle) != 0;
    switch (uv_handle_get_type(handle)) {
    case UV_TIMER: {
        // All of JavaScript's timers share one, which is due when the first of them is.
        const double due = static_cast<double>(uv_timer_get_due_in(reinterpret_cast<uv_timer_t*>(handle))) / 1000;
        return waited + due <= (keepsAlive ? covey::pendingWorkSeconds : covey::listeningSeconds);
    }
    // It stands for immediates, and is still active for the one from which this is asked.
    case UV_IDLE: return false;
    case UV_PROCESS: return keepsAlive;
    default: return keepsAlive && waited < covey::listeningSeconds;
    }
}

/// hasPendingWork(waited, hasImmediates): whether the event loop has work that is worth waiting for, `waited` seconds
/// after an episode. That is a request under way, an immediate, a timer that is due within `pendingWorkSeconds`, or for
/// `listeningSeconds` anything that keeps Node alive.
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
    uv_loop_t* loop = nullptr;
    napi_get_uv_event_loop(environment, &loop);
    struct Search {
        double waited;
        bool isFound;
    } search{waited, hasImmediates || loop->active_reqs.count > 0};
    const auto visit = [](uv_handle_t* handle, void* context) {
        Search& state = *static_cast<Search*>(context);
        state.isFound = state.isFound || isWorthWaitingFor(handle, state.waited);
    };
    uv_walk(loop, visit, &search);
    napi_get_boolean(environment, search.isFound && waited < covey::pendingWorkSeconds, &answer);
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
