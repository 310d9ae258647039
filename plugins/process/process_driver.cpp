#include "plugins/process/process_driver.h"

#include "core/model/value/value_text.h"
#include "plugins/process/protocol.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>
#include <filesystem>

namespace covey {
namespace {

/// A program may first have to compile itself.
constexpr double startingSeconds = 60;

/// Open for both reading and writing, so that neither side waits for the other to open it.
Descriptor makeNamedPipe(const std::string& path)
{
    return Descriptor(mkfifo(path.c_str(), 0600) == 0 ? open(path.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC) : -1);
}

} // namespace

Result<std::unique_ptr<Driver>> ProcessDriver::start(const Agent& agent, std::vector<std::string> command)
{
    auto driver = std::make_unique<ProcessDriver>();
    driver->m_program = command[0];
    driver->m_timeout = agent.target.timeoutSeconds;
    driver->m_callLimit = callLimitSeconds(agent);
    std::error_code ignored;
    const std::string stem = std::filesystem::temp_directory_path(ignored) / std::to_string(getpid());
    driver->m_requests = makeNamedPipe(stem + ".requests");
    driver->m_replies = makeNamedPipe(stem + ".replies");
    if (!driver->m_requests || !driver->m_replies) {
        return fail(message("cannot make the pipes to the program: %1", std::strerror(errno)));
    }
    if (command[0].find('/') != std::string::npos) {
        command[0] = std::filesystem::path(agent.source.folder) / command[0];
    }
    Result<Process> child
        = startProgram({.arguments = std::move(command),
                        .environment = {{"COVEY_REQUESTS", stem + ".requests"}, {"COVEY_REPLIES", stem + ".replies"}}});
    if (!child) {
        return failAtSetting(agent, "command", child.error().message);
    }
    driver->m_child = std::move(*child);
    const double seconds = std::max(startingSeconds, driver->m_timeout);
    const Reply greeting = driver->exchange(R"("op":"start","protocol":)" + std::to_string(protocolVersion)
                                                + R"(,"folder":)" + quoteJson(agent.source.folder) + R"(,"settings":)"
                                                + toJson(fromJson(agent.target.settings)),
                                            seconds);
    if (!greeting) {
        const bool isSilent = greeting.error().cause == Fault::Cause::Hung;
        return failAtSetting(agent, "command",
                             isSilent ? message("'%1' did not answer within %2 s; it must read the file that "
                                                "COVEY_REQUESTS names, and flush each reply to COVEY_REPLIES",
                                                driver->m_program, seconds)
                                      : message("the program did not start: %1", greeting.error().message));
    }
    return driver;
}

ProcessDriver::~ProcessDriver()
{
    // The end of its requests tells it to finish.
    m_requests = {};
    if (m_child) {
        m_child->wait(0.5);
    }
}

Value ProcessDriver::root()
{
    return Value::recordedHandle("program", 0);
}

Reply ProcessDriver::perform(const Request& request)
{
    if (request.operation == Operation::Data && !request.name.empty()) {
        Request question = request;
        question.operation = Operation::HasField;
        Reply has = exchange(encodeRequest(question), m_callLimit);
        if (has ? *has == Value::boolean(true) : has.error().cause > Fault::Cause::Misused) {
            return has;
        }
        return perform({.operation = Operation::Data, .receiver = request.receiver});
    }
    return exchange(encodeRequest(request), m_callLimit);
}

bool ProcessDriver::awaitPendingWork(double /*waited*/)
{
    // No request is left that would notice.
    if (const int status = m_child ? m_child->wait(0).value_or(0) : 0; status != 0) {
        writeCrashReport("Cause: " + message("'%1' ended %2", m_program, describeEnd(status)).text() + "\n");
        _exit(1);
    }
    return false;
}

tl::expected<void, Fault> ProcessDriver::beginEpisode()
{
    if (const Reply reply = exchange(R"("op":"reset")", std::max(startingSeconds, m_timeout));
        !reply && reply.error().cause != Fault::Cause::Misused) {
        return tl::make_unexpected(reply.error());
    }
    return {};
}

Reply ProcessDriver::exchange(const std::string& members, double seconds)
{
    const std::int64_t id = m_nextId++;
    const std::string line = R"({"id":)" + std::to_string(id) + "," + members + "}\n";
    const Deadline deadline = deadlineIn(seconds);
    std::size_t searched = 0;
    for (std::string_view unsent = line; m_child;) {
        if (!unsent.empty()) {
            unsent.remove_prefix(std::max<ssize_t>(write(m_requests.get(), unsent.data(), unsent.size()), 0));
        }
        if (const std::size_t end = m_received.find('\n', searched); end != std::string::npos) {
            Reply reply = decodeReply(std::string_view(m_received).substr(0, end), id);
            m_received.erase(0, end + 1);
            return reply;
        }
        if ((searched = m_received.size()) > targetValueLimit) {
            m_child.reset();
            return tooLarge();
        }
        std::array<pollfd, 3> watched = {{{m_replies.get(), POLLIN},
                                          {m_child->endDescriptor(), POLLIN},
                                          {unsent.empty() ? -1 : m_requests.get(), POLLOUT}}};
        if (poll(watched.data(), watched.size(), millisecondsUntil(deadline)) == 0) {
            m_child.reset();
            return faultOf(Fault::Cause::Hung, message("'%1' did not answer within %2 s", m_program, m_timeout));
        }
        if (const std::optional<int> status = m_replies.readInto(m_received) ? std::nullopt : m_child->wait(0)) {
            m_child.reset();
            return faultOf(Fault::Cause::Crashed, message("'%1' ended %2", m_program, describeEnd(*status)));
        }
    }
    return faultOf(Fault::Cause::Crashed, message("'%1' is no longer running", m_program));
}

} // namespace covey
