#include "plugins/python/python_driver.h"

namespace {

PyObject* serve(PyObject* /*module*/, PyObject* helpers)
{
    return PyLong_FromLong(
        covey::serveWorker([&](const covey::Agent& agent) { return covey::PythonDriver::load(agent, helpers); }));
}

PyMethodDef methods[] = {{"serve", serve, METH_O, "Serves the supervisor, and gives the exit status."}, {}};
PyModuleDef definition = {PyModuleDef_HEAD_INIT, "covey_engine", nullptr, -1, methods};

} // namespace

PyMODINIT_FUNC PyInit_covey_engine() // NOLINT(readability-identifier-naming)
{
    return PyModule_Create(&definition);
}
