#pragma once

#include "core/engine/explore/episodes.h"
#include "core/engine/worker/gauges.h"
#include "core/engine/worker/protocol.h"

namespace covey {

/// The worker's end of its connection to the supervisor, and the journal that it sends in blocks.
class Link {
public:
    Link();
    /// False if no supervisor started this process.
    bool isConnected() const { return m_shared != nullptr; }

    void send(const protocol::FromWorker& message);
    bool hasMail() const { return m_shared->sent.load(std::memory_order_relaxed) > m_received; }
    /// Waits for so many seconds, or without them for ever. Absent after that time, or once the supervisor has hung up.
    std::optional<protocol::ToWorker> receive(std::optional<double> seconds = std::nullopt);
    bool hasHungUp() const { return m_hungUp; }

    protocol::SharedHeader& shared() { return *m_shared; }
    JournalWriter& journal() { return m_journal; }

    /// Call before each reset, step and teardown.
    void beginEntry(const Episodes& episodes)
    {
        if (m_blockEntries++ == 0) [[unlikely]] {
            m_journal.checkpoint(episodes.checkpoint());
            m_gauges.readIfDue(m_journal);
            m_lastCheckpointBytes = m_journal.bytes().size();
        }
    }
    /// With a large model, a block goes on until its checkpoint is a small part of it.
    bool isBlockFull() const
    {
        const std::size_t bytes = m_blockBytes + m_journal.bytes().size();
        return (m_blockEntries >= blockEntries || bytes >= blockBytes) && bytes >= 3 * m_lastCheckpointBytes;
    }
    /// Makes the events from here to the next sendEvents() a sample.
    void beginSample(const Episodes& episodes);
    bool isSampling() const { return !m_lead.empty(); }
    void sendEvents(bool closeBlock, std::optional<std::uint64_t> awaitsAfter = std::nullopt);
    /// Between episodes.
    void sendEpisodeEnd(bool closeBlock);
    /// Whether Events have been sent since the last of those.
    bool hasSentWithinEpisode() const { return m_hasSentWithinEpisode; }

private:
    static constexpr std::size_t blockEntries = 4096;
    static constexpr std::size_t blockBytes = std::size_t{1} << 20;

    void renewJournal();
    protocol::Events takeEvents(bool closeBlock);

    protocol::SharedHeader* m_shared = nullptr;
    std::size_t m_sharedSize = 0;
    JournalWriter m_journal;
    Gauges m_gauges;
    std::string m_inbox;
    std::uint64_t m_received = 0;
    bool m_hungUp = false;
    bool m_hasSentWithinEpisode = false;
    std::size_t m_blockEntries = 0;
    std::size_t m_blockBytes = 0;
    std::size_t m_lastCheckpointBytes = 0;
    std::string m_lead;
};

} // namespace covey
