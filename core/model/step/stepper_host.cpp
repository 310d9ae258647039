// The Stepper's side of what code asks for, and the notes that it takes meanwhile.
#include "core/base/text.h"
#include "core/model/agent/confinement.h"
#include "core/model/step/stepper.h"
#include "core/model/value/value_text.h"

#include <algorithm>
#include <thread>

namespace covey {

void waitFor(double milliseconds)
{
    std::this_thread::sleep_for(std::chrono::duration<double, std::milli>(milliseconds));
}

Reply Stepper::answerItself(const Request& request) const
{
    const Value& argument = request.arguments[0];
    if (request.operation == Operation::Sleep) {
        constexpr double longestSleep = 1e9;
        if (!argument.isNumber() || !(argument.toDouble() >= 0 && argument.toDouble() <= longestSleep)) {
            return misuse(message("sleep() takes a number of milliseconds, not %1", toDisplay(argument, 40)), 0);
        }
        m_driver != nullptr ? m_driver->sleep(argument.toDouble()) : waitFor(argument.toDouble());
        return Value();
    }
    if (!argument.is(Kind::String)) {
        return misuse(message("env() takes a name, not %1", toDisplay(argument, 40)), 0);
    }
    const std::string name(argument.asText());
    const char* found = std::getenv(name.c_str());
    const std::string text = toValidUtf8(found != nullptr ? found : "");
    if (m_taps.secrets != nullptr) {
        m_taps.secrets->add(name, text);
    }
    return found != nullptr ? Value::string(text) : Value();
}

Reply Stepper::perform(const Request& request)
{
    const bool own = request.operation >= Operation::Environment && !m_recorded;
    countCall(!own);
    Reply reply = own ? answerItself(request) : m_driver->perform(request);
    countCall(!own);
    if (reply && reply->kind() >= Kind::String && !reply->is(Kind::Handle)) {
        m_operations += reply->is(Kind::List) ? 2 * reply->asList().size()
            : reply->is(Kind::Map)            ? 4 * reply->asMap().size()
                                              : reply->asText().size() / 8;
    }
    if (m_taps.journal != nullptr) {
        if (reply && !hasSecrets()) [[likely]] {
            m_taps.journal->result(*reply);
        } else {
            recordDiscreetly(reply);
        }
    }
    if (!reply || m_reach.isWatching()) [[unlikely]] {
        noteOutcome(request, reply);
    }
    // A comparison is shown as its statement, and is no call of the agent's own.
    if (m_taps.detail != nullptr && request.operation != Operation::Compare) [[unlikely]] {
        noteCall(request, reply);
    }
    return reply;
}

[[gnu::noinline]] void Stepper::noteOutcome(const Request& request, const Reply& reply)
{
    if (m_reach.isWatching() && request.operation < Operation::Compare && m_command != nullptr
        && (m_phase == Phase::Act || m_phase == Phase::Assert || m_phase == Phase::Adapt)) {
        m_reach.noteReply(*m_line, reply, m_taps.secrets);
    }
    if (!reply && m_isConfined) {
        if (const std::string text = reply.error().message.text();
            tellsOfRefusal(text) || missesAgentsFile(m_agent, text)) {
            m_refusal = toValidUtf8(text);
        }
    }
}

void Stepper::recordDiscreetly(const Reply& reply) const
{
    if (reply) {
        m_taps.journal->result(m_taps.secrets->hide(*reply));
    } else if (!hasSecrets()) {
        m_taps.journal->fault(reply.error());
    } else {
        Fault fault = reply.error();
        fault.message = m_taps.secrets->hide(fault.message);
        m_taps.journal->fault(fault);
    }
}

void Stepper::noteCall(const Request& request, const Reply& reply) const
{
    m_taps.detail->calls.push_back({request.operation,
                                    request.receiver != nullptr ? *request.receiver : Value(),
                                    std::string(request.name),
                                    {request.arguments.begin(), request.arguments.end()},
                                    request.keywords != nullptr ? *request.keywords : Value(),
                                    static_cast<std::uint32_t>(m_taps.detail->lines.size() - 1),
                                    reply.value_or(Value()),
                                    reply ? std::nullopt : std::optional(reply.error())});
}

Value Stepper::draw(const Draw& draw)
{
    Value answer = m_chooser->choose(draw);
    const Value* item = draw.kind == DrawKind::Of ? &draw.options->asList()[answer.asUint()] : nullptr;
    if (item != nullptr && (item->kind() > Kind::Bytes || (hasSecrets() && m_taps.secrets->hide(*item) != *item))) {
        item = nullptr;
    }
    if (m_taps.journal != nullptr) {
        m_taps.journal->draw(draw.kind, answer, item);
    }
    if (m_taps.detail != nullptr) [[unlikely]] {
        m_taps.detail->draws.push_back(
            describeDraw(draw, {draw.kind, answer, item != nullptr ? std::optional(*item) : std::nullopt}));
    }
    return answer;
}

DrawDetail describeDraw(const Draw& draw, Choice choice)
{
    const bool real = draw.kind == DrawKind::Double;
    return {draw.site, real ? Value::real(draw.lowReal) : Value::integer(draw.low),
            real ? Value::real(draw.highReal) : Value::integer(draw.high),
            draw.options != nullptr ? *draw.options : Value(), std::move(choice)};
}

void Stepper::observe(std::string_view name, double number)
{
    if (m_taps.journal != nullptr) {
        m_taps.journal->observed(name, number);
    }
}

[[gnu::noinline]] void Stepper::beginDetail(StepDetail::Type type)
{
    m_assignedLocals.clear();
    *m_taps.detail
        = {.type = type,
           .command = static_cast<CommandId>(m_command != nullptr ? m_command - m_agent.commands.data() : 0)};
}

[[gnu::noinline]] void Stepper::finishDetail(bool passed)
{
    m_taps.detail->passed = passed;
    m_taps.detail->state = save();
    m_taps.detail->enabled.assign(enabled().begin(), passed ? enabled().end() : enabled().begin());
}

Value Stepper::evaluateInDetail(const Line& line)
{
    LineDetail& noted
        = m_taps.detail->lines.emplace_back(LineDetail{.phase = m_phase, .source = line.source, .passed = false});
    Value result = line.evaluate(m_frame);
    noted.passed = true;
    noted.value = line.assigns ? m_slots[*line.assigns] : result;
    if (line.assigns && *line.assigns < m_agent.modeSlot()) {
        noted.variable = m_agent.state[*line.assigns].name;
    } else if (line.assigns) {
        m_assignedLocals.emplace_back(m_taps.detail->lines.size() - 1, *line.assigns - m_agent.firstLocal());
    }
    return result;
}

/// Names the lines that assigned locals, and lists those locals; the ones that were never assigned are left out.
void Stepper::noteLocals(const std::vector<std::string>& locals)
{
    std::vector<bool> assigned(locals.size());
    for (const auto& [line, local] : m_assignedLocals) {
        m_taps.detail->lines[line].variable = locals[local];
        assigned[local] = true;
    }
    m_assignedLocals.clear();
    for (std::size_t local = 0; local < locals.size(); ++local) {
        if (assigned[local]) {
            m_taps.detail->locals.push_back({locals[local], m_slots[m_agent.firstLocal() + local]});
        }
    }
}

} // namespace covey
