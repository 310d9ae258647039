#include "core/engine/worker/link.h"

#include "core/engine/worker/worker.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cmath>

namespace covey {

Link::Link()
{
    struct stat memory{};
    struct stat control{};
    if (fstat(protocol::controlDescriptor, &control) != 0 || !S_ISSOCK(control.st_mode)
        || fstat(protocol::memoryDescriptor, &memory) != 0) {
        return;
    }
    m_sharedSize = memory.st_size;
    void* mapped = mmap(nullptr, m_sharedSize, PROT_READ | PROT_WRITE, MAP_SHARED, protocol::memoryDescriptor, 0);
    if (mapped == MAP_FAILED) {
        return;
    }
    m_shared = static_cast<protocol::SharedHeader*>(mapped);
    close(protocol::memoryDescriptor);
    fcntl(protocol::controlDescriptor, F_SETFD, FD_CLOEXEC);
    fcntl(crashReportDescriptor, F_SETFD, FD_CLOEXEC);
    renewJournal();
}

/// A new writer, since one that has outgrown the shared memory stays in its own.
void Link::renewJournal()
{
    m_journal
        = JournalWriter(reinterpret_cast<char*>(m_shared + 1), m_sharedSize - sizeof *m_shared, m_shared->journalSize);
    m_journal.clear();
}

void Link::send(const protocol::FromWorker& message)
{
    const std::string bytes = protocol::encode(message);
    for (std::string_view rest = bytes; !rest.empty() && !m_hungUp;) {
        const ssize_t sent = ::send(protocol::controlDescriptor, rest.data(), rest.size(), MSG_NOSIGNAL);
        m_hungUp = sent < 0 && errno != EINTR;
        rest.remove_prefix(std::max<ssize_t>(sent, 0));
    }
}

std::optional<protocol::ToWorker> Link::receive(std::optional<double> seconds)
{
    constexpr std::size_t chunk = 65536;
    while (!m_hungUp) {
        std::string_view rest = m_inbox;
        if (protocol::ToWorker message; protocol::decode(rest, message)) {
            m_inbox.erase(0, m_inbox.size() - rest.size());
            ++m_received;
            return message;
        }
        if (seconds) {
            pollfd control{protocol::controlDescriptor, POLLIN};
            const timespec wait{static_cast<std::time_t>(*seconds), static_cast<long>(std::fmod(*seconds, 1) * 1e9)};
            if (ppoll(&control, 1, &wait, nullptr) <= 0) {
                break;
            }
        }
        const std::size_t held = m_inbox.size();
        m_inbox.resize(held + chunk);
        const ssize_t got = read(protocol::controlDescriptor, m_inbox.data() + held, chunk);
        m_hungUp = got == 0 || (got < 0 && errno != EINTR);
        m_inbox.resize(held + std::max<ssize_t>(got, 0));
    }
    return std::nullopt;
}

void Link::beginSample(const Episodes& episodes)
{
    sendEvents(false);
    JournalWriter lead;
    lead.checkpoint(episodes.checkpoint());
    m_lead = lead.bytes();
}

protocol::Events Link::takeEvents(bool closeBlock)
{
    protocol::Events events{std::string(m_journal.bytes()), closeBlock && m_blockEntries > 0,
                            std::exchange(m_lead, {})};
    renewJournal();
    m_blockBytes = closeBlock ? 0 : m_blockBytes + events.bytes.size();
    m_blockEntries = closeBlock ? 0 : m_blockEntries;
    return events;
}

void Link::sendEvents(bool closeBlock, std::optional<std::uint64_t> awaitsAfter)
{
    protocol::Events events = takeEvents(closeBlock);
    events.awaitsAfter = awaitsAfter;
    if (!events.bytes.empty() || events.closesBlock || awaitsAfter) {
        m_hasSentWithinEpisode = true;
        send(std::move(events));
    }
}

void Link::sendEpisodeEnd(bool closeBlock)
{
    protocol::Events events = takeEvents(closeBlock);
    events.endsEpisode = true;
    m_hasSentWithinEpisode = false;
    send(std::move(events));
}

} // namespace covey
