#pragma once

#include "core/base/json.h"
#include "core/model/language/code.h"

namespace covey {

using CommandId = std::uint32_t;
using ModeId = std::uint32_t;

inline constexpr int agentFormatVersion = 1;
inline constexpr std::size_t agentSizeLimit = std::size_t{16} << 20;
inline constexpr std::size_t commandLimit = 2000;

struct TimingExpectation {
    enum class Shape : std::uint8_t { None, Constant, Proportional, Learned };
    Shape shape = Shape::None;
    std::optional<Line> to;
    std::optional<double> limitMilliseconds;
};

struct Command {
    std::string name;
    /// The span of its object in the agent's text.
    Span place;
    /// Empty: any mode.
    std::vector<ModeId> from;
    std::optional<ModeId> to;
    double weight = 1;
    std::vector<std::string> requirements;
    /// All of its lines must hold.
    Code condition;
    Code arrange;
    Code act;
    Code assertions;
    Code adapt;
    /// In the order of their slots, from Agent::firstLocal().
    std::vector<std::string> locals;
    TimingExpectation timing;
};

/// `reset` or `teardown`.
struct Procedure {
    Code code;
    std::vector<std::string> locals;
};

struct Mode {
    std::string name;
    Procedure assertions;
    std::optional<std::pair<double, double>> at;
};

struct Commitment {
    std::string name;
    Code when;
    Code then;
    /// Empty: never.
    Code unless;
    std::int64_t within = 0;
};

struct Goal {
    enum class Type : std::uint8_t {
        Commands,
        Pairs,
        Triples,
        States,
        Transitions,
        Requirements,
        Lines,
        Branches,
        Reach,
        Maximize,
        Minimize,
    };
    Type type = Type::Pairs;
    double atLeast = 1;
    /// For Lines and Branches.
    std::string of;
    /// For Reach, Maximize and Minimize.
    Code expression;
    std::optional<double> failBeyond;
};

/// "pairs", "reach"...
std::string_view goalTypeName(Goal::Type type);

struct Willingness {
    double ask = 0.5;
    double give = 0.5;
    double urgency = 0.5;
    double dedication = 0.5;
    Code askWhen;
    Code giveWhen;
    std::string reportsTo;
};

struct Target {
    /// Empty for a pure model.
    std::string driver;
    /// The whole `target` object.
    Json settings;
    double timeoutSeconds = 10;
};

/// An `any.` call. Draw::site is an index into Agent::drawSites.
struct DrawSite {
    /// The variable that its statement assigns, if any.
    std::string variable;
    std::string source;
};

struct Definition {
    std::string name;
    /// Absent for one that is used without brackets.
    std::optional<std::vector<std::string>> parameters;
    std::string source;
    Span place;
};

/// All that is needed to compile an agent again, in a worker or years later.
struct AgentSource {
    std::string text;
    /// As the user named it.
    std::string file;
    /// Absolute. The target's relative paths start here.
    std::string folder;
    /// From `--set`.
    std::vector<NamedValue> overrides;
    /// The files that `any.instance` names, compiled. A history does not keep them.
    std::vector<NamedValue> metamodels;
};

/// A checked and compiled agent. It does not change, and threads may share it.
struct Agent {
    AgentSource source;
    std::string name;
    std::string summary;
    std::string description;
    /// Those that `purpose` lists, then any others that commands name.
    std::vector<std::string> requirements;
    std::vector<Goal> goals;
    Target target;
    std::vector<NamedValue> constants;
    std::vector<Definition> definitions;
    /// With initial values. The index is the slot.
    std::vector<NamedValue> state;
    std::vector<Mode> modes;
    Procedure reset;
    Procedure teardown;
    std::vector<Command> commands;
    Code invariants;
    std::vector<Commitment> commitments;
    Code view;
    Code afterwards;
    std::optional<Willingness> willingness;
    std::vector<DrawSite> drawSites;
    /// Their spans are in the agent's text.
    std::vector<std::shared_ptr<InstanceUse>> instanceUses;
    /// The size of a frame that fits any of its lines.
    Slot slots = 0;

    Slot modeSlot() const { return static_cast<Slot>(state.size()); }
    Slot firstLocal() const { return modeSlot() + 1; }
    std::optional<CommandId> findCommand(std::string_view commandName) const;
    bool hasGoal(Goal::Type type) const;
    /// Places a problem at `inner` of a line's source.
    Problem problemAt(const Line& line, Span inner, Message why) const;
};

} // namespace covey
