#pragma once

#include "core/model/value/value.h"

#include <Python.h>

namespace covey {

/// Owns one reference. Null stands for a raised exception, as in the C API.
class PythonObject {
public:
    explicit PythonObject(PyObject* owned = nullptr)
        : m_object(owned)
    {
    }
    static PythonObject borrow(PyObject* object)
    {
        Py_XINCREF(object);
        return PythonObject(object);
    }
    PythonObject(PythonObject&& other) noexcept
        : m_object(other.release())
    {
    }
    PythonObject& operator=(PythonObject other) noexcept
    {
        std::swap(m_object, other.m_object);
        return *this;
    }
    ~PythonObject() { Py_XDECREF(m_object); }

    PyObject* get() const { return m_object; }
    PyObject* release() { return std::exchange(m_object, nullptr); }
    explicit operator bool() const { return m_object != nullptr; }

    /// Of a `str`. Empty, with no exception left raised, for anything else or one with a lone surrogate.
    std::string_view text() const
    {
        Py_ssize_t size = 0;
        const char* bytes = m_object != nullptr ? PyUnicode_AsUTF8AndSize(m_object, &size) : nullptr;
        if (bytes == nullptr) {
            PyErr_Clear();
            return {};
        }
        return {bytes, static_cast<std::size_t>(size)};
    }

private:
    PyObject* m_object;
};

class PythonHandle final : public Handle {
public:
    /// `label` outlives the handle.
    PythonHandle(PyObject* object, std::string_view label, Nature nature)
        : m_object(PythonObject::borrow(object))
        , m_label(label)
        , m_nature(nature)
    {
    }
    static PyObject* objectOf(const Value& handle)
    {
        return static_cast<PythonHandle&>(handle.asHandle()).m_object.get();
    }
    std::string_view label() const override { return m_label; }
    std::uint64_t identity() const override { return reinterpret_cast<std::uint64_t>(m_object.get()); }
    Nature nature() const override { return m_nature; }

private:
    PythonObject m_object;
    std::string_view m_label;
    Nature m_nature;
};

} // namespace covey
