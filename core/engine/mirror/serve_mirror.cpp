#include "core/engine/mirror/serve_mirror.h"

#include "core/base/byte_lists.h"
#include "core/engine/mirror/mirror_values.h"

#include <unordered_map>

namespace covey {
namespace {

/// A handle's name is the number of the call that gave it, and in so many bits its place in the answer. So the twin
/// names its handles as the other does, without being asked.
constexpr int placeBits = 24;

class MirrorServer {
public:
    MirrorServer(Driver& driver, MirrorLine& line, std::atomic<std::uint64_t>& calls)
        : m_driver(driver)
        , m_reader(driver)
        , m_line(line)
        , m_calls(calls)
    {
    }

    void run()
    {
        answer(Value(), true);
        m_line.flush();
        for (bool isAwaited = false; const std::optional<std::string_view> bytes = m_line.receive(isAwaited);) {
            ByteReader in(*bytes);
            const auto order = static_cast<MirrorOrder>(in.byte());
            isAwaited = order == MirrorOrder::Answer;
            const bool hasTimeLimit
                = order != MirrorOrder::BeginEpisode && order != MirrorOrder::EndEpisode && order != MirrorOrder::Sleep;
            m_calls += hasTimeLimit ? 1 : 0;
            follow(order, in);
            m_calls += hasTimeLimit ? 1 : 0;
            m_line.flush();
        }
    }

private:
    void follow(MirrorOrder order, ByteReader& in)
    {
        switch (order) {
        case MirrorOrder::Perform:
        case MirrorOrder::Answer:
            ++m_call;
            return answer(m_ending ? tl::make_unexpected(*m_ending) : perform(in), order == MirrorOrder::Answer);
        case MirrorOrder::Release:
            while (!in.atEnd()) {
                m_handles.erase(in.number());
            }
            return;
        case MirrorOrder::BeginEpisode:
            if (const tl::expected<void, Fault> begun = m_driver.beginEpisode(); !begun && !m_ending) {
                m_ending = {.cause = Fault::Cause::Crashed, .message = begun.error().message};
            }
            return;
        case MirrorOrder::RunDueWork: m_handles.clear(); return m_driver.runDueWork();
        case MirrorOrder::EndEpisode: return m_driver.endEpisode();
        case MirrorOrder::Sleep: return m_driver.sleep(std::bit_cast<double>(in.number()));
        }
    }

    Reply perform(ByteReader& in)
    {
        bool isWhole = true;
        const auto read = [&] {
            return withLeavesChanged(readMirrored(in), [&](const Value& leaf) {
                if (!leaf.is(Kind::Handle)) {
                    return leaf;
                }
                const std::uint64_t name = leaf.asHandle().identity();
                const auto found = m_handles.find(name);
                isWhole = isWhole && (name == rootHandleName || found != m_handles.end());
                return found != m_handles.end() ? found->second : m_root;
            });
        };
        Request request{.operation = static_cast<Operation>(in.byte()), .name = in.text(), .attempted = true};
        const Value receiver = read();
        const Value keywords = read();
        const std::vector<Value> arguments = readList<Value>(in, read);
        request.receiver = receiver.isNull() ? nullptr : &receiver;
        request.keywords = keywords.isNull() ? nullptr : &keywords;
        request.arguments = arguments;
        return isWhole ? m_reader.perform(request) : misuse(message("an earlier call gave it no such object"));
    }

    void answer(const Reply& reply, bool isWanted)
    {
        std::uint64_t name = m_call << placeBits;
        m_out.truncate();
        writeAnswer(m_out, reply, [&](const Value& handle) {
            m_handles.emplace(name, MirrorHandle::of(handle).inner);
            return name++;
        });
        if (isWanted) {
            m_line.post(m_out.view());
        }
    }

    Driver& m_driver;
    AnswerReader m_reader;
    MirrorLine& m_line;
    std::atomic<std::uint64_t>& m_calls;
    Value m_root = m_driver.root();
    std::unordered_map<std::uint64_t, Value> m_handles;
    std::uint64_t m_call = 0;
    /// Why it can make no more calls.
    std::optional<Fault> m_ending;
    ByteWriter m_out;
};

} // namespace

void serveMirror(Driver& driver, MirrorLine& line, std::atomic<std::uint64_t>& calls)
{
    MirrorServer(driver, line, calls).run();
}

} // namespace covey
