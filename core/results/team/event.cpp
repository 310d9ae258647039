#include "core/results/team/event.h"

#include <algorithm>

namespace covey::team {
namespace {

constexpr std::array<ActName, static_cast<std::size_t>(Act::TimedOut) + 1> actNames = {{
    {"move", ""},
    {"bid", ""},
    {"rest", ""},
    {"ask", ""},
    {"refrain", ""},
    {"give", ""},
    {"refuse", ""},
    {"broadcast", "time"},
    {"broadcast", "faults"},
    {"broadcast", "coverage"},
    {"question", "fault_history"},
    {"question", "test_data"},
    {"request", "delegation"},
    {"request", "all_at_once"},
    {"request", "chain"},
    {"request", "escalation"},
    {"answer", ""},
    {"offer", ""},
    {"award", ""},
    {"reject", ""},
    {"accept", ""},
    {"discard", ""},
    {"evidence", ""},
    {"cancel", ""},
    {"timeout", ""},
    {"return", ""},
    {"outcome", "answered"},
    {"outcome", "fulfilled"},
    {"outcome", "partly_fulfilled"},
    {"outcome", "declined"},
    {"outcome", "cancelled"},
    {"outcome", "timed_out"},
}};

} // namespace

bool canMove(LifeState from, LifeState to)
{
    switch (from) {
    case LifeState::Idle: return to == LifeState::Interact || to == LifeState::Execute;
    case LifeState::Interact: return to == LifeState::Idle || to == LifeState::Execute;
    case LifeState::Execute: return to == LifeState::Idle || to == LifeState::Interact || to == LifeState::OutOfOrder;
    case LifeState::OutOfOrder: return to == LifeState::Regenerate;
    case LifeState::Regenerate: return to == LifeState::Idle;
    }
    return false;
}

ActName nameOf(Act act)
{
    return actNames.at(static_cast<std::size_t>(act));
}

std::optional<Act> actNamed(std::string_view kind, std::string_view form)
{
    const auto found
        = std::ranges::find_if(actNames, [&](const ActName& name) { return name.kind == kind && name.form == form; });
    return found != actNames.end() ? std::optional(static_cast<Act>(found - actNames.begin())) : std::nullopt;
}

} // namespace covey::team
