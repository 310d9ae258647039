#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace covey {

// What a header says of a class. The types are those of the instance, not of its template.

struct CppParameter;

struct CppType {
    enum class Sort : std::uint8_t { Void, Bool, Int, Float, Char, Text, TextView, Enum, Class, Dependent, Other };
    enum class Hold : std::uint8_t { Value, Reference, Rvalue, Pointer, PointerToPointer };

    /// How an object of a class that is not bound can be made of plain data, or read as that.
    enum class Form : std::uint8_t {
        Opaque,
        Text, ///< It is made of a string, and has data() and size()
        Path,
        Status, ///< `parts[0]` names the method that says whether all went well
        Options, ///< It has defaults; `parts` are the flags that allow to create something
        Fields, ///< `parts` are its fields, all public
        Constructed, ///< `parts` are what a constructor takes
        Callback,
    };

    /// These three are of what is held: `int` for `const int&` and for `int*`.
    Sort sort = Sort::Other;
    std::string name;
    bool isConst = false;
    Hold hold = Hold::Value;
    /// Without a reference and its own const, but with its stars.
    std::string decayed;
    bool isUnsigned = false;
    std::vector<std::int64_t> enumerators;
    /// For an instance of a template: "std::pair", and those of its arguments that are types.
    std::string templateName;
    std::vector<CppType> arguments;
    Form form = Form::Opaque;
    std::vector<CppParameter> parts;
    /// It points to memory that it does not free, as an iterator or a node's handle does.
    bool isView = false;

    /// It is one value of the agent language.
    bool isScalar() const { return sort >= Sort::Bool && sort <= Sort::Enum; }
    bool isPointer() const { return hold >= Hold::Pointer; }
    bool isText() const { return sort == Sort::Text || sort == Sort::TextView; }
};

struct CppParameter {
    /// Without the underscores that reserve it; may be empty.
    std::string name;
    CppType type;
    bool hasDefault = false;
    bool isPack = false;
};

struct CppMember {
    enum class Sort : std::uint8_t { Method, Static, Constructor, Field };

    Sort sort = Sort::Method;
    std::string name;
    std::string signature;
    std::string summary;
    std::vector<CppParameter> parameters;
    CppType result;
    bool isConst = false;
    bool isTemplate = false;
    bool isDeprecated = false;
    /// A free function's name, with its namespaces.
    std::string qualifiedName;
    /// Why it may act on the system; empty if nothing says so.
    std::string effect;
    /// Its body is neither in a header nor in the library.
    bool needsLinking = false;
};

struct CppClass {
    /// As the user wrote it.
    std::string spelling;
    /// In the agent and in the binding.
    std::string name;
    CppType type;
    std::vector<CppMember> members;
    /// These are there if it has the standard containers' names for them.
    std::optional<CppType> item;
    std::optional<CppType> key;
    std::optional<CppType> mapped;
    /// What begin() gives, with and without const, as CppType::decayed.
    std::vector<std::string> iterators;
    bool hasHasher = false;
    bool isAbstract = false;
    /// It has a field that refers or points to an object.
    bool holdsReferences = false;
    bool hasRandomAccess = false;

    /// The free functions are bound as the static members of a class without a name.
    bool isFreeFunctions() const { return name.empty(); }

    /// Its entries can be listed, and are plain data.
    bool isContainer() const
    {
        return !iterators.empty() && item && (mapped && key ? key->isScalar() && mapped->isScalar() : item->isScalar());
    }
    bool isMap() const { return isContainer() && key && mapped; }
    bool isKeyed() const { return isContainer() && key; }
    /// The first of that name that needs no argument.
    const CppMember* observer(std::string_view wanted) const
    {
        for (const CppMember& member : members) {
            if (member.name == wanted && member.sort == CppMember::Sort::Method && member.parameters.empty()) {
                return &member;
            }
        }
        return nullptr;
    }
};

} // namespace covey
