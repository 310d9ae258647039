#pragma once

#include "core/features/author/json_path.h"

#include <optional>

namespace covey {

struct Completion {
    enum class Type : std::uint8_t { Local, State, Constant, Definition, Target, Builtin };

    Type type = Type::Builtin;
    std::string name;
    /// With brackets if it is called; otherwise what it holds.
    std::string signature;
    std::string summary;
    bool isCalled = false;
};

/// A function of the target that discovery found.
struct TargetFunction {
    std::string name;
    std::string signature;
    std::string summary;
    bool isMethod = false;
};

/// Where the cursor is.
struct CodeContext {
    const Json& agent;
    JsonPath field;
    std::span<const TargetFunction> discovered;
    /// The field's lines above the cursor's, and its own up to the cursor.
    std::vector<std::string> linesAbove;
    std::string before;
};

struct Completions {
    /// What has been typed of the name.
    std::string typed;
    /// Those that start with it, then those that hold it.
    std::vector<Completion> choices;
};

Completions completionsAt(const CodeContext& context);

struct SignatureHint {
    Completion function;
    /// Of the parameter that the cursor is in, within the signature; empty if there are too many.
    Span parameter;
};

/// For the innermost call that is open at the cursor.
std::optional<SignatureHint> signatureAt(const CodeContext& context);

} // namespace covey
