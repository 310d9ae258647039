#include "plugins/native/native_driver.h"

#include "core/model/step/code_probes.h"
#include "core/model/value/value_text.h"
#include "core/runtime/c_interface/c_interface.h"
#include "plugins/common/busy_threads.h"
#include "plugins/native/allocation_failure.h"
#include "plugins/native/binding.h"
#include "plugins/native/c_function.h"
#include "plugins/native/crash_report.h"
#include "plugins/native/heap_watch.h"
#include "plugins/native/leak_check.h"
#include "plugins/native/pointer.h"
#include "plugins/native/target_call.h"

#include <dlfcn.h>
#include <unistd.h>

namespace covey {
namespace {

/// `sut.NAME`, for a type.
class TypeHandle final : public NativeHandle {
public:
    TypeHandle(CMemory& memory, const CType& type)
        : m_memory(memory)
        , m_type(type)
    {
    }
    std::string_view label() const override { return "type"; }

    /// `new()`, `new(count)`, `new(fields)` or `new(items)`.
    Reply perform(const Request& request) override
    {
        if (request.operation == Operation::Size) {
            return Value::integer(static_cast<std::int64_t>(m_type.size));
        }
        if (request.operation != Operation::CallMethod || request.name != "new" || request.arguments.size() > 1) {
            return misuse(
                message("the type '%1' has only new(), with a count, a list of items or a map of fields", m_type.name));
        }
        if (m_type.size == 0) {
            return misuse(message("the size of '%1' is not known; define it in 'types'", m_type.name));
        }
        const Value positional = request.arguments.empty() ? Value::integer(1) : request.arguments[0];
        const Value& contents = request.keywords != nullptr ? *request.keywords : positional;
        if (!contents.is(Kind::Int)) {
            const auto made = m_memory.allocateFor(m_type, contents);
            return made ? Reply(*made) : misuse(made.error(), 0);
        }
        if (contents.asUint() > (std::size_t{1} << 32) / m_type.size) {
            return misuse(message("cannot make %1 items of '%2'", toDisplay(contents), m_type.name), 0);
        }
        return m_memory.allocate(m_type, contents.asUint(), m_type.name);
    }

private:
    CMemory& m_memory;
    const CType& m_type;
};

class NativeDriver final : public Driver {
public:
    explicit NativeDriver(const Agent& agent)
        : m_interface(agent.target.settings)
        , m_memory(dlsym(RTLD_DEFAULT, "__asan_init") == nullptr)
    {
    }

    Result<> load(const Agent& agent, const std::string& path)
    {
        if (!m_interface.problems.empty()) {
            return fail(m_interface.problems.front());
        }
        if (Result<> started = lookForLeaks(agent); !started) {
            return started;
        }
        // Never closed: its threads and exit handlers may outlive the driver.
        void* library = (TargetCall("loading"), dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL));
        if (library == nullptr) {
            const std::string why = dlerror();
            const bool isBeside
                = path.find('/') == std::string::npos && access((agent.source.folder + "/" + path).c_str(), F_OK) == 0;
            return failAtSetting(
                agent, "library",
                isBeside ? message("cannot load the library: %1; for the one beside the agent, write './%2'", why, path)
                         : message("cannot load the library: %1", why));
        }
        for (const CSymbol& symbol : m_interface.symbols) {
            void* own = heapWatchFunction(symbol.name, library);
            if (m_addresses.emplace_back(own != nullptr ? own : dlsym(library, symbol.name.c_str())) == nullptr) {
                const bool isBuilt = agent.target.settings.find("library") == nullptr;
                return fail(message("'%1' has no '%2'; is it exported, and extern \"C\" if it is C++?",
                                    isBuilt ? "sources" : settingText(agent, "library"), symbol.name),
                            symbol.place);
            }
        }
        if (void* describe = dlsym(library, "covey_target_v1")) {
            m_binding.emplace(*(TargetCall("loading"), reinterpret_cast<const wire::Table* (*)()>(describe)()));
        }
        if (const Json* fails = agent.target.settings.find("fail_allocations"); fails != nullptr && fails->boolean) {
            prepareAllocationFailure(library);
        }
        m_probesOfLibrary = static_cast<CodeProbes**>(dlsym(library, "covey_code_probes"));
        endLeakEpisode();
        return {};
    }

    Value root() override { return m_root; }

    Reply perform(const Request& request) override
    {
        if (request.receiver == nullptr) {
            return request.operation == Operation::Buffer ? m_memory.makeBuffer(request.arguments[0])
                                                          : unsupported(request, "native");
        }
        if (&request.receiver->asHandle() != &m_root.asHandle()) {
            return NativeHandle::of(*request.receiver).perform(request);
        }
        if (request.operation == Operation::CallMethod) {
            if (const std::unique_ptr<CFunction>& function = slotFor(m_functions, request.nameId)) {
                return function->call(request);
            }
        }
        return performByName(request);
    }

    bool awaitPendingWork(double waited) override
    {
        const bool isBusy = hasBusyThreads(waited);
        waitFor(isBusy ? momentMilliseconds : 0);
        return isBusy;
    }
    std::optional<Fault> findLeak() override
    {
        return m_checksLeaks ? covey::findLeak(m_memory.blocks()) : std::nullopt;
    }
    void endEpisode() override
    {
        threadCalls = {.function = nullptr};
        releaseFreedBlocks();
        endLeakEpisode();
        m_memory.endEpisode();
    }
    void flushOutput() override { std::fflush(stdout); }
    CodeProbes* startProbes() override
    {
        // The target's threads may outlive the driver.
        static CodeProbes probes;
        return m_probesOfLibrary != nullptr ? *m_probesOfLibrary = &probes : nullptr;
    }
    std::optional<SourceLine> lineOfProbe(std::uintptr_t place) override { return lineOfCall(place); }

private:
    /// The driver itself answers for `sut`.
    class Root final : public NativeHandle {
        std::string_view label() const override { return "library"; }
        Reply perform(const Request& request) override { return unsupported(request, "native"); }
    };

    Result<> lookForLeaks(const Agent& agent)
    {
        const std::string chosen = settingText(agent, "leaks");
        m_checksLeaks = chosen.empty() ? agent.target.settings.find("sources") != nullptr && canCheckLeaks()
                                       : chosen != "ignored";
        if (m_checksLeaks && !canCheckLeaks()) {
            return failAtSetting(agent, "leaks", message("leaks cannot be looked for under ThreadSanitizer"));
        }
        if (m_checksLeaks) {
            startLeakCheck(chosen == "unfreed" ? Leaks::Unfreed : Leaks::Lost);
        }
        return {};
    }

    Reply performByName(const Request& request)
    {
        const Operation operation = request.operation;
        if (operation == Operation::HasField) {
            return Value::boolean(std::ranges::count(names(), request.name) > 0);
        }
        if (operation == Operation::Data && std::ranges::count(names(), request.name) > 0) {
            return Value::boolean(true);
        }
        if (const CSymbol* symbol = m_interface.findSymbol(request.name)) {
            return performOnSymbol(request, *symbol, m_addresses[symbol - m_interface.symbols.data()]);
        }
        if (operation != Operation::CallMethod && operation != Operation::GetField) {
            return unsupported(request, "native");
        }
        if (std::optional<Reply> bound = m_binding ? m_binding->performOnRoot(request) : std::nullopt) {
            return std::move(*bound);
        }
        if (std::optional<Reply> reply = performOnAllocations(request)) {
            return std::move(*reply);
        }
        if (operation == Operation::GetField) {
            if (const auto constant = m_interface.constants.find(request.name);
                constant != m_interface.constants.end()) {
                return Value::integer(constant->second);
            }
            if (const CType* type = m_interface.findType(request.name)) {
                return Value::makeHandle<TypeHandle>(m_memory, *type);
            }
        }
        return noSuchName(m_binding ? "the library's binding" : "the agent's list of 'functions'", request.name,
                          names());
    }

    Reply performOnSymbol(const Request& request, const CSymbol& symbol, void* address)
    {
        const bool isFunction = symbol.type->kind == CType::Kind::Function;
        if (request.operation == Operation::GetField) {
            return isFunction ? Value::makeHandle<Pointer>(m_memory, *symbol.type, symbol.name, address, Value())
                              : m_memory.load(*symbol.type, address);
        }
        if (request.operation == Operation::CallMethod && isFunction) {
            m_functions[request.nameId] = std::make_unique<CFunction>(m_memory, *symbol.type, symbol.name, address);
            return m_functions[request.nameId]->call(request);
        }
        if (request.operation == Operation::SetField && !isFunction) {
            return replyOf(m_memory.store(*symbol.type, request.arguments[0], address), 0);
        }
        return unsupported(request, "native");
    }

    std::vector<std::string> names() const
    {
        std::vector<std::string> known = m_binding ? m_binding->names() : std::vector<std::string>();
        std::ranges::transform(m_interface.symbols, std::back_inserter(known), &CSymbol::name);
        for (const auto& [name, value] : m_interface.constants) {
            known.push_back(name);
        }
        return known;
    }

    CInterface m_interface;
    CMemory m_memory;
    /// One for each symbol.
    std::vector<void*> m_addresses;
    /// By Request::nameId.
    std::vector<std::unique_ptr<CFunction>> m_functions;
    std::optional<Binding> m_binding;
    CodeProbes** m_probesOfLibrary = nullptr;
    bool m_checksLeaks = false;
    Value m_root = Value::makeHandle<Root>();
};

} // namespace

Result<std::unique_ptr<Driver>> loadNativeDriver(const Agent& agent, const std::string& path)
{
    auto driver = std::make_unique<NativeDriver>(agent);
    if (const Result<> loaded = driver->load(agent, path); !loaded) {
        return fail(loaded.error());
    }
    return driver;
}

} // namespace covey
