#pragma once

#include "app/header_reader/common/header_request.h"
#include "core/base/problem.h"

namespace covey {

/// A C type with its typedefs resolved.
struct HeaderType {
    enum class Base : std::uint8_t { Void, Bool, Integer, Real, Record, Function, Unsupported };

    Base base = Base::Unsupported;
    /// Of the base: "unsigned long", or a struct's name.
    std::string name;
    int pointers = 0;
    bool isConst = false;
    std::int64_t bytes = 0;
    /// How many items it points to, if it is written as an array of fixed size; the rows of a matrix are joined.
    std::int64_t count = 0;
    /// The parameter that gives its length, as in `int items[n]`.
    std::string lengthName;
    /// The typedef, if it names a pointer to bytes or to void that are not const; and whether it is written with
    /// `const`.
    std::string alias;
    bool isAliasConst = false;
    /// Its bytes are characters, as `char` or a typedef such as `xmlChar` says.
    bool isCharacters = false;
    /// If the base is an enum.
    std::vector<std::int64_t> enumerators;
    /// A struct's definition for the native driver, if the header gives one that it can take.
    std::string definition;

    bool isInteger() const { return base == Base::Integer && pointers == 0; }
    bool isBytes() const { return pointers == 1 && (base == Base::Void || (base == Base::Integer && bytes == 1)); }
    /// As the native driver reads it.
    std::string spelling() const;
};

struct CParameter {
    /// May be empty.
    std::string name;
    HeaderType type;
    /// Nothing makes one, and it is of a kind that may be left out.
    bool isNull = false;
};

struct HeaderFunction {
    /// The last two have their bodies in the header, so a binding has to export them.
    enum class Linkage : std::uint8_t { Missing, Library, Defined, Static };
    std::string name;
    /// As the header has it.
    std::string signature;
    std::string comment;
    HeaderType result;
    std::vector<CParameter> parameters;
    bool isVariadic = false;
    bool isDeprecated = false;
    /// The header declares it itself, and not one that it includes.
    bool isOwn = false;
    Linkage linkage = Linkage::Missing;
    /// Why it may act on the system; empty if nothing says so.
    std::string effect;
};

/// The functions that a header declares itself, and those from its includes that the library defines.
Result<std::vector<HeaderFunction>> readCApi(const HeaderRequest& request);

} // namespace covey
