#pragma once

#include "core/features/draft/discovery/discovery.h"
#include "core/features/draft/learn/draft_model.h"

namespace covey {

struct LearnedModel {
    /// The class; empty for the free functions.
    std::string name;
    DraftModel model;
    /// By head, all that its code may use.
    std::map<std::string, std::string> definitions;
    std::vector<std::size_t> offers;
};

/// Gives each of the models' offers its part and its laws, or the reason why it has none, and the discovery its
/// subjects and its purpose. No name among `taken` is used.
void writeOffers(const std::vector<LearnedModel>& models, const std::set<std::string>& taken, Lines uncalled,
                 Discovery& discovery);

} // namespace covey
