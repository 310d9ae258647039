#pragma once

#include "core/results/team/event.h"
#include "core/results/team/input.h"

namespace covey::team {

/// An edit that an agent which is out of order proposes to its engineer.
struct ProposedEdit {
    enum class Kind : std::uint8_t {
        RenameFunction, ///< `subject` to `value`, wherever the agent names it
        RemoveFunction, ///< `subject`, with the commands that call it
        AddCommand, ///< For the function `subject`; `value` is JSON, the part of an agent that calls it
        SetTarget, ///< The setting `subject` to `value`
        LowerGoal, ///< `subject` is the goal as JSON, and `value` its new `at_least`
        DropGoal, ///< `subject` is the goal as JSON
        RaiseAsk, ///< To `value`
        Advice, ///< There is no edit to make in this file
    };

    Kind kind = Kind::Advice;
    /// In English, as it is stored.
    std::string summary;
    std::string subject;
    std::string value;

    bool operator==(const ProposedEdit&) const = default;
};

inline constexpr std::array proposalKindNames = {"rename_function", "remove_function", "add_command", "set_target",
                                                 "lower_goal",      "drop_goal",       "raise_ask",   "advice"};

/// A member's part in a cycle.
struct Participant {
    std::string name;
    /// Of its agent or suite; absolute.
    std::string file;
    /// Of that file's text, to tell whether it has been edited since.
    std::string digest;
    bool isTest = false;
    Sliders sliders;
    MemberId superior = nobody;
    std::string target;
    Topics changed;
    Topics purposes;
    /// What its run touched. The history keeps only each member's latest.
    std::optional<Topics> touches;
    Standing standing;
    /// Its own run, in the history.
    std::optional<std::int64_t> run;
    std::vector<ProposedEdit> proposals;
    /// Among Cycle::inputs. Present only if its run was complete, passed, and all that it depended on is known.
    std::optional<InputIds> inputs;

    bool operator==(const Participant&) const = default;
};

struct Shard {
    /// From 1.
    std::uint32_t index = 1;
    std::uint32_t count = 1;

    bool operator==(const Shard&) const = default;
};

struct CycleSummary {
    /// In the history; 0 if it is not stored.
    std::int64_t id = 0;
    /// Milliseconds since 1970, UTC.
    std::int64_t started = 0;
    double seconds = 0;
    std::optional<double> budget;
    double spent = 0;
    Shard shard;
    bool interaction = true;
    bool wasStopped = false;
    std::vector<std::string> changedFiles;

    bool operator==(const CycleSummary&) const = default;
};

/// One run of a team, finished or under way.
struct Cycle : CycleSummary {
    std::vector<Participant> members;
    std::vector<Event> events;
    std::vector<Input> inputs;

    bool operator==(const Cycle&) const = default;
};

} // namespace covey::team
