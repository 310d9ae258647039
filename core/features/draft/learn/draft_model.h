#pragma once

#include "core/features/draft/discovery/api_description.h"
#include "core/features/draft/learn/code_text.h"

#include <algorithm>
#include <optional>
#include <set>

namespace covey {

// An agent for one class while it is being learned. Its code calls the object `self`, what was last seen of it `model`,
// the same after the call `now`, the call's attempt `r`, and its result as plain data `got`.

/// What a check's failure in probing means.
enum class Strength : std::uint8_t {
    Guess, ///< It merely held so far, so a failure shows it to be wrong
    Convention, ///< The method's name promises it too, so a rare failure is the target's
    Contract, ///< It is what the method is for, however often it fails
};

struct DraftCheck {
    std::string test;
    std::string claim;
    /// Where it applies; empty for everywhere.
    std::string guard;
    Strength strength = Strength::Guess;
    std::size_t held = 0;
    std::size_t tried = 0;
    /// Weaker checks that take its place if it proves wrong.
    std::vector<DraftCheck> fallbacks;
    /// It rules out so little that the method still counts as unchecked.
    bool isSlight = false;
};

struct DraftCommand {
    /// An index among the chosen offers.
    std::size_t offer = 0;
    /// Tells it from the offer's other commands.
    std::string variant;
    /// For one that only comes along with the offer, as a constructor's call does. It is named for the class, and this.
    std::string ownName;
    Lines condition;
    Lines arrange;
    std::string call;
    /// Makes `got` of `$r`; empty if the result is plain already.
    std::string view;
    /// Gives `now`; empty if there is no model.
    std::string now;
    std::vector<DraftCheck> checks;
    /// These may use `$r`, and run only if the call did not throw.
    Lines adapt;
    double weight = 1;

    /// By guard, the types of exception that are no failure.
    std::map<std::string, std::set<std::string>> tolerated;
    /// A test of `r` for further ones, which the target raises on purpose. Empty if a law says that the call succeeds.
    std::string refusal;
    /// Some entries clash, so a law's call may be refused in more ways than probing has seen.
    bool refusesAtWill = false;
    /// A missing index or key is no way to refuse its arguments.
    bool blamesLookups = false;
    /// Its arguments are known to fit, by their declared types or by a law.
    bool fits = false;
    /// No name vouches for what it does, so it is the suspect when other commands fail after it.
    bool isDoubtful = false;
    /// Its name is a usual one, so it has to keep the contracts even if it is doubtful.
    bool isUsual = false;
    /// It is a field, an observer, or has the name of one.
    bool looksLikeReader = false;
    /// Its result is another object of the class.
    bool givesOwnClass = false;
    /// Why it was dropped; empty if it was not.
    std::string whyDropped;

    bool mayThrow() const { return !refusal.empty() || !tolerated.empty(); }
};

struct DraftModel {
    /// "a sorted set"
    std::string kind;
    std::vector<NamedValue> state;
    Lines reset;
    std::vector<DraftCommand> commands;
    /// Laws that held in nearly all probes, but that nothing promises, each with its member's offer.
    std::vector<std::pair<std::size_t, DraftCheck>> nearMisses;
    /// Calls that always threw. A draft has them only if it has nothing else, for the user to mend their draws.
    std::vector<DraftCommand> lastResorts;
    std::vector<DraftCheck> invariants;
    std::string view;
    /// Enough steps for an episode to get anywhere that the conditions allow.
    std::uint32_t longestEpisode = 1;
    /// It is no container's.
    bool isMined = false;
    /// Results are fed back, so numbers may grow until a sound method takes too long.
    bool growsValues = false;
    /// By offer: why it has no command.
    std::map<std::size_t, std::string> leftOut;

    bool hasCommands() const { return std::ranges::count(commands, "", &DraftCommand::whyDropped) > 0; }
};

/// A chosen offer.
struct Member : ApiCallable {
    std::size_t offer = 0;
};

/// What is probed together: a class, or the free functions.
struct ProbeSubject {
    const ApiDescription& api;
    /// Null for the free functions.
    const ApiClass* ownClass = nullptr;
    /// As users know the class, whatever a minifier has made of it.
    std::string name;
    std::vector<Member> members;
};

inline DraftCheck slightCheck(DraftCheck check)
{
    check.isSlight = true;
    return check;
}

/// With its claim and its count as a comment.
std::string assertionOf(const DraftCheck& check, const DraftCommand& command);
std::string invariantOf(const DraftCheck& check);
/// The check that the call threw nothing but what it may.
DraftCheck exceptionCheckOf(const DraftCommand& command);

/// As an agent's text has it. For probing, each call is an attempt, whose check is the first assertion.
Value commandJson(const DraftCommand& command, const std::string& name, bool isForProbing);
/// Commands keep their indices, and those that were dropped are never enabled.
Value probingAgentOf(const DraftModel& model);

} // namespace covey
