#pragma once

#include "core/base/stopwatch.h"
#include "core/engine/mirror/compare_answers.h"
#include "core/engine/mirror/mirror_line.h"
#include "core/engine/mirror/mirror_values.h"
#include "core/model/step/stepper.h"

#include <set>

namespace covey {

/// Makes each call on the other target, then on ours, and turns a difference into a fault: see differenceMark.
///
/// The twin follows behind, and is waited for only if the two answers are not the same. That order makes clocks
/// harmless: if the other and the twin read one time, so did our target between them.
class MirrorDriver final : public Driver {
public:
    /// Takes the descriptors, so that the target's children do not.
    explicit MirrorDriver(MirrorSetup setup);
    /// Waits until the companions have loaded too.
    Result<> connect(Driver& target);
    /// The stepper that makes the calls, with its secrets and its hang counter tapped.
    void follow(Stepper& stepper) { m_stepper = &stepper; }
    MirrorTally takeTally() { return std::exchange(m_tally, {}); }

    Value root() override { return m_root; }
    Reply perform(const Request& request) override;
    std::optional<Rejection> rejectionIn(const Value& result) const override { return m_target->rejectionIn(result); }
    tl::expected<void, Fault> beginEpisode() override;
    void runDueWork() override;
    bool awaitPendingWork(double waited) override { return m_target->awaitPendingWork(waited); }
    std::optional<Fault> findLeak() override { return m_target->findLeak(); }
    void endEpisode() override;
    void sleep(double milliseconds) override;
    void flushOutput() override { m_target->flushOutput(); }
    void flushCodeCoverage() override { m_target->flushCodeCoverage(); }

private:
    MirrorLine& lineTo(Companion companion) { return companion == Companion::Other ? m_other : m_twin; }
    void tellBoth(MirrorOrder order, std::span<const std::uint64_t> numbers = {});
    /// False if it holds a handle for which they have none.
    bool post(const Request& request, Companion companion, MirrorOrder order);
    void flush(Companion companion);
    Reply receive(Companion companion);
    Reply performOnTarget(const Request& request);
    Reply judge(const Request& request, Reply ours, const Reply& other);
    Reply differ(const Request& request, const Reply& ours, const Reply& other, const Mismatch& mismatch);
    std::string placeOf(const std::string& where) const;
    void noteVaried(const std::string& where);

    MirrorSetup m_setup;
    MirrorLine m_other{mirrorDescriptor};
    MirrorLine m_twin{mirrorDescriptor + 1};
    Driver* m_target = nullptr;
    std::optional<AnswerReader> m_reader;
    Stepper* m_stepper = nullptr;
    Aliases m_aliases{m_setup.paths};
    std::vector<std::uint64_t> m_released;
    Value m_root;
    ByteWriter m_out;
    Stopwatch m_sinceTwinWasTold;
    /// The targets have gone different ways in this episode, so the rest of it says nothing.
    bool m_isAstray = false;
    std::set<std::string> m_varied;
    MirrorTally m_tally;
};

} // namespace covey
