#pragma once

#include "core/features/plan/java/tokens.h"

#include <deque>
#include <memory>

namespace covey::java {

using Tokens = std::span<const Token>;

struct SourceFile;

struct Declaration {
    std::string_view name;
    std::string_view comment;
    bool isPublic = false;
    bool isPrivate = false;
    bool isStatic = false;
    bool isFinal = false;
    bool isAbstract = false;
};

struct Parameter {
    /// Without type arguments, and with a "[]" for each dimension: "int", "java.util.List", "byte[]", "String...".
    std::string type;
    std::string_view name;
};

struct Field : Declaration {
    std::string type;
    Tokens initializer;
};

/// A method; a constructor, which has no type; or an initializer block, which has no name either.
struct Routine : Declaration {
    std::string type;
    std::vector<Parameter> parameters;
    Tokens body;
};

struct Type : Declaration {
    const SourceFile* file = nullptr;
    const Type* outer = nullptr;
    bool isEnum = false;
    bool isGeneric = false;
    std::vector<std::string> supertypes;
    std::vector<std::string> enumConstants;
    std::vector<Field> fields;
    std::vector<Routine> routines;

    /// "Outer.Inner"
    std::string nestedName() const;
    std::string qualifiedName() const;
};

/// The declarations of a Java file. They view its text, so it stays where it is.
struct SourceFile {
    std::string path;
    std::string text;
    std::vector<Token> tokens;
    std::string package;
    /// "java.util.List", "static a.B.*"
    std::vector<std::string> imports;
    /// Nested ones too.
    std::deque<Type> types;

    Problem problemAt(std::string_view part, Message why) const;
};

/// Reads declarations, and skips what is inside methods.
Result<std::unique_ptr<SourceFile>> parseSource(std::string path, std::string text);

/// Whether two tokens touch, as the characters of "<=" do.
inline bool touches(const Token& a, const Token& b)
{
    return a.text.data() + a.text.size() == b.text.data();
}

} // namespace covey::java
