#include "core/engine/worker/protocol.h"

#include "core/engine/worker/archive.h"

#include <tuple>

namespace covey {

static auto fieldsOf(MessageArgument& x)
{
    return std::tie(x.text, x.isDecimal, x.inner);
}
// These two leave out what the other side has no use for.
static auto fieldsOf(TraceStep& x)
{
    return std::tie(x.command, x.draws, x.lane);
}
static auto fieldsOf(CoverageCounts& x)
{
    return std::tie(x.steps, x.episodes, x.commands, x.pairs, x.states, x.transitions, x.triples, x.reachedAt);
}

namespace protocol {
namespace {

using Length = std::uint64_t;

template <typename Variant> std::string framed(const Variant& message)
{
    ByteWriter body;
    archive(body, message);
    const Length length = body.size();
    return std::string(reinterpret_cast<const char*>(&length), sizeof length).append(body.view());
}

std::optional<ByteReader> unframed(std::string_view& received)
{
    Length length = 0;
    if (received.size() < sizeof length
        || (std::memcpy(&length, received.data(), sizeof length), received.size() - sizeof length < length)) {
        return std::nullopt;
    }
    const ByteReader body(received.substr(sizeof length, length));
    received.remove_prefix(sizeof length + length);
    return body;
}

} // namespace

std::string encode(const ToWorker& message)
{
    return framed(message);
}

std::string encode(const FromWorker& message)
{
    return framed(message);
}

bool decode(std::string_view& received, ToWorker& message)
{
    std::optional<ByteReader> body = unframed(received);
    if (body) {
        message = unarchive<ToWorker>(*body);
    }
    return body.has_value();
}

bool decode(std::string_view& received, FromWorker& message)
{
    std::optional<ByteReader> body = unframed(received);
    if (body) {
        message = unarchive<FromWorker>(*body);
        if (!body->ok() || !body->atEnd()) {
            message = Broken{
                {covey::message("the worker's answer is damaged; the target may have overwritten its memory")}};
        }
    }
    return body.has_value();
}

} // namespace protocol
} // namespace covey
