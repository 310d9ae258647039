#pragma once

#include "core/engine/worker/protocol.h"
#include "core/runtime/workers/run_journal.h"

#include <deque>
#include <functional>
#include <unordered_map>

namespace covey {

/// Makes one journal of those of several workers, in which each episode is in one piece. The first worker's events go
/// in as they come, so that the user can follow it. The others' wait until they and it are between episodes.
class JournalMerger {
public:
    /// What to add to a worker's own numbers of steps and episodes.
    struct Offset {
        std::uint64_t steps = 0;
        std::uint64_t episodes = 0;
    };

    /// The workers go on from the journal's counts.
    JournalMerger(RunJournal& journal, std::size_t workers);

    // Each of these gives false if events are damaged, in which case the run cannot go on.
    bool add(std::size_t worker, protocol::Events events);
    /// Takes the whole episodes of all others, unless the first is within one.
    bool mergeWholeEpisodes();
    /// Takes all that is left of a worker that has ended. The first worker's comes first.
    bool mergeRest(std::size_t worker);

    /// Calls it once the episode that the worker is in has its place.
    void whenPlaced(std::size_t worker, std::function<void(Offset)> placed);
    /// Of the last episode that was taken from it.
    Offset offsetOf(std::size_t worker) const { return m_streams[worker].offset; }

private:
    struct Piece {
        protocol::Events events;
        std::vector<std::function<void(Offset)>> placed;
    };
    struct Stream {
        std::deque<Piece> waiting;
        /// How many of those end with an episode.
        std::size_t whole = 0;
        std::vector<std::function<void(Offset)>> unplaced;
        /// By the worker's own id.
        std::vector<StateId> states;
        /// Its own counts, up to those that wait.
        Offset taken;
        Offset offset;
    };

    bool merge(std::size_t worker, std::size_t pieces);
    bool renumber(std::size_t worker, std::string_view events);
    bool addState(Stream& stream, std::string_view event);

    RunJournal& m_journal;
    std::vector<Stream> m_streams;
    bool m_isFirstWithinEpisode = false;
    /// By its NewState event.
    std::unordered_map<std::string, StateId> m_states;
    std::string m_renumbered;
};

} // namespace covey
