#pragma once

#include "plugins/native/c_memory.h"

#include <ffi.h>

namespace covey {

/// Calls one C function.
class CFunction {
public:
    CFunction(CMemory& memory, const CType& type, std::string name, void* address);
    CFunction(const CFunction&) = delete;

    Reply call(const Request& request);

private:
    static constexpr std::size_t registerCount = 6;
    /// The ints that an argument in a register may be. Empty for a pointer.
    struct Range {
        std::int64_t least = 1;
        std::int64_t most = 0;
    };
    struct Frame;

    Reply callWithFfi(std::span<const Value> arguments);
    tl::expected<void, Fault> pass(const CMember& parameter, const Value& argument, int position, Frame& frame);
    Reply collect(Value result, std::span<const Value> arguments, const Frame& frame);
    ffi_type* ffiTypeOf(const CType& type);
    void addElements(const CType& type, std::vector<ffi_type*>& elements);

    CMemory& m_memory;
    const CType& m_type;
    std::string m_name;
    void* m_address;
    std::size_t m_inputs = 0;
    /// Only integers and pointers go in and out, so that a plain call can do without libffi.
    bool m_fitsRegisters = false;
    std::array<Range, registerCount> m_ranges;
    ffi_cif m_interface{};
    std::vector<ffi_type*> m_parameterTypes;
    std::deque<std::pair<ffi_type, std::vector<ffi_type*>>> m_structTypes;
};

} // namespace covey
