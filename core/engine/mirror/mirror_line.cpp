#include "core/engine/mirror/mirror_line.h"

#include "core/engine/mirror/mirror_values.h"

#include <sched.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>

namespace covey {
namespace {

using FrameLength = std::uint32_t;

/// Waking a process that sleeps takes about as long as so many looks.
constexpr int looksBeforeSleeping = 60;

void appendFrame(std::string& to, std::string_view bytes)
{
    const auto length = static_cast<FrameLength>(bytes.size());
    to.append(reinterpret_cast<const char*>(&length), sizeof length).append(bytes);
}

} // namespace

void MirrorLine::post(std::string_view bytes)
{
    appendFrame(m_outbox, bytes);
}

void MirrorLine::flush()
{
    for (std::string_view rest = m_outbox; !rest.empty();) {
        const ssize_t sent = send(m_socket.get(), rest.data(), rest.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) {
            break;
        }
        rest.remove_prefix(std::max<ssize_t>(sent, 0));
    }
    m_outbox.clear();
}

std::optional<std::string_view> MirrorLine::receive(bool isDueSoon)
{
    for (int looks = isDueSoon ? looksBeforeSleeping : 0;;) {
        const std::string_view rest = std::string_view(m_inbox).substr(m_taken);
        if (FrameLength length = 0; rest.size() >= sizeof length) {
            std::memcpy(&length, rest.data(), sizeof length);
            if (rest.size() - sizeof length >= length) {
                m_taken += sizeof length + length;
                return rest.substr(sizeof length, length);
            }
        }
        m_inbox.erase(0, std::exchange(m_taken, 0));
        std::array<char, 1 << 16> block;
        const ssize_t got = recv(m_socket.get(), block.data(), block.size(), looks > 0 ? MSG_DONTWAIT : 0);
        if (got > 0) {
            m_inbox.append(block.data(), got);
        } else if (got < 0 && errno == EAGAIN) {
            --looks;
            sched_yield();
        } else if (got == 0 || errno != EINTR) {
            return std::nullopt;
        }
    }
}

void writeAnswer(ByteWriter& out, const Reply& reply, const std::function<std::uint64_t(const Value&)>& nameOf)
{
    out.byte(reply ? 1 : 0);
    if (reply) {
        return writeMirrored(out, *reply, nameOf, true);
    }
    out.byte(static_cast<std::uint8_t>(reply.error().cause));
    out.text(reply.error().type);
    out.text(reply.error().message.text());
    out.text(reply.error().stack);
}

Reply readAnswer(std::optional<std::string_view> bytes, std::vector<std::uint64_t>* released)
{
    ByteReader in(bytes.value_or(""));
    Reply reply = in.byte() != 0
        ? Reply(readMirrored(in, released))
        : tl::make_unexpected(Fault{.cause = std::min(static_cast<Fault::Cause>(in.byte()), Fault::Cause::Hung),
                                    .type = std::string(in.text()),
                                    .message = message("%1", in.text()),
                                    .stack = std::string(in.text())});
    if (!in.ok()) {
        return tl::make_unexpected(Fault{.cause = Fault::Cause::Crashed, .message = message("its process ended")});
    }
    return reply;
}

std::string lastAnswer(const Fault& fault)
{
    ByteWriter out;
    writeAnswer(out, tl::make_unexpected(fault), {});
    std::string frame;
    appendFrame(frame, out.view());
    return frame;
}

} // namespace covey
