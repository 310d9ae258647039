#pragma once

#include "core/model/value/value.h"

namespace covey {

// How a draft calls a C library. The header reader fills this in from types and names, and probing corrects it.
// An "expression" is one of the agent language, in which `r` is the call's result.

/// A parameter that points to a struct, or is a handle.
struct CObject {
    enum class Fate : std::uint8_t {
        Stays,
        Taken, ///< It is freed, or becomes part of another object
        Kept, ///< Another object points to it, but will not free it
        Needed, ///< The result, which is of another type, must be ended first
    };

    std::string type;
    /// The step's variable.
    std::string local;
    /// For the native driver, if the header has the struct's fields.
    std::string definition;
    bool isConst = false;
    Fate fate = Fate::Stays;
    /// An expression; empty if the fate is the same whatever the result.
    std::string fateIf;
};

struct CDraw {
    enum class Role : std::uint8_t { Other, Number, Index };

    std::string local;
    std::string expression;
    Role role = Role::Other;
};

struct CCall {
    enum class Result : std::uint8_t {
        Nothing,
        Number,
        Bool,
        Memory, ///< Text or bytes that are not const
        Other,
    };

    std::string name;
    std::string signature;
    std::string comment;
    /// The prototype, in two parts.
    std::string resultType;
    std::string declarator;
    std::vector<CObject> objects;
    std::vector<CDraw> draws;
    std::string call;
    Result result = Result::Nothing;
    /// An expression for what the C function returns.
    std::string returned;
    /// The type of the object that it gives, and an expression for that object.
    std::string gives;
    std::string given;
    /// The caller has to free the object or the memory that it gives. Otherwise that is only lent.
    bool givesAway = false;
    bool givesConst = false;
    /// What the name says that it does.
    bool soundsLikeMaker = false;
    bool soundsLikeGetter = false;
    bool soundsLikeRemover = false;
    /// It does nothing but end, or set up, its first object.
    bool destroys = false;
    /// Its name says that it frees, and not just that it finishes.
    bool soundsLikeFree = false;
    bool initialises = false;
    /// The call is made only where this expression holds, which may call the functions `guardCalls`.
    std::string guard;
    std::vector<std::string> guardCalls;
    /// The precondition that probing found, in words.
    std::string precondition;
    /// It is not called in an episode after any of these, itself perhaps among them.
    std::vector<std::string> notAfter;
    /// It is among the `notAfter` of some call.
    bool isRemembered = false;
    /// A statement that frees the array that it gives, and the prototype that this needs.
    std::string release;
    std::string releaser;
    /// What the header leaves open, so that a failure after this call may be the draft's fault.
    std::string doubt;
    /// It is left out for a failure that may as well be its own bug.
    bool isSuspect = false;
    /// Why it may act on the system; why else it is taken only on request; why it cannot be called at all.
    std::string effect;
    std::string caution;
    std::string obstacle;

    std::string prototype() const { return resultType + " " + declarator; }
    bool isHarmless() const { return effect.empty() && caution.empty() && obstacle.empty(); }
    bool takes(const std::string& type) const;
};

struct CLibrary {
    std::vector<CCall> calls;
    /// What texts are put together from.
    std::vector<std::string> words;
    /// Structs that the draft must not make itself, since the library allocates them.
    std::vector<std::string> allocated;
    /// It is one of the system's, and so has been released and used.
    bool isInstalled = false;
    /// Commands make one of their call's allocations fail at times.
    bool failsAllocations = false;
};

/// The head of the definition that draws a text.
inline constexpr const char* cTextDraw = "any_text()";

Value describeCLibrary(CLibrary library);
CLibrary readCLibrary(const Value& description);

} // namespace covey
