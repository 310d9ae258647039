#pragma once

#include "core/model/value/request.h"
#include "plugins/python/python_object.h"

#include <unordered_map>

namespace covey {

/// Carries values between Python and the engine.
class PythonValues {
public:
    /// As covey_worker.py's `shape_of` numbers them.
    enum class Shape : std::uint8_t { Other, Iterable, Mapping, Scalar };
    /// As `awaiting_of` numbers them.
    enum class Awaiting : std::uint8_t { Never, AfterCall, Always };
    struct TypeFacts {
        PythonObject type;
        std::string name;
        Shape shape = Shape::Other;
        Handle::Nature nature = Handle::Nature::Object;
        Awaiting awaiting = Awaiting::Never;
    };

    /// `helpers` is the module covey_worker.py.
    explicit PythonValues(PyObject* helpers)
        : m_helpers(helpers)
    {
    }

    /// Null, with no exception raised, for what Python has no value for. A list that serves as a key, or that came
    /// as a tuple, becomes a tuple.
    static PythonObject toPython(const Value& value, bool asKey = false);
    /// Exact built-in types by value, and all else as handles.
    Reply fromPython(PyObject* object);
    /// For `data(h)`.
    Reply copyOut(PyObject* object);
    Value handleOf(PyObject* object);
    /// Takes the exception that is raised.
    tl::unexpected<Fault> takeException(bool withStack = true);
    const TypeFacts& factsOf(PyTypeObject* type);

private:
    enum class Outcome : std::uint8_t { Done, Cyclic, TooLarge, TooDeep, Raised };

    Reply convertWhole(PyObject* object, bool deeply);
    Outcome convert(PyObject* object, Value& value);
    Outcome convertContainer(PyObject* object, Shape shape, Value& value);
    Outcome convertItems(PyObject* iterable, Value& value);
    Outcome convertDict(PyObject* object, Value& value);
    Outcome convertPairs(PyObject* pairs, Value& value);
    PythonObject callHelper(const char* name, PyObject* argument);

    PyObject* m_helpers;
    std::unordered_map<PyTypeObject*, TypeFacts> m_types;
    const TypeFacts* m_lastType = nullptr;
    std::vector<PyObject*> m_ancestors;
    std::size_t m_bytes = 0;
    bool m_deeply = false;
};

} // namespace covey
