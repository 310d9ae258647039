// A target's state cannot be saved, so each transition is an episode: the way to its state, and then the one step.
#include "core/base/stopwatch.h"
#include "core/engine/states/draw_enumerator.h"
#include "core/engine/states/state_text.h"
#include "core/engine/states/string_table.h"
#include "core/engine/worker/jobs.h"
#include "core/model/step/trace_player.h"

#include <algorithm>

namespace covey {
namespace {

class Enumeration {
public:
    Enumeration(const WorkerContext& context, const protocol::Enumerate& job)
        : m_agent(context.agent)
        , m_stepper(context.stepper)
        , m_link(context.link)
        , m_job(job)
        , m_keepsMapOrder(!m_agent.target.driver.empty() || observesMapOrder(m_agent))
        , m_statistics{.everEnabled = std::vector<bool>(m_agent.commands.size()),
                       .witnesses = std::vector<std::optional<Trace>>(m_agent.goals.size())}
        , m_draws(drawLimitOf(job.scope))
    {
    }

    void run()
    {
        tryEachDraw([this] { return m_stepper.reset(m_draws) && arrive(beforeReset, 0); });
        std::uint32_t next = 0;
        for (std::uint64_t level = 0; next < m_visits.size() && !m_over; ++level) {
            const std::size_t levelEnd = m_visits.size();
            m_statistics.beginLevel(level, levelEnd - next);
            if (level < SearchStatistics::listedDepths) {
                report();
            }
            for (; next < levelEnd && !m_over; ++next) {
                expand(next, level < m_job.scope.depth.value_or(UINT64_MAX));
            }
        }
        m_link.journal().clear();
        report();
    }

private:
    static constexpr std::uint32_t beforeReset = UINT32_MAX;

    /// A sequence that is to be followed on. The numbers are those of the visits and of the three tables.
    struct Visit {
        std::uint32_t from = beforeReset;
        std::uint32_t move = 0;
        std::uint32_t state = 0;
        std::uint32_t enabled = 0;
    };

    void report()
    {
        m_statistics.states = m_states.size();
        m_statistics.bytes = bytes();
        m_statistics.hit(m_draws.hasSampled() ? Bound::Draws : Bound::None);
        m_statistics.metWideDraw = m_draws.hasMetWideDraw();
        m_link.send(protocol::Counted{m_statistics});
    }
    std::size_t bytes() const
    {
        return m_visits.size() * sizeof(Visit) + m_states.bytes() + m_enabledSets.bytes() + m_moves.bytes();
    }
    void end(Bound bound)
    {
        m_statistics.hit(bound);
        m_over = true;
    }

    void expand(std::uint32_t visit, bool goesOn)
    {
        const std::string enabled(m_enabledSets.at(m_visits[visit].enabled));
        if (!goesOn) {
            m_statistics.hit(enabled.empty() ? Bound::None : Bound::Depth);
            return;
        }
        const Trace way = wayTo(visit);
        TracePlayer player(m_stepper, way);
        for (ByteReader in(enabled); !in.atEnd() && !m_over;) {
            if (const CommandId command = in.number(); std::ranges::count(m_job.without, command) == 0) {
                tryEachDraw([&] { return player.play(m_stepper) && stepFrom(visit, player, command); });
            }
        }
    }

    /// `episode` gives false if something failed. Only its last reset or step draws from m_draws.
    template <typename Episode> void tryEachDraw(const Episode& episode)
    {
        m_draws.forEachCombination([&] {
            m_link.journal().clear();
            const bool passed = episode();
            if ((passed || noteFailure()) && !m_stepper.teardown(m_draws)) {
                noteFailure();
            } else if (passed && m_job.awaitsPendingWork) {
                m_stepper.awaitPendingWork();
            }
            readMail();
            return !m_over;
        });
    }

    /// After the way to the visit was played. False if something failed.
    bool stepFrom(std::uint32_t from, const TracePlayer& player, CommandId command)
    {
        if (!player.isAtEnd() || presentState() != m_states.at(m_visits[from].state)) {
            m_statistics.hit(Bound::Unsteady);
        }
        if (!player.isAtEnd() || !m_stepper.isEnabled(command)) {
            return true;
        }
        ++m_statistics.transitions;
        return m_stepper.step(command, m_draws) && arrive(from, command);
    }

    std::string_view presentState()
    {
        m_text.truncate();
        m_text.number(m_stepper.mode());
        for (const Value& value : m_stepper.variables()) {
            writeStateValue(m_text, value, m_keepsMapOrder);
        }
        std::ranges::for_each(m_stepper.clocks(), [this](std::int64_t clock) { m_text.number(clock); });
        return m_text.view();
    }

    bool arrive(std::uint32_t from, CommandId command)
    {
        const std::size_t known = m_states.size();
        Visit visit{.from = from, .state = m_states.insert(presentState())};
        if (visit.state < known && !m_job.scope.everySequence) {
            return true;
        }
        m_text.truncate();
        for (const CommandId enabled : m_stepper.enabled()) {
            m_text.number(enabled);
            m_statistics.everEnabled[enabled] = true;
        }
        visit.enabled = m_enabledSets.insert(m_text.view());
        m_text.truncate();
        m_text.number(command);
        for (const Choice& choice : m_draws.choices()) {
            m_text.byte(static_cast<std::uint8_t>(choice.kind));
            writeValue(m_text, choice.value);
        }
        visit.move = m_moves.insert(m_text.view());
        *m_visits.extend(1) = visit;
        if (bytes() > m_job.scope.memoryBytes / 8 * 7 || m_visits.size() >= beforeReset / 2) {
            end(Bound::Memory);
        }
        return visit.state < known || noteDeadEndAndGoals();
    }

    /// In a new state.
    bool noteDeadEndAndGoals()
    {
        if (m_stepper.enabled().empty() && m_statistics.deadEnds++ == 0) {
            m_statistics.wayToDeadEnd = wayTo(m_visits.size() - 1);
        }
        for (std::size_t goal = 0; goal < m_agent.goals.size(); ++goal) {
            if (m_agent.goals[goal].type != Goal::Type::Reach || m_statistics.witnesses[goal]) {
                continue;
            }
            const std::optional<bool> reached = m_stepper.holds(m_agent.goals[goal].expression);
            if (!reached) {
                return false;
            }
            m_statistics.witnesses[goal] = *reached ? std::optional(wayTo(m_visits.size() - 1)) : std::nullopt;
        }
        return true;
    }

    Trace wayTo(std::uint32_t visit) const
    {
        Trace way;
        for (; visit != beforeReset; visit = m_visits[visit].from) {
            ByteReader in(m_moves.at(m_visits[visit].move));
            const std::string& command = m_agent.commands[in.number()].name;
            std::vector<Choice>& draws
                = m_visits[visit].from == beforeReset ? way.reset : way.steps.emplace_back(TraceStep{command}).draws;
            while (!in.atEnd()) {
                draws.push_back({static_cast<DrawKind>(in.byte()), readValue(in)});
            }
        }
        std::ranges::reverse(way.steps);
        return way;
    }

    /// Whether the target can still be torn down.
    bool noteFailure()
    {
        const Failure& failure = m_stepper.failure();
        if (std::ranges::none_of(m_failures, [&](const Failure& known) { return known.isSameAs(failure); })) {
            m_failures.push_back(failure);
            m_link.sendEvents(false);
            m_link.send(protocol::Failed{failure});
        }
        if (isFatal(failure) || !m_job.scope.keepGoing) {
            end(Bound::Failure);
        }
        return !isFatal(failure);
    }

    bool givesWay() const
    {
        constexpr std::size_t sequencesPerStateWorthMerging = 8;
        return m_job.scope.patience && m_running.seconds() >= *m_job.scope.patience
            && (m_draws.hasMetWideDraw() || m_visits.size() > sequencesPerStateWorthMerging * m_states.size());
    }

    void readMail()
    {
        while (m_link.hasMail() && !m_over) {
            const std::optional<protocol::ToWorker> mail = m_link.receive();
            if (mail && std::holds_alternative<protocol::Report>(*mail)) {
                report();
            } else {
                end(Bound::Stopped);
            }
            // The supervisor writes several times a second, which spares each episode a look at the clock.
            if (!m_over && givesWay()) {
                m_statistics.gaveWay = true;
                end(Bound::Time);
            }
        }
    }

    const Agent& m_agent;
    Stepper& m_stepper;
    Link& m_link;
    const protocol::Enumerate& m_job;
    /// A target can see the order of any map that it is given.
    bool m_keepsMapOrder;
    SearchStatistics m_statistics;
    DrawEnumerator m_draws;
    Stopwatch m_running;
    PlainArray<Visit> m_visits;
    StringTable m_states;
    StringTable m_enabledSets;
    StringTable m_moves;
    ByteWriter m_text;
    std::vector<Failure> m_failures;
    bool m_over = false;
};

} // namespace

void enumerateJob(const WorkerContext& context, const protocol::Enumerate& job)
{
    Enumeration(context, job).run();
}

} // namespace covey
