#include "core/model/step/stepper.h"

#include "core/base/statistics/time_histogram.h"
#include "core/base/stopwatch.h"
#include "core/model/agent/confinement.h"
#include "core/model/step/quality.h"
#include "core/model/step/ticks.h"

#include <algorithm>

namespace covey {

Stepper::Stepper(const Agent& agent, Driver* driver, bool recorded)
    : m_agent(agent)
    , m_driver(driver)
    , m_recorded(recorded)
    , m_sut(driver != nullptr ? driver->root() : Value())
    , m_slots(agent.slots)
    , m_frame{.slots = m_slots.data(), .lastComparison = &m_comparison}
    , m_clocks(agent.commitments.size())
    , m_qualities(qualityGoalsOf(agent).size())
    , m_candidates(std::max<std::size_t>(1, agent.modes.size()))
    , m_enabled(agent.commands.size())
    , m_isConfined(isConfined(agent))
{
    for (CommandId command = 0; command < agent.commands.size(); ++command) {
        const std::vector<ModeId>& from = agent.commands[command].from;
        for (ModeId mode = 0; mode < m_candidates.size(); ++mode) {
            if (from.empty() || std::ranges::find(from, mode) != from.end()) {
                m_candidates[mode].push_back(command);
            }
        }
    }
    m_tickLength = recorded ? 0 : tickNanoseconds();
    for (const Mode& mode : agent.modes) {
        m_modeNames.push_back(Value::string(mode.name));
    }
}

template <typename Work> [[gnu::always_inline]] inline bool Stepper::guarded(const Work& work)
{
    try {
        return work();
    } catch (const EvaluationError& error) {
        return failOn(error);
    } catch (const RequestFailed& error) {
        return failOn(error);
    }
}

bool Stepper::reset(Chooser& chooser)
{
    m_command = nullptr;
    begin(StepDetail::Type::Reset, chooser);
    if (m_taps.journal != nullptr) {
        m_taps.journal->reset();
    }
    std::ranges::transform(m_agent.state, m_slots.begin(), &NamedValue::value);
    std::ranges::fill(m_clocks, 0);
    std::ranges::fill(m_qualities, std::nullopt);
    setMode(0);
    if (const auto begun = m_driver != nullptr ? m_driver->beginEpisode() : tl::expected<void, Fault>(); !begun) {
        return finish(
            failWith(FailureKind::OutOfOrder, begun.error().message.text(), "", m_agent.target.settings.span));
    }
    const bool opened = guarded([&] { return run(m_agent.reset.code, Phase::Reset); });
    dropLocals(m_agent.reset.locals);
    return finish(opened && guarded([&] { return arrive(true); }));
}

bool Stepper::step(CommandId command, Chooser& chooser)
{
    m_command = &m_agent.commands[command];
    begin(StepDetail::Type::Step, chooser);
    if (m_taps.journal != nullptr) {
        m_taps.journal->step(command);
    }
    const bool adapted = guarded([&]() __attribute__((always_inline)) {
        return run(m_command->arrange, Phase::Arrange) && act() && check(m_command->assertions, Phase::Assert)
            && run(m_command->adapt, Phase::Adapt);
    });
    if (m_reach.isWatching()) [[unlikely]] {
        m_reach.noteStep(*m_command, m_slots);
    }
    dropLocals(m_command->locals);
    if (adapted && m_command->to) {
        setMode(*m_command->to);
    }
    return finish(adapted && guarded([&] { return arrive(m_command->to.has_value()); }));
}

bool Stepper::teardown(Chooser& chooser)
{
    m_command = nullptr;
    begin(StepDetail::Type::Teardown, chooser);
    if (m_taps.journal != nullptr) {
        m_taps.journal->teardown();
    }
    const bool closed = guarded([&] { return run(m_agent.teardown.code, Phase::Teardown); });
    dropLocals(m_agent.teardown.locals);
    m_enabledCount = 0;
    finish(closed);
    // Letting go of a handle runs the target's code, which can crash or hang.
    countCall();
    std::ranges::fill(m_slots, Value());
    m_comparison = {};
    if (m_driver != nullptr) {
        m_driver->runDueWork();
    }
    countCall();
    if (m_driver != nullptr) {
        m_driver->endEpisode();
    }
    return closed;
}

void Stepper::awaitPendingWork()
{
    const Stopwatch waited;
    // Each moment counts as a call, so that a callback that never returns is a hang and the wait itself is none.
    for (bool isPending = m_driver != nullptr; isPending; countCall()) {
        countCall();
        isPending = m_driver->awaitPendingWork(waited.seconds());
    }
}

[[gnu::always_inline]] inline void Stepper::begin(StepDetail::Type type, Chooser& chooser)
{
    m_chooser = &chooser;
    m_refusal.clear();
    m_frame.host = this;
    m_frame.lastComparison = &m_comparison;
    if (m_taps.detail != nullptr) [[unlikely]] {
        beginDetail(type);
    }
}

[[gnu::always_inline]] inline bool Stepper::finish(bool passed)
{
    if (!passed && m_taps.journal != nullptr) {
        m_taps.journal->failed();
    }
    if (m_taps.detail != nullptr) [[unlikely]] {
        finishDetail(passed);
    }
    return passed;
}

[[gnu::always_inline]] inline void Stepper::dropLocals(const std::vector<std::string>& locals)
{
    Value* local = m_slots.data() + m_agent.firstLocal();
    if (m_taps.detail != nullptr) [[unlikely]] {
        noteLocals(locals);
    }
    for (const Value* end = local + locals.size(); local != end; ++local) {
        *local = {};
    }
}

[[gnu::always_inline]] inline bool Stepper::run(const Code& code, Phase phase)
{
    m_phase = phase;
    for (const Line& line : code) {
        m_line = &line;
        if (m_taps.detail != nullptr) [[unlikely]] {
            evaluateInDetail(line);
        } else if (line.assigns) {
            line.test(m_frame);
        } else {
            line.evaluate(m_frame);
        }
        m_operations += operationLimit - m_frame.fuel;
    }
    return true;
}

[[gnu::always_inline]] inline bool Stepper::act()
{
    if (m_command->act.empty()) {
        return true;
    }
    const std::uint64_t start = readTicks();
    run(m_command->act, Phase::Act);
    const auto spent = static_cast<std::int64_t>(
        m_tickLength * static_cast<double>(std::max<std::int64_t>(0, static_cast<std::int64_t>(readTicks() - start))));
    if (m_taps.journal != nullptr) {
        m_taps.journal->time(timeBucket(spent));
    }
    if (m_taps.detail != nullptr) [[unlikely]] {
        m_taps.detail->nanoseconds = static_cast<double>(spent);
    }
    return true;
}

[[gnu::always_inline]] inline bool Stepper::check(const Code& code, Phase phase)
{
    m_phase = phase;
    for (const Line& line : code) {
        m_line = &line;
        const Value verdict = m_taps.detail != nullptr ? evaluateInDetail(line) : line.evaluate(m_frame);
        m_operations += operationLimit - m_frame.fuel;
        if (!verdict.is(Kind::Bool) || !verdict.asBool()) [[unlikely]] {
            return failAsFalse(verdict);
        }
        if (m_comparison.instead != nullptr) {
            m_comparison = {};
        }
    }
    return true;
}

[[gnu::always_inline]] inline bool Stepper::allHold(const Code& code)
{
    for (const Line& line : code) {
        m_line = &line;
        if (!line.test(m_frame)) {
            return false;
        }
    }
    return true;
}

bool Stepper::arrive(bool enteredMode)
{
    if (enteredMode && !m_agent.modes.empty()) {
        const Procedure& assertions = m_agent.modes[m_mode].assertions;
        const bool passed = check(assertions.code, Phase::Assert);
        std::fill_n(m_slots.begin() + m_agent.firstLocal(), assertions.locals.size(), Value());
        if (!passed) {
            return false;
        }
    }
    if (!check(m_agent.invariants, Phase::Invariant)) {
        return false;
    }
    findEnabled();
    if (m_enabledCount == 0 && m_command == nullptr && !m_agent.commands.empty()) {
        return failWith(FailureKind::OutOfOrder,
                        message("no command is enabled after the reset; look at the conditions").text(), "",
                        m_agent.commands[0].place);
    }
    return !m_watches || (keepCommitments() && measureQualities());
}

void Stepper::findEnabled()
{
    m_frame.host = nullptr;
    m_frame.lastComparison = nullptr;
    m_phase = Phase::Arrange;
    std::size_t count = 0;
    for (const CommandId command : m_candidates[m_mode]) {
        m_enabled[count] = command;
        count += allHold(m_agent.commands[command].condition) ? 1 : 0;
    }
    m_enabledCount = count;
}

bool Stepper::keepCommitments()
{
    for (std::size_t index = 0; index < m_clocks.size(); ++index) {
        const Commitment& commitment = m_agent.commitments[index];
        std::int64_t& clock = m_clocks[index];
        const bool open = (clock > 0 || allHold(commitment.when)) && !allHold(commitment.then)
            && (commitment.unless.empty() || !allHold(commitment.unless));
        clock = open ? clock + 1 : 0;
        if (open && (clock > commitment.within || m_enabledCount == 0)) {
            return failAsBroken(commitment, clock > commitment.within);
        }
    }
    return true;
}

void Stepper::setMode(ModeId mode)
{
    m_mode = mode;
    if (!m_modeNames.empty()) {
        m_slots[m_agent.modeSlot()] = m_modeNames[mode];
    }
}

ModelState Stepper::save() const
{
    return {{variables().begin(), variables().end()}, m_mode, m_clocks};
}

bool Stepper::restore(const ModelState& state)
{
    m_command = nullptr;
    if (state.variables.size() != m_agent.state.size() || state.mode >= m_candidates.size()
        || state.clocks.size() != m_clocks.size()) {
        return failWith(FailureKind::OutOfOrder, message("the stored state does not fit the agent").text(), "", {});
    }
    std::ranges::copy(state.variables, m_slots.begin());
    m_clocks = state.clocks;
    setMode(state.mode);
    return guarded([&] {
        findEnabled();
        return true;
    });
}

void Stepper::prepareQuery(const Line& line)
{
    if (line.slots > m_slots.size()) {
        m_slots.resize(line.slots);
        m_frame.slots = m_slots.data();
    }
    m_frame.host = nullptr;
    m_frame.lastComparison = nullptr;
    m_phase = Phase::Arrange;
    m_line = &line;
}

std::optional<Value> Stepper::query(const Line& line)
{
    prepareQuery(line);
    std::optional<Value> value;
    guarded([&] { return (value = line.evaluate(m_frame)).has_value(); });
    return value;
}

std::optional<bool> Stepper::holds(const Code& code)
{
    bool all = true;
    const bool evaluated = guarded([&] {
        for (const Line& line : code) {
            prepareQuery(line);
            all = all && line.test(m_frame);
        }
        return true;
    });
    return evaluated ? std::optional(all) : std::nullopt;
}

} // namespace covey
