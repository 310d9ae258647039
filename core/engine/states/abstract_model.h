#pragma once

#include "core/base/bytes.h"
#include "core/engine/states/draw_enumerator.h"
#include "core/engine/states/pure_model.h"
#include "core/model/step/step_frame.h"

namespace covey {

/// Thrown when the model has had to take in a value that it left out. States packed before then are void.
struct ModelRefined {};

/// Steps an agent without its target, and without the values that do not matter.
///
/// At first every variable and every draw is an Unknown that remembers its origin. When a question depends on one,
/// that origin is taken in: first a variable's size or keys, then its contents; a draw is enumerated. So a deque whose
/// conditions ask only for its size has one state for each size. What the target gives stays unknown: Truth::Maybe.
class AbstractModel final : private LineInterceptor, private Chooser {
public:
    explicit AbstractModel(const Agent& agent, DrawLimit drawLimit = DrawLimit::Survey);

    /// Takes in every variable and draw, so that nothing is refined later.
    void trackEverything();
    /// Makes the commitments' clocks part of the state.
    void trackCommitments() { m_clockCount = m_agent.commitments.size(); }

    /// Calls `arrived` for each way in which the reset can end, with the model in that state.
    template <typename Arrived> void forEachStart(const Arrived& arrived) { forEachOutcome(nullptr, "", arrived); }
    /// Likewise for a command, from a packed state.
    template <typename Arrived> void forEachStep(std::string_view from, CommandId command, const Arrived& arrived)
    {
        forEachOutcome(&m_agent.commands[command], from, arrived);
    }
    /// Runs a command from a state of which only the mode is known, with its draws unknown: what is then false is
    /// false after any such step. Call trackEverything() first; the model is good for nothing else afterwards.
    void stepFromAnywhere(ModeId mode, CommandId command);

    // These are about the present state.
    const DrawEnumerator& draws() const { return m_draws; }
    /// Valid until the next call.
    std::string_view pack();
    /// Goes to a packed state. An answer about it then holds for all states that pack the same.
    void load(std::string_view packed);
    ModeId mode() const { return m_frame.mode(); }
    Truth isEnabled(CommandId command);
    /// A line that cannot be evaluated is false.
    Truth holds(const Code& code);
    Truth holds(const Line& line);
    /// How far the last line that was false was from true. If it compared numbers, that is 1 and their difference.
    double distance();
    /// Absent if it cannot be known.
    std::optional<Value> valueOf(const Line& line);
    bool breaksCommitment(bool anyEnabled) const;

    /// A measure of the time taken so far that does not depend on the machine.
    std::uint64_t work() const { return m_work; }
    void setWorkLimit(std::uint64_t limit) { m_workLimit = limit; }
    void raiseWorkLimit(std::uint64_t more) { m_workLimit += more; }
    bool isSpent() const { return m_work >= m_workLimit; }
    /// Some draw was too wide to enumerate, so some outcomes were left out.
    bool hasSampled() const { return m_draws.hasSampled(); }

private:
    enum class Tracking : std::uint8_t { Nothing, Shape, Everything };

    template <typename Arrived>
    void forEachOutcome(const Command* command, std::string_view from, const Arrived& arrived)
    {
        m_draws.forEachCombination([&] {
            if (run(command, from)) {
                arrived();
            }
            return !isSpent();
        });
    }

    Value choose(const Draw& draw) override;
    /// Leaves out the lines that are not in the slice.
    Value evaluate(const Line& line, Frame& frame) override;

    bool run(const Command* command, std::string_view from);
    void forgetUntracked();
    bool runSlice(const Command* command);
    template <typename Test> Truth judge(const Line& line, const Test& test);
    void refine(std::uint64_t origin);
    void slice();
    std::uint64_t siteOrigin(std::uint32_t site) const;

    const Agent& m_agent;
    DrawLimit m_drawLimit;
    DrawEnumerator m_draws{m_drawLimit};
    TargetlessHost m_host;
    StepFrame m_frame;
    /// By variable.
    std::vector<Tracking> m_tracking;
    std::vector<Slot> m_tracked;
    /// By draw site.
    std::vector<bool> m_enumerated;
    std::size_t m_clockCount = 0;
    bool m_refines = true;
    /// The lines that can change what is tracked: by command, with the reset last. And those still to run in this step.
    std::vector<std::vector<const Line*>> m_slices;
    std::span<const Line* const> m_linesLeft;
    /// The last state that was unpacked, since each is the start of many steps. It has the tracked variables alone.
    std::string m_loadedFrom;
    ModelState m_loaded;
    ByteWriter m_packed;
    std::uint64_t m_work = 0;
    std::uint64_t m_workLimit = UINT64_MAX;
};

/// The same for a state of the model and for the real state that it stands for.
std::uint64_t abstractKey(ModeId mode, std::span<const CommandId> enabled);
std::uint64_t withView(std::uint64_t key, const Value& view);

} // namespace covey
