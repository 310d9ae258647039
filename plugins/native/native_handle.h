#pragma once

#include "plugins/common/driver_support.h"

namespace covey {

/// Each of the native driver's handles answers the requests on it.
class NativeHandle : public Handle {
public:
    enum class Family : std::uint8_t { Pointer, Object, Other };

    explicit NativeHandle(Family family = Family::Other)
        : m_family(family)
    {
    }
    static NativeHandle& of(const Value& handle) { return static_cast<NativeHandle&>(handle.asHandle()); }
    /// Null unless `value` is a handle of that class.
    template <typename T> static T* as(const Value& value)
    {
        return value.is(Kind::Handle) && of(value).m_family == T::family ? static_cast<T*>(&of(value)) : nullptr;
    }

    virtual Reply perform(const Request& request) = 0;
    std::uint64_t identity() const override { return reinterpret_cast<std::uint64_t>(this); }

private:
    Family m_family;
};

/// For Fault::argument. A handle's type is fixed, so one that does not fit is the agent's doing, whoever made it.
inline int blameFor(const Value& argument, int position)
{
    return argument.is(Kind::Handle) ? -1 : position;
}

} // namespace covey
