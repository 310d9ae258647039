#pragma once

#include "core/features/author/json_editor.h"
#include "core/results/team/cycle.h"
#include <functional>

namespace covey {

/// Makes the edit, or says why it does not fit the text as it now is, and changes nothing.
Result<> applyProposal(JsonEditor& editor, const team::ProposedEdit& proposal);

/// Whether the agent calls or declares a function of that name.
bool mentionsFunction(const Json& agent, const std::string& function);

/// Applies the proposal of that number, from 1, that the file's agent made in its latest cycle, and saves the file.
Result<team::ProposedEdit> acceptProposal(const std::string& historyPath, const std::string& file, std::size_t number);

/// The part that the file's agent had in its latest cycle, if it ended out of order and the file has not changed since.
std::optional<team::Participant> partToRegenerate(const std::string& historyPath, const std::string& file);
/// Adds to the latest cycle what has happened since to agents that are out of order: one whose file is being edited is
/// regenerating, and one whose file has been saved is idle again.
void addRedesigns(team::Cycle& cycle, const std::function<bool(const std::string& file)>& isBeingEdited);

} // namespace covey
