#include "plugins/python/python_values.h"

#include "plugins/common/driver_support.h"

#include <algorithm>

namespace covey {
namespace {

/// Null, bools and numbers that CEL can hold.
bool convertPythonNumber(PyObject* object, Value& value)
{
    if (PyLong_CheckExact(object)) {
        int overflow = 0;
        value = Value::integer(PyLong_AsLongLongAndOverflow(object, &overflow));
        if (overflow == 0) {
            return true;
        }
        value = Value::unsignedInteger(PyLong_AsUnsignedLongLong(object));
        const bool fits = PyErr_Occurred() == nullptr;
        PyErr_Clear();
        return fits;
    }
    if (PyBool_Check(object)) {
        value = Value::boolean(object == Py_True);
    } else if (PyFloat_CheckExact(object)) {
        value = Value::real(PyFloat_AsDouble(object));
    } else if (object != Py_None) {
        return false;
    }
    return true;
}

PythonObject listToPython(const Value& value, bool asKey)
{
    const List& list = value.asList();
    PythonObject made(PyList_New(std::ssize(list)));
    for (Py_ssize_t index = 0; index < std::ssize(list); ++index) {
        PythonObject item = PythonValues::toPython(list[index], asKey);
        if (!item) {
            return item;
        }
        PyList_SetItem(made.get(), index, item.release());
    }
    return asKey || value.isAlternate() ? PythonObject(PyList_AsTuple(made.get())) : std::move(made);
}

PythonObject mapToPython(const Map& map)
{
    PythonObject made(PyDict_New());
    for (const Map::Entry& entry : map) {
        const PythonObject key = PythonValues::toPython(entry.key, true);
        const PythonObject item = PythonValues::toPython(entry.value);
        if (!key || !item || PyDict_SetItem(made.get(), key.get(), item.get()) != 0) {
            PyErr_Clear();
            return PythonObject();
        }
    }
    return made;
}

} // namespace

PythonObject PythonValues::toPython(const Value& value, bool asKey)
{
    switch (value.kind()) {
    case Kind::Null: return PythonObject::borrow(Py_None);
    case Kind::Bool: return PythonObject::borrow(value.asBool() ? Py_True : Py_False);
    case Kind::Int: return PythonObject(PyLong_FromLongLong(value.asInt()));
    case Kind::Uint: return PythonObject(PyLong_FromUnsignedLongLong(value.asUint()));
    case Kind::Double: return PythonObject(PyFloat_FromDouble(value.asDouble()));
    case Kind::String:
    case Kind::Bytes: {
        const std::string_view text = value.asText();
        return PythonObject(value.is(Kind::String) ? PyUnicode_FromStringAndSize(text.data(), text.size())
                                                   : PyBytes_FromStringAndSize(text.data(), text.size()));
    }
    case Kind::List: return listToPython(value, asKey);
    case Kind::Map: return mapToPython(value.asMap());
    case Kind::Handle: return PythonObject::borrow(PythonHandle::objectOf(value));
    default: return PythonObject();
    }
}

PythonObject PythonValues::callHelper(const char* name, PyObject* argument)
{
    const PythonObject function(PyObject_GetAttrString(m_helpers, name));
    return PythonObject(PyObject_CallFunctionObjArgs(function.get(), argument, nullptr));
}

const PythonValues::TypeFacts& PythonValues::factsOf(PyTypeObject* type)
{
    auto* object = reinterpret_cast<PyObject*>(type);
    if (m_lastType != nullptr && m_lastType->type.get() == object) {
        return *m_lastType;
    }
    const auto [entry, isNew] = m_types.try_emplace(type);
    if (isNew) {
        entry->second.type = PythonObject::borrow(object);
        entry->second.name = PythonObject(PyObject_GetAttrString(object, "__name__")).text();
        const auto numberFrom = [&](const char* helper) {
            PyErr_Clear();
            const PythonObject number = callHelper(helper, object);
            return number ? PyLong_AsLong(number.get()) : 0;
        };
        entry->second.shape = static_cast<Shape>(numberFrom("shape_of"));
        entry->second.nature = static_cast<Handle::Nature>(numberFrom("nature_of"));
        entry->second.awaiting = static_cast<Awaiting>(numberFrom("awaiting_of"));
        PyErr_Clear();
    }
    return *(m_lastType = &entry->second);
}

Value PythonValues::handleOf(PyObject* object)
{
    const TypeFacts& facts = factsOf(Py_TYPE(object));
    return Value::makeHandle<PythonHandle>(object, facts.name, facts.nature);
}

tl::unexpected<Fault> PythonValues::takeException(bool withStack)
{
    PyObject* type = nullptr;
    PyObject* exception = nullptr;
    PyObject* traceback = nullptr;
    PyErr_Fetch(&type, &exception, &traceback);
    PyErr_NormalizeException(&type, &exception, &traceback);
    const std::array owned = {PythonObject(type), PythonObject(exception), PythonObject(traceback)};
    PythonObject stack;
    if (traceback != nullptr && withStack) {
        PyException_SetTraceback(exception, traceback);
        stack = callHelper("stack_of", exception);
        PyErr_Clear();
    }
    const PythonObject words(PyObject_Str(exception));
    PyErr_Clear();
    const PythonObject escaped = words && words.text().empty() ? callHelper("printable", words.get()) : PythonObject();
    const std::string_view text = (escaped ? escaped : words).text();
    return thrown(factsOf(Py_TYPE(exception)).name, text, stack ? stack.text() : "");
}

Reply PythonValues::fromPython(PyObject* object)
{
    if (Value number; convertPythonNumber(object, number)) {
        return number;
    }
    return convertWhole(object, false);
}

Reply PythonValues::copyOut(PyObject* object)
{
    Reply copy = convertWhole(object, true);
    if (copy && copy->is(Kind::Handle)) {
        const PythonObject fields = callHelper("fields_of", object);
        if (!fields) {
            return takeException();
        }
        if (fields.get() == Py_None) {
            return faultOf(copy->isValueHandle() ? Fault::Cause::Misused : Fault::Cause::Misbehaved,
                           message("<%1> cannot be copied out as data", copy->asHandle().label()));
        }
        return convertWhole(fields.get(), true);
    }
    return copy;
}

Reply PythonValues::convertWhole(PyObject* object, bool deeply)
{
    m_bytes = 0;
    m_deeply = deeply;
    Value value;
    switch (convert(object, value)) {
    case Outcome::Done: return value;
    case Outcome::Cyclic: return deeply ? Reply(tooDeep()) : handleOf(object);
    case Outcome::TooLarge: return tooLarge();
    case Outcome::TooDeep: return tooDeep();
    default: return takeException();
    }
}

PythonValues::Outcome PythonValues::convert(PyObject* object, Value& value)
{
    if ((m_bytes += sizeof(Value)) > targetValueLimit) {
        return Outcome::TooLarge;
    }
    if (convertPythonNumber(object, value)) {
        return Outcome::Done;
    }
    if (const bool isString = PyUnicode_CheckExact(object); isString || PyBytes_CheckExact(object)) {
        Py_ssize_t size = isString ? 0 : PyBytes_Size(object);
        const char* bytes = isString ? PyUnicode_AsUTF8AndSize(object, &size) : PyBytes_AsString(object);
        if (bytes == nullptr) {
            PyErr_Clear();
            value = handleOf(object);
        } else if ((m_bytes += size) > targetValueLimit) {
            return Outcome::TooLarge;
        } else {
            const std::string_view text(bytes, size);
            value = isString ? Value::string(text) : Value::bytes(text);
        }
        return Outcome::Done;
    }
    Shape shape = Shape::Iterable;
    if (!PyList_CheckExact(object) && !PyTuple_CheckExact(object) && !PyDict_CheckExact(object)) {
        shape = m_deeply ? factsOf(Py_TYPE(object)).shape : Shape::Other;
    }
    if (shape == Shape::Other) {
        value = handleOf(object);
        return Outcome::Done;
    }
    if (std::ranges::find(m_ancestors, object) != m_ancestors.end()) {
        return Outcome::Cyclic;
    }
    if (m_ancestors.size() >= nestingLimit) {
        return Outcome::TooDeep;
    }
    m_ancestors.push_back(object);
    const Outcome outcome
        = PyDict_CheckExact(object) ? convertDict(object, value) : convertContainer(object, shape, value);
    m_ancestors.pop_back();
    return outcome;
}

PythonValues::Outcome PythonValues::convertContainer(PyObject* object, Shape shape, Value& value)
{
    if (shape == Shape::Iterable) {
        return convertItems(object, value);
    }
    const PythonObject inner = shape == Shape::Mapping ? PythonObject(PyObject_CallMethod(object, "items", nullptr))
                                                       : callHelper("scalar_of", object);
    if (!inner) {
        return Outcome::Raised;
    }
    if (inner.get() == object) {
        value = handleOf(object);
        return Outcome::Done;
    }
    return shape == Shape::Mapping ? convertPairs(inner.get(), value) : convert(inner.get(), value);
}

PythonValues::Outcome PythonValues::convertItems(PyObject* iterable, Value& value)
{
    const PythonObject iterator(PyObject_GetIter(iterable));
    if (!iterator) {
        return Outcome::Raised;
    }
    std::vector<Value> items;
    items.reserve(PyList_CheckExact(iterable) || PyTuple_CheckExact(iterable)
                      ? std::min<Py_ssize_t>(Py_SIZE(iterable), 1 << 16)
                      : 16);
    while (const PythonObject item{PyIter_Next(iterator.get())}) {
        if (const Outcome outcome = convert(item.get(), items.emplace_back()); outcome != Outcome::Done) {
            return outcome;
        }
    }
    value = Value::list(std::move(items));
    value.markAlternate(PyTuple_CheckExact(iterable));
    return PyErr_Occurred() != nullptr ? Outcome::Raised : Outcome::Done;
}

PythonValues::Outcome PythonValues::convertDict(PyObject* object, Value& value)
{
    value = Value::map();
    Map& map = value.editMap();
    PyObject* pythonKey = nullptr;
    PyObject* pythonItem = nullptr;
    for (Py_ssize_t position = 0; PyDict_Next(object, &position, &pythonKey, &pythonItem) != 0;) {
        const std::array held = {PythonObject::borrow(pythonKey), PythonObject::borrow(pythonItem)};
        Value key;
        Value item;
        Outcome outcome = convert(pythonKey, key);
        if (!m_deeply && !key.is(Kind::String) && (key.kind() < Kind::Bool || key.kind() > Kind::Uint)) {
            value = handleOf(object);
            return outcome;
        }
        if (outcome != Outcome::Done || (outcome = convert(pythonItem, item)) != Outcome::Done) {
            return outcome;
        }
        map.set(std::move(key), std::move(item));
    }
    return Outcome::Done;
}

PythonValues::Outcome PythonValues::convertPairs(PyObject* pairs, Value& value)
{
    const PythonObject iterator(PyObject_GetIter(pairs));
    if (!iterator) {
        return Outcome::Raised;
    }
    value = Value::map();
    while (const PythonObject pair{PyIter_Next(iterator.get())}) {
        std::array<Value, 2> halves;
        for (const int half : {0, 1}) {
            const PythonObject object(PySequence_GetItem(pair.get(), half));
            if (const Outcome outcome = object ? convert(object.get(), halves[half]) : Outcome::Raised;
                outcome != Outcome::Done) {
                return outcome;
            }
        }
        value.editMap().set(std::move(halves[0]), std::move(halves[1]));
    }
    return PyErr_Occurred() != nullptr ? Outcome::Raised : Outcome::Done;
}

} // namespace covey
