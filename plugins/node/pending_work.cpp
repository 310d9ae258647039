#include "plugins/node/pending_work.h"

#include "core/model/step/driver.h"

#include <uv.h>

namespace covey {
namespace {

bool isWorthWaitingFor(uv_handle_t* handle, double waited)
{
    if (uv_is_active(handle) == 0) {
        return false;
    }
    const bool keepsAlive = uv_has_ref(handle) != 0;
    switch (uv_handle_get_type(handle)) {
    case UV_TIMER: {
        // All of JavaScript's timers share one, which is due when the first of them is.
        const double due = static_cast<double>(uv_timer_get_due_in(reinterpret_cast<uv_timer_t*>(handle))) / 1000;
        return waited + due <= (keepsAlive ? pendingWorkSeconds : listeningSeconds);
    }
    // It stands for immediates, and is still active for the one from which this is asked.
    case UV_IDLE: return false;
    case UV_PROCESS: return keepsAlive;
    default: return keepsAlive && waited < listeningSeconds;
    }
}

} // namespace

bool hasPendingNodeWork(napi_env environment, double waited, bool hasImmediates)
{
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
    return search.isFound && waited < pendingWorkSeconds;
}

} // namespace covey
