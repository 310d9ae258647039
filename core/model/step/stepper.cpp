#include "core/model/step/stepper.h"

#include "core/base/statistics/time_histogram.h"
#include "core/base/stopwatch.h"
#include "core/model/agent/confinement.h"
#include "core/model/step/quality.h"
#include "core/model/step/ticks.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

class RefusingDriver final : public Driver {
public:
    Value root() override { return Value::recordedHandle("sut", 0); }
    Reply perform(const Request& /*request*/) override { return misuse({}); }
};

} // namespace

Stepper::Stepper(const Agent& agent, Driver* driver, bool recorded)
    : m_agent(agent)
    , m_driver(driver)
    , m_recorded(recorded)
    , m_sut(driver != nullptr ? driver->root() : Value())
    , m_frame(agent, *this)
    , m_tickLength(recorded ? 0 : tickNanoseconds())
    , m_qualityGoals(qualityGoalsOf(agent))
    , m_qualities(m_qualityGoals.size())
    , m_candidates(std::max<std::size_t>(1, agent.modes.size()))
    , m_enabled(agent.commands.size())
    , m_isConfined(isConfined(agent))
{
    m_frame.keepComparisons();
    for (CommandId command = 0; command < agent.commands.size(); ++command) {
        for (ModeId mode = 0; mode < m_candidates.size(); ++mode) {
            if (mayRunIn(agent.commands[command], mode)) {
                m_candidates[mode].push_back(command);
            }
        }
    }
}

/// Turns an error of the code that `work` evaluates into the failure. Work that gives nothing has passed.
template <typename Work> [[gnu::always_inline]] inline bool Stepper::guarded(const Work& work)
{
    try {
        if constexpr (std::is_void_v<decltype(work())>) {
            work();
            return true;
        } else {
            return work();
        }
    } catch (const EvaluationError& error) {
        return failOn(error);
    } catch (const RequestFailed& error) {
        return failOn(error);
    }
}

bool Stepper::reset(Chooser& chooser)
{
    begin(StepDetail::Type::Reset, 0, chooser);
    if (m_taps.journal != nullptr) {
        m_taps.journal->reset();
    }
    m_frame.beginEpisode();
    m_hasFailed = false;
    std::ranges::fill(m_qualities, std::nullopt);
    if (const auto begun = m_driver != nullptr ? m_driver->beginEpisode() : tl::expected<void, Fault>(); !begun) {
        return finish(
            failWith(FailureKind::OutOfOrder, begun.error().message.text(), "", m_agent.target.settings.span));
    }
    const bool opened = guarded([&] { m_frame.reset(); });
    dropLocals(m_agent.reset.locals);
    return finish(opened && guarded([&] { return arrive(); }));
}

bool Stepper::step(CommandId command, Chooser& chooser)
{
    beginStep(command, chooser);
    return endStep(guarded([&]() __attribute__((always_inline)) {
        m_frame.arrange(m_agent.commands[command]);
        actAndTime();
        return checkAndAdapt();
    }));
}

bool Stepper::arrange(CommandId command, Chooser& chooser)
{
    beginStep(command, chooser);
    return guarded([&] { m_frame.arrange(m_agent.commands[command]); }) || endStep(false);
}

bool Stepper::act()
{
    return guarded([&] { actAndTime(); }) || endStep(false);
}

bool Stepper::complete(const Stepper& lane, Chooser& chooser)
{
    m_frame.takeOver(lane.m_frame);
    begin(StepDetail::Type::Step, m_frame.command() - m_agent.commands.data(), chooser);
    return endStep(guarded([&] { return checkAndAdapt(); }));
}

bool Stepper::teardown(Chooser& chooser)
{
    begin(StepDetail::Type::Teardown, 0, chooser);
    if (m_taps.journal != nullptr) {
        m_taps.journal->teardown();
    }
    const bool closed = guarded([&] { m_frame.teardown(); });
    dropLocals(m_agent.teardown.locals);
    m_enabledCount = 0;
    finish(closed);
    // Letting go of a handle runs the target's code, which can crash or hang.
    countCall();
    m_frame.endEpisode();
    if (m_driver != nullptr) {
        m_driver->runDueWork();
    }
    countCall();
    if (m_driver == nullptr) {
        return closed;
    }
    // A step that failed may have left anything half done.
    const std::optional<Fault> leak = closed && !m_hasFailed ? m_driver->findLeak() : std::nullopt;
    m_driver->endEpisode();
    return leak ? failAsLeak(*leak) : closed;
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

std::vector<DrawDetail> Stepper::previewDraws(CommandId command, Chooser& chooser) const
{
    RefusingDriver driver;
    StepDetail detail;
    Stepper copy(m_agent, &driver, true);
    copy.m_taps.detail = &detail;
    copy.m_frame.restore(save());
    copy.step(command, chooser);
    // The user may choose another index, which the item would overrule.
    for (DrawDetail& drawn : detail.draws) {
        drawn.choice.item.reset();
    }
    return std::move(detail.draws);
}

[[gnu::always_inline]] inline void Stepper::begin(StepDetail::Type type, CommandId command, Chooser& chooser)
{
    m_chooser = &chooser;
    m_refusal.clear();
    m_caughtStack.clear();
    m_frame.setInterceptor(nullptr);
    if (m_taps.detail != nullptr) [[unlikely]] {
        beginDetail(type, command);
    }
}

[[gnu::always_inline]] inline void Stepper::beginStep(CommandId command, Chooser& chooser)
{
    begin(StepDetail::Type::Step, command, chooser);
    if (m_taps.journal != nullptr) {
        m_taps.journal->step(command);
    }
}

[[gnu::always_inline]] inline void Stepper::actAndTime()
{
    if (m_frame.command()->act.empty()) {
        return;
    }
    const std::uint64_t start = readTicks();
    m_frame.act();
    const auto spent = static_cast<std::int64_t>(
        m_tickLength * static_cast<double>(std::max<std::int64_t>(0, static_cast<std::int64_t>(readTicks() - start))));
    if (m_taps.journal != nullptr && m_taps.isTimed) {
        m_taps.journal->time(timeBucket(spent));
    }
    if (m_taps.detail != nullptr) [[unlikely]] {
        m_taps.detail->nanoseconds = static_cast<double>(spent);
    }
}

[[gnu::always_inline]] inline bool Stepper::checkAndAdapt()
{
    if (!m_frame.check()) [[unlikely]] {
        return failAsFalse();
    }
    if (m_reach.isWatching()) [[unlikely]] {
        // It evaluates the assertions again, so it needs the state and the mode that they saw.
        m_reach.noteStep(*m_frame.command(), m_frame.slots());
    }
    m_frame.adapt();
    return true;
}

[[gnu::always_inline]] inline bool Stepper::endStep(bool adapted)
{
    if (m_reach.isWatching()) [[unlikely]] {
        m_reach.noteStep(*m_frame.command(), m_frame.slots());
    }
    dropLocals(m_frame.command()->locals);
    return finish(adapted && guarded([&] { return arrive(); }));
}

[[gnu::always_inline]] inline void Stepper::dropLocals(const std::vector<std::string>& locals)
{
    if (m_taps.detail != nullptr) [[unlikely]] {
        noteLocals(locals);
    }
    m_frame.dropLocals();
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

/// Checks the state that a reset or a step has led to.
bool Stepper::arrive()
{
    if (!m_frame.checkMode() || !m_frame.checkInvariants(m_agent.invariants)) [[unlikely]] {
        return failAsFalse();
    }
    findEnabled();
    if (m_enabledCount == 0 && m_frame.command() == nullptr && !m_agent.commands.empty()) {
        return failWith(FailureKind::OutOfOrder,
                        message("no command is enabled after the reset; look at the conditions").text(), "",
                        m_agent.commands[0].place);
    }
    return !m_hasCommitmentsOrQualities || (keepCommitments() && measureQualities());
}

void Stepper::findEnabled()
{
    std::size_t count = 0;
    for (const CommandId command : m_candidates[mode()]) {
        m_enabled[count] = command;
        count += m_frame.holds(m_agent.commands[command].condition) ? 1 : 0;
    }
    m_enabledCount = count;
}

bool Stepper::keepCommitments()
{
    m_frame.advanceClocks();
    for (std::size_t commitment = 0; commitment < m_agent.commitments.size(); ++commitment) {
        if (m_frame.isBroken(commitment, m_enabledCount > 0)) {
            return failAsBroken(commitment);
        }
    }
    return true;
}

bool Stepper::measureQualities()
{
    std::optional<std::pair<const Goal*, double>> firstBeyond;
    for (std::size_t index = 0; index < m_qualityGoals.size(); ++index) {
        const Goal& goal = *m_qualityGoals[index];
        const std::optional<double> value = m_frame.measure(goal);
        if (!value) {
            continue;
        }
        if (std::optional<double>& best = m_qualities[index];
            !std::isnan(*value) && (!best || isFurther(goal, *value, *best))) {
            best = value;
            observe(std::string(qualityPrefix) + std::to_string(index), *value);
        }
        if (!firstBeyond && breaksLimit(goal, *value)) {
            firstBeyond.emplace(&goal, *value);
        }
    }
    return !firstBeyond || failAsBeyondLimit(*firstBeyond->first, firstBeyond->second);
}

bool Stepper::restore(const ModelState& state)
{
    if (state.variables.size() != m_agent.state.size() || state.mode >= m_candidates.size()
        || state.clocks.size() != m_agent.commitments.size()) {
        return failWith(FailureKind::OutOfOrder, message("the stored state does not fit the agent").text(), "", {});
    }
    m_frame.restore(state);
    return guarded([&] { findEnabled(); });
}

std::optional<Value> Stepper::query(const Line& line)
{
    std::optional<Value> value;
    guarded([&] { value = m_frame.query(line); });
    return value;
}

std::optional<bool> Stepper::holds(const Code& code)
{
    std::optional<bool> all;
    guarded([&] { all = m_frame.holds(code); });
    return all;
}

} // namespace covey
