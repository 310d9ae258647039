#pragma once

#include "core/base/bytes.h"
#include "core/model/trace/model_state.h"

namespace covey {

/// An answer that a way through the model needs from a draw: an int, a bool as 0 or 1, an index or a length.
struct PlannedDraw {
    std::uint32_t site = 0;
    std::int64_t value = 0;
    bool operator==(const PlannedDraw&) const = default;
};

enum class Truth : std::uint8_t { False, True, Maybe };

/// Thrown when the model has had to take in a value that it left out. States packed before then are void.
struct ModelRefined {};

/// Runs an agent without its target, and without the values that do not matter.
///
/// At first every variable and every draw is an Unknown that remembers its origin. When a question depends on one,
/// that origin is taken in: first a variable's size or keys, then its contents; a draw is enumerated. So a deque whose
/// conditions ask only for its size has one state for each size. What the target gives stays unknown: Truth::Maybe.
class Model final : private Host {
public:
    explicit Model(const Agent& agent);

    /// Takes in every variable and draw, so that nothing is refined later.
    void trackEverything();
    /// Makes the commitments' clocks part of the state.
    void trackCommitments() { m_clocks.resize(m_agent.commitments.size()); }
    /// Ints of a wider range are tried at their boundaries alone.
    void setWidestDraw(std::uint64_t values) { m_widestDraw = values; }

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
    std::span<const PlannedDraw> draws() const { return m_draws; }
    /// Valid until the next call.
    std::string_view pack();
    /// Forgets what pack() leaves out, so that an answer about this state holds for all that pack the same.
    void settle();
    ModeId mode() const { return m_mode; }
    Truth isEnabled(CommandId command);
    /// A line that cannot be evaluated is false.
    Truth holds(const Code& code);
    Truth holds(const Line& line);
    /// How far the last line that was false was from true, if it compared numbers.
    std::optional<double> distance() const;
    /// Absent if it cannot be known.
    std::optional<Value> valueOf(const Line& line);
    /// Whether a commitment is open, and whether one is overdue.
    bool owes() const;
    bool isOverdue() const;

    /// A measure of the time taken so far that does not depend on the machine.
    std::uint64_t work() const { return m_work; }
    void setWorkLimit(std::uint64_t limit) { m_workLimit = limit; }
    void raiseWorkLimit(std::uint64_t more) { m_workLimit += more; }
    bool isSpent() const { return m_work >= m_workLimit; }
    /// Some draw was too wide to enumerate, so some outcomes were left out.
    bool hasSampled() const { return m_sampled; }

private:
    enum class Tracking : std::uint8_t { Nothing, Shape, Everything };

    template <typename Arrived>
    void forEachOutcome(const Command* command, std::string_view from, const Arrived& arrived)
    {
        m_draws.clear();
        m_dials.clear();
        do {
            if (run(command, from)) {
                arrived();
            }
        } while (advanceDraws() && !isSpent());
    }

    const Value& sut() override { return m_fromTarget; }
    Reply perform(const Request& /*request*/) override { return m_fromTarget; }
    Value draw(const Draw& draw) override;
    void observe(std::string_view /*name*/, double /*number*/) override {}

    bool run(const Command* command, std::string_view from);
    bool execute(std::span<const Line* const> lines);
    bool advanceDraws();
    void advanceClocks();
    void load(std::string_view packed);
    template <typename Evaluate> Truth tryTo(const Evaluate& evaluate);
    void setMode(ModeId mode);
    void refine(std::uint64_t origin);
    void slice();
    std::vector<const Line*> linesThatMatter(std::initializer_list<const Code*> codes) const;
    std::uint64_t siteOrigin(std::uint32_t site) const;

    /// One enumerated draw of the present step, like a wheel of an odometer.
    struct Dial {
        std::int64_t low = 0;
        std::int64_t high = 0;
    };

    const Agent& m_agent;
    Value m_fromTarget;
    std::vector<Tracking> m_tracking;
    std::vector<Slot> m_tracked;
    std::vector<bool> m_enumerated;
    bool m_refines = true;
    /// By command, with the reset last.
    std::vector<std::vector<const Line*>> m_slices;
    std::vector<Value> m_slots;
    Comparison m_comparison;
    Frame m_frame;
    ModeId m_mode = 0;
    std::vector<std::int64_t> m_clocks;
    /// The last state that was unpacked, since each is the start of many steps.
    std::string m_loadedFrom;
    ModelState m_loaded;
    ByteWriter m_packed;
    std::vector<PlannedDraw> m_draws;
    std::vector<Dial> m_dials;
    std::size_t m_drawn = 0;
    std::uint64_t m_widestDraw = 4096;
    bool m_sampled = false;
    std::uint64_t m_work = 0;
    std::uint64_t m_workLimit = UINT64_MAX;
};

/// The same for a state of the model and for the real state that it stands for.
std::uint64_t abstractKey(ModeId mode, std::span<const CommandId> enabled);
std::uint64_t withView(std::uint64_t key, const Value& view);

} // namespace covey
