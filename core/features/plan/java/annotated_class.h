#pragma once

#include "core/features/plan/search/contract.h"

#include <map>

namespace covey::java {

/// How a test in the class's package gets at a variable.
struct Access {
    /// ".opened" or ".isOpened()"; empty if only reflection can.
    std::string member;
    /// For reflection: the binary name of the class that declares it.
    std::string owner;
    /// Of an enum; empty if a test cannot name it.
    std::string enumType;
    /// It outlives the object, so a test must put it back.
    bool isStatic = false;
    /// As declared: "int", "Long".
    std::string type;
};

/// A class with @before and @after tags.
struct AnnotatedClass {
    planning::Contract contract;
    std::string package;
    /// "Outer.Inner"
    std::string nestedName;
    bool isGeneric = false;
    /// "new Door()"; or why no test can make one.
    Result<std::string> construction;
    std::vector<std::string> imports;
    /// By variable.
    std::vector<Access> access;
    /// By method: "open()", "write(0)".
    std::vector<std::string> calls;
    /// Whole numbers that a goal may name.
    std::map<std::string, std::int64_t, std::less<>> constants;
    std::vector<Problem> warnings;
};

/// The qualified names of the classes that have tags, of their own or inherited. A path may be a folder.
Result<std::vector<std::string>> annotatedClassNames(const std::vector<std::string>& paths);
/// `name` is simple, nested or qualified; it may be empty if only one class has tags.
Result<AnnotatedClass> readAnnotatedClass(const std::vector<std::string>& paths, const std::string& name);

/// "opened=true, count>=3". A problem's span is within `goal`.
Result<std::vector<planning::Condition>> readGoal(const AnnotatedClass& subject, std::string_view goal);

} // namespace covey::java
