#include "plugins/python/python_hooks.h"

#include "core/base/random.h"
#include "plugins/python/python_object.h"

#include <algorithm>
#include <optional>

// Only exact built-in types are looked into, so a hook runs none of the target's code that the function would not.

namespace covey {
namespace {

constexpr int inOperator = Py_GE + 1;
constexpr Py_ssize_t mostMembers = 64;

std::optional<std::uint64_t> bitsOf(PyObject* object)
{
    int overflow = 0;
    const long long number
        = PyLong_CheckExact(object) ? PyLong_AsLongLongAndOverflow(object, &overflow) : (overflow = 1);
    return overflow == 0 ? std::optional<std::uint64_t>(number) : std::nullopt;
}

std::optional<double> realOf(PyObject* object)
{
    if (const std::optional<std::uint64_t> bits = bitsOf(object)) {
        return static_cast<double>(static_cast<std::int64_t>(*bits));
    }
    return PyFloat_CheckExact(object) ? std::optional(PyFloat_AsDouble(object)) : std::nullopt;
}

std::optional<std::string_view> textOf(PyObject* object)
{
    if (PyBytes_CheckExact(object)) {
        return std::string_view(PyBytes_AsString(object), PyBytes_Size(object));
    }
    return PyUnicode_CheckExact(object) ? std::optional(PythonObject::borrow(object).text()) : std::nullopt;
}

/// A comparison with many values has a site for each.
void note(std::size_t place, Py_ssize_t member, PyObject* left, PyObject* right)
{
    CodeProbes& probes = pythonProbes();
    const auto site = static_cast<std::uint16_t>((place + mix(member)) % CodeProbes::siteSlots);
    const std::optional<std::uint64_t> a = bitsOf(left);
    if (const std::optional<std::uint64_t> b = a ? bitsOf(right) : std::nullopt; a && b) {
        probes.approach(site, std::min(*a - *b, *b - *a));
        if (probes.isLogging) {
            // A sum or a product is often taken modulo 2 to the 32.
            probes.log({*a, *b, site, static_cast<std::uint8_t>((*a | *b) <= UINT32_MAX ? 4 : 8), false}, place);
        }
    } else if (!probes.isLogging) {
        return;
    } else if (const auto x = realOf(left), y = realOf(right); x && y) {
        probes.log({std::bit_cast<std::uint64_t>(*x), std::bit_cast<std::uint64_t>(*y), site, 0, false}, place);
    } else if (const auto s = textOf(left), t = textOf(right); s && t && s == t) {
        probes.pass(site);
    } else if (s && t) {
        CodeProbes::TextComparison& logged = probes.logTexts(site, place);
        logged.sizes = {static_cast<std::uint8_t>(s->copy(logged.texts[0].data(), CodeProbes::longestText)),
                        static_cast<std::uint8_t>(t->copy(logged.texts[1].data(), CodeProbes::longestText))};
    }
}

void noteMembers(std::size_t place, PyObject* value, PyObject* container)
{
    const bool isPlain = PyTuple_CheckExact(container) || PyList_CheckExact(container) || PyDict_CheckExact(container)
        || PyAnySet_CheckExact(container);
    if (!isPlain) {
        return note(place, 0, value, container);
    }
    const PythonObject members(PyObject_GetIter(container));
    for (Py_ssize_t index = 0; members && index < mostMembers; ++index) {
        const PythonObject member(PyIter_Next(members.get()));
        if (!member) {
            break;
        }
        note(place, index, value, member.get());
    }
    PyErr_Clear();
}

} // namespace

CodeProbes& pythonProbes()
{
    static CodeProbes probes;
    return probes;
}

PyObject* enterHook(PyObject* /*module*/, PyObject* place)
{
    pythonProbes().enter(mix(PyLong_AsSize_t(place) + 1));
    Py_RETURN_NONE;
}

PyObject* compareHook(PyObject* /*module*/, PyObject* const* arguments, Py_ssize_t /*count*/)
{
    const std::size_t place = PyLong_AsSize_t(arguments[0]);
    const auto operation = static_cast<int>(PyLong_AsLong(arguments[3]));
    if (operation != inOperator) {
        note(place, 0, arguments[1], arguments[2]);
        return PyObject_RichCompare(arguments[1], arguments[2], operation);
    }
    if (pythonProbes().isLogging) {
        noteMembers(place, arguments[1], arguments[2]);
    }
    const int contains = PySequence_Contains(arguments[2], arguments[1]);
    return contains < 0 ? nullptr : PyBool_FromLong(contains);
}

PyObject* watchHook(PyObject* /*module*/, PyObject* const* arguments, Py_ssize_t /*count*/)
{
    if (pythonProbes().isLogging) {
        noteMembers(PyLong_AsSize_t(arguments[0]), arguments[1], arguments[2]);
    }
    return PythonObject::borrow(arguments[1]).release();
}

} // namespace covey
