#pragma once

#include "core/base/bytes.h"
#include "core/base/process.h"
#include "core/model/value/request.h"

namespace covey {

/// The first byte of what a companion is told. Only a call with `Answer` is answered.
enum class MirrorOrder : std::uint8_t { Perform, Answer, Release, BeginEpisode, RunDueWork, EndEpisode, Sleep };

/// One end of the socket between a worker and a companion. It carries messages, and gathers them until flush().
class MirrorLine {
public:
    explicit MirrorLine(int descriptor)
        : m_socket(descriptor)
    {
    }

    void post(std::string_view bytes);
    void flush();
    /// Valid until the next one. Absent once the other end has closed. If it is due soon, sleeping would cost more than
    /// the wait.
    std::optional<std::string_view> receive(bool isDueSoon);

private:
    Descriptor m_socket;
    std::string m_outbox;
    std::string m_inbox;
    std::size_t m_taken = 0;
};

/// A companion's answer. Its first, when it has loaded, is null.
void writeAnswer(ByteWriter& out, const Reply& reply, const std::function<std::uint64_t(const Value&)>& nameOf);
Reply readAnswer(std::optional<std::string_view> bytes, std::vector<std::uint64_t>* released = nullptr);
/// For the supervisor to send in the place of a companion that has ended.
std::string lastAnswer(const Fault& fault);

} // namespace covey
