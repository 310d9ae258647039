#pragma once

#include "core/model/step/code_probes.h"

#include <Python.h>

namespace covey {

/// What the hooks write to. A closure that was made with hooks keeps them, so this outlives the driver.
CodeProbes& pythonProbes();

// What the twins of covey_probes.py call. The first argument of each is the number of its place.

PyObject* enterHook(PyObject* module, PyObject* place);
/// With two operands and an operator. Gives what that gives.
PyObject* compareHook(PyObject* module, PyObject* const* arguments, Py_ssize_t count);
/// With a value, and a tuple of what it is about to be held against. Gives the value.
PyObject* watchHook(PyObject* module, PyObject* const* arguments, Py_ssize_t count);

} // namespace covey
