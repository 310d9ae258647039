#pragma once

#include "app/header_reader/c_api.h"
#include "core/features/draft/c_calls/c_calls.h"

namespace covey {

// What a function's name says about a call whose arguments and result have been planned.

/// Whether it makes, takes over or frees an object.
void guessLifetimes(const HeaderFunction& function, CCall& plan);
/// Then, why it may be unwise to call.
void guessRisks(const HeaderFunction& function, CCall& plan);

} // namespace covey
