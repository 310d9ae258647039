#pragma once

#include "plugins/common/driver_support.h"
#include "plugins/python/python_values.h"

namespace covey {

/// Calls Python from inside the user's interpreter, holding the GIL.
class PythonDriver final : public Driver {
public:
    /// `helpers` is the module covey_worker.py.
    static Result<std::unique_ptr<Driver>> load(const Agent& agent, PyObject* helpers);
    explicit PythonDriver(PyObject* helpers)
        : m_helpers(helpers)
        , m_background(PyObject_GetAttrString(helpers, "background"))
        , m_values(helpers)
    {
    }

    Value root() override { return m_root; }
    Reply perform(const Request& request) override;
    void runDueWork() override;
    bool awaitPendingWork(double waited) override;
    void flushOutput() override;
    void flushCodeCoverage() override;
    void sleep(double milliseconds) override;
    CodeProbes* startProbes() override;
    bool switchProbes(bool isOn) override;
    std::optional<SourceLine> lineOfProbe(std::uintptr_t place) override;
    std::vector<Value> sourceLiterals() override;
    Reply performInPdb(const Request& request);

private:
    PyObject* nameOf(const Request& request);
    Reply call(const Request& request, PyObject* receiver);
    Reply access(const Request& request, PyObject* receiver);
    Reply compare(const Request& request, PyObject* receiver);
    Reply make(const Request& request);
    /// Takes what a call of the C API gave.
    Reply reply(PyObject* result, const Request& request);
    Reply awaited(PyObject* result, Reply converted, const Request& request);
    Reply raised(const Request& request);
    /// Takes what a helper gave. Null if it raised, since feedback only ever helps.
    Value orNull(PyObject* result);

    PyObject* m_helpers;
    /// The module covey_background.py.
    PythonObject m_background;
    PythonValues m_values;
    Value m_root;
    bool m_givesFeedback = true;
    std::vector<PythonObject> m_names;
};

} // namespace covey
