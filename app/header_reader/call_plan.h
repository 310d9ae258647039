#pragma once

#include "app/header_reader/c_api.h"

namespace covey {

/// How a command calls a C function, going by the types and names of its parameters.
struct CallPlan {
    std::string prototype;
    std::vector<std::string> arrange;
    std::string call;
    /// The structs that it takes a pointer to; each is held in a state variable.
    std::vector<HeaderType> takes;
    /// The struct that it makes, and where that is in its result `r`.
    std::string makes;
    std::string made;
    /// It ends, or sets up, the struct that it takes first.
    bool destroys = false;
    bool initialises = false;
    /// Why it should be called only on request, besides its HeaderFunction::effect.
    std::string caution;
};

/// The problem says why the function cannot be called.
Result<CallPlan> planCall(const HeaderFunction& function);

/// Whether one of the words is a word of a name in snake_case or camelCase.
bool hasWord(std::string name, const std::string& words, const std::string& after = "([_0-9].*)?");

/// The state variable that holds a pointer to such a struct.
std::string stateNameOf(const std::string& record);

} // namespace covey
