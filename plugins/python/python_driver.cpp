#include "plugins/python/python_driver.h"

#include "plugins/common/busy_threads.h"
#include "plugins/python/python_hooks.h"

namespace covey {
namespace {

tl::unexpected<Fault> cannotPassToPython(int argument)
{
    return misuse(message("Python takes no timestamps, durations or types; pass a number or a string"), argument);
}

/// For a function whose result and whose exceptions do not matter.
void callQuietly(PyObject* module, const char* function)
{
    const PythonObject done(PyObject_CallMethod(module, function, nullptr));
    PyErr_Clear();
}

const char* helperThatMakes(Operation operation)
{
    switch (operation) {
    case Operation::Global: return "find_global";
    case Operation::Callback: return "make_callback";
    case Operation::Buffer: return "make_buffer";
    default: return "make_recorder";
    }
}

} // namespace

Result<std::unique_ptr<Driver>> PythonDriver::load(const Agent& agent, PyObject* helpers)
{
    auto driver = std::make_unique<PythonDriver>(helpers);
    const std::string name = settingText(agent, "module");
    const PythonObject module(PyObject_CallMethod(helpers, "load", "sy", name.c_str(), agent.source.folder.c_str()));
    if (!module) {
        const Fault fault = driver->m_values.takeException().value();
        return failAtSetting(agent, "module",
                             message("cannot import '%1': %2: %3%4", name, fault.type, fault.message,
                                     fault.stack.empty() ? "" : "\n" + fault.stack));
    }
    driver->m_root = driver->m_values.handleOf(module.get());
    driver->m_givesFeedback = wantsFeedback(agent);
    return driver;
}

Reply PythonDriver::perform(const Request& request)
{
    if (request.receiver == nullptr) {
        return make(request);
    }
    PyObject* receiver = PythonHandle::objectOf(*request.receiver);
    switch (request.operation) {
    case Operation::CallMethod:
    case Operation::Call: return call(request, receiver);
    case Operation::GetField: return reply(PyObject_GetAttr(receiver, nameOf(request)), request);
    case Operation::HasField: return Value::boolean(PyObject_HasAttr(receiver, nameOf(request)) != 0);
    case Operation::Data:
        if (!request.name.empty()) {
            const PythonObject method(PyObject_GetAttr(receiver, nameOf(request)));
            PyErr_Clear();
            if (method && PyCallable_Check(method.get()) != 0) {
                return Value::boolean(true);
            }
        }
        return m_values.copyOut(receiver);
    case Operation::Compare: return compare(request, receiver);
    case Operation::Size: {
        const Py_ssize_t size = PyObject_Size(receiver);
        return size < 0 ? raised(request) : Value::integer(size);
    }
    default: return access(request, receiver);
    }
}

Reply PythonDriver::performInPdb(const Request& request)
{
    const bool isCall = request.operation == Operation::CallMethod || request.operation == Operation::Call;
    const PythonObject receiver = PythonValues::toPython(request.receiver != nullptr ? *request.receiver : Value());
    const PythonObject wrapped(PyObject_CallMethod(m_helpers, isCall ? "in_debugger" : "stop_before", "Os",
                                                   receiver.get(), std::string(request.name).c_str()));
    PyErr_Clear();
    Request direct = request;
    direct.operation = Operation::Call;
    return isCall && wrapped ? call(direct, wrapped.get()) : perform(request);
}

void PythonDriver::runDueWork()
{
    callQuietly(m_background.get(), "run_due_work");
}

bool PythonDriver::awaitPendingWork(double waited)
{
    // Threads come first: one that has just ended may have left the event loop something to do.
    bool isPending = hasBusyThreads(waited);
    if (!isPending && waited < pendingWorkSeconds) {
        const PythonObject has(PyObject_CallMethod(m_background.get(), "has_work", "di", pendingWorkSeconds - waited,
                                                   waited < listeningSeconds ? 1 : 0));
        isPending = has.get() == Py_True;
        PyErr_Clear();
    }
    if (isPending) {
        sleep(momentMilliseconds);
    } else {
        callQuietly(m_background.get(), "look_for_unseen_failures");
    }
    return isPending;
}

void PythonDriver::flushOutput()
{
    callQuietly(m_helpers, "flush");
    std::fflush(stdout);
}

void PythonDriver::flushCodeCoverage()
{
    callQuietly(m_helpers, "flush_code_coverage");
}

void PythonDriver::sleep(double milliseconds)
{
    const PythonObject done(PyObject_CallMethod(m_background.get(), "sleep", "d", milliseconds / 1000));
    PyErr_Clear();
}

Value PythonDriver::orNull(PyObject* result)
{
    const PythonObject owned(result);
    PyErr_Clear();
    return owned ? m_values.copyOut(result).value_or(Value()) : Value();
}

CodeProbes* PythonDriver::startProbes()
{
    pythonProbes().areSwitched = true;
    return m_givesFeedback ? &pythonProbes() : nullptr;
}

bool PythonDriver::switchProbes(bool isOn)
{
    const PythonObject hasHooks(PyObject_CallMethod(m_helpers, "switch_probes", "i", isOn ? 1 : 0));
    PyErr_Clear();
    return hasHooks.get() == Py_True;
}

std::optional<SourceLine> PythonDriver::lineOfProbe(std::uintptr_t place)
{
    const Value found = orNull(PyObject_CallMethod(m_helpers, "line_of_probe", "n", static_cast<Py_ssize_t>(place)));
    if (!found.is(Kind::List) || !found.asList()[0].isText()) {
        return std::nullopt;
    }
    return SourceLine{std::string(found.asList()[0].asText()), static_cast<int>(found.asList()[1].asInt())};
}

std::vector<Value> PythonDriver::sourceLiterals()
{
    return literalsOf(m_givesFeedback ? orNull(PyObject_CallMethod(m_helpers, "source_literals", nullptr)) : Value());
}

PyObject* PythonDriver::nameOf(const Request& request)
{
    PythonObject& name = slotFor(m_names, request.nameId);
    if (!name) [[unlikely]] {
        name = PythonObject(PyUnicode_InternFromString(std::string(request.name).c_str()));
    }
    return name.get();
}

Reply PythonDriver::call(const Request& request, PyObject* receiver)
{
    const bool isMethod = request.operation == Operation::CallMethod
        && !(request.name == "new" && PyType_Check(receiver) && PyObject_HasAttr(receiver, nameOf(request)) == 0);
    const int count = static_cast<int>(request.arguments.size());
    if (std::array<PythonObject, 4> few; request.keywords == nullptr && count <= std::ssize(few)) {
        // These two need neither a tuple nor a bound method, and stop at the first null.
        for (int index = 0; index < count; ++index) {
            if (!(few[index] = PythonValues::toPython(request.arguments[index]))) {
                return cannotPassToPython(index);
            }
        }
        const auto& [a, b, c, d] = few;
        return reply(isMethod ? PyObject_CallMethodObjArgs(receiver, nameOf(request), a.get(), b.get(), c.get(),
                                                           d.get(), nullptr)
                              : PyObject_CallFunctionObjArgs(receiver, a.get(), b.get(), c.get(), d.get(), nullptr),
                     request);
    }
    const PythonObject arguments(PyTuple_New(count));
    for (int index = 0; index < count; ++index) {
        PythonObject argument = PythonValues::toPython(request.arguments[index]);
        if (!argument) {
            return cannotPassToPython(index);
        }
        PyTuple_SetItem(arguments.get(), index, argument.release());
    }
    const PythonObject keywords
        = request.keywords != nullptr ? PythonValues::toPython(*request.keywords) : PythonObject();
    if (request.keywords != nullptr && !keywords) {
        return cannotPassToPython(-1);
    }
    const PythonObject function
        = isMethod ? PythonObject(PyObject_GetAttr(receiver, nameOf(request))) : PythonObject::borrow(receiver);
    return reply(function ? PyObject_Call(function.get(), arguments.get(), keywords.get()) : nullptr, request);
}

Reply PythonDriver::access(const Request& request, PyObject* receiver)
{
    const bool isKey = request.operation == Operation::GetItem || request.operation == Operation::SetItem
        || (request.operation == Operation::Contains && Py_TYPE(receiver) != &PyList_Type
            && (PyAnySet_Check(receiver) || m_values.factsOf(Py_TYPE(receiver)).shape == PythonValues::Shape::Mapping));
    const PythonObject first = PythonValues::toPython(request.arguments[0], isKey);
    if (!first) {
        return cannotPassToPython(0);
    }
    int status = 0;
    switch (request.operation) {
    case Operation::GetItem: return reply(PyObject_GetItem(receiver, first.get()), request);
    case Operation::Contains:
        status = PySequence_Contains(receiver, first.get());
        return status < 0 ? raised(request) : Value::boolean(status > 0);
    case Operation::SetField: status = PyObject_SetAttr(receiver, nameOf(request), first.get()); break;
    default: {
        const PythonObject item = PythonValues::toPython(request.arguments[1]);
        if (!item) {
            return cannotPassToPython(1);
        }
        status = PyObject_SetItem(receiver, first.get(), item.get());
    }
    }
    return status < 0 ? raised(request) : Value();
}

Reply PythonDriver::compare(const Request& request, PyObject* receiver)
{
    const Value& plain = request.arguments[0];
    const std::string symbol(request.arguments[1].asText());
    const PythonObject other = PythonValues::toPython(plain);
    if (!other) {
        return cannotPassToPython(0);
    }
    // The agent has no way to write a tuple, so the items alone count.
    if (symbol == "==" && (plain.is(Kind::List) || plain.is(Kind::Map))
        && (PyTuple_Check(receiver) || PyList_Check(receiver) || PyDict_Check(receiver))
        && m_values.copyOut(receiver).value_or(Value()) == plain) {
        return Value::boolean(true);
    }
    const PythonObject holds(PyObject_CallMethod(m_helpers, "compare", "OsO", receiver, symbol.c_str(), other.get()));
    if (!holds) {
        return raised(request);
    }
    if (holds.get() == Py_NotImplemented) {
        return misuse(message("'%1' on <%2> gives neither true nor false; compare its data() instead", symbol,
                              request.receiver->asHandle().label()));
    }
    return m_values.fromPython(holds.get());
}

Reply PythonDriver::make(const Request& request)
{
    const Operation operation = request.operation;
    Value given = request.arguments.empty() ? Value() : request.arguments[0];
    if (given.is(Kind::List)) {
        // A reference is there to be changed, which a tuple cannot be.
        given.editList();
    }
    const PythonObject argument = PythonValues::toPython(given);
    if (!argument) {
        return cannotPassToPython(0);
    }
    if (operation == Operation::Ref) {
        return m_values.handleOf(argument.get());
    }
    const PythonObject made(PyObject_CallMethod(m_helpers, helperThatMakes(operation), "(O)", argument.get()));
    if (!made) {
        const Fault fault = m_values.takeException().value();
        return misuse(message("%1: %2", fault.type, fault.message), 0);
    }
    return m_values.fromPython(made.get());
}

Reply PythonDriver::reply(PyObject* result, const Request& request)
{
    if (result == nullptr) {
        return raised(request);
    }
    const PythonObject owned(result);
    Reply converted = m_values.fromPython(result);
    if (converted && converted->is(Kind::Handle)) {
        converted = awaited(result, std::move(converted), request);
    }
    return converted;
}

Reply PythonDriver::awaited(PyObject* result, Reply converted, const Request& request)
{
    using Awaiting = PythonValues::Awaiting;
    const Awaiting awaiting = m_values.factsOf(Py_TYPE(result)).awaiting;
    const bool isCall = request.operation == Operation::CallMethod || request.operation == Operation::Call;
    if (awaiting == Awaiting::Never || (awaiting == Awaiting::AfterCall && !isCall)) {
        return converted;
    }
    const PythonObject outcome(PyObject_CallMethod(m_background.get(), "wait_for", "(O)", result));
    return outcome ? m_values.fromPython(outcome.get()) : raised(request);
}

Reply PythonDriver::raised(const Request& request)
{
    tl::unexpected<Fault> fault = m_values.takeException(!request.attempted);
    // A name that the module lacks is the agent's mistake. One that a result lacks may well be the target's.
    PyObject* module = PythonHandle::objectOf(m_root);
    const bool isLookUp = request.operation == Operation::CallMethod || request.operation == Operation::GetField;
    if (isLookUp && PythonHandle::objectOf(*request.receiver) == module
        && PyObject_HasAttr(module, nameOf(request)) == 0) {
        std::vector<std::string> known;
        const PythonObject names(PyObject_Dir(module));
        for (Py_ssize_t index = 0; names && index < PyList_Size(names.get()); ++index) {
            if (const auto name = PythonObject::borrow(PyList_GetItem(names.get(), index)).text();
                !name.starts_with('_')) {
                known.emplace_back(name);
            }
        }
        PyErr_Clear();
        return noSuchName("the module", request.name, known);
    }
    return fault;
}

} // namespace covey
