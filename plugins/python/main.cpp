#include "plugins/common/serve_target.h"
#include "plugins/python/python_driver.h"
#include "plugins/python/python_hooks.h"

namespace {

PyObject* serve(PyObject* /*module*/, PyObject* helpers)
{
    using covey::PythonDriver;
    return PyLong_FromLong(
        covey::serveTarget([&](const covey::Agent& agent) { return PythonDriver::load(agent, helpers); },
                           [](covey::Driver& driver, const covey::Request& request) {
                               return static_cast<PythonDriver&>(driver).performInPdb(request);
                           }));
}

PyCFunction fastCall(PyObject* (*function)(PyObject*, PyObject* const*, Py_ssize_t))
{
    return reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(function));
}

PyMethodDef methods[] = {{"serve", serve, METH_O, "Serves the supervisor, and gives the exit status."},
                         {"enter", covey::enterHook, METH_O},
                         {"compare", fastCall(covey::compareHook), METH_FASTCALL},
                         {"watch", fastCall(covey::watchHook), METH_FASTCALL},
                         {}};
PyModuleDef definition = {PyModuleDef_HEAD_INIT, "covey_engine", nullptr, -1, methods};

} // namespace

PyMODINIT_FUNC PyInit_covey_engine() // NOLINT(readability-identifier-naming)
{
    return PyModule_Create(&definition);
}
