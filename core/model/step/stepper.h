#pragma once

#include "core/model/step/chooser.h"
#include "core/model/step/driver.h"
#include "core/model/step/reach_watch.h"
#include "core/model/step/secrets.h"
#include "core/model/step/step_frame.h"
#include "core/model/trace/journal.h"

namespace covey {

/// Takes a StepFrame through episodes on a target. It records what happens, and explains what fails: whatever gives
/// false has ended the episode, and failure() says why.
///
/// Steps that overlap each take a Stepper of their own, a lane, on the same driver.
class Stepper final : private Host, private LineInterceptor {
public:
    /// What the stepper tells others as it goes. Each is optional, and may be changed between steps.
    struct Taps {
        /// Gets Reset, Step, Teardown, Draw, Result, Fault, Time, Observed and Failed.
        JournalWriter* journal = nullptr;
        /// Filled anew by each reset, step and teardown, but for its number, episode and output.
        StepDetail* detail = nullptr;
        /// This lane's hang counter: odd during a call into the target, and different for each call.
        std::atomic<std::uint64_t>* calls = nullptr;
        /// Learns the values of `env()`, and hides them in the journal.
        Secrets* secrets = nullptr;
        /// An exception that `attempt` catches gets its stack too, for the failure of an assertion about it.
        bool wantsCaughtStacks = false;
        /// False while the target's times would say nothing about it. The journal then gets no Time.
        bool isTimed = true;
    };

    /// A pure model needs no driver. With `recorded`, the driver stands in for `env()` and `sleep()` too.
    Stepper(const Agent& agent, Driver* driver, bool recorded = false);
    const Agent& agent() const { return m_agent; }
    Taps& taps() { return m_taps; }

    bool reset(Chooser& chooser);
    /// `command` is one of enabled().
    bool step(CommandId command, Chooser& chooser);
    /// Ends the episode, also after a failure.
    bool teardown(Chooser& chooser);
    /// After a teardown: gives what the target has left running the time to finish, or to fail.
    void awaitPendingWork();

    /// A step in parts. A lane restores the state that its step starts from, arranges and acts.
    bool arrange(CommandId command, Chooser& chooser);
    bool act();
    /// Checks and adapts, in this stepper's state, the step that `lane` has acted. The lane stays as it is, so that
    /// several steps can be completed in each order, from a restored state.
    bool complete(const Stepper& lane, Chooser& chooser);

    /// The draws that the command would make now, up to its first call. Nothing changes, and no call is made.
    std::vector<DrawDetail> previewDraws(CommandId command, Chooser& chooser) const;

    const Failure& failure() const { return m_failure; }
    /// During a call: the line that makes it.
    const Line& line() const { return m_frame.line(); }
    /// Empty unless the steps so far got no call through to the target's logic.
    Message whyUnreached() const { return m_reach.whyUnreached(); }

    /// In the agent's order. Valid after a reset, a step or a restore that passed.
    std::span<const CommandId> enabled() const { return {m_enabled.data(), m_enabledCount}; }
    bool isEnabled(CommandId command) const { return std::ranges::binary_search(enabled(), command); }
    std::span<const Value> variables() const { return m_frame.slots().first(m_agent.state.size()); }
    ModeId mode() const { return m_frame.mode(); }
    std::span<const std::int64_t> clocks() const { return m_frame.clocks(); }
    /// By `maximize` and `minimize` goal: the furthest that it has gone in this episode.
    std::span<const std::optional<double>> qualities() const { return m_qualities; }
    /// What its loops and containers, and the target's large results, have cost so far.
    std::uint64_t operations() const { return m_frame.operations() + m_resultOperations; }
    ModelState save() const { return m_frame.save(); }
    bool restore(const ModelState& state);

    /// Evaluates a pure line in the present state. If that fails, so has the episode.
    std::optional<Value> query(const Line& line);
    /// Whether all of these pure lines of the agent hold.
    std::optional<bool> holds(const Code& code);

private:
    const Value& sut() override { return m_sut; }
    Reply perform(const Request& request) override;
    Value draw(const Draw& draw) override;
    void observe(std::string_view name, double number) override;
    /// Only while a StepDetail is being filled.
    Value evaluate(const Line& line, Frame& frame) override;

    // stepper.cpp
    template <typename Work> bool guarded(const Work& work);
    void begin(StepDetail::Type type, CommandId command, Chooser& chooser);
    void beginStep(CommandId command, Chooser& chooser);
    void actAndTime();
    bool checkAndAdapt();
    bool endStep(bool adapted);
    void dropLocals(const std::vector<std::string>& locals);
    bool finish(bool passed);
    bool arrive();
    void findEnabled();
    bool keepCommitments();
    bool measureQualities();

    // stepper_host.cpp
    Reply answerItself(const Request& request) const;
    void noteOutcome(const Request& request, const Reply& reply);
    void recordWithoutSecrets(const Reply& reply) const;
    void noteCall(const Request& request, const Reply& reply) const;
    void beginDetail(StepDetail::Type type, CommandId command);
    void finishDetail(bool passed);
    void noteLocals(const std::vector<std::string>& locals);

    // stepper_failures.cpp. Each gives false.
    bool failWith(FailureKind kind, std::string text, std::string cause, Span place);
    bool failInLine(FailureKind kind, const std::string& text, Span inner);
    bool failOn(const EvaluationError& error);
    bool failOn(const RequestFailed& error);
    bool failAsFalse();
    bool failAsLeak(const Fault& leak);
    bool failAsBroken(std::size_t index);
    bool failAsBeyondLimit(const Goal& goal, double value);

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
    StepFrame m_frame;
    std::uint64_t m_resultOperations = 0;
    double m_tickLength = 0;
    std::vector<const Goal*> m_qualityGoals;
    std::vector<std::optional<double>> m_qualities;
    bool m_hasCommitmentsOrQualities = !m_agent.commitments.empty() || !m_qualities.empty();
    /// For each mode, the commands that may run in it.
    std::vector<std::vector<CommandId>> m_candidates;
    std::vector<CommandId> m_enabled;
    std::size_t m_enabledCount = 0;
    Failure m_failure;
    /// In this episode.
    bool m_hasFailed = false;
    ReachWatch m_reach{m_agent, m_recorded ? nullptr : m_driver};
    bool m_isConfined;
    /// What the system refused a confined target in this reset, step or teardown.
    std::string m_refusal;
    /// Of the last exception that an attempt caught in this step's act.
    std::string m_caughtStack;
    /// While a StepDetail is being filled: the index of a line in it, and the local that the line assigned.
    std::vector<std::pair<std::size_t, Slot>> m_assignedLocals;
};

} // namespace covey
