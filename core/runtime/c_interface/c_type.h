#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace covey {

struct CType;

/// A field of a struct, or a parameter of a function.
struct CMember {
    enum class Direction : std::uint8_t { In, Out, InOut };

    std::string name;
    const CType* type = nullptr;
    Direction direction = Direction::In;
    std::size_t offset = 0;
    /// For a bit-field: its width, and its first bit in the value of its type at `offset`.
    unsigned bits = 0;
    unsigned shift = 0;
    /// What `aligned` or `alignas` asks for, which holds in a packed struct too.
    std::size_t alignment = 1;
};

/// A C type as this machine lays it out. A struct that was never defined has no size, and serves behind a pointer.
struct CType {
    enum class Kind : std::uint8_t { Void, Bool, Signed, Unsigned, Real, Pointer, Array, Struct, Function };

    Kind kind = Kind::Void;
    /// As messages and handles show it.
    std::string name;
    std::size_t size = 0;
    std::size_t alignment = 1;
    /// What a pointer points to, an array holds, or a function returns.
    const CType* inner = nullptr;
    bool innerIsConst = false;
    /// An array's length, which a pointer keeps if it was declared as an array.
    std::size_t count = 0;
    std::vector<CMember> members;
    /// A union, or a struct that is packed, has bit-fields or holds a nameless member.
    bool isIrregular = false;
    bool isVariadic = false;
    /// It, or something in it, has an alignment other than its type's.
    bool isRealigned = false;

    bool isInteger() const { return kind >= Kind::Bool && kind <= Kind::Unsigned; }
    bool isChar() const { return size == 1 && name == "char"; }
    bool isByte() const { return size == 1 && (kind == Kind::Signed || kind == Kind::Unsigned); }
    bool isString() const { return kind == Kind::Pointer && inner->isChar(); }
};

/// Places the members, whose `bits` are set, and gives the struct its size. Those of a nameless member become its own.
/// The alignment that the struct has already is the least that it gets.
void layOutStruct(CType& type, const std::vector<CMember>& members, bool isUnion, bool isPacked);

} // namespace covey
