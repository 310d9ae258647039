#include "core/model/step/reach_watch.h"

#include "core/base/text.h"
#include "core/model/agent/target_flow.h"
#include "core/model/step/step_frame.h"

#include <algorithm>

namespace covey {
namespace {

/// An agent that has demanded so many refusals is taken at its word, and no longer slowed.
constexpr std::size_t mostStepsJudged = 10'000;

/// Whether none of the lines is known to fail with these slots. It makes no call.
bool mightHold(const Code& code, std::vector<Value> slots)
{
    Frame frame{.slots = slots.data()};
    return std::ranges::all_of(code, [&](const Line& line) {
        try {
            return line.uses.target || line.uses.draws || unlessInError([&] { return line.test(frame); }) == true;
        } catch (const UnknownNeeded&) {
            return true;
        }
    });
}

Message whyAllRaised(const Fault& example, const Secrets* secrets)
{
    constexpr std::size_t shownCharacters = 200;
    const std::string said = toValidUtf8(example.message.text());
    return message("each one raised, such as %1: %2; make the draws fit, or mend the target", example.type,
                   elide(secrets != nullptr ? secrets->hide(said) : said, shownCharacters));
}

} // namespace

void ReachWatch::noteReply(const Line& line, const Reply& reply, const Secrets* secrets)
{
    if (&line != m_line) {
        closeLine();
    }
    if (!isWatching()) {
        return;
    }
    m_line = &line;
    const std::optional<Rejection> rejection = reply ? m_driver->rejectionIn(*reply) : std::nullopt;
    m_isLineRefused = !reply || rejection;
    if (m_isLineRefused && m_tolerant == nullptr) {
        m_why = rejection ? rejection->why : whyAllRaised(reply.error(), secrets);
    }
}

void ReachWatch::closeLine()
{
    if (std::exchange(m_line, nullptr) != nullptr) {
        m_isStepRefused |= m_isLineRefused;
        m_driver = m_isLineRefused ? m_driver : nullptr;
    }
}

void ReachWatch::noteStep(const Command& command, std::span<const Value> slots)
{
    closeLine();
    if (std::exchange(m_isStepRefused, false) && isWatching() && m_tolerant == nullptr) {
        m_tolerant = toleratesRefusal(command, slots) ? &command : nullptr;
        m_driver = ++m_stepsJudged < mostStepsJudged ? m_driver : nullptr;
    }
}

/// Empty unless it is what `attempt` or the driver gives for a refusal.
std::vector<Value> ReachWatch::successesInPlaceOf(const Value& outcome) const
{
    const Value* ok = outcome.is(Kind::Map) ? outcome.asMap().find("ok") : nullptr;
    if (ok != nullptr && *ok == Value::boolean(false)) {
        return {Value::record(
            {{"ok", Value::boolean(true)}, {"value", Value::unknown(0)}, {"error", Value()}, {"message", Value()}})};
    }
    return m_driver->rejectionIn(outcome).value_or(Rejection()).successes;
}

/// A command tolerates a refusal if its assertions would also pass on a success. Where that cannot be told, it does
/// not.
bool ReachWatch::toleratesRefusal(const Command& command, std::span<const Value> slots) const
{
    for (const Line& line : command.act) {
        if (!line.assigns) {
            continue;
        }
        const Slot slot = *line.assigns;
        if (readsSlot(command.assertions, slot)) {
            return std::ranges::any_of(successesInPlaceOf(slots[slot]), [&](const Value& success) {
                std::vector<Value> supposed(slots.begin(), slots.end());
                supposed[slot] = success;
                return mightHold(command.assertions, std::move(supposed));
            });
        }
        if (slot < m_agent.firstLocal() || readsSlot(command.adapt, slot) || readsSlot(command.act, slot)) {
            return false;
        }
    }
    return command.assertions.empty();
}

Message ReachWatch::whyUnreached() const
{
    return isWatching() && m_tolerant != nullptr
        ? message("no call reached the target's logic, and '%1' passes either way: %2", m_tolerant->name, m_why)
        : Message();
}

} // namespace covey
