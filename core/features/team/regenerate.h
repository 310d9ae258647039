#pragma once

#include "core/features/author/json_editor.h"
#include "core/results/team/cycle.h"

namespace covey {

/// Makes the edit, or says why it does not fit the text as it now is, and changes nothing.
Result<> applyProposal(JsonEditor& editor, const team::ProposedEdit& proposal);

/// Whether the agent calls or declares a function of that name.
bool mentionsFunction(const Json& agent, const std::string& function);

/// Applies the proposal of that number, from 1, that the file's agent made in its latest cycle, and saves the file.
Result<team::ProposedEdit> acceptProposal(const std::string& historyPath, const std::string& file, std::size_t number);

} // namespace covey
