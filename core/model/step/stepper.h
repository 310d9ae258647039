#pragma once

#include "core/model/step/chooser.h"
#include "core/model/step/driver.h"
#include "core/model/step/reach_watch.h"
#include "core/model/step/secrets.h"
#include "core/model/step/step_detail.h"
#include "core/model/trace/journal.h"

namespace covey {

DrawDetail describeDraw(const Draw& draw, Choice choice);

/// The one step function. reset(), step() and teardown() give false when the episode cannot go on; failure() says why.
class Stepper final : private Host {
public:
    /// What the stepper tells others as it goes. Each is optional, and may be changed between steps.
    struct Taps {
        /// Gets Reset, Step, Teardown, Draw, Result, Fault, Time, Observed and Failed.
        JournalWriter* journal = nullptr;
        /// Filled anew by each reset, step and teardown, but for its number, episode and output.
        StepDetail* detail = nullptr;
        /// Odd during a call into the target, and different for each call.
        std::atomic<std::uint64_t>* calls = nullptr;
        /// Learns the values of `env()`, and hides them in the journal.
        Secrets* secrets = nullptr;
    };

    /// A pure model needs no driver. With `recorded`, the driver stands in for `env()` and `sleep()` too.
    Stepper(const Agent& agent, Driver* driver, bool recorded = false);
    Taps& taps() { return m_taps; }

    bool reset(Chooser& chooser);
    /// `command` is one of enabled().
    bool step(CommandId command, Chooser& chooser);
    /// Ends the episode, also after a failure.
    bool teardown(Chooser& chooser);
    /// After a teardown: gives what the target has left running the time to finish, or to fail.
    void awaitPendingWork();
    const Failure& failure() const { return m_failure; }
    /// Empty unless the steps so far got no call through to the target's logic.
    Message whyUnreached() const { return m_reach.whyUnreached(); }

    /// In the agent's order. Valid after a reset, a step or a restore that passed.
    std::span<const CommandId> enabled() const { return {m_enabled.data(), m_enabledCount}; }
    std::span<const Value> variables() const { return {m_slots.data(), m_agent.state.size()}; }
    ModeId mode() const { return m_mode; }
    std::span<const std::int64_t> clocks() const { return m_clocks; }
    /// By `maximize` and `minimize` goal: the furthest that it has gone in this episode.
    std::span<const std::optional<double>> qualities() const { return m_qualities; }
    /// What its loops and containers have cost so far.
    std::uint64_t operations() const { return m_operations; }
    ModelState save() const;
    bool restore(const ModelState& state);

    /// Evaluates a pure line in the present state. If that fails, so has the episode.
    std::optional<Value> query(const Line& line);
    /// Whether all the lines hold.
    std::optional<bool> holds(const Code& code);

private:
    const Value& sut() override { return m_sut; }
    Reply perform(const Request& request) override;
    Value draw(const Draw& draw) override;
    void observe(std::string_view name, double number) override;

    // stepper.cpp
    template <typename Work> bool guarded(const Work& work);
    void begin(StepDetail::Type type, Chooser& chooser);
    bool finish(bool passed);
    void dropLocals(const std::vector<std::string>& locals);
    bool run(const Code& code, Phase phase);
    bool act();
    bool check(const Code& code, Phase phase);
    bool allHold(const Code& code);
    bool arrive(bool enteredMode);
    void findEnabled();
    bool keepCommitments();
    void setMode(ModeId mode);
    void prepareQuery(const Line& line);

    // stepper_host.cpp
    Reply answerItself(const Request& request) const;
    void noteOutcome(const Request& request, const Reply& reply);
    void recordDiscreetly(const Reply& reply) const;
    void noteCall(const Request& request, const Reply& reply) const;
    void beginDetail(StepDetail::Type type);
    void finishDetail(bool passed);
    Value evaluateInDetail(const Line& line);
    void noteLocals(const std::vector<std::string>& locals);

    // stepper_quality.cpp
    bool measureQualities();

    // stepper_failures.cpp. Each gives false.
    bool failWith(FailureKind kind, std::string text, std::string cause, Span place);
    bool failInLine(FailureKind kind, const std::string& text, Span inner);
    bool failOn(const EvaluationError& error);
    bool failOn(const RequestFailed& error);
    bool failAsFalse(const Value& verdict);
    bool failAsBroken(const Commitment& commitment, bool late);

    bool hasSecrets() const { return m_taps.secrets != nullptr && !m_taps.secrets->empty(); }
    void countCall(bool counts = true) const
    {
        if (m_taps.calls != nullptr && counts) {
            m_taps.calls->store(m_taps.calls->load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
        }
    }

    const Agent& m_agent;
    Driver* m_driver;
    bool m_recorded;
    Value m_sut;
    Taps m_taps;
    Chooser* m_chooser = nullptr;
    std::vector<Value> m_slots;
    Frame m_frame;
    Comparison m_comparison;
    std::uint64_t m_operations = 0;
    double m_tickLength = 0;
    ModeId m_mode = 0;
    std::vector<Value> m_modeNames;
    std::vector<std::int64_t> m_clocks;
    std::vector<std::optional<double>> m_qualities;
    /// There are commitments or qualities to look after.
    bool m_watches = !m_clocks.empty() || !m_qualities.empty();
    /// For each mode, the commands that may run in it.
    std::vector<std::vector<CommandId>> m_candidates;
    std::vector<CommandId> m_enabled;
    std::size_t m_enabledCount = 0;
    /// Where the stepper is, for the failure.
    const Command* m_command = nullptr;
    const Line* m_line = nullptr;
    Phase m_phase = Phase::Reset;
    Failure m_failure;
    ReachWatch m_reach{m_agent, m_recorded ? nullptr : m_driver};
    bool m_isConfined;
    /// What the system refused a confined target in this reset, step or teardown.
    std::string m_refusal;
    /// While taking notes: the line in the detail, and the local that it assigned.
    std::vector<std::pair<std::size_t, Slot>> m_assignedLocals;
};

} // namespace covey
