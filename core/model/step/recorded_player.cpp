#include "core/model/step/recorded_player.h"

#include "core/base/statistics/time_histogram.h"
#include "core/model/step/trace_chooser.h"

namespace covey {

RecordedPlayer::RecordedPlayer(const Agent& agent, std::string_view events)
    : m_agent(agent)
    , m_stepper(agent, this, true)
    , m_reader(events)
{
}

Value RecordedPlayer::root()
{
    return Value::recordedHandle("sut", 0);
}

Reply RecordedPlayer::perform(const Request& /*request*/)
{
    if (m_nextReply < m_replies.size()) {
        return m_replies[m_nextReply++].reply();
    }
    return tl::make_unexpected(Fault{.cause = Fault::Cause::Crashed, .message = message("the call did not return")});
}

/// Gathers what belongs to the entry just opened, up to the event that opens another.
void RecordedPlayer::readEntry()
{
    m_opening.reset();
    m_draws.clear();
    m_replies.clear();
    m_nextReply = 0;
    m_nanoseconds = 0;
    for (Event event; !m_opening && m_reader.next(event);) {
        switch (event.type) {
        case EventType::Checkpoint:
        case EventType::Reset:
        case EventType::Step:
        case EventType::Teardown: m_opening = event; break;
        case EventType::Draw: m_draws.push_back(event.choice()); break;
        case EventType::Result:
        case EventType::Fault: m_replies.push_back(event); break;
        case EventType::Time: m_nanoseconds = bucketNanoseconds(event.number % timeBuckets); break;
        default: break;
        }
    }
}

bool RecordedPlayer::next(StepDetail* detail)
{
    if (!m_opening) {
        readEntry();
    }
    for (; m_opening && m_opening->type == EventType::Checkpoint; readEntry()) {
        const Checkpoint checkpoint = m_opening->checkpoint();
        m_steps = checkpoint.steps;
        m_episodes = checkpoint.episodes;
        if (checkpoint.state) {
            m_stepper.restore(*checkpoint.state);
        }
    }
    if (!m_opening || (m_opening->type == EventType::Step && m_opening->number >= m_agent.commands.size())) {
        return false;
    }
    const Event opening = *m_opening;
    readEntry();
    TraceChooser chooser(m_draws);
    m_stepper.taps().detail = detail;
    if (opening.type == EventType::Step) {
        m_type = StepDetail::Type::Step;
        ++m_steps;
        m_stepper.step(opening.number, chooser);
    } else if (opening.type == EventType::Reset) {
        m_type = StepDetail::Type::Reset;
        ++m_episodes;
        m_stepper.reset(chooser);
    } else {
        m_type = StepDetail::Type::Teardown;
        m_stepper.teardown(chooser);
    }
    m_stepper.taps().detail = nullptr;
    if (detail != nullptr) {
        detail->number = m_steps;
        detail->episode = m_episodes;
        detail->nanoseconds = m_nanoseconds;
    }
    return true;
}

} // namespace covey
