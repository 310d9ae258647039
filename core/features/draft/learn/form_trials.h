#pragma once

#include "core/features/draft/learn/law_choice.h"

namespace covey {

/// A form, tried on fresh containers.
struct FormTrial {
    Form form;
    std::string call;
    /// See DraftCommand::view.
    std::string view;
    LawScope scope;
    /// Those that are still in the race.
    std::vector<CandidateLaw> laws;
    /// It gives another container of the class.
    bool givesPeer = false;
    LawChoice choice;
    /// It, or the container that it gives, gained entries.
    bool grows = false;
    /// Afterwards the container could not be read, or held what no agent had put in.
    bool spoils = false;
    /// The same of the container that it gives.
    bool spoilsPeer = false;
    /// It makes a container that holds each key once hold one twice.
    bool repeatsKeys = false;
    bool hasDied = false;
};

/// Those of the forms that the target accepts, once for each view of their result. `whyRefused` gets, by offer, what
/// the first of the others threw.
std::vector<FormTrial> tryForms(Prober& prober, const ApiDescription& api, const Container& container,
                                const std::vector<Form>& forms, std::map<std::size_t, std::string>& whyRefused);

} // namespace covey
