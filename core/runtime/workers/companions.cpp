#include "core/runtime/workers/companions.h"

#include "core/base/text.h"
#include "core/engine/mirror/mirror_line.h"

#include <fcntl.h>
#include <sys/socket.h>

#include <QScopedValueRollback>

#include <algorithm>
#include <cstring>

namespace covey {
namespace {

std::optional<Fault> endingOf(WorkerProcess& worker, const Secrets& secrets)
{
    std::optional<protocol::FromWorker> said = worker.takeMessage();
    if (const auto* broken = said ? std::get_if<protocol::Broken>(&*said) : nullptr) {
        return Fault{.cause = Fault::Cause::Crashed, .message = broken->problem.message};
    }
    const Death* death = worker.death();
    if (death == nullptr) {
        return std::nullopt;
    }
    constexpr std::size_t shownBytes = 4000;
    std::string output = worker.output().text(secrets);
    output.erase(0, output.size() - std::min(output.size(), shownBytes));
    return Fault{.cause = death->failure.kind == FailureKind::Hang ? Fault::Cause::Hung : Fault::Cause::Crashed,
                 .message = message("%1", death->failure.message),
                 .stack = death->failure.stack.empty() ? toValidUtf8(output) : death->failure.stack};
}

} // namespace

Result<WorkerWiring> Companions::start(const OtherTarget& other, const std::string& ourFolder, Secrets& secrets)
{
    WorkerWiring ours{.mirror = other.setup};
    m_members.resize(other.copies.size());
    for (std::size_t index = 0; index < m_members.size(); ++index) {
        Member& member = m_members[index];
        const OtherTarget::Copy& copy = other.copies[index];
        Result<std::unique_ptr<TemporaryFolder>> folder
            = member.folder ? std::move(member.folder) : TemporaryFolder::make();
        if (!folder) {
            return fail(folder.error());
        }
        member.folder = std::move(*folder);
        Channel line = makeSocketPair();
        if (!line.theirs || fcntl(line.ours.get(), F_SETFL, 0) != 0) {
            return fail(message("cannot set up a worker: %1", std::strerror(errno)));
        }
        WorkerWiring theirs{.isCompanion = true};
        theirs.lines.push_back(std::move(line.theirs));
        const QScopedValueRollback spawner(keeperSpawner, copy.spawner ? copy.spawner : keeperSpawner);
        Result<std::unique_ptr<WorkerProcess>> worker
            = WorkerProcess::start(*copy.agent, other.built.library, *member.folder, secrets, copy.environment, theirs);
        if (!worker) {
            return fail(message("'%1' does not start: %2", other.setup.name, worker.error().message));
        }
        member.worker = std::move(*worker);
        member.line = std::move(theirs.lines[0]);
        ours.lines.push_back(std::move(line.ours));
    }
    ours.mirror->paths.push_back({ourFolder, m_members[0].folder->path(), m_members[1].folder->path()});
    return ours;
}

void Companions::setTimeout(double seconds, bool wantsStack)
{
    for (const Member& member : m_members) {
        member.worker->setTimeout(seconds, wantsStack);
    }
}

double Companions::longestCallSeconds() const
{
    return m_members.empty() ? 0 : m_members[0].worker->longestCallSeconds();
}

void Companions::addPollRequests(std::vector<pollfd>& polled) const
{
    for (const Member& member : m_members) {
        std::ranges::copy(member.worker->pollRequests(), std::back_inserter(polled));
    }
}

void Companions::update(std::span<const pollfd>& polled, const Secrets& secrets)
{
    for (Member& member : m_members) {
        member.worker->update(polled.first<WorkerProcess::pollCount>());
        polled = polled.subspan(WorkerProcess::pollCount);
        if (const std::optional<Fault> ending = member.line ? endingOf(*member.worker, secrets) : std::nullopt) {
            const std::string bytes = lastAnswer(*ending);
            send(member.line.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
            member.line = {};
        }
    }
}

bool Companions::areSound() const
{
    return std::ranges::all_of(m_members, [](const Member& member) { return static_cast<bool>(member.line); });
}

void Companions::hangUp()
{
    // What made one of them hang holds up the other too.
    const bool wereSound = areSound();
    for (Member& member : m_members) {
        member.line = {};
        member.worker->hangUp();
        if (!wereSound) {
            member.worker->abandon();
        }
    }
}

bool Companions::haveEnded() const
{
    return std::ranges::all_of(m_members, [](const Member& member) { return member.worker->id() == 0; });
}

} // namespace covey
