#pragma once

#include "core/features/draft/learn/container_forms.h"

namespace covey {

/// What a method of some container does, written out for one form of one container.
struct CandidateLaw {
    enum class Aspect : std::uint8_t { Effect, Result };
    enum class Grip : std::uint8_t {
        Exact, ///< It gives the one right answer
        Unordered, ///< So it does, but for the order
        Constant, ///< What is answered where there is nothing to answer
        Partial, ///< It only rules some answers out
    };

    Aspect aspect = Aspect::Effect;
    Grip grip = Grip::Exact;
    std::string test;
    /// What `now` or `got` is compared with, unless it is Partial.
    std::string expected;
    std::string claim;
    std::set<std::string> roles;
    /// The member's name is one that such methods have.
    bool isNamed = false;
    /// It gives a list of entries, keys or values.
    bool isList = false;
    /// It depends on where in the model an entry is.
    bool usesPlaces = false;
    /// For some arguments there is no answer, so the method may throw.
    bool mayLackAnswer = false;
};

/// Which of the laws are worth trying.
struct LawScope {
    bool effects = false;
    bool listResults = false;
    bool otherResults = false;
};

/// The likelier of two that mean the same comes first. The very first says that nothing changes.
std::vector<CandidateLaw> candidateLaws(const Form& form, const Container& container, LawScope scope);
/// Code in the catalogue's own shorthand, such as `$keys` and `$in(...)`, written out for the container.
std::string lawCode(const std::string& pattern, const Container& container);
/// What the laws' code needs.
void defineLawFunctions(Prober& prober);

/// Whether methods of that name add many entries at once; whether they change a container at all.
bool isConcatenation(const std::string& word);
bool isUsualMutator(const std::string& word);
/// Whether such a method is given what it is known to take, so that it has to leave the container sound.
bool isUsualForm(const Form& form);

} // namespace covey
