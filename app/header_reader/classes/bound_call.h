#pragma once

#include "app/header_reader/classes/cpp_class.h"

namespace covey {

/// A parameter of a bound function, as C++ declares it and as ApiParameter describes it.
struct BoundParameter {
    std::string declared;
    std::string name;
    std::string type;
    std::string draw;
    std::string className;
    /// "index" or "end", if it is a place among the entries.
    std::string place;
};

/// How one or two of a member's parameters are filled.
struct BoundArgument {
    /// x, an item or a key; v, a value; xs, entries; at, an iterator; n, a size or an index; other, an object of the
    /// class; out; scratch, a fresh path; or ? for anything else.
    std::string role;
    std::vector<BoundParameter> parameters;
    std::string passed;
    /// Statements that make `passed`'s variable, if it is no parameter; and for an out parameter, what gives its value
    /// afterwards.
    std::string local;
    std::string given;
    bool isOptional = false;
    bool isMoved = false;
};

/// One function of the binding, or a member that gets none.
struct BoundCall {
    CppMember member;
    /// Why it is not bound; empty if it is.
    std::string whyNot;
    /// In the agent. It tells overloads apart: "erase_range".
    std::string name;
    /// These two are those of ApiCallable.
    std::string word;
    std::string contract;
    std::vector<BoundArgument> arguments;
    /// C++, in which `$args` are the arguments.
    std::string expression;
    /// Statements that refuse a call whose behaviour would be undefined.
    std::vector<std::string> guards;
    bool needsEntry = false;
    /// It is no member of the class, so nothing is said if it does not compile.
    bool isTentative = false;
    /// Checks use it, and no command is made of it.
    bool isHelper = false;
    /// That of `expression`, once it is known to compile.
    CppType result;

    bool hasReceiver() const { return member.sort == CppMember::Sort::Method || member.sort == CppMember::Sort::Field; }
    /// The roles of the arguments, with spaces between them.
    std::string shape() const;
    std::size_t requiredArguments() const;
    /// As a C++ function with the first `count` arguments declares them.
    std::string parameterList(const CppClass& owner, std::size_t count) const;
    std::string expressionWith(std::size_t count) const;
    /// The guards, and the variables of out parameters.
    std::vector<std::string> opening(std::size_t count) const;
};

struct BoundClass : CppClass {
    std::vector<BoundCall> calls;
};

} // namespace covey
