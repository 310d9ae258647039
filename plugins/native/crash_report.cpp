#include "plugins/native/crash_report.h"

#include "core/base/text.h"
#include "core/model/trace/failure.h"
#include "plugins/common/driver_support.h"

#include <backtrace.h>
#include <cxxabi.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <exception>
#include <typeinfo>

// The heap may be broken or locked here, so nothing allocates but the demangling of C++ names,
// which an alarm keeps from hanging.

namespace covey {
namespace {

constexpr std::size_t shownFrames = 48;
constexpr std::size_t handlerStackSize = std::size_t{1} << 20;

struct StackFrames {
    struct Frame {
        std::uintptr_t address = 0;
        std::size_t repeats = 0;
    };
    std::array<Frame, shownFrames> frames;
    std::size_t count = 0;
    /// Frames of the handler itself come first, and then the signal's trampoline.
    bool inTarget = false;
    bool skipsTrampoline = false;
    const void* ourBase = nullptr;
};

backtrace_state* symbols = nullptr;
std::array<char, 4096> reportPath;
std::atomic_flag hasReported;
pid_t workerProcess = 0;
std::terminate_handler usualTerminate = nullptr;
/// Where the lines go if not to the report.
constinit thread_local std::string* describedFrames = nullptr;

void ignoreError(void* /*context*/, const char* /*message*/, int /*number*/) {}

template <typename... Arguments> void writeFormatted(const char* format, Arguments... arguments)
{
    std::array<char, 2048> line;
    const int length = std::snprintf(line.data(), line.size(), format, arguments...);
    const std::string_view text(line.data(), std::min<std::size_t>(length, line.size() - 1));
    if (describedFrames != nullptr) {
        describedFrames->append(text);
    } else {
        writeCrashReport(text);
    }
}

const char* readable(const char* name)
{
    const char* demangled
        = std::strncmp(name, "_Z", 2) == 0 ? abi::__cxa_demangle(name, nullptr, nullptr, nullptr) : nullptr;
    return demangled != nullptr ? demangled : name;
}

/// Our frames and the binding's templates are long, and say nothing about the target.
bool isPlumbing(std::string_view frame)
{
    constexpr std::string_view marks[]
        = {"5covey",   "covey::",     "covey/target.hpp", "covey-native-worker", "bits/invoke.h",
           "__invoke", "std::invoke", "St6invoke",        "__libc_start"};
    return std::ranges::any_of(marks,
                               [&](std::string_view mark) { return frame.find(mark) != std::string_view::npos; });
}

int noteFrame(void* context, std::uintptr_t address)
{
    StackFrames& stack = *static_cast<StackFrames*>(context);
    if (stack.count > 0 && stack.frames[stack.count - 1].address == address) {
        ++stack.frames[stack.count - 1].repeats;
        return 0;
    }
    Dl_info place{};
    dladdr(reinterpret_cast<void*>(address), &place);
    if (place.dli_fbase == stack.ourBase) {
        return stack.inTarget ? 1 : 0;
    }
    stack.inTarget = true;
    if (!std::exchange(stack.skipsTrampoline, false)) {
        stack.frames[stack.count++] = {address};
    }
    return stack.count == shownFrames ? 1 : 0;
}

void writeFrame(std::uintptr_t address)
{
    bool isWritten = false;
    const auto writeLine = [](void* context, std::uintptr_t, const char* file, int line, const char* function) {
        if (function != nullptr && file != nullptr) {
            *static_cast<bool*>(context) = true;
            if (!isPlumbing(function) && !isPlumbing(file)) {
                writeFormatted("  at %.1000s (%.900s:%d)\n", readable(function), file, line);
            }
        }
        return 0;
    };
    backtrace_pcinfo(symbols, address, writeLine, ignoreError, &isWritten);
    if (isWritten) {
        return;
    }
    const char* name = nullptr;
    const auto noteName = [](void* context, std::uintptr_t, const char* found, std::uintptr_t, std::uintptr_t) {
        *static_cast<const char**>(context) = found;
    };
    backtrace_syminfo(symbols, address, noteName, ignoreError, static_cast<void*>(&name));
    Dl_info place{};
    dladdr(reinterpret_cast<void*>(address), &place);
    if (!isPlumbing(name != nullptr ? name : "")
        && !isPlumbing(place.dli_fname != nullptr ? basename(place.dli_fname) : "")) {
        writeFormatted("  at %.1000s (%s+%#lx)\n", name != nullptr ? readable(name) : "??",
                       place.dli_fname != nullptr ? basename(place.dli_fname) : "??",
                       address - reinterpret_cast<std::uintptr_t>(place.dli_fbase));
    }
}

void writeStack(bool inHandler)
{
    Dl_info ours{};
    dladdr(reinterpret_cast<void*>(&writeStack), &ours);
    StackFrames stack{.skipsTrampoline = inHandler, .ourBase = ours.dli_fbase};
    backtrace_simple(symbols, 0, noteFrame, ignoreError, &stack);
    for (const auto& [address, repeats] : std::span(stack.frames.data(), stack.count)) {
        writeFrame(address);
        if (repeats > 0) {
            writeFormatted("  ... and %zu more times\n", repeats);
        }
    }
}

/// Whether the report has a stack of its own.
bool writeSanitizerReport()
{
    static std::array<char, 32768> text;
    const int file = open(reportPath.data(), O_RDONLY | O_CLOEXEC);
    const std::string_view report(text.data(), std::max<ssize_t>(read(file, text.data(), text.size()), 0));
    std::size_t start = report.find("SUMMARY: ");
    if (const std::size_t error = report.find(": runtime error: "); error != std::string_view::npos) {
        start = report.rfind('\n', error) + 1;
    } else if (start != std::string_view::npos) {
        start += std::strlen("SUMMARY: ");
    } else {
        return false;
    }
    std::string_view cause = report.substr(start, std::min<std::size_t>(report.find('\n', start) - start, 1000));
    if (const std::size_t inside = cause.find("sanitizer_common"); inside != std::string_view::npos) {
        // The place is the sanitizer's own memcpy or the like, and the stack has the target's.
        cause = cause.substr(0, cause.rfind(' ', inside));
    }
    writeFormatted("Cause: %.*s\n", static_cast<int>(cause.size()), cause.data());
    const bool hasStack = report.find("    #0 ") != std::string_view::npos;
    for (std::string_view rest = hasStack ? report.substr(0, report.find("SUMMARY: ")) : ""; !rest.empty();) {
        const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
        writeCrashReport(line.starts_with("=====") || (line.starts_with("    #") && isPlumbing(line)) ? "" : line);
        rest.remove_prefix(line.size());
    }
    return hasStack;
}

void onFatalSignal(int number, siginfo_t* details, void* context)
{
    if (getpid() == workerProcess && !hasReported.test_and_set()) {
        std::signal(SIGALRM, SIG_DFL);
        alarm(5);
#ifdef __x86_64__
        const std::intptr_t stackPointer = static_cast<ucontext_t*>(context)->uc_mcontext.gregs[REG_RSP];
#else
        const auto stackPointer = static_cast<std::intptr_t>(static_cast<ucontext_t*>(context)->uc_mcontext.sp);
#endif
        if (number == SIGSEGV && details->si_code > 0
            && std::abs(reinterpret_cast<std::intptr_t>(details->si_addr) - stackPointer) < 65536) {
            writeCrashReport("Cause: stack overflow (SIGSEGV)\n");
        }
        if (!writeSanitizerReport() && wantsCrashStack) {
            writeStack(true);
        }
        fflush_unlocked(stdout);
    }
    std::signal(number, SIG_DFL);
    raise(number);
}

/// Names the exception that nothing caught. The abort that follows tells its stack.
void onTerminate()
{
    static std::atomic_flag isNamed;
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (type != nullptr && getpid() == workerProcess) {
        if (isNamed.test_and_set()) {
            // The thread that came first is still writing its report, and will end the process.
            sleep(5);
        }
        const char* demangled = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
        const char* name = demangled != nullptr ? demangled : type->name();
        std::string_view what;
        try {
            std::rethrow_exception(std::current_exception());
        } catch (const std::exception& error) {
            what = error.what();
        } catch (...) { // NOLINT(bugprone-empty-catch): its type is all that is known of it
        }
        what = what.substr(0, std::min<std::size_t>(what.find('\n'), 1000));
        writeFormatted("Cause: uncaught exception, %.500s%s%.*s\n", name, what.empty() ? "" : ": ",
                       static_cast<int>(what.size()), what.data());
        if (gettid() != workerProcess) {
            writeFormatted("%.*s%.500s\n", static_cast<int>(uncaughtMark.size()), uncaughtMark.data(), name);
        }
    }
    usualTerminate();
}

} // namespace

void prepareCrashReport(const std::string& sanitizerReport)
{
    sanitizerReport.copy(reportPath.data(), reportPath.size() - 1);
    workerProcess = getpid();
    symbols = backtrace_create_state(nullptr, 0, ignoreError, nullptr);
    const stack_t stack{.ss_sp
                        = mmap(nullptr, handlerStackSize, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0),
                        .ss_size = handlerStackSize};
    sigaltstack(&stack, nullptr);
    struct sigaction action{};
    action.sa_sigaction = onFatalSignal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGUSR2}) {
        // AddressSanitizer has its own handlers for some, and says more.
        if (struct sigaction before{}; sigaction(number, nullptr, &before) == 0 && before.sa_handler == SIG_DFL) {
            sigaction(number, &action, nullptr);
        }
    }
    usualTerminate = std::set_terminate(onTerminate);
    std::atexit([] {
        if (getpid() == workerProcess && !hasReported.test_and_set()) {
            writeStack(false);
        }
    });
}

std::string describeFrames(std::span<void* const> frames)
{
    std::string lines;
    describedFrames = &lines;
    for (void* frame : frames.first(symbols == nullptr || hasReported.test() ? 0 : frames.size())) {
        // It is where the call returns to.
        writeFrame(reinterpret_cast<std::uintptr_t>(frame) - 1);
    }
    describedFrames = nullptr;
    return toValidUtf8(lines);
}

std::optional<SourceLine> lineOfCall(std::uintptr_t returnAddress)
{
    std::optional<SourceLine> found;
    const auto noteLine = [](void* context, std::uintptr_t, const char* file, int line, const char*) {
        if (file == nullptr || isPlumbing(file)
            || std::string_view(file).find("/include/c++/") != std::string_view::npos) {
            return 0;
        }
        *static_cast<std::optional<SourceLine>*>(context) = {toValidUtf8(file), line};
        return 1;
    };
    if (symbols != nullptr) {
        backtrace_pcinfo(symbols, returnAddress - 1, noteLine, ignoreError, &found);
    }
    return found;
}

void cancelCrashReport()
{
    hasReported.test_and_set();
}

} // namespace covey
