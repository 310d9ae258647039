#include "plugins/common/serve_target.h"
#include "plugins/python/python_driver.h"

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

PyMethodDef methods[] = {{"serve", serve, METH_O, "Serves the supervisor, and gives the exit status."}, {}};
PyModuleDef definition = {PyModuleDef_HEAD_INIT, "covey_engine", nullptr, -1, methods};

} // namespace

PyMODINIT_FUNC PyInit_covey_engine() // NOLINT(readability-identifier-naming)
{
    return PyModule_Create(&definition);
}
