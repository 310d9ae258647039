#pragma once

#include "core/features/draft/learn/container_laws.h"

namespace covey {

/// The situations that a method may treat differently: with its key there or not, or else with entries or none; and
/// with room or not. A script's first three tests are `first`, `room` and `plain`, and each candidate law follows.
struct Cases {
    std::string first;
    std::string notFirst;
    /// Empty if that makes no difference.
    std::string room;
    /// Libraries differ on repeated keys and the like, so a name promises nothing unless this holds. May be empty.
    std::string plain;
};

inline constexpr std::size_t firstLawTest = 3;

/// What a form's samples showed.
struct LawChoice {
    std::vector<DraftCheck> checks;
    std::map<std::string, std::set<std::string>> tolerated;
    /// `now` as an expression, if exact laws give it in every case.
    std::string effect;
    /// To compare rival forms. It is 0 if no law told anything.
    int score = 0;
    /// Laws speak of each of its arguments.
    bool usesAllRoles = false;
    /// The member's name promises one of them.
    bool isNamed = false;
    /// Each held in every sample.
    bool isFlawless = true;
    /// It threw by accident, and not for want of an entry or of room.
    bool hasAccident = false;
};

LawChoice chooseLaws(const Form& form, const Container& container, const ApiLanguage& language, const Cases& cases,
                     std::span<const CandidateLaw> laws, const Samples& samples);

} // namespace covey
