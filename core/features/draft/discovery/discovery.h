#pragma once

#include "core/base/json.h"
#include "core/features/draft/discovery/api_description.h"
#include "core/model/value/value.h"

#include <atomic>
#include <map>
#include <optional>
#include <set>

namespace covey {

/// A check that probing found to hold.
struct LearnedLaw {
    /// In words: "adds the item at the end".
    std::string claim;
    /// As it stands in the offer's part, among a command's assertions or the invariants.
    std::string line;
    std::size_t held = 0;
    std::size_t tried = 0;
    /// An invariant, which every offer of the class brings.
    bool isShared = false;
};

/// Something found in a source that the engineer can tick: a function, a method, an operation.
struct Offer {
    /// Unique: "heappush", "Stack.push".
    std::string name;
    /// A heading for related offers, such as their class; may be empty.
    std::string group;
    std::string signature;
    std::string summary;
    /// Why it is not taken unless asked for; empty if it is. Unless it is usable, why it cannot be taken at all.
    std::string remark;
    /// The fields that it adds to the agent. Maps are merged, and lists gain the items that they lack.
    Value part;
    /// In place of a part, for what has to be probed first. See learnDraft().
    std::optional<ApiCallable> callable;
    std::vector<LearnedLaw> laws;

    bool isUsable() const { return !part.isNull() || callable; }
    bool isSuggested() const { return isUsable() && remark.empty(); }
};

/// What probing made of a class, or of a module's free functions.
struct LearnedSubject {
    /// The class; empty for the functions.
    std::string name;
    /// "a bounded map in order of insertion"
    std::string kind;
    /// The offers that are called, but of which neither the result nor the effect is checked.
    std::vector<std::string> unchecked;
};

/// All that a source holds for an agent.
struct Discovery {
    /// The agent with nothing ticked. A conversion has all of its commands here, and no offers.
    Value agent;
    std::vector<Offer> offers;
    /// What the engineer should know, such as what could not be translated.
    std::vector<Problem> notes;
    /// A record of what the source holds, or null.
    Value counts;
    /// For offers that have a `callable`.
    ApiDescription api;
    /// Source code that the agent's target needs, and the file that is to hold it. See learnDraft().
    std::string binding;
    std::string bindingPath;
    /// After probing.
    std::vector<LearnedSubject> subjects;
    /// For readCLibrary(), if the offers are C functions; else null.
    Value cLibrary;
};

struct DiscoveryRequest {
    /// By DraftInput::name. Paths are absolute, or start at `origin`.
    std::map<std::string, std::string> inputs;
    /// Where the agent will be; its relative paths start there.
    std::string folder;
    /// Set from any thread to give up.
    const std::atomic<bool>* cancelled = nullptr;
    /// Where the user stands; empty for the current folder.
    std::string origin;
    /// Whether the target is loaded in confinement, and the draft says that it is to run so.
    bool isConfined = true;
    /// The draft's driver, if not our own for the source.
    std::string driver;
    /// The names in the agent that is to be extended, which probing leaves alone.
    std::set<std::string> takenNames;

    /// Empty if it was not given.
    std::string input(const std::string& name) const;
    /// For one that may be repeated.
    std::vector<std::string> inputList(const std::string& name) const;
    bool isCancelled() const { return cancelled != nullptr && *cancelled; }
    std::string absoluteFolder() const;
    /// The same request, with another way to give up.
    DiscoveryRequest until(const std::atomic<bool>& flag) const;
    std::string absolute(const std::string& path) const;
    /// A path among the inputs as the agent should spell it.
    std::string fromAgent(const std::string& path) const;
};

/// Maps are merged, and lists gain the items that they lack. What else `whole` has, it keeps.
void mergeInto(Value& whole, const Value& part);

/// The text of the agent with the chosen offers. An empty `name` keeps the one that the source proposes.
std::string draftAgent(const Discovery& discovery, std::span<const Offer> chosen, const std::string& name = {});

} // namespace covey
