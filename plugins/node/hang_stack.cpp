#include "plugins/node/hang_stack.h"

#include "plugins/common/driver_support.h"

#include <dlfcn.h>
#include <unistd.h>

#include <csignal>

namespace covey {
namespace {

// Node-API cannot interrupt running code. V8 can, with two functions that are looked up by name so that the
// extension still loads in a Node that lacks them.
using Interrupt = void (*)(void* isolate, void* context);
void (*requestInterrupt)(void* isolate, Interrupt interrupt, void* context) = nullptr;
void* mainIsolate = nullptr;
napi_env mainEnvironment = nullptr;

void writeStackAndEnd(void* /*isolate*/, void* /*context*/)
{
    napi_handle_scope scope = nullptr;
    napi_value words = nullptr;
    napi_value error = nullptr;
    napi_value stack = nullptr;
    std::string text(16384, '\0');
    std::size_t length = 0;
    napi_open_handle_scope(mainEnvironment, &scope);
    napi_create_string_utf8(mainEnvironment, "", 0, &words);
    napi_create_error(mainEnvironment, nullptr, words, &error);
    napi_get_named_property(mainEnvironment, error, "stack", &stack);
    napi_get_value_string_utf8(mainEnvironment, stack, text.data(), text.size(), &length);
    text.resize(length);
    // Without the line "Error" at its start, or our own frames at its end.
    text.erase(0, text.find('\n') + 1);
    writeCrashReport(text.substr(0, text.rfind('\n', text.find("/operations.cjs:")) + 1));
    std::signal(SIGUSR2, SIG_DFL);
    raise(SIGUSR2);
}

} // namespace

void reportStackOnSignal(napi_env environment)
{
    const auto currentIsolate = reinterpret_cast<void* (*)()>(dlsym(RTLD_DEFAULT, "_ZN2v87Isolate10GetCurrentEv"));
    requestInterrupt = reinterpret_cast<decltype(requestInterrupt)>(
        dlsym(RTLD_DEFAULT, "_ZN2v87Isolate16RequestInterruptEPFvPS0_PvES2_"));
    if (currentIsolate != nullptr && requestInterrupt != nullptr) {
        mainIsolate = currentIsolate();
        mainEnvironment = environment;
        std::signal(SIGUSR2, [](int) { requestInterrupt(mainIsolate, writeStackAndEnd, nullptr); });
    }
}

} // namespace covey
