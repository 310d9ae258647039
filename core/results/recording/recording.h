#pragma once

#include "core/model/trace/journal.h"
#include "core/results/recording/block_outline.h"
#include "core/results/recording/retention.h"
#include "core/results/run_report.h"

#include <functional>

namespace covey {

class RecordedPlayer;

/// Both ends are included.
struct PositionRange {
    Position first = 0;
    Position last = 0;

    bool contains(Position position) const { return first <= position && position <= last; }
    bool operator==(const PositionRange&) const = default;
};

struct RecordedEpisode {
    std::uint64_t number = 0;
    /// What is kept of it in one piece.
    PositionRange range;
    /// The piece begins with its reset, so it can be run again.
    bool hasStart = true;
};

/// A reset or a step, and the run as it stood afterwards.
struct Moment {
    Position position = 0;
    StepDetail detail;
    /// If the episode ended here.
    std::optional<StepDetail> teardown;
    /// For a reset, the agent's initial values.
    ModelState before;
    /// Without times.
    CoverageCounts counts;
    /// The abstract states before and after.
    std::optional<StateId> from;
    std::optional<StateId> to;
    /// Why it or its teardown did not pass.
    std::optional<Failure> failure;
    /// Absent if it ran alone.
    std::optional<LaneSpan> lane;
    /// As in Trace.
    std::uint32_t worker = 0;
    std::vector<Attachment> attachments;
};

/// Each part that is given must hold.
struct StepQuery {
    std::optional<CommandId> command;
    /// From compileQuery(); over the state after the step.
    std::optional<Line> condition;
};

/// Random access to a recorded run, with no target. It does not change, and threads may share it.
class Recording {
public:
    /// What is known of a block without reading its events.
    struct Part {
        std::uint64_t stepsBefore = 0;
        std::uint64_t steps = 0;
        std::uint64_t episodesBefore = 0;
        std::uint64_t episodes = 0;
        bool hasCoverage = false;
        BlockOutline outline;

        Position before() const { return stepsBefore + episodesBefore; }
        Position last() const { return before() + steps + episodes; }
    };
    enum class Content : std::uint8_t { Events, Coverage };
    /// Gives a part's packed events, or the packed counts before it.
    using Fetch = std::function<Result<std::string>(std::size_t part, Content content)>;

    /// What the events do not hold.
    struct Extras {
        /// Of the last episode.
        std::vector<OutputPiece> output;
        /// By episode. The events hold neither a crash's signal nor its stack.
        std::vector<std::pair<std::uint64_t, Failure>> failureOfEpisode;
        /// Set for a trace that has not been run, of which only the choices are known.
        std::optional<Trace> choices;
        /// Trace::earlier, of the first episode.
        std::vector<Trace> earlier;
    };

    Recording(std::shared_ptr<const Agent> agent, std::vector<Part> parts, Fetch fetch, Extras extras);
    /// `blocks` are all of a run's.
    static std::shared_ptr<const Recording> ofBlocks(std::shared_ptr<const Agent> agent,
                                                     std::vector<NumberedBlock> blocks, Extras extras);
    /// `events` are one episode's.
    static std::shared_ptr<const Recording> ofEvents(std::shared_ptr<const Agent> agent, std::string_view events,
                                                     Extras extras);
    /// Ends before the first command that the agent does not have.
    static std::shared_ptr<const Recording> ofTrace(std::shared_ptr<const Agent> agent, Trace trace);

    const std::shared_ptr<const Agent>& agent() const { return m_agent; }
    bool hasResults() const { return !m_extras.choices; }
    bool empty() const { return m_kept.empty(); }
    Position last() const { return empty() ? 0 : m_kept.back().last; }
    /// More than one if retention left something out.
    const std::vector<PositionRange>& kept() const { return m_kept; }
    const std::vector<Position>& resets() const { return m_resets; }
    const std::vector<Position>& failures() const { return m_failures; }
    /// Worst first.
    const std::vector<SlowStep>& slowSteps() const { return m_slow; }

    /// Views count what is kept from 0, with no gaps. A position that is not kept has the index of the next that is.
    std::size_t size() const;
    std::size_t indexOf(Position position) const;
    Position positionAt(std::size_t index) const;
    /// Step 0 is the first reset. Absent if the step was not kept.
    std::optional<Position> positionOfStep(std::uint64_t step) const;
    /// These two take a kept position. A reset has the number of the step before it.
    std::uint64_t stepAt(Position position) const;
    RecordedEpisode episodeAt(Position position) const;

    Result<Moment> momentAt(Position position) const;
    /// The resets and steps that are kept in the range; see positionOf().
    Result<std::vector<StepDetail>> entries(PositionRange range) const;
    /// The trace of each episode in a range that starts at a reset.
    Result<std::vector<Trace>> traces(PositionRange range) const;
    /// In order. `goOn` is asked now and then, with the fraction done.
    Result<std::vector<Position>> find(const StepQuery& query, const std::function<bool(double)>& goOn = {}) const;
    /// Reads every event, and holds it against the blocks' own counts.
    Result<> verify() const;

private:
    /// Called after each reset, step and teardown in the range. Returning false ends the walk.
    using Visit = std::function<bool(Position position, RecordedPlayer& player)>;

    std::size_t partAt(Position position) const;
    Result<std::string> events(std::size_t part) const;
    Result<> walk(PositionRange range, StepDetail* detail, const Visit& visit) const;
    Result<std::vector<Trace>> journalTraces(PositionRange range) const;
    Result<CoverageCounts> countsBefore(std::size_t part) const;
    Result<> countUpTo(Moment& moment) const;
    Result<> playUpTo(Moment& moment) const;
    StepDetail detailOfChoices(Position position) const;
    void addOutput(StepDetail& detail) const;

    std::shared_ptr<const Agent> m_agent;
    std::vector<Part> m_parts;
    Fetch m_fetch;
    Extras m_extras;
    std::vector<PositionRange> m_kept;
    std::vector<Position> m_resets;
    std::vector<Position> m_failures;
    std::vector<SlowStep> m_slow;
};

Recording::Extras extrasOf(const RunReport& report);

inline Position positionOf(const StepDetail& detail)
{
    return detail.number + detail.episode;
}

} // namespace covey
