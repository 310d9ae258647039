#pragma once

#include "core/history/database.h"
#include "core/history/team_store.h"

namespace covey {

// The column `team_members.touches` lists topics. After them may come an object with the positions of the member's
// inputs, which for one member of the run also has the list that all those positions are in.

/// `list` is null for all members but that one.
std::string touchesText(const team::Participant& member, const std::vector<team::Input>* list);

struct StoredTouches {
    team::Topics topics;
    std::optional<team::InputIds> inputs;
    std::vector<team::Input> list;
};

/// Throws as Database's statements do.
StoredTouches storedTouches(const std::string& json);

/// Inside Database::write(): clears all but each member's latest, and the lists that those need.
void forgetOlderTouches(Database& database);

} // namespace covey
