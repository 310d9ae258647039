#pragma once

#include "core/features/draft/c_calls/held_types.h"

namespace covey {

/// The step that makes one call, and keeps track of who owns what.
struct CCommand {
    std::vector<std::string> condition;
    std::vector<std::string> arrange;
    std::vector<std::string> act;
    std::vector<std::string> adapt;

    Value json(const std::string& name, const std::string& description = {}) const;
};

/// Which allocation of a call is to fail, if any.
inline constexpr const char* allocationDraw = "any.bool() ? 0 : any.int(1, any.of([2, 8, 64]))";
/// The variable that holds whether a call's guard held.
inline constexpr const char* cGuardLocal = "is_allowed";

/// The call's objects are all among the types. Unless it `mayBorrow`, it is given no lent object in place of an owned
/// one.
CCommand commandFor(const CCall& call, const HeldTypes& types, bool mayBorrow = true);

/// What has to hold for an object of the type to be ended: nothing is left that needs it.
std::vector<std::string> conditionsToEnd(const HeldType& held, const HeldTypes& types);

/// The call of the type's destroyer, on what the expression gives.
std::string endingOf(const HeldType& held, const std::string& object);

} // namespace covey
