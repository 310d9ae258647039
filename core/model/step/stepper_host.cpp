// How the Stepper answers the agent's calls and draws, and fills a StepDetail.
#include "core/base/text.h"
#include "core/model/agent/confinement.h"
#include "core/model/step/stepper.h"
#include "core/model/value/value_text.h"

#include <thread>

namespace covey {
namespace {

std::uint64_t operationsToReceive(const Value& result)
{
    switch (result.kind()) {
    case Kind::List: return 2 * result.asList().size();
    case Kind::Map: return 4 * result.asMap().size();
    default: return result.asText().size() / 8;
    }
}

DrawDetail describeDraw(const Draw& draw, const Choice& choice)
{
    const Value options = draw.options != nullptr ? *draw.options : Value();
    if (draw.kind == DrawKind::Double) {
        return {draw.site, Value::real(draw.lowReal), Value::real(draw.highReal), options, choice};
    }
    return {draw.site, Value::integer(draw.low), Value::integer(draw.high), options, choice};
}

} // namespace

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
        if (m_driver != nullptr) {
            m_driver->sleep(argument.toDouble());
        } else {
            waitFor(argument.toDouble());
        }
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
    if (request.attempted && m_taps.wantsCaughtStacks) [[unlikely]] {
        Request thorough = request;
        thorough.attempted = false;
        return perform(thorough);
    }
    const bool own = request.operation >= Operation::Environment && !m_recorded;
    countCall(!own);
    Reply reply = own ? answerItself(request) : m_driver->perform(request);
    countCall(!own);
    if (reply && reply->kind() >= Kind::String && !reply->is(Kind::Handle)) {
        m_resultOperations += operationsToReceive(*reply);
    }
    if (m_taps.journal != nullptr) {
        if (reply && !hasSecrets()) [[likely]] {
            m_taps.journal->result(*reply);
        } else {
            recordWithoutSecrets(reply);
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
    if (m_reach.isWatching() && request.operation < Operation::Compare && m_frame.command() != nullptr
        && m_frame.phase() >= Phase::Act && m_frame.phase() <= Phase::Adapt) {
        m_reach.noteReply(m_frame.line(), reply, m_taps.secrets);
    }
    if (!reply && m_frame.phase() == Phase::Act) {
        m_caughtStack = reply.error().stack;
    }
    if (!reply && m_isConfined) {
        if (const std::string text = reply.error().message.text();
            tellsOfRefusal(text) || missesAgentsFile(m_agent, text)) {
            m_refusal = toValidUtf8(text);
        }
    }
}

void Stepper::recordWithoutSecrets(const Reply& reply) const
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
        const Choice choice{draw.kind, answer, item != nullptr ? std::optional(*item) : std::nullopt};
        m_taps.detail->draws.push_back(describeDraw(draw, choice));
    }
    return answer;
}

void Stepper::observe(std::string_view name, double number)
{
    if (m_taps.journal != nullptr) {
        m_taps.journal->observed(name, number);
    }
}

[[gnu::noinline]] void Stepper::beginDetail(StepDetail::Type type, CommandId command)
{
    m_frame.setInterceptor(this);
    m_assignedLocals.clear();
    *m_taps.detail = {.type = type, .command = command};
}

[[gnu::noinline]] void Stepper::finishDetail(bool passed)
{
    m_taps.detail->passed = passed;
    m_taps.detail->state = save();
    m_taps.detail->enabled.assign(enabled().begin(), passed ? enabled().end() : enabled().begin());
}

Value Stepper::evaluate(const Line& line, Frame& frame)
{
    LineDetail& noted = m_taps.detail->lines.emplace_back(
        LineDetail{.phase = m_frame.phase(), .source = line.source, .passed = false});
    Value result = line.evaluate(frame);
    noted.passed = true;
    noted.value = line.assigns ? frame.slots[*line.assigns] : result;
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
            m_taps.detail->locals.push_back({locals[local], m_frame.slots()[m_agent.firstLocal() + local]});
        }
    }
}

} // namespace covey
