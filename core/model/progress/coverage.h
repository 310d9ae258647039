#pragma once

#include "core/base/id_table.h"
#include "core/base/statistics/time_histogram.h"
#include "core/model/progress/feasibility.h"
#include "core/model/trace/journal.h"

namespace covey {

/// Past these, further abstract states share the id `untrackedState`, and further transitions and triples go uncounted.
inline constexpr std::size_t trackedStateLimit = 100'000;
inline constexpr std::size_t trackedItemLimit = 1'000'000;
/// The enabled commands of all tracked states together.
inline constexpr std::size_t trackedChoiceLimit = 2'000'000;
inline constexpr StateId untrackedState = trackedStateLimit;

struct PairCount {
    CommandId first = 0;
    CommandId second = 0;
    std::uint64_t count = 0;
    /// The numbers of the steps that ran `second`.
    std::uint64_t firstStep = 0;
    std::uint64_t lastStep = 0;
};

struct StateCount {
    AbstractState state;
    std::uint64_t visits = 0;
    /// An episode began in it.
    bool initial = false;
};

struct TransitionCount {
    StateId from = 0;
    CommandId command = 0;
    StateId to = 0;
    std::uint64_t count = 0;
};

/// What a run has covered, as plain data that can be stored, copied and drawn.
struct CoverageCounts {
    std::uint64_t steps = 0;
    std::uint64_t episodes = 0;
    /// By command.
    std::vector<std::uint64_t> commands;
    std::vector<TimeHistogram> times;
    /// These three are in the order in which they were first seen; so the coverage curve is the pairs' `firstStep`.
    std::vector<PairCount> pairs;
    std::vector<StateCount> states;
    std::vector<TransitionCount> transitions;
    /// Counted only if a goal asks for them.
    std::vector<std::uint64_t> triples;
    /// By goal: the step after which a `reach` goal first held.
    std::vector<std::optional<std::uint64_t>> reachedAt;
};

/// Counts a run as it goes, from the steps themselves or from their journal.
class Coverage {
public:
    /// Goes on from `counts`, between episodes; or within one, after a Checkpoint.
    explicit Coverage(const Agent& agent, CoverageCounts counts = {});

    /// False if the event names a command, state or goal that does not exist.
    bool apply(const Event& event);
    bool apply(const PlainStep& step);
    void beginEpisode();
    void beginStep(CommandId command);
    void addState(AbstractState state);
    void arrive(StateId state);
    void reach(std::size_t goal);
    /// Another worker has covered it.
    void assumePair(CommandId first, CommandId second);

    const CoverageCounts& counts() const { return m_counts; }
    bool hasRoomForState() const
    {
        return m_counts.states.size() < trackedStateLimit && m_choices < trackedChoiceLimit;
    }
    /// Grows whenever something is covered for the first time.
    std::uint64_t discoveries() const { return m_discoveries; }
    bool hasPair(CommandId first, CommandId second) const
    {
        return m_pairIds.find(key(first, second)) != IdTable::none;
    }
    bool hasTriple(CommandId first, CommandId second, CommandId third) const
    {
        return m_tripleIds.find(key(first, second, third)) != IdTable::none;
    }
    /// Whether the command was run in that state.
    bool hasTried(StateId state, CommandId command) const { return m_tried.find(key(state, command)) != IdTable::none; }
    /// The last two commands of the open episode, and its abstract state; `IdTable::none` where there is none.
    CommandId previous() const { return m_previous; }
    CommandId beforePrevious() const { return m_beforePrevious; }
    StateId state() const { return m_state; }

private:
    static std::uint64_t key(std::uint64_t a, std::uint64_t b, std::uint64_t c = 0) { return a | b << 20 | c << 40; }

    void resume(const Checkpoint& checkpoint);

    CoverageCounts m_counts;
    std::size_t m_modes;
    bool m_countsTriples;
    IdTable m_pairIds;
    IdTable m_tripleIds;
    IdTable m_transitionIds;
    IdTable m_tried;
    CommandId m_previous = IdTable::none;
    CommandId m_beforePrevious = IdTable::none;
    StateId m_state = IdTable::none;
    std::uint64_t m_discoveries = 0;
    std::size_t m_choices = 0;
};

} // namespace covey
