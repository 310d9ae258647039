#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace covey {

// What a header says of a class. The types are those of the instance, not of its template.

struct CppType {
    enum class Sort : std::uint8_t { Void, Bool, Int, Float, Char, Text, TextView, Enum, Class, Dependent, Other };
    enum class Hold : std::uint8_t { Value, Reference, Rvalue, Pointer, PointerToPointer };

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
    /// Its body is in no header.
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

/// What `covey new` was asked for.
struct ClassRequest {
    /// A file's absolute path, or a name on the include path.
    std::string header;
    /// The same, as the binding is to spell it.
    std::string include;
    std::vector<std::string> classes;
    std::vector<std::string> flags;
    /// Sources or libraries are given, in which members may be defined.
    bool isLinked = false;
};

} // namespace covey
